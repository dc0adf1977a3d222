// A line of a statement as tokens, and a cursor that matches phrases among them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/read/constraints/leads.hpp"
#include "checker/spec/rule.hpp"

namespace gauntlet::reading {

struct Token {
  enum class Is : std::uint8_t { end, word, number, quoted, symbol };
  Is is = Is::end;
  std::string text;   // as it is shown
  std::string plain;  // a word in lower case, or what stands between quotes
  Number number = 0;
  std::size_t offset = 0;
  bool spaced = false;  // from the token before it
};

// Spells each operator one way, and "not" as "no", and leaves out "the". The last token is an end.
std::vector<Token> tokenize(std::string_view line);

// Turns 105 back into 10^5, and returns what it changed, as in "105 as 10^5".
std::vector<std::string> restore_powers(std::vector<Token>& tokens);

struct Cursor {
  std::vector<Token> tokens;
  std::size_t at = 0;

  const Token& peek(std::size_t ahead = 0) const {
    return tokens[std::min(at + ahead, tokens.size() - 1)];
  }
  bool ended() const { return peek().is == Token::Is::end; }

  // Takes a whole phrase or nothing. In "is|are all? pairwise|very* distinct", each word has
  // alternatives, `?` makes it optional and `*` repeats it. Matching is greedy. Of "a b; c d" it
  // takes the first phrase that is there.
  bool take(std::string_view phrases);
  bool sees(std::string_view phrases) const { return end_of(phrases, at).has_value(); }
  bool take(Lead lead);
  bool sees(Lead lead) const;
  // Whether one stands anywhere from here on.
  bool sees_later(std::string_view phrases) const;
  bool sees_later(Lead lead) const;
  std::optional<std::size_t> end_of(std::string_view phrases, std::size_t start) const;
  // The tokens from there to here.
  std::string text_from(std::size_t start) const;
};

}  // namespace gauntlet::reading
