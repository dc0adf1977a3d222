// What a solution did on a case: where it went, what it compared, and how much work that took. It
// comes from a build of its own, and has no part in any verdict.
#pragma once

#include "judge/problem/problem.hpp"

namespace gauntlet {

// Narrow operands are sign-extended, and characters are their codes.
struct Comparison {
  std::uint32_t site = 0;
  std::int64_t left = 0;
  std::int64_t right = 0;
};

struct TextComparison {
  std::uint32_t site = 0;
  std::string left;
  std::string right;
};

// The same cases in the same order give the same traces.
struct Trace {
  // Of the user's own file: an edge's number * 8, plus 0 to 7 for how often it was taken.
  std::vector<std::uint32_t> edges;
  // The first four different ones at each place in that file, and at most 256.
  std::vector<Comparison> comparisons;
  std::vector<TextComparison> texts;  // only in Python
  // Basic blocks in C and C++, those of templates included; statements in Python.
  std::uint64_t work = 0;
  bool is_whole = false;  // otherwise it crashed, passed a limit, or was stopped at its most work
};

// For one thread at a time. It stays usable after a crash or a cancellation.
class Tracer {
 public:
  virtual ~Tracer() = default;
  // Another `most_work` than the last costs a new process.
  virtual Trace run(const Case& test, std::uint64_t most_work, const Cancel& cancel) = 0;
  // Those that no run has reached, in order, but for the functions that nothing names.
  virtual std::vector<int> unreached_lines() = 0;
};

// Or why the solution cannot be traced, which is empty for a language that has no tracing.
std::variant<std::unique_ptr<Tracer>, std::string> tracer_for(const Problem& problem,
                                                              const Submission& submission,
                                                              const Limits& limits,
                                                              const Cancel& cancel);

}  // namespace gauntlet
