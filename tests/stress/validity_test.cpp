// A solution is blamed only for a certain input, and only by whoever passes the examples.
#include "tests/support/gauntlet.hpp"

namespace support::validity {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::string function(const std::string& body) {
  return "class Solution:\n    def best(self, nums: List[int]) -> int:\n        " + body + "\n";
}

// The largest of a list, as a function and as a program. Each wrong one passes the examples.
class Validity : public testing::Test, public Folder {
 protected:
  void state(const std::string& constraints) const {
    write("f/README.md",
          "Return the largest value of nums.\n\nExample 1:\nInput: nums = [3,1,1,2]\nOutput: 3\n\n"
          "Example 2:\nInput: nums = [7]\nOutput: 7\n\nConstraints:\n" +
              constraints);
  }
  Validity() {
    state("1 <= nums.length <= 10\n0 <= nums[i] <= 9\n");
    write("f/right.py", function("return max(nums)"));
    write("f/first.py", function("return nums[0]"));
    write("p/1.in", "4\n3 1 1 2\n");
    write("p/1.out", "3\n");
    write("p/right.py", "input()\nprint(max(map(int, input().split())))\n");
    write("p/first.py", "input()\nprint(input().split()[0])\n");
  }

  Ended stress(const std::string& folder, const std::string& file, const Words& more = {}) const {
    return gauntlet(Words{"stress", folder + "/" + file, "--reference", folder + "/right.py",
                          "--seed", "1", "--cases", "150"} +
                    more);
  }

