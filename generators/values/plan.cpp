// Finds which slots are sizes and how they hang together, and orders the slots for filling.
#include "generators/values/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "generators/values/fill.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::values {
namespace {

constexpr int kTrialDraws = 200;
constexpr Number kShortList = 16;

bool is_used(const Plan& plan, const Slot& slot) {
  return slot.holds != Holds::record &&
         (slot.parent < 0 || plan.slots[slot.parent].holds != Holds::word);
}

bool is_integer_or_length(const Slot& slot) {
  return slot.holds == Holds::integer || slot.has_length();
}

// The slots that another is compared with as the greater side, as n in "u < n".
std::vector<std::pair<int, int>> bounded_by(const Plan& plan) {
  std::vector<std::pair<int, int>> pairs;
  const auto visit = [&](const auto& self, const Expr& test) -> void {
    if (test.op == Op::both || test.op == Op::either) {
      self(self, test.args[0]);
      self(self, test.args[1]);
    }
    if (!is_order(test.op) || test.args[0].op != Op::at) return;
    for (const Expr* bound : references_in(test.args[1], false)) {
      pairs.emplace_back(test.args[0].slot, bound->slot);
    }
  };
  for (const Condition& condition : plan.conditions) visit(visit, condition.test);
  return pairs;
}

void mark_sizes(Plan& plan, std::vector<int>& leaders) {
  for (const Condition& condition : plan.conditions) {
    const Expr& test = condition.test;
    if (test.op != Op::equal) continue;
    const auto references = references_in(test, false);
    const auto is_length = [&](auto* each) { return plan.slots[each->slot].has_length(); };
    if (std::ranges::none_of(references, is_length)) continue;
    for (const Expr* reference : references) {
      Slot& slot = plan.slots[reference->slot];
      slot.is_size = slot.is_size || is_integer_or_length(slot);
    }
    for (const int side : {0, 1}) {
      const Expr& length = test.args[side];
      if (length.op != Op::at || length.args.empty() || length.args.back().op != Op::index)
        continue;
      const auto differs = [&](const Expr* other) {
        return std::ranges::count(other->args, length.args.back()) > 0;
      };
      if (is_length(&length) &&
          std::ranges::none_of(references_in(test.args[1 - side], true), differs)) {
        plan.slots[length.slot].uniform = plan.slots[length.slot].position < 0;
      }
    }
    if (references.size() != 2) continue;
    const int from = leaders[references[0]->slot], to = leaders[references[1]->slot];
    std::ranges::replace(leaders, from, to);
  }
  for (const Arrangement& arrangement : plan.arrangements) {
    const Expr& test = arrangement.condition.test;
    if (test.op != Op::graph) continue;
    for (const Expr* count : references_in(test.args[2], false)) {
      plan.slots[count->slot].is_size = true;
    }
  }
  // A number that bounds a length, or the pairs in a list, counts something too.
  for (const auto& [lesser, greater] : bounded_by(plan)) {
    const Slot& below = plan.slots[lesser];
    Slot& above = plan.slots[greater];
    const bool in_pairs = below.position >= 0 && below.depth > above.depth;
    if (above.holds == Holds::integer && (below.has_length() || in_pairs)) above.may_be_size = true;
  }
}

bool counts_only_edges(const Plan& plan, const Group& group) {
  const auto is_edges = [&](int list) { return plan.slots[list].is_edges; };
  return group.pointers.empty() && !group.lists.empty() &&
         std::ranges::all_of(group.lists, is_edges);
}

// The lists of free length that lie around and within one, outermost first.
std::vector<int> nest_of(const Plan& plan, int id) {
  const auto is_long = [&](int slot) {
    return plan.slots[slot].has_length() && plan.slots[slot].usual.hi > kShortList;
  };
  std::vector<int> best;
  for (const Slot& slot : plan.slots) {
    if (std::ranges::count(slot.path, id) == 0) continue;
    std::vector<int> nest;
    std::ranges::copy_if(slot.path, std::back_inserter(nest), is_long);
    if (nest.size() > best.size()) best = nest;
  }
  return best;
}

void add_nests(Plan& plan) {
  for (Group& group : plan.groups) {
    for (const int list : group.lists) {
      const std::vector<int> nest = nest_of(plan, list);
      if (nest.size() <= group.nest.size() || std::ranges::count(nest, list) == 0) continue;
      group.nest.clear();
      group.level = static_cast<int>(std::ranges::find(nest, list) - nest.begin());
      for (const int slot : nest) {
        group.nest.push_back(static_cast<std::int64_t>(plan.slots[slot].usual.hi));
        group.is_square =
            group.is_square || (slot != list && std::ranges::count(group.lists, slot));
      }
    }
  }
}

void add_shapes(Plan& plan) {
  const auto add = [&](std::span<const Shape> shapes) {
    plan.shapes.insert(plan.shapes.end(), shapes.begin(), shapes.end());
  };
  add(sequence_shapes());
  const bool has_graph = std::ranges::any_of(plan.slots, &Slot::is_edges);
  const auto of_parents = [](const Arrangement& each) {
    return each.condition.test.op == Op::adjacency && (each.condition.test.id & kAsParents) != 0;
  };
  if (plan.has_trees || has_graph || std::ranges::any_of(plan.arrangements, of_parents)) {
    add(tree_shapes());
  }
  if (has_graph) add(graph_shapes());
  for (const int id : plan.order) {
    const Slot& slot = plan.slots[id];
    if (plan.painted < 0 && slot.holds <= Holds::letter && slot.position < 0 && slot.owner > 0 &&
        plan.slots[slot.owner].uniform && slot.domain.width() == 1) {
      plan.painted = id;
    }
  }
  for (int at = 0; plan.painted >= 0 && at < std::ssize(plan.painters); ++at) {
    plan.shapes.push_back({.name = plan.painters[at].name, .painter = at});
  }
  plan.has_lists = std::ranges::any_of(plan.slots, &Slot::has_length);
  if (plan.has_lists || plan.order.empty()) return;
  constexpr int kWidths[] = {1024, 32, 10, 5, 4};
  plan.tiny_width = kWidths[std::min<std::size_t>(plan.order.size(), 5) - 1];
}

void refuse_if_too_large(const Plan& plan) {
  for (const int id : plan.order) {
    Number least = 1;
    for (const int step : plan.slots[id].path) {
      const Slot& slot = plan.slots[step];
      if (slot.holds == Holds::choice) break;
      if (slot.has_length()) least *= slot.hard.lo;
    }
    if (least <= 2 * kMostElements) continue;
    throw UsageError(
        fmt::format("these constraints give {} at least {}, and an input can have at most {}",
                    plan.slots[id].name.substr(0, plan.slots[id].name.find('[')),
                    count_of(static_cast<std::uint64_t>(std::min<Number>(least, 1e18)), "element"),
                    count_of(2 * kMostElements, "element")));
  }
}

// Some contradictions escape the ranges, such as a < b with b < a.
void try_drawing(const Plan& plan) {
  std::map<const Constraint*, int> faults;
  Values input;
  for (int index = 0; index < kTrialDraws; ++index) {
    const Constraint* fault = nullptr;
    if (draw_case(plan, 0, index * 7, {}, input, fault)) return;
    if (fault != nullptr) faults[fault] += fault->from_user ? kTrialDraws : 1;
  }
  const auto worst = std::ranges::max_element(faults, {}, [](auto& entry) { return entry.second; });
  report_contradiction(plan, worst == faults.end() ? nullptr : worst->first, "");
}

}  // namespace

