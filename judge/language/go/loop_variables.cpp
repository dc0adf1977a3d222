// Before Go 1.22, all iterations of a loop share its variables. Code that is right today then
// compiles, and gives other answers. So each iteration is given copies of its own.
#include <fmt/format.h>

#include "judge/language/recipe.hpp"

namespace gauntlet {
namespace {

// The brace that opens the body of the loop whose last variable is declared there.
int body_of_loop(const Tokens& tokens, int at) {
  for (int clauses_left = tokens[at + 3] == "range" ? 0 : 2; at < tokens.size(); ++at) {
    const Token& next = tokens[tokens.partner(at) + 1];
    const bool ends_statement =
        next.starts_line || is_one_of(next.text, {"}", ""}) || (next == ";" && clauses_left <= 0);
    if (tokens[at] == "{" && ends_statement) return at;
    if (tokens[at] == ";") --clauses_left;
    if (tokens.match_any(at, {"(", "[", "{"})) at = tokens.partner(at);
  }
  return at;
}

// The first place in the body where the variable's address is taken, or a closure names it; or -1.
int capture_in(const Tokens& tokens, int body, std::string_view name) {
  int closure_end = 0;
  for (int at = body; at < tokens.partner(body); ++at) {
    if (tokens[at] == "func")
      closure_end = std::max(closure_end, tokens.partner(tokens.next(at, "{")));
    if (tokens[at] != name || tokens[at - 1] == ".") continue;
    const bool is_address = tokens[at - 1] == "&" &&
                            is_one_of(tokens[at - 2].text, {"=", "(", ",", ":", "{", "return"});
    if (is_address || at < closure_end) return at;
  }
  return -1;
}

// Whether the body may change the variable, which the loop's own clauses would then have to see.
bool is_changed_in(const Tokens& tokens, int body, std::string_view name) {
  for (int at = tokens.next(body, name); at < tokens.partner(body);
       at = tokens.next(at + 1, name)) {
    if (tokens[at - 1] == ".") continue;
    if (tokens[at - 1] == "&" && tokens[at - 2] == "(") return true;  // a callee may write to it
    int after = at + 1;
    while (tokens[after] == "," && tokens[after + 1].is_word()) after += 2;
    while (tokens.match_any(after, {"+", "-", "*", "/", "%", "&", "|", "^", "< <", "> >", "."}))
      after += tokens.match_any(after, {"< <", "> >", "."}) ? 2 : 1;
    if (tokens.match_any(at + 1, {"+ +", "- -"}) ||
        (tokens[after] == "=" && tokens[after + 1] != "="))
      return true;
  }
  return false;
}

}  // namespace

Excuse copy_loop_variables(std::string& text, const std::string& version) {
  if (version_numbers(version) >= version_numbers("1.22")) return {};
  const Tokens tokens(text, Syntax::go);
  std::map<std::size_t, std::string, std::greater<>> insertions;
  std::string shared;
  for (int loop = tokens.next(0, "for"); loop < tokens.size();
       loop = tokens.next(loop + 1, "for")) {
    int last = loop + 1;
    while (tokens[last + 1] == ",") last += 2;
    const int body = body_of_loop(tokens, last), end = tokens.partner(body);
    if (!tokens.match(last + 1, ": =") || end >= tokens.size()) continue;
    const bool is_range = tokens[last + 3] == "range";
    std::string copies;
    for (int at = loop + 1; at <= last; at += 2) {
      const std::string_view name = tokens[at].text;
      // A method may take the address of a range's variable unseen.
      const int use = is_range ? tokens.next(body, name) : capture_in(tokens, body, name);
      if (name == "_" || use < 0 || use > end) continue;
      if (is_range || !is_changed_in(tokens, body, name)) {
        copies += fmt::format("{0} := {0}; _ = {0}; ", name);
      } else {
        shared = fmt::format(
            "line {} keeps the loop variable {}, which the loop's body changes. From Go 1.22 on "
            "each iteration has its own, but this is Go {}; `scripts/setup latest` gets a newer "
            "one",
            tokens.line(use), name, version);
      }
    }
    if (copies.empty()) continue;
    insertions[tokens.offset(body) + 1] += copies + "{";
    insertions[tokens.offset(end)] += "}";
  }
  for (const auto& [offset, words] : insertions) text.insert(offset, words);
  if (shared.empty()) return {};
  return [shared](std::string_view /*errors*/) { return shared; };
}

}  // namespace gauntlet
