// Functions in Python, with their types from annotations or from Python 2's docstrings.
#include "judge/source/declaration.hpp"

namespace gauntlet {
namespace {

const Vocabulary kPythonWords = {
    {{Kind::nothing, {"None", "void"}},
     {Kind::boolean, {"bool"}},
     {Kind::int64, {"int", "long"}},
     {Kind::real, {"float"}},
     {Kind::string, {"str"}},
     {Kind::list, {"List", "list", "Sequence", "Iterable", "Tuple", "tuple", "Deque", "deque"}}},
    {"Optional", "Union", "typing"}};

Words unquoted(const Words& spelling) {
  Words words;
  for (const std::string& word : spelling) {
    const bool is_quoted = word.size() > 2 && (word[0] == '"' || word[0] == '\'');
    words = words +
            (is_quoted ? words_of(word.substr(1, word.size() - 2), Syntax::python) : Words{word});
  }
  return words;
}

// ":rtype: None Do not return anything"
Words documented_after(std::string_view docstring, const std::string& label) {
  const std::size_t at = docstring.find(label);
  if (at == docstring.npos) return {};
  const std::string_view rest = docstring.substr(at + label.size());
  const Words words = split(rest.substr(0, rest.find('\n')), " \t\"'");
  return words.empty() ? Words() : words_of(words[0], Syntax::python);
}

std::vector<Declaration> python_declarations(const Tokens& tokens, const Outline& outline) {
  std::vector<Declaration> found;
  for (const Scope& scope : outline.scopes) {
    if (!scope.is_function()) continue;
    Declaration each = declaration_at(outline, scope);
    each.is_constructor = each.is_method && each.name == "__init__";
    each.is_public = !each.name.starts_with('_');
    const int close = tokens.partner(scope.open);
    // The line ends without one if it was forgotten.
    int colon = close + 1;
    while (tokens[colon] != ":" && !tokens[colon].starts_line) {
      colon = (tokens.match_any(colon, {"(", "["}) ? tokens.partner(colon) : colon) + 1;
    }

    const std::string_view docstring = tokens[colon + 1].text;
    each.result.spelling = tokens.match(close + 1, "- >")
                               ? unquoted(words_of(tokens, {close + 3, colon}))
                               : documented_after(docstring, ":rtype:");
    for (const TokenRange& range : items_within(tokens, scope.open)) {
      Declared parameter = annotated(tokens, range);
      if (range.begin == scope.open + 1 && is_one_of(parameter.name, {"self", "cls"})) {
        each.takes_object = true;
      } else if (Token{parameter.name}.is_word()) {
        parameter.spelling = parameter.spelling.empty()
                                 ? documented_after(docstring, ":type " + parameter.name + ":")
                                 : unquoted(parameter.spelling);
        each.parameters.push_back(std::move(parameter));
      }
    }
    read_types(each, kPythonWords);
    found.push_back(std::move(each));
  }
  return found;
}

}  // namespace

extern const FunctionForm kPythonForm = {python_declarations, "{0}().{1}", true};

}  // namespace gauntlet
