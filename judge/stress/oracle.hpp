// Who gives the answers to fresh cases. Whoever fails one of the problem's examples has no say.
#pragma once

#include "judge/problem/reference.hpp"

namespace gauntlet {

// The small stored cases that have answers, which whoever gives answers must pass.
std::vector<Case> examples_of(const Problem& problem);

// Makes it the oracle. One that fails an example answers nothing, and says why when it is asked;
// where the examples may be another problem's, it gets only a warning. Returns whether it passed.
bool use_reference(Problem& problem, const ReferenceSource& reference, const Limits& limits,
                   const Cancel& cancel, bool examples_are_sure = true);

// Makes their majority the oracle, and says so in the problem's remarks.
void use_majority(Problem& problem, const std::vector<ReferenceSource>& voters,
                  const Limits& limits, const Cancel& cancel);

// A jury's accepted solutions. Any of them may be wrong, most often by an overflow. So those in C
// and C++ vote first, as an overflow costs them their vote.
std::vector<ReferenceSource> accepted_voters(const Jury& jury);

}  // namespace gauntlet
