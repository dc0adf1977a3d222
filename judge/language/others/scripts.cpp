// Ruby, PHP and Bash, as programs. Building checks the syntax, so that a slip is a CE.
#include "judge/language/recipe.hpp"
#include "judge/process/run.hpp"

namespace gauntlet {
namespace {

// The first quoted name on each line that has one of these words. It may lack its extension.
Words names_after(std::string_view text, Phrases words, std::string_view extension) {
  Words names;
  for (const std::string& line : split(text, "\n")) {
    const Words pieces = split(line, "\"'");
    const auto asks = [&](std::string_view word) { return contains(pieces[0], word); };
    if (pieces.size() < 2 || std::ranges::none_of(words, asks)) continue;
    const std::string name =
        pieces[1].substr(pieces[1].starts_with('/') ? 1 : 0);  // __DIR__ . "/a"
    names.insert(names.end(), {name, name + std::string(extension)});
  }
  return names;
}

// Each line that these arguments print is, in turn: its real path, its version, the detail after an
// equals sign, and what it needs to read.
Toolchain described_by(const std::string& tool, const Words& arguments) {
  const Words lines = split(ask_tool(tool, arguments), "\n");
  if (lines.size() < 3) return {};
  return {lines[0], lines[1], lines[2].substr(1), {lines.begin() + 3, lines.end()}};
}

Toolchain inspect_ruby(const std::string& tool) {
  return described_by(tool, {support_path("locate.rb")});
}

Recipe ruby_recipe(const Draft& draft) {
  Recipe recipe = plain_recipe(draft);
  // In bytes. A frame takes about a hundred, and a backtrace as many again.
  recipe.run_environment = {"RUBY_THREAD_VM_STACK_SIZE={half_stack_kib}000"};
  return recipe;
}

Toolchain inspect_php(const std::string& tool) {
  return described_by(tool, {"-n", support_path("locate.php")});
}

Recipe php_recipe(const Draft& draft) {
  Recipe recipe = plain_recipe(draft);
  Words settings;
  for (const std::string& extension : split(draft.tools.detail, "\t")) {
    if (fs::exists(extension)) settings.push_back("-dextension=" + extension);
  }
  recipe.run.insert(recipe.run.begin() + 1, settings.begin(), settings.end());
  return recipe;
}

std::string php_advice(const std::string& errors) {
  for (const auto& [prefix, name] :
       {std::pair{"bc", "bcmath"}, {"gmp_", "gmp"}, {"mb_", "mbstring"}}) {
    if (contains(errors, std::string("Call to undefined function ") + prefix))
      return std::string("it may need the package php-") + name;
  }
  return {};
}

Toolchain inspect_bash(const std::string& tool) {
  return described_by(tool, {"-c", R"(printf '%s\n' "$BASH" "${BASH_VERSION%%(*}" =)"});
}

std::string bash_advice(const std::string& errors) {
  return contains(errors, "fork: ") || contains(errors, ": Permission denied")
             ? "a solution may start no process, so in Bash it has only the builtins: no other "
               "command, pipe, subshell or $(...)"
             : "";
}

}  // namespace

Language ruby_language() {
  return {.name = "ruby",
          .title = "Ruby",
          .extensions = {"rb"},
          .cpu_seconds = 10,
          .syntax = Syntax::python,
          .tool = "ruby",
          .package = "ruby",
          .compile = {"--disable-gems", "-c", "{source}"},
          .run = {"--backtrace-limit=30", "{source}"},
          .error_marks = {"Error)", "Exception)", "(Errno::"},
          .out_of_memory = {"NoMemoryError"},
          .inspect = inspect_ruby,
          .imports = [](std::string_view text) { return names_after(text, {"require"}, ".rb"); },
          .recipe = ruby_recipe,
          .has_big_integers = true};
}

Language php_language() {
  return {.name = "php",
          .title = "PHP",
          .extensions = {"php"},
          .cpu_seconds = 10,
          .tool = "php",
          .package = "php-cli",
          .compile = {"-n", "-l", "{source}"},
          .run = {"-n", "-dmemory_limit={heap_mib}M", "-ddisplay_errors=stderr", "-f", "{source}",
                  "--"},
          .error_marks = {"Fatal error"},
          .out_of_memory = {"Allowed memory size of"},
          .explain_crash = php_advice,
          .inspect = inspect_php,
          .imports =
              [](std::string_view text) {
                return names_after(text, {"require", "include"}, ".php");
              },
          .recipe = php_recipe};
}

Language bash_language() {
  return {.name = "bash",
          .title = "Bash",
          .extensions = {"sh", "bash"},
          .cpu_seconds = 10,
          .syntax = Syntax::python,
          .tool = "bash",
          .package = "bash",
          .compile = {"--norc", "-n", "{source}"},
          .run = {"--norc", "{source}"},
          .error_marks = {": line "},
          .out_of_memory = {"cannot allocate"},
          .explain_crash = bash_advice,
          .inspect = inspect_bash};
}

}  // namespace gauntlet
