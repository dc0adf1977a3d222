// What the search finds with no flag but a count: each test has a bug that one mechanism is for.
#include "tests/support/gauntlet.hpp"

namespace support::search {

using testing::ElementsAre;
using testing::HasSubstr;

const Words kList = {"--input",        "n; a[n]", "--where",
                     "1 <= n <= 1000", "--where", "-1e9 <= a[i] <= 1e9"};
const Words kTests = {"--input", "t; repeat t { n; a[n] }", "--where", "1 <= t <= 2000",
                      "--where", "1 <= n <= 2000",          "--where", "sum of n <= 20000",
                      "--where", "0 <= a[i] <= 99"};

// It reads a list into `a`, and prints `x` after the body, which starts on line 7.
std::string c_program(const std::string& body, bool has_tests = false) {
  return std::string("#include <stdio.h>\n#include <stdlib.h>\nint t = 1, n, a[100000];\n") +
         (has_tests ? "int main() { scanf(\"%d\", &t); while (t--) {\n" : "int main() { {\n") +
         "scanf(\"%d\", &n); long long x = 0;\nfor (int i = 0; i < n; ++i) scanf(\"%d\", a + "
         "i);\n" +
         body + "\nprintf(\"%lld\\n\", x); } }\n";
}
const std::string kSum = "for (int i = 0; i < n; ++i) x += a[i];";

class Searching : public testing::Test, public Folder {
 protected:
  Searching() {
    write("sum.c", c_program(kSum));
    write("sums.c", c_program(kSum, true));
  }

