// Which solutions a search is for, where the user names none.
#pragma once

#include "judge/grading/grading.hpp"

namespace gauntlet {

// Those of the jury's solutions that the stored cases do not reject, whatever their folder. Throws
// a UsageError if there are none.
std::vector<Submission> passing_solutions(const Problem& problem, const Task& task);

inline const Submission& submission_named(const std::string& name,
                                          const std::vector<Submission>& submissions) {
  return *std::ranges::find(submissions, name, &Submission::name);
}

}  // namespace gauntlet