  const Words kJson = {"--format", "json"};
  const Words kRules = {"--input",     "n; a[n]", "--where",
                        "1 <= n <= 9", "--where", "0 <= a[i] <= 9"};
};

TEST_F(Validity, AFailureUnderRulesThatWereAllReadIsAVerdict) {
  for (const Ended& ended :
       {stress("f", "first.py", kJson), stress("p", "first.py", kRules + kJson)}) {
    EXPECT_EQ(ended.status, 1);
    expect_result(ended.first(), "WA");
    EXPECT_THAT(ended.first()["unchecked"], IsEmpty());
  }
}

TEST_F(Validity, AnUnreadRuleLeavesAFailureOnlyPossible) {
  const std::string rule = "It is guaranteed that nums is a lucky list.";
  state("1 <= nums.length <= 10\n0 <= nums[i] <= 9\n" + rule + "\n");
  const Ended ended = stress("f", "first.py", kJson + Words{"--save"});
  EXPECT_EQ(ended.status, 3);
  expect_result(ended.first(), "JE", "Possible counterexample");
  EXPECT_EQ(ended.first()["failure"]["input"], "[0,1]\n");
  EXPECT_THAT(ended.first()["unchecked"], ElementsAre(rule));
  EXPECT_TRUE(ended.first()["failure"]["saved_as"].is_null());

  const std::string text = stress("f", "first.py").out;
  EXPECT_THAT(text, HasSubstr("Does this input obey the following?\n    " + rule));
  EXPECT_THAT(text, Not(HasSubstr("Wrong answer")));
  EXPECT_EQ(stress("f", "first.py", {"--assume-valid"}).status, 1);
}

TEST_F(Validity, AGuessedLayoutIsSettledByAValidatorOrAGenerator) {
  const Ended guessed = stress("p", "first.py");
  EXPECT_EQ(guessed.status, 3);
  EXPECT_THAT(guessed.out, HasSubstr("--input 'n; a[n]'"));
  EXPECT_EQ(stress("p", "first.py", {"--validator", write("yes.py", "pass\n")}).status, 1);
  const Ended generated =
      stress("p", "first.py", kJson + Words{"--generator", write("g.py", "print('3\\n4 8 6')\n")});
  EXPECT_EQ(generated.status, 1);
  EXPECT_THAT(generated.first()["unchecked"], Not(IsEmpty())) << "it shrank by a guess";
}

TEST_F(Validity, AGuessCountsOnlyWhereTheInputDependsOnIt) {
  state("1 <= nums.length <= 105\n0 <= nums[i] <= 9\n");
  expect_result(stress("f", "first.py", kJson).first(), "WA");
  state("1 <= nums.length <= 10\n");
  write("f/large.py", function("return min(max(nums), 7)"));
  expect_result(
      stress("f", "large.py", kJson + Words{"--where", "nums[i] >= 0", "--no-shrink"}).first(),
      "JE", "Possible counterexample");
}

TEST_F(Validity, TheSearchGoesOnToACertainInput) {
  // Nothing says that 0 is valid, and the examples have only 1 to 7.
  state("1 <= nums.length <= 10\n");
  write("f/two.py", function("return -1 if nums == [0] or len(nums) == 3 else max(nums)"));
  const json result = stress("f", "two.py", kJson).first();
  expect_result(result, "WA");
  EXPECT_EQ(result["failure"]["input"], "[1,1,1]\n");
}

TEST_F(Validity, TheReferenceShowsWhetherThereIsExactlyOneAnswer) {
  write("f/README.md",
        "Return the positions of the two values that add up to total, the lower first.\n\n"
        "Example 1:\nInput: nums = [4,1,6], total = 7\nOutput: [1,2]\n\nExample 2:\n"
        "Input: nums = [2,2], total = 4\nOutput: [0,1]\n\nConstraints:\n2 <= nums.length <= 6\n"
        "0 <= nums[i] <= 9\n0 <= total <= 18\nExactly one valid answer exists.\n");
  const auto solution = [&](const std::string& name, const std::string& pairs) {
    write("f/" + name,
          "def pair(nums: list[int], total: int) -> list[int]:\n    for j in " + pairs +
              ":\n        for i in range(j):\n            if nums[i] + nums[j] == total:\n"
              "                return [i, j]\n    return []\n");
  };
  solution("right.py", "range(len(nums))");
  solution("backward.py", "reversed(range(len(nums)))");
  solution("short.py", "range(min(3, len(nums)))");
  expect_result(stress("f", "backward.py", kJson).first(), "AC", "proved invalid");
  expect_result(stress("f", "short.py", kJson).first(), "WA");
}

TEST_F(Validity, AReferenceThatSeldomAnswersCountsOnceItHasAnsweredMany) {
  write("f/seldom.py", function("return max(nums) if sum(nums) % 12 == 7 else None"));
  const auto after = [&](const std::string& cases) {
    return gauntlet(Words{"stress", "f/right.py", "--reference", "f/seldom.py", "--seed", "1",
                          "--cases", cases} +
                    kJson)
        .first();
  };
  expect_result(after("500"), "JE", "too few");
  expect_result(after("4500"), "AC", "The reference failed on");
}

TEST_F(Validity, AFailedExampleIsAVerdictWhateverWasGuessed) {
  write("p/last.py", "input()\nprint(input().split()[-1])\n");
  expect_result(stress("p", "last.py", kJson).first(), "WA", "on 1");
  expect_result(gauntlet(Words{"stress", "p/last.py", "--cases", "3"} + kRules + kJson).first(),
                "WA");
}

TEST_F(Validity, AnExampleThatTheReferenceFailsTooBlamesNobody) {
  write("p/1.out", "1\n");
  expect_result(stress("p", "first.py", kJson).first(), "JE", "If several answers are right");
}

TEST_F(Validity, AFailureHasNoNoteOnTheSpacingOfAnotherOutput) {
  write("p/right.py", "n = int(input())\nprint(n, n)\n");
  write("p/1.out", "4 4\n");
  write("p/tall.py", "n = int(input())\nprint(n, min(n, 4), sep='\\n')\n");
  const json result = stress("p", "tall.py", kRules + kJson).first();
  expect_result(result, "WA");
  EXPECT_THAT(result["notes"], IsEmpty());
}

TEST_F(Validity, AValidatorSeesEveryInputThatCounts) {
  const std::string even = write("even.c", R"(#include <stdio.h>
    int main() { int c; while ((c = getchar()) != EOF) if (c > '0' && c <= '9' && c % 2) return 1; })");
  const json result = stress("f", "right.py", kJson + Words{"--validator", even}).first();
  expect_result(result, "AC", "proved invalid");
  EXPECT_LT(result["cases"], 100);
}

TEST_F(Validity, AVoterThatFailsAnExampleHasNoSay) {
  write("f/last.py", function("return nums[-1]"));
  write("f/crash.py", function("return nums[1] * 3"));
  const Ended ended =
      gauntlet(Words{"stress", "f/last.py", "f/crash.py", "f/right.py", "--cases", "60"} + kJson);
  expect_result(ended.submissions().at(0), "WA");
  expect_result(ended.submissions().at(2), "AC");
  EXPECT_THAT(ended.out, HasSubstr("has no vote, as it is wrong on example 2"));
}

TEST_F(Validity, AReferenceThatFailsAnExampleHasNoSayInAnyKindOfRun) {
  write("p/last.py", "input()\nprint(input().split()[-1])\n");
  write("p/draw.py", "print(2)\nprint(5, 1)\n");
  const auto expect_refused = [&](const Words& more, const std::string& example) {
    const Ended ended = gauntlet(
        Words{"stress", "p/right.py", "--reference", "p/last.py", "--cases", "9"} + more + kJson);
    EXPECT_EQ(ended.status, 3);
    expect_result(ended.first(), "JE", "is itself wrong on " + example);
  };
  expect_refused({"--generator", "p/draw.py"}, "1");
  expect_refused(kRules + Words{"--shard", "7/8"}, "1");
  for (char digit = '0'; digit <= '9'; ++digit) {
    write(std::string("p/2") + digit + ".in", std::string("1\n") + digit + "\n");
    write(std::string("p/2") + digit + ".out", std::string(1, digit) + "\n");
  }
  expect_refused(kRules, "1");
}

TEST_F(Validity, AnExampleThatAVoterDoesNotAnswerIsNotPassedOver) {
  write("f/README.md",
        "Return the largest value of nums.\n\nInput: nums = [7]\nOutput: 7\n\n"
        "Input: nums = [31,41]\nOutput: 41\n\nConstraints:\n1 <= nums.length <= 2\n0 <= nums[i] <= "
        "99\n");
  write("f/slow.py", function("while nums == [31, 41]: pass\n        return max(nums)"));
  const Ended ended = gauntlet(
      Words{"stress", "f/slow.py", "f/right.py", "--cases", "20", "--time-limit", "0.2"} + kJson);
  expect_result(ended.submissions().at(0), "TLE", "example 2");
  EXPECT_THAT(ended.out, HasSubstr("gives no answer to example 2 in time"));
}

TEST_F(Validity, ARuleThatCannotBeReadIsRefusedBesideAGeneratorToo) {
  write("p/draw.py", "print(2)\nprint(5, 1)\n");
  const Ended ended =
      stress("p", "right.py", {"--generator", "p/draw.py", "--where", "a[i] > 0 or so"});
  EXPECT_EQ(ended.status, 2);
  EXPECT_THAT(ended.err, HasSubstr("cannot read this constraint"));
}

TEST_F(Validity, AReferenceThatOverflowsBlamesNobody) {
  const Words large = {"--input",          "n; a[n]", "--where", "1 <= n <= 9", "--where",
                       "0 <= a[i] <= 1e9", "--seed",  "1",       "--cases",     "300",
                       "--format",         "json"};
  const auto against = [&](const std::string& body, const std::string& printed) {
    write("o/a.py", "input()\na = list(map(int, input().split()))\nprint(" + printed + ")\n");
    write("o/narrow.c", R"(#include <stdio.h>
      int main() { int n, x, y = 0; scanf("%d", &n); while (n-- && scanf("%d", &x)) )" +
                            body + R"(; printf("%d\n", y); })");
    return gauntlet(Words{"stress", "o/a.py", "--reference", "o/narrow.c"} + large).first();
  };
  const std::string doubt = "the answers differ, but the reference overflows";
  expect_result(against("y += (unsigned)x", "sum(a)"), "JE", doubt);
  const std::string thrice = "{ volatile int z = 3 * x; if (z / 2 > y) y = z / 2; }";
  expect_result(against(thrice, "3 * max(a) // 2"), "JE", doubt);
  expect_result(against(thrice, "3 * max(a) // 2 + (len(a) == 7)"), "WA");
}

TEST_F(Validity, APassSaysWhatWasComparedAndHowToRepeatIt) {
  const json result = stress("f", "right.py", kJson).first();
  expect_result(result, "AC",
                "No failure found on 150 cases\nIts answers were compared on 150 inputs");
  EXPECT_THAT(result["message"].get<std::string>(), Not(HasSubstr("Accepted")));

  write("f/late.py", function("return 0 if len(nums) == 9 and nums[4] == 5 else max(nums)"));
  const Words words = Words{"stress", "f/late.py", "--reference", "f/right.py"} + kJson;
  const json found = gauntlet(words + Words{"--seconds", "30"}).first();
  std::istringstream flags(found["repeat"].get<std::string>());
  const json again = gauntlet(words + Words(std::istream_iterator<std::string>(flags), {})).first();
  expect_result(again, "WA");
  EXPECT_EQ(again["failure"], found["failure"]);
}

TEST_F(Validity, AHugeInputShrinksByAGuessedLayout) {
  std::string text = "20000\n";
  for (int line = 0; line < 20'000; ++line) text += line == 7000 ? "777 5\n" : "12 345\n";
  write("own/a.py", "import sys\nassert '777 ' not in sys.stdin.read()\n");
  const json result = gauntlet(Words{"shrink", "own/a.py", write("big.txt", text)} + kJson).first();
  expect_result(result, "RTE");
  EXPECT_EQ(result["failure"]["input"], "1\n777 1\n");
}

TEST_F(Validity, ShrinkingKeepsTheExceptionAndItsLine) {
  write("p/a.py", "input()\na = input().split()\nassert len(a) > 1\nassert '9' not in a\n");
  write("p/a.c", R"(#include <stdio.h>
    int main() {
      int n, x, *volatile none = 0;
      scanf("%d", &n);
      if (n < 2) *none = 1;
      while (n-- && scanf("%d", &x)) if (x == 9) *none = 2;
    })");
  write("big.txt", "5\n4 9 3 8 1\n");
  for (const char* file : {"p/a.py", "p/a.c"}) {
    const json result = gauntlet(Words{"shrink", file, "big.txt"} + kRules + kJson).first();
    expect_result(result, "RTE");
    EXPECT_EQ(result["failure"]["input"], "2\n0 9\n") << file;
  }
}

}  // namespace support::validity
