// Properties of graphs, of trees and of a class's calls.
#include <fmt/format.h>

#include "checker/read/constraints/reader.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::reading {
namespace {

// Whether a rule about `bounded` is one about `end`; that of edges[i][j] covers edges[i][0].
bool covers(const Expr& bounded, const Expr& end) {
  if (bounded.op != Op::at || end.op != Op::at) return false;
  return without_index_names(bounded.args[0]) == without_index_names(end.args[0]) &&
         (bounded.args[1].op == Op::index || bounded.args[1] == end.args[1]);
}

struct Edges {
  Expr from, to;
  std::string text;
  std::optional<Expr> first, last;  // of the vertices, as far as the rules bound them
};

Edges with_vertices(Edges edges, const std::vector<Constraint>& rules) {
  const std::vector<Loop> loops = loops_of(edges.from);
  for (const Constraint& rule : rules) {
    const Expr& test = rule.test;
    if (loops.empty() || (test.op != Op::less && test.op != Op::at_most)) continue;
    const auto is_end = [&](const Expr& side) {
      return covers(side, edges.from) || covers(side, edges.to);
    };
    const Expr strict = constant(test.op == Op::less);
    if (is_end(test.args[1]) && test.args[0].op == Op::number && !edges.first) {
      edges.first = make(Op::add, test.args[0], strict);
    }
    if (is_end(test.args[0]) && loops_of(test.args[1]).size() < loops.size() &&
        (!edges.last || edges.last->op == Op::number)) {
      edges.last = make(Op::subtract, test.args[1], strict);
    }
  }
  return edges;
}

std::optional<Edges> edges_of(const Term& term, const Scope& scope) {
  if (term.expr.op == Op::tuple) {
    if (term.expr.args.size() != 2) return std::nullopt;
    return with_vertices({term.expr.args[0], term.expr.args[1], term.text}, scope.rules);
  }
  const Term row = term.type.depth == 2 ? any_element(term) : term;
  if (row.type.depth != 1 || !row.type.element().is_integer() || loops_of(row.expr).empty()) {
    return std::nullopt;
  }
  // Rows of their own lengths are lists of neighbours.
  const auto fixes_length = [&](const Constraint& rule) {
    return rule.test.op == Op::equal && rule.test.args[1].op == Op::number &&
           without_index_names(rule.test.args[0]) == without_index_names(length_of(row).expr);
  };
  if (!term.text.starts_with("edge") && std::ranges::none_of(scope.rules, fixes_length))
    return std::nullopt;
  const Edges edges{element_at(row, constant(0)).expr, element_at(row, constant(1)).expr,
                    term.text};
  return with_vertices(edges, scope.rules);
}

// What "the graph" means: the lists called edges, or else the first list of pairs of vertices.
Terms default_graph(const Scope& scope) {
  Terms found;
  for (const Term& variable : scope.variables) {
    if (lower_case(variable.text).starts_with("edge") && variable.type.depth == 2) {
      found.push_back(variable);
    }
  }
  for (std::size_t at = 0; found.empty() && at < scope.variables.size(); ++at) {
    Term term = scope.variables[at];
    if (term.type.is_integer() && at + 1 < scope.variables.size()) {
      const Term& next = scope.variables[at + 1];
      if (!next.type.is_integer() || next.expr.args[0] != term.expr.args[0]) continue;
      term = {make(Op::tuple, term.expr, next.expr), {}, "(" + term.text + ", " + next.text + ")"};
    }
    const auto edges = edges_of(term, scope);
    if (edges && edges->last && edges->last->op != Op::number) found.push_back(term);
  }
  return found;
}

bool starts_with_any(std::string_view name, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](auto start) { return name.starts_with(start); });
}

}  // namespace

