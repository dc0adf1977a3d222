// How a program's input is laid out: one statement for each line, ended by `;` or a line break.
//
//   n m                    integers on a line; others are typed, as in x:real, s:string and c:char
//   a[n]   k b[k]   a[]    n values on a line; a length is arithmetic, or the rest of the line
//   g[n][m]                n lines of m values
//   s[n]:char              a string of n characters, so g[n][m]:char is a grid without spaces
//   rows[n]:string         n lines with a string on each; words[n]:word has all on one line
//   s:line                 the rest of a line, with its spaces
//   x:real(2)              a real that is written with two decimals
//   repeat m { u v }       `repeat n as i` counts from 1, and `repeat` alone goes on to the end
//   repeat { n m } 0 0     or until the line of literals that follows it
//   repeat q { 1 x | 'sum' l r }      kinds of query, told apart by their first token
//
// An input has one Value for each variable and each `repeat` of the outermost block. A `repeat` is
// a list of such blocks. With several kinds, each round has one entry for each kind, and all but
// one are null.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "checker/spec/rule.hpp"
#include "checker/spec/value.hpp"

namespace gauntlet {

// Arithmetic in which an Op::index stands for the variable or counter of that id. None is a length
// that was left open.
using Length = std::optional<Expr>;

enum class TokenType : std::uint8_t { integer, real, character, string, word, line };

struct LayoutItem;
using LayoutBlock = std::vector<LayoutItem>;

struct LayoutItem {
  enum class Is : std::uint8_t { variable, literal, repeat, line_end };
  Is is = Is::line_end;
  std::string name;  // a literal's text, or the name of a repeat's counter
  int id = 0;        // numbers the variables and counters
  TokenType type = TokenType::integer;
  int decimals = 0;                // of a real; with none it gets as many as it needs
  std::vector<Length> lengths;     // outermost first; a repeat has one
  std::vector<LayoutBlock> kinds;  // of a repeat
};

struct Layout {
  LayoutBlock items;
  int ids = 0;
};

// Throws a UsageError that points at the fault.
Layout parse_layout(std::string_view text);

// The line of literals that ends the repeat at this place, if it has no count.
std::span<const LayoutItem> closing_line(const LayoutBlock& items, std::size_t repeat);

struct LayoutMismatch : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Reads by token, so lines may be broken otherwise than the layout says; to be strict, compare the
// text with what render_input makes of it. A LayoutMismatch names the line.
Values read_input(const Layout& layout, std::string_view text);
std::string render_input(const Layout& layout, const Values& input);

// A message, and under it the line of `text` with a mark at the offset.
std::string pointing_at(std::string_view message, std::string_view text, std::size_t offset);

}  // namespace gauntlet
