// Sentences that free an order or raise a doubt, each beside one that only seems to.
#include <gtest/gtest.h>

#include "checker/read/leetcode/statement.hpp"

namespace gauntlet {
namespace {

Statement statement_with(const std::string& rule, const std::string& answer,
                         const std::string& remark = "") {
  return read_statement(rule + "\n\nInput: n = 1\nOutput: " + answer + "\nExplanation: " + remark);
}

std::string order_in(const Statement& statement) {
  return std::string(statement.comparison.any_order ? "outer" : "") +
         (statement.comparison.any_inner_order ? "inner" : "") +
         (statement.order_is_guessed ? "?" : "");
}

struct Row {
  std::string expected, rule, answer, remark;
};

TEST(AnswerRules, TellWhichOrdersAreFree) {
  const Row rows[] = {
      {"outer", "You may return the lamps in any order.", "[1,2]"},
      {"outer", "The order of the output does not matter.", "[1,2]"},
      {"outer", "你可以按 任意顺序 返回这些灯。", "[1,2]"},
      {"outer", "输出这些灯（不要求按特定顺序）。", "[1,2]"},
      {"", "You may light the lamps in any order. Return their states.", "[1,2]"},
      {"", "Return the cost of lighting them in any order.", "3"},
      {"outer", "Return the cells in any order.", "[[1,2],[0,3]]"},
      {"outerinner", "Return all groups of lamps, in any order.", "[[1,2],[3]]"},
      {"outer", "Return all groups of lamps, in any order.", "[[1,2],[2,1]]"},
      {"inner", "The numbers in each list may be returned in any order.", "[[1,2],[3]]"},
      {"outerinner", "Return the teams in any order.", "[[1,2],[3]]", "[[3],[2,1]] is accepted."},
      {"outer?", "Return all the dark lamps.", "[1,2]"},
      {"", "Return all the dark lamps in increasing order.", "[1,2]"},
      {"", "Return all the lamps from the darkest to the brightest.", "[1,2]"},
      {"", "Return all the lamps, the brightest first.", "[1,2]"},
      {"", "Return the lamps in this particular order: odd ones, then even ones.", "[1,2]"},
      {"outer", "Return the lamps in no particular order.", "[1,2]"},
      {"outer", "The answer need not be in any particular order.", "[1,2]"},
      {"", "Return the states after you have lit the lamps in any order.", "[1,2]"},
      {"outer", "Return the lamps that burn when it is dark, in any order.", "[1,2]"},
      {"", "The answers may be found in any order, but must be listed in the order asked.",
       "[1,2]"},
      {"", "Return the lamps, brightest first. You may not return them in any order.", "[1,2]"},
      {"", "Return all the lamps. Brighter ones must come before darker ones.", "[1,2]"},
      {"", "Return all the lamps after rotating the row.", "[1,2]"},
      {"outer", "Return the dark lamps. The values in the list may appear in any order.", "[1,2]"},
      {"outer", "Return the dark lamps. The list does not need to be sorted.", "[1,2]"},
      {"", "The lamps may appear in any order. Return their states.", "[1,2]"},
      {"", "Return their states. The given lamps may appear in any order.", "[1,2]"},
      {"", "Return the brightness of all the lamps.", "[1,2]"},
  };
  for (const Row& row : rows) {
    const Statement statement = statement_with(row.rule, row.answer, row.remark);
    EXPECT_EQ(order_in(statement), row.expected) << row.rule;
    EXPECT_FALSE(statement.doubt) << row.rule;
  }
}

TEST(AnswerRules, DoubtOnlyWhereTheChoiceIsTheSolutions) {
  const char* const kinds[] = {"several", "random", "judge", "api"};
  const Row rows[] = {
      {"several", "If there are multiple answers, return any of them.", "[1]"},
      {"several", "If the row has several peaks, return the place of any one.", "1"},
      {"several", "Find any row that adds up to n.", "[1]"},
      {"several", "Any shortest word will be accepted.", "\"a\""},
      {"several", "如果有多个答案，返回 任意 一个。", "[1]"},
      {"several", "Return a longest word.", "\"ab\"", "\"ba\" is also a valid answer."},
      {"several", "Return a mixed row.", "[1,2]", "Another valid row is [2,1]."},
      {"several", "返回满足条件的 s 的任意一种排列。", "[1]"},
      {"", "If there are multiple answers, return the smallest.", "[1]"},
      {"", "如果有多个答案，返回其中最小的一个。", "[1]"},
      {"", "Return the largest sum of any two lamps.", "3"},
      {"", "Change the row in place, and do not return anything.", "[1]"},
      {"", "If you cannot find any lamp, return -1.", "3"},
      {"", "Return the length of the longest word.", "2", "\"ba\" is also a correct answer."},
      {"", "Any answer within 10^-5 will be accepted.", "0.5"},
      {"random", "Return a random lamp.", "3"},
      {"", "The lamps are lit at random. Return the probability of darkness.", "0.5"},
      {"judge", "Keep the lit lamps.", "2, lamps = [1,2,_]"},
      {"judge", "Pack the row, and return the new length.", "2"},
      {"api", "Note that pos is not passed as a parameter.", "true"},
      {"api", "This is an interactive problem.", "1"},
      {"", "You cannot access the last room, which is locked.", "1"},
      {"", "One villager is the judge, and a word is hidden in the row.", "1"},
  };
  for (const Row& row : rows) {
    const auto doubt = statement_with(row.rule, row.answer, row.remark).doubt;
    EXPECT_EQ(doubt ? kinds[static_cast<int>(doubt->kind)] : "", row.expected) << row.rule;
  }
}

TEST(AnswerRules, QuoteTheSentenceThatRaisesTheDoubt) {
  EXPECT_EQ(statement_with("Light a lamp. You may return any dark one. Good luck.", "1").doubt,
            (Doubt{Doubt::Kind::several_answers, "You may return any dark one."}));
}

TEST(AnswerRules, KeepTheOrderOfAClassesCalls) {
  const Statement statement = read_statement(
      "lit() returns the lamps in any order.\n"
      "Input\n[\"Hall\",\"lit\"]\n[[],[]]\nOutput\n[null,[1,2]]");
  EXPECT_EQ(order_in(statement), "inner");
}

TEST(AnswerRules, TakeTheTolerance) {
  const auto tolerance = [](const std::string& rule) {
    return statement_with(rule, "0.5").comparison.tolerance;
  };
  EXPECT_EQ(tolerance("Answers within <code>10<sup>-6</sup></code> are accepted."), 1e-6);
  EXPECT_EQ(tolerance("Answers within 10-3 of the actual answer will be accepted."), 1e-3);
  EXPECT_EQ(tolerance("The answer may have an error of 0.01."), 1e-2);
  EXPECT_EQ(tolerance("误差不超过 1e-4 即可。"), 1e-4);
  EXPECT_EQ(tolerance("Each weight is at least 10^-2."), 1e-5);
}

}  // namespace
}  // namespace gauntlet
