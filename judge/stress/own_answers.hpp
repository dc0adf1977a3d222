// With no reference, a solution is held against itself: what it answers in a process of its own,
// with each test alone, it must answer again, after other tests, and in other memory.
#pragma once

#include "judge/problem/executor.hpp"
#include "judge/stress/space.hpp"

namespace gauntlet {

// Refers to the solution.
std::shared_ptr<const Oracle> own_answers_of(const Solution& solution,
                                             std::shared_ptr<const Space> space);

// The cases with those answers, where there are any. Refers to the problem.
std::shared_ptr<const CaseSource> answered_by(std::shared_ptr<const Oracle> oracle,
                                              std::shared_ptr<const CaseSource> cases,
                                              const Problem& problem);

}  // namespace gauntlet
