#include "judge/cli/submissions.hpp"

#include <fmt/format.h>

#include <set>

#include "judge/language/folders.hpp"
#include "judge/language/toolchain.hpp"
#include "judge/source/signature.hpp"

namespace gauntlet {
namespace {

// What is wrong with a file named on the command line is wrong usage, and stops all before it
// starts. What is wrong with a file in a folder is that file's result.
Submission named_file(const std::string& path, const Language* language) {
  Submission submission{path, path, std::nullopt, language};
  if (path == "-" && language == nullptr) {
    throw UsageError("standard input needs --language, one of " + language_names());
  }
  std::string text = read_file(path, kMaxSourceBytes);
  if (path == "-" || !fs::is_regular_file(path))
    submission.text = std::move(text);  // it reads only once
  toolchain(language_of(submission));
  return submission;
}

bool is_users_tool(const fs::path& file, const JudgingOptions& options) {
  const auto& [checker, interactor, validator] = options.problem.opening.programs;
  return std::ranges::any_of(std::array{checker, interactor, validator}, [&](const fs::path& tool) {
    std::error_code absent;
    return fs::equivalent(file, tool, absent);
  });
}

// Who owns what in a class's folder. An author has a folder just below its top, or else the files
// there that have one stem. What is nobody's, such as a header, is for all.
struct Authors {
  fs::path top;
  fs::path problem;  // empty unless it lies below the top
  std::set<std::string> names;

  // Of a path without links above its last part.
  std::string author_of(const fs::path& path) const {
    const fs::path first = *path.lexically_relative(top).begin();
    return fs::is_directory(fs::symlink_status(top / first)) ? first / "" : first.stem();
  }

  bool lets_use(const std::string& author, const fs::path& file) const {
    std::error_code absent;
    const fs::path target = fs::weakly_canonical(file, absent);
    if (!is_within(target, top)) return false;
    const std::string owner = author_of(target);
    if (owner == author) return true;
    if (!problem.empty() && is_within(target, problem))
      return is_one_of(target.extension().native(), {".h", ".hpp"});
    // main.cpp.txt is somebody's attempt.
    return !names.contains(owner) && language_of(target.stem()) == nullptr;
  }
};

// With the links above it followed, but not itself.
fs::path place_of(const Submission& submission) {
  const fs::path path = fs::absolute(submission.path);
  return fs::is_directory(path) ? fs::canonical(path)
                                : fs::canonical(path.parent_path()) / path.filename();
}

void keep_apart(std::vector<Submission>& submissions, const JudgingOptions& options) {
  const auto is_stored = [](const Submission& each) { return !each.text; };
  if (!std::ranges::all_of(submissions, is_stored)) return;
  const auto authors =
      std::make_shared<Authors>(Authors{place_of(submissions.at(0)).parent_path()});
  for (const Submission& each : submissions) {
    while (!is_within(place_of(each).parent_path(), authors->top))
      authors->top = authors->top.parent_path();
  }
  const fs::path& problem = options.problem.folder;
  if (!problem.empty() && !is_within(authors->top, problem)) authors->problem = problem;
  for (Submission& each : submissions) {
    const std::string author = *authors->names.insert(authors->author_of(place_of(each))).first;
    // The user may well name a link.
    const fs::path named = is_among(each.name, options.paths) ? fs::absolute(each.path) : "";
    each.owns = [authors, author, named](const fs::path& file) {
      return file == named || authors->lets_use(author, file);
    };
  }
}

// On a named problem or on Safe Walk, several files are rivals. Otherwise they are one person's.
bool is_class(const std::vector<Submission>& submissions, const JudgingOptions& options) {
  if (!options.problem.folder.empty() || options.format == Format::csv) return true;
  return submissions.size() > 1 && std::ranges::any_of(submissions, [](const Submission& each) {
           try {
             return defines(load_source(each), std::string(kSafeWalkFunction));
           } catch (const std::runtime_error&) {
             return false;  // it is told of when the submission is built
           }
         });
}

}  // namespace

std::vector<Submission> submissions_of(const JudgingOptions& options, bool as_functions) {
  const Language* language = options.language;
  const Signature function{{std::string(kSafeWalkFunction)}};
  std::vector<Submission> submissions;
  for (const std::string& path : options.paths) {
    std::error_code reported_when_read;
    if (!fs::is_directory(path, reported_when_read)) {
      submissions.push_back(named_file(path, language));
      continue;
    }
    std::vector<Submission> found = submissions_in(path, as_functions ? &function : nullptr);
    // A table of one folder is for a class, even if only one file in it has a main.
    if (options.format == Format::csv && options.paths.size() == 1 && found.size() == 1 &&
        found[0].path == path)
      found = submissions_in(path, &function);
    std::erase_if(found, [&](const Submission& each) {
      return is_users_tool(each.path, options) ||
             (language != nullptr && language_of(each).extensions != language->extensions);
    });
    for (Submission& each : found) each.language = language;
    if (found.empty()) {
      throw UsageError(
          fmt::format("{} holds no source files in {}", path,
                      language != nullptr ? std::string(language->title) : language_names()));
    }
    std::ranges::move(found, std::back_inserter(submissions));
  }
  if (!submissions.empty() && is_class(submissions, options)) keep_apart(submissions, options);
  return submissions;
}

}  // namespace gauntlet
