// The order of a drawing. The cases of a seed are one endless run, of which a count takes the
// start, so a search that the clock ended can be repeated. The essential stages come first, from
// the tiniest inputs to the limits and the worst cases. Rounds of growing length follow, each with
// some of every kind.
#pragma once

#include "judge/stress/space.hpp"

namespace gauntlet {

// The result refers to the problem.
Drawn draw_stages(const Problem& problem, const Space& space, const Drawing& drawing,
                  const Cancel& cancel);

}  // namespace gauntlet
