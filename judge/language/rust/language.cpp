// Rust. Items may come in any order, so all that is supplied goes after the source.
#include <fmt/format.h>

#include <set>

#include "judge/base/text.hpp"
#include "judge/language/glue.hpp"
#include "judge/process/run.hpp"
#include "judge/source/outline.hpp"

namespace gauntlet {

extern const FunctionForm kRustForm;
std::string rust_glue(const Draft& draft);

namespace {

// Whether a `use` draws on the crate that the file was part of, rather than on the file itself.
bool is_from_old_crate(const Tokens& tokens, int at, int end, std::string_view owner) {
  for (int word = at + 1; word < end; ++word) {
    if (const std::string name(tokens[word].text);
        tokens.find({"mod " + name, "enum " + name}) >= 0)
      return false;
  }
  return tokens.match_any(at + 1, {"crate", "super"}) || tokens[end - 1] == owner;
}

// Makes the file a crate of its own, with a `Solution` in place of the old crate's.
std::string as_function(const Draft& draft, std::string& supplied, Omissions& omissions) {
  const std::string source = draft.text(omissions);
  const Tokens tokens(source, Syntax::rust);
  const std::string owner = draft.entry().owners.size() == 1 ? draft.entry().owner() : "";
  std::string text = source;
  std::set<std::string_view> uses;
  for (int at = 0; at < tokens.size(); at = (tokens[at] == "{" ? tokens.partner(at) : at) + 1) {
    if (tokens.match(at, "fn main")) text.replace(tokens.offset(at + 1), 4, "_mn_");
    if (tokens.match_any(at, {"impl super", "impl crate"})) {
      for (int part = at + 1; tokens.match(part + 1, ": :"); part += 3)
        tokens.blank(text, part, part + 2);
    }
    if (tokens[at] != "use") continue;
    const int end = tokens.next(at, ";");
    const bool is_repeated = !uses.emplace(tokens[at].text.data(), tokens[end].text.data()).second;
    if (!is_repeated && !is_from_old_crate(tokens, at, end, owner)) continue;
    tokens.blank(text, statement_start(tokens, at, Syntax::rust), end);
    omissions.push_back(
        {"the import " + join(words_of(tokens, {at + 1, end}), ""), tokens.line(at)});
  }
  for (const std::string& name : std::set<std::string>{owner, "Solution"}) {
    const bool is_needed = name == owner ? !name.empty() : tokens.find({"impl " + name}) >= 0;
    if (is_needed && tokens.find({"struct " + name, "enum " + name}) < 0) {
      supplied += "struct " + name + ";\n";
    }
  }
  for (const std::string& node : nodes_to_supply(draft)) {
    if (node == "Node") throw CompileError("Rust has no N-ary tree on LeetCode");
    supplied += driver_file("rust/" + node + ".rs");
  }
  return text;
}

Toolchain inspect_rust(const std::string& tool) {
  const fs::path root = trim(ask_tool(tool, {"--print", "sysroot"}));
  const Words version = split(ask_tool(tool, {"--version"}));
  return {root / "bin/rustc", version.size() > 1 ? version[1] : "", {}, tool_folders(root)};
}

Words rust_imports(std::string_view text) {
  Words names;
  const Tokens tokens(text, Syntax::rust);
  for (int at = 0; at < tokens.size(); ++at) {
    if (tokens.match_any(at - 3, {"include ! (", "include_str ! (", "[ path ="}))
      names.push_back(replace_all(std::string(tokens[at].text), "\"", ""));
    if (tokens[at] != "mod" || tokens[at + 2] != ";") continue;
    const std::string name(tokens[at + 1].text);
    names.insert(names.end(), {name + ".rs", name + "/mod.rs"});
  }
  return names;
}

Words rustc(const Draft& draft) {
  return {draft.tools.executable, "--edition=2021",  "-O",
          "-Awarnings",           "-Cstrip=symbols", "-Ccodegen-units=1"};
}

Recipe compiled_rust_codec(const Draft& draft) {
  return {.files = {{"wire.rs", driver_file("rust/wire.rs")},
                    {"nodes.rs", driver_file("rust/nodes.rs")}},
          .attempts = {{{rustc(draft) +
                         Words{"--crate-type=rlib", "--crate-name=gauntlet_wire", "wire.rs"}}}},
          .readable = draft.tools.readable,
          .identity = identity_of(draft.tools)};
}

Recipe rust_recipe(const Draft& draft) {
  const std::string main = fmt::format("{}.rs", kWorkName);
  Recipe recipe = recipe_for(draft, "rs", draft.source.text);
  Words command = rustc(draft) + Words{main};
  std::string& text = recipe.files[main];
  std::string additions;
  if (draft.supplies_imports()) {
    recipe.files["gauntlet_supplied.rs"] = support_file("prelude.rs");
    additions = " include!(\"gauntlet_supplied.rs\");";
  }
  if (draft.is_function()) {
    text = as_function(draft, recipe.files["gauntlet_supplied.rs"], recipe.omissions);
    recipe.files[fmt::format("{}.rs", kGlueName)] = rust_glue(draft);
    additions += fmt::format(" #[cfg(not(gauntlet_alone))] include!(\"{}.rs\");", kGlueName);
    recipe.check_alone =
        command + Words{"--cfg=gauntlet_alone", "--crate-type=lib", "--emit=metadata"};
    recipe.needs = {compiled_rust_codec(draft)};
    command.push_back("--extern=gauntlet_wire=" +
                      (folder_of(recipe.needs[0]) / "libgauntlet_wire.rlib").string());
  }
  // On the last line of code, so that no error is reported on a line that the source lacks.
  const Tokens tokens(text, Syntax::rust);
  text.insert(text.size() - tokens.gap_before(tokens.size()).size(), additions);
  recipe.renames.emplace_back(additions, "");
  recipe.renames.emplace_back("gauntlet_supplied.rs", "supplied.rs");
  recipe.attempts = {{{command + Words{"-o", "program"}}}};
  // Each edition refuses some code that the other takes.
  if (version_numbers(draft.tools.version) >= version_numbers("1.85")) {
    std::ranges::replace(command, std::string("--edition=2021"), std::string("--edition=2024"));
    recipe.attempts.push_back({{command + Words{"-o", "program"}}});
  }
  const Tokens tokens_of_source(draft.source.text, Syntax::rust);
  for (const std::string name : {"rand", "regex", "itertools", "proconio", "num", "ac_library"}) {
    if (tokens_of_source.find({name + " : :"}) >= 0 && tokens_of_source.find({"mod " + name}) < 0)
      recipe.advice =
          "The crate " + name + " is not supplied; Rust has only its standard library here.\n";
  }
  recipe.executable = "program";
  return recipe;
}

bool reads_in_rust(const Tokens& tokens, int at) { return tokens.match(at, "stdin ("); }

}  // namespace

Language rust_language() {
  return {.name = "rust",
          .title = "Rust",
          .extensions = {"rs"},
          .cpu_seconds = 2,
          .syntax = Syntax::rust,
          .tool = "rustc",
          .package = "rustc",
          .novelties = {{"1.88", "that feature probably", {"error[E0658]"}}},
          .error_marks = {"panicked", "Error", "runtime error", "memory allocation"},
          .out_of_memory = {"memory allocation of "},
          .inspect = inspect_rust,
          .imports = rust_imports,
          .reads_input = reads_in_rust,
          .recipe = rust_recipe,
          .function_form = &kRustForm};
}

}  // namespace gauntlet
