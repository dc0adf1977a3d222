// From one run on one case to a verdict.
#pragma once

#include "judge/grading/parallel.hpp"
#include "judge/problem/problem.hpp"
#include "judge/process/session.hpp"

namespace gauntlet {

// A built submission, and the terms on which it runs.
struct Subject {
  const Problem& problem;
  const Program& program;
  Limits limits;
  Slots& slots;

  bool is_function() const { return program.form == Form::function; }
};

struct CaseResult {
  Verdict verdict = Verdict::AC;
  std::string detail;
  std::string actual;
  std::string output;  // a function's own prints
  std::string errors;
  std::string note;
  double cpu_seconds = 0;
  std::int64_t peak_bytes = 0;
};

// Gives a program a process for each case. Gives a function one for all, until that process ends.
class Runner {
 public:
  explicit Runner(const Subject& subject) : subject_(subject) {}

  CaseResult run(const Case& test, const Cancel& cancel);
  // Runs them in a new process, keeps what it prints, and returns the last one's result.
  CaseResult watch(std::span<const Case> calls, const Cancel& cancel);
  // A function's answers, unless it fails or the whole batch passes a limit for one case.
  std::optional<std::string> run_batch(const Batch& batch, const Cancel& cancel);

  // Whether the next case is the first of its process.
  bool is_fresh() const { return !session_; }
  // Ends the process, and returns the most memory that any has used.
  std::int64_t finish();

 private:
  Exchange call(std::string request, std::size_t lines, const Cancel& cancel);
  CaseResult run_function(const Case& test, const Cancel& cancel);
  CaseResult run_program(const Case& test, const Cancel& cancel);
  void explain_end(const Execution& end, CaseResult& result) const;

  const Subject& subject_;
  std::optional<Session> session_;
  bool watched_ = false;
  std::int64_t peak_bytes_ = 0;
};

}  // namespace gauntlet
