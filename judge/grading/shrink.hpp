// Making a failure smaller without changing its verdict.
#pragma once

#include "judge/grading/runner.hpp"

namespace gauntlet {

// A confirmed failure: the calls to make in one process, of which the last one fails.
struct Counterexample {
  std::vector<Case> calls;
  CaseResult result;
};

// Drops calls, then shrinks the cases of those that remain. The budget is a number of runs, so the
// result is the same every time unless the solution is slow enough to use up ten seconds. When
// cancelled, it returns the smallest so far.
Counterexample shrink(const Subject& subject, const CaseSource& cases, Counterexample failure,
                      const Cancel& cancel);

}  // namespace gauntlet
