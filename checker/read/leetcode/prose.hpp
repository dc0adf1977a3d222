// The parts of a statement's plain text that are not examples.
#pragma once

#include <string>
#include <string_view>

#include "judge/base/text.hpp"

namespace gauntlet {

// Removes the title, and all before it, from the text's opening. Empty if there is none.
std::string take_title(std::string_view& opening);

// Joins wrapped lines, and leaves out bullets, headings and the captions of a web page's buttons.
Words paragraphs_of(std::string_view text);
// Without the spaces that Chinese statements put around the words that they stress.
Words sentences_of(const Words& paragraphs);

// The items of the list that the text starts with.
Words constraint_lines(std::string_view text);

}  // namespace gauntlet
