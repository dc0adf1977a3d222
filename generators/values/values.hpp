// Draws, mutates and shrinks inputs that obey a spec. Nothing here starts a process, and all of
// it may be called from several threads at once.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/spec/spec.hpp"
#include "generators/random.hpp"
#include "generators/values/painter.hpp"
#include "generators/values/shapes.hpp"

namespace gauntlet::values {

// No input has many more elements than this.
inline constexpr std::int64_t kMostElements = 2'000'000;

// A spec, analysed for drawing.
struct Plan;

// Constraints that contradict each other are a UsageError that points at one of them.
std::shared_ptr<const Plan> make_plan(Spec spec, std::vector<Painter> painters = {});
// Its account now also has the default bounds.
const Spec& spec_of(const Plan& plan);

struct Caps {
  std::int64_t size = 1000;            // of any list, unless the constraints want it longer
  std::int64_t magnitude = INT64_MAX;  // of any other number, likewise
};

// The case of an endless stream: a few that keep all the examples' traits, then tiny ones,
// exhaustively, and then all shapes, with most of them small. Gives the shape's name, or nothing if
// this index has no case. Reuses `input`'s memory.
std::optional<std::string_view> draw(const Plan& plan, std::uint64_t seed, std::uint64_t index,
                                     Caps caps, Values& input);

std::vector<std::string_view> shapes_of(const Plan& plan);
// The size at which the constraints, or kMostElements, stop an input from growing.
std::int64_t largest_size(const Plan& plan);

// Has the last word on the sizes and values of a shape, within what the rules leave to each. A slot
// is one place in the input's form; the sizes come first, from the outside in.
class Aim {
 public:
  virtual ~Aim() = default;
  // Is asked only where there is a choice.
  virtual std::int64_t size(int slot, std::int64_t drawn, const Domain& domain) = 0;
  // A lone value, or those of one list.
  virtual void values(int slot, const Domain& domain, std::span<std::int64_t> drawn) = 0;
};
// An input of about the caps' size, as `measure` counts. One seed gives like inputs at all sizes.
bool draw_shape(const Plan& plan, std::size_t shape, Caps caps, std::uint64_t seed, Values& input,
                Aim* aim = nullptr);
// Without any, only the magnitude makes an input large.
bool has_lists(const Plan& plan);
// If there are few inputs within the caps, how many of the first indexes draw them all.
std::optional<std::uint64_t> count_of_all(const Plan& plan, Caps caps);

// A valid input near this one, if one is found.
std::optional<Values> mutate(const Plan& plan, const Values& input, Random& random, Caps caps);

struct Size {
  std::int64_t count =
      0;              // the elements of the largest variable; without lists, the largest number
  std::string label;  // "n = 7", "3x4", "12 elements"
};
Size measure(const Plan& plan, const Values& input);

// Offers valid inputs, the boldest first, each simpler than the last that `take` returned true for:
// it has fewer elements, or else its first value that differs is nearer to zero.
// Goes on until none is taken, or `take` throws, and returns the last that was. An input that no
// guess or trait puts in doubt stays so. It holds two copies of the input, so move a large one in.
Values shrink(const Plan& plan, Values input, const std::function<bool(const Values&)>& take);

}  // namespace gauntlet::values
