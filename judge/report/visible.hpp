// Two texts may differ in characters that look the same, or like nothing.
#pragma once

#include <string>
#include <string_view>

namespace gauntlet {

// With an escape such as \u00a0 for each character that shows as a space or not at all.
std::string visible(std::string_view text);
// "U+0430", for the character that has that byte; empty for ASCII, and past the end.
std::string name_of_character(std::string_view text, std::size_t byte);

}  // namespace gauntlet
