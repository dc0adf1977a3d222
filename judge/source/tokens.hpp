// A rough lexer for all the languages: enough to tell code from comments and strings.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/language/language.hpp"

namespace gauntlet {

// A word, a number, a whole string literal, or one other character.
struct Token {
  std::string_view text;  // a view of the source
  int column = 0;
  bool starts_line = false;

  bool is_word() const;
  bool operator==(std::string_view other) const { return text == other; }
};

// Alternatives. Each is one token, or several with a space between them.
using Phrases = std::initializer_list<std::string_view>;

class Tokens {
 public:
  // Leaves out comments, and in C the branches that the preprocessor is sure to drop.
  Tokens(std::string_view source, Syntax syntax);

  int size() const { return static_cast<int>(list_.size()); }
  // An empty token beyond either end.
  const Token& operator[](int at) const { return at >= 0 && at < size() ? list_[at] : end_; }
  // Whether these tokens, with a space between them, start there.
  bool match(int at, std::string_view phrase) const;
  bool match_any(int at, Phrases phrases) const;
  // The first place where one of them starts, or -1.
  int find(Phrases phrases) const;
  // The other half of a bracket; size() if it has none.
  int partner(int at) const { return at >= 0 && at < size() ? partners_[at] : size(); }
  // The first token from there on with this text, or size().
  int next(int at, std::string_view text) const;
  std::size_t offset(int at) const { return (*this)[at].text.data() - source_.data(); }
  int line(int at) const;
  // The space and comments between that token and the one before.
  std::string_view gap_before(int at) const;
  // False only of a source that no compiler takes.
  bool is_balanced() const;

  // Overwrites those tokens with spaces in a copy of the source, so that all else keeps its place.
  void blank(std::string& copy, int first, int last) const;

 private:
  std::string_view source_;
  std::vector<Token> list_;
  std::vector<int> partners_;
  Token end_;
};

// Replaces the no-break and zero-width spaces that web pages put between tokens.
std::string with_plain_spaces(std::string_view source, Syntax syntax);

}  // namespace gauntlet
