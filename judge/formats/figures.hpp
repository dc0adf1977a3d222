// Finds the arrays, grids, lists, trees and graphs in an input, as far as they are small enough to
// be drawn. report/ draws them.
#pragma once

#include "checker/spec/spec.hpp"
#include "judge/problem/explanation.hpp"

namespace gauntlet {

// What is known of an input's graphs. Without it, only a name such as "edges" makes a list one.
struct GraphHints {
  bool are_directed = false;
  std::string sentences;  // those of the description that speak of edges
  std::vector<InputGraph> graphs;
};

GraphHints graph_hints_in(const std::string& description);

std::vector<Figure> figures_of(const Signature& signature, const Values& arguments,
                               const GraphHints& hints);
std::vector<Figure> figures_of(const Layout& layout, const Values& input, const GraphHints& hints);

// The value must fit its type.
std::optional<Figure> figure_of(const std::string& name, const Value& value, Type type);

}  // namespace gauntlet
