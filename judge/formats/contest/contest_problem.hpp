// What a contest statement adds to a problem. The problem's sample files are among its tests by
// then.
#pragma once

#include "judge/formats/contest/find_contest.hpp"

namespace gauntlet {

// Its samples, limits and output rules, and how to read what it says of the input.
void add_contest(Problem& problem, FoundContest found);
// The same for the statement of a source, if the folder has one.
void add_contest_for(Problem& problem, const fs::path& folder, const fs::path& source);
// A package has its own cases, limits and checker, so its statement only tells of the input.
void add_package_statement(Problem& problem);

}  // namespace gauntlet
