#include "judge/formats/contest/find_contest.hpp"

#include <set>

#include "checker/read/markup/latex.hpp"
#include "checker/read/markup/limits.hpp"
#include "checker/read/markup/pattern.hpp"
#include "checker/read/markup/plain_text.hpp"
#include "judge/base/constants.hpp"
#include "judge/base/folder_memo.hpp"
#include "judge/formats/sample_files.hpp"
#include "judge/language/language.hpp"
#include "judge/language/toolchain.hpp"

namespace gauntlet {
namespace {

// Among more texts than this, only a name can tell which is whose.
constexpr std::size_t kMostTextsOpened = 30;

std::string text_of_pdf(const fs::path& file) {
  thread_local std::pair<fs::path, fs::file_time_type> last_file;
  thread_local std::string last_text;
  const std::pair stamped(fs::absolute(file), fs::last_write_time(file));
  if (stamped == last_file) return last_text;
  const std::string tool = find_on_path("pdftotext");
  if (tool.empty()) throw UsageError("reading a PDF needs pdftotext, of the package poppler-utils");
  const Outcome outcome =
      run({.command = {.arguments = {tool, "-layout", "-enc", "UTF-8", "-nopgbrk", "-", "-"},
                       .readable = {fs::canonical(tool), "/usr/share/poppler"},
                       .limits = {.cpu_seconds = 5, .output_bytes = kMaxStatementBytes}},
           .input = Data::from_file(file)});
  if (!outcome.execution.succeeded()) throw UsageError("pdftotext cannot read it");
  last_file = stamped;
  return last_text = outcome.output.text();
}

// What a name says of its problem.
struct ProblemName {
  std::string whole;   // "a frog" of "A - Frog.en"; empty for such as "README"
  std::string letter;  // "a" of that, and of "abc301_a" and "1257A"; may be empty

  explicit ProblemName(std::string_view written) {
    static const Pattern plain(
        R"((?<![a-z])(?:readme|question|problem|statement|description|task|en|english|codeforces|atcoder|kattis|cses)(?![a-z])|[^a-z\d\x80-\xFF])");
    static const Pattern lettered(R"(\A([a-z]\d?)(?: |\z)|\d ?([a-z]\d?)\z)");
    whole = join(split(lower_case(plain.replace(written, " "))), " ");
    if (const auto found = lettered.find(whole)) letter = found->groups.back();
  }

  bool has_other_letter(const ProblemName& other) const {
    return !letter.empty() && !other.letter.empty() && letter != other.letter;
  }
};

struct NamedStatement {
  fs::path path;
  ProblemName name;
};

// A sample's file is no statement.
std::optional<std::ptrdiff_t> rank_as_statement(const fs::path& file) {
  static const Pattern sample(
      R"((?<![a-z])(?:(?:in|out)(?:puts?)?|ans(?:wer)?|expected|testcases)[\W_\d]*\.txt\z)");
  const auto found = std::ranges::find(kStatementForms, lower_case(file.extension().native()));
  if (found == kStatementForms.end() || sample.is_in(file.filename().native()) ||
      (found->empty() && !ProblemName(file.filename().native()).whole.empty()))
    return std::nullopt;
  return found - kStatementForms.begin();
}

// The texts of a folder, by the names that a source may have for them.
struct ContestIndex {
  std::vector<NamedStatement> texts;
  std::multimap<std::string, std::size_t> by_whole;
  std::multimap<std::string, std::size_t> by_letter;
  std::set<std::string> sources;

  explicit ContestIndex(const fs::path& folder) {
    std::multimap<std::ptrdiff_t, fs::path> ranked;
    for (const fs::path& file : list_folder(folder)) {
      if (const auto rank = rank_as_statement(file)) ranked.emplace(*rank, file);
      if (language_of(file) != nullptr) sources.insert(ProblemName(file.stem().native()).whole);
    }
    for (const auto& [rank, file] : ranked) {
      const ProblemName name(file.stem().native());
      by_whole.emplace(name.whole, texts.size());
      if (!name.letter.empty() && name.letter != name.whole)
        by_letter.emplace(name.letter, texts.size());
      texts.push_back({file, name});
    }
  }

  std::vector<NamedStatement> under(const std::multimap<std::string, std::size_t>& map,
                                    const std::string& key) const {
    std::vector<NamedStatement> found;
    for (auto [at, end] = map.equal_range(key); at != end; ++at) found.push_back(texts[at->second]);
    return found;
  }

