#include "judge/formats/catalogue.hpp"

#include <pugixml.hpp>

#include "checker/read/markup/pattern.hpp"
#include "checker/read/markup/plain_text.hpp"
#include "judge/formats/archive.hpp"
#include "judge/formats/contest/find_contest.hpp"
#include "judge/formats/editors.hpp"
#include "judge/formats/icpc/metadata.hpp"
#include "judge/formats/icpc/package.hpp"
#include "judge/formats/leetcode/find.hpp"
#include "judge/formats/packages.hpp"
#include "judge/formats/polygon/description.hpp"
#include "judge/formats/polygon/package.hpp"
#include "judge/formats/sample_files.hpp"
#include "judge/formats/yaml.hpp"

namespace gauntlet {
namespace {

using Entries = std::vector<fs::directory_entry>;

// A folder that cannot be read has none.
Entries entries_in(const fs::path& folder) {
  try {
    return entries_of(folder);
  } catch (const UsageError&) {
    return {};
  }
}

std::string name_of_folder(const fs::path& folder) { return fs::canonical(folder).filename(); }

std::string title_of_package(const fs::path& folder) {
  Remarks unwanted;
  const std::string title = is_icpc_package(folder)      ? read_metadata(folder, unwanted).title
                            : is_polygon_package(folder) ? polygon::read_description(folder).title
                                                         : "";
  return title.empty() ? name_of_folder(folder) : title;
}

std::string title_of_archive(const fs::path& archive) {
  std::string title;
  try {
    const auto [name, text] = file_in_archive(archive, {"problem.yaml", "problem.xml", "README.md"})
                                  .value_or(std::pair("", ""));
    if (name == "README.md") title = title_in(text);
    if (name == "problem.yaml") {
      const Yaml names = parse_yaml(text, archive)["name"];
      title = (names.children.empty() ? names
               : names["en"]          ? names["en"]
                                      : names.children[0])
                  .text();
    }
    if (pugi::xml_document xml; name == "problem.xml" && xml.load_string(text.c_str())) {
      const char* english = "//names/name[@language='english' or not(../*[@language='english'])]";
      title = xml.select_node(english).node().attribute("value").value();
    }
  } catch (const UsageError&) {
    return archive.stem();
  }
  return title.empty() ? archive.stem().string() : title;
}

std::vector<fs::path> sources_among(const Entries& entries) {
  std::vector<fs::path> files;
  std::error_code dangling;
  for (const fs::directory_entry& entry : entries) {
    if (language_of(entry.path()) != nullptr && entry.is_regular_file(dangling))
      files.push_back(entry);
  }
  return files;
}

const Words kFoldersOwn = {"readme", "question", "problem", "statement", "description", "task"};

struct Document {
  enum class Kind : std::uint8_t { other, function, contest };
  fs::path path;
  std::string problem;  // its stem without a language; empty for a name such as README
  Kind kind = Kind::other;
  std::string title;
};

// Reading takes milliseconds, which thousands of problems cannot spare. So only a text that leaves
// a doubt is read.
void glance_at(Document& document) {
  constexpr std::size_t kGlanceBytes = 512 << 10;
  static const Pattern any_label("input|sample|输入|入力");
  static const Pattern call(R"(\binput(?:[:*\s]|<[^>]*+>|&nbsp;)++(?:\[|\w++ = ))");
  static const Pattern answer(R"(\boutput\b)"), example(R"(\bexample(?::|(?: |&nbsp;)1))");
  static const Pattern database(R"((?:table:|表[^\n]{0,6})\s*+\n\+--++\+)");
  static const Pattern section(R"((?:^[#* ]*+|>)input ?(?:$|[<*\r]))");
  static const Pattern sample(R"(sample input|```input|class=.?sample-test|time limit per test)");
  static const Pattern bound(R"(\\leq?\b|≤|<=|&le;|&lt;=)");
  using enum Document::Kind;
  const fs::path& file = document.path;
  const bool is_pdf = lower_case(file.extension().native()) == ".pdf";
  try {
    const std::string text = is_pdf ? "" : read_up_to(open_to_read(file).get(), kGlanceBytes);
    const bool is_unreadable = is_utf16(text) && document.problem.empty();
    if (!is_pdf && !is_unreadable && !any_label.is_in(text)) return;
    document.title = title_in(text);
    if (call.is_in(text) && answer.is_in(text) && example.is_in(text)) {
      document.kind = function;
      return;
    }
    if (section.is_in(text) && sample.is_in(text) && bound.is_in(text)) {
      document.kind = contest;
    } else if (database.is_in(text)) {
      return;
    } else if (const std::optional<FoundContest> found = read_contest_file(file)) {
      document.kind = contest;
      document.title = found->statement.title;
    } else if (!is_pdf && !read_statement(text).examples.empty()) {
      document.kind = function;
    }
  } catch (const UsageError&) {
    if (!is_pdf && document.problem.empty()) document.kind = contest;  // opening it tells why
  }
}

// One for each problem. English comes before its translations.
std::vector<Document> statements_among(const Entries& entries) {
  static const Pattern language(R"([._-](?:en|english|zh|cn|ja|ru|sv)\z)");
  static const Pattern english(R"([._-]en(?:glish)?\z)");
  std::map<std::string, std::multimap<std::pair<bool, std::size_t>, fs::path>> forms;
  std::error_code dangling;
  for (const fs::directory_entry& entry : entries) {
    const fs::path& file = entry.path();
    const auto form = std::ranges::find(kStatementForms, lower_case(file.extension().native()));
    if (form == kStatementForms.end() || !entry.is_regular_file(dangling)) continue;
    const std::string stem = file.stem();
    std::string problem = language.replace(stem, "");
    if (is_among(lower_case(problem), kFoldersOwn)) problem.clear();
    if (form->empty() ? problem.empty() : lower_case(stem) != "testcases")
      forms[problem].emplace(std::pair(!english.is_in(stem), form - kStatementForms.begin()), file);
  }
  std::vector<Document> statements;
  for (const auto& [problem, files] : forms) {
    for (const auto& [rank, file] : files) {
      Document document{file, problem};
      glance_at(document);
      if (document.kind == Document::Kind::other) continue;
      // Other texts with a function's examples are notes on it.
      if (document.kind == Document::Kind::function && problem.empty()) return {document};
      statements.push_back(std::move(document));
      break;
    }
  }
  return statements;
}

bool may_hold_samples(const fs::path& folder, const Entries& entries) {
  const auto may_be_one = [](const fs::directory_entry& entry) {
    return language_of(entry.path()) == nullptr &&
           !is_one_of(entry.path().extension().native(), {".md", ".html", ".png", ".jpg"});
  };
  return std::ranges::any_of(entries, may_be_one) || fs::exists(folder / ".cph");
}

// A text or a PDF with that stem, in any letter case.
fs::path document_named(const Entries& entries, const Words& stems) {
  for (const char* extension : {".md", ".tex", ".html", ".pdf", ".txt"}) {
    for (const fs::directory_entry& entry : entries) {
      const std::string name = lower_case(entry.path().filename().native());
      if (name.ends_with(extension) && is_among(name.substr(0, name.find('.')), stems))
        return entry;
    }
  }
  return {};
}

// A subfolder with a name such as examples/ may hold whole problems, and not one's samples.
bool has_problem_between(const fs::path& folder, const fs::path& input) {
  fs::path place = folder;
  int depth = 0;
  for (const fs::path& part : input.lexically_relative(folder).parent_path()) {
    place /= part;
    if (is_problem_package(place)) return true;
    if (++depth > 1 && !sources_among(entries_in(place)).empty()) return true;
  }
  return false;
}

struct Finds {
  std::vector<FoundProblem> found;
  std::map<fs::path, std::size_t> claimed;  // the problem of each input that has one

