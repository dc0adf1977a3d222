// Rust. Items may come in any order, so all that is supplied goes after the source.
#include <fmt/core.h>

#include "judge/language/outline.hpp"
#include "judge/language/recipes/recipes.hpp"
#include "judge/process/run.hpp"
#include "judge/process/text.hpp"

namespace gauntlet {
namespace {

// Makes the file a crate of its own: the `Solution` of its old crate, and its demo main, give way.
std::string as_function(const Draft& draft) {
  const Tokens tokens(draft.source.text, Syntax::rust);
  const Entry& entry = *draft.shape.function;
  std::string text = draft.source.text;
  for (const Scope& scope : Outline(tokens, Syntax::rust).scopes) {
    if (scope.name == "main" && scope.parent < 0)
      text.replace(tokens.offset(scope.begin), 4, "_mn_");
  }
  if (entry.is_method && entry.owners.size() == 1) {
    const std::string& owner = entry.owners[0];
    for (int at = 0; at < tokens.size(); at = (tokens[at] == "{" ? tokens.partner(at) : at) + 1) {
      const int end = tokens[at] == "use" ? tokens.next(at, ";") : at;
      if (end > at && tokens.match_any(at + 1, "crate|super") &&
          (tokens[end - 1] == owner || tokens[end - 1] == "*")) {
        tokens.blank(text, at, end);
      }
    }
    if (tokens.find(fmt::format("struct {0}|enum {0}", owner)) < 0)
      text += "struct " + owner + ";\n";
  }
  return text + replace_all(draft.driver("driver.rs"), "GAUNTLET_FUNCTION",
                            join(entry.owners + Words{entry.name}, "::"));
}

}  // namespace

Toolchain inspect_rust(const std::string& tool) {
  const fs::path root = trim(ask_tool(tool, {"--print", "sysroot"}));
  const Words version = split(ask_tool(tool, {"--version"}));
  return {root / "bin/rustc", version.size() > 1 ? version[1] : "", {}, tool_folders(root)};
}

Words rust_imports(std::string_view text) {
  Words names;
  const Tokens tokens(text, Syntax::rust);
  for (int at = 0; at < tokens.size(); ++at) {
    if (tokens[at] != "mod" || tokens[at + 2] != ";") continue;
    const std::string name(tokens[at + 1].text);
    names.insert(names.end(), {name + ".rs", name + "/mod.rs"});
  }
  return names;
}

Recipe rust_recipe(const Draft& draft) {
  std::string text = draft.is_function() ? as_function(draft) : draft.source.text;
  if (draft.supplies_imports()) text += support_file("prelude.rs");
  Recipe recipe = recipe_for(draft, "rs", text);
  recipe.attempts = {
      {{{draft.tools.executable, "--edition=2021", "-O", "-Awarnings", "-Cstrip=symbols",
         "-Ccodegen-units=1", "-o", "program", fmt::format("{}.rs", kWorkName)}}}};
  recipe.executable = "program";
  return recipe;
}

}  // namespace gauntlet
