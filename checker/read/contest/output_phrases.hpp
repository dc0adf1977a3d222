// What a sentence of a contest statement may say of the output.
#pragma once

#include <cstdint>

#include "checker/read/markup/phrasebook.hpp"

namespace gauntlet::contest {

enum class OfOutput : std::uint8_t {
  any_case,
  case_in_part,  // takes back some of that
  any_order,
  printed_in_any_order,  // which counts in the legend too
  order_of_steps,        // may be what is free in that sentence
  interactive,
  choice,            // anywhere in the statement
  choice_in_output,  // only in that section
  singled_out,       // one of the witnesses is
  condition,         // that a witness need only meet
};

const Phrasebook<OfOutput>& output_phrases();

}  // namespace gauntlet::contest
