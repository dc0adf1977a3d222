// A package's named values, which its programs and settings write as {{name}}.
#pragma once

#include <map>

#include "judge/base/text.hpp"
#include "judge/source/source.hpp"

namespace gauntlet {

using Constants = std::map<std::string, std::string>;

inline std::string with_constants(std::string text, const Constants& constants) {
  for (const auto& [name, value] : constants) {
    text = replace_all(std::move(text), std::string("{{").append(name).append("}}"), value);
  }
  return text;
}

inline void replace_constants(Source& source, const Constants& constants) {
  source.text = with_constants(std::move(source.text), constants);
  for (auto& [name, text] : source.companions) text = with_constants(std::move(text), constants);
}

}  // namespace gauntlet
