// Compares a function's answer with the expected one, by type.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "checker/spec/value.hpp"

namespace gauntlet {

struct ValueComparison {
  double tolerance = 1e-5;       // absolute or relative; two integers must be equal
  bool any_order = false;        // of the outer list
  bool any_inner_order = false;  // of each list that lies directly in the outer one
  bool operator==(const ValueComparison&) const = default;
};

struct ValueDifference {
  enum class Kind : std::uint8_t {
    value,    // the path leads to a value in both, and the two differ
    missing,  // it leads to an element of the expected answer that has no match
    extra,    // it leads to an element of the given answer that has no match
  };
  Kind kind = Kind::value;
  std::vector<std::size_t> path;  // indexes, from the outer list inward; empty for the whole value

  // Whether they would be equal with the outer list's order free.
  bool equal_in_any_order = false;
  // Whether that is not enough, but they would be with the inner lists' order free as well.
  bool equal_in_any_inner_order = false;
  bool operator==(const ValueDifference&) const = default;
};

// The first difference, if there is one. An integer equals the same real. Takes O(n log n).
std::optional<ValueDifference> compare_values(const Value& got, const Value& expected,
                                              const ValueComparison& comparison);

}  // namespace gauntlet
