// Running processes to their end.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/base/data.hpp"
#include "judge/process/command.hpp"
#include "judge/process/transcript.hpp"

namespace gauntlet {

struct Job {
  Command command;
  Data input;
  std::string wanted_file;    // a file to fetch from its scratch folder
  bool limit_errors = false;  // standard error counts towards the output limit
};

struct Outcome {
  Execution execution;
  Data output;
  std::string errors;       // the start and end of standard error
  std::string wanted_file;  // the start of that file
  std::size_t error_bytes = 0;
};

Outcome run(const Job& job, const Cancel& cancel = {});

// Runs two processes, each reading what the other writes. The solution is stopped as soon as the
// interactor ends with any exit status but `goes_on_after`.
struct Dialogue {
  Outcome solution;
  Outcome interactor;
  Transcript transcript;
  // The solution failed, and the interactor had read all that it sent and was waiting for more. So
  // whatever the interactor says then is only about a partner that has gone.
  bool solution_failed_first = false;
};
Dialogue converse(const Job& solution, const Job& interactor, int goes_on_after,
                  const Cancel& cancel);

// The standard output of one of the user's own tools, unconfined; empty if it fails.
std::string ask_tool(const std::string& executable, const std::vector<std::string>& arguments);

// The hard limit of the user's own session, if that keeps a process from getting its whole stack.
std::optional<std::int64_t> low_stack_limit(const Limits& limits);
// A clause that blames that limit, if it may have ended the process.
std::string low_stack_remark(const Execution& execution, const Limits& limits);

// "was killed by SIGSEGV (Segmentation fault)", "exited with status 3", "used more than 2 s of CPU"
std::string describe_end(const Execution& execution, const Limits& limits);

}  // namespace gauntlet
