// A line of the input as prose tells of it, and what both readers of such prose share.
#pragma once

#include "checker/read/input/outline.hpp"

namespace gauntlet::described {

// "Each of the next m lines contains two distinct integers u and v (1 <= u, v <= n), an edge."
struct Line {
  int sentence = 0;
  std::string count;          // "m"
  bool is_each = false;       // it is one of several, whether or not it says how many
  bool is_first = false;      // of the input, or of a test or other group of lines
  std::vector<Field> fields;  // none if it only announces lines, as in "Then m lines follow"
  bool is_unnamed = false;
  std::string head;  // all before the first item
  Words items;       // without counts and names: "distinct integers, an edge."
  Words asides;
};

Sort sort_of(const std::string& words);
// "m" of "the next m lines".
std::string count_of_lines(std::string_view text);
// Sets its count, and whether it is each or the first.
void place(Line& line, std::string_view head);

// What the lines so far have named.
struct Named {
  std::vector<Symbol> declared;

  bool is_declared(const Symbol& symbol) const;
  // The symbols in a text that are not yet the name of anything.
  std::vector<Symbol> new_symbols(std::string_view text) const;
  // "an integer 1 <= n <= 9" is "an integer n (1 <= n <= 9)".
  Asides with_bounds_aside(Asides parts) const;
};

}  // namespace gauntlet::described
