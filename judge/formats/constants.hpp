// Writes a package's constants into one of its programs.
#pragma once

#include "judge/base/constants.hpp"
#include "judge/source/source.hpp"

namespace gauntlet {

inline void replace_constants(Source& source, const Constants& constants) {
  source.text = with_constants(std::move(source.text), constants);
  for (auto& [name, text] : source.companions) text = with_constants(std::move(text), constants);
}

}  // namespace gauntlet