  json stress(const std::string& file, const Words& more, int cases = 1000) const {
    return gauntlet(Words{"stress", file, "--seed", "1", "--cases", std::to_string(cases),
                          "--format", "json"} +
                    more)
        .first();
  }
  json against_sum(const std::string& bug, const Words& layout = kList, int cases = 1000) const {
    const bool has_tests = layout[1].starts_with("t;");
    write("a.c", c_program(kSum + bug, has_tests));
    return stress("a.c", layout + Words{"--reference", has_tests ? "sums.c" : "sum.c"}, cases);
  }
  json alone(const std::string& body, const Words& layout = kList) const {
    write("a.c", c_program(body, layout[1].starts_with("t;")));
    return stress("a.c", layout, 800);
  }
  json function(const std::string& body, const std::string& right, const std::string& longest,
                const Words& more = {}) const {
    write("f/README.md",
          "Example 1:\nInput: a = [3,-1,3]\nOutput: 5\n\nConstraints:\n1 <= a.length <= " +
              longest + "\n-10^9 <= a[i] <= 10^9\n");
    const std::string head = "class Solution:\n  def f(self, a: List[int]) -> int:\n";
    write("f/a.py", head + body);
    write("f/right.py", head + right);
    return stress("f/a.py", Words{"--reference", "f/right.py"} + more, 1100);
  }
};

TEST_F(Searching, PacksTestsAndCutsAFailureDownToOne) {
  const json result =
      against_sum("x += n == 9 && a[0] > a[1] && a[3] == a[8] + 5 && a[4] > a[5];", kTests, 60'000);
  expect_result(result, "WA", "many tests");
  EXPECT_THAT(result["failure"]["input"].get<std::string>(), testing::StartsWith("1\n9\n"));
}

TEST_F(Searching, KeepsTwoTestsForABugThatNeedsTwo) {
  const json result = against_sum("static int last; x += last == 3 && n == 2; last = n;", kTests);
  EXPECT_EQ(result["failure"]["input"], "2\n3\n0 0 0\n2\n0 0\n");
}

TEST_F(Searching, CountsPackedTestsAsCasesInEveryShard) {
  const auto cases = [&](const Words& shard) {
    return against_sum("", kTests + shard, 5321)["cases"].get<int>();
  };
  const int whole = cases({});
  EXPECT_GT(whole, 5250);
  EXPECT_LE(whole, 5321);
  EXPECT_EQ(cases({"--shard", "1/2"}) + cases({"--shard", "2/2"}), whole);
}

TEST_F(Searching, ReachesTheMostTestsAndTheLongestOne) {
  const Words layout = kTests + Words{"--no-shrink"};
  expect_result(against_sum("x += t > 1500;", layout), "WA", "the most tests");
  expect_result(against_sum("x += n > 1500;", layout), "WA", "n = 2000");
}

TEST_F(Searching, FillsACounterOfOneByte) {
  const json result = against_sum(
      "unsigned char same = 0; for (int i = 0; i < n; ++i) same += a[i] == a[0]; x += !same;");
  expect_result(result, "WA", "a landmark count");
}

TEST_F(Searching, TriesTheConstantsOfTheSource) {
  const json result = against_sum("x += a[0] == -987654321;", kList, 440);
  EXPECT_EQ(result["failure"]["input"], "1\n-987654321\n");
}

TEST_F(Searching, TurnsThreeNestedEqualitiesAndRepeatsItself) {
  const std::string bug =
      "    k = 7\n    if len(a) > 2 and a[0] == k ** 9:\n      if a[1] == -k ** 8:\n"
      "        if a[2] - a[0] == k ** 7: return 0\n    return sum(a)\n";
  const json result = function(bug, "    return sum(a)\n", "20", {"--jobs", "1"});
  EXPECT_EQ(result["failure"]["input"], "[40353607,-5764801,41177150]\n");
  EXPECT_EQ(function(bug, "    return sum(a)\n", "20", {"--jobs", "3"})["failure"]["case"],
            result["failure"]["case"]);
}

TEST_F(Searching, SaysWhichLinesNoInputReached) {
  const json result = against_sum("\nif (n > 5000)\n  x = 0;");
  expect_result(result, "AC", "reached line 9.");
  EXPECT_THAT(result["unreached_lines"], ElementsAre(9));
}

TEST_F(Searching, MakesTheKeysOfADictCollide) {
  const std::string count = "    return sum(k * c for k, c in Counter(a).items())\n";
  expect_result(function(count, "    return sum(a)\n", "10^5", {"--time-limit", "0.7"}), "TLE",
                "keys that collide in dict");
}

TEST_F(Searching, TakesThePatternWithTheMostWorkToTheLimit) {
  // Quadratic only where the first value is the only positive one.
  const std::string slow =
      "    if a[0] > 0 > max(a[1:], default=0) and len(set(a)) == 2:\n      for x in a:\n        "
      "for y in a: pass\n    return sum(a)\n";
  expect_result(function(slow, "    return sum(a)\n", "3 * 10^4", {"--time-limit", "0.7"}), "TLE",
                "the most work");
}

TEST_F(Searching, NamesTheLineOfABadAccess) {
  expect_result(alone("int* b = malloc(4 * 999); b[n - 1] = 1; x = b[n - 1];"), "RTE", "a.c:7");
}

TEST_F(Searching, TakesAnOverflowForAPossibleCounterexampleUnlessAReferenceAgrees) {
  const std::string overflow = "volatile int thrice = a[0] * 3; (void)thrice;";
  const json result = alone(overflow);
  expect_result(result, "JE", "Possible counterexample");
  EXPECT_THAT(result["unchecked"].dump(), HasSubstr("a.c:7: signed integer overflow"));
  expect_result(against_sum(overflow, kList, 2300), "AC", "a.c:7: signed integer overflow");
}

TEST_F(Searching, HoldsATestAgainstItsOwnAnswerAlone) {
  const json result = alone("static int most; if (a[0] > most) most = a[0]; x = most;", kTests);
  expect_result(result, "WA", "depends on the tests before it");
  EXPECT_THAT(result["failure"]["input"].get<std::string>(), testing::StartsWith("2\n1\n"));
  expect_result(alone("static int nth; printf(\"Case #%d: \", ++nth); x = n;", kTests), "AC",
                "the same answer twice");
}

TEST_F(Searching, FindsAnAnswerThatChanges) {
  expect_result(alone("long long* b = malloc(1 << 12); x = ((volatile long long*)b)[99];"), "WA",
                "fresh memory");
  expect_result(alone("x = (long long)&x >> 12;"), "WA", "from run to run");
}

}  // namespace support::search
