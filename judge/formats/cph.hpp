#pragma once

#include "judge/formats/editors.hpp"

namespace gauntlet {

inline auto cph_files(const fs::path& folder, const std::string& source = {}) {
  return editor_files(folder, source);
}
inline void add_cph_cases(Problem& problem, const fs::path& file) {
  add_editor_cases(problem, file);
}

}  // namespace gauntlet
