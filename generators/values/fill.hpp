// Fills a draft slot by slot, and repairs one that an edit has left inconsistent.
#pragma once

#include "generators/values/narrow.hpp"

namespace gauntlet::values {

inline constexpr int kTinyCases = 4096;

// How one case is to look.
struct Style {
  Shape shape;
  std::int64_t size = 8;
  std::int64_t magnitude = INT64_MAX;
  bool exact = false;  // lists are as long as the size allows, and it counts all their elements
  bool tame = false;   // numbers stay near zero
  // For an exhaustive case, a number whose digits make the choices. What is left of it afterwards
  // is not zero if a smaller number gives the same case.
  std::optional<std::uint64_t> digits;
  int width = 0;  // how many values of each number those cases go through
  Aim* aim = nullptr;
};

inline Domain within_magnitude(const Slot& slot, const Domain& domain, std::int64_t magnitude) {
  const bool is_number = slot.holds <= Holds::real && !(domain.choices && domain.width() < 4);
  if (magnitude == INT64_MAX || !is_number) return domain;
  if (!domain.choices) return domain.near_simplest(magnitude);
  Domain part = domain;
  part.hi = domain.nearest(domain.value(domain.simplest) + magnitude);
  return part;
}

// The values that the ties leave to one place.
struct Options {
  Narrower narrower;
  const Constraint* fault = nullptr;  // the one that last left none

  Options(const Plan& plan, Value& draft, Range Slot::*assumed)
      : narrower{.plan = plan, .draft = &draft, .assumed = assumed} {}

  // These take as known the slots that are filled before the place's own.
  enum class Ties : std::uint8_t { all, per_run, per_element };
  Range range_at(const Place& place, Range range, Ties which = Ties::all);
  // The nearest to `number` that all ties allow.
  std::optional<std::int64_t> allowed_near(const Place& place, const Domain& domain,
                                           std::int64_t number);
  // With defaults where they leave any value, and for reals as fine as is needed.
  Domain domain_at(const Place& place, int scale = 1);
};

// Fills all that lies at or below `top`. Returns false, and sets the fault, if a place has no
// value.
bool fill(const Plan& plan, Value& draft, const Place& top, Style& style, Random& random,
          const Constraint*& fault);

// Moves each quantity to the nearest that its ties allow, which also cuts and pads lists.
bool repair(const Plan& plan, Value& draft);

// Brings about the facts. With `afresh` it builds graphs anew; else it changes only what is wrong.
bool arrange(const Plan& plan, Value& draft, const Style& style, bool afresh, Random& random);
bool arrange_graph(Narrower& narrower, const Arrangement& graph, Skeleton skeleton, Random& random);
bool arrange_adjacency(Value& table, int flags, Skeleton skeleton, Random& random);
// Moves the members of a sum or a product until the comparison holds, as far as they can move.
void meet_total(Narrower& narrower, const Expr& test, const Style& style, Random& random);

// As `draw`, and says which rule was in the way.
std::optional<std::string_view> draw_case(const Plan& plan, std::uint64_t seed, std::uint64_t index,
                                          Caps caps, Values& input, const Constraint*& fault);

}  // namespace gauntlet::values
