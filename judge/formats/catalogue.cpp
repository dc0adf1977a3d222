#include "judge/formats/catalogue.hpp"

#include "judge/formats/contest/find_contest.hpp"
#include "judge/formats/editors.hpp"
#include "judge/formats/icpc/metadata.hpp"
#include "judge/formats/icpc/package.hpp"
#include "judge/formats/leetcode/find.hpp"
#include "judge/formats/packages.hpp"
#include "judge/formats/polygon/description.hpp"
#include "judge/formats/polygon/package.hpp"
#include "judge/formats/sample_files.hpp"

namespace gauntlet {
namespace {

std::string name_of_folder(const fs::path& folder) { return fs::canonical(folder).filename(); }

std::string title_of_package(const fs::path& folder) {
  Remarks unwanted;
  const std::string title = is_icpc_package(folder)      ? read_metadata(folder, unwanted).title
                            : is_polygon_package(folder) ? polygon::read_description(folder).title
                                                         : "";
  return title.empty() ? name_of_folder(folder) : title;
}

std::vector<fs::path> source_files_in(const fs::path& folder) {
  std::vector<fs::path> files = list_folder(folder);
  std::erase_if(files, [](const fs::path& file) {
    return language_of(file) == nullptr || !fs::is_regular_file(file) ||
           fs::file_size(file) > kMaxSourceBytes;
  });
  return files;
}

// A text or a PDF with that stem, in any letter case.
fs::path document_named(const fs::path& folder, const Words& stems) {
  const std::vector<fs::path> files = list_folder(folder);
  for (const char* extension : {".md", ".tex", ".html", ".pdf", ".txt"}) {
    for (const fs::path& file : files) {
      const std::string name = lower_case(file.filename().native());
      if (name.ends_with(extension) && is_among(name.substr(0, name.find('.')), stems)) return file;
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
    if (++depth > 1 && !source_files_in(place).empty()) return true;
  }
  return false;
}

struct Search {
  std::vector<FoundProblem> found;
  std::set<fs::path> claimed;  // the inputs that have their problem

  void add_functions(const fs::path& folder) {
    const std::vector<FoundStatement> statements = statements_in(folder);
    for (const auto& [path, statement, is_the_folders] : statements) {
      const std::string name = is_the_folders ? name_of_folder(folder) : path.stem().string();
      found.push_back({statement.title.empty() ? name : statement.title, path, false, path});
      claim(samples_beside(path));
    }
    for (const fs::path& source : source_files_in(folder)) {
      const auto covers = [&](const FoundStatement& each) {
        return each.is_the_folders || each.path.stem() == source.stem();
      };
      if (std::ranges::any_of(statements, covers)) continue;
      const Statement comment = read_comment(valid_utf8(read_file(source)));
      if (comment.examples.empty()) continue;
      found.push_back({.title = comment.title.empty() ? source.stem().string() : comment.title,
                       .path = source,
                       .is_commented = true});
    }
  }

  // Whether any of them is new.
  bool claim(const SampleFiles& samples) {
    const std::size_t before = claimed.size();
    for (const SamplePair& pair : samples.pairs) claimed.insert(pair.input);
    return claimed.size() > before;
  }

  void add_programs(const fs::path& folder) {
    for (const auto& [path, text, statement, is_the_folders] : contests_in(folder)) {
      const std::string name = is_the_folders ? name_of_folder(folder) : path.stem().string();
      found.push_back({statement.title.empty() ? name : statement.title, path, false, path});
      claim(samples_beside(path));
    }
    for (const fs::path& source : source_files_in(folder)) {
      const SampleFiles samples = samples_beside(source);
      const bool has_own = std::ranges::any_of(samples.pairs, &SamplePair::is_owned);
      if (!(has_own && claim(samples)) && editor_files(folder, source.filename()).empty()) continue;
      const std::string stem = source.stem();
      found.push_back({stem, source, false, document_named(folder, {lower_case(stem)})});
    }
    const fs::path anyone = folder / "solution";
    const SampleFiles samples = samples_beside(anyone);
    const auto is_anothers = [&](const SamplePair& pair) {
      return has_problem_between(folder, pair.input);
    };
    if (std::ranges::none_of(samples.pairs, is_anothers) && claim(samples))
      found.push_back({name_of_folder(folder), anyone, false, statement_file_in(folder)});
  }

  void walk(const fs::path& folder) {
    const bool has_package = is_problem_package(folder);
    try {
      if (has_package) return found.push_back({title_of_package(folder), folder, true});
      add_functions(folder);
      add_programs(folder);
    } catch (const UsageError&) {
      found.push_back({name_of_folder(folder), folder, true});
      if (has_package) return;
    }
    for (const fs::path& entry : list_folder(folder)) {
      if (fs::is_directory(fs::symlink_status(entry)) && entry.filename() != "node_modules")
        walk(entry);
      if (fs::is_regular_file(entry) && is_problem_package(entry))
        found.push_back({entry.stem(), entry, true});
    }
  }
};

}  // namespace

std::vector<FoundProblem> problems_below(const fs::path& folder) {
  Search search;
  search.walk(folder);
  return search.found;
}

fs::path statement_file_in(const fs::path& folder) {
  const std::vector<FoundStatement> statements = statements_in(folder);
  if (statements.size() == 1) return statements[0].path;
  return document_named(folder, {"readme", "question", "problem", "statement", "description"});
}

}  // namespace gauntlet
