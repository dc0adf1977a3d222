#include "judge/source/declaration.hpp"

namespace gauntlet {
namespace {

std::optional<Kind> kind_spelled(std::string_view word, const Vocabulary& vocabulary) {
  if (word == "ListNode") return Kind::linked_list;
  if (word == "TreeNode") return Kind::tree;
  if (word == "Node" || word == "_Node") return Kind::nary_tree;
  for (const auto& [kind, names] : vocabulary.kinds) {
    if (std::ranges::count(names, word) > 0) return kind;
  }
  return std::nullopt;
}

}  // namespace

bool Declaration::takes(std::size_t arguments) const {
  const std::size_t needed = std::ranges::count(parameters, false, &Declared::is_optional);
  return needed <= arguments && arguments <= parameters.size();
}

std::optional<Type> type_spelled(const Words& spelling, const Vocabulary& vocabulary) {
  std::optional<Kind> base;
  int depth = 0;
  for (std::size_t at = 0; at < spelling.size(); ++at) {
    const std::string& word = spelling[at];
    if (word == "=") return std::nullopt;  // of `() => void`
    const std::optional<Kind> kind = kind_spelled(word, vocabulary);
    if (kind == Kind::list || (word == "]" && at > 0 && spelling[at - 1] == "[")) {
      ++depth;
    } else if (kind) {
      // The later kind holds the earlier: `long int`, `long double`, `TreeNode | null`.
      base = std::max(*kind, base.value_or(Kind::nothing));
    } else if (Token{word}.is_word() && std::ranges::count(vocabulary.ignored, word) == 0) {
      return std::nullopt;
    }
  }
  if (!base || (base == Kind::nothing && depth > 0)) return std::nullopt;
  return Type{*base, depth};
}

int find_outside_brackets(const Tokens& tokens, TokenRange range, Phrases texts) {
  int angles = 0;
  for (int at = range.begin; at < range.end; ++at) {
    if (angles == 0 && tokens.match_any(at, texts)) return at;
    if (tokens.match_any(at, {"(", "[", "{"})) at = tokens.partner(at);
    if (tokens[at] == "<" && tokens[at - 1].is_word()) ++angles;
    if (tokens[at] == ">" && angles > 0 && !tokens.match_any(at - 1, {"=", "-"})) --angles;
  }
  return range.end;
}

std::vector<TokenRange> items_within(const Tokens& tokens, int open) {
  std::vector<TokenRange> items;
  const int close = tokens.partner(open);
  for (int at = open + 1; at < close; at = items.back().end + 1) {
    items.push_back({at, find_outside_brackets(tokens, {at, close}, {","})});
  }
  return items;
}

Words words_of(const Tokens& tokens, TokenRange range) {
  Words words;
  for (int at = range.begin; at < range.end; ++at) {
    // These two are one token to a compiler, so no space may come between their halves.
    const bool is_pair = at + 1 < range.end && tokens.match_any(at, {": :", "& &"}) &&
                         tokens.offset(at + 1) == tokens.offset(at) + 1;
    words.emplace_back(tokens[at].text);
    if (is_pair) words.back() += tokens[++at].text;
  }
  return words;
}

Words words_of(std::string_view text, Syntax syntax) {
  const Tokens tokens(text, syntax);
  return words_of(tokens, {0, tokens.size()});
}

Declared annotated(const Tokens& tokens, TokenRange range) {
  int end = find_outside_brackets(tokens, range, {"="});
  if (tokens.match(end, "= >")) end = range.end;  // the type of a function
  const int colon = find_outside_brackets(tokens, {range.begin, end}, {":"});
  const bool is_marked = tokens[colon - 1] == "?";
  return {.name = std::string(tokens[colon - (is_marked ? 2 : 1)].text),
          .spelling = words_of(tokens, {colon + 1, end}),
          .is_optional = is_marked || end < range.end || tokens.match_any(range.begin, {"*", "."})};
}

Declared type_first(const Tokens& tokens, TokenRange range) {
  const int end = find_outside_brackets(tokens, range, {"="});
  int name = end - 1;
  while (tokens[name] == "]" && tokens.partner(name) < name) name = tokens.partner(name) - 1;
  if (name <= range.begin || !tokens[name].is_word()) {
    return {.spelling = words_of(tokens, {range.begin, end})};
  }
  Declared declared{.name = std::string(tokens[name].text),
                    .spelling = words_of(tokens, {range.begin, name}),
                    .is_optional = end < range.end};
  for (int at = name + 1; at < end; at = tokens.partner(at) + 1) {
    declared.spelling = declared.spelling + Words{"[", "]"};
  }
  return declared;
}

Declaration declaration_at(const Outline& outline, const Scope& scope) {
  const bool in_class =
      scope.parent >= 0 && !is_one_of(outline.scopes[scope.parent].keyword, {"namespace", "mod"});
  return {.name = std::string(scope.name),
          .owners = outline.owners(scope),
          .is_method = in_class || !scope.qualifier.empty(),
          .begin = scope.begin,
          .end = scope.end};
}

Declaration callable_at(const Outline& outline, const Scope& scope) {
  Declaration declaration = declaration_at(outline, scope);
  if (scope.is_function()) return declaration;
  declaration.owners.push_back(declaration.name);
  declaration.is_method = declaration.is_constructor = true;
  declaration.end = declaration.begin;
  return declaration;
}

void read_types(Declaration& declaration, const Vocabulary& vocabulary) {
  for (Declared& each : declaration.parameters) each.type = type_spelled(each.spelling, vocabulary);
  declaration.result.type = type_spelled(declaration.result.spelling, vocabulary);
}

bool defines_type(const Tokens& tokens, std::string_view name) {
  for (int at = tokens.next(0, name); at < tokens.size(); at = tokens.next(at + 1, name)) {
    const bool is_only_named = tokens[at - 1] == "struct" && !tokens.match_any(at + 1, {"{", ":"});
    if (tokens.match_any(at - 1, {"class", "struct", "type", "record"}) && !is_only_named &&
        tokens[at + 1] != ";") {
      return true;
    }
    if (tokens.match_any(at - 1, {"using", "}"}) && tokens.match_any(at + 1, {"=", ";"}))
      return true;
    if (tokens[at + 1] == ";" && tokens[statement_start(tokens, at, Syntax::c)] == "typedef" &&
        tokens[at - 1] != name)
      return true;
  }
  return false;
}

}  // namespace gauntlet
