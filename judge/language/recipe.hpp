// How to build one source, as data. The cache key is a digest of the whole recipe, so whatever can
// change a build changes its key.
#pragma once

#include "judge/base/text.hpp"
#include "judge/language/build.hpp"
#include "judge/language/toolchain.hpp"
#include "judge/source/shape.hpp"

namespace gauntlet {

// The stem under which a source is built, whatever its own name.
inline constexpr std::string_view kWorkName = "gauntlet_main";
inline constexpr char kRehearsalNotes[] = "gauntlet_rehearsal.txt";

// What a recipe is made from.
struct Draft {
  const Source& source;
  const BuildOptions& options;
  const Toolchain& tools;
  Form form;
  Shape shape;

  bool is_function() const { return form == Form::function; }
  bool supplies_imports() const { return options.function != nullptr; }
  // Of a function.
  const Declaration& entry() const { return shape.function.value(); }
  // The source's text; a function's without its demos.
  std::string text(Omissions& omissions) const;
};

struct Step {
  Words arguments;
  std::string output_file;  // takes its standard output
};

struct Recipe {
  Files files;
  Files links;                // symbolic, by name
  std::vector<Recipe> needs;  // built first and readable meanwhile, such as a precompiled header
  // Ways to build it, until one works. The errors shown are the first one's.
  std::vector<std::vector<Step>> attempts;
  // Compiles the source without the glue, to tell whose fault an error in the glue is.
  Words check_alone;
  bool is_copied = false;  // into the build that needs it, which then can run without it
  Words environment;
  Words readable;  // beside the toolchain, in building and in running
  std::string identity;

  // {folder} is the build's. {memory_mib}, {stack_kib} and the like follow from the limits.
  Words run;
  Words run_environment;
  std::string executable;  // a file that the build makes
  std::vector<std::pair<std::string, std::string>> renames;
  std::string advice;  // follows a compiler's errors

  // Whether the finished build is a fork server (process/launcher/fork_server.hpp).
  std::function<bool(const fs::path& folder)> serves_forks;
  // Or else how its command becomes that of a host (process/warm.hpp).
  std::function<void(Command&)> hosting;

  std::optional<Omission> outdated;
  Excuse excuse;
  Omissions omissions;
  // Run once after the build, confined as a solution is. It may write a file named kRehearsalNotes,
  // which is kept in the build.
  Words rehearsal;
  // Adds the omissions that only the finished build shows.
  std::function<void(const fs::path& folder, Omissions&)> review;
};

// Where a recipe's files are once it is built.
fs::path folder_of(const Recipe& recipe);

// A recipe that holds the source's companions, and its text under the work name and this extension.
Recipe recipe_for(const Draft& draft, std::string_view extension, std::string text);

// For a language that has no recipe of its own, from its `compile` and `run`.
Recipe plain_recipe(const Draft& draft);

// Adds the files of the user's AtCoder Library that the recipe's own name and lack.
void add_atcoder_library(Recipe& recipe, const Draft& draft);
// How to get that library from this repository.
std::string atcoder_remedy(std::string_view repository);

// "Name.java" for any class that the text names without declaring it.
Words files_of_classes(std::string_view text, Syntax syntax, std::string_view extension);

// What to tell someone whose copy of the judge lacks something that this language needs.
std::string how_to_install(const Language& language, std::string_view command);

// Files of the judge's own that go into builds.
fs::path support_path(std::string_view name);
std::string support_file(std::string_view name);

}  // namespace gauntlet
