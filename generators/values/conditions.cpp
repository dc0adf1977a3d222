// Sorts the rules by how they are met: within a slot's range, by a tie, or by an arrangement.
#include <algorithm>
#include <cmath>

#include "generators/values/plan.hpp"

namespace gauntlet::values {
namespace {

int uses_of(const Expr& formula, int variable) {
  if (formula.op == Op::each && formula.id == variable) return uses_of(formula.args[0], variable);
  int uses = formula.op == Op::index && formula.id == variable;
  for (const Expr& arg : formula.args) uses += uses_of(arg, variable);
  return uses;
}

// Whether a range alone may not say which values satisfy it.
bool leaves_gaps(const Expr& test, int slot) {
  const auto smooth = [](const auto& self, const Expr& part) -> bool {
    return part.op != Op::remainder && part.op != Op::absolute && part.op != Op::floor &&
           part.op != Op::power && part.op != Op::common_divisor &&
           (part.op < Op::differs || part.op >= Op::each) &&
           std::ranges::all_of(part.args, [&](const Expr& arg) { return self(self, arg); });
  };
  return !smooth(smooth, test) ||
         std::ranges::count(references_in(test, false), slot, &Expr::slot) > 1;
}

void add_ties(Plan& plan, const Condition& condition) {
  const int id = static_cast<int>(plan.conditions.size());
  plan.conditions.push_back(condition);
  for (const Expr* reference : references_in(condition.test, false)) {
    const auto binds = [&](const Loop& loop) {
      return std::ranges::any_of(reference->args, [&](const Expr& arg) {
        const Expr& index = without_shift(arg).first;
        return index.op == Op::index && index.id == loop.variable;
      });
    };
    Slot& slot = plan.slots[reference->slot];
    const auto same = [&](const Tie& tie) {
      return tie.condition == id && tie.reference == *reference;
    };
    if (!std::ranges::all_of(condition.loops, binds) || std::ranges::any_of(slot.ties, same)) {
      continue;
    }
    const bool per_run =
        !reference->args.empty() && reference->args.back().op == Op::index &&
        uses_of(condition.test, reference->args.back().id) == 1 &&
        std::ranges::count(references_in(condition.test, false), reference->slot, &Expr::slot) == 1;
    slot.ties.push_back({id, *reference, per_run});
    slot.has_gaps = slot.has_gaps || leaves_gaps(condition.test, reference->slot);
  }
}

// A total of sizes cannot be repaired afterwards, so each instance gets its share beforehand.
void add_total(Plan& plan, const Condition& condition, int side) {
  const Expr& total = condition.test.args[side];
  plan.arrangements.push_back({condition});
  if (side == 1 || !is_order(condition.test.op)) return;
  Condition share = condition;
  share.is_share = true;
  const Expr* body = total.args.data();
  for (; body->op == Op::each; body = &body->args[1])
    share.loops.push_back({body->id, body->args[0]});
  if (body->op >= Op::less) return;
  const Expr& whole = condition.test.args[1];
  const auto real = [](Op op, const Expr& left, const Expr& right) {
    return Expr{.op = op, .args = {left, right}, .whole = false};
  };
  // A root may come out a hair too small.
  const Expr part = total.op == Op::sum ? real(Op::divide, whole, {Op::unknown})
                                        : real(Op::power, make(Op::add, whole, constant(0.5)),
                                               real(Op::divide, constant(1), {Op::unknown}));
  share.test.args = {*body, part};
  add_ties(plan, share);
}

void add_fact(Plan& plan, Condition condition) {
  Expr& test = condition.test;
  const Expr member = member_of(test.args[0]);
  if (test.op == Op::stocked) {
    plan.call_effects = test.text;
    return;
  }
  if (test.op == Op::decimals) {
    if (member.op == Op::at) plan.slots[member.slot].finest = std::llround(std::pow(10, test.id));
    return;
  }
  if (test.op == Op::tree_shape) {
    plan.slots[member.slot].tree_flags |= test.id;
    return;
  }
  if (test.op == Op::search_tree) {
    // From left to right, a search tree is a sorted list.
    Expr node = member;
    node.slot += 2;
    node.args.push_back({.op = Op::index, .id = kIndexVariables - 1});
    test = {Op::sorted, {{Op::each, {member, node}, kIndexVariables - 1}}, test.id};
  }
  if (test.op == Op::sorted && (test.id & kStrict) != 0) {
    plan.arrangements.push_back({condition});
    plan.arrangements.back().condition.test.op = Op::distinct;
  }
  for (Arrangement& other : plan.arrangements) {
    Expr& known = other.condition.test;
    if (test.op != known.op || (test.op != Op::graph && test.op != Op::adjacency)) continue;
    const Expr& theirs = member_of(known.args[0]);
    if (test.op == Op::graph ? theirs.args[0].slot == member.args[0].slot
                             : theirs.slot == member.slot) {
      known.id |= test.id;
      return;
    }
  }
  plan.arrangements.push_back({condition});
}

void add_rule(Plan& plan, const Constraint& rule, std::vector<Loop> loops, Expr test) {
  Condition condition{.rule = &rule};
  for (std::size_t at = 0; at < loops.size(); ++at) {
    const std::optional<Expr> list = resolve(plan, loops[at].list);
    if (!list) {
      plan.is_plain = false;
      return;
    }
    const Slot& slot = plan.slots[list->slot];
    if (slot.holds != Holds::record) {
      condition.loops.push_back({loops[at].variable, *list});
      continue;
    }
    for (std::size_t position = 0, count = slot.parts.size(); position < count; ++position) {
      const Expr one = substitute(test, loops[at].variable, constant(position));
      add_rule(plan, rule, loops_of(one), one);
    }
    return;
  }
  if (test.op == Op::made_of) {
    const auto text = resolve(plan, test.args[0]);
    if (text && plan.slots[text->slot].holds == Holds::string) {
      test.args[0] = make(Op::at, test.args[0], index_variable(kIndexVariables - 1));
      return add_rule(plan, rule, loops_of(test), test);
    }
  }
  const std::optional<Expr> compiled = compile(plan, test);
  if (!compiled || compiled->op >= Op::distinct) plan.is_plain = false;
  if (!compiled) return;
  condition.test = *compiled;
  if (compiled->op >= Op::distinct) return add_fact(plan, condition);
  add_ties(plan, condition);
  for (int side = 0; side < 2 && compiled->op >= Op::less && compiled->op <= Op::equal; ++side) {
    if (is_total(compiled->args[side].op)) return add_total(plan, condition, side);
  }
}

// From "u < v <= n" follows "u + 1 <= n", which u must know when it is drawn before v.
void add_transitive(Plan& plan) {
  constexpr std::size_t kMostConditions = 300;
  const std::size_t stated = plan.conditions.size();
  for (std::size_t later = 0; later < std::min(plan.conditions.size(), kMostConditions); ++later) {
    for (std::size_t earlier = 0; earlier < stated; ++earlier) {
      const Condition low = plan.conditions[earlier], high = plan.conditions[later];
      if (!is_order(low.test.op) || !is_order(high.test.op) || low.is_share || high.is_share)
        continue;
      const Expr &least = low.test.args[0], &middle = low.test.args[1], &most = high.test.args[1];
      if (least.op != Op::at || middle.op != Op::at || middle != high.test.args[0] ||
          least.args != middle.args || most.op == Op::number || most == least) {
        continue;
      }
      Condition derived = high;
      derived.test.args[0] = least;
      if (low.test.op == Op::less && least.whole && middle.whole) {
        derived.test.args[1] = {
            .op = Op::subtract, .args = {most, {.number = 1}}, .whole = most.whole};
      }
      add_ties(plan, derived);
    }
  }
}

// Takes in what other rules say about the two ends of an edge, and bounds the number of edges.
void complete_graph(Plan& plan, Arrangement& arrangement) {
  Expr& graph = arrangement.condition.test;
  const Expr& pair = member_of(graph.args[0]);
  for (const Condition& other : plan.conditions) {
    const Expr& test = other.test;
    if (test.args.size() != 2 || test.args[0].slot != pair.args[0].slot ||
        test.args[1].slot != pair.args[1].slot) {
      continue;
    }
    if (test.op == Op::differs || test.op == Op::less) graph.id |= kNoLoops;
    arrangement.ascending_pairs = arrangement.ascending_pairs || is_order(test.op);
  }
  if (arrangement.ascending_pairs || (graph.id & kNoDirectedCycle) != 0) graph.id |= kNoReversals;
  if (graph.args[0].op != Op::each) return;
  const Expr& count = graph.args[0].args[0];
  plan.slots[count.slot].is_edges = true;
  if ((graph.id & kNoRepeats) == 0) return;
  const auto plus = [](const Expr& a, Number b) { return Expr{Op::add, {a, {.number = b}}}; };
  const Expr others{Op::subtract, {graph.args[2], graph.args[1]}};
  const int halves = (graph.id & kNoReversals) != 0 ? 2 : 1;
  const Expr pairs{Op::multiply,
                   {plus(others, 1), plus(others, (graph.id & kNoLoops) != 0 ? 0 : halves)}};
  Condition bound = arrangement.condition;
  bound.test = {Op::at_most, {{Op::multiply, {count, {.number = Number(halves)}}}, pairs}};
  if ((graph.id & kNoCycle) != 0) bound.test = {Op::at_most, {count, others}};
  add_ties(plan, bound);
}

// Later ones keep what earlier ones brought about.
int turn_of(const Arrangement& arrangement) {
  switch (arrangement.condition.test.op) {
    case Op::graph:
    case Op::adjacency:
      return 0;
    case Op::distinct:
    case Op::repeated:
      return 2;
    case Op::subset:
    case Op::anagrams:
      return 3;
    case Op::sorted:
      return (arrangement.condition.test.id & kInPairs) != 0 ? 3 : 4;
    default:
      return 1;
  }
}

}  // namespace

// All the forms of one string become one, so that none undoes another.
void add_text_forms(Plan& plan) {
  std::vector<Arrangement>& all = plan.arrangements;
  for (std::size_t at = 0; at < all.size(); ++at) {
    const Condition condition = all[at].condition;
    const Expr& text = condition.test.args[0];
    if (condition.test.op != Op::matches || text.op != Op::at) continue;
    const Slot& slot = plan.slots[text.slot];
    if (slot.holds != Holds::string) continue;
    const Slot& letters = plan.slots[slot.parts[0]];
    std::string alphabet;
    for (char c = ' '; c <= '~'; ++c) {
      const bool is_chosen = letters.choices.empty() || letters.choices_are_guessed ||
                             std::ranges::binary_search(letters.choices, c);
      if (is_chosen && c >= letters.hard.lo && c <= letters.hard.hi) alphabet += c;
    }
    try {
      Regex regex = condition.test.regex;
      for (std::size_t other = all.size(); other-- > 0;) {
        const Expr& fact = all[other].condition.test;
        if (other == at || without_index_names(fact.args[0]) != without_index_names(text)) continue;
        if (fact.op != Op::matches && fact.op != Op::balanced) continue;
        regex = regex & (fact.op == Op::matches ? fact.regex : balanced_brackets());
        all.erase(all.begin() + other);
        if (other < at) --at;
      }
      all[at].form.emplace(regex, alphabet);
    } catch (const RegexError&) {
      report_contradiction(plan, condition.rule, slot.name);
    }
  }
}

void add_conditions(Plan& plan) {
  for (const Constraint& rule : plan.spec.rules) add_rule(plan, rule, rule.loops, rule.test);
  add_transitive(plan);
  for (Arrangement& arrangement : plan.arrangements) {
    if (arrangement.condition.test.op == Op::graph) complete_graph(plan, arrangement);
  }
  std::ranges::stable_sort(plan.arrangements, {}, turn_of);
}

}  // namespace gauntlet::values
