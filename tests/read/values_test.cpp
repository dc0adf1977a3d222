// Comparing typed answers.
#include "checker/compare/values.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "checker/spec/literal.hpp"

namespace gauntlet {
namespace {

std::string difference(std::string_view got, std::string_view expected, ValueComparison how = {}) {
  const auto found = compare_values(take_literal(got), take_literal(expected), how);
  if (!found) return "equal";
  const char* const kinds[] = {"value", "missing", "extra"};
  std::string text = kinds[static_cast<int>(found->kind)];
  for (const std::size_t index : found->path) text += " " + std::to_string(index);
  return text + (found->equal_in_any_order ? ", order" : "") +
         (found->equal_in_any_inner_order ? ", inner order" : "");
}

TEST(CompareValues, GivesRealsATolerance) {
  EXPECT_EQ(difference("[2,0.000001,1000001.0]", "[2.0,0,1000000.0]"), "equal");
  EXPECT_EQ(difference("0.0001", "0.0"), "value");
  EXPECT_EQ(difference("0.0001", "0.0", {.tolerance = 1e-3}), "equal");
  EXPECT_EQ(difference("1000000001", "1000000000"), "value");
  EXPECT_EQ(difference("NaN", "1.0"), "value");
  EXPECT_EQ(difference("1.0", "Infinity"), "value");
  EXPECT_EQ(difference("1", "true"), "value");
}

TEST(CompareValues, FindsTheFirstDifference) {
  EXPECT_EQ(difference("[[1],[2,5]]", "[[1],[2,3]]"), "value 1 1");
  EXPECT_EQ(difference("[[1],[2]]", "[[1],[2,3]]"), "missing 1 1");
  EXPECT_EQ(difference("[1,2]", "[1]"), "extra 1");
  EXPECT_EQ(difference("[3,1,1]", "[1,3]", {.any_order = true}), "extra 2");
  EXPECT_EQ(difference("[1]", "[3,1]", {.any_order = true}), "missing 0");
}

TEST(CompareValues, SaysWhichOrderWouldMakeThemEqual) {
  EXPECT_EQ(difference("[[3],[1,2]]", "[[1,2],[3]]"), "value 0 0, order");
  EXPECT_EQ(difference("[[3],[2,1]]", "[[1,2],[3]]", {.any_order = true}), "extra 1, inner order");
  EXPECT_EQ(difference("[[3],[2,1]]", "[[1,2],[3]]", {1e-5, true, true}), "equal");
  EXPECT_EQ(difference("[[2,1],[3]]", "[[1,2],[3]]", {.any_inner_order = true}), "equal");
  EXPECT_EQ(difference("[[3],[2,1]]", "[[1,2],[3]]", {.any_inner_order = true}),
            "extra 0 0, order");
  EXPECT_EQ(difference("[[1,2],[1,2]]", "[[1,2],[2,1]]", {.any_order = true}), "extra 1");
}

TEST(CompareValues, MatchesRowsThatSortDifferentlyWithinTheTolerance) {
  EXPECT_EQ(difference("[[1.0000001,5],[1.0,7]]", "[[1.0,5],[1.0000001,7]]", {.any_order = true}),
            "equal");
}

RC_GTEST_PROP(CompareValues, AgreesWithIsPermutation, ()) {
  const auto draw = [] {
    Values values;
    for (int left = *rc::gen::element(2, 3); left > 0; --left) {
      values.push_back(read_literals("1 2 null \"a\" [1]")[*rc::gen::element(0, 1, 2, 3, 4)]);
    }
    return values;
  };
  const Values got = draw();
  const Values expected = draw();
  RC_ASSERT(!compare_values({got}, {expected}, {.any_order = true}) ==
            std::is_permutation(got.begin(), got.end(), expected.begin(), expected.end()));
}

}  // namespace
}  // namespace gauntlet
