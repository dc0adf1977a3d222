// JavaScript and TypeScript. A hook on the first line lets the driver reach a function that is not
// exported, even if a demo further down throws.
#include <fmt/format.h>

#include "judge/base/text.hpp"
#include "judge/language/glue.hpp"
#include "judge/process/run.hpp"
#include "judge/source/tokens.hpp"

namespace gauntlet {

extern const FunctionForm kScriptForm;

namespace {

bool is_module(std::string_view text) {
  const Tokens tokens(text, Syntax::javascript);
  for (int at = 0; at < tokens.size(); ++at) {
    if (tokens.match_any(at, {"import", "export"}) && tokens[at - 1] != "." &&
        !tokens.match_any(at + 1, {"(", ":"})) {
      return true;
    }
  }
  return false;
}

// Version 5 took an object of options, and gave back each element beside its priority.
std::optional<Omission> old_queue_call(std::string_view text) {
  const Tokens tokens(text, Syntax::javascript);
  if (tokens.find({"PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"}) < 0 ||
      tokens.find({"class PriorityQueue", "class MinPriorityQueue", "class MaxPriorityQueue"}) >= 0)
    return std::nullopt;
  int at = tokens.find({"( { priority", "( { compare", ") . element", ") . priority", "{ element"});
  for (int call = 0; at < 0 && call < tokens.size(); ++call) {
    if (tokens.match(call, ". enqueue (") && items_within(tokens, call + 2).size() == 2) at = call;
  }
  if (at < 0) return std::nullopt;
  return Omission{
      "priority-queue as its version 5 was used, and LeetCode and Gauntlet have version 6: give "
      "the "
      "constructor a function, as in `new MinPriorityQueue(x => x.cost)`, and enqueue and dequeue "
      "the elements themselves",
      tokens.line(at)};
}

// The part that the two languages share; `script` is the file that Node loads.
Recipe node_recipe(const Draft& draft, std::string_view extension, const std::string& script) {
  Omissions omissions;
  std::string text = draft.text(omissions);
  if (text.starts_with("#!")) text.replace(0, 2, "//");
  std::string hook;
  std::size_t hook_at = 0;
  if (draft.is_function()) {
    const Declaration& entry = draft.entry();
    const Tokens tokens(text, Syntax::javascript);
    hook = fmt::format(
        "globalThis.gauntletHook = [() => {}, () => ListNode, () => TreeNode, () => {}]; ",
        entry.is_method ? entry.owner() : entry.name,
        tokens.find({"_Node"}) >= 0 ? "_Node" : "Node");
    for (const std::string& owner : entry.owners) {  // a namespace hides what it does not export
      const int at = tokens.find({"namespace " + owner + " {"});
      if (at >= 0) hook_at = tokens.offset(at + 2) + 1;
    }
  }
  Recipe recipe = recipe_for(draft, extension, text.insert(hook_at, hook));
  recipe.renames.emplace_back(hook, "");
  recipe.omissions = omissions;
  recipe.outdated = old_queue_call(draft.source.text);

  const Toolchain& node = toolchain(language_named("javascript"));
  const fs::path libraries = support_path("node_modules");
  recipe.readable = recipe.readable + node.readable + Words{libraries};
  recipe.identity += identity_of(node);
  recipe.environment = {"OPENSSL_CONF=/dev/null"};
  if (draft.options.online_judge) recipe.environment.emplace_back("ONLINE_JUDGE=1");
  recipe.files["package.json"] = "{}";
  recipe.run = {node.executable, "--stack-size={stack_kib}", "--max-old-space-size={memory_mib}",
                "--no-warnings"};
  recipe.files["gauntlet_blocking.cjs"] = support_file("blocking.cjs");
  recipe.run = recipe.run + Words{"--require", "{folder}/gauntlet_blocking.cjs"};
  if (extension == "ts") recipe.run.emplace_back("--enable-source-maps");
  if (draft.supplies_imports()) {
    recipe.links["node_modules"] = libraries;
    recipe.files["gauntlet_supply.cjs"] = support_file("supply.cjs");
    recipe.run = recipe.run + Words{"--require", "{folder}/gauntlet_supply.cjs"};
  }
  if (draft.is_function()) {
    for (const std::string name : {"driver.cjs", "codec.cjs", "nodes.cjs"}) {
      recipe.files["gauntlet/" + name] = driver_file("javascript/" + name);
    }
    recipe.run.emplace_back("{folder}/gauntlet/driver.cjs");
  }
  recipe.run.push_back("{folder}/" + script);
  if (draft.is_function()) recipe.run = recipe.run + plan_of(draft);
  return recipe;
}

Toolchain inspect_node(const std::string& tool) {
  const Words lines =
      split(ask_tool(tool, {"-p", "process.execPath + '\\n' + process.versions.node"}), "\n");
  if (lines.size() < 2) return {};
  // Debian's Node keeps some of its built-in modules under /usr/share.
  return {lines[0],
          lines[1],
          {},
          {fs::path(lines[0]).parent_path().parent_path() / "lib", "/usr/share/nodejs"}};
}

Toolchain inspect_esbuild(const std::string& tool) {
  const fs::path real = fs::canonical(tool);
  Toolchain tools{real, std::string(trim(ask_tool(tool, {"--version"})))};
  // npm's esbuild may be a script that starts a binary from a neighbouring package.
  const fs::path packages = real.parent_path().parent_path().parent_path();
  if (packages.filename() == "node_modules") tools.readable = {packages};
  return tools;
}

Words javascript_imports(std::string_view text) {
  Words names;
  const Tokens tokens(text, Syntax::javascript);
  for (int at = 0; at < tokens.size(); ++at) {
    const std::string_view literal = tokens[at].text;
    const bool is_import = tokens.match_any(at - 1, {"from", "import"}) ||
                           tokens.match_any(at - 2, {"require (", "import ("});
    if (!is_import || literal.size() < 3 || literal[1] != '.') continue;
    fs::path name = literal.substr(1, literal.size() - 2);
    names.push_back(name);
    if (name.extension() == ".js") name.replace_extension();  // TypeScript's way to name a .ts file
    for (const char* ending : {".js", ".ts", ".json", "/index.js", "/index.ts"})
      names.push_back(name.native() + ending);
  }
  return names;
}

Recipe javascript_recipe(const Draft& draft) {
  const std::string script = fmt::format("{}.js", kWorkName);
  Recipe recipe = node_recipe(draft, "js", script);
  if (is_module(draft.source.text)) recipe.files["package.json"] = R"({"type": "module"})";
  recipe.attempts = {{{{draft.tools.executable, "--check", script}}}};
  return recipe;
}

Recipe typescript_recipe(const Draft& draft) {
  Recipe recipe = node_recipe(draft, "ts", "gauntlet_bundle.cjs");
  recipe.files["tsconfig.json"] = "{}";
  recipe.attempts = {
      {{{draft.tools.executable, fmt::format("{}.ts", kWorkName), "--bundle", "--packages=external",
         "--platform=node", "--target=node18", "--sourcemap=inline", "--tsconfig=tsconfig.json",
         "--log-level=error", "--outfile=gauntlet_bundle.cjs"}}}};
  return recipe;
}

bool reads_in_javascript(const Tokens& tokens, int at) {
  return tokens.match_any(
      at, {"stdin", "readFileSync (", "readSync (", "readFile (", "createReadStream ("});
}

std::string missing_node_library(const std::string& errors) {
  const fs::path folder = support_path("node_modules");
  for (const std::string name :
       {"lodash", "@datastructures-js/priority-queue", "@datastructures-js/queue",
        "@datastructures-js/deque", "@datastructures-js/heap"}) {
    if (contains(errors, "'" + name + "'") && ::access((folder / name).c_str(), F_OK) != 0) {
      return how_to_install(language_named("javascript"),
                            "npm ci --prefix " + folder.parent_path().string());
    }
  }
  for (const std::string name :
       {"binary-search-tree", "graph", "linked-list", "set", "stack", "trie"}) {
    if (contains(errors, "'@datastructures-js/" + name + "'"))
      return "LeetCode supplies @datastructures-js/" + name + ", and Gauntlet does not";
  }
  return {};
}

}  // namespace

Language javascript_language() {
  return {
      .name = "javascript",
      .title = "JavaScript",
      .aliases = {"node", "nodejs"},
      .extensions = {"js", "cjs", "mjs"},
      .cpu_seconds = 4,
      .syntax = Syntax::javascript,
      .tool = "node",
      .package = "nodejs",
      .novelties = {{"22",
                     "that method",
                     {"groupBy is not", "union is not", "intersection is not",
                      "difference is not"}},
                    {"20",
                     "that method",
                     {"toSorted is not", "toReversed is not", "toSpliced is not", ".with is not"}}},
      .error_marks = {"Error", "Exception"},
      .out_of_memory = {"heap out of memory", "Array buffer allocation failed",
                        "Fatal JavaScript invalid size error", "Fatal JavaScript out of memory"},
      .missing_library = missing_node_library,
      .inspect = inspect_node,
      .imports = javascript_imports,
      .reads_input = reads_in_javascript,
      .recipe = javascript_recipe,
      .function_form = &kScriptForm};
}

Language typescript_language() {
  Language language = javascript_language();
  language.name = "typescript";
  language.title = "TypeScript";
  language.aliases = {};
  language.novelties = {};  // its tool's version is not Node's
  language.extensions = {"ts", "cts", "mts"};
  language.tool = language.package = "esbuild";
  language.inspect = inspect_esbuild;
  language.recipe = typescript_recipe;
  return language;
}

}  // namespace gauntlet
