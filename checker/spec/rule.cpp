// Builds and inspects expressions.
#include "checker/spec/rule.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gauntlet {
namespace {

void find_loops(const Expr& expr, std::vector<int>& bound, std::vector<Loop>& loops) {
  for (const Expr& arg : expr.args) {
    const bool binds = expr.op == Op::each && &arg == &expr.args.back();
    if (binds) bound.push_back(expr.id);
    find_loops(arg, bound, loops);
    if (binds) bound.pop_back();
  }
  if (expr.op != Op::at) return;
  const Expr* position = &expr.args[1];
  if (position->op == Op::add || position->op == Op::subtract) position = position->args.data();
  if (position->op == Op::index && std::ranges::count(bound, position->id) == 0 &&
      std::ranges::count(loops, position->id, &Loop::variable) == 0) {
    // The columns of a matrix are counted in its first row.
    Expr list = expr.args[0];
    for (const int id : bound) list = substitute(std::move(list), id, constant(0));
    loops.push_back({position->id, std::move(list)});
  }
}

}  // namespace

Expr make(Op op, Expr only) {
  Expr applied{.op = op};
  applied.args.push_back(std::move(only));
  return applied;
}

Expr make(Op op, Expr left, Expr right) {
  if (op >= Op::add && op <= Op::maximum && left.op == Op::number && right.op == Op::number) {
    return constant(calculate(op, left.number, right.number));
  }
  // So that a name bound as length + 1 cancels out again.
  if ((op == Op::add || op == Op::subtract) && right.op == Op::number) {
    const auto [base, shift] = without_shift(left);
    if (&base != &left && calculate(op, shift, right.number) == 0) return base;
  }
  Expr applied = make(op, std::move(left));
  applied.args.push_back(std::move(right));
  return applied;
}

Number calculate(Op op, Number left, Number right) {
  switch (op) {
    case Op::add:
      return left + right;
    case Op::subtract:
      return left - right;
    case Op::multiply:
      return left * right;
    case Op::divide:
      return left / right;
    case Op::remainder:
      return std::fabs(std::fmod(left, right));
    case Op::power:
      // Not every library's pow is exact on integers.
      return right >= 0 && left == std::floor(left) && right == std::floor(right)
                 ? std::round(std::pow(left, right))
                 : std::pow(left, right);
    case Op::common_divisor:
      while (right != 0 && std::isfinite(right))
        left = std::exchange(right, std::fmod(left, right));
      return std::fabs(left);
    case Op::minimum:
      return std::min(left, right);
    default:
      return std::max(left, right);
  }
}

Expr joined(Op op, const std::vector<Expr>& tests) {
  Expr all = tests.at(0);
  for (std::size_t at = 1; at < tests.size(); ++at) all = make(op, std::move(all), tests[at]);
  return all;
}

bool mentions(const Expr& expr, Op op) {
  return expr.op == op ||
         std::ranges::any_of(expr.args, [&](const Expr& arg) { return mentions(arg, op); });
}

bool has_part(const Expr& expr, const Expr& part) {
  return expr == part ||
         std::ranges::any_of(expr.args, [&](auto& arg) { return has_part(arg, part); });
}

bool has_variable(const Expr& expr, int id) {
  if (expr.op == Op::index) return expr.id == id;
  if (expr.op == Op::each && expr.id == id) return has_variable(expr.args[0], id);
  return std::ranges::any_of(expr.args, [&](const Expr& arg) { return has_variable(arg, id); });
}

Expr substitute(Expr expr, int id, const Expr& value) {
  if (expr.op == Op::index && expr.id == id) return value;
  for (Expr& arg : expr.args) {
    arg = substitute(std::move(arg), id, value);
    if (expr.op == Op::each && expr.id == id) break;
  }
  return expr;
}

std::pair<const Expr&, Number> without_shift(const Expr& expr) {
  if ((expr.op != Op::add && expr.op != Op::subtract) || expr.args[1].op != Op::number)
    return {expr, 0};
  return {expr.args[0], expr.op == Op::add ? expr.args[1].number : -expr.args[1].number};
}

Expr without_index_names(Expr expr) {
  if (expr.op == Op::index || expr.op == Op::each) expr.id = 0;
  for (Expr& arg : expr.args) arg = without_index_names(std::move(arg));
  return expr;
}

std::vector<Loop> loops_of(const Expr& expr) {
  std::vector<int> bound;
  std::vector<Loop> loops;
  find_loops(expr, bound, loops);
  return loops;
}

Expr for_each(const Loop& loop, Expr body) {
  Expr all = make(Op::each, loop.list, std::move(body));
  all.id = loop.variable;
  return all;
}

}  // namespace gauntlet
