// The words that tell whether a sentence which was not read may restrict the input.
#pragma once

#include <cstdint>

#include "checker/read/markup/phrasebook.hpp"

namespace gauntlet::described {

enum class Hint : std::uint8_t {
  promise,      // anywhere in the statement
  restriction,  // a sentence of the input's section seldom has these words for anything else
  obligation,   // the same, unless it says what something denotes
  permission,   // to the end of its clause
  trait,
  unsayable_trait,  // of points or of graphs, which no rule can state
  explanation,      // of the input's format or meaning
  // In the legend.
  worded_trait,
  given,
  task,
};

// The patterns are as phrase() takes them.
const Phrasebook<Hint>& hint_phrases();

}  // namespace gauntlet::described
