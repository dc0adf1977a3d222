#include "judge/cli/strays.hpp"

#include <fmt/format.h>

#include "judge/formats/identity.hpp"

namespace gauntlet {
namespace {

constexpr std::string_view kHelperScript =
    "it is a shell script that reads no input; name it if it is a solution";

bool is_clutter(const fs::path& path) {
  return is_one_of(path.filename().native(), {"node_modules", "__pycache__", "__MACOSX"});
}

// Empty unless the file looks like someone's attempt.
std::string obstacle_in(const fs::path& file) {
  if (std::error_code broken; fs::is_symlink(file) && !fs::is_regular_file(file, broken))
    return "it is a link to a folder or to nothing, and is not followed";
  if (is_helper_script(file)) return std::string(kHelperScript);
  if (language_of(file) != nullptr) return {};
  const std::string extension = lower_case(file.extension().native());
  if (is_one_of(extension, {".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2"})) {
    return "it is an archive; unpack it first";
  }
  if (const Language* hidden = language_of(file.stem());
      hidden != nullptr && is_one_of(extension, {".txt", ".rtf", ".doc", ".docx", ".pdf"})) {
    return fmt::format("its name ends in {}; if it is {} source, rename it to {}", extension,
                       hidden->title, file.stem().string());
  }
  const std::string_view other = other_language_of(file);
  return other.empty() ? "" : fmt::format("its language, {}, is not supported", other);
}

struct StraySearch {
  std::set<fs::path> judged;    // the submissions, and every folder above one
  std::set<fs::path> programs;  // the folders that are one submission
  const fs::path& problem;
  std::vector<Entrant> found;

  void add(const fs::path& path, const std::string& obstacle) {
    found.push_back({{path, path}, [obstacle]() -> std::shared_ptr<const Problem> {
                       throw UsageError(obstacle);
                     }});
  }

  void look_in(const fs::path& folder, bool is_top) {
    const std::vector<fs::path> entries = list_folder(folder);
    const bool has_sources = std::ranges::any_of(entries, [&](const fs::path& entry) {
      return language_of(entry) != nullptr && judged.contains(entry);
    });
    const bool has_authors =
        !has_sources || std::ranges::any_of(entries, [&](const fs::path& entry) {
          return fs::is_directory(entry) && judged.contains(entry);
        });
    // The rest of an author's own folder is their business.
    const bool is_program = programs.contains(folder / "");
    if ((has_sources || is_program) && !is_top) return;
    for (const fs::path& entry : entries) {
      std::error_code absent;
      if (is_clutter(entry) || fs::equivalent(entry, problem, absent)) continue;
      if (!fs::is_directory(fs::symlink_status(entry))) {
        if (const std::string obstacle = obstacle_in(entry); !obstacle.empty())
          add(entry, obstacle);
        continue;
      }
      if (is_program) continue;
      const std::size_t before = found.size();
      look_in(entry, false);
      if (is_top && found.size() == before && has_authors && !judged.contains(entry)) {
        add(entry, "it holds no source file in " + language_names());
      }
    }
  }
};

void count_other_languages(const fs::path& folder,
                           std::map<std::string, std::vector<fs::path>>& found) {
  for (const fs::path& entry : list_folder(folder)) {
    if (fs::is_directory(fs::symlink_status(entry)) && !is_clutter(entry))
      count_other_languages(entry, found);
    if (is_helper_script(entry) || !other_language_of(entry).empty())
      found[obstacle_in(entry)].push_back(entry);
  }
}

}  // namespace

std::vector<Entrant> strays_among(const std::vector<Submission>& submissions,
                                  const JudgingOptions& options) {
  StraySearch search{.problem = options.problem.folder};
  for (const Submission& submission : submissions) {
    search.programs.insert(submission.path / "");
    for (fs::path path = submission.path; path.has_filename() && search.judged.insert(path).second;)
      path = path.parent_path();
  }
  for (const std::string& path : options.language == nullptr ? options.paths : Words()) {
    if (std::error_code absent; fs::is_directory(path, absent)) search.look_in(path, true);
  }
  return std::move(search.found);
}

std::vector<Finding> doubts_about(const std::vector<Submission>& submissions,
                                  const JudgingOptions& options) {
  std::vector<Finding> findings;
  for (const fs::path folder : options.language == nullptr ? options.paths : Words()) {
    std::error_code absent;
    if (!fs::is_directory(folder, absent)) continue;
    const bool is_one_program = std::ranges::count(submissions, folder, &Submission::path) > 0;
    if (is_one_program && options.paths.size() == 1) {
      findings.push_back({Finding::Level::note, folder, say(Says::one_program)});
    }
    const fs::path& problem = options.problem.folder;
    const bool is_class = !problem.empty() && !fs::equivalent(folder, problem, absent);
    for (const fs::path& file : is_one_program ? std::vector<fs::path>() : list_folder(folder)) {
      const bool is_document = is_one_of(lower_case(file.extension().native()),
                                         {"", ".txt", ".rtf", ".doc", ".docx", ".odt", ".pdf"});
      if (is_document && is_class && fs::is_regular_file(file) && obstacle_in(file).empty())
        findings.push_back(
            {Finding::Level::warning, file, note::NotJudged{"it is no source file"}});
    }
  }
  return findings;
}

std::vector<Finding> other_languages_in(const JudgingOptions& options) {
  std::map<std::string, std::vector<fs::path>> found;
  for (const std::string& path : options.language == nullptr ? options.paths : Words()) {
    if (std::error_code absent; fs::is_directory(path, absent)) count_other_languages(path, found);
  }
  std::vector<Finding> findings;
  for (const auto& [obstacle, files] : found) {
    const std::string more = files.size() > 1 ? fmt::format(" and {} more", files.size() - 1) : "";
    findings.push_back(
        {Finding::Level::warning, files[0].string() + more, note::NotJudged{obstacle}});
  }
  return findings;
}

}  // namespace gauntlet