bool Reader::claim_graph(const Subject& about, int flags, bool is_tree) {
  Terms terms = about.terms.empty() ? default_graph(scope) : about.terms;
  if (terms.size() == 2 && terms[0].type.depth < 2 && leaves_of(terms[0]).is_number() &&
      leaves_of(terms[1]).is_number()) {
    const Expr pair = make(Op::tuple, leaves_of(terms[0]).expr, leaves_of(terms[1]).expr);
    terms = {{pair, {}, text_of(terms)}};
  }
  for (const Term& term : terms) {
    std::optional<Edges> edges = edges_of(term, scope);
    if (!edges || loops_of(edges->from).empty()) return false;
    const Loop loop = loops_of(edges->from).back();
    const Expr count = make(Op::length, loop.list);
    // A program's vertices are most often numbered from 1.
    if (is_tree && !edges->first && !edges->last) {
      edges->first = constant((loop.variable < kFirstLetter) != prefers_second());
    }
    if (is_tree && edges->first && (!edges->last || edges->last->op == Op::number)) {
      edges->last = make(Op::add, *edges->first, count);
    }
    if (!edges->first || !edges->last) {
      fail("the vertices need bounds, as in 1 <= u, v <= n");
      return false;
    }
    const Expr pairs{Op::each, {loop.list, make(Op::tuple, edges->from, edges->to)}, loop.variable};
    claim({Op::graph, {pairs, *edges->first, *edges->last}, flags});
    const Expr others = make(Op::subtract, *edges->last, *edges->first);
    if (is_tree) claim(make(Op::equal, count, others));
    if (!is_tree && (flags & kConnected) != 0) claim(make(Op::at_most, others, count));
  }
  return !terms.empty();
}

bool Reader::graph(const Subject& about) {
  const std::size_t start = at;
  Subject edges = about;
  const bool directed = contains(replace_all(scope.description, "undirected", ""), "directed");
  const auto repeats = [&] {
    return kNoRepeats | (!directed && !prefers_second() ? kNoReversals : 0);
  };
  const auto noun = [&] {
    if (peek().is != Token::Is::word) return false;
    if (edges.terms.empty()) edges.terms = find(peek().text);
    return !edges.terms.empty()
               ? (++at, true)
               : take("edge|edges|road|roads|connection|connections|flights|path|paths");
  };
  int flags = 0;
  bool is_tree = false;
  take("undirected|weighted|rooted*");
  if (take("tree|trees") || take("binary tree")) {
    const bool binary = tokens[at - 2 + (at < 2)].plain == "binary";
    take("rooted at node? 0");
    if (edges.terms.empty() && default_graph(scope).empty()) {
      edges.terms = find("parent").empty() ? find("parents") : find("parent");
    }
    if (edges.terms.size() == 1 && edges.terms[0].type.depth == 1 && !binary &&
        edges.terms[0].type.element().is_integer() && loops_of(edges.terms[0].expr).empty()) {
      claim(make(Op::parents, edges.terms[0].expr));
      summaries.push_back(edges.terms[0].text + " names the parents in a tree");
      return true;
    }
    if (binary) return false;
    is_tree = true;
    flags = kConnected | kNoLoops | kNoRepeats | kNoReversals;
  } else if (take("connected")) {
    flags = kConnected;
  } else if (take("simple")) {
    flags = kNoLoops | repeats();
  } else if (take("dag") || take("directed acyclic") || (directed && take("acyclic"))) {
    flags = kNoDirectedCycle | kNoLoops;
  } else if (take("at most one") && noun()) {
    if (!take("between|connecting any|each|every? two|pair of?") || ended()) return false;
    ++at;
    flags = repeats();
  } else if (at == start && (take("does|will? not contain|have|be any?") || take("no|without"))) {
    do {
      if (take("self? loop|loops") || take("self edge|edges")) {
        flags |= kNoLoops;
      } else if (take("repeated|duplicate|duplicated|multiple|parallel|multi") && noun()) {
        flags |= repeats();
      } else if (directed && take("cycle|cycles")) {
        flags |= kNoDirectedCycle | kNoLoops;
      } else {
        return false;
      }
    } while (take(",? or|and|nor no?"));
    take("between any? two cities|nodes|vertices");
  } else {
    return false;
  }
  take("undirected|directed? in? graph?");
  if (!claim_graph(edges, flags, is_tree)) return false;
  const Terms named = edges.terms.empty() ? default_graph(scope) : edges.terms;
  summaries.push_back(fmt::format("{}: {}", text_of(named), text_from(start)));
  return true;
}

