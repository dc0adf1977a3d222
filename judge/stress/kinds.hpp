// The kinds of input that a search draws. Each keeps what it needs of its arguments.
#pragma once

#include "generators/aim/aim.hpp"
#include "judge/stress/source.hpp"

namespace gauntlet {

using SharedLandmarks = std::shared_ptr<const aim::Landmarks>;
// Is called only when the first input is made, as it may have to time the reference.
using FindCaps = std::function<values::Caps(const Cancel&)>;

// Within the caps of the context.
// The tiniest inputs in order, and then all shapes, most of them small.
InputKind stream_kind(const DrawingContext& context, std::uint64_t first = 0);
// Crossed extremes and landmarks, most of them small.
InputKind aimed_kind(const DrawingContext& context, const SharedLandmarks& landmarks);
// Those two, and mutants of the inputs with rare answers.
InputKind mixed_kind(const DrawingContext& context, const SharedLandmarks& landmarks,
                     std::uint64_t first_of_stream);

// As large as the caps allow: by turns extremes, a landmark above `least`, and a shape.
InputKind large_kind(const DrawingContext& context, const SharedLandmarks& landmarks,
                     std::int64_t least, const FindCaps& caps);

// At the limits of the rules.
InputKind extreme_kind(const DrawingContext& context);
InputKind most_tests_kind(const DrawingContext& context);
InputKind worst_kind(const DrawingContext& context, const std::vector<std::string_view>& names);

// For the search for the slowest input: a case of about that size for each shape, extreme and worst
// case, each under a name of its own. `single` has one test where `whole` may have several.
std::vector<ShapedCase> shapes_at(const Space& whole, const Space& single, std::uint64_t size,
                                  std::uint64_t seed);

// The space with one test in each input. Absent unless its inputs are a count and that many tests.
std::optional<Space> with_one_test(const Space& whole);

// Inputs of so many tests, from a kind whose inputs have one. Every other takes only tests that
// raise no question of their own, since one such would make all of it merely possible.
InputKind packed_kind(const DrawingContext& context, const InputKind& tests, std::uint32_t count);

}  // namespace gauntlet