  // Adds the problem if any of its samples is new.
  void add_once(FoundProblem problem, const SampleFiles& samples, bool is_sure) {
    const std::size_t before = claimed.size();
    for (const SamplePair& pair : samples.pairs) claimed.emplace(pair.input, found.size());
    if (is_sure || claimed.size() > before) {
      found.push_back(std::move(problem));
    } else if (!samples.pairs.empty()) {
      found[claimed[samples.pairs[0].input]].other_paths.push_back(problem.path);
    }
  }

  void add_statements(const fs::path& folder, const Entries& entries, bool has_samples) {
    std::set<std::string> stems;
    for (const auto& [path, problem, kind, title] : statements_among(entries)) {
      const std::string name = !title.empty()    ? title
                               : problem.empty() ? name_of_folder(folder)
                                                 : problem;
      add_once({name, path, false, path}, has_samples ? samples_beside(path) : SampleFiles(), true);
      stems.insert(problem);
    }
    if (stems.contains("")) return;
    for (const fs::path& source : sources_among(entries)) {
      if (stems.contains(source.stem()) || fs::file_size(source) > kMaxSourceBytes) continue;
      const Statement comment = read_comment(valid_utf8(read_file(source)));
      if (comment.examples.empty()) continue;
      found.push_back({.title = comment.title.empty() ? source.stem().string() : comment.title,
                       .path = source,
                       .is_commented = true});
    }
  }

