// A package's named values, which its programs, settings and statement write as {{name}}.
#pragma once

#include <map>

#include "judge/base/text.hpp"

namespace gauntlet {

using Constants = std::map<std::string, std::string>;

inline std::string with_constants(std::string text, const Constants& constants) {
  for (const auto& [name, value] : constants) {
    text = replace_all(std::move(text), std::string("{{").append(name).append("}}"), value);
  }
  return text;
}

}  // namespace gauntlet
