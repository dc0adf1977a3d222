// Interval arithmetic over formulas.
#include "generators/values/narrow.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "checker/spec/facts.hpp"

namespace gauntlet::values {
namespace {

constexpr Range kUndecided{0, 1};
constexpr Number kHair = 1e-9L;

bool is_point(Range range) { return range.lo == range.hi; }
Range truth_of(bool surely, bool possibly) { return {Number(surely), Number(possibly)}; }
Range hull(Range a, Range b) {
  return a.empty() ? b : b.empty() ? a : Range{std::min(a.lo, b.lo), std::max(a.hi, b.hi)};
}
Range negative(Range range) { return {-range.hi, -range.lo}; }
Range plus(Range a, Range b) {
  const Range sum{a.lo + b.lo, a.hi + b.hi};
  return std::isnan(sum.lo) || std::isnan(sum.hi) ? Range{} : sum;
}

// For an operation that is monotone in each argument.
Range by_corners(Op op, Range a, Range b) {
  Range all{kInfinity, -kInfinity};
  for (const Number left : {a.lo, a.hi}) {
    for (const Number right : {b.lo, b.hi}) {
      const Number corner = calculate(op, left, right);
      all = hull(all, std::isnan(corner) ? Range{0, 0} : Range{corner, corner});
    }
  }
  return all;
}

Range quotient(Range a, Range b) {
  return b.lo > 0 || b.hi < 0 ? by_corners(Op::divide, a, b) : Range{};
}

Range of_one(const Expr& formula, Range a) {
  switch (formula.op) {
    case Op::absolute:
      return {std::max({a.lo, -a.hi, Number{0}}), std::max(a.hi, -a.lo)};
    case Op::floor:
      return {floor_of(a.lo), floor_of(a.hi)};
    case Op::negation:
      return {1 - a.hi, 1 - a.lo};
    default:
      break;
  }
  if (!is_point(a)) return kUndecided;
  int exponent = 0;
  const bool holds = formula.op == Op::prime ? a.lo >= 2 && a.lo < 0x1p63L &&
                                                   facts::is_prime(static_cast<std::int64_t>(a.lo))
                     : formula.op == Op::power_of_two
                         ? a.lo >= 1 && std::frexp(a.lo, &exponent) == 0.5L
                         : a.lo >= 0 && a.lo < 128 &&
                               formula.text.find(static_cast<char>(a.lo)) != std::string::npos;
  return truth_of(holds, holds);
}

Range of_two(Op op, Range a, Range b) {
  switch (op) {
    case Op::add:
      return plus(a, b);
    case Op::subtract:
      return plus(a, negative(b));
    case Op::divide:
      return quotient(a, b);
    case Op::remainder:
      if (is_point(a) && is_point(b)) return b.lo == 0 ? kTrue : by_corners(op, a, b);
      return {0, std::max(b.hi, -b.lo)};
    case Op::common_divisor:
      return is_point(a) && is_point(b) ? by_corners(op, a, b) : Range{0, kInfinity};
    case Op::power:
      return a.lo >= 0 && b.lo >= 0 ? by_corners(op, a, b) : Range{};
    case Op::less:
      return truth_of(a.hi < b.lo, a.lo < b.hi);
    case Op::at_most:
      return truth_of(a.hi <= b.lo, a.lo <= b.hi);
    case Op::equal:
      return truth_of(is_point(a) && a == b, !(a & b).empty());
    case Op::differs:
      return truth_of((a & b).empty(), !(is_point(a) && a == b));
    case Op::both:
    case Op::minimum:
      return {std::min(a.lo, b.lo), std::min(a.hi, b.hi)};
    case Op::either:
    case Op::maximum:
      return {std::max(a.lo, b.lo), std::max(a.hi, b.hi)};
    default:
      return by_corners(op, a, b);
  }
}

}  // namespace

std::vector<const Expr*> references_in(const Expr& formula, bool in_totals) {
  std::vector<const Expr*> found;
  if (formula.op == Op::at) found.push_back(&formula);
  if (formula.op >= Op::each && !in_totals) return found;
  for (const Expr& arg : formula.args) {
    for (const Expr* inner : references_in(arg, in_totals)) found.push_back(inner);
  }
  return found;
}

const Expr& member_of(const Expr& collection) {
  if (collection.op == Op::several) return member_of(collection.args.at(0));
  return collection.op == Op::each ? member_of(collection.args[1]) : collection;
}

std::optional<Place> Narrower::place_of(const Expr& reference) {
  Place place{reference.slot};
  for (std::size_t depth = 0; depth < reference.args.size(); ++depth) {
    const Expr& arg = reference.args[depth];
    if (arg.op == Op::index) {
      place.at[depth] = indices[arg.id];
      continue;
    }
    const Range index = estimate(arg);
    if (!is_point(index)) return std::nullopt;
    place.at[depth] = static_cast<int>(std::clamp<Number>(index.lo, -1, INT32_MAX));
  }
  return place;
}

void Narrower::each_member(const Expr& collection, const std::function<void(const Expr&)>& visit) {
  if (collection.op == Op::several || collection.op == Op::tuple) {
    for (const Expr& arg : collection.args) each_member(arg, visit);
  } else if (collection.op == Op::each) {
    const int outer = indices[collection.id];
    for (int at = 0, length = length_at(collection.args[0]); at < length; ++at) {
      indices[collection.id] = at;
      each_member(collection.args[1], visit);
    }
    indices[collection.id] = outer;
  } else {
    visit(collection);
  }
}

std::vector<Place> Narrower::places_in(const Expr& collection) {
  std::vector<Place> places;
  each_member(collection, [&](const Expr& member) {
    const auto place = member.op == Op::at ? place_of(member) : std::nullopt;
    if (place && holder_of(plan, *draft, *place) != nullptr) places.push_back(*place);
  });
  return places;
}

int Narrower::length_at(const Expr& list) {
  const std::optional<Place> place = place_of(list);
  const Value* holder = place ? holder_of(plan, *draft, *place) : nullptr;
  return holder != nullptr ? length_in(*holder) : 0;
}

Range* Narrower::open_range(const Expr& reference) {
  if (draft == nullptr) return narrowable[reference.slot] ? &ranges[reference.slot] : nullptr;
  if (reference.slot != target.slot) return nullptr;
  const std::optional<Place> place = place_of(reference);
  const auto depth = reference.args.size();
  const bool same =
      place && std::equal(place->at.begin(), place->at.begin() + depth, target.at.begin());
  return same ? ranges.data() : nullptr;
}

Range Narrower::estimate_reference(const Expr& reference) {
  if (draft == nullptr) return ranges[reference.slot];
  if (const Range* open = open_range(reference)) return *open;
  const Slot& slot = plan.slots[reference.slot];
  const std::optional<Place> place = slot.rank <= known ? place_of(reference) : std::nullopt;
  if (!place) return slot.*assumed;
  const std::optional<Number> quantity = quantity_at(plan, *draft, *place);
  missing = missing || !quantity;
  const bool comes_later = slot.rank == known && target.at < place->at;
  return quantity && !comes_later ? Range{*quantity, *quantity} : slot.*assumed;
}

Range Narrower::estimate_total(const Expr& total) {
  const Op step = step_of(total.op);
  const auto is_known = [&](const Expr* each) { return plan.slots[each->slot].rank < known; };
  if (draft != nullptr && std::ranges::all_of(references_in(total, true), is_known)) {
    std::optional<Range> result;
    if (is_total(total.op)) result = total.op == Op::sum ? Range{0, 0} : Range{1, 1};
    const bool before = missing;
    each_member(total.args[0], [&](const Expr& member) {
      missing = false;
      const Range value = estimate(member);
      if (!missing) result = result ? of_two(step, *result, value) : value;
    });
    missing = before || !result;
    return result.value_or(Range{});
  }
  if (total.op == Op::product) return {};
  const auto unknown = [&](const auto& self, const Expr& part) -> Range {
    if (part.op == Op::several) {
      Range all = self(self, part.args.at(0));
      for (std::size_t at = 1; at < part.args.size(); ++at) {
        all = of_two(step, all, self(self, part.args[at]));
      }
      return all;
    }
    const auto whole_range = [&](const Expr& each) {
      return draft == nullptr ? ranges[each.slot] : plan.slots[each.slot].*assumed;
    };
    if (part.op == Op::at) return whole_range(part);
    if (part.op != Op::each) return part.op >= Op::less ? kUndecided : Range{};
    const Range inner = self(self, part.args[1]);
    const Range length = whole_range(part.args[0]) & Range{0, kInfinity};
    return total.op == Op::sum ? by_corners(Op::multiply, inner, length) : inner;
  };
  return unknown(unknown, total.args[0]);
}

Range Narrower::estimate(const Expr& formula) {
  if (formula.op == Op::number) return {formula.number, formula.number};
  if (formula.op == Op::at) return estimate_reference(formula);
  if (formula.op == Op::unknown) return draft ? Range{instances, instances} : Range{1, kInfinity};
  if (formula.op == Op::index) {
    const Number index = indices[formula.id];
    return draft != nullptr ? Range{index, index} : Range{0, index > 0 ? index - 1 : kInfinity};
  }
  if (formula.op >= Op::sum) return estimate_total(formula);
  const Range first = estimate(formula.args[0]);
  if (formula.args.size() == 1) return of_one(formula, first);
  return of_two(formula.op, first, estimate(formula.args[1]));
}

void Narrower::narrow_comparison(const Expr& formula, bool truth) {
  const bool of_order = is_order(formula.op);
  const Expr& left = formula.args[of_order && !truth];
  const Expr& right = formula.args[!(of_order && !truth)];
  const Range a = estimate(left), b = estimate(right);
  if (of_order) {
    const bool strict = (formula.op == Op::less) == truth;
    const Number gap = !strict ? 0 : left.whole && right.whole ? 1 : kHair;
    narrow(left, {-kInfinity, b.hi - gap});
    narrow(right, {a.lo + gap, kInfinity});
  } else if ((formula.op == Op::equal) == truth) {
    narrow(left, b);
    narrow(right, a);
  } else if (left.whole && right.whole) {
    const auto without = [](Range range, Range point) {
      return is_point(point)
                 ? Range{range.lo + (range.lo == point.lo), range.hi - (range.hi == point.lo)}
                 : range;
    };
    narrow(left, without(a, b));
    narrow(right, without(b, a));
  }
}

// At least one of the two sides must come out as wanted.
void Narrower::narrow_either(const Expr& formula, Range wanted) {
  for (const int side : {0, 1}) {
    const Range truth = estimate(formula.args[side]);
    if ((truth & wanted).empty()) return narrow(formula.args[1 - side], wanted);
    if (truth == wanted) return;
  }
  std::vector<Range> first = ranges;
  narrow(formula.args[0], wanted);
  std::swap(first, ranges);
  narrow(formula.args[1], wanted);
  for (std::size_t at = 0; at < ranges.size(); ++at) ranges[at] = hull(first[at], ranges[at]);
}

void Narrower::narrow(const Expr& formula, Range wanted) {
  if (formula.whole) wanted = {ceiling_of(wanted.lo), floor_of(wanted.hi)};
  if (formula.op == Op::at) {
    if (Range* open = open_range(formula)) *open = *open & wanted;
    return;
  }
  if (formula.args.empty() || formula.op >= Op::prime) return;
  const Expr& left = formula.args.front();
  const Expr& right = formula.args.back();
  if (formula.op >= Op::less) {
    wanted = wanted & kUndecided;
    if (!is_point(wanted)) return;
    if (formula.op == Op::negation) return narrow(left, wanted == kTrue ? kFalse : kTrue);
    if (formula.op <= Op::differs) return narrow_comparison(formula, wanted == kTrue);
    if ((formula.op == Op::either) == (wanted == kTrue)) return narrow_either(formula, wanted);
    narrow(left, wanted);
    return narrow(right, wanted);
  }
  const Range a = estimate(left), b = estimate(right);
  const auto both = [&](Range for_left, Range for_right) {
    narrow(left, for_left);
    narrow(right, for_right);
  };
  switch (formula.op) {
    case Op::add:
      return both(plus(wanted, negative(b)), plus(wanted, negative(a)));
    case Op::subtract:
      return both(plus(wanted, b), plus(a, negative(wanted)));
    case Op::multiply:
      return both(quotient(wanted, b), quotient(wanted, a));
    case Op::divide:
      return narrow(left, by_corners(Op::multiply, wanted, b));
    case Op::floor:
      return narrow(left, {wanted.lo, wanted.hi + 1 - kHair});
    case Op::absolute:
      return narrow(left, {-wanted.hi, wanted.hi});
    case Op::minimum:
      return both({wanted.lo, kInfinity}, {wanted.lo, kInfinity});
    case Op::maximum:
      return both({-kInfinity, wanted.hi}, {-kInfinity, wanted.hi});
    case Op::power:
      if (a.lo < 0 || b.lo < 0 || wanted.hi < 1) return;
      if (b.lo >= 1) narrow(left, {0, std::pow(wanted.hi, 1 / b.lo) + kHair});
      if (a.lo >= 2) narrow(right, {0, std::log(wanted.hi) / std::log(a.lo) + kHair});
      return;
    default:
      return;
  }
}

// Sets the index variables so that the tie's reference means the target, if it can.
bool Narrower::bind(const Tie& tie) {
  for (std::size_t depth = 0; depth < tie.reference.args.size(); ++depth) {
    const auto [index, shift] = without_shift(tie.reference.args[depth]);
    if (index.op != Op::index) continue;
    indices[index.id] = target.at[depth];
    if (shift != 0) indices[index.id] -= static_cast<int>(std::clamp<Number>(shift, -1e6, 1e6));
  }
  missing = false;
  return open_range(tie.reference) != nullptr;
}

void Narrower::apply(const Tie& tie) {
  if (!bind(tie)) return;
  const Range before = ranges[0];
  narrow(plan.conditions[tie.condition].test, kTrue);
  if (missing) ranges[0] = before;
}

bool Narrower::allows(const Tie& tie) {
  return !bind(tie) || estimate(plan.conditions[tie.condition].test).hi != 0 || missing;
}

Domain domain_of(const Slot& slot, Range range, int scale, bool guesses) {
  Domain domain{.scale =
                    slot.holds == Holds::real ? static_cast<int>(std::gcd(scale, slot.finest)) : 1};
  const Number lo = ceiling_of(std::max(range.lo * domain.scale, -0x1p63L));
  const Number hi = floor_of(std::min(range.hi * domain.scale, 0x1p63L - 1));
  if (!(lo <= hi)) return domain;
  domain.lo = static_cast<std::int64_t>(lo);
  domain.hi = static_cast<std::int64_t>(hi);
  if (!slot.choices.empty() && (guesses || !slot.choices_are_guessed)) {
    domain.choices = &slot.choices;
    domain.lo = std::ranges::lower_bound(slot.choices, domain.lo) - slot.choices.begin();
    domain.hi = std::ranges::upper_bound(slot.choices, domain.hi) - slot.choices.begin() - 1;
  }
  if (domain.empty()) return domain;
  domain.simplest = domain.nearest(0);
  for (const char first : {'A', '0', 'a'}) {
    if (!slot.is_text()) break;
    const std::int64_t number = domain.nearest(first), found = domain.raw(number);
    if (found >= first && found < first + (first == '0' ? 10 : 26)) domain.simplest = number;
  }
  return domain;
}

}  // namespace gauntlet::values
