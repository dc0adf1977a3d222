// Java. Every edit keeps the lines where they are: words are blanked, and additions share a line.
#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "judge/language/cache.hpp"
#include "judge/language/java/java.hpp"
#include "judge/process/run.hpp"
#include "judge/source/outline.hpp"

namespace gauntlet {
namespace {

constexpr std::string_view kImports =
    "import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; "
    "import java.util.concurrent.locks.*; import java.util.function.*; import java.util.regex.*; "
    "import java.util.stream.*; import java.io.*; import java.math.*; import javafx.util.*; ";
constexpr std::string_view kBaseModule = "import module java.base; ";

// Moves a file to the default package and frees its classes of the file's name. Imports from
// outside the JDK go too: they name a class that now lies beside it, or one that is not here.
std::string loosen(const std::string& text, std::string_view imports, bool wrap_in_class,
                   Omissions& omissions) {
  const Tokens tokens(text, Syntax::java);
  std::string result = text;
  int at = 0;
  while (tokens.match_any(at, {"package", "import", ";"})) {
    const int end = tokens.next(at, ";");
    const int root = at + (tokens[at + 1] == "static" ? 2 : 1);
    if (tokens[at] != "import" ||
        !is_one_of(tokens[root].text, {"java", "javax", "javafx", "jdk", "sun"})) {
      tokens.blank(result, at, end);
      if (tokens[at] == "import") {
        omissions.push_back(
            {"the import " + join(words_of(tokens, {root, end}), ""), tokens.line(at)});
      }
    }
    at = end + 1;
  }
  // Annotations mean nothing here, and most come from libraries.
  for (int mark = tokens.next(at, "@"); mark < tokens.size(); mark = tokens.next(mark + 1, "@")) {
    int last = mark + 1;
    while (tokens[last + 1] == ".") last += 2;
    if (tokens[last + 1] == "(") last = tokens.partner(last + 1);
    if (tokens.match_any(mark + 1,
                         {"interface", "Override", "SuppressWarnings", "FunctionalInterface"}))
      continue;
    tokens.blank(result, mark, last);
    omissions.push_back(
        {"the annotation @" + std::string(tokens[mark + 1].text), tokens.line(mark)});
  }
  if (wrap_in_class) {
    result.insert(tokens.offset(at), "class Solution { ");
    result += "}\n";
  }
  for (; !wrap_in_class && at < tokens.size();
       at = (tokens[at] == "{" ? tokens.partner(at) : at) + 1) {
    if (tokens[at] == "public") tokens.blank(result, at, at);
  }
  return std::string(imports) + result;
}

Toolchain inspect_java(const std::string& tool) {
  const fs::path home = fs::canonical(tool).parent_path().parent_path();
  const Words version = split(ask_tool(tool, {"--version"}));
  Toolchain tools{home / "bin/javac", version.size() > 1 ? version[1] : "", home / "bin/java"};
  tools.readable = {home / "bin", home / "lib", home / "conf"};
  // Debian's JDK links to its settings under /etc.
  std::error_code error;
  const fs::path settings = fs::canonical(home / "lib/jvm.cfg", error).parent_path();
  if (settings.parent_path() == "/etc") tools.readable.push_back(settings);
  return tools;
}

Words java_imports(std::string_view text) { return files_of_classes(text, Syntax::java, ".java"); }

// Compiles every Java file of the recipe.
void add_javac(Recipe& recipe, const Toolchain& tools, const std::string& into) {
  Words compile = {tools.executable,
                   "-J-XX:+UseSerialGC",
                   "-J-XX:TieredStopAtLevel=1",
                   "-J-XX:-UsePerfData",
                   "-J-Xss64m",
                   "-J-Xmx1g",
                   "-encoding",
                   "UTF-8",
                   "-proc:none",
                   "-nowarn",
                   "-XDstringConcat=inline",
                   "-d",
                   into};
  for (const auto& [name, text] : recipe.files) {
    if (name.ends_with(".java")) compile.push_back("./" + name);
  }
  recipe.attempts = {{{compile}}};
}

// The judge's own classes, from that folder of the installation.
Recipe compiled_classes(const fs::path& sources, const std::string& into) {
  const Toolchain& tools = toolchain(language_named("java"));
  Recipe recipe{.is_copied = true, .readable = tools.readable, .identity = identity_of(tools)};
  for (const fs::path& file : list_folder(sources))
    recipe.files["gauntlet" / file.filename()] = read_file(file);
  add_javac(recipe, tools, into);
  return recipe;
}

// The host reads the program's classes itself, and they are not on its own path.
void run_in_host(Command& command) {
  Words& words = command.arguments;
  const auto path = std::ranges::find(words, "-cp") + 1;
  const fs::path classes = std::exchange(*path, fs::path(*path).replace_filename("gauntlet"));
  words.insert(path + 1, {"gauntlet.Host", classes});
}

Recipe java_recipe(const Draft& draft) {
  Declaration entry = (draft.is_function() ? draft.shape.function : draft.shape.main)
                          .value_or(Declaration{"main", {"Main"}});
  const bool is_bare = entry.owners.empty();
  if (is_bare) entry.owners = {"Solution"};
  // A compact source file, which has no class, has all of java.base.
  const bool is_compact = is_bare && std::atoi(draft.tools.version.c_str()) >= 25;
  const std::string_view imports = draft.supplies_imports() ? kImports
                                   : is_compact             ? kBaseModule
                                                            : "";
  Omissions omissions;
  Recipe recipe =
      recipe_for(draft, "java", loosen(draft.text(omissions), imports, is_bare, omissions));
  recipe.omissions = omissions;
  if (!imports.empty()) recipe.renames.emplace_back(imports, "");
  for (const auto& [name, text] : draft.source.companions) {
    if (draft.source.language->takes(name))
      recipe.files[name] = loosen(text, imports, false, omissions);
  }
  if (draft.supplies_imports()) recipe.files["javafx/util/Pair.java"] = support_file("Pair.java");
  for (const std::string& node : draft.is_function() ? nodes_to_supply(draft) : Words()) {
    recipe.files["supplied/" + node + ".java"] = driver_file("java/" + node + ".java");
  }
  if (contains(draft.source.text, "edu.princeton.cs.algs4"))
    recipe.advice = "The algs4 library is not supplied; put the classes that it uses beside it.\n";
  add_javac(recipe, draft.tools, "classes");
  recipe.renames.insert(recipe.renames.begin(), {"./gauntlet_main", "gauntlet_main"});
  recipe.run = jvm_for(draft);
  if (draft.is_function()) {
    call_through_java_driver(recipe, draft, entry.owners);
    return recipe;
  }
  recipe.run.push_back(join(entry.owners, "$"));
  recipe.needs = {compiled_classes(support_path("host"), "gauntlet")};
  recipe.hosting = run_in_host;
  return recipe;
}

bool reads_in_java(const Tokens& tokens, int at) {
  return tokens.match_any(at, {"System . in", "FileDescriptor . in"});
}

}  // namespace

Words jvm_for(const Draft& draft, const std::string& more_classes) {
  // With reserved pages, the JVM takes several times the stack again to report its overflow.
  Words words = {toolchain(language_named("java")).detail,
                 "-XX:+UseSerialGC",
                 "-XX:-UsePerfData",
                 "-XX:+DisableAttachMechanism",
                 "-XX:StackReservedPages=0",
                 "-Xms16m",
                 "-Xmx{heap_mib}m",
                 "-XX:NewRatio=8",
                 "-Xss{half_stack_kib}k",
                 "-Dfile.encoding=UTF-8"};
  if (draft.options.online_judge) words.emplace_back("-DONLINE_JUDGE=true");
  // The class path would be split at a colon.
  const std::string separator = contains(cache_root().native(), ":") ? "\x1f" : ":";
  if (separator != ":") words.push_back("-Dpath.separator=" + separator);
  return words +
         Words{"-cp", "{folder}/classes" + (more_classes.empty() ? "" : separator + more_classes)};
}

void call_through_java_driver(Recipe& recipe, const Draft& draft, const Words& owners) {
  recipe.needs = {
      compiled_classes(installation().root / "checker/drivers/java/gauntlet", "classes")};
  Words plan = plan_of(draft);
  plan[0] = join(owners, " ");
  recipe.run = recipe.run + Words{"gauntlet.Driver"} + plan;
}

Language java_language() {
  return {.name = "java",
          .title = "Java",
          .extensions = {"java"},
          .cpu_seconds = 4,
          .syntax = Syntax::java,
          .tool = "javac",
          .package = "default-jdk-headless",
          .other_tools = {"/usr/lib/jvm/*/bin/javac"},
          .novelties = {{"21",
                         "that method",
                         {"method getFirst()", "method getLast()", "method removeFirst()",
                          "method removeLast()", "method addFirst(", "method addLast(",
                          "method reversed()", "method clamp(", "method repeat(", "method ceilDiv(",
                          "method firstEntry()", "method lastEntry()", "method newHashMap("}},
                        {"21", "a pattern in a switch", {"patterns in switch"}},
                        {"22",
                         "a variable named _",
                         {"'_' is a keyword", "'_' used as an identifier", "unnamed variables"}},
                        {"25", "the class IO", {"variable IO\n"}},
                        {"25",
                         "a main of that form",
                         {"Main method not found", "Main method is not static"}}},
          .error_marks = {"Error", "Exception"},
          .out_of_memory = {"java.lang.OutOfMemoryError"},
          .inspect = inspect_java,
          .imports = java_imports,
          .reads_input = reads_in_java,
          .recipe = java_recipe,
          .function_form = &kJavaForm};
}

}  // namespace gauntlet
