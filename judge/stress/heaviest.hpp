// A worst case at the limits costs too much to try many. So many patterns are traced at a small
// size, and only those whose counted work grows fastest are drawn at the limits.
#pragma once

#include "judge/stress/kinds.hpp"
#include "judge/stress/subject.hpp"

namespace gauntlet {

// It has no input where the work grows no faster than the size, or cannot be counted. The result
// refers to the subject.
InputKind heaviest_kind(const DrawingContext& context, std::vector<std::string_view> worst_names,
                        Subject& subject);

}  // namespace gauntlet
