// Guards: the conditions under which a clause holds. One is left out only where it changes nothing.
#include <fmt/format.h>

#include "checker/read/constraints/reader.hpp"

namespace gauntlet::reading {
namespace {

bool is_position(const Expr& expr) { return expr.op == Op::index && expr.id >= kFirstLetter; }

bool is_a_value(const Expr& expr, const Expr& position) {
  return expr == position || (expr.op != Op::at && std::ranges::any_of(expr.args, [&](auto& arg) {
                                return is_a_value(arg, position);
                              }));
}

// Leaves out the bounds on a position that every element keeps, of which the test can speak.
void drop_idle_bounds(std::vector<Expr>& guards, const Loop& loop, const Expr& test,
                      const Scope& scope) {
  const Expr position = index_variable(loop.variable);
  const auto reaches = [&](Op step) { return has_part(test, make(step, position, constant(1))); };
  const auto beyond = [&](const Expr& guard) -> std::optional<Number> {
    if (!is_order(guard.op) || guard.args[0] != position) return std::nullopt;
    const std::optional<Number> distance = beyond_length(guard.args[1], loop.list, scope);
    return distance ? std::optional(*distance - (guard.op == Op::less)) : distance;
  };
  // Who lets a position reach the length counts from 1, which matters only if it is also a value.
  const bool from_one =
      !is_a_value(test, position) &&
      std::ranges::any_of(guards, [&](auto& guard) { return beyond(guard) == 0; });
  std::erase_if(guards, [&](const Expr& guard) {
    if (const auto distance = beyond(guard)) return *distance >= -1 - reaches(Op::add);
    return is_order(guard.op) && guard.args[1] == position && guard.args[0].op == Op::number &&
           guard.args[0].number + (guard.op == Op::less) <= reaches(Op::subtract) + from_one;
  });
}

// Some comparisons between the elements of a list say that it is sorted or distinct. `order` is the
// guard that relates two positions, if there is one.
std::optional<Expr> as_fact(const Expr& test, const Expr* order) {
  if (!is_order(test.op) && test.op != Op::differs) return std::nullopt;
  for (const int side : {0, 1}) {
    const Expr& one = test.args[side];
    const Expr& other = test.args[1 - side];
    const std::vector<Loop> own = loops_of(one), others = loops_of(other);
    if (own.empty() || others.empty() || one.op != Op::at) continue;
    const int id = own.back().variable, other_id = others.back().variable;
    const Expr members{Op::each, {own.back().list, one}, id};
    const auto is_at = [&](const Expr& position) { return substitute(one, id, position) == other; };
    const auto sorted = [&](bool descends) {
      return Expr{Op::sorted, {members}, (descends ? kDescending : 0) | (test.op == Op::less)};
    };
    if (other_id != id && is_at(index_variable(other_id))) {
      if (test.op == Op::differs) return make(Op::distinct, members);
      if (order != nullptr && is_order(order->op))
        return sorted((order->args[0].id == id) == (side == 1));
    }
    for (const Op step : {Op::add, Op::subtract}) {
      if (order == nullptr && is_order(test.op) &&
          is_at(make(step, index_variable(id), constant(1))))
        return sorted((step == Op::add) == (side == 1));
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Number> beyond_length(const Expr& term, const Expr& list, const Scope& scope) {
  const auto apart = [](const Expr& sum) {
    const auto [rest, shift] = without_shift(sum);
    return std::pair(without_index_names(rest), shift);
  };
  const auto [base, shift] = apart(term);
  const Expr length = without_index_names(make(Op::length, list));
  if (base == length) return shift;
  for (const Constraint& rule : scope.rules) {
    for (int side = 0; side < 2 && rule.test.op == Op::equal; ++side) {
      const auto [other, its_shift] = apart(rule.test.args[1 - side]);
      if (other == base && without_index_names(rule.test.args[side]) == length)
        return shift - its_shift;
    }
  }
  return std::nullopt;
}

Expr guarded(Expr test, std::vector<Expr> guards, const Scope& scope) {
  const std::vector<Loop> loops = loops_of(test);
  const auto relates = [](const Expr& guard) {
    return (is_order(guard.op) || guard.op == Op::differs) && is_position(guard.args[0]) &&
           is_position(guard.args[1]);
  };
  // In "1 <= i < j <= n" the bounds on both say how the positions count.
  if (const auto order = std::ranges::find_if(guards, relates); order != guards.end()) {
    std::vector<Expr> rest;
    for (const Expr& guard : guards) {
      if (&guard != &*order) rest.push_back(substitute(guard, order->args[1].id, order->args[0]));
    }
    for (const Loop& loop : loops) drop_idle_bounds(rest, loop, test, scope);
    if (const auto fact = as_fact(test, &*order); fact && rest.empty()) return *fact;
  }
  for (const Loop& loop : loops) drop_idle_bounds(guards, loop, test, scope);
  if (guards.empty()) return as_fact(test, nullptr).value_or(test);
  return make(Op::either, make(Op::negation, joined(Op::both, guards)), std::move(test));
}

const QueryKind* Reader::query_kind() {
  if (!take("query|queries|call|calls of|to kind|type?")) return nullptr;
  const auto found = std::ranges::find_if(scope.kinds, [&](const QueryKind& kind) {
    return kind.tag == peek().plain || kind.tag == peek().text;
  });
  if (found == scope.kinds.end()) {
    fail(fmt::format("there is no kind {}", peek().text));
    return nullptr;
  }
  ++at;
  return &*found;
}

bool Reader::guard(std::vector<Expr>& guards) {
  // Reader::line has narrowed the names to those of this kind.
  if (attempt([&] { return take("for|in each|every|all|a?") && query_kind() != nullptr; }))
    return true;
  if (take("for|in each|every|all test|tests|node|nodes|query|queries case|cases?")) {
    attempt([&] { return sees("in") ? nodes_owner() : Terms{}; });
    take("and binary tree");
    return true;
  }
  const bool bracketed = sees("(");
  if (!take("for all|each|every|any? valid?") && !take("where|when|if|(")) return false;
  std::vector<Expr> tests = condition();
  if (tests.empty()) {
    if (!take("i|j")) return false;
    take(", j");
    if (take("such? that|where|with") && (tests = condition()).empty()) return false;
    if (take("lies? in")) {
      const auto ends = range();
      if (!ends) return false;
      const Expr i = index_variable(letter_variable('i'));
      tests = {make(Op::at_most, ends->first[0].expr, i),
               make(Op::at_most, i, ends->second[0].expr)};
    } else if (take("is even|odd")) {
      const Expr parity = make(Op::remainder, index_variable(letter_variable('i')), constant(2));
      tests = {make(Op::equal, parity, constant(tokens[at - 1].plain == "odd"))};
    }
  }
  guards.insert(guards.end(), tests.begin(), tests.end());
  return !bracketed || take(")");
}

}  // namespace gauntlet::reading
