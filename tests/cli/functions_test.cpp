// `test`, `run` and `submit` on a function with its statement beside it.
#include "tests/support/gauntlet.hpp"

namespace support {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string kStatement = R"(# 7. Running Totals

Given a list `nums` and a number `start`, return the total after each element.

**Example 1:**

    Input: nums = [1,2,3], start = 10
    Output: [11,13,16]

**Example 2:**

    Input: nums = [], start = 0
    Output: []
)";
const std::string kTotals = R"(class Solution:
    def totals(self, nums: List[int], start: int) -> List[int]:
        print("seen", len(nums))
        return list(accumulate(nums, initial=start))[1:]
)";

std::string edited(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

class Functions : public testing::Test {
 protected:
  json test(const Words& arguments) {
    return folder.gauntlet(Words{"test", "--format", "json"} + arguments).first();
  }
  json test_with(const std::string& statement, const std::string& source,
                 const Words& options = {}) {
    folder.write("README.md", statement);
    folder.write("a.py", source);
    return test(Words{"a.py"} + options);
  }
  Folder folder;
};

TEST_F(Functions, AFailureShowsItsArgumentsTheDifferenceAndThePrints) {
  const json right = test_with(kStatement, kTotals);
  expect_result(right, "AC", "2 cases");
  EXPECT_EQ(right["problem"], "7. Running Totals");

  const json wrong = test_with(kStatement, edited(kTotals, "nums, initial", "nums, max, initial"));
  expect_result(wrong, "WA", "on example 1; 1 of 2 passed");
  EXPECT_EQ(wrong["failure"]["input"], "[1,2,3]\n10\n");
  EXPECT_EQ(wrong["failure"]["actual"], "[10,10,10]");
  EXPECT_EQ(wrong["by_case"].at(1)["verdict"], "AC");
  const Ended text = folder.gauntlet({"test", "a.py"});
  EXPECT_EQ(text.status, 1);
  EXPECT_THAT(
      text.out,
      AllOf(HasSubstr("  nums = [1,2,3]\n  start = 10\n"), HasSubstr("seen 3"),
            HasSubstr("  Got:      [10,10,10]\n             ^^\n"), HasSubstr("example 2  AC"),
            testing::EndsWith("a.py  Wrong answer on example 1; 1 of 2 passed\n")));
}

TEST_F(Functions, TheStatementMayBeAnyTextBesideItOrItsOwnComment) {
  const std::string other = "Example 1:\nInput: word = \"ab\"\nOutput: 2\n";
  folder.write("pasted/a.py", kTotals);
  folder.write("pasted/from the browser.txt", kStatement);
  folder.write("flat/totals.py", kTotals);
  folder.write("flat/notes on totals.md", kStatement);
  folder.write("flat/length.py", "def length(word): return len(word)\n");
  folder.write("flat/length.txt", other);
  folder.write("flat/double.py", "# Input: x = 2\n# Output: 4\ndef double(x): return 2 * x\n");
  folder.write("leetgo/a.py", kTotals);
  folder.write("leetgo/testcases.txt", "input:\n[5]\n1\noutput:\n[6]\n");
  const Ended run = folder.gauntlet({"test", ".", "--format", "json"});
  EXPECT_EQ(run.status, 0) << run.out;
  EXPECT_EQ(run.submissions().size(), 5);

  folder.write("pasted/another.txt", edited(kStatement, "11,13", "0,0"));
  EXPECT_THAT(folder.gauntlet({"test", "pasted/a.py"}).err, HasSubstr("could be its statement"));
}

TEST_F(Functions, AnswersCompareByTheStatementsRulesOrTheUsers) {
  const std::string reversed = edited(kTotals, "[1:]", "[:0:-1]");
  expect_result(test_with(kStatement, reversed), "WA", "pass --any-order");
  expect_result(test_with(kStatement, reversed, {"--any-order"}), "AC");
  const std::string free =
      edited(kStatement, "element.", "element. You may return the answer in any order.");
  expect_result(test_with(free, reversed), "AC");
  expect_result(test_with(free, reversed, {"--exact"}), "WA");

  const std::string third = "Input: x = 1\nOutput: 0.33333\n";
  expect_result(test_with(third, "def third(x): return x / 3\n"), "AC");
  expect_result(test_with(third, "def third(x): return x / 3.01\n"), "WA");
  expect_result(test({"a.py", "--tolerance", "0.01"}), "AC");
}

TEST_F(Functions, WhereSeveralAnswersAreRightADifferentOneIsNotWrong) {
  const std::string statement =
      "Return a divisor of n above 1. If there are multiple answers, return any of them.\n\nInput: "
      "n = 6\nOutput: 2\n";
  expect_result(test_with(statement, "def divisor(n): return 2\n"), "AC");
  expect_result(test_with(statement, "def divisor(n): return 3\n"), "JE", "--checker");
  const Words checker = {"--checker",
                         folder.write("tools/check.py",
                                      "import sys\nn, d = (int(open(name).read()) for name in "
                                      "sys.argv[1:3])\nsys.exit(n % d != 0)\n")};
  expect_result(test(Words{"a.py"} + checker), "AC");
  expect_result(test_with(statement, "def divisor(n): return 4\n", checker), "WA");
}

TEST_F(Functions, WhatNoRightAnswerCouldBeIsWrongEvenSo) {
  const std::string any = " If there are multiple answers, return any of them.\n\n";
  const std::string rearranged =
      "Rearrange s so that its first letter changes, or return \"\" if none can." + any +
      "Input: s = \"abc\"\nOutput: \"bca\"\n";
  const std::string longest = "Return the longest stretch of equal letters." + any +
                              "Input: s = \"aabb\"\nOutput: \"aa\"\n";
  const std::string free = "Return a stretch of s." + any + "Input: s = \"aabb\"\nOutput: \"aa\"\n";
  const std::tuple<std::string, std::string, std::string> rows[] = {
      {rearranged, "cab", "JE"}, {rearranged, "", "WA"}, {rearranged, "ba", "WA"},
      {longest, "bb", "JE"},     {longest, "b", "WA"},   {free, "b", "JE"}};
  for (const auto& [statement, answer, verdict] : rows)
    expect_result(test_with(statement, "def pick(s): return '" + answer + "'\n"), verdict);
}

TEST_F(Functions, WhatNeedsASpecialJudgeSaysSo) {
  expect_result(test_with("Drop the zeros.\n\nInput: nums = [0,1]\nOutput: 1, nums = [1,_]\n",
                          "def drop(nums): return 1\n"),
                "JE", "special judge");
  expect_result(test_with("Input: head = [1,2], pos = 0\nOutput: true\n",
                          "def loops(head: ListNode) -> bool: return False\n"),
                "JE", "--checker");
}

TEST_F(Functions, TreesAreDrawnAndACycleIsWrong) {
  const std::string statement = "Mirror the tree.\n\nInput: root = [1,2]\nOutput: [1,null,2]\n";
  const std::string start = "def mirror(root: Optional[TreeNode]) -> Optional[TreeNode]:\n  ";
  EXPECT_EQ(test_with(statement, start + "return root\n")["failure"]["picture"],
            "root:\n   _1\n  /\n  2\n\nexpected:\n  1_\n    \\\n    2\n\ngot:\n   _1\n  /\n  2");
  expect_result(test_with(statement, start + "root.right = root\n  return root\n"), "WA",
                "form a cycle");
}

TEST_F(Functions, AClassIsCalledAlsoUnderProblem) {
  folder.write("problem/README.md",
               "Input\n[\"Counter\",\"add\",\"get\"]\n[[5],[2],[]]\nOutput\n[null,null,7]\n");
  const std::string counter =
      "class Counter:\n  def __init__(self, n): self.n = n\n  def add(self, k): self.n += k\n  def "
      "get(self): return self.n\n";
  folder.write("class/right.py", counter);
  folder.write("class/wrong.py", edited(counter, "+=", "-="));
  const json results = submit({folder / "class", "--problem", folder / "problem"}).submissions();
  expect_result(results.at(0), "AC");
  EXPECT_EQ(results.at(1)["failure"]["actual"], "[null,null,3]");
}

TEST_F(Functions, OwnCasesComeInlineFromAFileOrByName) {
  test_with(kStatement, kTotals);
  expect_result(test({"a.py", "--case", "Input: nums = [1], start = 1\nOutput: [3]"}), "WA");
  expect_result(test({"a.py", "--case", "example 2"}), "AC", "1 case");
  const json two = test({"a.py", "--case", folder.write("mine/cases.txt", "[1]\n1\n[2]\n2\n")});
  expect_result(two, "AC", "only for crashes");
  EXPECT_EQ(two["by_case"].at(1)["output"], "[4]\n");
  EXPECT_THAT(folder.gauntlet({"test", "a.py", "--case", "[1], \"x\""}).err, HasSubstr("start"));
}

TEST_F(Functions, RunPrintsWhatWasPrintedAndReturnedAndNeedsNoStatement) {
  folder.write("a.py", kTotals);
  for (const Ended& run : {folder.gauntlet({"run", "a.py", "nums = [4], start = 1"}),
                           folder.gauntlet({"run", "a.py"}, "[4]\n1\n")}) {
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.out, "seen 1\n[5]\n");
    EXPECT_THAT(run.err, HasSubstr("memory"));
  }
  EXPECT_THAT(folder.gauntlet({"test", "a.py"}).err, HasSubstr("found no examples"));
}

