// `doctor` believes nothing that it has not seen: it runs a probe, and a solution in each language.
#include <fmt/format.h>

#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/language/cache.hpp"
#include "judge/language/recipe.hpp"
#include "judge/process/landlock_abi.hpp"
#include "judge/process/usage.hpp"
#include "judge/report/wording.hpp"

namespace gauntlet {
namespace {

void probe_sandbox(const Sink& show) {
  const fs::path bait = cache_root() / "probe";
  replace_file(bait, "Only gauntlet doctor uses this file.\n");
  Outcome outcome;
  try {
    outcome = run({.command = {.arguments = {installation().launcher, bait}}});
  } catch (const JudgeError& error) {
    return show(Finding{Finding::Level::failed, "sandbox", error.what()});
  }
  if (!outcome.execution.succeeded())
    return show(Finding{Finding::Level::failed, "sandbox",
                        say(Says::probe_failed, describe_end(outcome.execution, {}))});
  show(Finding{Finding::Level::passed, "sandbox", say(Says::confined, landlock_abi())});
  for (const std::string& line : split(outcome.output.text(), "\n")) {
    const bool refused = line[0] == '+';
    show(Finding{refused ? Finding::Level::passed : Finding::Level::failed, "sandbox",
                 say(refused ? Says::refused : Says::not_refused, line.substr(1))});
  }
}

void check_limits(const Sink& show) {
  const Words missing = missing_proc_files();
  show(missing.empty()
           ? Finding{Finding::Level::passed, "limits", say(Says::proc_whole)}
           : Finding{Finding::Level::failed, "limits", say(Says::proc_lacks, join(missing, ", "))});
  if (const auto stack = low_stack_limit({})) {
    show(Finding{Finding::Level::warning, "limits", say(Says::low_stack, format_bytes(*stack))});
  }
}

Finding try_language(const Language& language, const Task& task, Problem& problem) {
  const std::string title(language.title);
  const Toolchain* tools = nullptr;
  try {
    tools = &toolchain(language);
  } catch (const UsageError& error) {
    return {Finding::Level::warning, title, error.what()};
  }
  // Where there is no solution, the starter shows as much by giving a wrong answer.
  const std::optional<fs::path> path = safe_walk_solution(language);
  Submission submission{"solution." + language.extension(), path.value_or(""), {}, &language};
  if (!path) submission.text = problem.starter(language);
  if (submission.text == "")
    return {Finding::Level::note, title, say(Says::installed, tools->executable)};
  Result result;
  Task quiet = task;
  quiet.settings.shrink = false;
  quiet.sink = [&](const Event& event) {
    if (const auto* judged = std::get_if<Result>(&event)) result = *judged;
  };
  try {
    stress(quiet, problem, {submission}, {.seed = 1, .count = 20});
  } catch (const JudgeError& error) {
    return {Finding::Level::failed, title, error.what()};
  }
  throw_if(task.cancel);
  if (result.verdict() == (path ? Verdict::AC : Verdict::WA)) {
    return {Finding::Level::passed, title,
            say(Says::language_runs, tools->version, tools->executable)};
  }
  return {result.reach == Reach::unjudged ? Finding::Level::warning : Finding::Level::failed, title,
          fmt::format("{}\n{}", summary_of(result).message(), result.diagnostics)};
}

void look_for_libraries(const Sink& show) {
  const struct {
    const char* name;
    fs::path path;
    const char* language;
  } libraries[] = {
      {"uthash", "/usr/include/uthash.h", "c"},
      {"sortedcontainers", "/usr/lib/python3/dist-packages/sortedcontainers", "python"},
      {"lodash and datastructures-js", support_path("node_modules/@datastructures-js"),
       "javascript"}};
  for (const auto& [name, path, language] : libraries) {
    show(fs::exists(path) ? Finding{Finding::Level::passed, name, say(Says::found)}
                          : Finding{Finding::Level::warning, name,
                                    say(Says::library_missing, path.string(), language)});
  }
}

}  // namespace

int execute(const DoctorOptions& options) {
  forget_toolchains();
  const std::unique_ptr<Problem> problem = safe_walk({SafeWalkOptions::Stored::unread});
  problem->build.confined = options.confined;
  const Task task{.cancel = catch_interrupts()};
  return show_findings(Subcommand::doctor, "Safe Walk", options.format, [&](const Sink& show) {
    if (!options.confined) {
      show(Finding{Finding::Level::warning, "sandbox", say(Says::unconfined)});
    } else {
      probe_sandbox(show);
    }
    check_limits(show);
    for (const Language& language : languages()) {
      show(Progress{std::string(language.title), Activity::trying});
      show(try_language(language, task, *problem));
    }
    look_for_libraries(show);
    show(Finding{Finding::Level::note, "build cache", cache_root().string()});
  });
}

}  // namespace gauntlet
