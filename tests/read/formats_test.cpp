// One statement, saved in each of the ways that people save them, must read the same.
#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>

#include "checker/read/leetcode/cases.hpp"
#include "checker/read/leetcode/statement.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string saved(const std::string& name) {
  std::ifstream file(std::filesystem::path(GAUNTLET_SAVED_STATEMENTS) / name);
  return {std::istreambuf_iterator<char>(file), {}};
}

std::string examples_in(const Statement& statement) {
  std::string text;
  for (const Example& example : statement.examples) text += write_case(example);
  return text;
}

void expect_tag_weights(const Statement& statement) {
  EXPECT_THAT(statement.title, StartsWith("9001. Tag Weights"));
  EXPECT_EQ(statement.description,
            "You are given a string s and a list weights.\n"
            "Return the weights of the tags in any order.");
  EXPECT_EQ(examples_in(statement),
            "Input: s = \"a*b*_c_<i>\", weights = [[1,2],[3,-4]]\nOutput: [3,1]\n"
            "Input: s = \"x  y\", weights = []\nOutput: []\n");
  EXPECT_THAT(statement.constraints,
              ElementsAre("1 <= s.length <= 2*k*10^5", "weights[i] = [ui, vi]"));
  EXPECT_TRUE(statement.unread.empty());
  EXPECT_TRUE(statement.comparison.any_order);
  EXPECT_FALSE(statement.doubt);
}

TEST(SavedStatement, ReadsTheSameInEachFormatAndFromEachEditor) {
  for (const char* name : {"leethub.md", "collection.md", "leetgo.md", "pasted.txt"}) {
    SCOPED_TRACE(name);
    const std::string text = saved(name);
    expect_tag_weights(read_statement(text));
    expect_tag_weights(read_statement("\uFEFF" + replace_all(text, "\n", "\r\n")));
    expect_tag_weights(read_statement(replace_all(text, "\n", "\r")));
    expect_tag_weights(read_statement(replace_all(text, " = ", "\u00A0=\u200B ")));
  }
}

TEST(SavedStatement, IsReadFromEachKindOfComment) {
  const std::string text = saved("pasted.txt");
  const auto behind = [&](const std::string& mark) {
    return mark + replace_all(text, "\n", "\n" + mark) + "\n";
  };
  const std::string code = "class Solution {}\n// Input: n = 1\n// Output: 2\n";
  for (const std::string& top : {
           "#!/usr/bin/env python3\nfrom typing import (\n  List,\n)\n" + behind("# "),
           "\"\"\"\n" + text + "\"\"\"\n",
           "#include <vector>\nusing namespace std;\n\n/**\n" + behind(" * ") + " */\n",
           "package main\n\nimport (\n\t\"sort\"\n)\n\n/*\n" + text + "*/\n",
           "use std::cmp::max;\n" + behind("//! "),
           "\uFEFF" + replace_all(behind("//"), "\n", "\r\n"),
       }) {
    SCOPED_TRACE(top);
    expect_tag_weights(read_comment(top + code));
  }
  EXPECT_TRUE(read_comment(code).examples.empty());
}

TEST(SavedStatement, ReadsChineseWithFullWidthPunctuation) {
  const Statement statement = read_statement(
      "9002. 词语的权重\n简单\n提示\n给你一个列表。\n\n示例 1：\n\n"
      "输入：words = [“甲，乙”，\"丙\"]，k = 2\n输出：［1，2］。\n解释：略。\n\n"
      "提示：\n\n1 <= k <= 105\n\n进阶：更快？\n");
  EXPECT_EQ(statement.description, "给你一个列表。");
  EXPECT_EQ(examples_in(statement), "Input: words = [\"甲，乙\",\"丙\"], k = 2\nOutput: [1,2]\n");
  EXPECT_THAT(statement.constraints, ElementsAre("1 <= k <= 105"));
  EXPECT_TRUE(statement.may_be_flattened);
}

TEST(SavedStatement, ReadsAClassInEachStyle) {
  for (const char* text : {
           "Input\n[\"Box\", \"put\"]\n[[], [1]]\nOutput\n[null, 1]\n\nExplanation\nbox.put(1);",
           "Input: [\"Box\", \"put\"], [[], [1]]\nOutput: [null, 1]",
           "Input:\nactions = [\"Box\", \"put\"]\nvalues = [[], [1]]\nOutput:\n[null, 1]",
       }) {
    EXPECT_EQ(examples_in(read_statement(text)),
              "Input:\n[\"Box\",\"put\"]\n[[],[1]]\nOutput: [null,1]\n");
  }
}

TEST(SavedStatement, WritesPowersOnTheLine) {
  const Statement statement = read_statement(
      "<p>Constraints:</p><ul><li>the i<sup>th</sup> is below 2<sup>n - 1</sup></li>"
      "<li><p>10<sup>-5</sup> &lt;= x</p><ul><li>y &lt;= 105</li></ul></li></ul>");
  EXPECT_THAT(statement.constraints,
              ElementsAre("the ith is below 2^(n - 1)", "10^-5 <= x", "y <= 105"));
  EXPECT_FALSE(statement.may_be_flattened);
}

TEST(SavedStatement, JoinsWrappedLines) {
  const Statement statement = read_statement(
      "Return all the numbers that occur exactly twice in the given list, in any\norder.\n"
      "Input: name = \"" +
      std::string(80, 'x') +
      "\", nums = [12\n34]\nOutput: [1]\n"
      "Note:\n1 <= n <= 9\n");
  EXPECT_TRUE(statement.comparison.any_order);
  EXPECT_FALSE(statement.order_is_guessed);
  EXPECT_THAT(examples_in(statement), HasSubstr("nums = [1234]"));
  EXPECT_THAT(statement.constraints, ElementsAre("1 <= n <= 9"));
}

TEST(SavedStatement, NamesEachExampleThatItCannotRead) {
  const Statement statement = read_statement(
      "Example 1:\nInput: n = 1\nOutput: the first node\n"
      "Example 2:\nInput: n = 2\nOutput: 4 (two twos)\n"
      "Example 3:\nInput: n = 3\n"
      "Example 4:\nFor 4 it is 16.\n"
      "Example 5:\nInput: n = 00101\nOutput: 2\n"
      "Example 6:\nInput: n = 6\nOutput: 1,000\n"
      "Example 7:\nInput: n = 1,000\nOutput: 1\n");
  EXPECT_EQ(examples_in(statement), "Input: n = 2\nOutput: 4\n");
  Words reasons;
  for (const auto& [number, reason] : statement.unread) {
    reasons.push_back(std::to_string(number) + " " + reason);
  }
  EXPECT_THAT(reasons,
              ElementsAre(StartsWith("1 expected a value, found 'the first"), "3 it has no output",
                          StartsWith("4 it has no line"),
                          StartsWith("5 expected a number without leading zeros"),
                          StartsWith("6 expected the end of the answer"), StartsWith("7 ")));
}

TEST(SavedStatement, FindsNothingInAnotherText) {
  const Statement statement =
      read_statement("# My solutions\n\nReturn any book that you borrow.\n");
  EXPECT_TRUE(statement.examples.empty() && statement.unread.empty() && !statement.doubt);
}

}  // namespace
}  // namespace gauntlet
