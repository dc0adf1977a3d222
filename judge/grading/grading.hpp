// The three things that the judge does. Each emits events and returns the exit status.
#pragma once

#include "judge/grading/event.hpp"

namespace gauntlet {

inline constexpr int kInterruptedStatus = 130;

struct Settings {
  int jobs = 1;
  std::optional<double> time_limit;  // these two replace the problem's
  std::optional<std::int64_t> memory_bytes;
  BuildOptions build;    // the harness is taken from the problem
  bool timings = false;  // stress: time every case, at the price of speed
  bool shrink = true;
  // Keeps the calls of a counterexample, and returns where the last one is.
  std::function<std::string(std::span<const Case>)> save;
};

struct Task {
  const Problem& problem;
  Settings settings;
  Sink sink;
  Cancel cancel;
};

// Judges each submission on the cases, up to its first failure.
int submit(const Task& task, const std::vector<Submission>& submissions, const CaseSource& cases);

struct StressPlan {
  std::optional<std::uint64_t> seed;  // for the report; the cases have theirs
  std::optional<double> seconds;      // shared equally among the submissions
  std::uint64_t shard = 0;            // from 0
  std::uint64_t shards = 1;
  std::string scope;
};
// The same, on fresh cases and in batches.
int stress(const Task& task, const std::vector<Submission>& submissions, const CaseSource& cases,
           const StressPlan& plan);

// Audits the stored cases, and holds each of the problem's examples to its rules. Unless
// `thorough`, a solution is run no further once it has passed a time or memory limit; a
// package's goes on, with a short limit if the rest could take minutes.
int verify(const Task& task, bool thorough);

}  // namespace gauntlet
