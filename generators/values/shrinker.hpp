// The state that the passes of shrinking share. As in Hypothesis, small passes run under one order
// of simplicity until none of them gets anywhere; but they edit values, not a tape of choices.
#pragma once

#include <unordered_set>

#include "generators/values/edits.hpp"

namespace gauntlet::values {

struct Shrinker {
  const Plan& plan;
  const std::function<bool(const Values&)>& take;
  Value draft;  // the simplest so far
  std::int64_t weight = weight_of(draft);
  std::unordered_set<std::uint64_t> offered;
  std::int64_t taken = 0;
  // Each candidate costs its weight, also one that is never offered.
  std::int64_t effort_left = 150'000'000 + 50 * weight;
  // In a long list, a pass gives up after so many failures in a row, to let the others have a turn.
  int patience = 0;

  bool out_of_effort() const { return effort_left <= 0; }
  bool is_small() const { return weight <= 100; }

  // Edits a copy, repairs it, and offers it if it is valid, simpler and new.
  bool attempt(const std::function<void(Value&)>& edit);

  // Tries stretches of halving sizes. `length` may get less with each success.
  void sweep(const std::function<int()>& length, const std::function<bool(int, int)>& try_stretch);
};

void drop_parts(Shrinker& shrinker);
void merge_neighbours(Shrinker& shrinker);
void lower_in_bulk(Shrinker& shrinker);
void lower_each(Shrinker& shrinker);
void sort_lists(Shrinker& shrinker);
void change_pairs(Shrinker& shrinker);

// Negative if `a` is the simpler, for values of equal weight.
int compare_simplicity(const Value& a, const Value& b);

}  // namespace gauntlet::values
