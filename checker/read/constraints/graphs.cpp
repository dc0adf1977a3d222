// Properties of graphs, given as pairs, as lists of neighbours, as a matrix or by their parents.
#include <fmt/format.h>

#include "checker/read/constraints/phrases.hpp"
#include "checker/read/constraints/reader.hpp"
#include "checker/read/markup/pattern.hpp"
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
  std::optional<Expr> first, last;  // of the vertices, as far as the rules bound them
};

Edges with_vertices(Edges edges, const std::vector<Constraint>& rules) {
  const std::vector<Loop> loops = loops_of(edges.from);
  for (const Constraint& rule : rules) {
    const Expr& test = rule.test;
    if (loops.empty() || !is_order(test.op)) continue;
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
    return with_vertices({term.expr.args[0], term.expr.args[1]}, scope.rules);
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
  const Edges edges{element_at(row, constant(0)).expr, element_at(row, constant(1)).expr};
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
  for (const std::string_view name : {"parent", "parents", "graph"}) {
    if (found.empty()) found = scope.find(name);
  }
  return found;
}

}  // namespace

bool Reader::claim_graph(const Subject& about, int flags) {
  const bool is_tree = (flags & kNoCycle) != 0 && (flags & kConnected) != 0;
  Terms terms = about.terms.empty() ? default_graph(scope) : about.terms;
  if (terms.size() == 2 && terms[0].type.depth < 2 && leaves_of(terms[0]).is_number() &&
      leaves_of(terms[1]).is_number()) {
    terms = {{make(Op::tuple, leaves_of(terms[0]).expr, leaves_of(terms[1]).expr), {}}};
  }
  for (const Term& term : terms) {
    std::optional<Edges> edges = edges_of(term, scope);
    const bool has_numbers = term.type.depth > 0 && Type{term.type.base}.is_integer();
    if (!edges && has_numbers && term.type.depth == 1 && is_tree && loops_of(term.expr).empty()) {
      claim({Op::adjacency, {term.expr}, kAsParents | kConnected});
      continue;
    }
    if (!edges && has_numbers && term.type.depth == 2) {
      const bool both_ways = (flags & (kNoReversals | kConnected | kBothWays)) != 0 &&
                             (flags & (kNoDirectedCycle | kFromRoot)) == 0;
      const Term row = any_element(term);
      const bool is_square = scope.compares(length_of(row).expr, Op::equal);
      if (!is_square) {
        expand("0 <= x < y", {any_element(row)}, {length_of(term)});
        expand("0 <= x <= y", {length_of(row)}, {length_of(term)});
      }
      claim({Op::adjacency,
             {term.expr},
             flags | (both_ways ? kBothWays : 0) | (is_square ? kAsMatrix : 0)});
      continue;
    }
    if (!edges || loops_of(edges->from).empty() || (flags & kBothWays) != 0) return false;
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
    const Expr pairs = for_each(loop, make(Op::tuple, edges->from, edges->to));
    claim({Op::graph, {pairs, *edges->first, *edges->last}, flags});
    const Expr others = make(Op::subtract, *edges->last, *edges->first);
    if (is_tree) claim(make(Op::equal, count, others));
    if (!is_tree && (flags & kConnected) != 0) claim(make(Op::at_most, others, count));
  }
  return !terms.empty();
}

// "if graph[u] contains v, then graph[v] contains u"
bool Reader::both_ways() {
  const Terms lists = take("if") ? find(peek().text) : Terms{};
  const std::string from = peek(2).plain, to = peek(5).plain;
  return !lists.empty() &&
         take(fmt::format("{0} [ {1} ] contains {2} ,? then? {0} [ {2} ] contains {1}",
                          peek().plain, from, to)) &&
         claim_graph({lists}, kBothWays);
}

bool Reader::graph(const Subject& about) {
  Subject edges = about;
  const auto flags_of = [&](std::span<const GraphPhrase> rows) {
    const auto row = std::ranges::find_if(rows, [&](auto& each) { return take(each.words); });
    return row == rows.end() ? 0 : row->flags;
  };
  // What the statement calls an edge, or a vertex.
  const auto noun = [&] {
    if (peek().is != Token::Is::word ||
        sees("or|and|nor|values|elements|integers|numbers|characters"))
      return false;
    if (edges.terms.empty() && !sees("edge|edges")) edges.terms = find(peek().text);
    return ++at, true;
  };
  bool is_directed = scope.direction == Direction::one_way;
  const bool is_undirected = sees("undirected");
  take("undirected|weighted|rooted*");
  int flags = flags_of(graph_kinds());
  if (flags == 0 && is_undirected && take("graph")) flags = kBothWays;
  if (flags == 0) {
    if (!take("no contain|have|be? any?")) return false;
    do {
      const int lack = flags_of(graph_lacks());
      if (lack == 0 || (lack == kNoRepeats && !noun())) return false;
      flags |= lack;
    } while (take(",? or|and|nor no?"));
  }
  is_directed = take("directed") || (is_directed && !is_undirected && !take("undirected"));
  take("undirected? in? graph?");
  // Unless it is a forest by name, "no cycle" follows the edges' direction.
  if ((flags & kForest) != kForest && (flags & kNoCycle) != 0)
    flags = is_directed ? (flags - kNoCycle) | kNoDirectedCycle | kNoLoops : flags | kForest;
  if ((flags & kNoRepeats) != 0 && !is_directed && ((flags & kNoCycle) != 0 || !prefers_second()))
    flags |= kNoReversals;
  return std::ranges::none_of(edges.terms, &Term::is_tree) && claim_graph(edges, flags);
}

}  // namespace gauntlet::reading

namespace gauntlet {

Direction direction_in(std::string_view text) {
  const std::string words = replace_all(lower_case(text), "-", "");
  const auto has_any = [&](std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](auto part) { return contains(words, part); });
  };
  const bool both_ways = has_any({"undirected", "bidirectional"});
  static const Pattern kDirected(R"((?<![a-z])directed)");
  if (kDirected.is_in(words) || words.starts_with("flight") ||
      (!both_ways && has_any({"unidirectional", "onedirectional", "oneway", " oriented", "flights[",
                              "prerequisite"}))) {
    return Direction::one_way;
  }
  return both_ways ? Direction::both_ways : Direction::unsaid;
}

}  // namespace gauntlet
