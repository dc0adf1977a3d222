// Checks an input by evaluating each rule on it, plainly and knowing nothing of how it was made.
#include "checker/spec/evaluate.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "checker/spec/facts.hpp"
#include "checker/spec/spec.hpp"

namespace gauntlet {
namespace {

struct Datum {
  enum class Is : std::uint8_t { missing, number, text, list };
  Is is = Is::missing;
  Number number = 0;
  std::string_view text;
  const Values* list = nullptr;

  bool missing() const { return is == Is::missing; }
  bool is_false() const { return is == Is::number && number == 0; }
  std::size_t size() const { return is == Is::list ? list->size() : text.size(); }
  std::int64_t integer() const {
    return static_cast<std::int64_t>(std::clamp(number, -0x1p63L, 0x1p63L - 1));
  }
};

// What is no number, such as 0 / 0, is missing.
Datum numeric(Number number) {
  return std::isnan(number) ? Datum{} : Datum{Datum::Is::number, number};
}

Datum datum_of(const Value& value) {
  if (value.is<std::int64_t>()) return {Datum::Is::number, static_cast<Number>(value.integer())};
  if (value.is<Values>()) return {.is = Datum::Is::list, .list = &value.items()};
  if (value.is<std::string>()) return {.is = Datum::Is::text, .text = value.text()};
  if (value.is<bool>()) return numeric(value.truth());
  return value.is_null() ? Datum{} : numeric(value.real());
}

Datum element_of(const Datum& whole, std::size_t at) {
  if (whole.is == Datum::Is::list) return datum_of((*whole.list)[at]);
  return {.is = Datum::Is::text, .text = whole.text.substr(at, 1)};
}

int compare(const Datum& a, const Datum& b) {
  if (a.is == Datum::Is::number) return (a.number > b.number) - (a.number < b.number);
  if (a.is != Datum::Is::list || b.is != Datum::Is::list) return a.text.compare(b.text);
  for (std::size_t at = 0; at < std::min(a.size(), b.size()); ++at) {
    if (const int order = compare(element_of(a, at), element_of(b, at)); order != 0) return order;
  }
  return (a.size() > b.size()) - (a.size() < b.size());
}

// The members of a collection, each of `width` parts.
struct Members {
  std::vector<Datum> parts;
  std::size_t width = 1;

  std::size_t size() const { return parts.size() / width; }

  int order(std::size_t at, const Members& other, std::size_t other_at) const {
    for (std::size_t part = 0; part < std::min(width, other.width); ++part) {
      const int order =
          compare(parts[at * width + part], other.parts[other_at * other.width + part]);
      if (order != 0) return order;
    }
    return 0;
  }

  std::vector<std::size_t> in_order() const {
    std::vector<std::size_t> all(size());
    for (std::size_t at = 0; at < all.size(); ++at) all[at] = at;
    std::ranges::sort(all, [&](auto a, auto b) { return order(a, *this, b) < 0; });
    return all;
  }

  // The position of one of each, in ascending order.
  std::vector<std::size_t> different() const {
    std::vector<std::size_t> all = in_order();
    const auto same = [&](auto a, auto b) { return order(a, *this, b) == 0; };
    all.erase(std::unique(all.begin(), all.end(), same), all.end());
    return all;
  }

  bool are_repeated(int times, Number exceptions) const {
    const std::vector<std::size_t> all = in_order();
    for (std::size_t first = 0, end = 0; first < all.size(); first = end) {
      while (end < all.size() && order(all[first], *this, all[end]) == 0) ++end;
      if (end - first == 1) --exceptions;
      if (end - first != 1 && static_cast<int>(end - first) != times) return false;
    }
    return exceptions == 0;
  }

