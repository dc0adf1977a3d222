// With no flag, no wrong output is accepted, and a problem's own rules hold.
#include "tests/support/gauntlet.hpp"

namespace support::defaults {

using testing::HasSubstr;

class Defaults : public testing::Test, public Folder {
 protected:
  // The result of a program that prints this, where that is the answer.
  json printing(const std::string& output, const std::string& answer,
                const Words& more = {}) const {
    write("1.in", output + "\n");
    write("1.out", answer + "\n");
    write("a.py", "import sys\nprint(sys.stdin.read())\n");
    return gauntlet(Words{"test", "a.py", "--format", "json"} + more).first();
  }

  // Its first run on the value 7 does that. A file records it, so there is no sandbox.
  json once(const std::string& mishap, const std::string& source, const Words& more) const {
    fs::remove(path / "happened");
    write("a.c",
          "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n"
          "static int f(int n) { if (n == 7 && access(\"" +
              *this / "happened" +
              "\", F_OK)) {"
              "fclose(fopen(\"" +
              *this / "happened" + "\", \"w\")); " + mishap + "; } return n; }\n" + source);
    return gauntlet(more + Words{"a.c", "--no-sandbox", "--no-sanitize", "--time-limit", "0.5",
                                 "--format", "json"})
        .first();
  }
};

TEST_F(Defaults, LetterCaseCountsButForWordsOfVerdict) {
  expect_result(printing("Abc", "abc"), "WA", "pass --ignore-case");
  expect_result(printing("Abc", "abc", {"--ignore-case"}), "AC");
  expect_result(printing("B\na", "A\nb", {"--any-order"}), "WA");
  expect_result(printing("yes Impossible", "YES IMPOSSIBLE"), "AC", "letter case");
  expect_result(printing("yes", "YES", {"--exact"}), "WA");
}

TEST_F(Defaults, AStatementThatNamesNoFreedomOfCaseGivesNone) {
  write("statement.md",
        "# Echo\n\nSay it.\n\n## Input\n\nThe only line contains a word $s$.\n\n"
        "## Output\n\nPrint Yes.\n\n## Sample Input 1\n\n```\nyes\n```\n\n## Sample Output "
        "1\n\n```\nYes\n```\n");
  expect_result(printing("yes", "Yes"), "WA");
}

TEST_F(Defaults, AToleranceOfOneOrMoreIsRefused) {
  printing("1", "1");
  EXPECT_EQ(gauntlet({"test", "a.py", "--tolerance", "1"}).status, 2);
  write("gauntlet.yaml", "tolerance: 1e6\n");
  EXPECT_THAT(gauntlet({"test", "a.py"}).err, HasSubstr("line 1: --tolerance must be below 1"));
}

TEST_F(Defaults, ACaseWithoutAnAnswerIsCountedApart) {
  write("2.in", "4\n");
  const json result = printing("1", "1");
  expect_result(result, "AC", "Accepted on 1 case; 1 more had no answer");
  EXPECT_EQ(result["passed"], 1);
}

TEST_F(Defaults, ADifferenceThatCannotBeSeenIsNamed) {
  expect_result(printing("a\u00a0b", "a b"), "WA");
  EXPECT_THAT(gauntlet({"test", "a.py"}).out, HasSubstr("Got:      a\\u00a0b"));
  EXPECT_THAT(printing("c\u0430t", "cat")["failure"]["detail"].get<std::string>(),
              HasSubstr("has U+0430"));
}

TEST_F(Defaults, AFailureByChanceIsRejected) {
  write("README.md",
        "Return n.\n\nExample 1:\nInput: n = 1\nOutput: 1\n\nConstraints:\n1 <= n <= 99\n");
  const Words stress = {"stress", "--cases", "30", "--function", "same"};
  const std::string function = "int same(int n) { return f(n); }\n";
  expect_result(once("abort()", function, stress), "RTE", "varies from run to run");
  expect_result(once("for (volatile int i = 0;; i = 0) {}", function, stress), "TLE",
                "varies from run to run");
  write("1.in", "7\n");
  write("1.out", "7\n");
  const std::string program = "int main() { int n; scanf(\"%d\", &n); printf(\"%d\", f(n)); }\n";
  expect_result(once("for (volatile int i = 0;; i = 0) {}", program, {"test"}), "TLE",
                "varies from run to run");
}

TEST_F(Defaults, SamplesThatAreNoArgumentsMakeASourceAProgram) {
  write("1.in", "two words\n");
  write("1.out", "5\n");
  write("a.cpp", "int twice(int n) { return 2 * n; }\n");
  expect_result(gauntlet({"test", "a.cpp", "--format", "json"}).first(), "CE");
}

TEST_F(Defaults, ASettingFromAboveLeavesAPackageItsChecker) {
  write("p/problem.yaml", "name: Any\nvalidation: custom\n");
  write("p/.timelimit", "2\n");
  write("p/data/sample/1.in", "1\n");
  write("p/data/sample/1.ans", "2\n");
  write("p/output_validators/all.py", "raise SystemExit(42)\n");
  write("mine/a.py", "print(input())\n");
  write("none.py", "raise SystemExit(1)\n");
  const Words words = {"submit", "mine/a.py", "--problem", "p"};
  for (const char* setting : {"tolerance: 1e-6", "exact: true", "checker: none.py"}) {
    write("gauntlet.yaml", setting);
    const Ended ended = gauntlet(words);
    EXPECT_EQ(ended.status, 0) << setting;
    EXPECT_THAT(ended.out, HasSubstr("is not applied"));
  }
  EXPECT_EQ(gauntlet(words + Words{"--exact"}).status, 1) << "the command line still wins";
}

TEST_F(Defaults, AProblemsSettingsNameNoCaseOutsideIt) {
  write("private/1.in", "private words\n");
  write("p/1.in", "1\n");
  write("p/1.out", "1\n");
  write("a.py", "print(input())\n");
  fs::create_symlink("../private/1.in", path / "p/link");
  for (const std::string& setting :
       Words{"case: ../private/1.in", "case: link", "case: " + *this / "private/1.in"}) {
    write("p/gauntlet.yaml", setting);
    const Ended ended = gauntlet({"test", "a.py", "--problem", "p"});
    EXPECT_THAT(ended.err, HasSubstr("lies outside")) << setting;
    EXPECT_EQ(ended.out, "");
  }
  write("p/gauntlet.yaml", "problem: ../private");
  write("p/a.py", "print(input())\n");
  EXPECT_THAT(gauntlet({"test", "p/a.py"}).err, HasSubstr("lies outside"));
}

TEST_F(Defaults, AHugeAnswerIsRejectedWithoutBeingCompared) {
  write("README.md", "Return n zeros.\n\nExample 1:\nInput: n = 2\nOutput: [0,0]\n");
  write("a.py", "def zeros(n: int) -> list[int]:\n    return [100000] * 200000\n");
  expect_result(gauntlet({"test", "a.py", "--format", "json"}).first(), "WA", "far more than");
}

}  // namespace support::defaults
