// Functions in Kotlin. A class may declare its constructor in its own header.
#include "judge/source/declaration.hpp"

namespace gauntlet {
namespace {

const Vocabulary kKotlinWords = {
    {{Kind::nothing, {"Unit"}},
     {Kind::boolean, {"Boolean"}},
     {Kind::int32, {"Int", "Short", "Byte"}},
     {Kind::int64, {"Long"}},
     {Kind::real, {"Double", "Float"}},
     {Kind::character, {"Char"}},
     {Kind::string, {"String", "CharSequence"}},
     {Kind::list, {"Array", "List", "MutableList", "ArrayList", "LinkedList", "Collection"}}},
    {"out"}};

// `IntArray` is read as `Array Int`.
Words with_plain_arrays(const Words& spelling) {
  Words words;
  for (const std::string& word : spelling) {
    const bool is_primitive = word.ends_with("Array") && word != "Array";
    words = words + (is_primitive ? Words{"Array", replace_all(word, "Array", "")} : Words{word});
  }
  return words;
}

std::vector<Declaration> kotlin_declarations(const Tokens& tokens, const Outline& outline) {
  std::vector<Declaration> found;
  for (const Scope& scope : outline.scopes) {
    if (scope.open == 0) continue;
    Declaration each = callable_at(outline, scope);
    if (each.name == "constructor" && each.is_method) {
      each.name = each.owner();
      each.is_constructor = true;
    }
    for (int at = scope.begin; at > 0 && !tokens[at].starts_line && tokens[at] != "{";) {
      if (tokens[--at] == "private") each.is_public = false;
    }
    for (const TokenRange& range : items_within(tokens, scope.open)) {
      Declared& parameter = each.parameters.emplace_back(annotated(tokens, range));
      parameter.spelling = with_plain_arrays(parameter.spelling);
    }
    const int after = tokens.partner(scope.open) + 1;
    if (tokens[after] == ":" && !each.is_constructor) {
      const int body = find_outside_brackets(tokens, {after, scope.end}, {"{", "="});
      each.result.spelling = with_plain_arrays(words_of(tokens, {after + 1, body}));
    }
    read_types(each, kKotlinWords);
    if (tokens[after] == "{") each.result.type = Type{};
    found.push_back(std::move(each));
  }
  return found;
}

}  // namespace

extern const FunctionForm kKotlinForm = {kotlin_declarations, "{0}().{1}"};

}  // namespace gauntlet
