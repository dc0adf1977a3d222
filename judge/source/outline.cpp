#include "judge/source/outline.hpp"

#include <algorithm>
#include <optional>

#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

// Bounds the work on a source that is nothing like code.
constexpr int kLongestHeader = 200;
constexpr int kDeepestNesting = 32;

std::optional<Scope> python_scope(const Tokens& tokens, int at) {
  if (!tokens.match_any(at - 1, {"def", "class"})) return std::nullopt;
  const int indent = tokens[tokens[at - 2] == "async" ? at - 2 : at - 1].column;
  int end = at;
  while (end < tokens.size() && !(tokens[end].starts_line && tokens[end].column <= indent)) {
    end = std::min(
        std::max(end, tokens.match_any(end, {"(", "[", "{"}) ? tokens.partner(end) : end) + 1,
        tokens.size());
  }
  return Scope{tokens[at].text, tokens[at - 1] == "class" ? "class" : "", {}, at, end, -1, at + 1};
}

// The end of the body whose header goes on at `from`, unless one of `stops` comes first.
std::optional<int> body_end(const Tokens& tokens, int from, Phrases stops) {
  for (int at = from, seen = 0; at < tokens.size() && seen < kLongestHeader; ++at, ++seen) {
    // In `Stack(int n) : size{n} {}` the first braces are no body.
    const bool initialises = tokens[from] == ":" && tokens.match_any(at - 2, {":", ","}) &&
                             tokens.match_any(tokens.partner(at) + 1, {",", "{"});
    if (tokens[at] == "{" && !initialises) return std::min(tokens.partner(at) + 1, tokens.size());
    if (tokens.match_any(at, stops)) break;
    if (tokens.match_any(at, {"(", "[", "{"})) at = tokens.partner(at);
  }
  return std::nullopt;
}

std::optional<int> function_end(const Tokens& tokens, int at, Syntax syntax) {
  if (tokens[at - 1] == "function" && tokens[at + 1] == "<") {
    return body_end(tokens, tokens.partner(tokens.next(at, "(")) + 1, {";", "}"});
  }
  if (syntax == Syntax::rust || syntax == Syntax::go) {
    const bool is_method = tokens[at - 1] == ")" && tokens[tokens.partner(at - 1) - 1] == "func";
    const bool is_named =
        tokens.match_any(at - 1, {"fn", "func"}) || (is_method && tokens[at + 1] == "(");
    return is_named ? body_end(tokens, at + 1, {";", "}"}) : std::nullopt;
  }
  if (tokens[at + 1] != "(" || tokens.match_any(at - 1, {".", "new", "define", "@"}) ||
      is_one_of(tokens[at].text,
                {"if", "for", "while", "switch", "catch", "function", "with", "synchronized"})) {
    return std::nullopt;
  }
  const int after = tokens.partner(at + 1) + 1;
  if (!tokens.match_any(
          after, {"{", ":", "- >", "const", "noexcept", "override", "final", "throws", "try"})) {
    return std::nullopt;
  }
  return body_end(tokens, after, {";", "}", ")", "="});
}

// Where an arrow function's expression ends.
int expression_end(const Tokens& tokens, int at, int indent) {
  for (; at < tokens.size() && !tokens.match_any(at, {";", ",", ")", "]", "}"}); ++at) {
    if (tokens[at].starts_line && tokens[at].column <= indent) break;
    if (tokens.match_any(at, {"(", "[", "{"})) at = tokens.partner(at);
  }
  return std::min(at, tokens.size());
}