  void add_programs(const fs::path& folder, const Entries& entries) {
    for (const fs::path& source : sources_among(entries)) {
      const SampleFiles samples = samples_beside(source);
      const bool has_own = std::ranges::any_of(samples.pairs, &SamplePair::is_owned);
      const bool is_an_editors = !editor_files(folder, source.filename()).empty();
      if (!has_own && !is_an_editors) continue;
      const std::string stem = source.stem();
      add_once({stem, source, false, document_named(entries, {lower_case(stem)})},
               has_own ? samples : SampleFiles(), is_an_editors);
    }
    const fs::path anyone = folder / "solution";
    const SampleFiles samples = samples_beside(anyone);
    const auto is_anothers = [&](const SamplePair& pair) {
      return has_problem_between(folder, pair.input);
    };
    if (samples.pairs.empty() || std::ranges::any_of(samples.pairs, is_anothers)) return;
    const fs::path notes = document_named(entries, kFoldersOwn);
    const std::string title = notes.empty() ? "" : title_in(Data::from_file(notes).head(4096));
    add_once({title.empty() ? name_of_folder(folder) : title, anyone, false, notes}, samples,
             false);
  }

  void walk(const fs::path& folder) {
    const bool has_package = is_problem_package(folder);
    const Entries entries = entries_in(folder);
    try {
      if (has_package) return found.push_back({title_of_package(folder), folder, true});
      const bool has_samples = may_hold_samples(folder, entries);
      add_statements(folder, entries, has_samples);
      if (has_samples) add_programs(folder, entries);
    } catch (const UsageError&) {
      found.push_back({name_of_folder(folder), folder, true});
      if (has_package) return;
    }
    for (const fs::directory_entry& entry : entries) {
      if (!entry.is_symlink() && entry.is_directory() && entry.path().filename() != "node_modules")
        walk(entry);
      if (is_archive(entry)) found.push_back({title_of_archive(entry), entry, true});
    }
  }
};

}  // namespace

std::vector<FoundProblem> problems_below(const fs::path& folder) {
  Finds search;
  search.walk(folder);
  return search.found;
}

std::string title_in(std::string_view statement) {
  static const Pattern title(
      R"(^(?|#++ ++(.+)|\\problemname\{(.+)\}|(\w{1,5}(?:\.| -) [A-Z].{0,80}?)(?: Editorial)?\r?$)"
      R"(|(\w.{0,80})\s++time limit)"
      R"(|.*?(?:<(?:title|h[12])\b[^>]*+>|class=.?title.?>)(.+?)</(?:title|h\d|div)>))");
  static const Pattern heading(
      R"(\A(?:description|problem(?: statement)?|statement|task|constraints)"
      R"(|(?:sample )?(?:in|out)put.{0,9}|examples?.{0,4}|solutions?|notes?|题目描述)\z)");
  static const Pattern sentence(R"([a-z]{2}\.(?:</p>)?\r?$)"), link(R"(\[(.+)\]\(.*\))");
  const std::string_view text = without_surroundings(statement.substr(0, 4096));
  const auto found = title.find(text);
  if (!found || sentence.is_in(text.substr(0, found->begin))) return {};
  std::string words = link.replace(trim(found->groups.at(0)), "$1");
  if (words.find_first_of("<&") != words.npos) words = trim(html_to_text(words));
  return heading.is_in(words) ? "" : valid_utf8(words);
}

fs::path statement_file_in(const fs::path& folder) {
  const Entries entries = entries_in(folder);
  const std::vector<Document> statements = statements_among(entries);
  return statements.size() == 1 ? statements[0].path : document_named(entries, kFoldersOwn);
}

}  // namespace gauntlet
