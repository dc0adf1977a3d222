#include "generators/plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <string_view>

#include "checker/format.hpp"
#include "checker/oracle.hpp"
#include "generators/climb.hpp"
#include "generators/exhaustive.hpp"
#include "generators/families.hpp"
#include "generators/measures.hpp"
#include "generators/shrink.hpp"

namespace safewalk {
namespace {

// Every grid is asked at its decisive healths. These ask for more.
enum Extra {
  kDecisive = 0,
  kSlack = 1,    // a few more than needed, and 1
  kMaximal = 2,  // the most that LeetCode allows
  kBeyond = 4,   // the most that Gauntlet allows
};

struct Size {
  int rows;
  int columns;
};

// Each size gives two grids, rows x columns and columns x rows, with the pattern transposed too.
struct Row {
  std::string_view family;
  std::vector<Size> sizes;
  int extra = kDecisive;
  Measure climbed = nullptr;
};

// clang-format off
std::vector<Row> plan() { return {
  {"noise",        {{1, 7}, {2, 3}, {3, 3}, {3, 4}, {2, 9}, {4, 6}, {6, 7}, {1, 50}, {2, 50}}},
  {"noise",        {{5, 5}},                                       kSlack},
  {"critical",     {{5, 8}, {9, 10}, {11, 13}, {4, 41}, {19, 24}, {33, 34}, {49, 50}}},
  {"critical",     {{50, 50}},                                     kSlack},
  {"dense",        {{7, 9}, {12, 17}, {5, 50}, {26, 31}, {37, 45}, {50, 50}}},
  {"dense",        {{50, 50}},                                     kMaximal},
  {"patchwork",    {{14, 21}, {48, 50}}},
  {"islands",      {{12, 15}, {47, 50}}},
  {"open",         {{2, 2}, {1, 50}}},
  {"open",         {{50, 50}},                                     kMaximal | kBeyond},
  {"solid",        {{2, 2}, {1, 50}, {3, 5}}},
  {"solid",        {{49, 50}}},
  {"solid",        {{50, 50}},                                     kBeyond},
  {"checkerboard", {{4, 5}, {50, 50}}},
  {"walled_goal",  {{5, 6}, {50, 50}}},
  {"walled_goal",  {{49, 49}},                                     kMaximal},
  {"rings",        {{9, 12}, {45, 50}}},
  {"bars",         {{5, 3}, {50, 50}}},
  {"slants",       {{6, 9}, {50, 50}}},
  {"pinhole",      {{6, 11}, {5, 50}, {50, 50}}},
  {"gates",        {{13, 10}, {50, 35}}},
  {"comb",         {{50, 50}}},
  {"wedge",        {{9, 6}, {50, 50}, {49, 46}}},
  {"staircase",    {{12, 13}, {50, 50}}},
  {"rim",          {{50, 50}}},
  {"hook",         {{2, 5}, {3, 50}, {13, 12}, {50, 50}}},
  {"decoy",        {{8, 9}, {50, 50}}},
  {"tunnels",      {{15, 18}, {36, 33}, {50, 50}}},
  {"maze",         {{11, 11}, {49, 49}, {50, 50}}},
  {"toll_maze",    {{17, 22}, {39, 40}, {50, 50}}},
  {"serpentine",   {{5, 3}, {50, 2}, {49, 50}, {50, 49}}},
  {"zigzag",       {{8, 7}, {33, 33}, {50, 50}, {50, 50}}},
  {"wiggle",       {{2, 50}, {50, 50}}},
  {"spiral",       {{9, 9}, {49, 49}, {50, 50}}},
  {"toll_road",    {{7, 6}, {17, 20}, {49, 50}, {49, 49}}},
  {"detour",       {{10, 11}, {50, 50}, {50, 50}}},
  {"backwash",     {{11, 12}, {50, 50}, {49, 50}}},
  {"buried",       {{20, 23}, {50, 50}, {50, 50}}},
  // Hill climbing, from the family's grid towards a larger measure.
  {"critical",     {{7, 8}, {12, 12}},   kDecisive, measure::steps},
  {"dense",        {{10, 11}, {16, 16}}, kDecisive, measure::backward_tolls},
  {"noise",        {{8, 8}, {14, 15}},   kDecisive, measure::dfs_calls},
  {"wedge",        {{50, 50}},           kDecisive, measure::fifo_pushes},
  {"dense",        {{50, 50}},           kDecisive, measure::dfs_calls},
}; }
// clang-format on

constexpr std::string_view kSamples[] = {
    "[[0,1,0,0,0],[0,1,0,1,0],[0,0,0,1,0]] 1",
    "[[0,1,1,0,0,0],[1,0,1,0,0,0],[0,1,1,1,0,1],[0,0,1,0,1,0]] 3",
    "[[1,1,1],[1,0,1],[1,1,1]] 5",
};

// A try costs about a step per cell, so this bounds the time of one climb.
constexpr int kClimbingEffort = 400'000;

std::set<int> healths_for(const Grid& grid, int extra) {
  const int loss = min_loss(grid);
  const int most = max_health(grid, Bounds::leetcode);
  std::set<int> healths{std::max(loss, 1), loss + 1};
  if ((extra & kSlack) != 0) healths.insert({1, std::min(loss + 4, most)});
  if ((extra & kMaximal) != 0) healths.insert(most);
  if ((extra & kBeyond) != 0) healths.insert(max_health(grid, Bounds::full));
  return healths;
}

struct Suite {
  std::vector<NamedCase> cases;
  std::map<std::string_view, int> counts;
  std::set<Case, decltype(&simpler)> seen{simpler};

  void add(std::string_view family, const Grid& grid, int extra) {
    for (const int health : healths_for(grid, extra)) {
      if (!seen.insert({grid, health}).second) continue;
      cases.push_back({fmt::format("secret/{}-{:02}", family, ++counts[family]), {grid, health}});
    }
  }
};

// Seeded by its own content, so that editing one row leaves the grids of the others alone.
Random random_for(const Row& row, std::uint64_t seed) {
  for (const char letter : row.family) seed = derive_seed(seed, letter);
  return Random(derive_seed(seed, row.sizes.front().rows * 64 + row.extra));
}

void add_row(Suite& suite, const Row& row, std::uint64_t seed) {
  const Family& family = family_named(row.family);
  Random random = random_for(row, seed);
  for (const auto [rows, columns] : row.sizes) {
    // Of each pair, one is also turned, so that what lies near the goal comes to lie near the
    // start.
    const std::uint64_t turn = random.next() & kTurned;
    const auto seed_for = [&](std::uint64_t orientation) {
      return random.next() << 2 | orientation;
    };
    for (Grid grid : {make_grid(family, rows, columns, seed_for(turn)),
                      make_grid(family, columns, rows, seed_for(turn ^ kTurned ^ kTransposed))}) {
      if (row.climbed != nullptr) {
        grid = climb(grid, row.climbed, kClimbingEffort / grid.cells(), random);
      }
      suite.add(row.family, grid, row.extra);
    }
  }
}

}  // namespace

std::vector<NamedCase> make_suite(std::uint64_t seed) {
  Suite suite;
  for (const std::string_view sample : kSamples) {
    suite.cases.push_back({fmt::format("sample/{}", suite.cases.size() + 1), parse_case(sample)});
  }
  for (std::uint64_t index = 0; index < count_grids(2); ++index) {
    suite.add("tiny", nth_grid(index), index < count_grids(1) ? kBeyond : kDecisive);
  }
  for (const Row& row : plan()) add_row(suite, row, seed);
  return std::move(suite.cases);
}

}  // namespace safewalk
