// What a statement's words say about its output, and the words that only seem to.
#include <gmock/gmock.h>

#include "checker/read/contest/contest.hpp"

namespace gauntlet {
namespace {

OutputRules rules_for(const std::string& output, const std::string& legend = "A story.") {
  return read_contest_statement(legend + "\n## Input\nA number.\n## Output\n" + output +
                                "\n```input1\n1\n```\n```output1\n2\n```\n")
      .value()
      .output_rules;
}

TEST(OutputRules, GiveATolerance) {
  const OutputRules absolute = rules_for("An absolute error of $5 \\cdot 10^{-4}$ is accepted.");
  EXPECT_EQ(absolute.absolute_tolerance, 5e-4);
  EXPECT_EQ(absolute.relative_tolerance, std::nullopt);
  EXPECT_EQ(rules_for("Its relative error must be below 1e-9.").absolute_tolerance, std::nullopt);
  EXPECT_EQ(rules_for("Your answer must be within 0.01 of ours.").absolute_tolerance, 0.01);
  EXPECT_EQ(rules_for("Your x is correct if $|x - y| < 10^{-4}$.").absolute_tolerance, 1e-4);
  EXPECT_EQ(rules_for("Print it accurate to 3 decimal places.").absolute_tolerance, 1e-3);
  EXPECT_EQ(rules_for("Print it rounded to exactly 3 decimal places.").tolerance, "");
  EXPECT_EQ(rules_for("Print the time.", "A step takes $10^{-3}$ seconds.").tolerance, "");
}

TEST(OutputRules, FreeTheCaseOnlyInPlainWords) {
  for (const char* free : {"You may print each letter in any case.",
                           "The verdict is case-insensitive.", "The output is not case sensitive."})
    EXPECT_EQ(rules_for(free).ignore_case, free);
  for (const char* fixed : {"Print it in upper case.", "You cannot print it in any case you like.",
                            "In any case, print the sum.", "The output is case-sensitive."})
    EXPECT_EQ(rules_for(fixed).ignore_case, "") << fixed;
  EXPECT_TRUE(rules_for("You can print \"YES\" and \"NO\" in any case.").case_is_free_in_part);
}

TEST(OutputRules, TellOfSeveralAnswers) {
  for (const char* several :
       {"If there are many, any will be accepted.", "Print any shortest route.",
        "You do not need to minimize the number of moves.",
        "Print integers b_1, ..., b_n that satisfy this."})
    EXPECT_EQ(rules_for(several).several_answers, several);
  for (const char* one : {"Print the sum of any number of coins that is greatest.",
                          "If there are several, print the lexicographically least.",
                          "Print the numbers in any order."})
    EXPECT_EQ(rules_for(one).several_answers, "") << one;
  const std::string note = "\n## Note\nThe output 0.51 would also be accepted.";
  EXPECT_NE(rules_for("Print it." + note).several_answers, "");
  EXPECT_EQ(rules_for("Print it with an absolute error of 0.01." + note).several_answers, "");
  EXPECT_NE(rules_for("Print the route.", "Find any route.").several_answers, "");
  EXPECT_EQ(rules_for("Print the cost.", "You may do the jobs in any order.").any_order, "");
  EXPECT_NE(rules_for("Use one line.", "Find the jobs and print them in any order.").any_order, "");
}

TEST(OutputRules, TellWhatAllAnswersShare) {
  const OutputRules rules =
      rules_for("If there is no way, print -1. Otherwise print k — the minimum number of moves.");
  EXPECT_THAT(rules.refusals, testing::ElementsAre("-1"));
  EXPECT_TRUE(rules.starts_with_optimum);
  EXPECT_FALSE(rules_for("Print the index of the maximum value.").starts_with_optimum);
  EXPECT_THAT(rules_for("Print n - 1 numbers.").refusals, testing::IsEmpty());
}

TEST(OutputRules, TellOfInteraction) {
  EXPECT_NE(rules_for("Ask.", "This is an interactive problem.").interactive, "");
  EXPECT_EQ(rules_for("Count.", "The museum has interactive maps.").interactive, "");
}

}  // namespace
}  // namespace gauntlet
