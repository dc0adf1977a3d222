// Runs of one program that skip its start. They are tried only while its cases are quick and small,
// and pass only well within its limits, so a start could not have cost them their verdict.
#pragma once

#include <functional>
#include <memory>
#include <mutex>

#include "judge/process/run.hpp"

namespace gauntlet {

class Session;

// It may be used from several threads at once.
class WarmStarts {
 public:
  // Turns the program's command into that of a host: a runtime that says with an empty frame that
  // it is ready, and then loads the program afresh for each frame of input. It answers with a frame
  // each for the exit status, the output and the errors, or ends if it cannot vouch for the run.
  using Hosting = std::function<void(Command&)>;

  // Without a host, the program is a fork server (launcher/fork_server.hpp).
  explicit WarmStarts(Hosting hosting = nullptr);
  ~WarmStarts();

  // Whether enough ordinary starts in a row have been quick.
  bool is_due();
  // Nothing if the job needs an ordinary start.
  std::optional<Outcome> run(const Job& job, const Cancel& cancel);
  // Tells of an ordinary start.
  void observe(const Execution& execution, const Limits& limits);
  // A warm run was in vain: wait twice as long for the next.
  void back_off();
  // There will be no more.
  void give_up();

 private:
  struct Host;

  std::optional<Outcome> run_hosted(const Job& job, const Cancel& cancel);

  const Hosting hosting_;
  std::mutex mutex_;
  std::uint64_t quick_runs_ = 0;  // in a row
  std::uint64_t quick_runs_needed_ = 4;
  Execution cheapest_{.cpu_seconds = 1e9, .peak_bytes = INT64_MAX};  // of the ordinary starts
  std::vector<std::unique_ptr<Host>> idle_;
};

}  // namespace gauntlet
