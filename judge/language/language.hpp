// The languages. Each is one row of the table in language.cpp.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gauntlet {

struct Draft;
struct Recipe;
struct Source;
struct Toolchain;

// A function is called by a driver, case after case. A program reads standard input.
enum class Form : std::uint8_t { function, program };
inline std::string_view name_of(Form form) {
  return form == Form::function ? "function" : "program";
}

enum class Syntax : std::uint8_t { c, python, java, javascript, go, rust };

// Lists have a space between words, and a bar between phrases.
struct Language {
  std::string_view name;
  std::string_view title;
  std::string_view aliases;
  std::string_view extensions;  // the usual one first
  double cpu_seconds;
  Syntax syntax;
  std::string_view tool;     // looked for on the PATH
  std::string_view package;  // Debian's, for that tool
  Toolchain (*inspect)(const std::string& tool);
  // Paths, relative to the source, of the files that it may be asking for.
  std::vector<std::string> (*imports)(std::string_view text);
  Recipe (*recipe)(const Draft&);
  std::string_view out_of_memory;  // phrases with which its runtime reports that
};

std::span<const Language> languages();
// By name, alias or extension. Throws a UsageError that lists the names.
const Language& language_named(std::string_view name);
// By extension, in any case. Null if there is none.
const Language* language_of(const std::filesystem::path& path);
// "cpp, c, python, ..."
std::string language_names();

}  // namespace gauntlet
