// Typing, drawing and shrinking Safe Walk's cases.
#pragma once

#include "judge/builtin/safe_walk.hpp"

namespace gauntlet {

std::unique_ptr<InputNotation> grid_notation(const SafeWalkOptions& options);
std::unique_ptr<InputSpace> grid_inputs(const SafeWalkOptions& options);

}  // namespace gauntlet
