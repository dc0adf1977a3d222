// The two ways to get a solution's output for a case: a process for each case of a program, and one
// session for many cases of a function. Neither compares anything.
#pragma once

#include "judge/problem/problem.hpp"

namespace gauntlet {

// A built submission, and the terms on which it runs.
struct Solution {
  const Problem& problem;
  const Program& program;
  Limits limits;

  bool is_function() const { return program.form == Form::function; }
};

// One solution on one case.
struct Run {
  Judgement judgement;  // AC until something speaks against it
  Data output;          // what a program printed, or what a function returned, as a literal
  std::string prints;   // a function's own
  std::string errors;
  double cpu_seconds = 0;
  std::int64_t peak_bytes = 0;
  std::optional<Transcript> transcript;  // in place of the output, where there is an interactor

  Verdict verdict() const { return judgement.verdict; }
};

struct BatchRun {
  std::string frames;
  std::optional<Run> end;  // if the process died, or the whole batch passed a limit for one case
};

class Executor {
 public:
  virtual ~Executor() = default;

  using Judging = std::function<Run(Run)>;

  virtual Run run(const Case& test, const Cancel& cancel) = 0;
  // The same, and then judged. This may skip a program's start, and a failure that comes of that
  // alone does not count.
  virtual Run run_judged(const Case& test, const Judging& judge, const Cancel& cancel) {
    return judge(run(test, cancel));
  }
  // Nothing for a program.
  virtual std::optional<BatchRun> run_batch(const Batch& /*batch*/, const Cancel& /*cancel*/) {
    return std::nullopt;
  }
  // Whether the next case is the first of its process.
  virtual bool is_fresh() const { return true; }
  // Ends the process, and gives its last run what it printed and the most memory that it used.
  virtual void finish(Run& /*last*/) {}
};

// What a function prints is thrown away unless it is `watched`. A watched program always gets an
// ordinary start.
std::unique_ptr<Executor> executor_for(const Solution& solution, bool watched = false);

// The frame that has a function called on the case.
std::string request_for(const ProblemFunction& function, const Case& test);

// The run that a frame from a function's driver tells of.
Run run_from_frame(std::string_view contents, const Signature& signature);

}  // namespace gauntlet
