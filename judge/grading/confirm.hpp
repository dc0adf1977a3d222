// A failure is run again before it is believed.
#pragma once

#include "judge/grading/sweep.hpp"

namespace gauntlet {

// The calls to make in one process, and the run of the last one. There are several if state leaks
// between them, and none if the case itself could not be made or is not known.
struct Counterexample {
  std::vector<Case> calls;
  Run run;
  bool may_shrink_further = false;
};

struct Confirmation {
  Counterexample found;  // its verdict is AC if the solution is cleared
  bool repeats = true;
  bool is_sanitized = false;  // it shows only under the sanitizers
  bool memory_grows = false;  // it is cleared, as only the sum of many calls passed the limit
  Evidence evidence = Evidence::plain;
  std::shared_ptr<const Oracle> oracle;  // gave the answers, if the problem's own did not
};

Confirmation confirm(const Solution& solution, const CaseSource& cases, const FailedRun& failed,
                     Slots& slots, const Cancel& cancel);

// What keeps a counterexample from being certain: the open rules of its inputs, and an answer that
// may come of an overflow.
std::vector<OpenRule> unchecked_in(const Problem& problem, const Counterexample& found,
                                   const Cancel& cancel);

}  // namespace gauntlet
