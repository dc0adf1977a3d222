// What can still be done about a rule that was not read.
#pragma once

#include "checker/read/constraints/trial.hpp"

namespace gauntlet::reading {

// The constraint that the user can best edit into it; may be empty.
std::string nearest_constraint(const std::string& sentence, const RuleTrial& trial);

// Whether the user's line takes its place: it names all that the sentence names, and says the kind
// of thing that the nearest constraint does. A plain range settles only another range.
bool settles(const std::string& line, const Unread& unread, const RuleTrial& trial);

}  // namespace gauntlet::reading
