// Builds graphs: a spanning tree of some shape, more edges at random, and labels that hide both.
#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "generators/values/fill.hpp"

namespace gauntlet::values {
namespace {

using Pair = std::pair<int, int>;

std::vector<int> labels_for(int vertices, bool keep_first, Random& random) {
  std::vector<int> labels(vertices);
  std::iota(labels.begin(), labels.end(), 0);
  std::span<int> moved = std::span(labels).subspan(keep_first && vertices > 0);
  if (!random.one_in(4)) random.shuffle(moved);
  return labels;
}

// Fewer than `count` if there are no more.
std::vector<Pair> edges_for(int vertices, std::size_t count, int flags, Skeleton skeleton,
                            Random& random) {
  const bool unordered = (flags & kNoReversals) != 0, loops = (flags & kNoLoops) == 0;
  std::vector<Pair> edges;
  std::unordered_set<std::int64_t> seen;
  const auto add = [&](int from, int to) {
    if (unordered && from > to) std::swap(from, to);
    const bool is_new =
        (flags & kNoRepeats) == 0 || seen.insert(std::int64_t{from} * vertices + to).second;
    if (edges.size() < count && is_new && (loops || from != to)) edges.emplace_back(from, to);
  };
  const bool is_shaped = skeleton >= Skeleton::plain && skeleton <= Skeleton::broom;
  if ((flags & (kConnected | kNoCycle)) != 0 || is_shaped || random.one_in(2)) {
    const std::vector<int> parents = parents_for(skeleton, vertices, random);
    const bool upward = !unordered && random.one_in(4);
    std::vector<int> children(std::max(vertices - 1, 0));
    std::iota(children.begin(), children.end(), 1);
    // A forest is some of a tree's edges.
    if ((flags & (kConnected | kNoCycle)) == kNoCycle) random.shuffle(children);
    for (const int child : children) {
      add(upward ? child : parents[child], upward ? parents[child] : child);
    }
    if ((flags & kNoCycle) != 0) return edges;
    if (skeleton == Skeleton::path) add(vertices - 1, 0);
  }
  if ((flags & kNoRepeats) != 0 && std::int64_t{vertices} * vertices <= 4 * std::int64_t(count)) {
    std::vector<Pair> all;
    for (int from = 0; from < vertices; ++from) {
      for (int to = 0; to < vertices; ++to) all.emplace_back(from, to);
    }
    random.shuffle(all);
    for (const auto& [from, to] : all) add(from, to);
    return edges;
  }
  while (edges.size() < count && vertices > (loops ? 0 : 1)) {
    const int from = random.below(vertices);
    add(from, random.below(vertices));
  }
  return edges;
}

void arrange_parents(Value& list, Skeleton skeleton, Random& random) {
  const int vertices = length_in(list);
  const std::vector<int> parents = parents_for(skeleton, vertices, random);
  const std::vector<int> labels = labels_for(vertices, true, random);
  for (int child = 1; child < vertices; ++child) {
    list.items()[labels[child]].held = std::int64_t{labels[parents[child]]};
  }
}

}  // namespace

bool arrange_graph(Narrower& narrower, const Arrangement& graph, Skeleton skeleton,
                   Random& random) {
  const Expr& fact = graph.condition.test;
  const std::vector<Place> ends = narrower.places_in(fact.args[0]);
  const std::size_t count = ends.size() / 2;
  if (count == 0) return true;
  const Number first = narrower.estimate(fact.args[1]).lo;
  const Number all = narrower.estimate(fact.args[2]).lo - first + 1;
  if (!(all >= 1)) return false;
  const int vertices = static_cast<int>(std::min<Number>(all, 4 * count + 8));
  std::vector<Pair> edges = edges_for(vertices, count, fact.id, skeleton, random);
  if (edges.size() < count) return false;
  const bool keep_root = random.one_in(2) || (fact.id & kFromRoot) != 0;
  const std::vector<int> labels = labels_for(vertices, keep_root, random);
  if (!random.one_in(4)) random.shuffle(edges);
  const bool flips = (fact.id & (kNoReversals | kNoDirectedCycle | kFromRoot)) == kNoReversals &&
                     !random.one_in(4);
  for (std::size_t at = 0; at < count; ++at) {
    int from = labels[edges[at].first], to = labels[edges[at].second];
    if (graph.ascending_pairs ? from > to : flips && random.one_in(2)) std::swap(from, to);
    put(narrower.plan, *narrower.draft, ends[2 * at], first + from);
    put(narrower.plan, *narrower.draft, ends[2 * at + 1], first + to);
  }
  return true;
}

bool arrange_adjacency(Value& table, int flags, Skeleton skeleton, Random& random) {
  if ((flags & kAsParents) != 0) return arrange_parents(table, skeleton, random), true;
  const bool is_matrix = (flags & kAsMatrix) != 0, both_ways = (flags & kBothWays) != 0;
  Values& rows = table.items();
  const int vertices = length_in(table);
  std::int64_t count = 0;
  for (const Value& row : rows) {
    if (is_matrix && length_in(row) != vertices) return false;
    count +=
        length_in(row) - (is_matrix ? std::ranges::count(row.items(), Value{std::int64_t{0}}) : 0);
  }
  count = std::max<std::int64_t>(count / 2, (flags & kConnected) != 0 ? vertices - 1 : 0);
  flags |=
      kNoLoops | kNoRepeats | (both_ways || (flags & kNoDirectedCycle) != 0 ? kNoReversals : 0);
  const std::vector<int> labels = labels_for(vertices, random.one_in(2), random);
  const Values before = rows;
  for (int from = 0; from < vertices; ++from) {
    rows[from].items().assign(is_matrix ? vertices : 0, {std::int64_t{0}});
    if (is_matrix) rows[from].items()[from] = before[from].items()[from];
  }
  for (const auto& [tail, head] : edges_for(vertices, count, flags, skeleton, random)) {
    int from = labels[tail], to = labels[head];
    const std::int64_t weight = is_matrix ? before[from].items()[to].integer() : 0;
    for (int way = 0; way <= static_cast<int>(both_ways); ++way, std::swap(from, to)) {
      if (is_matrix) rows[from].items()[to].held = weight == 0 ? 1 : weight;
      if (!is_matrix) rows[from].items().emplace_back().held = std::int64_t{to};
    }
  }
  return true;
}

}  // namespace gauntlet::values
