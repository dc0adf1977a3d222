// checker/safe_walk/export/ holds the parts: the statement, the input validator, the files that
// differ by version, and for each language a program with a place for a solution's function.
#include "judge/builtin/export.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "checker/safe_walk/grid.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "judge/source/shape.hpp"

namespace gauntlet {
namespace {

fs::path part(const fs::path& name) {
  return installation().root / "checker/safe_walk/export" / name;
}

std::string with_limits(const fs::path& name) {
  return replace_all(read_file(part(name)), "GAUNTLET_MAX_SIDE",
                     std::to_string(safewalk::kMaxSide));
}

// TypeScript has none, as BAPCtools and problemtools do not know the language.
fs::path wrapper_for(const Language& language) {
  return part("programs/program." + language.extension());
}

std::string standalone(const Source& source, const std::string& function) {
  const Language& language = *source.language;
  const std::optional<std::string> call = call_of(source, function);
  if (!call) return source.text;

  // The comment that gives a solution's idea or bug stays at the top.
  const std::string comment = language.name == "python" ? "#" : "//";
  std::size_t code = 0;
  while (source.text.compare(code, comment.size(), comment) == 0)
    code = source.text.find('\n', code) + 1;
  std::string program = read_file(wrapper_for(language));
  program = replace_all(program, "GAUNTLET_FUNCTION", *call);
  return source.text.substr(0, code) +
         replace_all(program, comment + " GAUNTLET_SOLUTION\n", source.text.substr(code));
}

void add_submissions(const Problem& problem, Files& files, Exported& exported) {
  const std::vector<std::string> left_out = split(read_file(part("left_out.txt")), "\n");
  for (const JurySolution& solution : problem.jury.solutions) {
    const fs::path& path = solution.submission.path;
    fs::path name = path.parent_path().filename() / path.filename();
    const auto reason = std::ranges::find_if(
        left_out, [&](const std::string& line) { return line.starts_with(name.string() + ":"); });
    if (reason != left_out.end()) {
      exported.left_out.push_back(*reason);
      continue;
    }
    const Source source = load_source(solution.submission);
    if (!fs::exists(wrapper_for(*source.language))) {
      exported.left_out.push_back(
          fmt::format("{}: other judges do not run {}", name.string(), source.language->title));
      continue;
    }
    // Every tool looks for Java's entry point in Main.java.
    if (source.language->name == "java")
      name = name.replace_extension().string() + "_java/Main.java";
    files["submissions" / name] = standalone(source, problem.function->signature.entry.name);
    ++exported.submissions;
  }
}

void add_cases(const Problem& problem, Files& files, Exported& exported) {
  for (const Case& test : problem.tests) {
    // A package has only these two groups at its top.
    const bool has_group = test.name.starts_with("sample/") || test.name.starts_with("secret/");
    const std::string name = has_group ? test.name : "secret/" + replace_all(test.name, "/", "-");
    files["data/" + name + ".in"] = test.input.text();
    files["data/" + name + ".ans"] = std::string(trim(test.answer->text())) + "\n";
    ++exported.cases;
  }
}

}  // namespace

Exported export_safe_walk(const Problem& safe_walk, const fs::path& folder, bool legacy,
                          const Cancel& cancel) {
  const bool existed = fs::exists(folder);
  if (folder.empty() || (existed && !(fs::is_directory(folder) && fs::is_empty(folder)))) {
    throw UsageError(
        fmt::format("\"{}\" is not an empty folder; export overwrites nothing", folder.string()));
  }
  Files files = {{legacy ? "problem_statement/problem.en.tex" : "statement/problem.en.tex",
                  with_limits("problem.en.tex")},
                 {"input_validators/validate.cpp", with_limits("validate.cpp")}};
  const fs::path own = part(legacy ? "legacy" : "2025-09");
  for (const fs::path& file : fs::recursive_directory_iterator(own)) {  // hidden ones too
    if (fs::is_regular_file(file)) files[file.lexically_relative(own)] = read_file(file);
  }
  Exported exported;
  add_cases(safe_walk, files, exported);
  add_submissions(safe_walk, files, exported);

  publish_files(folder, files, cancel);
  return exported;
}

}  // namespace gauntlet
