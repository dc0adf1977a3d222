// Interval arithmetic in both directions: what a formula may come to, and what one unknown in it
// must then be (the HC4 method). What is not known yet stands for its slot's whole range.
#pragma once

#include "generators/values/draft.hpp"

namespace gauntlet::values {

inline constexpr Range kTrue{1, 1}, kFalse{0, 0};
inline constexpr int kAllKnown = std::numeric_limits<int>::max();

struct Narrower {
  const Plan& plan;
  Value* draft = nullptr;  // without one, it narrows `ranges` for all instances at once
  Range Slot::*assumed = &Slot::hard;
  // Slots of a lower rank are known, and so are earlier instances of the target's.
  int known = kAllKnown;
  Place target;
  std::vector<Range> ranges;  // the target's, or one for each slot
  std::vector<bool> narrowable;
  Number instances = 1;
  // Without a draft, each is the greatest length of its list, or 0 if that is not known.
  std::array<int, kIndexVariables> indices{};
  bool missing = false;  // something was asked for that is not there

  Range estimate(const Expr& formula);
  void narrow(const Expr& formula, Range wanted);

  // Absent if an index is not known.
  std::optional<Place> place_of(const Expr& reference);

  // Visits each member of a collection, with the index variables set.
  void each_member(const Expr& collection, const std::function<void(const Expr&)>& visit);
  // Those of its members that are there. A tuple gives several in a row.
  std::vector<Place> places_in(const Expr& collection);
  int length_at(const Expr& list);

  // Narrows the target's range by one tie, and says whether its present range may satisfy it.
  void apply(const Tie& tie);
  bool allows(const Tie& tie);

 private:
  Range* open_range(const Expr& reference);
  Range estimate_reference(const Expr& reference);
  Range estimate_total(const Expr& total);
  void narrow_comparison(const Expr& formula, bool truth);
  void narrow_either(const Expr& formula, Range wanted);
  bool bind(const Tie& tie);
};

// With `guesses`, only among the characters that the examples suggest.
Domain domain_of(const Slot& slot, Range range, int scale = 1, bool guesses = true);

}  // namespace gauntlet::values
