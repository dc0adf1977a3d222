// Cases as people type, paste and save them.
#include "checker/read/leetcode/cases.hpp"

#include <gmock/gmock.h>

namespace gauntlet {
namespace {

Signature pair_sum() {
  return {{"pairSum", {{"nums", {Kind::int32, 1}}, {"max_sum", {Kind::int32}}}, {Kind::boolean}}};
}

std::string written(const std::vector<Example>& examples) {
  std::string text;
  for (const Example& example : examples) text += write_case(example);
  return text;
}

std::string typed(std::string_view text, const Signature& signature = pair_sum()) {
  try {
    return written(read_typed_cases(text, signature));
  } catch (const CaseError& error) {
    return error.what();
  }
}

TEST(TypedCases, ReadEachNotation) {
  for (const char* text : {
           "[2,7]\n9\n[]\n-1",
           "\uFEFF[2, 7,]\r\n9\r\n\r\n[]\u00A0\r\n-1\r\n",
           "[2,7], 9; [], -1",
           "nums = [2,7], maxSum = 9\nmaxSum = -1, nums = []",
           "a =\n[2,\n 7]\nb =\n9\na = [], b = -1",
           "Case 1\nInput: nums = [2,7], max_sum = 9\nCase 2\ninput:\n[]\n-1\noutput:\n",
       }) {
    EXPECT_EQ(typed(text), "Input: nums = [2,7], max_sum = 9\nInput: nums = [], max_sum = -1\n")
        << text;
  }
}

TEST(TypedCases, TakeTheAnswerWhereThereIsOne) {
  for (const char* text : {
           "Input: nums = [2], max_sum = 9\nOutput: true\nExplanation: 2 < 9.\nSo it fits.",
           "nums = [2], max_sum = 9 Output: True",
           "Input\nnums =\n[2]\nmax_sum =\n9\nUse "
           "Testcase\nStdout\nhi\nOutput\nfalse\nExpected\ntrue",
       }) {
    EXPECT_EQ(typed(text), "Input: nums = [2], max_sum = 9\nOutput: true\n") << text;
  }
}

TEST(TypedCases, NameTheLineAtFault) {
  EXPECT_EQ(typed("[2]\n9\n[3]\n"), "line 3: pairSum takes 2 arguments, but this case has 1");
  EXPECT_EQ(typed("Input: [2] 9 [3] 4"), "line 1: pairSum takes 2 arguments, but this case has 4");
  EXPECT_EQ(typed("[2]\n\"9\""), "line 2: max_sum must be an integer, but is \"9\"");
  EXPECT_EQ(typed("[2]\n9\nOutput:\n1"), "line 4: the answer must be a boolean, but is 1");
  EXPECT_EQ(typed("[2]\n9\n[1,2\n\n"), "line 3: expected ',' or ']', found the end");
  EXPECT_EQ(typed("Output: true"), "line 1: this answer has no input before it");
  EXPECT_EQ(typed(" \n"), "it holds no case");
  EXPECT_THAT(typed(std::string("[\0]\0", 4)), testing::HasSubstr("UTF-16"));
}

TEST(TypedCases, ReadTheCallsOfAClass) {
  const Signature box{{"Box"}, {{"put", {{"x", {Kind::int32}}}, {Kind::int32}}}};
  const std::string text = "Input:\n[\"Box\",\"put\"]\n[[],[1]]\nOutput: [null,1]\n";
  EXPECT_EQ(typed(text, box), text);
  EXPECT_THAT(typed("[\"Box\",\"get\"]\n[[],[]]", box), testing::StartsWith("line 1: expected a"));
}

TEST(TypedCases, ReadBackWhatLooksLikeALabel) {
  const Signature echo{{"echo", {{"input", {Kind::string}}}, {Kind::string}}};
  const Value text{std::string("\nOutput: \"“\u00A0\\")};
  const std::vector<Example> cases = read_typed_cases(write_case({{"input"}, {text}, text}), echo);
  ASSERT_EQ(cases.size(), 1U);
  EXPECT_EQ(cases[0].arguments, Values{text});
  EXPECT_EQ(cases[0].answer, text);
}

TEST(Testcases, AreReadAsLeetgoWritesThem) {
  EXPECT_EQ(
      written(read_testcases("input:\n[3,3]\n6\noutput:\n\n\ninput:\n\"a\"\noutput:\n1.50\n")),
      "Input:\n[3,3]\n6\nInput:\n\"a\"\nOutput: 1.5\n");
}

}  // namespace
}  // namespace gauntlet
