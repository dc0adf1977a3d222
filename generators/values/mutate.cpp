// Small random edits, after which the input is repaired and checked.
#include <algorithm>

#include "generators/values/edits.hpp"

namespace gauntlet::values {
namespace {

constexpr int kMostMutations = 12;

template <class Item>
const Item& any_of(const std::vector<Item>& items, Random& random) {
  return items[random.below(static_cast<int>(items.size()))];
}

// Mostly short, and sometimes most of the list.
std::pair<int, int> any_stretch(int length, Random& random) {
  const int size = random.between(1, random.one_in(3) ? length : std::min(length, 2));
  const int first = random.below(length - size + 1);
  return {first, first + size};
}

void change_length(const Plan& plan, Value& draft, Random& random, Caps caps) {
  const std::vector<Extent> extents = extents_of(plan, draft, any_of(plan.groups, random));
  if (extents.empty()) return;
  const Extent& extent = any_of(extents, random);
  const int length = length_of(plan, draft, extent);
  if (length == 0) return;
  const auto [first, end] = any_stretch(length, random);
  const std::int64_t longer = length + end - first;
  // Repairing keeps to the rules, but not to the bounds that were guessed.
  const auto is_full = [&](int list) { return longer > plan.slots[list].usual.hi; };
  if (random.one_in(2) && longer <= caps.size &&
      std::ranges::none_of(extent.group->lists, is_full) &&
      weight_of(draft) * longer / length <= kMostElements) {
    repeat(plan, draft, extent, first, end);
  } else if (!contract(plan, draft, extent, first, end)) {
    drop(plan, draft, extent, first, end, static_cast<Pointers>(random.below(3)));
  }
}

void change_values(const Plan& plan, Value& draft, Random& random, Caps caps) {
  const int id = any_of(plan.order, random);
  const Slot& slot = plan.slots[id];
  const std::vector<Place> places = places_of(plan, draft, id);
  if (places.empty() || slot.is_size) return;
  const auto [first, end] = any_stretch(static_cast<int>(places.size()), random);
  if (slot.holds == Holds::choice) {
    Style style{.size = std::min<std::int64_t>(caps.size, 8), .magnitude = caps.magnitude};
    const Constraint* fault = nullptr;
    fill(plan, draft, places[first], style, random, fault);
    return;
  }
  Domain domain = Options(plan, draft, &Slot::hard).domain_at(places[first], 100);
  if (domain.empty()) return;
  domain = within_magnitude(slot, domain, caps.magnitude);
  const auto number_at = [&](const Place& place) {
    return domain.nearest(quantity_at(plan, draft, place).value_or(0));
  };
  std::vector<std::int64_t> numbers;
  for (int at = first; at < end; ++at) numbers.push_back(number_at(places[at]));
  const Place& other = any_of(places, random);
  switch (random.below(6)) {
    case 0:
      for (std::int64_t& number : numbers)
        number = domain.clamped(__int128{number} + (random.one_in(2) ? 1 : -1));
      break;
    case 1:
      std::ranges::fill(numbers, number_at(other));
      break;
    case 2: {
      const std::int64_t theirs = number_at(other);
      put(plan, draft, other, domain.value(std::exchange(numbers[0], theirs)));
      break;
    }
    case 3:
      if (random.one_in(2)) std::ranges::sort(numbers);
      if (random.one_in(2)) std::ranges::reverse(numbers);
      break;
    default: {
      const Sequence sequence = sequence_shapes()[random.below(sequence_shapes().size())].sequence;
      const Domain window = window_of(domain, places.size(), false, random);
      fill_sequence(sequence, domain, window, random, numbers);
    }
  }
  for (int at = first; at < end; ++at)
    put(plan, draft, places[at], domain.value(numbers[at - first]));
}

}  // namespace

std::optional<Values> mutate(const Plan& plan, const Values& input, Random& random, Caps caps) {
  if (plan.promised && obeys(plan.promised->spec, input))
    return mutate(*plan.promised, input, random, caps);
  const Value original = open_input(plan, input);
  for (int tries = 0; tries < kMostMutations && !plan.order.empty(); ++tries) {
    Value draft = original;
    if (!plan.groups.empty() && random.one_in(4)) {
      change_length(plan, draft, random, caps);
    } else {
      change_values(plan, draft, random, caps);
    }
    if (!repair(plan, draft) || !arrange(plan, draft, {.magnitude = caps.magnitude}, false, random))
      continue;
    Values mutant = close_input(plan, std::move(draft));
    if (mutant != input && obeys(plan.spec, mutant)) return mutant;
  }
  return std::nullopt;
}

}  // namespace gauntlet::values
