// Words for how far a search went, and for what it rests on.
#pragma once

#include "judge/grading/result.hpp"

namespace gauntlet {

// What a pass is worth, beyond how much was compared.
Words further_worth_of(const Searched& searched);

// Empty for plain evidence.
std::string words_for(Evidence evidence);

}  // namespace gauntlet
