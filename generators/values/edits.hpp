// Edits of a draft's structure that keep lengths, counts and positions in step with each other.
#pragma once

#include "generators/values/fill.hpp"

namespace gauntlet::values {

// One instance of a group, such as the n and the a[n] of one test.
struct Extent {
  const Group* group = nullptr;
  Indices at{};
};

std::vector<Extent> extents_of(const Plan& plan, Value& draft, const Group& group);
// Its longest list, or else its count.
int length_of(const Plan& plan, Value& draft, const Extent& extent);

enum class Pointers : std::uint8_t {
  stay,
  follow,    // they still point at the same elements; a row that points at a dropped one goes too
  close_up,  // they keep their order and leave no gaps, so that a permutation stays one
};

void drop(const Plan& plan, Value& draft, const Extent& extent, int first, int end,
          Pointers pointers);
void repeat(const Plan& plan, Value& draft, const Extent& extent, int first, int end);
// Drops edges and makes one vertex of the ends of each, so that a tree stays a tree. False if the
// extent holds no edges.
bool contract(const Plan& plan, Value& draft, const Extent& extent, int first, int end);
// Replaces values by the simplest that are in the same order and have the same signs.
void close_up(const Plan& plan, Value& draft, const std::vector<Place>& places);

}  // namespace gauntlet::values
