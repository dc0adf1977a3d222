// How large a case a reference can answer. A brute force may be exponential in a length or linear
// in a value, so both are tried on a ladder whose rungs are far apart: the clock then seldom
// decides.
#pragma once

#include "judge/stress/space.hpp"

namespace gauntlet {

// The oracle's answer, unless it fails or takes longer than that. A reference that cannot be run at
// all is a ProblemFault.
std::optional<Data> answer_within(double seconds, const Oracle& oracle, const Case& test,
                                  bool afresh, const Cancel& cancel);

struct OracleCapacity {
  values::Caps caps;         // what it answers at once, for the bulk of the cases
  double least_seconds = 0;  // for the smallest case
};

// Throws a ProblemFault if the reference answers nothing.
OracleCapacity measure_capacity(const Space& space, const Oracle& oracle, const Cancel& cancel);
// What it answers in a fraction of a second, for a few large cases.
values::Caps largest_answerable(const Space& space, const Oracle& oracle,
                                const OracleCapacity& capacity, std::int64_t most_size,
                                const Cancel& cancel);

}  // namespace gauntlet
