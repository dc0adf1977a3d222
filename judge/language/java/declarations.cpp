// Methods in Java.
#include "judge/source/declaration.hpp"

namespace gauntlet {
namespace {

const Vocabulary kJavaWords = {{{Kind::nothing, {"void"}},
                                {Kind::boolean, {"boolean", "Boolean"}},
                                {Kind::int32, {"int", "Integer", "short", "Short", "byte", "Byte"}},
                                {Kind::int64, {"long", "Long"}},
                                {Kind::real, {"double", "Double", "float", "Float"}},
                                {Kind::character, {"char", "Character"}},
                                {Kind::string, {"String", "CharSequence"}},
                                {Kind::list, {"List", "ArrayList", "LinkedList", "Collection"}}},
                               {"public", "protected", "private", "static", "final", "synchronized",
                                "extends", "java", "util"}};

int after_annotations(const Tokens& tokens, int at) {
  while (tokens[at] == "@") {
    for (at += 2; tokens[at] == ".";) at += 2;
    if (tokens[at] == "(") at = tokens.partner(at) + 1;
  }
  return at;
}

std::vector<Declaration> java_declarations(const Tokens& tokens, const Outline& outline) {
  std::vector<Declaration> found;
  for (const Scope& scope : outline.scopes) {
    if (!scope.is_function() || tokens[scope.begin - 1] == "record") continue;
    Declaration each = declaration_at(outline, scope);
    each.is_constructor = each.name == each.owner();
    const int first = after_annotations(tokens, statement_start(tokens, scope.begin, Syntax::java));
    each.result.spelling = words_of(tokens, {first, scope.begin});
    each.is_public = std::ranges::count(each.result.spelling, "private") == 0;
    std::erase_if(each.result.spelling, [](const std::string& word) {
      return is_one_of(word, {"public", "private", "static"});
    });
    for (const TokenRange& range : items_within(tokens, scope.open)) {
      each.parameters.push_back(
          type_first(tokens, {after_annotations(tokens, range.begin), range.end}));
    }
    read_types(each, kJavaWords);
    found.push_back(std::move(each));
  }
  return found;
}

}  // namespace

extern const FunctionForm kJavaForm = {java_declarations, "new {0}().{1}"};

}  // namespace gauntlet
