// Quantities that statements spell in words: "the number of nodes in the tree", "the sum of n".
#include "checker/read/constraints/reader.hpp"

namespace gauntlet::reading {

// The trees or linked lists that "in the given tree" means, or all of them if it is left out.
Terms Reader::nodes_owner() {
  Terms trees;
  for (const Term& variable : scope.variables) {
    if (variable.is_tree()) trees.push_back(variable);
  }
  Terms lists;
  for (Term list : scope.linked_lists) {
    while (list.type.depth > 1) list = any_element(list);
    lists.push_back(list);
  }
  Terms owners = attempt([&]() -> Terms {
    if (!take("in|of each|both|given|input|original|two|a|binary|search*")) return {};
    take("n - ary");
    Terms kind;
    if (take("tree|trees|bst")) kind = trees;
    if (take("linked? list|lists")) kind = lists;
    const Terms named = attempt([&] { return term_list(); });
    if (named.empty()) return kind;
    return std::ranges::all_of(named, &Term::is_container) ? named : Terms{};
  });
  if (!owners.empty() || sees("in|of")) return owners;
  trees.insert(trees.end(), lists.begin(), lists.end());
  return trees;
}

Terms Reader::aggregate(Op op, const Terms& terms) {
  const bool all_tests = take(Lead::all_tests);
  Terms results;
  for (const Term& term : terms) {
    const Term leaf =
        op == Op::variety && term.has_elements() ? any_element(term) : leaves_of(term);
    if (op != Op::variety && !leaf.is_number()) return {};
    std::optional<Expr> members = term.has_elements() && !all_tests
                                      ? collect_elements(term, op != Op::variety)
                                      : collect(leaf.expr, all_tests);
    // An input with one test is all tests.
    if (!members && all_tests) members = leaf.expr;
    if (!members) return {};
    results.push_back({make(op, *members), op == Op::variety ? kInteger : leaf.type});
  }
  return results;
}

Terms Reader::quantity() {
  const auto each_of = [](Terms terms, auto change) {
    for (Term& term : terms) {
      if (!term.has_elements()) return Terms{};
      term = change(term);
    }
    return terms;
  };
  if (take(Lead::node_count)) return each_of(nodes_owner(), length_of);
  if (take(Lead::node_value)) {
    if (!take("for|of each|every|all node|nodes") && sees("for")) return {};
    return each_of(nodes_owner(), leaves_of);
  }
  if (sees("depth|height of") && take("depth|height")) {
    Terms trees = nodes_owner();
    for (Term& tree : trees) {
      if (!tree.is_tree()) return {};
      const int children = tree.type.base == Kind::tree ? 2 : 0;
      tree = {{Op::height, {tree.expr}, children}, kInteger, "", tree.kind};
    }
    return trees;
  }
  if (take(Lead::total_length)) {
    take("strings|words in|of");
    Terms wholes = factor();
    for (Term& whole : wholes) {
      if (whole.type.depth > 0 && loops_of(whole.expr).empty()) whole = any_element(whole);
    }
    return aggregate(Op::sum, each_of(wholes, length_of));
  }
  if (sees("length|size of given? linked? list") && take("length|size")) {
    return each_of(nodes_owner(), length_of);
  }
  if (take(Lead::length)) return each_of(factor(), length_of);
  if (Terms counts = attempt([&] { return take("number of") ? count_among({}) : Terms{}; });
      !counts.empty())
    return counts;
  if (take(Lead::sum) || (find("sum").empty() && take("sum"))) {
    take("elements|values|integers in|of");
    // What lies between "sum of" and "over all tests" is one term.
    const Terms closed = attempt([&] {
      const Terms whole = term();
      return sees(Lead::all_tests) ? whole : Terms{};
    });
    return aggregate(Op::sum, closed.empty() ? product() : closed);
  }
  if (take(Lead::product)) {
    take("elements|values|integers in|of");
    return aggregate(Op::product, factor());
  }
  if (scope.calls && take(Lead::call_count)) {
    if (!is_users && take("of|to")) methods();
    return {length_of(*scope.calls)};
  }
  if (scope.answer && find(peek().text).empty() && take(Lead::answer)) {
    take("for given? input");
    return postfix({*scope.answer});
  }
  return {};
}

}  // namespace gauntlet::reading
