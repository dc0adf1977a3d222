// The one place that decides whether an input is valid.
#pragma once

#include "judge/problem/problem.hpp"

namespace gauntlet {

// An input must obey the rules and please the validator. It is certain if it was not drawn, if a
// validator vouches for it, or if no rule that could forbid it went unread or was guessed.
Admission admit(const Problem& problem, const Case& test, const Cancel& cancel);

// Gives the answer to a case, or throws NoAnswer.
using AskOracle = std::function<Data(const Case&)>;
// The same, and gives an admitted case its answer, which must keep what is promised of it.
Admission admit(const Problem& problem, Case& test, const AskOracle& ask, const Cancel& cancel);

}  // namespace gauntlet
