#include "judge/formats/leetcode/find.hpp"

#include <set>

#include "checker/read/contest/contest.hpp"
#include "judge/base/folder_memo.hpp"
#include "judge/base/text.hpp"
#include "judge/source/signature.hpp"

namespace gauntlet {
namespace {

std::string letters_of(std::string_view text) {
  std::string letters = lower_case(text);
  std::erase_if(letters, [](unsigned char each) { return each < 128 && std::isalpha(each) == 0; });
  return letters;
}

bool names_its_folders_problem(const fs::path& file) {
  const std::string name = lower_case(file.filename().native());
  return std::ranges::any_of(Words{"readme", "question", "problem", "statement", "description"},
                             [&](const std::string& start) { return name.starts_with(start); });
}

// English comes before its translations.
std::vector<fs::path> texts_in(const fs::path& folder) {
  std::vector<fs::path> files = list_folder(folder);
  std::erase_if(files, [](const fs::path& file) {
    const std::string extension = lower_case(file.extension().native());
    const bool is_text = is_one_of(extension, {".md", ".markdown", ".txt", ".html", ".htm"}) ||
                         (extension.empty() && names_its_folders_problem(file));
    std::error_code dangling;
    return !is_text || !fs::is_regular_file(file, dangling) ||
           lower_case(file.stem().native()) == "testcases";
  });
  std::stable_partition(files.begin(), files.end(), [](const fs::path& file) {
    return is_among("en", split(lower_case(file.stem().native()), "._-"));
  });
  return files;
}

struct TextIndex {
  std::map<std::string, std::vector<fs::path>> by_stem;
  std::vector<fs::path> readmes;
  std::vector<fs::path> unowned;  // no source has their stem
  std::set<std::string> stems;    // of the sources
};

std::shared_ptr<const TextIndex> index_of(const fs::path& folder) {
  static FolderMemo<TextIndex> memo;
  return memo.get(folder, [&](FolderStamps&) {
    TextIndex index;
    for (const fs::path& file : list_folder(folder)) {
      if (language_of(file) != nullptr) index.stems.insert(file.stem());
    }
    for (const fs::path& file : texts_in(folder)) {
      index.by_stem[file.stem()].push_back(file);
      if (names_its_folders_problem(file)) {
        index.readmes.push_back(file);
      } else if (!index.stems.contains(file.stem())) {
        index.unowned.push_back(file);
      }
    }
    return index;
  });
}

bool has_examples(const Statement& statement) {
  return !statement.examples.empty() || !statement.unread.empty();
}

bool fits_source(const Statement& statement, const Source& source, const std::string& function) {
  try {
    const Signature signature = signature_of(source, statement.examples, function);
    return std::ranges::any_of(
        statement.examples, [&](const Example& each) { return fits(each.arguments, signature); });
  } catch (const Unjudgeable&) {
    return false;
  }
}

bool is_named_like(const FoundStatement& found, const fs::path& source) {
  const std::string own = letters_of(source.stem().native());
  return !own.empty() && (letters_of(found.path.stem().native()) == own ||
                          letters_of(found.statement.title) == own);
}

// A text that has the stem of another source is that one's, as a.md is also a_brute.py's.
std::optional<FoundStatement> choose_among(const TextIndex& index, const fs::path& path,
                                           const Source& source, const std::string& function) {
  std::vector<fs::path> files = index.unowned;
  const std::string stem = path.stem();
  for (std::size_t size = 1; size < stem.size(); ++size) {
    const auto texts = index.by_stem.find(stem.substr(0, size));
    if (texts != index.by_stem.end() && index.stems.contains(texts->first))
      files.insert(files.end(), texts->second.begin(), texts->second.end());
  }
  std::vector<FoundStatement> found;
  for (const fs::path& file : files) {
    Statement statement = read_statement_file(file);
    if (has_examples(statement)) found.push_back({file, std::move(statement)});
  }
  if (found.size() == 1) found[0].is_the_folders = true;
  if (found.size() > 1) {
    const auto is_like = [&](const FoundStatement& each) { return is_named_like(each, path); };
    if (const auto like = std::ranges::find_if(found, is_like); like != found.end()) return *like;
    std::erase_if(found,
                  [&](const auto& each) { return !fits_source(each.statement, source, function); });
  }
  if (found.size() > 1) {
    throw UsageError("both " + found[0].path.string() + " and " + found[1].path.string() +
                     " could be its statement; give the right one the source's own name, as in " +
                     path.stem().string() + found[0].path.extension().string());
  }
  return found.empty() ? std::nullopt : std::optional(found[0]);
}

}  // namespace

Statement read_statement_file(const fs::path& file) {
  try {
    const std::string text = read_file(file, kMaxPageBytes);
    return read_contest_statement(text) ? Statement() : read_statement(text);
  } catch (const StatementError& error) {
    throw UsageError(file.string() + ": " + error.what());
  }
}

std::optional<FoundStatement> find_statement(const fs::path& folder, const fs::path& path,
                                             const Source& source, const std::string& function) {
  const std::shared_ptr<const TextIndex> index = index_of(folder);
  const auto first_of = [&](const std::vector<fs::path>& files,
                            bool is_the_folders) -> std::optional<FoundStatement> {
    for (const fs::path& file : files) {
      Statement statement = read_statement_file(file);
      if (has_examples(statement)) return {{file, std::move(statement), is_the_folders}};
    }
    return std::nullopt;
  };
  if (const auto namesakes = index->by_stem.find(path.stem()); namesakes != index->by_stem.end()) {
    if (auto own = first_of(namesakes->second, false)) return own;
  }
  // A statement that was named with --problem is not for a submission's comment to replace.
  const bool is_beside = folder == (path.has_parent_path() ? path.parent_path() : ".");
  if (Statement comment = is_beside ? read_comment(source.text) : Statement();
      has_examples(comment)) {
    return {{path, std::move(comment)}};
  }
  if (auto readme = first_of(index->readmes, true)) return readme;
  return choose_among(*index, path, source, function);
}

bool has_statement(const fs::path& folder) {
  return std::ranges::any_of(texts_in(folder), [](const fs::path& file) {
    return fs::file_size(file) <= kMaxStatementBytes && has_examples(read_statement_file(file));
  });
}

}  // namespace gauntlet
