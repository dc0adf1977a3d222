#include "judge/formats/tool.hpp"

#include <fmt/format.h>

#include "judge/base/text.hpp"
#include "judge/formats/identity.hpp"
#include "judge/language/cache.hpp"
#include "judge/language/crash.hpp"

namespace gauntlet {
namespace {

constexpr double kBuildSeconds = 120;
constexpr Limits kScriptLimits{kBuildSeconds, 2048 * kMiB, 8 * kMiB, 512 * kMiB};

bool is_scripted(const fs::path& program) {
  return fs::is_regular_file(program / "build") || fs::is_regular_file(program / "run");
}

// A script need not begin with #!, and the kernel runs none that does not.
std::vector<std::string> invocation(const fs::path& script) {
  const std::string start = Data::from_file(script).head(4);
  if (start.starts_with("#!") || start == "\177ELF") return {script};
  return {"/bin/sh", script};
}

// Every file is made executable, as archives lose modes and a confined script cannot set them.
void make_executable(const fs::path& folder) {
  for (const fs::path& file : list_files(folder)) {
    if (!fs::is_symlink(file)) fs::permissions(file, fs::perms::owner_all);
  }
}

void run_build_script(const fs::path& folder, Confinement confinement, const Cancel& cancel) {
  // Scripts often end with `chmod +x run`, which the sandbox would refuse and which is done here.
  const fs::path shims = folder / ".shims";
  fs::create_directory(shims);
  write_file(shims / "chmod", "#!/bin/sh\n");
  make_executable(shims);
  Command command{.arguments = {"/usr/bin/env", "PATH=" + shims.string() + ":/usr/bin:/bin"},
                  .directory = folder,
                  .confinement = confinement,
                  .limits = kScriptLimits};
  if (invocation(folder / "build").size() > 1) command.arguments.emplace_back("/bin/sh");
  command.arguments.emplace_back("./build");
  const Outcome outcome = run({.command = command}, cancel);
  if (!outcome.execution.succeeded()) {
    throw CompileError("its build script " + describe_end(outcome.execution, kScriptLimits),
                       outcome.output.head(4096) + outcome.errors);
  }
  if (!fs::is_regular_file(fs::symlink_status(folder / "run"))) {
    throw CompileError("its build script made no file named run");
  }
  make_executable(folder);
}

Program build_with_scripts(const fs::path& path, const Constants& constants, bool confined,
                           const Cancel& cancel) {
  const Confinement confinement = confined ? Confinement::tool : Confinement::none;
  Files files;
  std::vector<std::string> parts = {confined ? "scripts" : "unconfined scripts"};
  for (const fs::path& file : files_of_program(path, true)) {
    const std::string name = file.lexically_relative(path);
    std::string text = with_constants(read_file(file, 64 * kMiB), constants);
    if (is_one_of(name, {"build", "run"}) && !text.starts_with("\177ELF")) {
      text = replace_all(replace_all(std::move(text), "\r\n", "\n"), kByteOrderMark, "");
    }
    parts.insert(parts.end(), {name, files[name] = std::move(text)});
  }
  const auto fill = [&](const fs::path& folder) {
    for (const auto& [name, text] : files) write_file(folder / name, text);
    make_executable(folder);
    if (files.contains("build")) run_build_script(folder, confinement, cancel);
  };
  const std::string key = digest(parts);
  Program program{.lease = cached(key, fill, cancel)};
  program.pattern = {.arguments = invocation(cache_folder(key) / "run"),
                     .readable = {cache_folder(key)},
                     .confinement = confinement};
  return program;
}

}  // namespace

Command Tool::command(const Limits& limits, const std::vector<std::string>& arguments) const {
  if (!fault.empty()) throw ProblemFault(fault);
  Command command = program.command(limits);
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  return command;
}

std::string Tool::describe_failure(const Outcome& outcome, const Limits& limits) const {
  const std::string said = excerpt(trim(program.in_users_terms(outcome.errors)), 2000, 20);
  return fmt::format("{} {}{}", label, describe_end(outcome.execution, limits),
                     said.empty() ? "" : ": " + said);
}

bool Tool::has_crashed(const Outcome& outcome) const {
  // A runtime names the source in its traceback, and a message of the program's own does not.
  return !is_scripted && !read_crash(program, outcome.errors).line.empty() &&
         program.in_users_terms(outcome.errors) != outcome.errors;
}

Limits interactor_limits(Limits limits, const Job& solution) {
  limits.cpu_seconds += solution.command.limits.cpu_seconds;
  return limits;
}

Interaction first_to_fail(Dialogue dialogue, Judgement interactors) {
  const Execution& own = dialogue.solution.execution;
  std::optional<Judgement> judgement = std::move(interactors);
  if (dialogue.solution_failed_first && own.exceeded == Exceeded::wall) {
    judgement = {Verdict::TLE, reason::Deadlock{}};
  } else if (dialogue.solution_failed_first ||
             (!own.succeeded() && judgement->verdict == Verdict::AC)) {
    judgement.reset();
  }
  return {std::move(dialogue.solution), std::move(judgement), std::move(dialogue.transcript)};
}

Tool build_tool(const fs::path& path, std::string_view role, const Constants& constants,
                const BuildOptions& users, const Cancel& cancel, const Language* language) {
  const bool confined = users.confined;
  Tool tool{.path = path,
            .label = fmt::format("the {} {}", role, path.filename().string()),
            .is_scripted = is_scripted(path)};
  if (!fs::exists(path))
    throw UsageError(fmt::format("the {} {} does not exist", role, path.string()));
  const Identity identity = language != nullptr ? Identity{language} : identify(path);
  if (!tool.is_scripted && !identity.obstacle.empty())
    throw UsageError(tool.label + " cannot be run: " + identity.obstacle);
  try {
    if (tool.is_scripted) {
      tool.program = build_with_scripts(path, constants, confined, cancel);
      return tool;
    }
    Source source = load_source(
        {.name = path, .path = path, .language = identity.language, .is_packaged = true});
    replace_constants(source, constants);
    tool.program = build(source,
                         {.confined = confined,
                          .compile_seconds = kBuildSeconds,
                          .include_folders = users.include_folders},
                         cancel);
    // Like a `run` script, it may use the system's commands.
    if (confined && source.language->name == "bash")
      tool.program.pattern.confinement = Confinement::tool;
  } catch (const CompileError& error) {
    tool.fault = trim(fmt::format("{} cannot be built: {}\n{}", tool.label, error.what(),
                                  excerpt(error.diagnostics, 4000, 30)));
  } catch (const UsageError& error) {
    throw UsageError(tool.label + " cannot be run: " + error.what());
  }
  return tool;
}

}  // namespace gauntlet
