// Works out each slot's range from all rules together, and guesses where they give none.
#include <algorithm>
#include <cmath>
#include <set>

#include "generators/values/narrow.hpp"

namespace gauntlet::values {
namespace {

constexpr int kMostRounds = 30;
constexpr Number kMostChoices = 4096;

// Whether a reference goes through all instances of its slot.
bool is_general(const Plan& plan, const Expr& reference) {
  std::set<int> variables;
  for (const Expr& arg : reference.args) {
    if (plan.slots[reference.slot].uniform && &arg == &reference.args.back()) break;
    if (arg.op != Op::index || !variables.insert(arg.id).second) return false;
  }
  return true;
}

bool is_shifted(const Expr* reference) {
  return std::ranges::any_of(reference->args, [](const Expr& position) {
    const auto [index, shift] = without_shift(position);
    return index.op == Op::index && shift != 0;
  });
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
      for (const Expr* reference : references) {
        const Slot& slot = plan.slots[reference->slot];
        narrower.narrowable[reference->slot] = true;
        const auto optional = [&](int step) {
          const Slot& above = plan.slots[step];
          return above.holds == Holds::choice ||
                 (step != reference->slot && above.has_length() && narrower.ranges[step].lo < 1);
        };
        never_idle = never_idle && std::ranges::none_of(slot.path, optional);
      }
      for (const Expr* reference : references) {
        const auto deeper = [&](const Expr* other) {
          return other->slot != reference->slot && other->args.size() > reference->args.size();
        };
        const bool shadowed = !never_idle && std::ranges::any_of(references, deeper);
        // Nothing is said of the last a[i] where b[i + 1] is missing.
        const bool loosely =
            !is_general(plan, *reference) || std::ranges::any_of(references, is_shifted);
        const bool of_values = condition.is_share && !plan.slots[reference->slot].is_size;
        if (shadowed || loosely || of_values) narrower.narrowable[reference->slot] = false;
      }
      narrower.indices = {};
      for (const Loop& loop : condition.loops) {
        const Number longest = narrower.ranges[loop.list.slot].hi;
        narrower.indices[loop.variable] = longest < INT32_MAX ? static_cast<int>(longest) : 0;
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
  if (slot.kind == Kind::int32) return {INT32_MIN, INT32_MAX};
  return slot.holds == Holds::integer ? Range{INT64_MIN, INT64_MAX} : Range{};
}

// Whether the tie is about this slot alone, and alike for all its instances.
bool is_own(const Plan& plan, const Tie& tie) {
  const auto alone = [&](const auto& self, const Expr& part) -> bool {
    if (part.op == Op::at) return part == tie.reference && is_general(plan, part);
    return part.op != Op::index && part.op != Op::unknown && part.op < Op::each &&
           std::ranges::all_of(part.args, [&](const Expr& arg) { return self(self, arg); });
  };
  return alone(alone, plan.conditions[tie.condition].test);
}

void add_constants(const Expr& formula, std::set<std::int64_t>& constants) {
  if (formula.op == Op::number && std::fabs(formula.number) < 0x1p63L) {
    constants.insert(static_cast<std::int64_t>(formula.number));
  }
  for (const Expr& arg : formula.args) add_constants(arg, constants);
}

bool is_listing(const Expr& test) {
  if (test.op == Op::either) return is_listing(test.args[0]) && is_listing(test.args[1]);
  return test.op == Op::equal && test.args[0].op == Op::at && test.args[1].op == Op::number;
}

// Turns the ties that concern a slot alone into its range or its choices, where that is possible.
void absorb_ties(Plan& plan, int id) {
  Slot& slot = plan.slots[id];
  std::erase_if(slot.ties, [&](const Tie& tie) {
    const Expr& test = plan.conditions[tie.condition].test;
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
    const Expr& test = arrangement.condition.test;
    if (test.op != Op::distinct || test.args[0].op != Op::each) continue;
    const Expr& member = test.args[0].args[1];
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

// No member of a sum is larger than the whole, unless one is negative.
void bound_members(const Plan& plan, std::vector<Range>& ranges) {
  Narrower narrower{.plan = plan, .ranges = ranges};
  for (const Condition& condition : plan.conditions) {
    const Expr& test = condition.test;
    if (!(is_order(test.op) || test.op == Op::equal) || test.args[0].op != Op::sum) continue;
    const Expr& member = member_of(test.args[0].args[0]);
    if (member.op == Op::at && is_general(plan, member) && ranges[member.slot].lo >= 0 &&
        std::isinf(ranges[member.slot].hi))
      ranges[member.slot].hi = narrower.estimate(test.args[1]).hi;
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
  bound_members(plan, usual);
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
      const Range guess = default_range(plan, id, usual) & hard[id];
      std::vector<Range> tried = usual;
      tried[id] = guess;
      if (!guess.empty() && propagate(plan, tried) == nullptr) {
        usual = tried;
        // Nor does shrinking empty a list that may never be empty.
        if (slot.is_size) hard[id].lo = guess.lo;
        note_default_range(plan, id, stated, guess);
      }
    }
  }
  bound_distinct(plan, hard);
  settle(hard);
  for (std::size_t id = 0; id < count; ++id) {
    Slot& slot = plan.slots[id];
    slot.hard = hard[id];
    slot.usual = (usual[id] & hard[id]).empty() ? hard[id] : usual[id] & hard[id];
    slot.domain = domain_of(slot, slot.usual);
    slot.has_gaps = slot.has_gaps && !slot.ties.empty();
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
