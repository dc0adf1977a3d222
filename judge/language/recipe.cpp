#include "judge/language/recipe.hpp"

#include <set>

#include "judge/base/installation.hpp"
#include "judge/language/cache.hpp"
#include "judge/source/demo.hpp"

namespace gauntlet {

std::string Draft::text(Omissions& omissions) const {
  if (!is_function()) return source.text;
  return without_demos(source.text, source.language->syntax, shape, omissions);
}

fs::path folder_of(const Recipe& recipe) {
  Words parts = Words{recipe.identity} + recipe.environment;
  for (const Files* files : {&recipe.files, &recipe.links}) {
    parts.push_back(std::to_string(files->size()));
    for (const auto& [name, bytes] : *files) parts.insert(parts.end(), {name, bytes});
  }
  for (const std::vector<Step>& attempt : recipe.attempts) {
    for (const Step& step : attempt) parts.push_back(digest(step.arguments));
  }
  for (const Recipe& needed : recipe.needs) parts.push_back(folder_of(needed));
  return cache_folder(digest(parts));
}

Recipe recipe_for(const Draft& draft, std::string_view extension, std::string text) {
  const std::string name = std::string(kWorkName) + "." + std::string(extension);
  Recipe recipe{.files = draft.source.companions,
                .readable = draft.tools.readable,
                .identity = identity_of(draft.tools),
                .renames = {{name, draft.source.file_name}}};
  recipe.files[name] = std::move(text);
  return recipe;
}

Recipe plain_recipe(const Draft& draft) {
  const Language& language = *draft.source.language;
  Recipe recipe = recipe_for(draft, language.extension(), draft.source.text);
  const auto command = [&](const Names& arguments, const std::string& folder) {
    Words words(arguments.begin(), arguments.end());
    for (std::string& word : words)
      word = replace_all(word, "{source}", folder + recipe.renames[0].first);
    if (!language.is_users) return Words{draft.tools.executable} + words;
    const std::string name = words.at(0);
    words[0] = name == language.tool ? draft.tools.executable : find_on_path(name);
    if (words[0].empty()) {
      throw UsageError(std::string(language.title) + " needs " + name +
                       ", which is not on the PATH");
    }
    recipe.readable = recipe.readable + folders_of_tool(words[0]);
    return words;
  };
  if (!language.compile.empty()) recipe.attempts = {{{command(language.compile, "")}}};
  if (language.run.empty()) {
    recipe.executable = "program";
  } else {
    recipe.run = command(language.run, "{folder}/");
  }
  return recipe;
}

Words files_of_classes(std::string_view text, Syntax syntax, std::string_view extension) {
  const Tokens tokens(text, syntax);
  std::set<std::string_view> named;
  std::set<std::string_view> declared;
  for (int at = 0; at < tokens.size(); ++at) {
    if (!tokens[at].is_word() || std::isupper(tokens[at].text[0] & 0xff) == 0) continue;
    if (tokens.match_any(at - 1, {"class", "interface", "enum", "record", "struct"}))
      declared.insert(tokens[at].text);
    named.insert(tokens[at].text);
  }
  Words names;
  for (const std::string_view name : named) {
    if (!declared.contains(name)) names.push_back(std::string(name).append(extension));
  }
  return names;
}

std::string how_to_install(const Language& language, std::string_view command) {
  return "run `" +
         (installation().is_checkout ? "scripts/setup " + std::string(language.name)
                                     : std::string(command)) +
         "`";
}

fs::path support_path(std::string_view name) {
  return installation().root / "judge/language/support" / name;
}

std::string support_file(std::string_view name) { return read_file(support_path(name)); }

}  // namespace gauntlet
