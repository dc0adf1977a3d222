// What the user says of a problem's inputs.
#pragma once

#include "generators/values/painter.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {

struct UsersInputs {
  std::string layout;
  Words constraints;
  bool are_all = false;                   // they replace those of the statement, and those guessed
  bool are_valid = false;                 // every drawn input is certain
  std::vector<values::Painter> painters;  // for drawing grids of two values
  Words withdrawn;  // rules and unread sentences of the reading that the user has replaced
  bool carries_guesses = false;  // a layout that only renames the guessed one keeps its bounds
};

}  // namespace gauntlet
