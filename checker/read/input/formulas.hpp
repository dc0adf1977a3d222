// From a statement's notation to that of --where, which counts from 0 and has no dots.
#pragma once

#include "checker/read/input/variables.hpp"

namespace gauntlet::described {

// The rules that together say what the claim does; none if its subscripts cannot be followed. Its
// English stays as it is. The sentence tells which of several variables of one name is meant.
Words in_rule_language(const std::string& claim, const Variables& variables, int sentence);

// With a_i for each "a_1, a_2, ..., a_n" that is a whole list.
std::string with_lists_named(const std::string& text, const Variables& variables, int sentence);

}  // namespace gauntlet::described
