// Methods in C#. A class may declare its constructor in its own header.
#include "judge/source/declaration.hpp"

namespace gauntlet {
namespace {

const Vocabulary kCSharpWords = {
    {{Kind::nothing, {"void"}},
     {Kind::boolean, {"bool", "Boolean"}},
     {Kind::int32, {"int", "Int32", "short", "ushort", "byte", "sbyte"}},
     {Kind::int64, {"long", "Int64", "uint", "ulong"}},
     {Kind::real, {"double", "Double", "float", "decimal"}},
     {Kind::character, {"char", "Char"}},
     {Kind::string, {"string", "String"}},
     {Kind::list,
      {"IList", "List", "IEnumerable", "ICollection", "IReadOnlyList", "IReadOnlyCollection"}}},
    {"ref", "in", "params", "System", "Collections", "Generic"}};

int after_attributes(const Tokens& tokens, int at) {
  while (tokens[at] == "[") at = tokens.partner(at) + 1;
  return at;
}

std::vector<Declaration> csharp_declarations(const Tokens& tokens, const Outline& outline) {
  std::vector<Declaration> found;
  for (const Scope& scope : outline.scopes) {
    if (scope.open == 0) continue;
    Declaration each = callable_at(outline, scope);
    each.is_constructor = each.name == each.owner();
    const int first = statement_start(tokens, scope.begin, Syntax::csharp);
    Words& words = each.result.spelling;
    words = words_of(tokens, {after_attributes(tokens, first), scope.begin});
    each.is_public = is_among("public", words) || !scope.is_function() || !each.is_method;
    std::erase_if(words, [&](const std::string& word) {
      return each.is_constructor ||
             is_one_of(word, {"public", "private", "protected", "internal", "static", "virtual",
                              "override", "sealed", "unsafe", "new"});
    });
    for (const TokenRange& range : items_within(tokens, scope.open)) {
      each.parameters.push_back(
          type_first(tokens, {after_attributes(tokens, range.begin), range.end}));
    }
    read_types(each, kCSharpWords);
    found.push_back(std::move(each));
  }
  return found;
}

}  // namespace

extern const FunctionForm kCSharpForm = {csharp_declarations, "new {0}().{1}"};

}  // namespace gauntlet
