// The pieces that statements are made of: sentences, asides in brackets, symbols, and phrases.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "checker/read/markup/pattern.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::described {

// A Pattern in which <name> stands for a production of wording.cpp, and only (=...) captures.
Pattern phrase(std::string_view expression);

// The first group of each match.
Words captures_of(const Pattern& pattern, std::string_view text);

struct Sentence {
  std::string text;
  bool starts_item = false;  // of a list, or at least a paragraph
  bool is_listed = false;    // it stands in an item of a list
};

struct Section {
  std::vector<Sentence> sentences;
  std::vector<Words> blocks;  // the lines of each preformatted one, which are sentences too
};

Section take_apart(std::string_view section);

// The pieces between those separators that lie outside all brackets and quotes.
Words split_outside(std::string_view text, std::string_view separator);

// "n (1 <= n <= 9) pairs (x, y)" has the aside "1 <= n <= 9"; brackets of maths stay in the rest.
struct Asides {
  std::string rest;
  Words asides;
};
Asides without_asides(std::string_view sentence);

bool has_relation(std::string_view text);

// a_{i,j} has the base "a" and the subscripts "i" and "j".
struct Symbol {
  std::string base;
  Words subscripts;
  bool operator==(const Symbol&) const = default;
};
Symbol symbol_of(std::string_view text);
std::string text_of(const Symbol& symbol);

bool is_numeral(std::string_view text);
// "two", "second" and "twice" are "2"; other text stays.
std::string in_digits(std::string_view word);
// A term with a number added: "n - 1" and 1 give "n".
std::string shifted(std::string_view term, long by);
bool same_term(std::string_view a, std::string_view b);

}  // namespace gauntlet::described
