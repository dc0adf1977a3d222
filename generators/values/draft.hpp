// An input in the form in which it is worked on. Calls are unfolded, and a tree is a list of
// (value, level) pairs: from left to right if it is binary, else in preorder. Any such list is some
// tree, and a subtree is a stretch of it, so whatever edits a list also edits a tree.
#pragma once

#include <span>

#include "generators/values/plan.hpp"

namespace gauntlet::values {

using Indices = std::array<int, kMaxDepth>;

// One instance of a slot.
struct Place {
  int slot = -1;
  Indices at{};
};

Value open_input(const Plan& plan, Values input);
Values close_input(const Plan& plan, Value draft);

// The value that holds a place, which for a letter is its string. Null if there is no such place.
Value* holder_of(const Plan& plan, Value& draft, const Place& place);
Number quantity_in(const Slot& slot, const Value& holder, const Indices& at);
std::optional<Number> quantity_at(const Plan& plan, Value& draft, const Place& place);

// New elements of a list, and a new part of a choice, get the right structure but no sense.
void put(const Plan& plan, const Slot& slot, Value& holder, const Indices& at, std::int64_t raw,
         int scale = 1);
// Does nothing if there is no such place.
void put(const Plan& plan, Value& draft, const Place& place, Number quantity);
void give_structure(const Plan& plan, const Slot& slot, Value& value);

inline int length_in(const Value& holder) {
  return static_cast<int>(holder.is<Values>() ? holder.items().size() : holder.text().size());
}

// Visits the holder of each instance at the end of a path, with `at` set. The first `pinned`
// indices stay as they are.
template <class Visit>
void walk(const Plan& plan, Value& value, std::span<const int> path, Indices& at, int pinned,
          const Visit& visit) {
  if (path.empty()) return visit(value);
  const Slot& next = plan.slots[path[0]];
  if (next.position >= 0) {
    Value& part = value.items()[next.position];
    if (!part.is_null()) walk(plan, part, path.subspan(1), at, pinned, visit);
    return;
  }
  int& index = at[next.depth - 1];
  const bool fixed = next.depth <= pinned;
  const int first = fixed ? index : 0;
  const int end = fixed ? std::min(first + 1, length_in(value)) : length_in(value);
  for (int element = first; element < end; ++element) {
    index = element;
    walk(plan, next.holds == Holds::letter ? value : value.items()[element], path.subspan(1), at,
         pinned, visit);
  }
}

std::vector<Place> places_of(const Plan& plan, Value& draft, int slot, Indices at = {},
                             int pinned = 0);
std::vector<Number> quantities_of(const Plan& plan, Value& draft, int slot);
// The places of all numbers and characters, slot by slot.
std::vector<Place> cells_of(const Plan& plan, Value& draft);
std::int64_t weight_of(const Value& value);

}  // namespace gauntlet::values
