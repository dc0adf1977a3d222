// Who gives the answers to fresh cases. Whoever fails one of the problem's examples has no say.
#pragma once

#include "judge/problem/reference.hpp"

namespace gauntlet {

// The smallest of the stored cases that have answers.
std::vector<Case> examples_of(const Problem& problem);

// Makes it the oracle, and returns whether it passed the examples. One that fails answers nothing,
// and says why when it is asked. With `witnesses`, the examples may be another problem's: unless
// one of those passes the example, the reference gets only a warning.
bool use_reference(Problem& problem, const ReferenceSource& reference, const Limits& limits,
                   const Cancel& cancel, const std::vector<Submission>* witnesses = nullptr);

// Makes their majority the oracle, and says so in the problem's remarks.
void use_majority(Problem& problem, const std::vector<ReferenceSource>& voters,
                  const Limits& limits, const Cancel& cancel);

// A jury's accepted solutions. Any of them may be wrong, most often by an overflow. So those in C
// and C++ vote first, as an overflow costs them their vote.
std::vector<ReferenceSource> accepted_voters(const Jury& jury);

}  // namespace gauntlet
