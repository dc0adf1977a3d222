// The order of a drawing. The cases of a seed are one endless run, of which a count takes the
// start, so a search that the clock ended can be repeated. It goes in rounds of growing length,
// each with some of every kind: the stream, mutants of the cases with rare answers, and large
// cases.
#pragma once

#include "judge/stress/space.hpp"

namespace gauntlet {

// The result refers to the problem.
Drawn draw_stages(const Problem& problem, const Space& space, const Drawing& drawing,
                  const Cancel& cancel);

}  // namespace gauntlet
