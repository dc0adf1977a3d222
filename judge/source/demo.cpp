#include "judge/source/demo.hpp"

#include <map>
#include <set>
#include <utility>

#include "judge/base/text.hpp"
#include "judge/source/outline.hpp"

namespace gauntlet {
namespace {

// Equal for two scopes that the compiler takes for the same class or function.
std::string signature(const Tokens& tokens, const Outline& outline, const Scope& scope,
                      Syntax syntax) {
  std::string text;
  for (const std::string& owner : outline.owners(scope)) text += owner + " ";
  const bool overloads = syntax == Syntax::c || syntax == Syntax::java || syntax == Syntax::csharp;
  const int end = overloads ? tokens.next(scope.begin, "{") : scope.begin + 1;
  for (int at = scope.begin; at < end; ++at) text.append(tokens[at].text) += ' ';
  return text;
}

// Where the function is defined twice, the last of all that is defined twice stays, as in Python.
std::string without_earlier_attempts(std::string_view text, Syntax syntax, const std::string& name,
                                     Omissions& omissions) {
  const Tokens tokens(text, syntax);
  const Outline outline(tokens, syntax);
  std::string result(text);
  Omissions attempts;
  std::map<std::string, const Scope*> latest;
  std::set<std::vector<std::string>> homes;  // of the function
  bool is_repeated = false;
  int covered = 0;
  for (const Scope& scope : outline.scopes) {
    if (is_one_of(scope.keyword, {"namespace", "impl", "mod"})) continue;
    if (scope.name == name && !homes.insert(outline.owners(scope)).second) is_repeated = true;
    const Scope* earlier = std::exchange(latest[signature(tokens, outline, scope, syntax)], &scope);
    if (earlier == nullptr) continue;
    const std::size_t from = tokens.offset(earlier->begin);
    const std::string_view between = text.substr(from, tokens.offset(scope.begin) - from);
    if (contains(between, "#el") || contains(between, "#endif")) continue;  // one is compiled
    tokens.blank(result, statement_start(tokens, earlier->begin, syntax), earlier->end - 1);
    // What lies within an earlier class goes with it.
    if (attempts.empty() || earlier->begin >= covered) {
      attempts.push_back({"an earlier " + std::string(scope.name), tokens.line(earlier->begin)});
      covered = earlier->end;
    }
  }
  if (!is_repeated) return std::string(text);
  omissions.insert(omissions.end(), attempts.begin(), attempts.end());
  return result;
}

// A main, a test, or a function with nothing to work on.
bool may_start_demo(const Tokens& tokens, const Scope& scope) {
  return scope.name == "main" || contains(lower_case(scope.name), "test") ||
         (tokens.match_any(scope.open, {"( )", "( void )"}) && scope.qualifier.empty());
}

// A demo is `main`, or a function that calls the judged one and that only demos name.
std::string without_callers(std::string_view text, Syntax syntax, const Shape& shape,
                            const std::string& name, Omissions& omissions) {
  const Tokens tokens(text, syntax);
  const Outline outline(tokens, syntax);
  using Graph = std::map<std::string_view, std::set<std::string_view>>;
  Graph users;
  Graph uses;  // the empty name stands for all that is outside the functions
  std::vector<int> owner = outline.scope_at;
  std::vector<std::string_view> needed = {"", name, shape.function.value().called(), "run"};
  std::vector<std::string_view> starts;
  for (const Declaration& method : shape.methods) needed.push_back(method.called());
  for (const Scope& scope : outline.scopes) {
    if (!scope.is_function()) continue;
    if (may_start_demo(tokens, scope)) starts.push_back(scope.name);
    if (!shape.methods.empty() && scope.name.ends_with("Free")) needed.push_back(scope.name);
    for (int at = statement_start(tokens, scope.begin, syntax); at < scope.end; ++at) {
      owner[at] = outline.scope_at[scope.begin];
      if (tokens.match_any(at, {"override", "@ Override"})) needed.push_back(scope.name);
    }
  }
  for (int at = 0; at < tokens.size(); ++at) {
    const bool in_function = owner[at] >= 0 && outline.scopes[owner[at]].is_function();
    const std::string_view user = in_function ? outline.scopes[owner[at]].name : "";
    if (!tokens[at].is_word() || (tokens[at] == "main" && !in_function)) continue;  // a package
    users[tokens[at].text].insert(user);
    uses[user].insert(tokens[at].text);
  }
  const auto reached = [](Graph& graph, std::vector<std::string_view> waiting) {
    std::set<std::string_view> names;
    while (!waiting.empty()) {
      const std::string_view next = waiting.back();
      waiting.pop_back();
      if (names.insert(next).second)
        waiting.insert(waiting.end(), graph[next].begin(), graph[next].end());
    }
    return names;
  };
  const std::set<std::string_view> callers = reached(users, {name, "main"});
  const std::set<std::string_view> demos = reached(uses, starts);
  for (const Scope& scope : outline.scopes) {
    if (!callers.contains(scope.name) || !demos.contains(scope.name)) needed.push_back(scope.name);
  }
  const std::set<std::string_view> kept = reached(uses, needed);
  std::string result(text);
  for (const Scope& scope : outline.scopes) {
    if (!scope.is_function() || kept.contains(scope.name)) continue;
    tokens.blank(result, statement_start(tokens, scope.begin, syntax), scope.end - 1);
    omissions.push_back({(scope.name == "main" ? "" : "the test ") + std::string(scope.name),
                         tokens.line(scope.begin)});
  }
  return result;
}

int after_group(const Tokens& tokens, int at) {
  return (tokens.match_any(at, {"(", "[", "{"}) ? tokens.partner(at) : at) + 1;
}

// In JavaScript, a demo is a top-level call that names the function: `test(...)`,
// `console.log(...)`.
std::string without_calls(std::string_view text, const std::string& name, Omissions& omissions) {
  const Tokens tokens(text, Syntax::javascript);
  std::string result(text);
  for (int at = 0; at < tokens.size(); at = after_group(tokens, at)) {
    const bool is_callee =
        tokens[at].is_word() && tokens[at].column == 0 &&
        !tokens.match_any(at, {"if", "for", "while", "switch", "function", "async"});
    if (!is_callee || tokens.match_any(at - 1, {"=", ">", ",", "?", ":", "else"})) continue;
    int end = at + 1;
    while (tokens.match_any(end, {".", "("}))
      end = tokens[end] == "." ? end + 2 : tokens.partner(end) + 1;
    if (tokens[end - 1] != ")" || (tokens[end] != ";" && !tokens[end].starts_line)) continue;
    if (tokens.next(at, name) >= end) continue;
    tokens.blank(result, at, end - 1);
    result[tokens.offset(at)] = ';';
    omissions.push_back({"a top-level call of " + std::string(tokens[at].text), tokens.line(at)});
  }
  return result;
}

// `import names from 'module'` and `const names = require('module')`, if no name is used.
std::string without_unused_imports(std::string_view text, Omissions& omissions) {
  const Tokens tokens(text, Syntax::javascript);
  std::map<std::string_view, int> mentions;
  std::string templates;  // literals with code inside
  for (int at = 0; at < tokens.size(); ++at) {
    ++mentions[tokens[at].text];
    if (tokens[at].text.starts_with('`')) templates += tokens[at].text;
  }
  std::string result(text);
  for (int at = 0; at < tokens.size(); at = after_group(tokens, at)) {
    if (!tokens.match_any(at, {"import", "const", "let", "var"})) continue;
    const int end = after_group(tokens, tokens.match(at + 1, "* as") ? at + 3 : at + 1);
    const int last = end + (tokens[end] == "from" ? 1 : 4);
    if (!tokens.match_any(end, {"from", "= require ("}) ||
        (tokens[last + 1] != ";" && !tokens[last + 1].starts_line)) {
      continue;
    }
    bool is_used = false;
    for (int name = at + 1; name < end; ++name) {
      if (!tokens[name].is_word() || tokens[name] == "as") continue;
      is_used =
          is_used || mentions[tokens[name].text] > 1 || contains(templates, tokens[name].text);
    }
    if (is_used) continue;
    tokens.blank(result, at, last);
    omissions.push_back({"an unused import", tokens.line(at)});
  }
  return result;
}

}  // namespace

std::string without_demos(const std::string& text, Syntax syntax, const Shape& shape,
                          Omissions& omissions) {
  // Where brackets do not match, the compiler should see all that the user wrote.
  if (!shape.function || !Tokens(text, syntax).is_balanced()) return text;
  const std::string name =
      shape.function->is_constructor ? shape.function->owner() : shape.function->name;
  if (syntax == Syntax::javascript) {
    return without_unused_imports(without_calls(text, name, omissions), omissions);
  }
  return without_callers(without_earlier_attempts(text, syntax, name, omissions), syntax, shape,
                         name, omissions);
}

}  // namespace gauntlet
