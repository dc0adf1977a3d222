// The language of one of a problem's own programs.
#pragma once

#include "judge/base/text.hpp"
#include "judge/source/source.hpp"

namespace gauntlet {

struct Identity {
  const Language* language = nullptr;
  std::string obstacle;  // why there is no language: "its language, Haskell, is not supported"
};

// By the format's language code where one is given, and otherwise by the files' names.
Identity identify(const fs::path& program, const std::string& code = {});

// What the ICPC format calls the language: its usual code, and all that it may go by.
std::string format_code(const Language& language);
Words format_codes(const Language& language);
// Whether a problem that allows that code allows the language.
bool answers_to(const Language& language, std::string_view code);

}  // namespace gauntlet
