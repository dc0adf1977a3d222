// Each check takes about linear time.
#include "checker/spec/structures.hpp"

#include <algorithm>
#include <numeric>

namespace gauntlet {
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
  Components parts(labels.size());
  std::int64_t joins = 0;
  for (const auto& [from, to] : edges) joins += parts.join(rank(from), rank(to));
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

Components::Components(std::size_t vertices) : leaders_(vertices) {
  std::iota(leaders_.begin(), leaders_.end(), 0);
}

std::int64_t Components::leader_of(std::int64_t vertex) {
  while (leaders_[vertex] != vertex) vertex = leaders_[vertex] = leaders_[leaders_[vertex]];
  return vertex;
}

bool Components::join(std::int64_t a, std::int64_t b) {
  a = leader_of(a);
  b = leader_of(b);
  leaders_[std::max(a, b)] = std::min(a, b);
  return a != b;
}

bool is_graph(InputGraph graph, int flags) {
  const std::int64_t first = graph.first, last = graph.last;
  InputGraph::Edges& edges = graph.edges;
  for (auto& [from, to] : edges) {
    if (std::min(from, to) < first || std::max(from, to) > last) return false;
    if ((flags & kNoLoops) != 0 && from == to) return false;
    from -= first;
    to -= first;
  }
  const std::int64_t joins = (flags & (kConnected | kNoCycle)) != 0 ? count_joins(edges) : 0;
  if ((flags & kConnected) != 0 && joins < static_cast<long double>(last) - first) return false;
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

bool is_graph(const Values& entries, int flags) {
  const bool is_matrix = (flags & kAsMatrix) != 0, both_ways = (flags & kBothWays) != 0;
  std::vector<Edge> forward, backward;
  for (std::int64_t from = 0; from < std::ssize(entries); ++from) {
    if ((flags & kAsParents) != 0) {
      if (from > 0) forward.emplace_back(from, entries[from].integer());
      continue;
    }
    const Values& row = entries[from].items();
    if (is_matrix && row.size() != entries.size()) return false;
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
         is_graph({0, std::ssize(entries) - 1, std::move(forward)}, flags);
}

// A binary tree has two entries for each node's children, and any other a null before each node's.
std::vector<InputNode> nodes_of(const Values& tree, bool is_binary) {
  if (tree.empty() || tree[0].is_null()) return {};
  std::vector<InputNode> nodes = {{tree[0].integer()}};
  int parent = 0;
  for (std::size_t at = is_binary ? 1 : 2; at < tree.size() && parent < std::ssize(nodes); ++at) {
    const bool is_left = is_binary && at % 2 == 1, is_absent = tree[at].is_null();
    if (!is_absent) nodes.push_back({tree[at].integer(), parent, nodes[parent].depth + 1, is_left});
    parent += is_binary ? !is_left : is_absent;
  }
  return nodes;
}

std::vector<int> places_in_order(const std::vector<InputNode>& nodes) {
  // At first a place counts from the start of the node's subtree.
  std::vector<int> places(nodes.size()), sizes(nodes.size(), 1), taken(nodes.size(), 1);
  for (std::size_t at = nodes.size(); at-- > 1;) {
    sizes[nodes[at].parent] += sizes[at];
    if (nodes[at].is_left) places[nodes[at].parent] = sizes[at];
  }
  for (std::size_t at = 1; at < nodes.size(); ++at) {
    const int parent = nodes[at].parent;
    places[at] += places[parent] + (nodes[at].is_left ? -sizes[at] : taken[parent]);
    if (!nodes[at].is_left) taken[parent] += sizes[at];
  }
  return places;
}

bool has_shape(const Values& tree, int flags) {
  for (std::size_t at = 1; (flags & kFullTree) != 0 && at < tree.size(); at += 2) {
    if (tree[at].is_null() != (at + 1 == tree.size() || tree[at + 1].is_null())) return false;
  }
  return (flags & kCompleteTree) == 0 || std::ranges::is_sorted(tree, {}, &Value::is_null);
}

bool is_search_tree(const Values& tree, bool is_strict) {
  const std::vector<InputNode> nodes = nodes_of(tree, true);
  std::vector<std::int64_t> least(nodes.size(), INT64_MIN), most(nodes.size(), INT64_MAX);
  for (std::size_t at = 1; at < nodes.size(); ++at) {
    const auto [value, parent, depth, is_left] = nodes[at];
    least[at] = is_left ? least[parent] : nodes[parent].value + is_strict;
    most[at] = is_left ? nodes[parent].value - is_strict : most[parent];
    if (value < least[at] || value > most[at]) return false;
  }
  return true;
}

}  // namespace gauntlet