// `name = function (...) {...}`, `name: (...) => ...`, `name = value => ...`
std::optional<Scope> assigned_scope(const Tokens& tokens, int at) {
  const bool is_typed = tokens[at + 1] == ":" && tokens[at + 3] == "=" && tokens[at + 4] != ">";
  if (!tokens.match_any(at + 1, {"=", ":"})) return std::nullopt;
  int open = at + (is_typed ? 4 : 2);
  if (tokens[open] == "async") ++open;
  const bool is_arrow = tokens[open] != "function";
  if (!is_arrow) open += tokens[open + 1] == "(" ? 1 : 2;
  if (tokens[open] != "(" && !tokens[open].is_word()) return std::nullopt;
  int body = (tokens[open] == "(" ? tokens.partner(open) : open) + 1;
  if (tokens[open] == "(" && tokens[body] == ":") {
    while (body < open + kLongestHeader && !tokens.match_any(body, {"{", "=", ";"})) ++body;
  }
  if (!tokens.match(body, is_arrow ? "= >" : "{")) return std::nullopt;
  if (is_arrow) body += 2;
  int first = at;
  while (first > 0 && !tokens[first].starts_line) --first;
  const int end = tokens[body] == "{" ? std::min(tokens.partner(body) + 1, tokens.size())
                                      : expression_end(tokens, body, tokens[first].column);
  if (tokens[end] == "(") return std::nullopt;  // it is called at once
  const std::string_view owner = tokens.match(at - 3, ". prototype .") ? tokens[at - 4].text : "";
  return Scope{tokens[at].text, {}, owner, at, end, -1, open};
}

std::optional<Scope> braced_scope(const Tokens& tokens, int at, Syntax syntax) {
  if (tokens.match_any(at - 1,
                       {"class", "struct", "namespace", "interface", "enum", "impl", "mod"}) &&
      !tokens.match_any(at + 1, {">", ",", ". ."})) {  // not a template's parameter
    if (const std::optional<int> end = body_end(tokens, at + 1, {";", "(", ")", "=", "}"})) {
      int last = at;
      while (tokens.match(last + 1, ": :")) last += 3;  // namespace a::b
      const std::string_view name(
          tokens[at].text.data(),
          tokens.offset(last) + tokens[last].text.size() - tokens.offset(at));
      return Scope{name, tokens[at - 1].text, {}, at, *end};
    }
  }
  const std::optional<int> end = function_end(tokens, at, syntax);
  if (!end) return syntax == Syntax::javascript ? assigned_scope(tokens, at) : std::nullopt;
  Scope scope{tokens[at].text, {}, {}, at, *end, -1, tokens.next(at, "(")};
  if (tokens.match(at - 2, ": :")) scope.qualifier = tokens[at - 3].text;
  if (syntax == Syntax::go && tokens[at - 1] == ")") scope.qualifier = tokens[at - 2].text;
  return scope;
}

// Past `<T, U>`, if that is there.
int after_type_parameters(const Tokens& tokens, int at) {
  if (tokens[at] != "<") return at;
  int depth = 0;
  for (int end = at; end < at + kLongestHeader && !tokens.match_any(end, {"(", ";", "{"}); ++end) {
    depth += tokens[end] == "<" ? 1 : tokens[end] == ">" ? -1 : 0;
    if (depth == 0) return end + 1;
  }
  return at;
}

std::optional<Scope> csharp_scope(const Tokens& tokens, int at) {
  const int after_name = after_type_parameters(tokens, at + 1);
  const int open = tokens[after_name] == "(" ? after_name : 0;
  int rest = open > 0 ? tokens.partner(open) + 1 : after_name;
  if (tokens.match_any(at - 1, {"class", "struct", "record", "interface", "enum", "namespace"})) {
    const std::optional<int> end = body_end(tokens, rest, {";", ")", "=", "}"});
    if (!end || tokens.match_any(at, {"class", "struct", "where"})) return std::nullopt;
    int last = at;
    while (tokens[last + 1] == ".") last += 2;  // the driver looks for the end of a name
    return Scope{tokens[last].text, tokens[at - 1].text, {}, at, *end, -1, open};
  }
  // A declaration has a type or a modifier before its name, unless it is a constructor.
  if (open == 0 || tokens.match_any(at - 1, {".", "new", "=", "return", "(", ",", ":"}) ||
      tokens.match_any(at, {"if", "for", "foreach", "while", "switch", "catch", "using", "lock",
                            "public", "private", "static"})) {
    return std::nullopt;
  }
  if (tokens.match(rest, "= >")) {
    while (rest < tokens.size() && tokens[rest] != ";")
      rest = (tokens.match_any(rest, {"(", "{"}) ? tokens.partner(rest) : rest) + 1;
    return Scope{tokens[at].text, {}, {}, at, std::min(rest + 1, tokens.size()), -1, open};
  }
  if (!tokens.match_any(rest, {"{", ":", "where"})) return std::nullopt;
  const std::optional<int> end = body_end(tokens, rest, {";", "}", ")", "="});
  if (!end) return std::nullopt;
  return Scope{tokens[at].text, {}, {}, at, *end, -1, open};
}

