#include "judge/cli/settings_file.hpp"

#include "judge/formats/open.hpp"
#include "judge/formats/yaml.hpp"

namespace gauntlet {

constexpr std::string_view kInherit = "inherit";

std::vector<Setting> read_settings(const fs::path& file) {
  const Yaml yaml = read_yaml(file);
  std::vector<Setting> settings;
  for (const Yaml& entry : yaml.entries()) {
    if (entry.key == kInherit || entry.key == kLanguagesKey) continue;
    if (!entry) entry.reject("has no value");
    const bool is_list = entry.kind == Yaml::Kind::list;
    settings.push_back({entry.key, is_list ? entry.words() : Words{entry.text()}, entry.place});
  }
  return settings;
}

bool names_a_file(const fs::path& folder, const std::string& value) {
  std::error_code absent;
  return value == "-" || fs::exists(folder / value, absent) || fs::exists(value, absent);
}

void refuse_cases_from_outside(const std::string& key, const fs::path& folder,
                               const std::string& value) {
  if (!is_one_of(key, {"case", "problem", "testdata", "regression"})) return;
  const fs::path top = fs::canonical(folder.empty() ? "." : folder);
  if (is_within(top / value, top)) return;
  // The settings of a folder of solutions may well name a problem elsewhere.
  if (key == "case" || holds_a_problem(top))
    throw UsageError(key + " names " + value + ", which lies outside this file's folder");
}

std::vector<fs::path> settings_files_above(const fs::path& folder,
                                           const std::function<bool(const fs::path&)>& trusted) {
  std::vector<fs::path> files;
  std::error_code unreachable;
  for (fs::path above = fs::canonical(folder, unreachable); !above.empty();
       above = above.parent_path()) {
    const fs::path file = (fs::proximate(above, unreachable) / kSettingsFile).lexically_normal();
    if (fs::is_regular_file(file, unreachable) && trusted(file)) {
      files.push_back(file);
      if (read_yaml(file)[kInherit].text() != "true") break;
    }
    if (!above.has_relative_path()) break;
  }
  return files;
}

}  // namespace gauntlet