void add_groups(Plan& plan) {
  std::vector<int> leaders(plan.slots.size());
  std::iota(leaders.begin(), leaders.end(), 0);
  for (Slot& slot : plan.slots) slot.is_size = slot.has_length();
  mark_sizes(plan, leaders);
  std::map<int, int> groups;
  for (int id = 0; id < std::ssize(plan.slots); ++id) {
    Slot& slot = plan.slots[id];
    if (!slot.is_size && !slot.may_be_size) continue;
    slot.group = groups.emplace(leaders[id], groups.size()).first->second;
    plan.groups.resize(groups.size());
    Group& group = plan.groups[slot.group];
    (slot.has_length() ? group.lists : group.counts).push_back(id);
    group.scope = std::min(group.scope, slot.depth - slot.uniform);
  }
  for (const auto& [lesser, greater] : bounded_by(plan)) {
    const Slot& below = plan.slots[lesser];
    if (plan.slots[greater].group < 0 || below.holds != Holds::integer || below.is_size) continue;
    std::vector<int>& pointers = plan.groups[plan.slots[greater].group].pointers;
    if (std::ranges::count(pointers, lesser) == 0) pointers.push_back(lesser);
  }
}

void add_order(Plan& plan) {
  std::vector<bool> bounds_deeper(plan.slots.size());
  for (const Condition& condition : plan.conditions) {
    for (const Expr* reference : references_in(condition.test, false)) {
      if (reference->args.size() < condition.loops.size()) bounds_deeper[reference->slot] = true;
    }
  }
  // The structure comes first, from the outside in. Lone numbers come last, so that they can be
  // drawn near the elements, unless the elements depend on them.
  const auto turn = [&](int id) {
    const Slot& slot = plan.slots[id];
    if (slot.holds == Holds::choice) return std::tuple(0, slot.depth, 0);
    if (slot.has_length()) return std::tuple(0, slot.depth, 2 + slot.is_edges);
    // The number of edges is bounded as a length, so a count that only repeats it comes after.
    if (slot.is_size && counts_only_edges(plan, plan.groups[slot.group]))
      return std::tuple(0, slot.depth, 4);
    if (slot.is_size || slot.may_be_size) return std::tuple(0, slot.depth, 1);
    return bounds_deeper[id] ? std::tuple(1, slot.depth, 0) : std::tuple(2, -slot.depth, 0);
  };
  for (int id = 0; id < std::ssize(plan.slots); ++id) {
    if (is_used(plan, plan.slots[id])) plan.order.push_back(id);
  }
  std::ranges::stable_sort(plan.order, {}, turn);
  for (int rank = 0; rank < std::ssize(plan.order); ++rank)
    plan.slots[plan.order[rank]].rank = rank;
}