  bool are_sorted(int flags) const {
    if ((flags & kInPairs) != 0) {
      Members ends;
      for (const std::size_t pair : Members{parts, 2}.in_order())
        ends.parts.insert(ends.parts.end(), {parts[2 * pair], parts[2 * pair + 1]});
      // An interval may be a single point.
      for (std::size_t at = 1; at < ends.size(); ++at) {
        if (ends.order(at - 1, ends, at) >= ((flags & kStrict) != 0 && at % 2 == 0 ? 0 : 1))
          return false;
      }
      return true;
    }
    // Around a rotated list, the order breaks in one place.
    const bool rotated = (flags & kRotated) != 0, descending = (flags & kDescending) != 0;
    int breaks = 0;
    for (std::size_t at = 1; at < size() + rotated; ++at) {
      const int step = order(at - 1, *this, at % size());
      breaks += step == 0 ? (flags & kStrict) != 0 : (step < 0) == descending;
    }
    return breaks <= static_cast<int>(rotated);
  }

  bool within(const Members& other) const {
    const std::vector<std::size_t> theirs = other.different();
    auto next = theirs.begin();
    return std::ranges::all_of(different(), [&](std::size_t at) {
      while (next != theirs.end() && order(at, other, *next) > 0) ++next;
      return next != theirs.end() && order(at, other, *next) == 0;
    });
  }
};

std::vector<Datum> sorted_elements(const Datum& whole) {
  std::vector<Datum> all;
  all.reserve(whole.size());
  for (std::size_t at = 0; at < whole.size(); ++at) all.push_back(element_of(whole, at));
  std::ranges::sort(all, [](const Datum& a, const Datum& b) { return compare(a, b) < 0; });
  return all;
}

struct Evaluator {
  const Values& input;
  const Value* answer;
  std::array<std::int64_t, kIndexVariables> indices{};
  // A rule about each node may ask for the count again and again.
  const Values* counted = nullptr;
  std::ptrdiff_t count = 0;
  std::vector<InputGraph>* graphs = nullptr;  // is told of each that is checked

  void gather(const Expr& expr, Members& members) {
    if (expr.op == Op::each) {
      const std::int64_t outer = indices[expr.id];
      const std::size_t size = evaluate(expr.args[0]).size();
      for (std::size_t at = 0; at < size; ++at) {
        indices[expr.id] = at;
        gather(expr.args[1], members);
      }
      indices[expr.id] = outer;
    } else if (expr.op == Op::several) {
      for (const Expr& arg : expr.args) gather(arg, members);
    } else if (expr.op == Op::tuple) {
      const std::size_t before = members.parts.size();
      members.width = expr.args.size();
      for (const Expr& arg : expr.args) gather(arg, members);
      if (members.parts.size() != before + members.width) members.parts.resize(before);
    } else if (const Datum member = evaluate(expr); !member.missing()) {
      members.parts.push_back(member);
    }
  }

  Datum graph(const Expr& expr, const Members& ends) {
    const Datum first = evaluate(expr.args[1]), last = evaluate(expr.args[2]);
    if (first.missing() || last.missing()) return {};
    InputGraph graph{first.integer(), last.integer(), {}, (expr.id & kNoDirectedCycle) != 0};
    for (std::size_t at = 0; at + 1 < ends.parts.size(); at += 2) {
      graph.edges.emplace_back(ends.parts[at].integer(), ends.parts[at + 1].integer());
    }
    if (graphs != nullptr) graphs->push_back(graph);
    return numeric(is_graph(std::move(graph), expr.id));
  }

  Datum of_collection(const Expr& expr) {
    Members members;
    gather(expr.args[0], members);
    if (expr.op == Op::graph) return graph(expr, members);
    if (expr.op == Op::variety) return numeric(members.different().size());
    if (expr.op == Op::distinct) return numeric(members.different().size() == members.size());
    if (expr.op == Op::subset) {
      Members others;
      gather(expr.args[1], others);
      return numeric(members.within(others));
    }
    if (expr.op == Op::sorted) return numeric(members.are_sorted(expr.id));
    if (expr.op == Op::repeated) return numeric(members.are_repeated(expr.id, expr.number));
    const Op step = step_of(expr.op);
    Datum result = expr.op <= Op::product ? numeric(expr.op == Op::product) : Datum{};
    for (const Datum& part : members.parts) {
      result = result.missing() ? part : numeric(calculate(step, result.number, part.number));
    }
    return result;
  }

