// Plain checks of the structures that constraints name. Each takes about linear time.
#pragma once

#include <string_view>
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

}  // namespace gauntlet

namespace gauntlet::facts {

bool is_prime(std::int64_t number);
bool is_balanced(std::string_view text);
bool has_decimals(double number, int most);
// The flags are those of rule.hpp.
bool is_graph(InputGraph graph, int flags);
bool is_graph(const Values& neighbours, int flags);
bool is_parent_list(const Values& parents);
bool is_stocked(const Values& calls, std::string_view effects);

// Trees are in LeetCode's notation.
int height_of(const Values& tree, bool binary);
bool is_search_tree(const Values& tree, bool strict);
bool is_complete(const Values& tree);
bool is_full(const Values& tree);

}  // namespace gauntlet::facts
