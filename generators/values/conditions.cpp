// Sorts the rules by how they are met: within a slot's range, by a tie, or by an arrangement.
#include <algorithm>

#include "generators/values/plan.hpp"

namespace gauntlet::values {
namespace {

bool is_order(Op op) { return op == Op::less || op == Op::at_most; }

int uses_of(const Formula& formula, int variable) {
  if (formula.op == Op::each && formula.id == variable) return uses_of(formula.args[0], variable);
  int uses = formula.op == Op::index && formula.id == variable;
  for (const Formula& arg : formula.args) uses += uses_of(arg, variable);
  return uses;
}

// Whether a range alone may not say which values satisfy it.
bool is_picky(const Formula& test, int slot) {
  const auto smooth = [](const auto& self, const Formula& part) -> bool {
    return part.op != Op::remainder && part.op != Op::absolute && part.op != Op::floor &&
           part.op != Op::power && (part.op < Op::differs || part.op >= Op::each) &&
           std::ranges::all_of(part.args, [&](const Formula& arg) { return self(self, arg); });
  };
  return !smooth(smooth, test) ||
         std::ranges::count(references_in(test, false), slot, &Formula::slot) > 1;
}

void add_ties(Plan& plan, const Condition& condition) {
  const int id = static_cast<int>(plan.conditions.size());
  plan.conditions.push_back(condition);
  for (const Formula* reference : references_in(condition.test, false)) {
    const auto binds = [&](int variable) {
      return std::ranges::any_of(reference->args, [&](const Formula& arg) {
        const bool shifted =
            (arg.op == Op::add || arg.op == Op::subtract) && arg.args[1].op == Op::number;
        const Formula& index = shifted ? arg.args[0] : arg;
        return index.op == Op::index && index.id == variable;
      });
    };
    Slot& slot = plan.slots[reference->slot];
    const auto same = [&](const Tie& tie) {
      return tie.condition == id && tie.reference == *reference;
    };
    if (!std::ranges::all_of(condition.variables, binds) || std::ranges::any_of(slot.ties, same)) {
      continue;
    }
    const bool per_run = !reference->args.empty() && reference->args.back().op == Op::index &&
                         uses_of(condition.test, reference->args.back().id) == 1 &&
                         std::ranges::count(references_in(condition.test, false), reference->slot,
                                            &Formula::slot) == 1;
    slot.ties.push_back({id, *reference, per_run});
    slot.picky = slot.picky || is_picky(condition.test, reference->slot);
  }
}

// A total of sizes cannot be repaired afterwards, so each instance gets its share beforehand.
void add_total(Plan& plan, const Condition& condition, int side) {
  const Formula& total = condition.test.args[side];
  plan.arrangements.push_back({condition});
  if (side == 1 || !is_order(condition.test.op)) return;
  Condition share = condition;
  share.is_share = true;
  const Formula* body = total.args.data();
  for (; body->op == Op::each; body = &body->args[1]) {
    share.lists.push_back(body->args[0]);
    share.variables.push_back(body->id);
  }
  if (body->op >= Op::less) return;
  const Formula part{
      .op = Op::divide, .args = {condition.test.args[1], {Op::unknown}}, .whole = false};
  share.test.args = {*body, part};
  add_ties(plan, share);
}

void add_fact(Plan& plan, Condition condition) {
  Formula& test = condition.test;
  const Formula member = member_of(test.args[0]);
  if (test.op == Op::stocked) {
    plan.call_effects = test.text;
    return;
  }
  if (test.op == Op::complete || test.op == Op::full) {
    plan.slots[member.slot].tree_flags |= test.op == Op::complete ? kCompleteTree : kFullTree;
    return;
  }
  if (test.op == Op::search_tree) {
    // From left to right, a search tree is a sorted list.
    Formula node = member;
    node.slot += 2;
    node.args.push_back({.op = Op::index, .id = kIndexVariables - 1});
    test = {Op::sorted, {{Op::each, {member, node}, kIndexVariables - 1}}, test.id};
  }
  if (test.op == Op::sorted && (test.id & kStrict) != 0) {
    plan.arrangements.push_back({condition});
    plan.arrangements.back().condition.test.op = Op::distinct;
  }
  for (Arrangement& other : plan.arrangements) {
    Formula& known = other.condition.test;
    if (test.op == Op::graph && known.op == Op::graph &&
        member_of(known.args[0]).args[0].slot == member.args[0].slot) {
      known.id |= test.id;
      return;
    }
  }
  plan.arrangements.push_back({condition});
}

void add_rule(Plan& plan, const Constraint& rule, std::vector<Loop> loops, Expr test) {
  Condition condition{.rule = &rule};
  for (std::size_t at = 0; at < loops.size(); ++at) {
    const std::optional<Formula> list = resolve(plan, loops[at].list);
    if (!list) {
      plan.is_plain = false;
      return;
    }
    const Slot& slot = plan.slots[list->slot];
    if (slot.holds != Holds::record) {
      condition.lists.push_back(*list);
      condition.variables.push_back(loops[at].variable);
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
  const std::optional<Formula> compiled = compile(plan, test);
  if (!compiled || compiled->op >= Op::distinct) plan.is_plain = false;
  if (!compiled) return;
  condition.test = *compiled;
  if (compiled->op >= Op::distinct) return add_fact(plan, condition);
  add_ties(plan, condition);
  for (int side = 0; side < 2 && compiled->op >= Op::less && compiled->op <= Op::equal; ++side) {
    if (compiled->args[side].op == Op::sum) return add_total(plan, condition, side);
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
      const Formula &least = low.test.args[0], &middle = low.test.args[1],
                    &most = high.test.args[1];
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
  Formula& graph = arrangement.condition.test;
  const Formula& pair = member_of(graph.args[0]);
  for (const Condition& other : plan.conditions) {
    const Formula& test = other.test;
    if (test.args.size() != 2 || test.args[0].slot != pair.args[0].slot ||
        test.args[1].slot != pair.args[1].slot) {
      continue;
    }
    if (test.op == Op::differs || test.op == Op::less) graph.id |= kNoLoops;
    arrangement.ascending_pairs = arrangement.ascending_pairs || is_order(test.op);
  }
  if (arrangement.ascending_pairs || (graph.id & kNoDirectedCycle) != 0) graph.id |= kNoReversals;
  if (graph.args[0].op != Op::each) return;
  const Formula& count = graph.args[0].args[0];
  plan.slots[count.slot].is_edges = true;
  if ((graph.id & kNoRepeats) == 0) return;
  const auto plus = [](const Formula& a, Number b) { return Formula{Op::add, {a, {.number = b}}}; };
  const Formula others{Op::subtract, {graph.args[2], graph.args[1]}};
  const int halves = (graph.id & kNoReversals) != 0 ? 2 : 1;
  const Formula pairs{Op::multiply,
                      {plus(others, 1), plus(others, (graph.id & kNoLoops) != 0 ? 0 : halves)}};
  Condition bound = arrangement.condition;
  bound.test = {Op::at_most, {{Op::multiply, {count, {.number = Number(halves)}}}, pairs}};
  add_ties(plan, bound);
}

// Later ones keep what earlier ones brought about.
int turn_of(const Arrangement& arrangement) {
  switch (arrangement.condition.test.op) {
    case Op::graph:
    case Op::parents:
      return 0;
    case Op::distinct:
      return 2;
    case Op::subset:
    case Op::anagrams:
      return 3;
    case Op::sorted:
      return 4;
    default:
      return 1;
  }
}

}  // namespace

void add_conditions(Plan& plan) {
  for (const Constraint& rule : plan.spec.rules) add_rule(plan, rule, rule.loops, rule.test);
  add_transitive(plan);
  for (Arrangement& arrangement : plan.arrangements) {
    if (arrangement.condition.test.op == Op::graph) complete_graph(plan, arrangement);
  }
  std::ranges::stable_sort(plan.arrangements, {}, turn_of);
}

}  // namespace gauntlet::values
