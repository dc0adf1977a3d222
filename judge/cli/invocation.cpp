#include "judge/cli/invocation.hpp"

#include "judge/cli/own_languages.hpp"
#include "judge/cli/settings_file.hpp"
#include "judge/formats/archive.hpp"
#include "judge/formats/sample_files.hpp"

namespace gauntlet {
namespace {

Words command_line;
std::vector<fs::path> usual_files;

// Its author could otherwise choose a checker, or a limit, for a submission.
bool is_among_submissions(const fs::path& file, const JudgingOptions& options) {
  if (is_within(file, options.problem.folder)) return false;
  return std::ranges::any_of(options.paths, [&](const fs::path& path) {
    std::error_code unreadable;
    return fs::is_directory(path, unreadable)
               ? is_within(file, path)
               : fs::equivalent(folder_with(path), folder_with(file), unreadable);
  });
}

// Without the file if it is one of those already.
std::vector<fs::path> with_own_file(const fs::path& folder) {
  std::vector<fs::path> files = usual_files;
  std::error_code absent;
  const fs::path own = unpacked_problem(folder) / kSettingsFile;
  const auto is_it = [&](const fs::path& file) { return fs::equivalent(file, own, absent); };
  if (fs::is_regular_file(own, absent) && std::ranges::none_of(files, is_it))
    files.insert(files.begin(), own);
  return files;
}

// Without a named problem, a path's own folder is its problem's, and may add its language.
void add_languages_beside(const fs::path& path) {
  if (language_of(path) != nullptr) return;
  std::error_code absent;
  const std::vector<fs::path> files =
      with_own_file(fs::is_directory(path, absent) ? path : folder_with(path));
  if (files != usual_files) add_own_languages(files[0]);
}

// The language may be one that only a settings file knows.
Words without_language(const Words& arguments) {
  Words rest;
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    if (arguments[at] == "--language" && at + 1 < arguments.size()) {
      ++at;
    } else if (!arguments[at].starts_with("--language=")) {
      rest.push_back(arguments[at]);
    }
  }
  return rest;
}

}  // namespace

JudgingOptions judging_of(const Invocation& invocation) {
  JudgingOptions judging;
  invocation.visit([&](const auto& options) {
    if constexpr (requires { options.judging; }) judging = options.judging;
  });
  return judging;
}

Invocation read_invocation(Words arguments) {
  command_line = std::move(arguments);
  const Words plain = without_language(command_line);
  Invocation invocation = parse_options(plain, {});
  if (invocation.is_empty()) return invocation;
  const JudgingOptions given = judging_of(invocation);
  usual_files = settings_files_above(".", [&](const fs::path& file) {
    return given.problem.folder.empty() || !is_among_submissions(file, given);
  });
  if (!given.problem.folder.empty()) usual_files = with_own_file(given.problem.folder);
  std::ranges::for_each(usual_files, add_own_languages);
  if (!usual_files.empty() || plain != command_line)
    invocation = parse_options(command_line, usual_files);
  const fs::path problem = judging_of(invocation).problem.folder;
  if (problem.empty()) std::ranges::for_each(given.paths, add_languages_beside);
  if (problem.empty() || with_own_file(problem) == usual_files) return invocation;
  usual_files = with_own_file(problem);
  add_own_languages(usual_files[0]);
  return parse_options(command_line, usual_files);
}

ProblemOptions problem_options_in(const fs::path& folder, const ProblemOptions& usual) {
  const std::vector<fs::path> files = with_own_file(folder);
  if (!usual.folder.empty() || files == usual_files) return usual;
  return judging_of(parse_options(command_line, files)).problem;
}

}  // namespace gauntlet
