// Sentences that tell what a line of the input holds.
#pragma once

#include "checker/read/input/line.hpp"

namespace gauntlet::described {

// Parts "The first line has n, the second line has m" into two sentences.
Section with_a_line_each(const Section& input);

std::optional<Line> line_in(const std::vector<Sentence>& sentences, int at, Named& named);
std::vector<Line> lines_in(const std::vector<Sentence>& sentences);
// For wordings that the grammar does not know.
std::vector<Line> lines_by_bounds(const std::vector<Sentence>& sentences);

// The most literal first.
std::vector<Steps> outlines_of_lines(const std::vector<Line>& lines, const Section& input,
                                     const Section& legend);

}  // namespace gauntlet::described
