#include "judge/formats/contest/find_contest.hpp"

#include <set>

#include "checker/read/markup/latex.hpp"
#include "checker/read/markup/limits.hpp"
#include "checker/read/markup/pattern.hpp"
#include "checker/read/markup/plain_text.hpp"
#include "judge/formats/sample_files.hpp"
#include "judge/language/language.hpp"
#include "judge/language/toolchain.hpp"

namespace gauntlet {
namespace {

// Among more texts than this, only a name can tell which is whose.
constexpr std::size_t kMostTextsOpened = 30;

std::string text_of_pdf(const fs::path& file) {
  const std::string tool = find_on_path("pdftotext");
  if (tool.empty()) throw UsageError("reading a PDF needs pdftotext, of the package poppler-utils");
  const Outcome outcome =
      run({.command = {.arguments = {tool, "-layout", "-enc", "UTF-8", "-nopgbrk", "-", "-"},
                       .readable = {fs::canonical(tool), "/usr/share/poppler"},
                       .limits = {.cpu_seconds = 5, .output_bytes = kMaxStatementBytes}},
           .input = Data::from_file(file)});
  if (!outcome.execution.succeeded()) throw UsageError("pdftotext cannot read it");
  return outcome.output.text();
}

// The words and numbers of a name that say which problem it is for: a and frog, of "A - Frog.en".
Words telling_pieces(std::string_view name) {
  static const Pattern piece(R"([a-z\x80-\xFF]++|\d++)");
  static const Words plain = split(
      "readme question problem statement description task en english "
      "codeforces atcoder kattis cses");
  Words pieces;
  for (auto found = piece.find(name); found; found = piece.find(name, found->end)) {
    std::string word = lower_case(name.substr(found->begin, found->end - found->begin));
    if (!is_among(word, plain)) pieces.push_back(std::move(word));
  }
  return pieces;
}

struct Text {
  fs::path path;
  Words pieces;
};

// Markup comes before plain text, and that before a PDF. A sample's file is no statement.
std::vector<Text> statement_texts(const std::vector<fs::path>& files) {
  static const Words extensions = {".html", ".htm", ".md", ".markdown", ".tex", ".txt", "", ".pdf"};
  static const Pattern sample(
      R"((?<![a-z])(?:(?:in|out)(?:puts?)?|ans(?:wer)?|expected|testcases)[\W_\d]*+\z)");
  const auto rank = [](const fs::path& file) {
    return std::ranges::find(extensions, lower_case(file.extension().native())) -
           extensions.begin();
  };
  std::vector<Text> texts;
  for (const fs::path& file : files) {
    if (rank(file) == std::ssize(extensions)) continue;
    Text text{file, telling_pieces(file.stem().native())};
    const bool is_data = file.has_extension()
                             ? file.extension() == ".txt" && sample.is_in(file.stem().native())
                             : !text.pieces.empty();
    if (!is_data) texts.push_back(std::move(text));
  }
  std::ranges::stable_sort(texts, {}, [&](const Text& text) { return rank(text.path); });
  return texts;
}

// From 3 for the same name down to 0. "a" is like "A - Frog" and "abc301_a", but not like "a1".
int likeness(const Words& source, const Words& text) {
  if (source.empty() || text.empty()) return 0;
  if (source == text) return 3;
  const auto& [shorter, longer] =
      std::minmax(source, text, [](const Words& a, const Words& b) { return a.size() < b.size(); });
  if (std::equal(shorter.begin(), shorter.end(), longer.begin()))
    return std::isdigit(longer[shorter.size()][0] & 0xff) != 0 ? 0 : 2;
  const bool ends_alike = std::equal(shorter.rbegin(), shorter.rend(), longer.rbegin());
  const bool follows_number =
      std::isdigit(longer[longer.size() - shorter.size() - 1][0] & 0xff) != 0;
  return ends_alike && follows_number ? 1 : 0;
}

// "b" of "B", "B. Frog" and "1257B", or empty.
std::string letter_of(const Words& pieces) {
  const auto is_letter = [](const std::string& piece) {
    return piece.size() == 1 && std::isalpha(piece[0] & 0xff) != 0;
  };
  if (!pieces.empty() && is_letter(pieces[0])) return pieces[0];
  return pieces.size() > 1 && is_letter(pieces.back()) ? pieces.back() : "";
}

class ContestFinder {
 public:
  ContestFinder(const fs::path& folder, const fs::path& source, std::vector<Finding>& remarks)
      : own_(telling_pieces(source.stem().native())), source_(source), remarks_(remarks) {
    const std::vector<fs::path> files = list_folder(folder);
    texts_ = statement_texts(files);
    for (const fs::path& file : files) {
      if (!texts_.empty() && language_of(file) != nullptr)
        sources_.insert(telling_pieces(file.stem().native()));
    }
  }

  std::optional<FoundContest> by_name() {
    for (int wanted = 3; wanted > 0; --wanted) {
      std::vector<FoundContest> found;
      for (const Text& text : texts_) {
        if (likeness(own_, text.pieces) == wanted && !is_anothers(text.pieces, wanted))
          add(text, true, found);
      }
      if (!found.empty()) return only(found);
    }
    return std::nullopt;
  }

