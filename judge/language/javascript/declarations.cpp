// Functions in JavaScript and TypeScript, with their types from annotations or from JSDoc.
#include "judge/source/declaration.hpp"

namespace gauntlet {
namespace {

const Vocabulary kScriptWords = {{{Kind::nothing, {"void", "null", "undefined"}},
                                  {Kind::boolean, {"boolean", "Boolean"}},
                                  {Kind::int64, {"number", "Number", "integer", "bigint"}},
                                  {Kind::character, {"character"}},
                                  {Kind::string, {"string", "String"}},
                                  {Kind::list, {"Array", "ReadonlyArray"}}},
                                 {"readonly"}};

// The comments between a declaration and the code before it.
std::string_view comment_before(const Tokens& tokens, int at) {
  while (at > 0 && !tokens[at].starts_line) --at;
  return tokens.gap_before(at);
}

// "@param {number[]} nums", "@return {boolean}"
Words jsdoc_type(std::string_view comment, std::string_view tag, std::string_view name) {
  Words spelling;
  for (const std::string& line : split(comment, "@\n")) {
    const std::size_t open = line.find('{');
    const std::size_t close = line.rfind('}');
    if (!line.starts_with(tag) || close == line.npos || open > close) continue;
    const Words rest = split(line.substr(close + 1), " \t*/");
    if (name.empty() || (!rest.empty() && rest[0] == name)) {
      spelling = words_of(line.substr(open + 1, close - open - 1), Syntax::javascript);
    }
  }
  return spelling;
}

std::vector<Declaration> script_declarations(const Tokens& tokens, const Outline& outline) {
  std::vector<Declaration> found;
  for (const Scope& scope : outline.scopes) {
    if (!scope.is_function()) continue;
    Declaration each = declaration_at(outline, scope);
    each.is_constructor = each.is_method && each.name == "constructor";
    each.is_public = !tokens.match_any(scope.begin - 1, {"private", "#", "get", "set"});
    const std::string_view comment = comment_before(tokens, scope.begin);
    const bool has_brackets = tokens[scope.open] == "(";
    const int close = has_brackets ? tokens.partner(scope.open) : scope.open;
    const int body = find_outside_brackets(tokens, {close + 1, scope.end}, {"{", "= >"});
    each.result.spelling = tokens[close + 1] == ":" ? words_of(tokens, {close + 2, body})
                                                    : jsdoc_type(comment, "return", "");
    for (const TokenRange& range : has_brackets ? items_within(tokens, scope.open)
                                                : std::vector<TokenRange>{{close, close + 1}}) {
      Declared& parameter = each.parameters.emplace_back(annotated(tokens, range));
      if (parameter.spelling.empty())
        parameter.spelling = jsdoc_type(comment, "param", parameter.name);
    }
    read_types(each, kScriptWords);
    found.push_back(std::move(each));
  }
  // Before there were classes, a function was one if its prototype had methods.
  for (Declaration& each : found) {
    const auto belongs = [&](const Declaration& other) { return other.owner() == each.name; };
    if (each.is_method || std::ranges::none_of(found, belongs)) continue;
    each.owners.push_back(each.name);
    each.is_method = each.is_constructor = true;
  }
  return found;
}

}  // namespace

extern const FunctionForm kScriptForm = {script_declarations, "new {0}().{1}", true};

}  // namespace gauntlet
