// Graphs and trees. However an input writes one down, it is decoded to one of these two types, and
// what it may be is a set of flags that the reader, the evaluator and the generators share.
#pragma once

#include <utility>
#include <vector>

#include "checker/spec/value.hpp"

namespace gauntlet {

struct InputGraph {
  using Edges = std::vector<std::pair<std::int64_t, std::int64_t>>;
  std::int64_t first = 0;  // of its vertices
  std::int64_t last = 0;
  Edges edges;
  bool is_directed = false;
};

// What a graph may be. A cycle and a connection ignore the direction of an edge.
inline constexpr int kConnected = 1, kNoDirectedCycle = 2, kNoLoops = 4, kNoRepeats = 8,
                     kNoReversals = 16, kNoCycle = 32;
inline constexpr int kFromRoot = 64;  // one edge enters each vertex but the first
inline constexpr int kForest = kNoCycle | kNoLoops | kNoRepeats | kNoReversals;
inline constexpr int kTreeGraph = kForest | kConnected;
// How a list with an entry for each vertex gives the edges, unless by lists of neighbours.
inline constexpr int kAsMatrix = 128, kAsParents = 256;
inline constexpr int kBothWays = 512;  // neighbours name each other

bool is_graph(InputGraph graph, int flags);
bool is_graph(const Values& entries, int flags);

// The parts into which edges join the vertices from 0. The least vertex of each is its leader.
class Components {
 public:
  explicit Components(std::size_t vertices);
  std::int64_t leader_of(std::int64_t vertex);
  // False if they were in one part already.
  bool join(std::int64_t a, std::int64_t b);

 private:
  std::vector<std::int64_t> leaders_;
};

struct InputNode {
  std::int64_t value = 0;
  int parent = -1;
  int depth = 0;
  bool is_left = false;  // in a binary tree
};

// Of a tree in LeetCode's notation, level by level.
std::vector<InputNode> nodes_of(const Values& tree, bool is_binary);
// The place of each node when it comes after its left subtree, and before any others. A parent must
// come before its children.
std::vector<int> places_in_order(const std::vector<InputNode>& nodes);

// What a binary tree may be.
inline constexpr int kCompleteTree = 1, kFullTree = 2;
bool has_shape(const Values& tree, int flags);
bool is_search_tree(const Values& tree, bool is_strict);

}  // namespace gauntlet
