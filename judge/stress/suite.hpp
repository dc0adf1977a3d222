// A few dozen cases that are worth storing: tiny ones, each shape at a middling and at the largest
// size, and then whatever it takes to reach each bound. Nothing here depends on a clock.
#pragma once

#include "judge/stress/space.hpp"

namespace gauntlet {

// Each has a word or two for its name, and no answer. A case that is not `valid` is left out.
std::vector<Case> draw_suite(const Space& space, std::uint64_t seed, std::uint64_t count,
                             const std::function<bool(const Case&)>& valid, const Cancel& cancel);

}  // namespace gauntlet
