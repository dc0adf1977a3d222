// What can still be done about a rule that was not read.
#pragma once

#include "checker/read/constraints/trial.hpp"

namespace gauntlet::reading {

// The line with the input's own names for those that it lacks. Constraints often say indexes for
// the signature's indices, or arr for its matrix. A stray name is taken for one that begins alike
// and has no bounds; or else, in order, for the names that are never used, if there are as many.
std::string with_own_names(const std::string& line, const std::vector<std::string>& constraints,
                           const Scope& scope);
// "points[i] = [x, y]", where the line uses names that the description has only shown as "[x, y]".
std::vector<StatedRule> columns_for(const std::string& line, const Scope& scope);

// The constraint that the user can best edit into it; may be empty.
std::string nearest_constraint(const std::string& sentence, const RuleTrial& trial);

// Whether the user's line takes its place: it names all that the sentence names, and says the kind
// of thing that the nearest constraint does. A plain range settles only another range.
bool settles(const std::string& line, const Unread& unread, const RuleTrial& trial);

}  // namespace gauntlet::reading
