// `gauntlet new`: a starter file, or a package to start from.
#include <fmt/format.h>

#include "checker/spec/literal.hpp"
#include "judge/base/installation.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/problems.hpp"
#include "judge/cli/starters.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/formats/catalogue.hpp"

namespace gauntlet {
namespace {

// A copy of the example, under its own name and identity.
void start_package(const fs::path& folder) {
  if (folder.empty()) throw UsageError("name the problem, as in `gauntlet new problem twosum`");
  if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
    throw UsageError(
        fmt::format("\"{}\" is not an empty folder; new overwrites nothing", folder.string()));
  }
  const fs::path example = installation().root / "examples/beststretch";
  const std::string name = (fs::absolute(folder).lexically_normal() / "").parent_path().filename();
  Files files;
  for (const fs::path& file : list_files(example))
    files[file.lexically_relative(example)] = read_file(file);
  Words lines = split(files.at("problem.yaml"), "\n");
  for (std::string& line : lines) {
    if (line.starts_with("name:")) line = "name: " + to_literal({valid_utf8(name)});
    if (line.starts_with("uuid:"))
      line = "uuid: " + std::string(trim(read_file("/proc/sys/kernel/random/uuid")));
  }
  files["problem.yaml"] = join(lines, "\n") + "\n";
  publish_files(folder, files, catch_interrupts());
  print(printable(fmt::format(
      "Wrote a small, whole package to {0}. Replace its statement, samples, constraints,\n"
      "validator and submissions with your own, and then run:\n\n"
      "  gauntlet generate --problem {0}\n  gauntlet verify --problem {0}\n",
      folder.string())));
  if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != name.npos)
    print("\nOther tools want the folder's name to have only lowercase letters and digits.\n");
}

std::unique_ptr<Problem> only_problem_at(const NewOptions& options) {
  const fs::path path = options.folder.empty() ? "." : options.folder;
  const std::vector<FoundProblem> found = problems_at(path);
  if (found.size() > 1) {
    throw UsageError(
        fmt::format("{} holds {}; name a source or a statement, as in `gauntlet new {} a.cpp`",
                    path.string(), count_of(found.size(), "problem"), options.what));
  }
  return problem_found(found.empty() ? FoundProblem{"", path / "solution"} : found[0],
                       options.judging.problem, {});
}

}  // namespace

int execute(const NewOptions& options) {
  if (options.what == "problem") {
    start_package(options.folder);
  } else if (options.what == "checker" || options.what == "validator") {
    print(tool_starter(options.what, *only_problem_at(options)));
  } else if (options.folder.empty()) {
    print(safe_walk({SafeWalkOptions::Stored::unread})->starter(language_named(options.what)));
  } else {
    throw UsageError("a starter is printed, not written; use `gauntlet new LANGUAGE > FILE`");
  }
  return 0;
}

}  // namespace gauntlet
