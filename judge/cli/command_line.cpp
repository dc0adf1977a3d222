#include "judge/cli/command_line.hpp"

#include <csignal>
#include <cstdio>

#include "judge/cli/commands.hpp"
#include "judge/cli/invocation.hpp"
#include "judge/cli/watch.hpp"

namespace gauntlet {
namespace {

// Undoes what a parent may have left: closed streams, whose numbers a pipe would take, and an
// ignored SIGCHLD. A closed pipe and a full file are errors to report, not signals to die of.
void settle() {
  while (Descriptor spare{::open("/dev/null", O_RDWR)}) {
    if (spare.get() > STDERR_FILENO) break;
    spare.release();
  }
  std::signal(SIGCHLD, SIG_DFL);
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

int fail(int status, const std::exception& error) {
  const char* clear_line = ::isatty(STDERR_FILENO) != 0 ? "\r\x1b[K" : "";
  std::fprintf(stderr, "%sgauntlet: %s\n", clear_line, printable(error.what()).c_str());
  return status;
}

int exit_status_of(const std::function<int()>& work) {
  try {
    return work();
  } catch (const Cancelled&) {
    return kInterruptedStatus;
  } catch (const UsageError& error) {
    return fail(2, error);
  } catch (const std::exception& error) {
    return fail(3, error);
  }
}

int execute_any(const Invocation& invocation) {
  int status = 0;
  invocation.visit([&](const auto& options) { status = execute(options); });
  return status;
}

int execute_or_watch(const Words& arguments) {
  const Invocation invocation = read_invocation(arguments);
  if (!judging_of(invocation).watches) return execute_any(invocation);
  // The settings too may have changed by the next run.
  return watch(invocation, [&] {
    return exit_status_of([&] { return execute_any(read_invocation(arguments)); });
  });
}

}  // namespace

int run_command_line(int count, char** arguments) {
  settle();
  return exit_status_of([&] { return execute_or_watch({arguments + 1, arguments + count}); });
}

}  // namespace gauntlet
