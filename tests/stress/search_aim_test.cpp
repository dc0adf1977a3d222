// Aimed inputs obey the rules, and do what they are aimed at, as counted on a model of the victim.
#include <gmock/gmock.h>

#include <deque>
#include <set>
#include <unordered_set>

#include "generators/aim/aim.hpp"

namespace gauntlet::aim {
namespace {

auto aimed_plan(std::string_view layout, const std::vector<std::string>& where) {
  return values::make_plan(make_spec(parse_layout(layout), {.where = where}));
}

std::vector<std::int64_t> worst_list(std::string_view name, const std::string& length) {
  const auto plan = aimed_plan("n; a[n]", {"1 <= n <= " + length, "1 <= a[i] <= 1e9"});
  Values input;
  EXPECT_TRUE(draw_worst({*plan, {values::kMostElements}}, name, input)) << name;
  std::vector<std::int64_t> list;
  for (const Value& value : input.at(1).items()) list.push_back(value.integer());
  return list;
}

TEST(Aim, WorksOutTheConstantsOfAText) {
  EXPECT_THAT(constants_in("M = 1e9+7; x2[1 << 20]; 2*10**5, 0x3f, 1'000LL, INT_MIN + 69; 3 + 0.5"),
              testing::ElementsAre(1'000'000'007, 1 << 20, 200'000, 63, 1000, 2'147'483'579));
}

TEST(Aim, DrawsValuesSomeWayBelowALandmark) {
  const auto plan = aimed_plan("c", {"0 <= c <= 2^31 - 1"});
  const Landmarks landmarks("INT_MAX");
  int near = 0;
  Values input;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    ASSERT_TRUE(landmarks.draw_values({*plan, {}, seed}, input));
    const std::int64_t below = INT32_MAX - input[0].integer();
    near += below > 100 && below < 1 << 19;
  }
  EXPECT_GE(near, 5);
}

TEST(Aim, CrossesTheExtremesOfEveryPair) {
  const auto plan = aimed_plan("a b c d", {"0 <= a, b, c, d <= 1000"});
  std::set<std::array<std::int64_t, 4>> met;
  Values input;
  for (std::uint64_t row = 0; row < kCrossedRows; ++row) {
    ASSERT_TRUE(draw_extremes({*plan, {}, row}, row, input));
    for (int one = 0; one < 4; ++one) {
      for (int other = 0; other < one; ++other) {
        if (input[one].integer() % 1000 == 0 && input[other].integer() % 1000 == 0)
          met.insert({one, other, input[one].integer(), input[other].integer()});
      }
    }
  }
  EXPECT_EQ(met.size(), 6 * 4);
}

TEST(Aim, CountsUpAndDownAtTheLargestSize) {
  const auto plan = aimed_plan("n k; a[n]", {"1 <= k <= n <= 5", "-1e9 <= a[i] <= 1e9"});
  std::set<std::string> inputs;
  Values input;
  for (std::uint64_t row = 0; row < kPlainRows; ++row) {
    ASSERT_TRUE(draw_extremes({*plan, {}, row}, row, input));
    inputs.insert(render_input(*values::spec_of(*plan).layout, input));
  }
  EXPECT_THAT(inputs, testing::IsSupersetOf({"5 5\n1 2 3 4 5\n", "5 3\n5 4 3 2 1\n"}));
}

TEST(Aim, EveryInputObeysTheRules) {
  const auto plan = aimed_plan("n m k; a[n]; repeat m { u v w }",
                               {"2 <= n <= 300", "n - 1 <= m <= 500", "1 <= k < n", "a is distinct",
                                "-500 <= a[i] <= 500", "1 <= u < v <= n", "1 <= w <= 1e9"});
  const Landmarks landmarks("257 1000000007");
  int drawn = 0;
  Values input;
  const auto check = [&](bool is_drawn) {
    drawn += is_drawn;
    EXPECT_TRUE(!is_drawn || obeys(values::spec_of(*plan), input));
  };
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const Request request{*plan, {}, seed};
    check(draw_extremes(request, seed, input));
    check(Landmarks::draw_count(request, 256, false, input));
    check(draw_pattern(request, input));
    check(landmarks.draw_values(request, input));
    const std::optional<Values> edited = with_step(request, input, 400);
    check(edited && (input = *edited, true));
  }
  EXPECT_GT(drawn, 145);
}

TEST(Aim, FillsOneBucketOfAnUnorderedSet) {
  const std::vector<std::int64_t> keys = worst_list("keys that collide in unordered_map", "6000");
  std::unordered_set<std::int64_t> grown;
  for (const std::int64_t key : keys) grown.insert(key);
  EXPECT_GT(grown.bucket_size(grown.bucket(keys.back())), 2000);
}

TEST(Aim, DrawsTheNumbersThatAreWorstToFactorise) {
  using testing::Each;
  EXPECT_THAT(worst_list("large primes", "3"), Each(999'999'937));
  EXPECT_THAT(worst_list("squares of primes", "3"), Each(31'607 * 31'607));
  EXPECT_THAT(worst_list("numbers with many divisors", "3"), Each(735'134'400));
  const auto plan = aimed_plan("n", {"1 <= n <= 1e12"});
  EXPECT_THAT(worst_cases(*plan, "c", "Count its Divisors."), testing::SizeIs(3));
  EXPECT_THAT(worst_cases(*plan, "c", "Count its digits."), testing::IsEmpty());
}

TEST(Aim, CrossesAWorstListWithTheExtremesOfANumber) {
  const auto plan = aimed_plan("n k; a[n]", {"1 <= k <= n <= 6000", "1 <= a[i] <= 1e9"});
  std::set<std::int64_t> ranks;
  for (Values input; const int turn : {1, 2}) {
    ASSERT_TRUE(draw_worst({*plan, {6000}}, "against a pivot in the middle", input, turn));
    ranks.insert(input[1].integer());
  }
  EXPECT_THAT(ranks, testing::ElementsAre(1, 6000));
}

// Hoare's partition. Returns how many elements it looked at.
std::int64_t sort_steps(std::span<std::int64_t> list, bool takes_median) {
  if (list.size() < 2) return 0;
  std::array three = {list.front(), list[list.size() / 2], list.back()};
  std::ranges::sort(three);
  const std::int64_t pivot = takes_median ? three[1] : list[(list.size() - 1) / 2];
  std::ptrdiff_t low = 0, high = std::ssize(list) - 1;
  while (low <= high) {
    while (list[low] < pivot) ++low;
    while (list[high] > pivot) --high;
    if (low <= high) std::swap(list[low++], list[high--]);
  }
  return std::ssize(list) + sort_steps(list.first(high + 1), takes_median) +
         sort_steps(list.subspan(low), takes_median);
}

TEST(Aim, MakesQuicksortsQuadratic) {
  std::vector<std::int64_t> list = worst_list("against a pivot in the middle", "5000");
  EXPECT_GT(sort_steps(list, false), 5000 * 500);
  list = worst_list("against the median of three", "5000");
  EXPECT_GT(sort_steps(list, true), 5000 * 500);
}

TEST(Aim, MakesAQueueOfShortestPathsQuadratic) {
  const auto plan = aimed_plan("n m; repeat m { u v w }", {"2 <= n <= 600", "1 <= m <= 600",
                                                           "1 <= u, v <= n", "1 <= w <= 1e9"});
  Values input;
  ASSERT_TRUE(draw_worst({*plan, {5000}}, "a hub that is reached ever sooner", input));
  std::vector<Values> from(601);
  for (const Value& edge : input[2].items()) from[edge.items()[0].integer()].push_back(edge);
  std::vector<std::int64_t> far(601, INT64_MAX);
  far[1] = 0;
  std::int64_t steps = 0;
  for (std::deque<std::int64_t> queue = {1}; !queue.empty(); queue.pop_front()) {
    for (const Value& edge : from[queue.front()]) {
      const std::int64_t to = edge.items()[1].integer();
      const std::int64_t length = far[queue.front()] + edge.items()[2].integer();
      ++steps;
      if (length >= far[to]) continue;
      far[to] = length;
      if (std::ranges::count(queue, to) == 0) queue.push_back(to);
    }
  }
  EXPECT_GT(steps, 12 * 600);
}

}  // namespace
}  // namespace gauntlet::aim
