// Compares a program's output by token. Samples do not say how strict their judge is, so a near
// miss on either side of the verdict gets a note.
#pragma once

#include "judge/problem/problem.hpp"

namespace gauntlet {

// With `is_exact`, every space counts too.
std::unique_ptr<Checker> sample_checker(const AnswerTerms& terms, bool is_exact = false);

}  // namespace gauntlet
