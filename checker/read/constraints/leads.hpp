// The words that start a production of the grammar, as rows of data. The grammar's own code keeps
// the small words that join its parts. tests/read/constraints/phrases_test.cpp runs each example.
#pragma once

#include <cstdint>

#include "checker/read/constraints/phrases.hpp"

namespace gauntlet::reading {

enum class Lead : std::uint8_t {
  promise,
  // Of a collection.
  distinct,
  disjoint,
  apart,  // disjoint, if its rows are known to be two ends
  ascending,
  descending,
  rotated,
  permutation,
  member,
  lacks,
  coprime,
  anagrams,
  same_length,
  occurs,
  variety,
  no_repeated_letter,
  no_two,
  adjacent,
  equal,
  // Of how a value is written.
  starts,
  ends,
  decimals,
  // Quantities.
  node_count,
  node_value,
  total_length,
  length,
  sum,
  product,
  all_tests,
  answer,
  // Of a class's calls.
  call_count,
  some_call,
  first_call,
  rising,
};

struct LeadRow {
  Lead lead;
  std::string_view words;  // as Cursor::take has them
  Illustration example;
};
std::span<const LeadRow> leads();

}  // namespace gauntlet::reading
