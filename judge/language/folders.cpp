#include "judge/language/folders.hpp"

#include <set>

#include "judge/base/text.hpp"
#include "judge/source/shape.hpp"

namespace gauntlet {
namespace {

// What cannot be read is reported when it is judged.
std::string start_of(const fs::path& file) {
  const Descriptor source(::open(file.c_str(), O_RDONLY | O_CLOEXEC));
  return source ? read_up_to(source.get(), kMaxSourceBytes) : "";
}

// A class in which only one author handed in source code is still a class.
bool is_a_folder_for_each_author(const fs::path& folder) {
  const std::vector<fs::path> entries = list_folder(folder);
  return std::ranges::count_if(entries,
                               [](const fs::path& entry) { return fs::is_directory(entry); }) > 1 &&
         std::ranges::none_of(entries,
                              [](const fs::path& entry) { return language_of(entry) != nullptr; });
}

void collect(const fs::path& folder, bool allow_programs, std::vector<fs::path>& found,
             bool is_top = false) {
  if (allow_programs && holds_one_program(folder) &&
      !(is_top && is_a_folder_for_each_author(folder)))
    return found.push_back(folder);
  for (const fs::path& entry : list_folder(folder)) {
    const std::string name = entry.filename();
    std::error_code dangling;
    if (is_one_of(name, {"node_modules", "__pycache__", "__MACOSX", "__init__.py"}) ||
        name.ends_with(".d.ts"))
      continue;
    if (fs::is_directory(fs::symlink_status(entry))) {
      collect(entry, allow_programs, found);
    } else if (language_of(entry) != nullptr && fs::is_regular_file(entry, dangling) &&
               !is_helper_script(entry)) {
      found.push_back(entry);
    }
  }
}

}  // namespace

std::vector<Submission> submissions_in(const fs::path& folder, const Signature* function) {
  std::vector<fs::path> paths;
  collect(folder, function == nullptr, paths, true);
  const std::set<fs::path> present(paths.begin(), paths.end());
  std::set<fs::path> helpers;
  for (const fs::path& path : paths) {
    if (fs::is_directory(path)) continue;
    const Language& language = *language_of(path);
    for (const std::string& name : language.files_named_in(start_of(path))) {
      const fs::path imported = path.parent_path() / fs::path(name).lexically_normal();
      if (imported == path || !present.contains(imported) || fs::is_directory(imported)) continue;
      const Shape shape = shape_of(start_of(imported), language, function);
      const bool has_solution =
          function != nullptr &&
          Tokens(start_of(imported), language.syntax).find({"class Solution"}) >= 0;
      if (!shape.function && !shape.reads_input && !has_solution) helpers.insert(imported);
    }
  }
  std::vector<Submission> submissions;
  for (const fs::path& path : paths) {
    if (!helpers.contains(path)) submissions.push_back({path, path});
  }
  return submissions;
}

}  // namespace gauntlet