  Datum of_text(const Expr& expr, std::string_view text) {
    switch (expr.op) {
      case Op::made_of:
        return numeric(text.find_first_not_of(expr.text) == text.npos);
      case Op::parsed:
        return numeric(std::strtold(std::string(text).c_str(), nullptr));
      case Op::matches:
        return numeric(expr.regex.matches(text));
      case Op::balanced:
        return numeric(facts::is_balanced(text));
      default:
        return numeric(std::equal(text.begin(), text.end(), text.rbegin()));
    }
  }

  Datum of_list(const Expr& expr, const Values& list) {
    switch (expr.op) {
      case Op::nodes:
        if (counted != &list) count = std::ranges::count(list, false, &Value::is_null);
        counted = &list;
        return numeric(count);
      case Op::kind:
        return numeric(std::ranges::find(list, false, &Value::is_null) - list.begin());
      case Op::adjacency:
        return numeric(is_graph(list, expr.id));
      case Op::height: {
        const std::vector<InputNode> nodes = nodes_of(list, expr.id == 2);
        return numeric(nodes.empty() ? 0 : nodes.back().depth + 1);
      }
      case Op::search_tree:
        return numeric(is_search_tree(list, expr.id == kStrict));
      case Op::tree_shape:
        return numeric(has_shape(list, expr.id));
      default:
        return numeric(facts::is_stocked(list, expr.text));
    }
  }

  Datum of_one(const Expr& expr, const Datum& only) {
    switch (expr.op) {
      case Op::length:
        return numeric(only.size());
      case Op::absolute:
        return numeric(std::fabs(only.number));
      case Op::floor:
        return numeric(std::floor(only.number));
      case Op::negation:
        return numeric(only.is_false());
      case Op::decimals:
        return numeric(facts::has_decimals(static_cast<double>(only.number), expr.id));
      case Op::prime:
        return numeric(facts::is_prime(only.integer()));
      case Op::power_of_two:
        return numeric(only.number > 0 && std::has_single_bit<std::uint64_t>(only.integer()));
      default:
        return only.is == Datum::Is::list ? of_list(expr, *only.list) : of_text(expr, only.text);
    }
  }

  static Datum of_two(Op op, const Datum& left, const Datum& right) {
    switch (op) {
      case Op::at:
        if (right.number < 0 || right.number >= left.size()) return {};
        return element_of(left, static_cast<std::size_t>(static_cast<double>(right.number)));
      case Op::less:
        return numeric(compare(left, right) < 0);
      case Op::at_most:
        return numeric(compare(left, right) <= 0);
      case Op::equal:
        return numeric(compare(left, right) == 0);
      case Op::differs:
        return numeric(compare(left, right) != 0);
      case Op::both:
        return numeric(1);
      case Op::either:
        return numeric(!left.is_false() || !right.is_false());
      case Op::anagrams:
        return numeric(std::ranges::equal(sorted_elements(left), sorted_elements(right),
                                          [](auto& a, auto& b) { return compare(a, b) == 0; }));
      case Op::remainder:
        // So that nothing counts as a multiple of zero.
        return numeric(right.number == 0 ? 1 : calculate(op, left.number, right.number));
      default:
        return numeric(calculate(op, left.number, right.number));
    }
  }

  Datum evaluate(const Expr& expr) {
    if (expr.op == Op::number) return {Datum::Is::number, expr.number};
    if (expr.op == Op::index) return {Datum::Is::number, static_cast<Number>(indices[expr.id])};
    if (expr.op == Op::input) return {.is = Datum::Is::list, .list = &input};
    if (expr.op == Op::text) return {.is = Datum::Is::text, .text = expr.text};
    if (expr.op == Op::answer) return answer != nullptr ? datum_of(*answer) : Datum{};
    if (expr.op >= Op::sum && expr.op <= Op::graph) return of_collection(expr);
    const Datum left = evaluate(expr.args.at(0));
    if (expr.args.size() == 1) return left.missing() ? left : of_one(expr, left);
    const Datum right = evaluate(expr.args[1]);
    if (expr.op == Op::both && (left.is_false() || right.is_false())) return numeric(0);
    return left.missing() || right.missing() ? Datum{} : of_two(expr.op, left, right);
  }

