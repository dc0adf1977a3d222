// The three stages of a drawing: the stream, mutants of the cases with rare answers, and a few of
// the largest cases.
#pragma once

#include "judge/stress/space.hpp"

namespace gauntlet {

// The result refers to the problem and the space.
Drawn draw_stages(const Problem& problem, const Space& space, const Drawing& drawing,
                  const Cancel& cancel);

}  // namespace gauntlet
