#include "judge/process/warm.hpp"

#include <algorithm>

#include "judge/base/frames.hpp"
#include "judge/process/child.hpp"
#include "judge/process/session.hpp"

namespace gauntlet {
namespace {

// Beside more than this, a start is not worth saving.
constexpr double kQuickSeconds = 0.4;
constexpr std::size_t kForkedInputBytes = kMiB;
// A host's library is already compiled and its streams are memory, which flatters a larger case.
constexpr std::size_t kHostedBytes = 64 << 10;
constexpr int kRunsOfAHost = 4000;
constexpr std::uint64_t kNever = UINT64_MAX / 4;

Limits well_within(Limits limits) {
  limits.cpu_seconds = std::min(limits.cpu_seconds / 4, kQuickSeconds);
  limits.memory_bytes /= 2;
  return limits;
}

// A warm run has all of its time, so that a hang shows as one.
Limits for_warm_run(const Limits& limits) {
  Limits own = well_within(limits);
  own.cpu_seconds = limits.cpu_seconds;
  return own;
}

bool is_out_of_time(const Execution& end) {
  return end.exceeded == Exceeded::cpu || end.exceeded == Exceeded::wall;
}

Outcome run_forked(Job job, const Cancel& cancel) {
  job.command.fork_limits = for_warm_run(job.command.limits);
  // A server's sandbox is older than the case, and would not let /dev/stdin lead to a named file.
  job.input = Data(job.input.text());
  return run(job, cancel);
}

}  // namespace

struct WarmStarts::Host {
  explicit Host(const Command& command) : limits(command.limits), session(command, false) {}

  Limits limits;
  Session session;
  int runs = 0;
};

WarmStarts::WarmStarts(Hosting hosting) : hosting_(std::move(hosting)) {}
WarmStarts::~WarmStarts() = default;

bool WarmStarts::is_due() {
  const std::lock_guard lock(mutex_);
  return quick_runs_ >= quick_runs_needed_;
}

std::optional<Outcome> WarmStarts::run_hosted(const Job& job, const Cancel& cancel) {
  const Limits& limits = job.command.limits;
  std::unique_ptr<Host> host;
  if (const std::lock_guard lock(mutex_); !idle_.empty()) {
    host = std::move(idle_.back());
    idle_.pop_back();
  }
  if (!host || host->runs == kRunsOfAHost || host->limits.memory_bytes != limits.memory_bytes) {
    Command command = job.command;
    hosting_(command);
    host = std::make_unique<Host>(command);
    if (host->session.exchange({}, 1, cancel).end)
      throw NoWarmStart("the host refuses the program");
  }
  Limits own = for_warm_run(limits);
  own.output_bytes = std::min<std::int64_t>(own.output_bytes, kHostedBytes);
  host->session.hold_to(own);
  std::string request;
  append_frame(request, [&] { request += job.input.text(); });
  const Exchange exchange = host->session.exchange(request, 3, cancel);
  const std::int64_t peak_bytes = host->session.peak_bytes();
  if (exchange.end && is_out_of_time(*exchange.end)) return Outcome{*exchange.end};
  if (exchange.end || peak_bytes > own.memory_bytes) return std::nullopt;
  std::string_view frames = exchange.frames;
  const auto next = [&] { return std::string(take_frame(frames).value()); };
  Outcome outcome{{.exit_code = next() == "0" ? 0 : 1,
                   .cpu_seconds = exchange.cpu_seconds,
                   .peak_bytes = peak_bytes},
                  Data(next()),
                  next()};
  ++host->runs;
  const std::lock_guard lock(mutex_);
  idle_.push_back(std::move(host));
  return outcome;
}

std::optional<Outcome> WarmStarts::run(const Job& job, const Cancel& cancel) {
  // A working folder is new for each case, and a sandbox cannot be widened to take it in.
  if (!job.command.directory.empty()) give_up();
  if (!is_due() || job.input.size() > (hosting_ ? kHostedBytes : kForkedInputBytes))
    return std::nullopt;
  std::optional<Outcome> outcome;
  try {
    outcome = hosting_ ? run_hosted(job, cancel) : run_forked(job, cancel);
  } catch (const NoWarmStart&) {
    give_up();
    return std::nullopt;
  }
  if (outcome && is_out_of_time(outcome->execution)) return outcome;
  if (!outcome || outcome->execution.exceeded != Exceeded::nothing ||
      outcome->execution.cpu_seconds > well_within(job.command.limits).cpu_seconds) {
    back_off();
    return std::nullopt;
  }
  // No case is reported as cheaper than a real start has been.
  const std::lock_guard lock(mutex_);
  Execution& execution = outcome->execution;
  execution.cpu_seconds = std::max(execution.cpu_seconds, cheapest_.cpu_seconds);
  execution.peak_bytes = std::max(execution.peak_bytes, cheapest_.peak_bytes);
  return outcome;
}

void WarmStarts::observe(const Execution& execution, const Limits& limits) {
  const Limits quick = well_within(limits);
  const std::lock_guard lock(mutex_);
  const bool is_quick = execution.succeeded() && execution.cpu_seconds <= quick.cpu_seconds &&
                        execution.peak_bytes <= quick.memory_bytes;
  quick_runs_ = is_quick ? quick_runs_ + 1 : 0;
  if (!is_quick) return;
  cheapest_.cpu_seconds = std::min(cheapest_.cpu_seconds, execution.cpu_seconds);
  cheapest_.peak_bytes = std::min(cheapest_.peak_bytes, execution.peak_bytes);
}

void WarmStarts::back_off() {
  const std::lock_guard lock(mutex_);
  quick_runs_ = 0;
  quick_runs_needed_ = std::min(2 * quick_runs_needed_, kNever);
}

void WarmStarts::give_up() {
  const std::lock_guard lock(mutex_);
  quick_runs_needed_ = kNever;
}

}  // namespace gauntlet
