// Runs cases in parallel up to the first failure.
//
// The cases are cut into blocks whose bounds do not depend on the number of jobs. A function gets
// a new process for each block, so even one whose state leaks fails the same way on every run.
#pragma once

#include <limits>

#include "judge/grading/event.hpp"
#include "judge/grading/runner.hpp"

namespace gauntlet {

// A failure that has not yet been confirmed.
struct Suspect {
  std::uint64_t index = 0;
  std::uint64_t process_began_at = 0;  // the first case that its process ran
  CaseResult result;
};

// What the cases before the suspect came to.
struct Tally {
  std::uint64_t cases = 0;
  double slowest_seconds = 0;
  std::int64_t peak_bytes = 0;
  std::uint64_t largest_size = 0;  // of those that passed
  std::uint64_t largest_index = 0;
  std::map<std::uint64_t, double> timings;
  std::vector<CaseRecord> records;
  std::string note;
  std::optional<Suspect> suspect;

  void count(std::uint64_t index, std::uint64_t size, const CaseResult& result, bool record);
  void append(Tally later);
};

struct SweepRules {
  std::uint64_t from = 0;
  bool in_batches = false;  // a function's cases are not timed one by one
  bool long_blocks = false;
  bool without_caveats = false;
  bool keep_records = false;
  std::set<Verdict> known;  // failures to count and pass over
  double deadline = std::numeric_limits<double>::infinity();
  std::function<void(std::uint64_t)> advance;  // told of cases as they are done
};

// At the deadline, or when cancelled, returns what was done so far.
Tally sweep(const Subject& subject, const CaseSource& cases, const SweepRules& rules,
            const Cancel& cancel);

}  // namespace gauntlet
