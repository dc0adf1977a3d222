// Puts a failure into words.
#pragma once

#include "judge/grading/confirm.hpp"

namespace gauntlet {

// Sets the result's verdict, message and failure. `smallest` is the confirmed failure, shrunk.
void describe(Result& result, const Problem& problem, const Confirmation& confirmed,
              const Counterexample& smallest);

}  // namespace gauntlet
