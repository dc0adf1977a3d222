// Judges what can be judged where a statement allows several outputs and there is no checker.
#pragma once

#include "checker/read/contest/contest.hpp"
#include "judge/problem/problem.hpp"

namespace gauntlet {

// What `plain` accepts is AC, and so is a list in another order where the statement plainly allows
// that. WA is a difference that no two right outputs can have. Any other is JE, as undecided.
std::unique_ptr<Checker> contest_checker(const ContestStatement& statement,
                                         std::unique_ptr<Checker> plain);

}  // namespace gauntlet
