// Free Pascal, as programs.
#include "judge/language/recipe.hpp"
#include "judge/process/run.hpp"

namespace gauntlet {
namespace {

// `fpc` only chooses the real compiler, whose settings say where the units are.
Toolchain inspect_pascal(const std::string& tool) {
  std::error_code absent;
  const fs::path real = fs::canonical(trim(ask_tool(tool, {"-PB"})), absent);
  return {
      real, std::string(trim(ask_tool(tool, {"-iV"}))), {}, {real.parent_path(), "/etc/fpc.cfg"}};
}

Words pascal_imports(std::string_view text) {
  Words names;
  const Tokens tokens(text, Syntax::c);
  for (int at = 0; at < tokens.size(); ++at) {
    if (lower_case(tokens[at].text) != "uses") continue;
    do {
      const std::string unit(tokens[++at].text);
      names.insert(names.end(), {unit + ".pas", lower_case(unit) + ".pas"});
    } while (tokens[++at] == ",");
  }
  // {$I name} and {$INCLUDE name}
  for (const std::string& comment : split(text, "{")) {
    const Words words = split(comment.substr(0, comment.find('}')), " \t'");
    if (words.size() == 2 && is_one_of(lower_case(words[0]), {"$i", "$include"}))
      names.push_back(words[1]);
  }
  return names;
}

Recipe pascal_recipe(const Draft& draft) {
  Recipe recipe = plain_recipe(draft);
  if (lower_case(draft.source.file_name).ends_with(".dpr"))
    recipe.attempts[0][0].arguments.emplace_back("-Mdelphi");
  return recipe;
}

std::string pascal_advice(const std::string& errors) {
  constexpr std::pair<std::string_view, std::string_view> kCodes[] = {
      {"106", "the input is no number"},
      {"200", "division by zero"},
      {"201", "a range check failed"},
      {"202", "stack overflow"},
      {"207", "an invalid floating-point operation"},
      {"215", "arithmetic overflow"},
      {"216", "use of an invalid address, or stack overflow"}};
  for (const auto& [code, meaning] : kCodes) {
    if (contains(errors, "Runtime error " + std::string(code))) return std::string(meaning);
  }
  return {};
}

}  // namespace

Language pascal_language() {
  return {
      .name = "pascal",
      .title = "Pascal",
      .aliases = {"fpc"},
      .extensions = {"pas", "pp", "dpr"},
      .cpu_seconds = 2,
      .tool = "fpc",
      .package = "fp-compiler",
      .compile = {"-O2", "-Sg", "-XS", "-l-", "-v0e", "-dONLINE_JUDGE", "-oprogram", "{source}"},
      .error_marks = {"Runtime error", "EAccessViolation", "EDivByZero", "ERangeError",
                      "EInOutError", "EIntOverflow", "EConvertError"},
      .out_of_memory = {"Runtime error 203", "EOutOfMemory"},
      .explain_crash = pascal_advice,
      .inspect = inspect_pascal,
      .imports = pascal_imports,
      .recipe = pascal_recipe};
}

}  // namespace gauntlet
