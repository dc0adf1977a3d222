#include "judge/source/usage.hpp"

namespace gauntlet {
namespace {

std::optional<Kind> node_with_field(const Tokens& tokens, int dot) {
  if (tokens.match_any(dot, {". left", ". right"})) return Kind::tree;
  if (tokens.match(dot, ". children")) return Kind::nary_tree;
  if (tokens.match(dot, ". next") && tokens[dot + 2] != "(") return Kind::linked_list;
  return std::nullopt;
}

std::optional<Kind> node_made_at(const Tokens& tokens, int at) {
  if (tokens[at] == "new") ++at;
  if (tokens.match(at, "TreeNode (")) return Kind::tree;
  return tokens.match(at, "ListNode (") ? std::optional(Kind::linked_list) : std::nullopt;
}

// The last token of a function that starts at this one, or else this one.
int skip_inner_function(const Tokens& tokens, int at) {
  if (tokens.match(at, "= > {")) return tokens.partner(at + 2);
  if (tokens[at] == "function") return tokens.partner(tokens.next(at, "{"));
  if (!tokens.match_any(at, {"def", "class"}) || !tokens[at].starts_line) return at;
  const int indent = tokens[at].column;
  while (!(tokens[at + 1].starts_line && tokens[at + 1].column <= indent)) ++at;
  return at;
}

// The first token of each value that it returns.
std::vector<int> returned_values(const Survey& survey, const Declaration& function) {
  const Tokens& tokens = survey.tokens;
  std::vector<int> found;
  int at = function.begin;
  if (survey.source.language->syntax == Syntax::javascript) {
    at = find_outside_brackets(tokens, {at, function.end}, {"{", "= >"});
    if (tokens[at] == "=" && tokens[at + 2] != "{") return {at + 2};
  }
  for (++at; at < function.end; at = skip_inner_function(tokens, at) + 1) {
    const bool has_value =
        !tokens[at + 1].starts_line && !tokens.match_any(at + 1, {";", "}", "None"});
    if (tokens.match_any(at, {"return", "yield"}) && has_value) found.push_back(at + 1);
  }
  return found;
}

std::optional<Kind> node_at(const Survey& survey, int at) {
  const Tokens& tokens = survey.tokens;
  if (const std::optional<Kind> made = node_made_at(tokens, at)) return made;
  if (tokens[at + 1] == ".") return node_with_field(tokens, at + 1);
  return tokens[at].is_word() ? node_in_variable(survey, std::string(tokens[at].text))
                              : std::nullopt;
}

bool defines_class(const Survey& survey) {
  return std::ranges::any_of(survey.all, [](const Declaration& each) {
    return each.is_constructor && !each.owner().starts_with("Solution");
  });
}

}  // namespace

bool returns_value(const Survey& survey, const Declaration& function) {
  return !returned_values(survey, function).empty();
}

std::optional<Kind> node_in_variable(const Survey& survey, const std::string& name) {
  const Tokens& tokens = survey.tokens;
  std::optional<Kind> any;
  bool has_value = false;
  for (int at = 0; at < tokens.size(); ++at) {
    std::optional<Kind> here = node_with_field(tokens, at + 1);
    if (tokens[at + 1] == "=") here = node_made_at(tokens, at + 2);
    if (tokens[at + 1] == "=" && !here) here = node_with_field(tokens, at + 3);
    if (here && tokens[at] == name) return here;
    has_value = has_value || (tokens[at] == name && tokens.match(at + 1, ". val"));
    if (!any && !tokens.match_any(at, {"self", "this"})) any = here;
  }
  // It may only be handed on, under one of the names that LeetCode gives to nodes.
  if (contains(lower_case(name), "root")) return usual_tree(survey);
  if (name.starts_with("head")) return Kind::linked_list;
  return has_value || is_one_of(name, {"p", "q", "l1", "l2", "list1", "list2", "lists"})
             ? any
             : std::nullopt;
}

std::optional<Kind> node_returned(const Survey& survey, const Declaration& function) {
  const Tokens& tokens = survey.tokens;
  for (const int at : returned_values(survey, function)) {
    if (const std::optional<Kind> node = node_at(survey, at)) return node;
    // An element of something, in a file full of trees: `return deepest(root)[0]`.
    int last = at;
    while (!tokens[last + 1].starts_line && tokens[last + 1] != ";") ++last;
    if (tokens[at].is_word() && tokens[last] == "]" && tokens[last - 2] == "[" &&
        tokens.find({". left"}) >= 0)
      return Kind::tree;
    const int callee = tokens.match_any(at, {"self .", "this ."}) ? at + 2 : at;
    const int definition = tokens.find({"def " + std::string(tokens[callee].text),
                                        "function " + std::string(tokens[callee].text),
                                        std::string(tokens[callee].text) + " = ("});
    if (tokens[callee + 1] != "(" || definition < 0) continue;
    const int end = tokens[definition] == "def" ? skip_inner_function(tokens, definition)
                                                : tokens.partner(tokens.next(definition, "{"));
    for (const int inner : returned_values(survey, {.begin = definition, .end = end + 1})) {
      if (const std::optional<Kind> node = node_at(survey, inner)) return node;
    }
  }
  return std::nullopt;
}

bool is_used_as_another_type(const Survey& survey, const Declaration& function,
                             const std::string& name, Type type) {
  const Tokens& tokens = survey.tokens;
  const bool is_node = type.base >= Kind::linked_list;
  for (int at = function.begin; at < function.end; ++at) {
    if (tokens.match_any(at, {". neighbors", ". random", ". prev", ". child"}) ||
        (type.base == Kind::tree && function.parameters.size() == 1 &&
         tokens.match(at, ". next"))) {
      const bool is_of_the_list = is_node || tokens[at - 1] == name;
      if (is_of_the_list && !defines_class(survey) && tokens[at + 2] != "(" &&
          tokens[at - 1] != "self")
        return true;
    }
    if (tokens[at] != name || tokens[at - 1] == "." || at == function.begin) continue;
    if (tokens[at + 1] == "(" && !tokens[at + 1].starts_line) return true;
    if (tokens[at + 1] != ".") continue;
    const bool is_field = tokens.match_any(at + 2, {"val", "left", "right", "next", "children"});
    const bool is_of_numbers = tokens[at + 2].text.starts_with("bit_") ||
                               tokens[at + 2].text.starts_with("to") ||
                               tokens[at + 2].text.starts_with("_");
    if (is_node && type.depth == 0 ? tokens[at + 3] == "("
                                   : is_field || (type.is_integer() && !is_of_numbers))
      return true;
  }
  return false;
}

Kind usual_tree(const Survey& survey) {
  const bool has_sides = survey.tokens.find({". left", ". right"}) >= 0;
  return !has_sides && survey.tokens.find({". children"}) >= 0 ? Kind::nary_tree : Kind::tree;
}

}  // namespace gauntlet
