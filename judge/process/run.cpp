#include "judge/process/run.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>

#include "judge/base/files.hpp"
#include "judge/base/text.hpp"
#include "judge/process/running.hpp"
#include "judge/process/spawn.hpp"

namespace gauntlet {

Running::Running(const Job& job, Descriptor input, Descriptor output) : job_(job) {
  std::vector<Descriptor> owned;
  owned.push_back(std::move(input));
  owned.push_back(std::move(output));
  owned.push_back(errors.take_sink());
  std::vector<int> streams;
  streams.reserve(owned.size());
  for (const Descriptor& stream : owned) streams.push_back(stream.get());
  child = std::make_unique<Child>(job.command, streams);
}

Outcome Running::finish() {
  Outcome outcome{.execution = child->wait(), .errors = errors.finish()};
  outcome.error_bytes = errors.total();
  if (job_.wanted_file.empty()) return outcome;
  // The process chose what is at this path: a link or a pipe must not be followed or waited for.
  const fs::path path = fs::path(child->scratch()) / job_.wanted_file;
  if (fs::is_regular_file(fs::symlink_status(path))) {
    outcome.wanted_file = read_up_to(open_to_read(path).get(), 4096);
  }
  return outcome;
}

Outcome run(const Job& job, const Cancel& cancel) {
  throw_if(cancel);
  Pipe pipe;
  Descriptor source = non_blocking(std::move(pipe.read));
  Running running(job, job.input.open(), std::move(pipe.write));
  Data output;
  const auto keep = [&](std::string_view bytes) { output.append(bytes); };
  const auto flooded = [&] {
    const std::size_t total = output.size() + (job.limit_errors ? running.errors.total() : 0);
    return std::cmp_greater(total, job.command.limits.output_bytes);
  };
  // Most forks end within a moment, and what they print waits in its pipe.
  if (pollfd end{running.child->end_notice(), POLLIN, 0}; job.command.fork_limits)
    ::poll(&end, 1, 2);
  while (!flooded()) {
    pollfd events[] = {{running.child->end_notice(), POLLIN, 0},
                       {source.get(), POLLIN, 0},
                       {running.errors.source(), POLLIN, 0}};
    ::poll(events, 3, kCancelPollMs);
    if (events[0].revents != 0) break;
    if (events[1].revents != 0) drain_once(source, keep);
    if (events[2].revents != 0) running.errors.drain();
    throw_if(cancel);
  }
  if (flooded()) running.child->stop();
  Outcome outcome = running.finish();
  while (!flooded() && drain_once(source, keep)) {
  }
  if (flooded()) outcome.execution.exceeded = Exceeded::output;
  outcome.output = std::move(output);
  return outcome;
}

std::string ask_tool(const std::string& executable, const std::vector<std::string>& arguments) {
  Pipe pipe;
  const pid_t pid = spawn(executable, arguments, null_device(), pipe.write.get());
  pipe.write.reset();
  const std::string answer = read_up_to(pipe.read.get(), kMiB);
  pipe.read.reset();
  int status = 0;
  TEMP_FAILURE_RETRY(::waitpid(pid, &status, 0));
  return status == 0 ? answer : "";
}

std::optional<std::int64_t> low_stack_limit(const Limits& limits) {
  rlimit own{};
  ::getrlimit(RLIMIT_STACK, &own);
  if (std::cmp_greater_equal(own.rlim_max, limits.stack_bytes())) return std::nullopt;
  return static_cast<std::int64_t>(own.rlim_max);
}

std::string low_stack_remark(const Execution& execution, const Limits& limits) {
  const std::optional<std::int64_t> stack = low_stack_limit(limits);
  if (!stack || execution.signal != SIGSEGV) return {};
  return ", perhaps because `ulimit -Hs` allows it only " + format_bytes(*stack) + " of stack";
}

std::string describe_end(const Execution& execution, const Limits& limits) {
  switch (execution.exceeded) {
    case Exceeded::cpu:
      return fmt::format("used more than {} of CPU time", format_seconds(limits.cpu_seconds));
    case Exceeded::wall:
      return fmt::format(
          "slept or waited past the wall-clock limit of {}, with only {} of CPU time used",
          format_seconds(limits.wall_seconds()), format_seconds(execution.cpu_seconds));
    case Exceeded::memory:
      return fmt::format("used more than {} of memory", format_bytes(limits.memory_bytes));
    case Exceeded::output:
      return fmt::format("wrote more than {} of output", format_bytes(limits.output_bytes));
    case Exceeded::disk:
      return fmt::format("wrote more than {} or {} files to disk", format_bytes(limits.disk_bytes),
                         kMaxFiles);
    case Exceeded::threads:
      return fmt::format("started more than {} threads", kMaxThreads);
    case Exceeded::nothing:
      break;
  }
  if (execution.signal == 0) return fmt::format("exited with status {}", execution.exit_code);
  const char* name = ::sigabbrev_np(execution.signal);
  if (name == nullptr) return fmt::format("was killed by signal {}", execution.signal);
  return fmt::format("was killed by SIG{} ({}){}", name, ::sigdescr_np(execution.signal),
                     low_stack_remark(execution, limits));
}

}  // namespace gauntlet