void report_contradiction(const Plan& plan, const Constraint* rule, std::string_view what) {
  const std::vector<Constraint>& rules = plan.spec.rules;
  // The statement's own lines hold for its examples, so the user's line is the one to change.
  const auto names_it = [&](const Constraint& other) {
    return other.from_user &&
           other.source.find(what.substr(0, what.find('['))) != std::string::npos;
  };
  if (const auto user = std::ranges::find_if(rules, names_it);
      user != rules.end() && (rule == nullptr || !rule->from_user)) {
    rule = &*user;
  }
  const std::string message =
      what.empty() ? "found no input that obeys this constraint along with the others"
                   : fmt::format("this constraint contradicts the others about {}", what);
  if (rule == nullptr) throw UsageError("found no input that obeys the constraints");
  throw UsageError(pointing_at(message, rule->source, rule->offset));
}

namespace {

std::shared_ptr<Plan> analyse(Spec spec, const std::vector<Painter>& painters) {
  auto made = std::make_shared<Plan>();
  Plan& plan = *made;
  plan.spec = std::move(spec);
  plan.painters = painters;
  add_slots(plan);
  add_conditions(plan);
  add_groups(plan);
  add_order(plan);
  add_ranges(plan);
  refuse_if_too_large(plan);
  add_text_forms(plan);
  for (Slot& slot : plan.slots) {
    slot.is_size = slot.is_size || (slot.may_be_size && slot.usual.hi <= kMostElements);
  }
  add_nests(plan);
  add_shapes(plan);
  for (const Example& example : plan.spec.examples) {
    if (obeys(plan.spec, example.arguments)) plan.examples.push_back(example.arguments);
  }
  if (plan.examples.empty()) try_drawing(plan);
  return made;
}

// Where a guess contradicts the other rules, it goes: one line if that is enough, or else all.
std::shared_ptr<Plan> analyse_yielding(const Spec& spec, const std::vector<Painter>& painters) {
  try {
    return analyse(spec, painters);
  } catch (const UsageError&) {
    std::vector<Words> choices(1);
    for (const Constraint& rule : spec.rules) {
      if (!rule.is_guess || is_among(rule.source, choices.back())) continue;
      choices.back().push_back(rule.source);
      choices.insert(choices.end() - 1, {rule.source});
    }
    for (const Words& lines : choices) {
      try {
        if (!lines.empty()) return analyse(without_guesses(spec, lines), painters);
      } catch (const UsageError&) {
        continue;
      }
    }
    throw;
  }
}

}  // namespace

std::shared_ptr<const Plan> make_plan(Spec spec, std::vector<Painter> painters) {
  const std::shared_ptr<Plan> plan = analyse_yielding(spec, painters);
  spec.rules = plan->spec.rules;
  std::shared_ptr<const Plan> last;
  const auto with_more = [&](const std::vector<Constraint>& rules) {
    spec.rules.insert(spec.rules.end(), rules.begin(), rules.end());
    try {
      if (!rules.empty()) last = analyse(spec, painters);
    } catch (const UsageError&) {
      spec.rules.resize(spec.rules.size() - rules.size());
    }
    return last;
  };
  std::vector<Constraint> traits, guesses;
  for (const auto& [question, safe] : plan->spec.assumptions) {
    // While a rule is unread no input is certain, and without examples no guess is safe.
    if (question.kind == Question::Kind::guess &&
        (!spec.account.unread.empty() || plan->examples.empty())) {
      continue;
    }
    std::ranges::copy(safe,
                      back_inserter(question.kind == Question::Kind::trait ? traits : guesses));
  }
  plan->promised = with_more(traits);
  // The user's rules leave no input with these traits, so there is nothing to ask.
  std::erase_if(plan->spec.assumptions, [&](const Assumption& each) {
    return !plan->promised && each.question.kind == Question::Kind::trait;
  });
  plan->certain = with_more(guesses);
  plan->typical = with_more(spec.chance_traits);
  return plan;
}

const Spec& spec_of(const Plan& plan) { return plan.spec; }

}  // namespace gauntlet::values
