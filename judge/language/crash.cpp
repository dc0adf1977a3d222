#include "judge/language/crash.hpp"

#include "judge/base/text.hpp"
#include "judge/language/toolchain.hpp"
#include "judge/source/declaration.hpp"

namespace gauntlet {
namespace {

bool has_any(std::string_view text, const Names& phrases) {
  return std::ranges::any_of(phrases, [&](std::string_view each) { return contains(text, each); });
}

// Runtimes indent the frames of a traceback, and not the line that names the error.
std::string line_naming_error(const std::string& errors, const Names& marks) {
  std::string found;
  for (const std::string& line : split(errors, "\n")) {
    const bool is_reason = contains(line, "what():");
    const bool is_frame = line[0] == '\t' || (line[0] == ' ' && !is_reason);
    if (found.ends_with(':')) {
      found += " " + line;
    } else if (!is_frame && has_any(line, marks)) {
      found = is_reason ? found + ", " + std::string(trim(line)) : line;
    }
  }
  return excerpt(found, 300, 1);
}

}  // namespace

Crash read_crash(const Program& program, const std::string& errors) {
  const Language& language = *program.language;
  const std::string cause = language.has_sanitizers ? language.sanitizers_cause(errors) : "";
  // The sanitizer also traces an abort, of which the program has said more itself.
  const std::string own = errors.substr(0, errors.find("AddressSanitizer:DEADLYSIGNAL"));
  Words line = {cause.empty() ? line_naming_error(own, language.error_marks)
                              : excerpt(cause, 300, 1)};
  if (language.explain_crash != nullptr) line.push_back(language.explain_crash(errors));
  // Some of what is too new shows only now.
  if (!language.novelties.empty())
    line.push_back(newer_toolchain_advice(language, toolchain(language), line[0]));
  std::erase(line, "");
  return {join(line, ": "), has_any("\n" + errors, language.out_of_memory),
          language.missing_library != nullptr ? language.missing_library(errors) : ""};
}

}  // namespace gauntlet