  bool is_of_a_source(const ProblemName& name) const {
    return sources.contains(name.whole) || (!name.letter.empty() && sources.contains(name.letter));
  }
};

std::shared_ptr<const ContestIndex> contest_index(const fs::path& folder) {
  static FolderMemo<ContestIndex> memo;
  return memo.get(folder, [&](FolderStamps&) { return ContestIndex(folder); });
}

// The same statement in a second form is passed over.
std::vector<FoundContest> contests_among(const std::vector<NamedStatement>& texts,
                                         std::vector<Finding>& remarks) {
  std::vector<FoundContest> found;
  std::set<std::string> names;
  for (const auto& [path, name] : texts) {
    try {
      std::optional<FoundContest> read =
          names.contains(name.whole) ? std::nullopt : read_contest_file(path);
      if (!read) continue;
      read->is_the_folders = name.whole.empty();
      found.push_back(std::move(*read));
      names.insert(name.whole);
    } catch (const UsageError& error) {
      remarks.push_back({Finding::Level::warning, path.filename(),
                         say(Says::statement_unreadable, error.what())});
    }
  }
  return found;
}

// A variant such as a_brute.cpp goes with a.cpp, unless it has a statement of its own.
std::vector<FoundContest> named_after(const ProblemName& source, const ContestIndex& index,
                                      std::vector<Finding>& remarks) {
  std::vector<FoundContest> found;
  for (Words words = split(source.whole); !words.empty() && found.empty(); words.pop_back()) {
    found = contests_among(index.under(index.by_whole, join(words, " ")), remarks);
    if (found.empty())
      found = contests_among(index.under(index.by_letter, join(words, " ")), remarks);
    if (std::isdigit(words.back()[0] & 0xff) != 0) break;
  }
  if (!found.empty() || source.letter.empty() || source.whole.starts_with(source.letter))
    return found;
  return contests_among(index.under(index.by_whole, source.letter), remarks);
}

// One with a name such as "statement" comes first. A title may tell whose it is.
std::vector<FoundContest> of_the_folder(const ProblemName& source, const ContestIndex& index,
                                        std::vector<Finding>& remarks) {
  std::vector<FoundContest> found = contests_among(index.under(index.by_whole, ""), remarks);
  if (found.empty() && index.texts.size() <= kMostTextsOpened) {
    std::vector<NamedStatement> others = index.texts;
    std::erase_if(others, [&](const NamedStatement& text) {
      return text.name.whole.empty() || index.is_of_a_source(text.name) ||
             text.name.has_other_letter(source);
    });
    std::vector<Finding> of_no_concern;
    found = contests_among(others, of_no_concern);
  }
  for (FoundContest& each : found) {
    const ProblemName title(each.statement.title);
    if (!source.whole.empty() && is_one_of(source.whole, {title.whole, title.letter}))
      return {each};
    each.is_the_folders = true;
  }
  std::erase_if(found, [&](const FoundContest& each) {
    const ProblemName title(each.statement.title);
    return title.has_other_letter(source) && index.is_of_a_source(title);
  });
  return found;
}

}  // namespace

std::optional<FoundContest> read_contest_file(const fs::path& file,
                                              const std::map<std::string, std::string>& constants) {
  const std::string extension = lower_case(file.extension().native());
  std::error_code dangling;
  if (!fs::is_regular_file(file, dangling)) return std::nullopt;
  // A long .txt is somebody's test.
  if (extension == ".txt" && fs::file_size(file) > kMaxStatementBytes) return std::nullopt;
  std::string text = with_constants(
      extension == ".pdf" ? text_of_pdf(file) : read_file(file, kMaxPageBytes), constants);
  std::optional<ContestStatement> statement = read_contest_statement(
      extension == ".tex" ? visible_latex(with_plain_lines(text), folder_with(file), constants)
                          : text);
  if (!statement) return std::nullopt;
  return {{file, extension == ".pdf" ? "" : std::move(text), std::move(*statement)}};
}

std::optional<FoundContest> find_contest(const fs::path& folder, const fs::path& source,
                                         std::vector<Finding>& remarks) {
  if (source.has_extension() && rank_as_statement(source)) {
    try {
      return read_contest_file(source);
    } catch (const UsageError& error) {
      throw UsageError(source.string() + ": " + error.what());
    }
  }
  const std::shared_ptr<const ContestIndex> index = contest_index(folder);
  const ProblemName name(source.stem().native());
  std::vector<FoundContest> found = named_after(name, *index, remarks);
  if (found.empty()) found = of_the_folder(name, *index, remarks);
  for (const FoundContest& other : found) {
    if (other.statement.samples == found[0].statement.samples) continue;
    remarks.push_back({Finding::Level::warning, found[0].path.filename(),
                       say(Says::statement_ambiguous, other.path.filename().string())});
    return std::nullopt;
  }
  return found.empty() ? std::nullopt : std::optional(std::move(found[0]));
}

}  // namespace gauntlet