  // One with a name such as "statement" comes first. Of several, the title may tell.
  std::optional<FoundContest> of_the_folder() {
    std::vector<FoundContest> found;
    for (const Text& text : texts_) {
      if (text.pieces.empty()) add(text, true, found);
    }
    const bool has_plain_name = !found.empty();
    for (const Text& text : texts_) {
      if (has_plain_name || texts_.size() > kMostTextsOpened) break;
      if (!text.pieces.empty() && likeness(own_, text.pieces) == 0 &&
          !is_anothers(text.pieces, 0) && !has_other_letter(text.pieces))
        add(text, false, found);
    }
    for (FoundContest& each : found) {
      if (likeness(own_, telling_pieces(each.statement.title)) > 0) return each;
      each.is_the_folders = true;
    }
    std::erase_if(found, [&](const FoundContest& each) {
      const Words title = telling_pieces(each.statement.title);
      static const Pattern lettered(R"(\A[a-z]\d?(?:\.| -) )");
      return lettered.is_in(each.statement.title) && has_other_letter(title) &&
             sources_.contains({title[0]});
    });
    return only(found);
  }

 private:
  bool has_other_letter(const Words& pieces) const {
    return !letter_of(pieces).empty() && !letter_of(own_).empty() &&
           letter_of(pieces) != letter_of(own_);
  }

  // Whether another source has a better claim. A variant, such as a_brute.cpp or brute.py, shares
  // the statement of the folder's one problem.
  bool is_anothers(const Words& text, int own_likeness) const {
    const bool names_a_problem = !letter_of(own_).empty() || texts_.size() > 1;
    return (own_likeness > 0 ? own_.size() <= text.size() : names_a_problem) &&
           std::ranges::any_of(sources_, [&](const Words& other) {
             return likeness(other, text) > own_likeness &&
                    (own_likeness == 0 || likeness(other, own_) != 2);
           });
  }

  // The same statement in a second form is passed over.
  void add(const Text& text, bool is_expected, std::vector<FoundContest>& found) {
    const auto is_twin = [&](const FoundContest& each) {
      return telling_pieces(each.path.stem().native()) == text.pieces;
    };
    if (std::ranges::any_of(found, is_twin)) return;
    try {
      if (auto read = read_contest_file(text.path)) found.push_back(std::move(*read));
    } catch (const UsageError& error) {
      if (is_expected) remark(text.path, std::string("not read: ") + error.what());
    }
  }

  std::optional<FoundContest> only(std::vector<FoundContest>& found) {
    if (found.empty()) return std::nullopt;
    const auto differs = [&](const FoundContest& each) {
      return each.statement.samples != found[0].statement.samples;
    };
    const auto other = std::ranges::find_if(found, differs);
    if (other == found.end()) return std::move(found[0]);
    remark(found[0].path, "not read, since " + other->path.filename().string() +
                              " could be the statement too; name the right one " +
                              source_.stem().string() + found[0].path.extension().string());
    return std::nullopt;
  }

  void remark(const fs::path& file, const std::string& said) {
    remarks_.push_back({Finding::Level::warning, file.filename(), said});
  }

  Words own_;
  const fs::path& source_;
  std::vector<Finding>& remarks_;
  std::vector<Text> texts_;
  std::set<Words> sources_;
};

}  // namespace

std::optional<FoundContest> read_contest_file(const fs::path& file,
                                              const std::map<std::string, std::string>& constants) {
  const std::string extension = lower_case(file.extension().native());
  std::error_code dangling;
  if (!fs::is_regular_file(file, dangling)) return std::nullopt;
  // A long .txt is somebody's test.
  if (extension == ".txt" && fs::file_size(file) > kMaxStatementBytes) return std::nullopt;
  std::string text = extension == ".pdf" ? text_of_pdf(file) : read_file(file, kMaxPageBytes);
  for (const auto& [name, value] : constants) text = replace_all(text, "{{" + name + "}}", value);
  std::optional<ContestStatement> statement = read_contest_statement(
      extension == ".tex" ? visible_latex(with_plain_lines(text), folder_with(file), constants)
                          : text);
  if (!statement) return std::nullopt;
  return {{file, extension == ".pdf" ? "" : std::move(text), std::move(*statement)}};
}

std::optional<FoundContest> find_contest(const fs::path& folder, const fs::path& source,
                                         std::vector<Finding>& remarks) {
  if (source.has_extension() && !statement_texts({source}).empty()) {
    try {
      return read_contest_file(source);
    } catch (const UsageError& error) {
      throw UsageError(source.string() + ": " + error.what());
    }
  }
  ContestFinder finder(folder, source, remarks);
  if (auto own = finder.by_name()) return own;
  return finder.of_the_folder();
}

std::vector<FoundContest> contests_in(const fs::path& folder) {
  std::vector<FoundContest> found;
  std::set<Words> names;
  for (const Text& text : statement_texts(list_folder(folder))) {
    try {
      if (names.contains(text.pieces)) continue;
      auto read = read_contest_file(text.path);
      if (!read) continue;
      read->is_the_folders = text.pieces.empty();
      found.push_back(std::move(*read));
      names.insert(text.pieces);
    } catch (const UsageError&) {
      continue;  // it is told of when a problem is opened there
    }
  }
  return found;
}

}  // namespace gauntlet
