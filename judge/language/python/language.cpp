// Python. Building checks the syntax and works out which of LeetCode's names the source uses, so
// that a run imports only those.
#include "judge/base/text.hpp"
#include "judge/language/glue.hpp"
#include "judge/language/trace.hpp"
#include "judge/process/run.hpp"
#include "judge/source/tokens.hpp"

namespace gauntlet {

extern const FunctionForm kPythonForm;
// Throws a UsageError for what Python 3 cannot even compile.
Excuse allow_for_python_2(const std::string& text);

namespace {

Toolchain inspect_python(const std::string& tool) {
  const Words lines = split(ask_tool(tool, {"-I", support_path("locate.py")}), "\n");
  if (lines.size() < 4) return {};
  return {lines[0], lines[1], lines[2], {lines.begin() + 3, lines.end()}};
}

Words python_imports(std::string_view text) {
  Words names;
  const Tokens tokens(text, Syntax::python);
  for (int at = 0; at < tokens.size(); ++at) {
    if (!tokens.match_any(at, {"import", "from"})) continue;
    // Each dotted name may be a module or a package, by itself or below the one after `from`.
    std::string package;
    std::string path;
    for (++at; !tokens[at].starts_line && tokens[at] != ";"; ++at) {
      if (tokens[at] == "import") package = path;
      if (!tokens[at].is_word() || tokens[at] == "import" || tokens[at - 1] == "as") continue;
      path = (tokens[at - 1] == "." ? path : package) + std::string(tokens[at].text);
      names.insert(names.end(), {path + ".py", path + "/__init__.py"});
      path += '/';
    }
    --at;
  }
  return names;
}

Words interpreter(const Draft& draft) {
  return {draft.tools.executable, "-s", "-S", "-B", "-X", "utf8"};
}

Recipe precompiled_modules(const Draft& draft) {
  Recipe recipe{.files = {{"gauntlet/gauntlet_launch.py", support_file("gauntlet_launch.py")},
                          {"gauntlet/gauntlet_forks.py", support_file("gauntlet_forks.py")},
                          {"gauntlet/gauntlet_trace.py", support_file("gauntlet_trace.py")}},
                .is_copied = true,
                .readable = draft.tools.readable,
                .identity = identity_of(draft.tools)};
  for (const std::string name : {"gauntlet_driver.py", "gauntlet_codec.py", "gauntlet_nodes.py"}) {
    recipe.files["gauntlet/" + name] = driver_file("python/" + name);
  }
  Words command = interpreter(draft) + Words{"gauntlet/precompile.py"};
  for (const auto& [name, text] : recipe.files) command.push_back(name);
  recipe.files["gauntlet/precompile.py"] = support_file("precompile.py");
  recipe.attempts = {{{command}}};
  return recipe;
}

// Each line of both files is a line's number and a noun phrase.
void add_what_was_skipped(const fs::path& folder, Omissions& omissions) {
  for (const char* name : {"gauntlet/skipped.txt", kRehearsalNotes}) {
    for (const std::string& line : split(read_file(folder / name), "\n")) {
      omissions.push_back(
          {excerpt(printable(line.substr(line.find(' ') + 1)), 100, 1), std::atoi(line.c_str())});
    }
  }
}

Recipe python_recipe(const Draft& draft) {
  Recipe recipe = recipe_for(draft, "py", draft.source.text);
  recipe.excuse = allow_for_python_2(draft.source.text);
  add_atcoder_library(recipe, draft);
  recipe.needs = {precompiled_modules(draft)};
  recipe.files["gauntlet/prepare.py"] = support_file("prepare.py");
  if (draft.options.traced) recipe.files["gauntlet/instrument.py"] = support_file("instrument.py");
  const std::string form(draft.supplies_imports() ? name_of(draft.form) : "plain");
  recipe.attempts = {
      {{interpreter(draft) + Words{"gauntlet/prepare.py", form}, "gauntlet/skipped.txt"}}};
  if (draft.options.traced && draft.is_function()) {
    for (const Call& call : calls_of(draft))
      recipe.attempts[0][0].arguments.push_back(call.declaration.called());
  }
  // PyPy would warn that it cannot read the size of the processor's cache.
  recipe.environment = {"PYPY_GC_NURSERY=4MB"};
  // The order of a set must not change a verdict between runs.
  recipe.run_environment = {"PYTHONHASHSEED=0", "GAUNTLET_MEMORY_MIB={memory_mib}"};
  recipe.run = interpreter(draft) + Words{"{folder}/gauntlet/gauntlet_launch.pyc"};
  recipe.serves_forks = [](const fs::path&) { return true; };
  if (!draft.is_function()) return recipe;
  recipe.rehearsal = recipe.run;
  recipe.review = add_what_was_skipped;
  recipe.run = interpreter(draft) + Words{"{folder}/gauntlet/gauntlet_driver.pyc"} + plan_of(draft);
  return recipe;
}

bool reads_in_python(const Tokens& tokens, int at) {
  return tokens.match_any(
             at, {"stdin", "open ( 0", "read ( 0", "fileinput .", "open ( '/dev/stdin'"}) ||
         tokens.match(at, "open ( \"/dev/stdin\"") ||
         (tokens.match(at - 1, "= input") && tokens[at + 1].starts_line) ||
         (tokens.match_any(at, {"input (", "raw_input ("}) && tokens[at - 1] != ".");
}

std::string missing_library_in(std::string_view language, const std::string& errors) {
  if (contains(errors, "No module named 'numpy.core._multiarray_umath'"))
    return "a NumPy for this interpreter, as the one here is another's";
  if (contains(errors, "No module named 'atcoder'"))
    return atcoder_remedy("not522/ac-library-python");
  for (const std::string name : {"sortedcontainers", "numpy"}) {
    if (!contains(errors, "No module named '" + name + "'")) continue;
    const auto has_it = [&](const std::string& folder) { return fs::exists(folder + "/" + name); };
    if (std::ranges::none_of(split(toolchain(language_named(language)).detail, "\t"), has_it))
      return "install python3-" + name;
  }
  return {};
}

}  // namespace

Language python_language() {
  return {.name = "python",
          .title = "Python",
          .aliases = {"python3"},
          .extensions = {"py", "py3", "pyw"},
          .cpu_seconds = 10,
          .syntax = Syntax::python,
          .tool = "python3",
          .package = "python3",
          .novelties = {{"3.12", "`batched`", {"name 'batched'", "attribute 'batched'"}},
                        {"3.12", "a `type` statement", {"\n    type "}},
                        {"3.10", "a `match` statement", {"\n    match "}},
                        {"3.10",
                         "that function",
                         {"name 'pairwise'", "attribute 'pairwise'", "attribute 'bit_count'"}}},
          .has_latest = false,
          .error_marks = {"Error", "Exception", "StopIteration"},
          .out_of_memory = {"\nMemoryError"},
          .missing_library =
              [](const std::string& errors) { return missing_library_in("python", errors); },
          .inspect = inspect_python,
          .imports = python_imports,
          .reads_input = reads_in_python,
          .recipe = python_recipe,
          .function_form = &kPythonForm,
          .has_big_integers = true,
          .map_trace = map_python};
}

Language pypy_language() {
  Language language = python_language();
  language.name = "pypy";
  language.title = "PyPy";
  language.aliases = {"pypy3"};
  language.tool = language.package = "pypy3";
  language.missing_library = [](const std::string& errors) {
    return missing_library_in("pypy", errors);
  };
  return language;
}

}  // namespace gauntlet
