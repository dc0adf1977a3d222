#include "judge/cli/terminal.hpp"

#include <sched.h>
#include <sys/ioctl.h>

#include <atomic>
#include <csignal>

#include "judge/base/clock.hpp"
#include "judge/report/text_result.hpp"

namespace gauntlet {
namespace {

// `timeout` signals both a process and its group, so two close together count as one.
constexpr double kRepeatSeconds = 0.5;

// Work that does not ask whether to stop, such as reading a huge answer, is then cut off.
constexpr unsigned kSecondsToEnd = 2;

constexpr std::size_t kLeastColumns = 40;

std::atomic<double> interrupted_at = 0;

void on_interrupt(int number) {
  if (interrupted_at == 0) {
    interrupted_at = now();
    ::alarm(kSecondsToEnd);
  }
  if (now() > interrupted_at + kRepeatSeconds) ::_exit(128 + number);
}

bool is_terminal(int fd) {
  const char* kind = std::getenv("TERM");
  return ::isatty(fd) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

Sink text_for(Subcommand command, const Started& started) {
  if (command == Subcommand::run) return run_report(print_error, paint_for(STDERR_FILENO));
  const bool has_one_problem = command == Subcommand::test && !started.problem.empty();
  const bool is_class =
      started.files.size() != 1 && (command == Subcommand::submit || has_one_problem);
  const auto report = is_class                      ? marks_report
                      : command == Subcommand::test ? test_report
                                                    : text_report;
  return report(print, paint_for(STDOUT_FILENO));
}

Sink report_in(Subcommand command, Format format) {
  switch (format) {
    case Format::json:
      return json_report(print);
    case Format::junit:
      return junit_report(print);
    case Format::html:
      return html_report(print);
    case Format::csv:
      return [table = csv_report(print)](const Event& event) {
        if (const auto* finding = std::get_if<Finding>(&event))
          print_error(finding_text(*finding, paint_for(STDERR_FILENO)));
        table(event);
      };
    case Format::text:
      break;
  }
  // Copies share the report, which is chosen once the number of files is known.
  return [command, report = std::make_shared<Sink>()](const Event& event) {
    if (const auto* started = std::get_if<Started>(&event)) *report = text_for(command, *started);
    if (*report) (*report)(event);
  };
}

}  // namespace

void print_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

void print(std::string_view text) {
  try {
    write_all(STDOUT_FILENO, text, "to standard output");
  } catch (const JudgeError&) {
    if (errno == EPIPE) ::_exit(128 + SIGPIPE);  // as in `| head`; the launchers clean up
    throw;
  }
}

Paint paint_for(int fd) {
  if (!is_terminal(fd)) return {};
  const char* refusal = std::getenv("NO_COLOR");
  winsize size{};
  ::ioctl(fd, TIOCGWINSZ, &size);
  return {.enabled = refusal == nullptr || *refusal == '\0',
          .columns = size.ws_col == 0 ? 80 : std::max<std::size_t>(size.ws_col, kLeastColumns),
          .is_terminal = true};
}

Sink open_display(Subcommand command, Format format) {
  Sink report = report_in(command, format);
  // Text that is piped may well end up on this terminal too, in the middle of the line.
  if (!is_terminal(STDERR_FILENO) || (format == Format::text && !is_terminal(STDOUT_FILENO))) {
    return report;
  }
  return [report, progress = progress_line(print_error, paint_for(STDERR_FILENO).columns)](
             const Event& event) {
    progress(event);
    report(event);
  };
}

Task task_for(Subcommand command, const JudgingOptions& options) {
  Settings settings = options.settings;
  cpu_set_t allowed;
  if (settings.jobs == 0) {
    settings.jobs = ::sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
  }
  settings.confined = options.problem.opening.build.confined;
  return {settings, open_display(command, options.format), catch_interrupts()};
}

int show_findings(Subcommand command, const std::string& problem, Format format,
                  const std::function<void(const Sink&)>& find) {
  const Sink display = open_display(command, format);
  const double began = now();
  int status = 0;
  display(Started{.command = command, .problem = problem});
  find([&](const Event& event) {
    const auto* finding = std::get_if<Finding>(&event);
    if (finding != nullptr && finding->level == Finding::Level::failed) status = 1;
    display(event);
  });
  display(Finished{status, false, now() - began});
  return status;
}

Cancel catch_interrupts() {
  std::signal(SIGALRM, [](int) { ::_exit(kInterruptedStatus); });
  for (const int number : {SIGINT, SIGTERM}) std::signal(number, on_interrupt);
  return [] { return interrupted_at != 0; };
}

}  // namespace gauntlet