// With or without a body, it ends where a line starts no further in than its own.
std::optional<Scope> kotlin_scope(const Tokens& tokens, int at) {
  const bool is_companion = tokens.match(at - 1, "companion object {");
  const bool is_class =
      is_companion ||
      (tokens.match_any(at - 1, {"class", "object", "interface"}) && tokens[at - 2] != ":");
  const bool is_function =
      tokens.match(at, "constructor (") || (tokens[at - 1] == "fun" && tokens[at + 1] == "(");
  if (!is_class && !is_function) return std::nullopt;
  int first = at;
  while (first > 0 && !tokens[first].starts_line) --first;
  const int after_name = after_type_parameters(tokens, at + 1);
  int end = after_name;
  for (bool is_expression = false; end < tokens.size() && !tokens.match_any(end, {"}", ";"});) {
    const bool is_body = tokens[end] == "{" && !is_expression;
    if (!is_body && tokens[end].starts_line && tokens[end].column <= tokens[first].column) break;
    is_expression = is_expression || tokens[end] == "=";
    end = (tokens.match_any(end, {"(", "[", "{"}) ? tokens.partner(end) : end) + 1;
    if (is_body) break;
  }
  const std::string_view keyword = is_companion ? "object" : is_class ? tokens[at - 1].text : "";
  return Scope{is_companion ? "Companion" : tokens[at].text,
               keyword,
               {},
               at,
               std::min(end, tokens.size()),
               -1,
               tokens[after_name] == "(" ? after_name : 0};
}

std::optional<Scope> scope_named_at(const Tokens& tokens, int at, Syntax syntax) {
  switch (syntax) {
    case Syntax::python:
      return python_scope(tokens, at);
    case Syntax::csharp:
      return csharp_scope(tokens, at);
    case Syntax::kotlin:
      return kotlin_scope(tokens, at);
    default:
      return braced_scope(tokens, at, syntax);
  }
}

}  // namespace

Outline::Outline(const Tokens& tokens, Syntax syntax) {
  std::vector<int> open;
  for (int at = 0; at < tokens.size(); ++at) {
    while (!open.empty() && scopes[open.back()].end <= at) open.pop_back();
    const bool may_nest = open.empty() || !scopes[open.back()].is_function();
    if (may_nest && tokens[at].is_word() && open.size() < kDeepestNesting) {
      if (std::optional<Scope> scope = scope_named_at(tokens, at, syntax)) {
        scope->parent = open.empty() ? -1 : open.back();
        open.push_back(static_cast<int>(scopes.size()));
        scopes.push_back(*scope);
      }
    }
    scope_at.push_back(open.empty() ? -1 : open.back());
  }
}

std::vector<std::string> Outline::owners(const Scope& scope) const {
  std::vector<std::string> names;
  for (int at = scope.parent; at >= 0; at = scopes[at].parent) {
    names.emplace(names.begin(), scopes[at].name);
  }
  if (!scope.qualifier.empty()) names.emplace_back(scope.qualifier);
  return names;
}

int statement_start(const Tokens& tokens, int at, Syntax syntax) {
  int first = at;
  for (int seen = 0; first > 0 && seen < kLongestHeader; ++seen) {
    if (syntax == Syntax::go && tokens.match_any(first, {"func", "type"})) return first;
    if (tokens.match_any(first - 1, {";", "{", "}"}) ||
        tokens.match_any(first - 2, {"public :", "protected :", "private :"}) ||
        (tokens[first - 1] == "]" && tokens[tokens.partner(first - 1) - 1] == "!")) {
      break;
    }
    first = tokens[first - 1] == ")" ? std::min(first - 1, tokens.partner(first - 1)) : first - 1;
  }
  // A directive ends with its line.
  int line = first;
  while (line > 0 && !tokens[line].starts_line) --line;
  const bool has_directives = syntax == Syntax::c || syntax == Syntax::csharp;
  for (bool in_directive = false; has_directives && line < at; ++line) {
    if (tokens[line].starts_line) in_directive = tokens[line] == "#";
    if (in_directive) first = line + 1;
  }
  return first;
}

}  // namespace gauntlet
