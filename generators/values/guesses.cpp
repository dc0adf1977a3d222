// Defaults for what the rules leave open, and the question that each of them raises.
#include <fmt/format.h>

#include <cmath>
#include <set>

#include "generators/values/narrow.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::values {
namespace {

constexpr Number kUsualLength = 100, kUsualValue = 1000;

std::vector<Number> seen_in_examples(const Plan& plan, int slot) {
  std::vector<Number> seen;
  for (const Example& example : plan.spec.examples) {
    Value draft = open_input(plan, example.arguments);
    std::ranges::copy(quantities_of(plan, draft, slot), back_inserter(seen));
  }
  std::ranges::sort(seen);
  return seen;
}

// The place of any instance of a slot, as rules name it.
Expr path_of(const Plan& plan, int id) {
  Expr path{Op::input};
  for (const int step : plan.slots[id].path) {
    const Slot& slot = plan.slots[step];
    if (slot.position < 0) {
      path = make(Op::at, std::move(path), index_variable(kFirstUnnamed + slot.depth));
    } else if (slot.owner < 0 || !plan.slots[slot.owner].is_tree()) {
      path = make(Op::at, std::move(path), constant(slot.position));
    }
  }
  return path;
}

void note_guess(Plan& plan, RuleLine::Source source, const std::string& text,
                std::vector<Constraint> safe) {
  Spec& spec = plan.spec;
  spec.assumptions.push_back({{Question::Kind::guess, text, text}, std::move(safe)});
  if (std::ranges::count(spec.account.rules, text, &RuleLine::text) == 0)
    spec.account.rules.push_back({text, source});
}

// Widens a range to all that the test compares the slot with.
void reach_bounds(Narrower& narrower, const Expr& test, int slot, Range& range) {
  if (test.op != Op::at && test.op < Op::each) {
    for (const Expr& part : test.args) reach_bounds(narrower, part, slot, range);
  }
  // A remainder must come round several times.
  if (test.op == Op::remainder && test.args[0].op == Op::at && test.args[0].slot == slot &&
      test.args[1].op == Op::number)
    range.hi = std::max(range.hi, 10 * test.args[1].number);
  for (int side = 0; side < 2 && test.op >= Op::less && test.op <= Op::equal; ++side) {
    if (test.args[side].op != Op::at || test.args[side].slot != slot) continue;
    const Range other = narrower.estimate(test.args[1 - side]);
    const bool is_constant = other.lo == other.hi;
    if ((is_constant || side == 1) && std::isfinite(other.lo))
      range.lo = std::min(range.lo, other.lo);
    if ((is_constant || side == 0) && std::isfinite(other.hi))
      range.hi = std::max(range.hi, other.hi);
  }
}

}  // namespace

// Lengths start at 1, and values keep the examples' signs.
Range default_range(const Plan& plan, int id, const std::vector<Range>& known_ranges) {
  const Slot& slot = plan.slots[id];
  const Range known = known_ranges[id];
  const std::vector<Number> seen = seen_in_examples(plan, id);
  // In a language without characters, a string stands in for one.
  const bool is_single =
      slot.holds == Holds::string && !seen.empty() && seen[0] == 1 && seen.back() == 1;
  if (is_single && std::isinf(known.lo) && std::isinf(known.hi)) return {1, 1};
  const Number reach = slot.is_size ? kUsualLength : kUsualValue;
  const Number least = seen.empty() ? (slot.is_size ? 1 : -reach) : seen.front();
  const Number most = seen.empty() ? reach : std::max(seen.back(), reach);
  Range range = known;
  if (std::isinf(known.lo)) {
    range.lo = least > 0     ? std::min<Number>(least, 1)
               : least >= -1 ? least
                             : std::min(least, -reach);
    if (range.lo > known.hi) range.lo = slot.is_size ? 0 : known.hi - reach;
  }
  if (std::isinf(known.hi)) range.hi = most > range.lo ? most : range.lo + reach;
  // A bound that holds only under some condition must be within reach too.
  Narrower narrower{.plan = plan, .ranges = known_ranges};
  for (const Condition& condition : plan.conditions) {
    if (!condition.is_share) reach_bounds(narrower, condition.test, id, range);
  }
  return range & known;
}

void note_default_range(Plan& plan, int id, Range stated, Range guess) {
  const Slot& slot = plan.slots[id];
  Expr quantity = path_of(plan, id);
  std::string text = slot.name;
  if (slot.has_length()) {
    quantity = make(slot.is_tree() ? Op::nodes : Op::length, std::move(quantity));
    text += ".length";
  }
  const auto shown = [](Number end) {
    return end == std::floor(end) ? fmt::format("{:.0f}", end + 0)
                                  : fmt::format("{}", static_cast<double>(end));
  };
  std::vector<Constraint> safe;
  if (std::isinf(stated.lo)) {
    text = shown(guess.lo) + " <= " + text;
    // Who says "at most 100" of a length allows 1.
    if (!slot.is_size || std::isinf(stated.hi))
      safe.push_back(needs_no_guess(plan.spec, quantity, BoundSide::lower));
  }
  if (std::isinf(stated.hi)) {
    text += " <= " + shown(guess.hi);
    safe.push_back(needs_no_guess(plan.spec, quantity, BoundSide::upper));
  }
  note_guess(plan, RuleLine::Source::guessed, text, std::move(safe));
}

void guess_alphabet(Plan& plan, int id) {
  std::set<int> all;
  for (const Number c : seen_in_examples(plan, id)) {
    if (c >= ' ' && c <= '~') all.insert(static_cast<int>(c));
  }
  const bool none = all.empty();
  const Expr seen{.op = Op::made_of, .args = {path_of(plan, id)}, .text = {all.begin(), all.end()}};
  for (const std::string_view span : {"a-z", "A-Z", "0-9"}) {
    const auto count = std::distance(all.lower_bound(span[0]), all.upper_bound(span[2]));
    if (count < 4 && !(none && span[0] == 'a')) continue;
    for (char c = span[0]; c <= span[2]; ++c) all.insert(c);
  }
  Words shown;
  for (auto first = all.begin(), last = first; first != all.end(); first = ++last) {
    while (all.contains(*last + 1)) ++last;
    shown.push_back(first == last ? fmt::format("'{:c}'", *first)
                                  : fmt::format("'{:c}' to '{:c}'", *first, *last));
  }
  Slot& slot = plan.slots[id];
  slot.choices.assign(all.begin(), all.end());
  slot.choices_are_guessed = true;
  const std::string& name = slot.holds == Holds::letter ? plan.slots[slot.parent].name : slot.name;
  note_guess(plan, none ? RuleLine::Source::guessed : RuleLine::Source::inferred,
             fmt::format("{} consists of {}", name, join(shown, ", ")), {{loops_of(seen), seen}});
}

}  // namespace gauntlet::values
