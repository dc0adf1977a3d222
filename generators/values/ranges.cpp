// Works out each slot's range from all rules together, and guesses where they give none.
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <set>

#include "generators/values/narrow.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::values {
namespace {

constexpr int kMostRounds = 30;
constexpr Number kMostChoices = 4096;
constexpr Number kUsualLength = 100, kUsualValue = 1000;

// Whether a reference goes through all instances of its slot.
bool is_general(const Plan& plan, const Formula& reference) {
  std::set<int> variables;
  for (const Formula& arg : reference.args) {
    if (plan.slots[reference.slot].uniform && &arg == &reference.args.back()) break;
    if (arg.op != Op::index || !variables.insert(arg.id).second) return false;
  }
  return true;
}

// Returns the condition that left a slot without values, if any did.
const Condition* propagate(const Plan& plan, std::vector<Range>& ranges) {
  Narrower narrower{.plan = plan, .ranges = ranges};
  for (int round = 0; round < kMostRounds; ++round) {
    for (const Condition& condition : plan.conditions) {
      // A rule about the elements of an empty list says nothing about what lies outside it.
      narrower.narrowable.assign(ranges.size(), false);
      const auto references = references_in(condition.test, false);
      bool never_idle = true;
      for (const Formula* reference : references) {
        const Slot& slot = plan.slots[reference->slot];
        narrower.narrowable[reference->slot] = is_general(plan, *reference);
        const auto optional = [&](int step) {
          const Slot& above = plan.slots[step];
          return above.holds == Holds::choice ||
                 (step != reference->slot && above.has_length() && narrower.ranges[step].lo < 1);
        };
        never_idle = never_idle && std::ranges::none_of(slot.path, optional);
      }
      for (const Formula* reference : references) {
        const auto deeper = [&](const Formula* other) {
          return other->slot != reference->slot && other->args.size() > reference->args.size();
        };
        const bool shadowed = !never_idle && std::ranges::any_of(references, deeper);
        const bool loosely = !is_general(plan, *reference);
        const bool of_values = condition.is_share && !plan.slots[reference->slot].is_size;
        if (shadowed || loosely || of_values) narrower.narrowable[reference->slot] = false;
      }
      narrower.narrow(condition.test, kTrue);
      if (std::ranges::any_of(narrower.ranges, &Range::empty)) return &condition;
    }
    if (std::exchange(ranges, narrower.ranges) == ranges) break;
  }
  return nullptr;
}

Range type_range(const Slot& slot) {
  if (slot.is_text()) return {slot.is_token ? 33.0L : 1.0L, 127};
  if (slot.holds == Holds::boolean) return {0, 1};
  if (slot.holds == Holds::word) return {0, Number(slot.words.size() - 1)};
  if (slot.holds == Holds::choice) return {0, Number(slot.parts.size() - 1)};
  if (slot.has_length()) return {Number(slot.holds == Holds::string && slot.is_token), 1e9};
  if (slot.form == Structure::Is::int32) return {INT32_MIN, INT32_MAX};
  return slot.holds == Holds::integer ? Range{INT64_MIN, INT64_MAX} : Range{};
}

std::vector<Number> seen_in_examples(const Plan& plan, int slot) {
  std::vector<Number> seen;
  for (const Example& example : plan.spec.examples) {
    Value sheet = open_input(plan, example.arguments);
    Indices at{};
    walk(plan, sheet, plan.slots[slot].path, at, 0,
         [&](Value& holder) { seen.push_back(quantity_in(plan.slots[slot], holder, at)); });
  }
  std::ranges::sort(seen);
  return seen;
}

// Lengths start at 1, and values keep the examples' signs.
Range default_range(const Slot& slot, Range known, const std::vector<Number>& seen) {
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
  return range;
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

void note_guess(Plan& plan, Guess::From from, const std::string& text,
                std::vector<Constraint> safe) {
  Spec& spec = plan.spec;
  spec.assumptions.push_back({{Question::Kind::guess, text, text}, std::move(safe)});
  if (std::ranges::count(spec.account.rules, text, &RuleLine::text) > 0) return;
  spec.account.guesses.push_back({from, text});
  spec.account.rules.push_back({text, from == Guess::From::examples ? RuleLine::Source::inferred
                                                                    : RuleLine::Source::guessed});
}

void note_range(Plan& plan, int id, Range stated, Range guess) {
  const Slot& slot = plan.slots[id];
  Expr quantity = path_of(plan, id);
  std::string text = slot.name;
  if (slot.has_length()) {
    quantity = make(slot.is_tree() ? Op::nodes : Op::length, std::move(quantity));
    text += ".length";
  }
  std::vector<Constraint> safe;
  if (std::isinf(stated.lo)) {
    text = fmt::format("{} <= {}", static_cast<double>(guess.lo), text);
    safe.push_back(within_examples(plan.spec, quantity, BoundSide::lower));
  }
  if (std::isinf(stated.hi)) {
    text += fmt::format(" <= {}", static_cast<double>(guess.hi));
    safe.push_back(within_examples(plan.spec, quantity, BoundSide::upper));
  }
  note_guess(plan, Guess::From::nothing, text, std::move(safe));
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
  note_guess(plan, none ? Guess::From::nothing : Guess::From::examples,
             fmt::format("{} consists of {}", name, join(shown, ", ")), {{loops_of(seen), seen}});
}

// Whether the tie is about this slot alone, and alike for all its instances.
bool is_own(const Plan& plan, const Tie& tie) {
  const auto alone = [&](const auto& self, const Formula& part) -> bool {
    if (part.op == Op::at) return part == tie.reference && is_general(plan, part);
    return part.op != Op::index && part.op != Op::unknown && part.op < Op::each &&
           std::ranges::all_of(part.args, [&](const Formula& arg) { return self(self, arg); });
  };
  return alone(alone, plan.conditions[tie.condition].test);
}

void add_constants(const Formula& formula, std::set<std::int64_t>& constants) {
  if (formula.op == Op::number && std::fabs(formula.number) < 0x1p63L) {
    constants.insert(static_cast<std::int64_t>(formula.number));
  }
  for (const Formula& arg : formula.args) add_constants(arg, constants);
}

bool is_listing(const Formula& test) {
  if (test.op == Op::either) return is_listing(test.args[0]) && is_listing(test.args[1]);
  return test.op == Op::equal && test.args[0].op == Op::at && test.args[1].op == Op::number;
}

// Turns the ties that concern a slot alone into its range or its choices, where that is possible.
void absorb_ties(Plan& plan, int id) {
  Slot& slot = plan.slots[id];
  std::erase_if(slot.ties, [&](const Tie& tie) {
    const Formula& test = plan.conditions[tie.condition].test;
    return is_own(plan, tie) && test.op >= Op::less && test.op <= Op::equal &&
           test.args[0].op <= Op::at && test.args[1].op <= Op::at;
  });
  std::vector<const Condition*> own;
  std::set<std::int64_t> candidates;
  for (const Tie& tie : slot.ties) {
    if (!is_own(plan, tie) || slot.holds == Holds::real) continue;
    own.push_back(&plan.conditions[tie.condition]);
    if (is_listing(own.back()->test)) add_constants(own.back()->test, candidates);
    if (own.back()->test.op != Op::power_of_two) continue;
    for (int bit = 0; bit < 63; ++bit) candidates.insert({(1LL << bit) - 1, 1LL << bit});
  }
  if (!own.empty() && slot.hard.hi - slot.hard.lo <= kMostChoices) {
    for (Number value = slot.hard.lo; value <= slot.hard.hi; ++value) {
      candidates.insert(static_cast<std::int64_t>(value));
    }
  }
  if (candidates.empty()) return;
  Narrower narrower{.plan = plan, .ranges = std::vector<Range>(plan.slots.size())};
  for (const Condition* condition : own) {
    std::erase_if(candidates, [&](Number value) {
      narrower.ranges[id] = slot.hard & Range{value, value};
      return narrower.ranges[id].empty() || narrower.estimate(condition->test).hi == 0;
    });
    if (candidates.empty()) report_contradiction(plan, condition->rule, slot.name);
  }
  slot.choices.assign(candidates.begin(), candidates.end());
  std::erase_if(slot.ties, [&](const Tie& tie) { return is_own(plan, tie); });
}

// A list of distinct values is no longer than their range.
void bound_distinct(const Plan& plan, std::vector<Range>& ranges) {
  for (const Arrangement& arrangement : plan.arrangements) {
    const Formula& test = arrangement.condition.test;
    if (test.op != Op::distinct || test.args[0].op != Op::each) continue;
    const Formula& member = test.args[0].args[1];
    if (member.op != Op::at || plan.slots[member.slot].holds > Holds::word || !member.whole)
      continue;
    const Slot& slot = plan.slots[member.slot];
    const Number count = slot.choices.empty() ? ranges[member.slot].hi - ranges[member.slot].lo + 1
                                              : slot.choices.size();
    Range& length = ranges[test.args[0].args[0].slot];
    if (count < length.lo) report_contradiction(plan, arrangement.condition.rule, slot.name);
    length.hi = std::min(length.hi, count);
  }
}

}  // namespace

void add_ranges(Plan& plan) {
  const std::size_t count = plan.slots.size();
  const auto settle = [&](std::vector<Range>& ranges) {
    if (const Condition* fault = propagate(plan, ranges)) {
      const auto references = references_in(fault->test, true);
      report_contradiction(plan, fault->rule, plan.slots[references.at(0)->slot].name);
    }
  };
  // The types' own limits would pass for bounds, so `usual` is worked out without them.
  std::vector<Range> usual(count), hard(count);
  for (std::size_t id = 0; id < count; ++id) hard[id] = type_range(plan.slots[id]);
  settle(hard);
  settle(usual);
  for (const int id : plan.order) {
    Slot& slot = plan.slots[id];
    slot.hard = hard[id];
    absorb_ties(plan, id);
    if (slot.is_text() && slot.choices.empty() && std::isinf(usual[id].hi))
      guess_alphabet(plan, id);
    const bool is_number = slot.holds <= Holds::real || slot.has_length();
    const Range stated = usual[id];
    if (is_number && !slot.is_level && slot.choices.empty() &&
        (std::isinf(stated.lo) || std::isinf(stated.hi))) {
      const Range guess = default_range(slot, stated, seen_in_examples(plan, id)) & hard[id];
      std::vector<Range> tried = usual;
      tried[id] = guess;
      if (!guess.empty() && propagate(plan, tried) == nullptr) {
        usual = tried;
        // Nor does shrinking empty a list that may never be empty.
        if (slot.is_size) hard[id].lo = guess.lo;
        note_range(plan, id, stated, guess);
      }
    }
  }
  for (std::size_t id = 0; id < count; ++id) {
    usual[id] = (usual[id] & hard[id]).empty() ? hard[id] : usual[id] & hard[id];
  }
  bound_distinct(plan, hard);
  settle(hard);
  for (std::size_t id = 0; id < count; ++id) {
    Slot& slot = plan.slots[id];
    slot.hard = hard[id];
    slot.usual = (usual[id] & hard[id]).empty() ? hard[id] : usual[id] & hard[id];
    slot.domain = domain_of(slot, slot.usual);
    slot.picky = slot.picky && !slot.ties.empty();
    plan.is_plain = plan.is_plain && slot.ties.empty();
  }
  // A rule that ties nothing may still be broken.
  for (const Condition& condition : plan.conditions) {
    const auto references = references_in(condition.test, true);
    const bool simple = references.size() == 1 &&
                        is_own(plan, {int(&condition - plan.conditions.data()), *references[0]});
    plan.is_plain = plan.is_plain && simple;
  }
}

}  // namespace gauntlet::values
