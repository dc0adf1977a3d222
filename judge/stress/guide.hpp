// A search that follows the solution, as libFuzzer does. Inputs that take a new edge are kept and
// mutated, and a comparison that has always gone one way is turned by putting one of its operands
// in the other's place. The inputs are traced in their order, so an index always has the same one.
#pragma once

#include "judge/stress/source.hpp"
#include "judge/stress/subject.hpp"

namespace gauntlet {

// Starts from the `fresh` inputs, and is just those where there is no trace. Refers to the subject.
InputKind guided_kind(const DrawingContext& context, InputKind fresh, Subject& subject);

}  // namespace gauntlet
