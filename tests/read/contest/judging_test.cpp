// A statement beside a program: which one is its own, and how its outputs are judged.
#include "tests/support/gauntlet.hpp"

namespace support {
namespace {

class BesideAProgram : public testing::Test {
 protected:
  static std::string statement(const std::string& answer, const std::string& output = "Print it.",
                               const std::string& title = "Task") {
    return "# " + title +
           "\nTime limit: 3 seconds\n\n## Input\nThe only line contains an integer " +
           "n (1 <= n <= 9).\n## Output\n" + output + "\n```input1\n1\n```\n```output1\n" + answer +
           "\n```\n";
  }

  json explained(const std::string& path) {
    const Ended ended = folder.gauntlet({"explain", path, "--format", "json"});
    return ended.status == 0 ? json::parse(ended.out).at("problems").at(0) : json();
  }

  // The answer of the source's first sample, or "none".
  std::string answer_for(const std::string& source) {
    folder.write(source, "print(input())\n");
    const json problem = explained(source);
    return problem.is_null() ? "none" : problem.at("samples").at(0).at("answer");
  }

  std::string verdict_on(const std::string& printed) {
    folder.write("a.py", "print('''" + printed + "''')\n");
    return folder.gauntlet({"test", "a.py", "--format", "json"}).first().at("verdict");
  }

  Folder folder;
};

TEST_F(BesideAProgram, AStatementIsPairedByName) {
  folder.write("a.md", statement("a"));
  folder.write("a1.md", statement("a1"));
  folder.write("B - Frogs.md", statement("b"));
  folder.write("Problem - 77C - Codeforces.md", statement("c"));
  EXPECT_EQ(answer_for("a.py"), "a\n");
  EXPECT_EQ(answer_for("a_brute.py"), "a\n");
  EXPECT_EQ(answer_for("a1.py"), "a1\n");
  EXPECT_EQ(answer_for("B.py"), "b\n");
  EXPECT_EQ(answer_for("c.py"), "c\n");
  EXPECT_EQ(answer_for("d.py"), "none");
}

TEST_F(BesideAProgram, TheOnlyStatementIsEverySourcesUnlessItsTitleSaysOtherwise) {
  folder.write("saved page.md", statement("a", "Print it.", "A. Frogs"));
  EXPECT_EQ(answer_for("main.py"), "a\n");
  EXPECT_EQ(answer_for("a.py"), "a\n");
  EXPECT_EQ(answer_for("b.py"), "none");
  folder.write("other page.md", statement("b"));
  EXPECT_THAT(folder.gauntlet({"test", "main.py"}).err,
              testing::HasSubstr("could be the statement too"));
}

TEST_F(BesideAProgram, SamplesAreNotRepeatedAndLimitsApply) {
  folder.write("statement.md", statement("1"));
  folder.write("1.in", "1 \r\n");
  folder.write("1.out", "1\n");
  folder.write("2.in", "2\n");
  folder.write("2.out", "2\n");
  folder.write("a.py", "print(input())\n");
  EXPECT_EQ(explained("a.py").at("samples").size(), 2);
  EXPECT_EQ(explained("a.py").at("time_limit"), 3);
  const Ended tested = folder.gauntlet({"test", "a.py"});
  EXPECT_THAT(tested.out + tested.err, testing::HasSubstr("a time limit of 3 s"));
}

TEST_F(BesideAProgram, ACopiedTableIsPartedByTheLayout) {
  folder.write(
      "a.txt",
      "Input\nThe first line contains an integer n (1 <= n <= 9). Each of the next n lines "
      "contains an integer x (1 <= x <= 9).\nOutput\nPrint each one plus 1.\n\n"
      "Sample Input 1\tSample Output 1\n2\n4\n6\n5\n7\n");
  EXPECT_EQ(answer_for("a.py"), "5\n7\n");
}

TEST_F(BesideAProgram, OnlyWhatAllRightAnswersShareIsWrong) {
  const std::string rule =
      "If it is impossible, print -1. Otherwise print the minimum number of moves, and then the "
      "moves. If there are several ways, print any.";
  folder.write("a.md", statement("2\n4 5", rule));
  EXPECT_EQ(verdict_on("2\n4 5"), "AC");
  EXPECT_EQ(verdict_on("2\n3 6"), "JE");
  EXPECT_EQ(verdict_on("3\n1 2 6"), "WA");
  EXPECT_EQ(verdict_on("-1"), "WA");
  folder.write("a.md", statement("NO", "Print any route, or \"NO\" if there is none."));
  EXPECT_EQ(verdict_on("4 5"), "WA");
  EXPECT_EQ(verdict_on("no"), "WA");
}

TEST_F(BesideAProgram, AnOrderIsFreeOnlyWhereThatIsPlain) {
  folder.write("a.md", statement("2\n1 5\n3 4", "Print their number, and the pairs in any order."));
  EXPECT_EQ(verdict_on("2\n3 4\n1 5"), "AC");
  EXPECT_EQ(verdict_on("2\n5 1\n3 4"), "JE");
  EXPECT_EQ(verdict_on("1 5\n3 4\n2"), "JE");
  EXPECT_EQ(verdict_on("2\n1 5\n3 6"), "WA");
  folder.write("a.md", statement("5 6\n3 4", "For each test case, print its roots in any order."));
  EXPECT_EQ(verdict_on("6 5\n3 4"), "AC");
  EXPECT_EQ(verdict_on("3 4\n5 6"), "JE");
  folder.write("a.md",
               statement("5 6", "For each k, print the cost to visit k towns in any order."));
  EXPECT_EQ(verdict_on("6 5"), "JE");
  EXPECT_EQ(verdict_on("5 7"), "WA");
}

TEST_F(BesideAProgram, APdfNeedsItsReader) {
  const std::string source = folder.write("a.py", "print(1)\n");
  folder.write("a.pdf", "%PDF-1.4 cut short");
  EXPECT_THAT(gauntlet({"test", source}).err,
              testing::ContainsRegex("a.pdf: not read: .*pdftotext"));
}

}  // namespace
}  // namespace support
