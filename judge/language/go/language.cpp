// Go. The compiler and linker are called directly, with a list of the standard packages that is
// made once: `go build` needs a build cache that it can write to, and none may be shared.
#include <fmt/format.h>

#include <set>

#include "judge/base/text.hpp"
#include "judge/language/glue.hpp"
#include "judge/process/run.hpp"
#include "judge/source/tokens.hpp"

namespace gauntlet {

extern const FunctionForm kGoForm;
std::string go_glue(const Draft& draft);
Words go_siblings(const fs::path& source, std::string_view text);
// Excuses a failure where a variable cannot be copied.
Excuse copy_loop_variables(std::string& text, const std::string& version);

namespace {

// Each with a member to mention: `heap.Len()` may be a variable's, and an unused import is an
// error.
const Words kSupplied = {"bufio.NewReader",
                         "bytes.Equal",
                         "cmp.Less[int]",
                         "container/heap.Init",
                         "container/list.New",
                         "container/ring.New",
                         "errors.New",
                         "fmt.Print",
                         "io.EOF",
                         "maps.Clone[map[int]int]",
                         "math.Pi",
                         "math/big.NewInt",
                         "math/bits.Len",
                         "math/rand.Int",
                         "os.Exit",
                         "reflect.TypeOf",
                         "regexp.Compile",
                         "runtime.GC",
                         "runtime/debug.Stack",
                         "slices.Sort[[]int]",
                         "sort.Ints",
                         "strconv.Itoa",
                         "strings.Cut",
                         "sync.NewCond",
                         "time.Now",
                         "unicode.MaxRune",
                         "unicode/utf8.UTFMax"};
constexpr std::string_view kPackageLine =
    "{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}";

struct Import {
  std::string name;
  std::string path;
  int first = 0;  // its tokens, with the keyword unless it is one of a group
  int last = 0;
};

std::vector<Import> imported(const Tokens& tokens) {
  std::vector<Import> imports;
  for (int at = tokens.next(0, "import"); at < tokens.size(); at = tokens.next(at + 1, "import")) {
    const int end = tokens[at + 1] == "(" ? tokens.partner(at + 1) : at + 3;
    for (; at < end && tokens[at + 1] != "import"; ++at) {
      const std::string_view text = tokens[at + 1].text;
      if (text.size() <= 2 || text[0] != '"') continue;
      const std::string path(text.substr(1, text.size() - 2));
      const bool is_named = tokens[at] == "." || (tokens[at].is_word() && tokens[at] != "import");
      const int first = is_named ? at : at + 1;
      imports.push_back({is_named ? std::string(tokens[at].text)
                                  : fs::path(replace_all(path, "/v2", "")).filename().native(),
                         path, tokens[first - 1] == "import" ? first - 1 : first,
                         tokens[at + 2] == ";" ? at + 2 : at + 1});
    }
  }
  return imports;
}

bool is_standard(const Draft& draft, const std::string& path) {
  std::error_code absent;
  return !contains(path, ".") && !path.starts_with('/') &&
         fs::exists(draft.tools.detail + "/src/" + path, absent);
}

std::string package_of(const std::string& member) { return member.substr(0, member.find('.')); }

bool declares_at_top(const Tokens& tokens, std::string_view name) {
  for (int at = 0; at < tokens.size(); at = (tokens[at] == "{" ? tokens.partner(at) : at) + 1) {
    if (tokens[at] == name && tokens.match_any(at - 1, {"type", "func", "var", "const"}))
      return true;
  }
  return false;
}

// The members of kSupplied whose packages it seems to use without importing them.
Words lacking(const Tokens& tokens) {
  std::set<std::string, std::less<>> used;
  for (int at = 0; at < tokens.size(); ++at) {
    if (tokens[at + 1] == "." && tokens[at - 1] != "." && tokens[at + 2].is_word() &&
        std::isupper(tokens[at + 2].text[0] & 0xff) != 0) {
      used.emplace(tokens[at].text);
    }
  }
  for (const Import& import : imported(tokens)) used.erase(import.name);
  Words members = kSupplied;
  std::erase_if(members, [&](const std::string& member) {
    const std::string name = fs::path(package_of(member)).filename();
    return !used.contains(name) || declares_at_top(tokens, name);
  });
  return members;
}

std::string as_main_package(const Draft& draft, const std::string& text, Recipe& recipe,
                            Omissions& omissions) {
  const Tokens tokens(text, Syntax::go);
  std::string result = text;
  if (tokens[0] == "package") tokens.blank(result, 0, tokens[2] == ";" ? 2 : 1);
  // LeetCode forgives an import that is not used, and a demo leaves some behind.
  for (const Import& import : draft.is_function() ? imported(tokens) : std::vector<Import>()) {
    const bool is_used = is_one_of(import.name, {".", "_"})
                             ? is_standard(draft, import.path)
                             : tokens.find({import.name + " ."}) >= 0;
    if (is_used) continue;
    tokens.blank(result, import.first, import.last);
    omissions.push_back({"the unused import " + import.path, tokens.line(import.first)});
  }
  std::string line = "package main; ";
  for (const std::string& member : draft.supplies_imports() ? lacking(tokens) : Words()) {
    line += fmt::format("import \"{}\"; ", package_of(member));
    result += fmt::format("var _ = {}\n", fs::path(member).filename().native());
  }
  recipe.renames.emplace_back(line, "");
  return line + replace_all(result, "//go:build", "// go:build");  // an error after `package`
}

Recipe package_list(const Draft& draft, const std::set<std::string>& wanted) {
  Words command = {draft.tools.executable,    "list", "-e", "-export", "-deps", "-f",
                   std::string(kPackageLine), "--"};
  command.insert(command.end(), wanted.begin(), wanted.end());
  return {.attempts = {{{command, "importcfg"}}},
          .environment = {"GOCACHE={folder}/cache", "GOROOT=" + draft.tools.detail, "CGO_ENABLED=0",
                          "GO111MODULE=off", "GOFLAGS=-buildvcs=false", "GOTOOLCHAIN=local"},
          .readable = draft.tools.readable,
          .identity = identity_of(draft.tools)};
}

Words go_compiler(const Draft& draft, const std::string& list, const std::string& package) {
  return {draft.tools.readable[0] + "/compile",
          "-p",
          package,
          "-complete",
          "-importcfg",
          list,
          "-pack"};
}

Recipe compiled_go_codec(const Draft& draft, const Recipe& packages) {
  Recipe recipe{
      .needs = {packages}, .readable = draft.tools.readable, .identity = identity_of(draft.tools)};
  Words command = go_compiler(draft, folder_of(packages) / "importcfg", "gauntlet/wire") +
                  Words{"-o", "wire.a"};
  for (const std::string name : {"wire.go", "values.go", "nodes.go"}) {
    recipe.files[name] = driver_file("go/wire/" + name);
    command.push_back(name);
  }
  recipe.attempts = {{{command}}};
  return recipe;
}

Toolchain inspect_go(const std::string& tool) {
  const Words lines = split(ask_tool(tool, {"env", "GOROOT", "GOVERSION", "GOTOOLDIR"}), "\n");
  if (lines.size() < 3) return {};
  const fs::path root = lines[0];
  // Debian's links to its sources under /usr/share.
  return {root / "bin/go",
          lines[1].substr(2),
          root,
          {lines[2], root, root / "src", root / "pkg/include"}};
}

Recipe go_recipe(const Draft& draft) {
  Recipe recipe = recipe_for(draft, "go", {});
  const std::string main = fmt::format("{}.go", kWorkName);
  recipe.files[main] = draft.text(recipe.omissions);
  Omissions of_companions;
  std::string all_text;
  Words sources;
  for (auto& [name, text] : recipe.files) {
    if (!name.ends_with(".go") || name.ends_with("_test.go")) continue;
    const Excuse excuse = copy_loop_variables(text, draft.tools.version);
    if (excuse) recipe.excuse = excuse;
    all_text += text =
        as_main_package(draft, text, recipe, name == main ? recipe.omissions : of_companions);
    sources.push_back("./" + name);
  }
  const Tokens tokens(all_text, Syntax::go);

  const int minor = std::atoi(draft.tools.version.c_str() + 2);  // after "1."
  for (const std::string name : {"min", "max"}) {
    if (minor >= 21 || declares_at_top(tokens, name)) continue;
    sources.push_back("gauntlet_" + name + ".go");
    recipe.files[sources.back()] = support_file(name + ".go");
  }
  for (const Import& import : imported(tokens)) {
    if (is_standard(draft, import.path)) continue;
    // The compiler would only say that it cannot open a file without a name.
    const std::string advice =
        newer_toolchain_advice(*draft.source.language, draft.tools, "package " + import.path + ";");
    throw CompileError("it imports " + import.path + ", which is not in Go's standard library here",
                       advice.empty() ? "No other package is supplied, LeetCode's gods included.\n"
                                      : advice + ".\n");
  }
  sources.emplace_back("gauntlet_limits.go");
  recipe.files[sources.back()] = support_file("limits.go");
  for (const std::string& node : draft.is_function() ? nodes_to_supply(draft) : Words()) {
    sources.push_back("supplied/" + node + ".go");
    recipe.files[sources.back()] = driver_file("go/" + node + ".go");
  }

  std::set<std::string> wanted = {"encoding/binary"};
  for (const Import& import : imported(tokens)) wanted.insert(import.path);
  for (const std::string& member : kSupplied) wanted.insert(package_of(member));
  std::erase_if(wanted, [&](const std::string& path) { return !is_standard(draft, path); });
  recipe.needs = {package_list(draft, wanted)};
  const std::string list = folder_of(recipe.needs[0]) / "importcfg";
  std::vector<Step> steps;
  if (draft.is_function()) {
    recipe.check_alone = go_compiler(draft, list, "main") + Words{"-o", "main.a"} + sources;
    // Last, so that its init runs after the source's own.
    sources.push_back(fmt::format("{}.go", kGlueName));
    recipe.files[sources.back()] =
        go_glue(draft) + (tokens.find({"func main ("}) >= 0 ? "" : "func main() {}\n");
    recipe.needs.push_back(compiled_go_codec(draft, recipe.needs[0]));
    recipe.files["gauntlet_codec.txt"] =
        "packagefile gauntlet/wire=" + (folder_of(recipe.needs[1]) / "wire.a").string() + "\n";
    steps.push_back({{"/bin/cat", list, "gauntlet_codec.txt"}, "gauntlet_packages.txt"});
  }
  const std::string packages = draft.is_function() ? "gauntlet_packages.txt" : list;
  steps.push_back({go_compiler(draft, packages, "main") + Words{"-o", "main.a"} + sources});
  steps.push_back({{draft.tools.readable[0] + "/link", "-importcfg", packages, "-buildmode=exe",
                    "-s", "-w", "-o", "program", "main.a"}});
  recipe.attempts = {steps};
  recipe.renames.insert(recipe.renames.begin(), {"./" + main, main});
  recipe.run_environment = {"GOMEMLIMIT={heap_mib}MiB", "GOMAXPROCS=1",
                            "GAUNTLET_STACK_KIB={stack_kib}"};
  recipe.executable = "program";
  return recipe;
}

bool reads_in_go(const Tokens& tokens, int at) {
  return tokens.match_any(at, {"Stdin", "fmt . Scan", "fmt . Scanf", "fmt . Scanln"});
}

}  // namespace

Language go_language() {
  return {
      .name = "go",
      .title = "Go",
      .aliases = {"golang"},
      .extensions = {"go"},
      .cpu_seconds = 2,
      .syntax = Syntax::go,
      .tool = "go",
      .package = "golang-go",
      .other_tools = {"/usr/lib/go-*/bin/go", "/usr/local/go/bin/go"},
      .novelties = {{"1.23", "that package", {"package iter;", "package unique;"}},
                    {"1.23", "that function", {"undefined: slices.", "undefined: maps."}},
                    {"1.23", "`range` over a function", {"func(yield func(", " bool))\n"}},
                    {"1.22", "`range` over a number", {"cannot range over"}},
                    {"1.22", "that package", {"package math/rand/v2;"}},
                    {"1.21", "that package", {"package slices;", "package maps;", "package cmp;"}},
                    {"1.21", "`clear`", {"undefined: clear"}}},
      .error_marks = {"panic: ", "fatal error", "runtime error"},
      .out_of_memory = {"runtime: out of memory"},
      .inspect = inspect_go,
      .siblings = go_siblings,
      .reads_input = reads_in_go,
      .recipe = go_recipe,
      .function_form = &kGoForm};
}

}  // namespace gauntlet
