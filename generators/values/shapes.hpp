// The shapes of sequences and of trees, each named for what it looks like and commented with the
// mistake that it exposes.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

#include "generators/random.hpp"

namespace gauntlet::values {

// The library rounds a long double by switching the processor's mode, which is too slow for each
// cell of an input. Past kWhole every number is whole, so adding it rounds.
inline long double floor_of(long double number) {
  constexpr long double kWhole = 1 / std::numeric_limits<long double>::epsilon();
  if (!(number > -kWhole && number < kWhole)) return number;
  const long double nearest = number < 0 ? number - kWhole + kWhole : number + kWhole - kWhole;
  return nearest > number ? nearest - 1 : nearest;
}
inline long double ceiling_of(long double number) { return 0 - floor_of(-number); }

// The values that a cell may take, numbered from `lo` to `hi` in ascending order. Unless there are
// choices, or a scale for reals, the numbers are the values themselves.
struct Domain {
  std::int64_t lo = 0, hi = -1;
  std::int64_t simplest = 0;
  const std::vector<std::int64_t>* choices = nullptr;
  int scale = 1;

  bool empty() const { return lo > hi; }
  std::uint64_t width() const {
    return static_cast<std::uint64_t>(hi) - static_cast<std::uint64_t>(lo);
  }
  std::int64_t raw(std::int64_t number) const { return choices ? (*choices)[number] : number; }
  long double value(std::int64_t number) const {
    return static_cast<long double>(raw(number)) / scale;
  }
  std::int64_t nearest(long double value) const;
  std::int64_t clamped(__int128 number) const {
    return static_cast<std::int64_t>(number < lo ? lo : number > hi ? hi : number);
  }
  // In the order 0, 1, -1, 2 and so on around the simplest.
  std::int64_t nth_simplest(std::uint64_t nth) const;
  // The part within a distance of the simplest.
  Domain near_simplest(std::int64_t distance) const;
  std::int64_t any(Random& random) const;
};

enum class Sequence : std::uint8_t {
  plain,
  ties,       // strict where it should not be, or the reverse
  equal,      // a quadratic partition; a loop that waits for a change
  ascending,  // a naive pivot; a stack that never pops
  descending,
  nearly_sorted,  // an early exit
  bounds,         // sentinels that are valid values
  largest,        // overflow
  smallest,       // a maximum that starts at zero
  zigzag,
  periodic,     // naive matching; hashes
  palindrome,   // the middle element
  mountain,     // a pivot that is the median of three
  runs,         // the last run is forgotten
  consecutive,  // gaps of exactly one
  outlier,
  powers,  // shifts and masks
  walk,
  echo,  // like the list before it, so that searches succeed
};

enum class Skeleton : std::uint8_t {
  any,
  plain,
  path,  // deep recursion
  star,  // work for each pair of neighbours
  caterpillar,
  balanced,
  broom,
  sparse,
  dense,
};

struct Shape {
  std::string_view name;
  Sequence sequence = Sequence::plain;
  Skeleton skeleton = Skeleton::any;
  int painter = -1;
};

std::span<const Shape> sequence_shapes();
std::span<const Shape> tree_shapes();
std::span<const Shape> graph_shapes();

// Uniform values miss most bugs, so each case keeps to a part of the domain: a few values near
// zero, about as many as there are elements, or the very top. A tame window is near zero.
Domain window_of(const Domain& domain, std::size_t count, bool tame, Random& random);
void fill_sequence(Sequence sequence, const Domain& domain, const Domain& window, Random& random,
                   std::span<std::int64_t> numbers);

// For each vertex but the first, an earlier one.
std::vector<int> parents_for(Skeleton skeleton, int vertices, Random& random);
// The depth of each node of a binary tree, from left to right. `flags` as in Slot::tree_flags.
void fill_binary_levels(Skeleton skeleton, int flags, Random& random,
                        std::span<std::int64_t> levels);
// The depth of each node of any tree, in preorder.
void fill_nary_levels(Skeleton skeleton, Random& random, std::span<std::int64_t> levels);

}  // namespace gauntlet::values