  // Gives `take` the rule's test at each choice of indices, for as long as it returns true.
  template <class Take>
  bool for_all(const Constraint& rule, const Take& take, std::size_t depth = 0) {
    if (depth == rule.loops.size()) return take(evaluate(rule.test));
    const std::size_t size = evaluate(rule.loops[depth].list).size();
    for (std::size_t at = 0; at < size; ++at) {
      indices[rule.loops[depth].variable] = at;
      if (!for_all(rule, take, depth + 1)) return false;
    }
    return true;
  }

  bool holds(const Constraint& rule) {
    return for_all(rule, [](const Datum& truth) { return !truth.is_false(); });
  }
};

}  // namespace

const Constraint* first_broken(const Spec& spec, const std::vector<Constraint>& rules,
                               const Values& input, const Value* answer) {
  const bool is_class = spec.is_class();
  const Values unfolded = is_class ? unfold_calls(*spec.signature, input) : Values{};
  Evaluator evaluator{is_class ? unfolded : input, answer};
  for (const Constraint& rule : rules) {
    if (!evaluator.holds(rule)) return &rule;
  }
  return nullptr;
}

bool holds(const Constraint& rule, const Values& unfolded, const Value* answer) {
  return Evaluator{unfolded, answer}.holds(rule);
}

std::optional<Number> least_value(const Constraint& rule, const Values& unfolded) {
  std::optional<Number> least;
  Evaluator{unfolded, nullptr}.for_all(rule, [&](const Datum& value) {
    if (!value.missing()) least = std::min(least.value_or(value.number), value.number);
    return true;
  });
  return least;
}

Values values_of(const Constraint& rule, const Values& unfolded) {
  Values all;
  Evaluator{unfolded, nullptr}.for_all(rule, [&](const Datum& value) {
    if (value.is == Datum::Is::number) all.push_back({static_cast<double>(value.number)});
    if (value.is == Datum::Is::text) all.push_back({std::string(value.text)});
    if (value.is == Datum::Is::list) all.push_back({*value.list});
    return true;
  });
  return all;
}

std::vector<InputGraph> graphs_in(const Spec& spec, const Values& input) {
  std::vector<InputGraph> graphs;
  if (spec.is_class()) return graphs;
  for (const Constraint& rule : spec.rules) {
    if (rule.test.op == Op::graph)
      Evaluator{.input = input, .answer = nullptr, .graphs = &graphs}.holds(rule);
  }
  return graphs;
}

Values unfold_calls(const Signature& signature, const Values& input) {
  const Values& names = input.at(0).items();
  const Values& arguments = input.at(1).items();
  Values calls;
  for (std::size_t at = 1; at < names.size(); ++at) {
    Values call(signature.methods.size());
    call[signature.method_named(names[at].text()).value()] = arguments[at];
    calls.push_back({std::move(call)});
  }
  Values unfolded = arguments.at(0).items();
  unfolded.push_back({std::move(calls)});
  return unfolded;
}

Values fold_calls(const Signature& signature, const Values& unfolded) {
  Values names = {Value{signature.entry.name}};
  Values arguments = {Value{Values(unfolded.begin(), unfolded.end() - 1)}};
  for (const Value& call : unfolded.back().items()) {
    const auto method = std::ranges::find(call.items(), false, &Value::is_null);
    names.push_back({signature.methods.at(method - call.items().begin()).name});
    arguments.push_back(*method);
  }
  Values folded(2);
  folded[0].held = std::move(names);
  folded[1].held = std::move(arguments);
  return folded;
}

}  // namespace gauntlet
