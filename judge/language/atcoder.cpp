// The AtCoder Library, for C++ and Python. The judge has no copy, so it looks for the user's.
#include <fmt/format.h>

#include "judge/language/recipe.hpp"

namespace gauntlet {
namespace {

// Each may hold a folder named atcoder.
std::vector<fs::path> library_places(const Draft& draft) {
  const Words& named = draft.options.include_folders;
  std::vector<fs::path> places(named.begin(), named.end());
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string(value != nullptr ? value : "");
  };
  for (const char* name : {"CPLUS_INCLUDE_PATH", "CPATH", "PYTHONPATH"})
    std::ranges::copy(split(variable(name), ":"), std::back_inserter(places));
  std::vector<fs::path> parents;
  for (fs::path above = draft.source.folder.lexically_normal(); above.has_relative_path();
       above = above.parent_path())
    parents.push_back(above);
  const fs::path home = variable("HOME");
  parents.insert(parents.end(), {home, "/opt"});
  for (const fs::path& parent : parents) {
    for (const char* name : {".", "ac-library", "ac-library-python", "lib", "lib/ac-library"})
      places.push_back(parent / name);
  }
  // Where `pip install --user` puts it.
  std::error_code absent;
  for (const fs::path& python : fs::directory_iterator(home / ".local/lib", absent))
    places.push_back(python / "site-packages");
  return places;
}

}  // namespace

void add_atcoder_library(Recipe& recipe, const Draft& draft) {
  const Language& language = *draft.source.language;
  Words wanted;
  const auto look_into = [&](std::string_view text) {
    for (const std::string& name : language.files_named_in(text)) {
      if (name.starts_with("atcoder/") && !contains(name, "..") && !is_among(name, wanted))
        wanted.push_back(name);
    }
  };
  look_into(draft.source.text);
  for (const auto& [name, text] : draft.source.companions) look_into(text);
  if (wanted.empty() || std::ranges::any_of(wanted, [&](const std::string& name) {
        return recipe.files.contains(name);
      }))
    return;
  for (const fs::path& place : library_places(draft)) {
    bool is_here = false;
    for (std::size_t at = 0; at < wanted.size(); ++at) {
      const fs::path file = place / wanted[at];
      if (std::error_code absent; !fs::is_regular_file(file, absent)) continue;
      const std::string text = source_text(read_file(file), language.syntax, file);
      if (!is_code_in(language, file, text)) continue;
      is_here = true;
      look_into(recipe.files[wanted[at]] = text);
    }
    if (is_here) return;
  }
}

std::string atcoder_remedy(std::string_view repository) {
  return fmt::format(
      "for the AtCoder Library, run `git clone https://github.com/{} ~/{}`, or name your copy's "
      "folder under `include` in gauntlet.yaml",
      repository, fs::path(repository).filename().string());
}

}  // namespace gauntlet
