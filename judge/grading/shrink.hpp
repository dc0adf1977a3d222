// Making a failure smaller without changing what it is.
#pragma once

#include "judge/grading/confirm.hpp"

namespace gauntlet {

// What a smaller case must keep of a crash.
struct CrashSite {
  std::string file;  // as the solution's messages name it
  // Where this is set, its sanitizers must name the same line too.
  std::optional<Solution> sanitized;
};

// Drops calls, then shrinks the cases of those that remain. A certain input is replaced only by a
// certain one, unless it is certain only because somebody brought it. The budget is a number of
// runs, so the result is the same every time unless the solution is slow enough to use up ten
// seconds. When cancelled, it returns the smallest so far.
Counterexample shrink(const Solution& solution, Counterexample failure, const CrashSite& site,
                      const Oracle* oracle, Slots& slots, const Cancel& cancel);

}  // namespace gauntlet
