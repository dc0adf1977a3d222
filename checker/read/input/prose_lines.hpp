// Sentences that tell what a line of the input holds.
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

// Parts "The first line has n, the second line has m" into two sentences.
Section with_a_line_each(const Section& input);

std::vector<Line> lines_in(const std::vector<Sentence>& sentences);
// For wordings that the grammar does not know.
std::vector<Line> lines_by_bounds(const std::vector<Sentence>& sentences);

// The most literal first.
std::vector<Steps> outlines_of_lines(const std::vector<Line>& lines, const Section& input,
                                     const Section& legend);

}  // namespace gauntlet::described