TEST_F(Functions, RunCallsItOnAStoredCaseThoughItHasADemo) {
  test_with(kStatement, kTotals + "print('a demo')\n");
  const Ended ran = folder.gauntlet({"run", "a.py", "--case", "example 1"});
  EXPECT_EQ(ran.status, 0) << ran.err;
  EXPECT_THAT(ran.out, HasSubstr("[11,13,16]"));
}

TEST(Run, AProgramThatReadsNothingMayStillHaveFunctions) {
  const Folder folder;
  folder.write("a.py", "def twice(x):\n    return 2 * x\nprint(twice(21))\n");
  EXPECT_EQ(folder.gauntlet({"run", "a.py"}).out, "42\n");
}

TEST_F(Functions, SubmitJudgesAnotherFunctionOnItsOwnProblem) {
  test_with(kStatement, kTotals);
  const Ended run = submit({folder / "a.py", in_checkout("solutions/accepted/zero_one_bfs.py")});
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.submissions().at(0)["problem"], "7. Running Totals");
  EXPECT_EQ(run.submissions().at(1)["problem"], "Safe Walk");
}

TEST_F(Functions, AFolderGetsALineForEachAndNamesWhatItLeavesOut) {
  folder.write("7/README.md", kStatement);
  folder.write("7/a.py", kTotals);
  folder.write("7/a.hs", "");
  folder.write("8/README.md",
               kStatement + "\nExample 3:\n\n    Input: nums = [1, start = 1\n    Output: [2]\n");
  folder.write("8/a.py", edited(kTotals, "[1:]", ""));
  folder.write("tools/index.py", "print('hello')\n");
  const Ended run = folder.gauntlet({"test", "."});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out,
              AllOf(HasSubstr("AC    2/2  ./7/a.py"), HasSubstr("WA    0/2  ./8/a.py"),
                    HasSubstr("example 3: is not judged"), HasSubstr("Haskell"),
                    HasSubstr("index.py: is not judged"), HasSubstr("1 of 2 accepted, 1 WA")));
  EXPECT_THAT(folder.gauntlet({"test", ".", "--format", "junit"}).out,
              HasSubstr("failures=\"1\" errors=\"0\" skipped=\"2\""));
  EXPECT_THAT(folder.gauntlet({"test", ".", "--format", "html"}).out,
              AllOf(HasSubstr("nums = [1,2,3]"), Not(HasSubstr("<script"))));
}

}  // namespace
}  // namespace support
