// Plain checks of the structures that constraints name.
#include "checker/spec/facts.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "checker/spec/rule.hpp"

namespace gauntlet::facts {
namespace {

using Edge = InputGraph::Edges::value_type;

// How many of the edges join two parts that earlier edges have left apart.
std::int64_t count_joins(const std::vector<Edge>& edges) {
  // A vertex is known by its rank, since labels may be huge.
  std::vector<std::int64_t> labels;
  for (const auto& [from, to] : edges) labels.insert(labels.end(), {from, to});
  const bool are_small = labels.empty() || std::ranges::max(labels) < std::ssize(labels);
  if (!are_small) std::ranges::sort(labels);
  const auto rank = [&](std::int64_t label) {
    return are_small ? label : std::ranges::lower_bound(labels, label) - labels.begin();
  };
  std::vector<std::int64_t> leader(labels.size());
  std::iota(leader.begin(), leader.end(), 0);
  const auto find = [&](std::int64_t vertex) {
    while (leader[vertex] != vertex) vertex = leader[vertex] = leader[leader[vertex]];
    return vertex;
  };
  std::int64_t joins = 0;
  for (const auto& [from, to] : edges) {
    const std::int64_t a = find(rank(from)), b = find(rank(to));
    joins += a != b;
    leader[a] = b;
  }
  return joins;
}

bool has_directed_cycle(std::vector<Edge> edges) {
  std::ranges::sort(edges);
  // A vertex is known by the position of its first edge, since labels may be huge.
  const auto first_edge = [&](std::int64_t vertex) {
    const auto found = std::ranges::lower_bound(edges, vertex, {}, &Edge::first);
    return found != edges.end() && found->first == vertex ? found - edges.begin() : -1;
  };
  std::vector<int> entering(edges.size());
  for (const Edge& edge : edges) {
    if (const auto at = first_edge(edge.second); at >= 0) ++entering[at];
  }
  std::vector<std::ptrdiff_t> ready;
  for (std::ptrdiff_t at = 0; at < std::ssize(edges); ++at) {
    if (first_edge(edges[at].first) == at && entering[at] == 0) ready.push_back(at);
  }
  std::size_t removed = 0;
  while (!ready.empty()) {
    const auto start = ready.back();
    ready.pop_back();
    for (auto at = start; at < std::ssize(edges) && edges[at].first == edges[start].first; ++at) {
      ++removed;
      const auto next = first_edge(edges[at].second);
      if (next >= 0 && --entering[next] == 0) ready.push_back(next);
    }
  }
  return removed < edges.size();
}

}  // namespace

bool is_prime(std::int64_t number) {
  // Miller and Rabin's test, which these bases make exact for 64 bits.
  constexpr std::int64_t kBases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  if (number < 2) return false;
  for (const std::int64_t base : kBases) {
    if (number % base == 0) return number == base;
  }
  const auto times = [&](std::int64_t a, std::int64_t b) {
    return static_cast<std::int64_t>(static_cast<__int128>(a) * b % number);
  };
  std::int64_t odd = number - 1;
  while (odd % 2 == 0) odd /= 2;
  return std::ranges::all_of(kBases, [&](std::int64_t base) {
    std::int64_t power = 1;
    for (std::int64_t left = odd; left > 0; left /= 2, base = times(base, base)) {
      if (left % 2 == 1) power = times(power, base);
    }
    if (power == 1) return true;
    for (std::int64_t done = odd; done != number - 1; done *= 2, power = times(power, power)) {
      if (power == number - 1) return true;
    }
    return false;
  });
}

bool is_balanced(std::string_view text) {
  int open = 0;
  for (const char c : text) {
    open += (c == '(') - (c == ')');
    if (open < 0) return false;
  }
  return open == 0;
}

bool has_decimals(double number, int most) {
  const double scale = std::pow(10.0, most);
  return std::fabs(number * scale) > 0x1p52 || std::round(number * scale) / scale == number;
}

bool is_graph(InputGraph graph, int flags) {
  const auto [first, last, is_directed] = std::tuple(graph.first, graph.last, graph.is_directed);
  InputGraph::Edges edges = std::move(graph.edges);
  for (auto& [from, to] : edges) {
    if (std::min(from, to) < first || std::max(from, to) > last) return false;
    if ((flags & kNoLoops) != 0 && from == to) return false;
    from -= first;
    to -= first;
  }
  const std::int64_t joins = (flags & (kConnected | kNoCycle)) != 0 ? count_joins(edges) : 0;
  if ((flags & kConnected) != 0 && joins < static_cast<Number>(last) - first) return false;
  if ((flags & kNoCycle) != 0 && joins < std::ssize(edges)) return false;
  if ((flags & kFromRoot) != 0) {
    std::ranges::sort(edges, {}, &Edge::second);
    for (std::int64_t at = 0; at < std::ssize(edges); ++at) {
      if (edges[at].second != at + 1) return false;
    }
  }
  if ((flags & kNoDirectedCycle) != 0 && has_directed_cycle(edges)) return false;
  if ((flags & kNoRepeats) == 0) return true;
  for (auto& [from, to] : edges) {
    if ((flags & kNoReversals) != 0 && from > to) std::swap(from, to);
  }
  std::ranges::sort(edges);
  return std::ranges::adjacent_find(edges) == edges.end();
}

bool is_graph(const Values& neighbours, int flags) {
  const bool is_matrix = (flags & kAsMatrix) != 0, both_ways = (flags & kBothWays) != 0;
  std::vector<Edge> forward, backward;
  for (std::int64_t from = 0; from < std::ssize(neighbours); ++from) {
    const Values& row = neighbours[from].items();
    if (is_matrix && row.size() != neighbours.size()) return false;
    for (std::int64_t at = 0; at < std::ssize(row); ++at) {
      if (is_matrix && (at == from || row[at].integer() == 0)) continue;
      const std::int64_t to = is_matrix ? at : row[at].integer();
      if (!both_ways || from <= to) forward.emplace_back(from, to);
      if (both_ways && from >= to) backward.emplace_back(to, from);
    }
  }
  std::ranges::sort(forward);
  std::ranges::sort(backward);
  return (!both_ways || forward == backward) &&
         is_graph({0, std::ssize(neighbours) - 1, std::move(forward)}, flags);
}

bool is_parent_list(const Values& parents) {
  std::vector<Edge> edges;
  for (std::int64_t child = 1; child < std::ssize(parents); ++child) {
    edges.emplace_back(child, parents[child].integer());
  }
  return is_graph({0, std::ssize(parents) - 1, std::move(edges)}, kConnected);
}

bool is_stocked(const Values& calls, std::string_view effects) {
  int held = 0;
  for (const Value& call : calls) {
    const auto method = std::ranges::find(call.items(), false, &Value::is_null);
    const char effect = effects.at(method - call.items().begin());
    if (held == 0 && (effect == '-' || effect == '?')) return false;
    held += (effect == '+') - (effect == '-');
  }
  return true;
}

int height_of(const Values& tree, bool binary) {
  if (tree.empty() || tree[0].is_null()) return 0;
  std::vector<int> depths = {1};
  std::size_t parent = 0;
  for (std::size_t at = binary ? 1 : 2; at < tree.size() && parent < depths.size(); ++at) {
    if (!tree[at].is_null()) depths.push_back(depths[parent] + 1);
    parent += binary ? at % 2 == 0 : tree[at].is_null();
  }
  return depths.back();
}

bool is_search_tree(const Values& tree, bool strict) {
  struct Node {
    std::int64_t value, least, most;
  };
  if (tree.empty() || tree[0].is_null()) return true;
  std::vector<Node> nodes = {{tree[0].integer(), INT64_MIN, INT64_MAX}};
  for (std::size_t at = 1; at < tree.size() && (at - 1) / 2 < nodes.size(); ++at) {
    if (tree[at].is_null()) continue;
    Node node = nodes[(at - 1) / 2];
    if (at % 2 == 1) node.most = node.value - strict;
    if (at % 2 == 0) node.least = node.value + strict;
    node.value = tree[at].integer();
    if (node.value < node.least || node.value > node.most) return false;
    nodes.push_back(node);
  }
  return true;
}

bool is_complete(const Values& tree) { return std::ranges::is_sorted(tree, {}, &Value::is_null); }

bool is_full(const Values& tree) {
  for (std::size_t at = 1; at < tree.size(); at += 2) {
    if (tree[at].is_null() != (at + 1 == tree.size() || tree[at + 1].is_null())) return false;
  }
  return true;
}

}  // namespace gauntlet::facts
