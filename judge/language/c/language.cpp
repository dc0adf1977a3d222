// C and C++. A function's driver is included before the source, out of reach of its macros, and
// the linker sends `main` to the driver, even if a header has one of its own.
#include <fmt/format.h>

#include "judge/base/text.hpp"
#include "judge/language/c/c.hpp"
#include "judge/language/trace.hpp"
#include "judge/source/tokens.hpp"

namespace gauntlet {
namespace {

constexpr char kObject[] = "gauntlet_main.o";

// The other files of a folder that are compiled too. In C++ they may be C.
Words other_sources(const Draft& draft) {
  Words names;
  for (const auto& [name, text] : draft.source.companions) {
    if (draft.source.is_folder &&
        (draft.source.language->takes(name) || language_named("c").takes(name)))
      names.push_back("./" + name);
  }
  return names;
}

Recipe compiled_fork_server(const Draft& draft) {
  return {.files = {{"fork_server.c", support_file("fork_server.c")}},
          .attempts = {{{compiler(draft, "gnu17") + Words{"-c", "-x", "c", "fork_server.c"}}}},
          .readable = draft.tools.readable,
          .identity = identity_of(draft.tools)};
}

// A program of one file is linked to the fork server, and its object file is kept to be looked at.
void add_fork_server(Recipe& recipe, const Draft& draft) {
  const std::optional<fs::path> library = plainly_linked_library(draft);
  if (!library || !other_sources(draft).empty()) return;
  recipe.needs.push_back(compiled_fork_server(draft));
  recipe.serves_forks = [library = *library](const fs::path& folder) {
    return stays_out_of_the_start(folder / kObject, library);
  };
}

std::vector<Step> steps_for(const Recipe& recipe, const Draft& draft, const Words& command,
                            const Words& inputs) {
  if (!recipe.serves_forks) return {{command + inputs + linking(draft)}};
  const Words objects = {folder_of(compiled_fork_server(draft)) / "fork_server.o", kObject};
  return {{command + inputs + Words{"-c", "-o", kObject}}, {command + objects + linking(draft)}};
}

// One attempt with the prelude and one without, as its names may clash with the source's own.
void add_attempts(Recipe& recipe, const Draft& draft, const Words& command, const Words& prelude,
                  const Words& inputs) {
  const bool has_includes = Tokens(draft.source.text, Syntax::c).find({"# include"}) >= 0;
  const std::vector<Step> bare = steps_for(recipe, draft, command, inputs);
  const std::vector<Step> supplied = steps_for(recipe, draft, command, prelude + inputs);
  if (!draft.supplies_imports()) {
    recipe.attempts = {bare};
  } else if (!has_includes) {
    recipe.attempts = {supplied};
  } else {
    recipe.attempts =
        draft.is_function() ? std::vector{supplied, bare} : std::vector{bare, supplied};
  }
  if (draft.is_function()) {
    recipe.check_alone = command + prelude + inputs + Words{"-fsyntax-only", "-DGAUNTLET_ALONE"};
  }
}

Files codec_headers(const std::string& extension) {
  const std::string codec = extension == "c" ? "c/codec.h" : "cpp/codec.hpp";
  return {{"gauntlet/c/wire.h", driver_file("c/wire.h")},
          {"gauntlet/" + codec, driver_file(codec)}};
}

// The part of the driver that is the same for every solution.
Recipe compiled_codec(const Draft& draft) {
  Recipe recipe{.readable = draft.tools.readable, .identity = identity_of(draft.tools)};
  for (const std::string name : {"wire.h", "codec.h", "wire.c", "nodes.c", "codec.c"}) {
    recipe.files[name] = driver_file("c/" + name);
  }
  Words command = compiler(draft, "gnu17") + Words{"-c"};
  // g++ takes only the file just after `-x c` for C.
  for (const char* name : {"wire.c", "nodes.c", "codec.c"})
    command = command + Words{"-x", "c", name};
  recipe.attempts = {{{command}}};
  return recipe;
}

// Returns the arguments that name what is compiled.
Words join_to_driver(Recipe& recipe, const Draft& draft, const std::string& extension,
                     std::string& text) {
  const bool is_c = extension == "c";
  const Words stand_ins = stand_in_for_headers(recipe, text);
  recipe.files.merge(codec_headers(extension));
  // The glue's types are already written out, as they were where the function was declared.
  const bool redefines_int = Tokens(text, Syntax::c).find({"# define int"}) >= 0;
  recipe.files[fmt::format("{}.h", kGlueName)] =
      (redefines_int ? "#undef int\n" : "") + (is_c ? c_glue(draft) : cpp_glue(draft));
  text += fmt::format("\n#ifndef GAUNTLET_ALONE\n#include \"{}.h\"\n#endif\n", kGlueName);
  Words inputs =
      stand_ins + Words{"-include", is_c ? "gauntlet/c/codec.h" : "gauntlet/cpp/codec.hpp"};

  for (const std::string& node : nodes_to_supply(draft)) {
    const std::string name = node + (is_c ? ".h" : ".hpp");
    recipe.files["supplied/" + name] = driver_file(extension + "/" + name);
    inputs = inputs + Words{"-include", "supplied/" + name};
  }
  const fs::path codec = folder_of(recipe.needs.emplace_back(compiled_codec(draft)));
  inputs = inputs + Words{codec / "wire.o", codec / "nodes.o"};
  if (is_c) inputs.push_back(codec / "codec.o");
  return inputs;
}

// Returns the files to compile.
Words lay_out(Recipe& recipe, const Draft& draft, const std::string& extension) {
  const std::string main = fmt::format("{}.{}", kWorkName, extension);
  std::string& text = recipe.files[main] = draft.text(recipe.omissions);
  recipe.executable = "program";
  recipe.run_environment = {
      "ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=16:print_legend=0:"
      "handle_abort=1:max_malloc_fill_size=16777216",
      "UBSAN_OPTIONS=print_stacktrace=1"};
  Words inputs = add_users_headers(recipe, draft) + Words{"-I.", main};
  add_atcoder_library(recipe, draft);
  if (draft.is_function()) inputs = inputs + join_to_driver(recipe, draft, extension, text);
  add_fork_server(recipe, draft);
  if (draft.options.traced) recipe.needs.push_back(compiled_tracer(draft));
  return inputs + other_sources(draft);
}

// g++ compiles a C file as C++ unless it is told, which a caller with `extern "C"` cannot link to.
Words with_c_as_c(const Words& inputs) {
  Words words;
  for (const std::string& word : inputs) {
    words = words + (word.ends_with(".c") ? Words{"-x", "c", word, "-x", "none"} : Words{word});
  }
  return words;
}

// GCC has explicit object parameters from 14 on, and Clang from 18. GCC is otherwise the better
// choice, as only it finds the precompiled header.
const Toolchain* clang_if_needed(const Draft& draft) {
  if (is_clang(draft) || version_numbers(draft.tools.version) >= std::vector{14} ||
      Tokens(draft.source.text, Syntax::c).find({"( this auto", "( this const", "( this Self"}) < 0)
    return nullptr;
  const Toolchain* clang = newest_toolchain(*draft.source.language, {"/usr/bin/clang++-[0-9]*"});
  return clang != nullptr && version_numbers(clang->version) >= std::vector{18} ? clang : nullptr;
}

// Serves `#include <bits/stdc++.h>`, the prelude and the codec. GCC passes it over under other
// flags than it was made with, so each set of them has its own.
Recipe precompiled_header(const Draft& draft, const Words& command) {
  Recipe recipe{.files = codec_headers("cpp"),
                .attempts = {{{command + Words{"-I.", "-x", "c++-header", "bits/stdc++.h", "-o",
                                               "bits/stdc++.h.gch"}}}},
                .readable = draft.tools.readable,
                .identity = identity_of(draft.tools)};
  recipe.files["bits/stdc++.h"] = support_file("precompiled.hpp");
  return recipe;
}

Recipe cpp_recipe(const Draft& draft) {
  if (const Toolchain* clang = clang_if_needed(draft))
    return cpp_recipe({draft.source, draft.options, *clang, draft.form, draft.shape});
  Recipe recipe = recipe_for(draft, "cpp", {});
  const Words inputs = lay_out(recipe, draft, "cpp");
  Words command = compiler(draft, "gnu++2b") + users_flags(draft);
  // Only GCC looks for a precompiled header along the include path. An optimised build with
  // sanitizers is too rare to repay one.
  if (!is_clang(draft) && !(draft.options.sanitize && draft.options.optimise) &&
      (draft.supplies_imports() || contains(draft.source.text, "bits/stdc++.h"))) {
    recipe.needs.push_back(precompiled_header(draft, command));
    command.push_back("-I" + folder_of(recipe.needs.back()).string());
  }
  if (draft.is_function()) command.emplace_back("-fno-access-control");
  if (draft.supplies_imports()) recipe.files["gauntlet_prelude.h"] = support_file("prelude.hpp");
  add_attempts(recipe, draft, command,
               {"-include", "bits/stdc++.h", "-include", "gauntlet_prelude.h"}, inputs);
  // Older contest code uses names that have since become keywords or part of std.
  if (!draft.supplies_imports()) {
    recipe.attempts.push_back(
        steps_for(recipe, draft, compiler(draft, "gnu++14") + users_flags(draft), inputs));
  }
  if (with_c_as_c(inputs) != inputs) {
    recipe.attempts.insert(recipe.attempts.begin(),
                           steps_for(recipe, draft, command, with_c_as_c(inputs)));
  }
  return recipe;
}

Recipe c_recipe(const Draft& draft) {
  Recipe recipe = recipe_for(draft, "c", {});
  const Words inputs = lay_out(recipe, draft, "c");
  if (draft.supplies_imports()) recipe.files["gauntlet_prelude.h"] = support_file("prelude.h");
  add_attempts(recipe, draft, compiler(draft, "gnu17") + users_flags(draft),
               {"-include", "gauntlet_prelude.h"}, inputs);
  return recipe;
}

bool reads_in_c(const Tokens& tokens, int at) {
  if (tokens.match_any(at, {"cin . tie", "cin . sync_with_stdio", "cin . exceptions", "cin ;"}))
    return false;
  // A lone `getchar();` only holds a console window open.
  if (tokens.match_any(at - 1, {";", "}"}) &&
      tokens.match_any(at, {"getchar ( ) ;", "cin . get ( ) ;"})) {
    return false;
  }
  if (tokens[at] == "stdin") return tokens[at - 2] != "setvbuf" && tokens[at - 2].text != "\"r\"";
  return tokens.match_any(
      at, {"cin", "scanf", "getchar", "getchar_unlocked", "gets", "read ( 0", "STDIN_FILENO"});
}

// "a.c:3:5: runtime error: division by zero", "SUMMARY: AddressSanitizer: stack-overflow a.c:3 in
// f"
std::string cause_in_report(const std::string& errors) {
  const auto after = [&](std::string_view mark, const char* ends) {
    const std::size_t at = errors.rfind(mark);
    if (at == errors.npos) return std::string();
    const std::size_t start = at + mark.size();
    return errors.substr(start, errors.find_first_of(ends, start) - start);
  };
  std::string cause = after("SUMMARY: AddressSanitizer: ", " \n");
  if (cause == "stack-overflow") return "stack overflow";
  if (cause == "ABRT") return {};
  if (cause == "SEGV") return "use of a null or invalid pointer (SEGV)";
  return cause.empty() ? after(": runtime error: ", "\n") : cause;
}

}  // namespace

Language c_language() {
  return {.name = "c",
          .title = "C",
          .aliases = {"gcc"},
          .extensions = {"c"},
          .cpu_seconds = 2,
          .syntax = Syntax::c,
          .tool = "gcc",
          .package = "gcc",
          .other_tools = {"/usr/bin/gcc-[0-9]*"},
          .error_marks = {"runtime error", "Sanitizer:", "Assertion", "terminate called",
                          "what():", "Error"},
          .out_of_memory = {"std::bad_alloc", "AddressSanitizer: out of memory",
                            "AddressSanitizer: allocator is out of memory",
                            "AddressSanitizer: requested allocation size"},
          .sanitizers_cause = cause_in_report,
          .inspect = inspect_compiler,
          .imports = included_names,
          .is_code = is_c_code,
          .reads_input = reads_in_c,
          .recipe = c_recipe,
          .function_form = &kCForm,
          .has_sanitizers = true,
          .map_trace = map_machine_code};
}

Language cpp_language() {
  Language language = c_language();
  language.name = "cpp";
  language.title = "C++";
  language.aliases = {"c++", "g++"};
  language.extensions = {"cpp", "cc", "cxx", "c++", "cp"};
  language.tool = language.package = "g++";
  language.other_tools = {"/usr/bin/g++-[0-9]*"};
  language.novelties = {
      {"14", "`this auto`", {"this auto"}},
      {"14",
       "that part of C++23",
       {"ranges::to<", "print: No such file", "std::print", "‘println’ was not declared",
        "generator: No such file"}},
      {"13",
       "that part of the standard library",
       {"views::zip", "views::enumerate", "views::pairwise", "views::adjacent", "views::chunk",
        "views::slide", "views::stride", "views::cartesian_product", "ranges::fold_",
        "ranges::contains", "ranges::iota", "ranges::find_last", "std::format",
        "format: No such file", "‘format’ was not declared"}}};
  language.missing_library = [](const std::string& errors) {
    return contains(errors, "fatal error: atcoder/") || contains(errors, "fatal error: 'atcoder/")
               ? atcoder_remedy("atcoder/ac-library")
               : "";
  };
  language.recipe = cpp_recipe;
  language.function_form = &kCppForm;
  return language;
}

}  // namespace gauntlet
