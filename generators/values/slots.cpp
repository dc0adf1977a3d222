// Makes the slots of a form, and compiles expressions against them.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "generators/values/plan.hpp"
#include "judge/base/errors.hpp"

namespace gauntlet::values {
namespace {

constexpr int kLongestTuple = 8;

InputForm* form_at(InputForm& root, const Expr& path) {
  if (path.op != Op::at) return path.op == Op::input ? &root : nullptr;
  InputForm* whole = form_at(root, path.args[0]);
  if (whole == nullptr || whole->parts.empty()) return nullptr;
  if (whole->kind == Kind::list) return whole->parts.data();
  return &whole->parts.at(static_cast<std::size_t>(path.args[1].number));
}

bool names_a_position(InputForm& root, const Expr& expr, const InputForm* list) {
  if (expr.op == Op::at && expr.args[1].op == Op::number && form_at(root, expr.args[0]) == list) {
    return true;
  }
  return std::ranges::any_of(expr.args,
                             [&](auto& arg) { return names_a_position(root, arg, list); });
}

// A short list of fixed length whose positions the rules tell apart is a record.
InputForm with_tuples(InputForm root, const std::vector<Constraint>& rules) {
  std::vector<std::pair<InputForm*, int>> tuples;
  for (const Constraint& rule : rules) {
    for (std::size_t side = 0; rule.test.op == Op::equal && side < 2; ++side) {
      const Expr& length = rule.test.args[side];
      const Number count = rule.test.args[1 - side].number;
      if (length.op != Op::length || count < 1 || count > kLongestTuple) continue;
      InputForm* list = form_at(root, length.args[0]);
      const auto names = [&](const Constraint& other) {
        return names_a_position(root, other.test, list);
      };
      // Only the innermost lists, so that no tuple lies within another.
      if (list != nullptr && list->kind == Kind::list && list->parts[0].parts.empty() &&
          std::ranges::any_of(rules, names)) {
        tuples.emplace_back(list, static_cast<int>(count));
      }
    }
  }
  for (const auto& [list, count] : tuples) {
    list->kind = Kind::nothing;
    list->parts.resize(count, InputForm(list->parts[0]));
  }
  return root;
}

Holds holds_of(const InputForm& form) {
  constexpr Holds kByKind[] = {Holds::record, Holds::boolean,   Holds::integer, Holds::integer,
                               Holds::real,   Holds::character, Holds::string};
  if (form.is_choice) return Holds::choice;
  return form.kind < Kind::list ? kByKind[static_cast<int>(form.kind)] : Holds::list;
}

int add_slot(Plan& plan, const InputForm& form, int parent, int position, const std::string& name) {
  const int id = static_cast<int>(plan.slots.size());
  Slot slot{holds_of(form), form.kind, name, form.is_token, parent, position};
  if (parent >= 0) {
    const Slot& above = plan.slots[parent];
    slot.owner = above.has_length() ? parent : above.owner;
    slot.depth = above.depth + above.has_length();
    slot.path = above.path;
    slot.path.push_back(id);
    if (above.holds == Holds::string) slot.holds = Holds::letter;
  }
  if (slot.depth > kMaxDepth) throw UsageError(fmt::format("{} is nested too deeply", name));
  plan.slots.push_back(slot);
  std::vector<InputForm> parts = form.parts;
  if (form.kind == Kind::string) parts = {{Kind::character, form.name, {}, form.is_token}};
  if (slot.is_tree()) parts = {{Kind::nothing, "", {{Kind::int32}, {Kind::int32}}}};
  for (int at = 0; at < std::ssize(parts); ++at) {
    const std::string part_name =
        slot.has_length() ? fmt::format("{}[{:c}]", name, 'i' + std::ranges::count(name, '['))
        : parts[at].name != form.name ? parts[at].name
                                      : fmt::format("{}[{}]", name, at);
    const int part = add_slot(plan, parts[at], id, slot.has_length() ? -1 : at, part_name);
    plan.slots[id].parts.push_back(part);
  }
  if (slot.is_tree()) {
    plan.has_trees = true;
    plan.slots[id + 2].name = name + ".val";
    plan.slots[id + 3].is_level = true;
  }
  return id;
}

// Collects the alternatives of "x is "a", "b" or "c"".
bool find_words(const Expr& test, const Expr*& subject, std::vector<std::string>& words) {
  if (test.op == Op::either) {
    return find_words(test.args[0], subject, words) && find_words(test.args[1], subject, words);
  }
  if (test.op != Op::equal || test.args[1].op != Op::text) return false;
  if (subject != nullptr && *subject != test.args[0]) return false;
  subject = test.args.data();
  words.push_back(test.args[1].text);
  return true;
}

Expr number_formula(Number number) {
  return {.number = number, .whole = std::floor(number) == number};
}

// A member may also be a whole row or string.
std::optional<Expr> compile_member(const Plan& plan, const Expr& expr) {
  return expr.op == Op::at ? resolve(plan, expr) : compile(plan, expr);
}

std::optional<Expr> compile_each(const Plan& plan, const Expr& expr) {
  const std::optional<Expr> list = resolve(plan, expr.args[0]);
  if (!list || plan.slots[list->slot].holds == Holds::word) return std::nullopt;
  if (plan.slots[list->slot].has_length()) {
    const std::optional<Expr> body = compile_member(plan, expr.args[1]);
    return body ? Expr{.op = Op::each, .args = {*list, *body}, .id = expr.id, .whole = body->whole}
                : body;
  }
  Expr all{Op::several};
  for (std::size_t at = 0; at < plan.slots[list->slot].parts.size(); ++at) {
    all.args.push_back(substitute(expr.args[1], expr.id, constant(at)));
  }
  return compile(plan, all);
}

}  // namespace

void add_slots(Plan& plan) {
  add_slot(plan, with_tuples(plan.spec.form, plan.spec.rules), -1, -1, "");
  for (const Constraint& rule : plan.spec.rules) {
    const Expr* subject = nullptr;
    std::vector<std::string> words;
    if (!find_words(rule.test, subject, words)) continue;
    const std::optional<Expr> found = resolve(plan, *subject);
    if (found && plan.slots[found->slot].holds == Holds::string &&
        found->args.size() == rule.loops.size()) {
      plan.slots[found->slot].holds = Holds::word;
      plan.slots[found->slot].words = words;
    }
  }
}

std::optional<Expr> resolve(const Plan& plan, const Expr& path) {
  if (path.op == Op::input) return Expr{.op = Op::at, .slot = 0};
  std::optional<Expr> found = path.op == Op::at ? resolve(plan, path.args[0]) : std::nullopt;
  if (!found) return found;
  const Slot& whole = plan.slots[found->slot];
  const std::optional<Expr> index = compile(plan, path.args[1]);
  if (!index || whole.holds == Holds::word) return std::nullopt;
  if (whole.has_length()) {
    found->args.push_back(*index);
    found->slot = whole.parts[0] + whole.is_tree();
  } else if (index->op == Op::number && index->number >= 0 && index->number < whole.parts.size()) {
    found->slot = whole.parts[static_cast<std::size_t>(index->number)];
  } else {
    return std::nullopt;
  }
  found->whole = plan.slots[found->slot].holds != Holds::real;
  return found;
}

std::optional<Expr> compile(const Plan& plan, const Expr& expr) {
  switch (expr.op) {
    case Op::number:
      return number_formula(expr.number);
    case Op::text:
      if (expr.text.size() != 1) return std::nullopt;
      return number_formula(static_cast<unsigned char>(expr.text[0]));
    case Op::each:
      return compile_each(plan, expr);
    case Op::at:
    case Op::length:
    case Op::kind:
    case Op::nodes: {
      auto found = resolve(plan, expr.op == Op::at ? expr : expr.args[0]);
      if (!found) return std::nullopt;
      const Slot& slot = plan.slots[found->slot];
      if (expr.op == Op::at) return slot.holds < Holds::word ? found : std::nullopt;
      if (expr.op == Op::kind) return found;
      if (slot.holds == Holds::record) return number_formula(slot.parts.size());
      return slot.has_length() ? found : std::nullopt;
    }
    case Op::variety:
    case Op::parsed:
    case Op::height:
    case Op::input:
    case Op::answer:
      return std::nullopt;
    default:
      break;
  }
  Expr formula{
      .op = expr.op, .id = expr.id, .number = expr.number, .text = expr.text, .regex = expr.regex};
  for (const Expr& arg : expr.args) {
    const bool takes_members = expr.op == Op::several || expr.op == Op::tuple ||
                               (expr.op >= Op::distinct && expr.op != Op::graph);
    std::optional<Expr> part = takes_members ? compile_member(plan, arg) : compile(plan, arg);
    // A fact within a condition is left to luck.
    if (!part || is_fact(part->op)) return std::nullopt;
    formula.whole = formula.whole && part->whole;
    formula.args.push_back(std::move(*part));
  }
  if (expr.op == Op::divide || expr.op == Op::power) formula.whole = false;
  if (expr.op == Op::floor || (expr.op >= Op::less && expr.op <= Op::made_of)) formula.whole = true;
  return formula;
}

}  // namespace gauntlet::values
