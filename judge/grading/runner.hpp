// From one run on one case to a verdict: an executor's output goes to the problem's Checker.
#pragma once

#include "judge/problem/executor.hpp"

namespace gauntlet {

// Judges the output of a run that has not already failed.
Run judged(Run run, const Solution& solution, const Case& test, const Cancel& cancel);

// Whether no busy machine could stretch so much CPU time to the limit.
inline bool is_far_within(double seconds, const Limits& limits) {
  constexpr double kLongestStall = 0.25;
  return seconds < limits.cpu_seconds / 4 && seconds + kLongestStall < limits.cpu_seconds;
}

// Makes the calls in a new process, keeps what it prints, and returns the last one's run.
Run run_watched(const Solution& solution, std::span<const Case> calls, const Cancel& cancel);

class Runner {
 public:
  explicit Runner(const Solution& solution, bool watched = false)
      : solution_(solution), executor_(executor_for(solution, watched)) {}

  // A fault of the problem's own programs is a JE.
  Run run(const Case& test, const Cancel& cancel);
  Executor& executor() { return *executor_; }

 private:
  Solution solution_;
  std::unique_ptr<Executor> executor_;
};

}  // namespace gauntlet
