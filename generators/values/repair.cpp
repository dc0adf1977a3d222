// What the ties leave to a place, and moving a whole draft back inside them.
#include "generators/values/fill.hpp"

namespace gauntlet::values {
namespace {

constexpr int kMostSteps = 200;
constexpr int kFinestScale = 100'000;

// A share of a total guides drawing, and binds nothing that exists already.
bool is_in_force(const Narrower& narrower, const Tie& tie) {
  return !narrower.plan.conditions[tie.condition].is_share ||
         (narrower.assumed == &Slot::usual && narrower.plan.slots[tie.reference.slot].is_size);
}

}  // namespace

Range Options::range_at(const Place& place, Range range, Ties which) {
  const Slot& slot = narrower.plan.slots[place.slot];
  narrower.target = place;
  std::fill(narrower.target.at.begin() + slot.depth, narrower.target.at.end(), 0);
  narrower.known = slot.rank;
  narrower.ranges.assign(1, range);
  for (const Tie& tie : slot.ties) {
    if (which != Ties::all && tie.per_run != (which == Ties::per_run)) continue;
    if (is_in_force(narrower, tie)) narrower.apply(tie);
    if (!narrower.ranges[0].empty()) continue;
    fault = narrower.plan.conditions[tie.condition].rule;
    break;
  }
  return narrower.ranges[0];
}

std::optional<std::int64_t> Options::allowed_near(const Place& place, const Domain& domain,
                                                  std::int64_t number) {
  const Slot& slot = narrower.plan.slots[place.slot];
  if (domain.empty()) return std::nullopt;
  if (!slot.has_gaps) return number;
  narrower.target = place;
  std::fill(narrower.target.at.begin() + slot.depth, narrower.target.at.end(), 0);
  narrower.known = slot.rank;
  // Where none is near, as with the divisors of a large number, a small one may do.
  for (const std::int64_t centre : {number, domain.simplest}) {
    Domain around = domain;
    around.simplest = centre;
    for (std::uint64_t step = 0; step < kMostSteps && step <= domain.width(); ++step) {
      const std::int64_t tried = around.nth_simplest(step);
      narrower.ranges.assign(1, {domain.value(tried), domain.value(tried)});
      const auto broken = std::ranges::find_if(slot.ties, [&](const Tie& tie) {
        return is_in_force(narrower, tie) && !narrower.allows(tie);
      });
      if (broken == slot.ties.end()) return tried;
      fault = narrower.plan.conditions[broken->condition].rule;
    }
  }
  return std::nullopt;
}

Domain Options::domain_at(const Place& place, int scale) {
  const Slot& slot = narrower.plan.slots[place.slot];
  const Range range = slot.ties.empty() ? slot.hard : range_at(place, slot.hard);
  Domain domain = domain_of(slot, range & slot.usual, scale);
  if (domain.empty()) domain = domain_of(slot, range & slot.usual, kFinestScale);
  return domain.empty() ? domain_of(slot, range, scale, false) : domain;
}

bool repair(const Plan& plan, Value& draft) {
  Options options(plan, draft, &Slot::hard);
  std::int64_t room = 2 * kMostElements;
  bool repaired = true;
  for (const int id : plan.order) {
    const Slot& slot = plan.slots[id];
    const bool has_choices = !slot.choices.empty() && !slot.choices_are_guessed;
    Place place{id};
    Range in_run = slot.hard;
    int last_index = INT32_MAX;
    walk(plan, draft, slot.path, place.at, 0, [&](Value& holder) {
      if (!repaired) return;
      Range range = slot.hard;
      if (!slot.ties.empty()) {
        const int index = slot.depth > 0 ? place.at[slot.depth - 1] : 0;
        // A list of queries may start without this kind, so a new run is not always seen.
        if (index <= std::exchange(last_index, index) || slot.position >= 0) {
          in_run = options.range_at(place, slot.hard, Options::Ties::per_run);
        }
        range = options.range_at(place, in_run, Options::Ties::per_element);
      }
      const Number now = quantity_in(slot, holder, place.at);
      const bool inside = now >= range.lo && now <= range.hi;
      if (inside && (slot.holds == Holds::real || (!slot.has_gaps && !has_choices))) return;
      if (inside && slot.is_text() && !slot.has_gaps &&
          std::ranges::binary_search(slot.choices, static_cast<std::int64_t>(now)))
        return;
      const Domain domain = domain_of(slot, range, kFinestScale, false);
      const auto number = options.allowed_near(place, domain, domain.nearest(now));
      if (number && slot.has_length()) room -= std::min(domain.raw(*number), kMostElements * 4);
      repaired = number && room >= 0;
      if (repaired) put(plan, slot, holder, place.at, domain.raw(*number), domain.scale);
    });
  }
  return repaired;
}

}  // namespace gauntlet::values
