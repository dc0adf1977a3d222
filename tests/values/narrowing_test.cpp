// Narrowing must lose no value that obeys, and on simple rules must keep no other.
#include "generators/values/fill.hpp"
#include "tests/values/problems.hpp"

namespace gauntlet {
namespace {

using values::Range;

constexpr int kReach = 6;

auto plan_with(const std::string& rule) {
  return plan_for_layout("x y", {"-6 <= x, y <= 6", rule});
}

// By trying all pairs, or those with this x.
Range hull_of(const values::Plan& plan, int variable, std::optional<int> only_x = {}) {
  Range hull{values::kInfinity, -values::kInfinity};
  for (std::int64_t x = only_x.value_or(-kReach); x <= only_x.value_or(kReach); ++x) {
    for (std::int64_t y = -kReach; y <= kReach; ++y) {
      const Number value = variable == 0 ? x : y;
      if (obeys(plan.spec, {{x}, {y}})) hull = {std::min(hull.lo, value), std::max(hull.hi, value)};
    }
  }
  return hull;
}

TEST(Narrowing, RoundsAsTheLibraryDoes) {
  for (const Number size : {0.0L, 0.25L, 0.5L, 1.0L, 1.5L, 2.5L, 0x1p62L + 0.5L, 0x1p63L - 0.5L,
                            0x1p63L + 1, 1e30L, values::kInfinity}) {
    for (const Number number : {size, -size}) {
      EXPECT_EQ(values::floor_of(number), std::floor(number)) << number;
      EXPECT_EQ(values::ceiling_of(number), std::ceil(number)) << number;
    }
  }
}

TEST(Narrowing, IsExactForLinearRules) {
  for (const char* rule :
       {"x < y", "x + y == 9", "x - y >= 10", "2 * x <= y - 9", "x / 2 >= 2", "min(x, y) >= 3",
        "max(x, y) < 0", "abs(x) <= 2", "x != 6", "x == 1 or x == 4", "floor(x / 4) == 1"}) {
    const auto plan = plan_with(rule);
    for (const int variable : {0, 1})
      EXPECT_EQ(plan->slots[1 + variable].hard, hull_of(*plan, variable)) << rule;
  }
}

TEST(Narrowing, LosesNoValueOnceTheOtherIsKnown) {
  for (const char* rule :
       {"x * y <= -7", "x * y == 12", "x * x + y * y <= 10", "x % y == 1", "abs(x - y) >= 9",
        "x / y >= 2", "2 ^ y <= x", "y ^ 2 <= x", "gcd(x, y) == 3", "(x, y) != (6, 6)",
        "y > 2 if x < 0", "x > 0 if and only if y > 4", "ceil(y / 3) == x"}) {
    const auto plan = plan_with(rule);
    for (std::int64_t x = -kReach; x <= kReach; ++x) {
      const Range wanted = hull_of(*plan, 1, x);
      if (wanted.empty()) continue;
      Value draft{Values{{x}, {std::int64_t{0}}}};
      const Range found =
          values::Options(*plan, draft, &values::Slot::hard).range_at({2}, plan->slots[2].hard);
      EXPECT_EQ(found & wanted, wanted) << rule << " at x = " << x;
      EXPECT_FALSE((plan->slots[1].hard & Range{Number(x), Number(x)}).empty())
          << rule << " at x = " << x;
    }
  }
}

TEST(Narrowing, LeavesTheLastRoundFreeOfTheNext) {
  const auto plan =
      plan_for_layout("n; repeat n { l r }", {"1 <= n <= 3", "1 <= l < r <= 9", "r[i] < l[i + 1]"});
  std::int64_t most = 0;
  Values input;
  for (int index = 0; index < 300; ++index) {
    if (values::draw(*plan, 1, index, {9}, input))
      most = std::max(most, input[1].items().back().items()[1].integer());
  }
  EXPECT_EQ(most, 9);
}

TEST(Narrowing, GuessesARangeThatARemainderComesRoundIn) {
  const auto plan = plan_for_layout("x", {"x % 100000 == 7"});
  EXPECT_GT(plan->slots.back().usual.hi, 200'000);
}

TEST(Narrowing, SaysNothingOfWhatAnEmptyListIsComparedWith) {
  const auto k_from = [](const char* length) {
    return plan_for_layout("k n; a[n]", {length, "0 <= k <= 9", "5 <= a[i] <= k"})
        ->slots[1]
        .hard.lo;
  };
  EXPECT_EQ(k_from("0 <= n <= 3"), 0);
  EXPECT_EQ(k_from("1 <= n <= 3"), 5);
}

}  // namespace
}  // namespace gauntlet
