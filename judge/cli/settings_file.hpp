// gauntlet.yaml: long flags as keys. A flag that may repeat takes a list, and a path is relative to
// the file.
#pragma once

#include "judge/base/files.hpp"
#include "judge/base/text.hpp"
#include "judge/formats/yaml.hpp"

namespace gauntlet {

// The one key that is no flag, but a map (own_languages.hpp).
inline constexpr std::string_view kLanguagesKey = "languages";

struct Setting {
  std::string key;
  Words values;
  std::string place;  // "gauntlet.yaml, line 3"
};

// Throws a UsageError that names the line.
std::vector<Setting> read_settings(const fs::path& file);

// The one in that folder or the nearest above it, and the next above for as long as each says
// `inherit: true`. A file that is not `trusted` is passed over unread.
std::vector<fs::path> settings_files_above(const fs::path& folder,
                                           const std::function<bool(const fs::path&)>& trusted);

// Whether a case is a file, as seen from a settings file's folder or from here.
bool names_a_file(const fs::path& folder, const std::string& value);
// A problem comes from others, so its settings must not have the user's own files read as cases and
// shown in a report. Throws a UsageError.
void refuse_cases_from_outside(const std::string& key, const fs::path& folder,
                               const std::string& value);

}  // namespace gauntlet
