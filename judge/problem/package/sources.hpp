// A package's programs as source text: their languages, constants and included files.
#pragma once

#include "judge/problem/package/metadata.hpp"

namespace gauntlet {

struct Identity {
  const Language* language = nullptr;
  std::string obstacle;  // why there is no language: "its language, Kotlin, is not supported"
};

// By the format's language code where one is given, and otherwise by the files' names.
Identity identify(const fs::path& program, const std::string& code = {});

void replace_constants(Source& source, const Metadata& metadata);

// The files of include/ for a language, with the constants replaced.
Files included_files(const Metadata& metadata, const Language& language);

// A submission as it is built. Throws a CompileError for a language or a size that the package
// does not allow.
Source load_submission(const Submission& submission, const Metadata& metadata);

}  // namespace gauntlet