bool Reader::tree_form(const Subject& about) {
  const std::size_t start = at;
  Op op = Op::search_tree;
  const bool perfect = sees("perfect");
  if (take("complete|perfect binary? tree")) {
    op = Op::complete;
  } else if (take("full binary? tree") || take("either? 0 or 2 children")) {
    op = Op::full;
  } else if (!take("binary search tree|trees") && !take("bst")) {
    return false;
  }
  for (const Term& tree : about.terms) {
    if (tree.type.kind() != Kind::tree) return false;
    claim({op, {tree.expr}, op == Op::search_tree && !prefers_second() ? kStrict : 0});
    const Expr count = length_of(tree).expr;
    if (op == Op::full)
      claim(make(Op::equal, make(Op::remainder, count, constant(2)), constant(1)));
    if (perfect) claim(make(Op::power_of_two, make(Op::add, count, constant(1))));
  }
  summaries.push_back(fmt::format("{}: {}", text_of(about.terms), text_from(start)));
  return !about.terms.empty();
}

bool Reader::calls() {
  if (!scope.calls) return false;
  std::string effects(scope.methods.size(), ' ');
  // Marks the methods that are named here as needing an element.
  const auto methods = [&] {
    bool any = false;
    while (attempt([&] {
      take(",|and|or|each|of|function|functions|method|methods*");
      const auto named = [&](const std::string& method) { return same_name(method, peek().text); };
      const auto found = std::ranges::find_if(scope.methods, named);
      if (found == scope.methods.end()) return false;
      effects[found - scope.methods.begin()] = '?';
      ++at;
      return take("(? )?");
    })) {
      any = true;
    }
    return any;
  };
  // The bound goes for all calls together, which is within it for each method too.
  if (attempt([&] {
        take("there will be");
        const Terms most = take("at most ,? a? total? of?") ? term() : Terms{};
        if (most.empty() || !take("total? calls|queries|operations")) return false;
        take(",|in|total|will|be|are|is|made|overall|to|for*");
        // Which methods it names does not matter, and the examples may not call them all.
        while (peek().is == Token::Is::word || sees(",|(|)")) {
          if (sees("not|only|before|after|with|if|where|no|least")) return false;
          ++at;
        }
        summaries.push_back("calls <= " + text_of(most));
        return compare_all({{length_of(*scope.calls)}}, Op::at_most, most);
      })) {
    return true;
  }
  if (sees_later("increasing|nondecreasing|chronological") && !sees_later("each|same key|id")) {
    // The wordings are many, but they name one parameter that goes up from call to call.
    Terms times;
    bool strict = false;
    for (; !ended(); ++at) {
      strict = strict || sees("strictly");
      Terms named = peek().is == Token::Is::word ? find(peek().text) : Terms{};
      std::erase_if(named, [](const Term& term) { return term.kind < 0 || !term.is_number(); });
      if (!named.empty() && !times.empty() && named != times) return false;
      if (!named.empty()) times = named;
    }
    // If an example shows that it is not so for all methods, it is for those that are named.
    if (prefers_second()) {
      std::erase_if(times, [&](const Term& time) {
        return std::ranges::none_of(tokens, [&](const Token& token) {
          return same_name(token.text, scope.methods[time.kind]);
        });
      });
    }
    Expr any{Op::several};
    for (const Term& time : times) any.args.push_back(time.expr);
    const auto all = collect(any);
    if (all) claim({Op::sorted, {*all}, strict ? kStrict : 0});
    summaries.push_back(text_of(times) + (strict ? " strictly ascending" : " ascending"));
    return all.has_value();
  }
  constexpr std::string_view kHolder = "stack|stacks|queue|queues|data|structure|heap*";
  if (take("there will be at least one element in") && take(kHolder)) {
    if (!take("before|when calling?") || !methods() || !take("is? called?")) return false;
  } else if (take("all? calls to")) {
    if (!methods() || !take("are valid")) return false;
  } else if (!methods() || !take("operations? will|are always|only? be? called only?") ||
             !(take("on a? nonempty") || take("if|when there is at least one element in")) ||
             !take(kHolder)) {
    return false;
  }
  for (std::size_t method = 0; method < effects.size(); ++method) {
    const std::string name = lower_case(scope.methods[method]);
    if (starts_with_any(name, {"push", "add", "insert", "enqueue", "offer"})) effects[method] = '+';
    if (starts_with_any(name, {"pop", "remove", "delete", "dequeue", "poll"})) {
      // One that takes an argument may find nothing to remove, or need just that element.
      if (std::ranges::count(scope.variables, method, &Term::kind) > 0) return false;
      effects[method] = '-';
    }
  }
  claim({.op = Op::stocked, .args = {scope.calls->expr}, .text = effects});
  summaries.emplace_back("no call takes from an empty container");
  return contains(effects, "+");
}

}  // namespace gauntlet::reading
