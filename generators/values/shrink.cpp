// The order of simplicity, the loop over the passes, and the passes that change the structure.
#include <algorithm>
#include <bit>
#include <cctype>
#include <cmath>

#include "generators/values/shrinker.hpp"

namespace gauntlet::values {
namespace {

template <class Key>
int order_of(const Key& a, const Key& b) {
  return (b < a) - (a < b);
}

auto character_key(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return std::pair(std::islower(byte)   ? 0
                   : std::isdigit(byte) ? 1
                   : std::isupper(byte) ? 2
                                        : 3,
                   byte);
}

auto number_key(const Value& value) {
  const Number number = value.is<double>() ? value.real() : static_cast<Number>(value.integer());
  return std::tuple(std::floor(number) != number, std::fabs(number), number < 0);
}

std::uint64_t hash_of(const Value& value, std::uint64_t hash) {
  if (value.is<Values>()) {
    hash = Random(hash ^ value.items().size()).next();
    for (const Value& item : value.items()) hash = hash_of(item, hash);
    return hash;
  }
  const std::uint64_t own = value.is<std::int64_t>()  ? value.integer()
                            : value.is<double>()      ? std::bit_cast<std::uint64_t>(value.real())
                            : value.is<std::string>() ? std::hash<std::string>()(value.text())
                                                      : value.is<bool>() && value.truth();
  return derive_seed(hash, own);
}

// The numbers and characters outside what was guessed for them. An input that a user brings may
// have some, but shrinking adds none.
std::int64_t count_outliers(const Plan& plan, Value& draft) {
  std::int64_t outliers = 0;
  for (const int id : plan.order) {
    const Slot& slot = plan.slots[id];
    const bool has_guessed_range =
        slot.holds <= Holds::real && !slot.is_size && slot.usual != slot.hard;
    if (!has_guessed_range && !slot.choices_are_guessed) continue;
    for (const Number number : quantities_of(plan, draft, id)) {
      outliers += has_guessed_range ? number < slot.usual.lo || number > slot.usual.hi
                                    : !std::ranges::binary_search(
                                          slot.choices, static_cast<std::int64_t>(number));
    }
  }
  return outliers;
}

// Dropping an element often needs a lone number to go down too, by one or by the element.
bool drop_and_lower(Shrinker& shrinker, const Extent& extent, int position) {
  const Plan& plan = shrinker.plan;
  const int scope = extent.group->scope;
  std::vector<Number> amounts = {1};
  for (const int list : extent.group->lists) {
    Place element{plan.slots[list].parts[0], extent.at};
    if (plan.slots[element.slot].holds != Holds::integer || plan.slots[list].depth != scope)
      continue;
    element.at[scope] = position;
    amounts.push_back(quantity_at(plan, shrinker.draft, element).value_or(1));
  }
  for (const int id : plan.order) {
    const Slot& slot = plan.slots[id];
    if (slot.holds != Holds::integer || slot.is_size || slot.depth != scope) continue;
    const std::optional<Number> now = quantity_at(plan, shrinker.draft, {id, extent.at});
    for (const Number amount : amounts) {
      if (now && shrinker.attempt([&](Value& draft) {
            drop(plan, draft, extent, position, position + 1, Pointers::stay);
            put(plan, draft, {id, extent.at}, *now - amount);
          })) {
        return true;
      }
    }
  }
  return false;
}

bool drop_stretch(Shrinker& shrinker, const Extent& extent, int first, int end) {
  const Plan& plan = shrinker.plan;
  const auto is_edges = [&](int list) { return plan.slots[list].is_edges; };
  if (std::ranges::any_of(extent.group->lists, is_edges) &&
      shrinker.attempt([&](Value& draft) { contract(plan, draft, extent, first, end); })) {
    return true;
  }
  for (const Pointers pointers : {Pointers::follow, Pointers::stay, Pointers::close_up}) {
    if (pointers != Pointers::stay && extent.group->pointers.empty()) continue;
    if (shrinker.attempt([&](Value& draft) { drop(plan, draft, extent, first, end, pointers); })) {
      return true;
    }
  }
  return false;
}

// Joins the element after `position` to it: lists end to end, and numbers by their sum.
void merge_at(const Plan& plan, Value& draft, const Extent& extent, int position) {
  const int scope = extent.group->scope;
  for (const int list : extent.group->lists) {
    Place first{plan.slots[list].parts[0], extent.at};
    const Slot& slot = plan.slots[first.slot];
    if (plan.slots[list].depth != scope) continue;
    first.at[scope] = position;
    Place second = first;
    ++second.at[scope];
    Value* into = holder_of(plan, draft, first);
    const Value* from = holder_of(plan, draft, second);
    if (into == nullptr || from == nullptr) continue;
    if (slot.holds == Holds::string) std::get<std::string>(into->held) += from->text();
    if (slot.holds == Holds::list) {
      into->items().insert(into->items().end(), from->items().begin(), from->items().end());
    }
    if (slot.holds != Holds::integer) continue;
    // A sum past the range wraps around, as it would in a program that overflows.
    const Number sum = Number(into->integer()) + from->integer();
    const Number width = slot.hard.hi - slot.hard.lo + 1;
    put(plan, draft, first,
        sum > slot.hard.hi   ? sum - width
        : sum < slot.hard.lo ? sum + width
                             : sum);
  }
  drop(plan, draft, extent, position + 1, position + 2, Pointers::stay);
}

// The outer groups come first, since whole tests are the most to gain.
template <class Visit>
void each_extent(Shrinker& shrinker, const Visit& visit) {
  for (int scope = 0; scope <= kMaxDepth; ++scope) {
    for (const Group& group : shrinker.plan.groups) {
      if (group.scope != scope) continue;
      int idle = 0;
      for (const Extent& extent : extents_of(shrinker.plan, shrinker.draft, group)) {
        const std::int64_t before = shrinker.taken;
        visit(extent, [&] { return length_of(shrinker.plan, shrinker.draft, extent); });
        idle = shrinker.taken == before ? idle + 1 : 0;
        if (idle > shrinker.patience || shrinker.out_of_effort()) break;
      }
    }
  }
}

}  // namespace

int compare_simplicity(const Value& a, const Value& b) {
  if (a.is_number() && b.is_number()) return order_of(number_key(a), number_key(b));
  // Of two kinds of call the earlier is the simpler, and its part is the first that is not null.
  if (a.held.index() != b.held.index()) return order_of(b.held.index(), a.held.index());
  if (a.is<bool>()) return order_of(a.truth(), b.truth());
  if (a.is_null()) return 0;
  int order = order_of(length_in(a), length_in(b));
  for (int at = 0; order == 0 && at < length_in(a); ++at) {
    order = a.is<Values>() ? compare_simplicity(a.items()[at], b.items()[at])
                           : order_of(character_key(a.text()[at]), character_key(b.text()[at]));
  }
  return order;
}

bool Shrinker::attempt(const std::function<void(Value&)>& edit) {
  if (out_of_effort()) return false;
  Value candidate = draft;
  edit(candidate);
  effort_left -= weight + 100;
  if (!repair(plan, candidate)) return false;
  if (plan.has_trees) candidate = open_input(plan, close_input(plan, std::move(candidate)));
  const std::int64_t new_weight = weight_of(candidate);
  if (new_weight > weight || (new_weight == weight && compare_simplicity(candidate, draft) >= 0) ||
      !offered.insert(hash_of(candidate, 0)).second) {
    return false;
  }
  const std::int64_t outliers = count_outliers(plan, candidate);
  if (outliers > 0 && outliers > count_outliers(plan, draft)) return false;
  const Values closed = plan.is_own_draft() ? Values() : close_input(plan, candidate);
  const Values& input = plan.is_own_draft() ? candidate.items() : closed;
  if (!obeys(plan.spec, input) || !take(input)) return false;
  draft = std::move(candidate);
  weight = new_weight;
  ++taken;
  return true;
}

void Shrinker::sweep(const std::function<int()>& length,
                     const std::function<bool(int, int)>& try_stretch) {
  int count = length();
  for (int size = count; size > 0; size = size <= 4 ? size - 1 : (size + 1) / 2) {
    // Short stretches are tried at every position, for elements that must go together.
    const int stride = size <= 3 && count <= 24 ? 1 : size;
    for (int first = 0, failures = 0; first < count && !out_of_effort();) {
      const int before = count;
      failures = try_stretch(first, std::min(first + size, count)) ? 0 : failures + 1;
      if (failures == 0) count = length();
      if (count >= before) first += stride;
      if (failures > patience) break;
    }
  }
}

void drop_parts(Shrinker& shrinker) {
  each_extent(shrinker, [&](const Extent& extent, const auto& length) {
    shrinker.sweep(length,
                   [&](int first, int end) { return drop_stretch(shrinker, extent, first, end); });
  });
}

void merge_neighbours(Shrinker& shrinker) {
  each_extent(shrinker, [&](const Extent& extent, const auto& length) {
    for (int at = 0, failures = 0;
         at < length() && failures <= shrinker.patience && !shrinker.out_of_effort();) {
      const int before = length();
      const bool merged = at + 1 < before && shrinker.attempt([&](Value& draft) {
        merge_at(shrinker.plan, draft, extent, at);
      });
      failures = merged || (shrinker.is_small() && drop_and_lower(shrinker, extent, at))
                     ? 0
                     : failures + 1;
      if (length() >= before) ++at;
    }
  });
}

Values shrink(const Plan& plan, Values input, const std::function<bool(const Values&)>& take) {
  // Whether a smaller input may lean on a guess is for the caller to say.
  if (plan.promised && obeys(plan.promised->spec, input))
    return shrink(*plan.promised, std::move(input), take);
  // Only an input that breaks the rules is changed by being opened.
  const std::optional<Values> kept = obeys(plan.spec, input) ? std::nullopt : std::optional(input);
  Shrinker shrinker{plan, take, open_input(plan, std::move(input))};
  constexpr int kLittlePatience = 8;
  shrinker.patience = kLittlePatience;
  while (!shrinker.out_of_effort()) {
    const std::int64_t before = shrinker.taken, weight = shrinker.weight;
    for (const auto pass : {drop_parts, lower_in_bulk, merge_neighbours, sort_lists, lower_each}) {
      pass(shrinker);
    }
    // Also while single values still move, as two that depend on each other do so only by turns.
    if (shrinker.weight == weight) change_pairs(shrinker);
    if (shrinker.taken == before && shrinker.patience >= shrinker.weight) break;
    if (shrinker.taken == before) shrinker.patience *= 8;
  }
  return shrinker.taken == 0 && kept ? *kept : close_input(plan, std::move(shrinker.draft));
}

}  // namespace gauntlet::values
