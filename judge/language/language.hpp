// The languages. Each has a folder here that owns all about it, and is named once in language.cpp.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/errors.hpp"

namespace gauntlet {

struct Draft;
struct FunctionForm;
struct Program;
struct Recipe;
struct Toolchain;
struct TraceMap;
class Tokens;

// A function is called by a driver, case after case. A program reads standard input.
enum class Form : std::uint8_t { function, program };
inline std::string_view name_of(Form form) {
  return form == Form::function ? "function" : "program";
}

// How comments, strings and blocks are written.
enum class Syntax : std::uint8_t { c, python, java, javascript, go, rust, csharp, kotlin };

using Names = std::vector<std::string_view>;

// Something that only a newer toolchain has.
struct Novelty {
  std::string_view version;
  std::string_view what;  // a noun phrase
  Names signs;            // an older toolchain's errors have one of these
};

// All that follows `run` may be left out.
struct Language {
  std::string_view name;
  std::string_view title;
  Names aliases;
  Names extensions;  // the usual one first
  double cpu_seconds = 0;
  Syntax syntax = Syntax::c;
  std::string_view tool;     // looked for on the PATH
  std::string_view package;  // Debian's, for that tool; empty if it has none
  // The tool's arguments, unless there is a recipe. {source} is the source's path. Without `run`,
  // `compile` makes an executable named "program".
  Names compile;
  Names run;

  Names other_tools;  // patterns for the paths of other versions; the newest is used
  Names readable;     // beside what its tool is seen to need
  // It comes from a settings file. Its commands name their own tools, which never run unconfined.
  bool is_users = false;
  std::vector<Novelty> novelties;
  bool has_latest = true;  // `scripts/setup latest` knows it
  Names error_marks;       // one of them is on the line of a crash report that names the error
  Names out_of_memory;     // how its runtime reports that
  // The cause alone, if the errors hold a sanitizer's report.
  std::string (*sanitizers_cause)(const std::string& errors) = nullptr;
  // What else these errors mean, in a clause; may be empty.
  std::string (*explain_crash)(const std::string& errors) = nullptr;
  // What to install, if these errors name a library that the judge should supply and cannot.
  std::string (*missing_library)(const std::string& errors) = nullptr;
  // Without this, the tool is asked nothing, and may read what lies beside it.
  Toolchain (*inspect)(const std::string& tool) = nullptr;
  // Paths, relative to the source, of the files that it may be asking for.
  std::vector<std::string> (*imports)(std::string_view text) = nullptr;
  // The names of the files beside it that it needs and does not name.
  std::vector<std::string> (*siblings)(const std::filesystem::path& source,
                                       std::string_view text) = nullptr;
  // Whether such a file is code. A compiler would quote any other in its errors.
  bool (*is_code)(const std::filesystem::path& name, std::string_view text) = nullptr;
  // Whether standard input is read at that token.
  bool (*reads_input)(const Tokens& tokens, int at) = nullptr;
  Recipe (*recipe)(const Draft&) = nullptr;
  const FunctionForm* function_form = nullptr;
  bool has_sanitizers = false;
  bool has_big_integers = false;  // so that none overflows
  // Its recipe then heeds BuildOptions::traced.
  TraceMap (*map_trace)(const Program&, const Cancel&) = nullptr;

  std::string extension() const { return std::string(extensions.front()); }
  // Whether the file has one of its extensions, in any case.
  bool takes(const std::filesystem::path& file) const;
  std::vector<std::string> files_named_in(std::string_view text) const {
    return imports != nullptr ? imports(text) : std::vector<std::string>();
  }
};

std::span<const Language> languages();
// Call it before any other thread runs.
void add_language(Language language);
// By name, alias or extension. Null if there is none.
const Language* find_language(std::string_view name);
// The same, but throws a UsageError that lists the names.
const Language& language_named(std::string_view name);
// By extension, in any case. Null if there is none.
const Language* language_of(const std::filesystem::path& path);
// The name of a language that the judge knows of and lacks, by extension; empty for any other file.
std::string_view other_language_of(const std::filesystem::path& file);
// "cpp, c, python, ..."
std::string language_names();

}  // namespace gauntlet
