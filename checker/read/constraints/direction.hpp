// Whether a statement's edges have a direction.
#pragma once

#include <cstdint>
#include <string_view>

namespace gauntlet {

enum class Direction : std::uint8_t { unsaid, one_way, both_ways };

// By the words of a description, or of a variable's name.
Direction direction_in(std::string_view text);

}  // namespace gauntlet
