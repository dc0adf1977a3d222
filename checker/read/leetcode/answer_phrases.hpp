// What a sentence of a function's statement, in English or Chinese, may say of the answer.
#pragma once

#include <cstdint>

#include "checker/read/markup/phrasebook.hpp"

namespace gauntlet {

enum class OfAnswer : std::uint8_t {
  // Why an example's answer may not be the only right one.
  hidden_api,
  special_judge,
  random_result,
  choice,
  settled_choice,  // takes back a choice in the same sentence
  another_answer,  // in an explanation
  another_thing,   // the same, if the sentence quotes something like an answer
  // Which orders are free.
  free_order,
  free_order_of_it,  // in the sentence after the one that asks for the result
  fixed_order,       // takes back either in the same sentence
  inside_rows,
  rows_are_sets,
  rows_are_sequences,
  asks_for_all,
  names_an_order,
};

const Phrasebook<OfAnswer>& answer_phrases();

}  // namespace gauntlet
