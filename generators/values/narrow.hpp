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
  std::array<int, kIndexVariables> indices{};
  bool missing = false;  // something was asked for that is not there

  Range estimate(const Expr& formula);
  void narrow(const Expr& formula, Range wanted);

  // Absent if an index is not known.
  std::optional<Place> place_of(const Expr& reference);

  // Visits each member of a collection, with the index variables set.
  template <class Visit>
  void each_member(const Expr& collection, const Visit& visit) {
    if (collection.op == Op::several) {
      for (const Expr& arg : collection.args) each_member(arg, visit);
    } else if (collection.op == Op::each) {
      const int outer = indices[collection.id];
      const int length = length_at(collection.args[0]);
      for (int at = 0; at < length; ++at) {
        indices[collection.id] = at;
        each_member(collection.args[1], visit);
      }
      indices[collection.id] = outer;
    } else {
      visit(collection);
    }
  }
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
