// Runs cases in parallel up to the first failure.
//
// The cases are cut into blocks whose bounds do not depend on the number of jobs. A function gets
// a new process for each block, so even one whose state leaks fails the same way on every run.
#pragma once

#include <limits>

#include "judge/grading/parallel.hpp"
#include "judge/grading/tally.hpp"

namespace gauntlet {

enum class Pace : std::uint8_t {
  timed,     // each case by itself
  recorded,  // and its result is kept
  batched,   // a function's cases go thousands at a time
  sampled,   // and a few of each batch are timed in a process of their own
};

struct Deadline {
  double to_begin = std::numeric_limits<double>::infinity();  // a case
  double to_answer = to_begin;  // one that is still being made or answered then is dropped
};

struct Sweep {
  const CaseSource& cases;
  Pace pace = Pace::timed;
  std::uint64_t from = 0;
  std::set<Verdict> known;                               // failures to count and pass over
  std::function<bool(const Case&, const Run&)> excuses;  // further ones, if it is set
  Deadline deadline;
  bool spares_the_first = true;  // that case runs whatever the time
  std::uint64_t block = 0;       // the cases of each process that takes batches, or 1; 0: ever more
};

// A failure that has not yet been confirmed.
struct FailedRun {
  std::uint64_t index = 0;
  std::uint64_t process_began_at = 0;  // the first case that its process ran
  Run run;
  bool has_no_case = false;  // it ended a batch, whose cases then passed one by one
};

struct Swept {
  Tally tally;  // of the cases before the failure
  std::optional<FailedRun> failed;
};

// At the deadline, or when cancelled, returns what was done so far. `advance` is told of cases as
// they are done, from any thread.
Swept run_sweep(const Solution& solution, const Sweep& sweep, Slots& slots,
                const std::function<void(std::uint64_t)>& advance, const Cancel& cancel);

}  // namespace gauntlet
