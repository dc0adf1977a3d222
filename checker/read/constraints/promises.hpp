// What a description and the examples promise about the input, put as lines of constraints.
#pragma once

#include "checker/read/constraints/scope.hpp"

namespace gauntlet::reading {

// A promise is taken only if every example keeps it, so these may overshoot.
struct Promise {
  std::vector<std::string> lines;
  // The sentence, if it surely restricts the input: it is unread unless a line is taken.
  std::string sentence;
};

// Sizes and columns, such as "an m x n matrix grid" and "edges[i] = [ui, vi]". Constraints may use
// the names that these bind.
std::vector<Promise> definitions_in(std::string_view description, const Scope& scope);
std::vector<Promise> promises_in(std::string_view description, const Scope& scope);

// Whether a line restricts nothing, as a question or "the graph may be disconnected" does not.
bool is_remark(std::string_view line);

}  // namespace gauntlet::reading
