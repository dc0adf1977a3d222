// A submission's text, taken as the user saved it.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/base/files.hpp"
#include "judge/base/units.hpp"
#include "judge/language/language.hpp"

namespace gauntlet {

inline constexpr std::size_t kMaxSourceBytes = kMiB;

// Where a source is to be found.
struct Submission {
  std::string name;                    // as shown to the user
  fs::path path;                       // a file, or a folder that holds one program
  std::optional<std::string> text;     // in place of a path
  const Language* language = nullptr;  // null: by extension
  std::string entry_point;             // of a folder: its main file or class, if it has several
  bool is_packaged = false;  // the files that a package's format ignores are no part of it
  // Whether a file is its own, where it lies among other authors'. Default: any that it can name.
  std::function<bool(const fs::path&)> owns;
};

struct Source {
  const Language* language = nullptr;
  std::string file_name;  // what diagnostics call it
  std::string text;
  Files companions;
  bool is_folder = false;  // every companion is then part of the program, named or not
  fs::path folder;         // that it was read from, if any
};

// The submission cannot be built; its verdict is CE.
struct CompileError : std::runtime_error {
  explicit CompileError(const std::string& reason, std::string compiler_output = {})
      : std::runtime_error(reason), diagnostics(std::move(compiler_output)) {}
  std::string diagnostics;
};

// With plain line ends and spaces, and no byte order mark. Throws a CompileError if it is no text.
std::string source_text(std::string_view bytes, Syntax syntax, const std::string& name);

// Whether a file that a source names is code. Any other is data, which no error may quote.
bool is_code_in(const Language& language, const fs::path& name, std::string_view text);

// The files of a program's folder. A package ignores those with names such as "a (copy).c".
std::vector<fs::path> files_of_program(const fs::path& folder, bool is_packaged);

// A shell script that reads no input, such as run.sh. A search for submissions passes it over.
bool is_helper_script(const fs::path& file);

// Throws a UsageError if it has no known language.
const Language& language_of(const Submission& submission);

// Reads it with the headers and modules that it names, from its own folder and below. Throws a
// CompileError for what is no source text, and a UsageError for what cannot be read.
Source load_source(const Submission& submission);

// Whether a folder's sources make one program: one language, several files, one of them the main.
bool holds_one_program(const fs::path& folder);

}  // namespace gauntlet
