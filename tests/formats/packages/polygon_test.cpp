// Polygon's packages. Their programs are called as testlib's are, but are Python here.
#include "tests/formats/packages/package.hpp"

namespace support {
namespace {

class Polygon : public Package {
 protected:
  Polygon() {
    add({{"tests/01", "1 1\r\n"},
         {"files/gen.py", "import sys\nprint(sys.argv[1], 1)\nopen('4', 'w').write('4 1\\n')\n"},
         {"files/check.py", R"(import sys
got, wanted = (int(open(name).read()) for name in sys.argv[2:])
if got == 10 * wanted:
    print('points 5 near', file=sys.stderr)
sys.exit(0 if got == wanted else 7 if got == 10 * wanted else 1)
)"},
         {"files/val.py", R"(import sys
a = int(input().split()[0])
assert a <= (2 if 'small' in sys.argv else 9), 'a is too large'
if '--testOverviewLogFileName' in sys.argv:
    print('"a":', 'min-value-hit' * (a == 1), 'max-value-hit' * (a == 9), file=open(sys.argv[-1], 'w'))
)"},
         {"solutions/sum.py", kSum},
         {"solutions/small.py", wrong_if("a > 2")}});
    describe({});
  }

  // With some of its text replaced.
  void describe(const Files& changes) const {
    std::string xml = R"(<?xml version="1.0" encoding="utf-8"?>
<problem short-name="sum"><names><name language="russian" value="Сумма"/><name language="english" value="Sum"/></names>
<judging input-file="" output-file=""><testset name="tests">
  <time-limit>1500</time-limit><memory-limit>268435456</memory-limit><test-count>4</test-count>
  <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
  <tests><test method="manual" sample="true" group="small"/><test cmd="gen 2" group="small" points="30"/>
    <test cmd="gen 3" group="large" points="20"/><test cmd="gen 0" from-file="4" group="large" points="50"/></tests>
  <groups><group name="large" points-policy="each-test"><dependencies><dependency group="small"/></dependencies></group>
    <group name="small" points-policy="complete-group"/></groups>
</testset></judging>
<files><executables><executable><source path="files/gen.py"/></executable></executables></files>
<assets><checker type="testlib"><source path="files/check.py"/></checker>
  <validators><validator><source path="files/val.py"/></validator></validators>
  <solutions><solution tag="wrong-answer"><source path="solutions/small.py"/></solution>
    <solution tag="main"><source path="solutions/sum.py"/></solution></solutions></assets></problem>)";
    for (const auto& [from, to] : changes) xml.replace(xml.find(from), from.size(), to);
    add({{"problem.xml", xml}});
  }
};

TEST_F(Polygon, AStandardPackageIsMadeWholeAndScored) {
  const json right = judged(kSum);
  expect_result(right, "AC", "on 4 cases; it scores 100 of 100");
  EXPECT_EQ(right["problem"], "Sum");
  EXPECT_EQ(right["time_limit"], 1.5);
  EXPECT_EQ(right["memory_limit"], 256);
  EXPECT_EQ(score_of(wrong_if("a == 3")), 80);
  EXPECT_EQ(score_of(wrong_if("a == 1")), 0);
  EXPECT_EQ(score_of("a, b = map(int, input().split())\nprint((a + b) * (10 if a == 4 else 1))"),
            55);
  EXPECT_FALSE(fs::exists(folder / "sum/tests/02"));
}

TEST_F(Polygon, ACheckerMayGiveAllThePoints) {
  add({{"files/check.py",
        "import sys\nprint('points 2.5', file=sys.stderr)\nsys.exit(7)  # as quitp(2.5) does\n"}});
  describe({{" points=\"30\"", ""},
            {" points=\"20\"", ""},
            {" points=\"50\"", ""},
            {"complete-group", "each-test"}});
  const json result = judged(kSum);
  EXPECT_EQ(result["score"], 10);
  EXPECT_EQ(result["max_score"], nullptr);
}

TEST_F(Polygon, VerifyHoldsSolutionsToTheirTagsAndTestsToTheValidator) {
  expect_verified(0, "no case has the largest a that the validator allows");
  describe({{"wrong-answer", "time-limit-exceeded"}});
  expect_verified(1, "it gets WA on tests/03, which time-limit-exceeded does not permit");
  describe({{"wrong-answer", "do-not-run"}, {"gen 2", "gen 5"}});
  expect_verified(1, "a is too large");
}

TEST_F(Polygon, GenerateRunsItsScript) {
  add({{"tests/02", "2 1\r\n"}});
  EXPECT_EQ(on_problem({"generate", "--seed", "2"}).status, 2);
  EXPECT_EQ(on_problem({"generate", "--check"}).status, 1);
  EXPECT_EQ(on_problem({"generate"}).status, 0);
  EXPECT_EQ(read(folder / "sum/tests/04"), "4 1\n");
  EXPECT_EQ(read(folder / "sum/tests/01.a"), "2\n");
  EXPECT_EQ(read(folder / "sum/tests/01"), "1 1\r\n");
  EXPECT_EQ(on_problem({"generate", "--check"}).status, 0);
}

TEST_F(Polygon, AnInteractorsOutputGoesToTheChecker) {
  add({{"files/talk.py",
        "import sys\nprint(open(sys.argv[1]).read().strip(), flush=True)\nprint(input(), "
        "file=open(sys.argv[2], 'w'))\n"}});
  describe({{"<assets>", R"(<assets><interactor><source path="files/talk.py"/></interactor>)"}});
  EXPECT_EQ(score_of(kSum), 100);
  EXPECT_EQ(score_of(wrong_if("a == 3")), 80);
}

TEST_F(Polygon, NamedFilesAreUsed) {
  describe({{R"(input-file="" output-file="")", R"(input-file="a.in" output-file="a.out")"}});
  expect_result(
      judged("print(sum(map(int, open('a.in').read().split())), file=open('a.out', 'w'))"), "AC");
}

TEST_F(Polygon, WhatCannotBeJudgedIsNamed) {
  for (const auto& [change, message] : std::map<Files, std::string>{
           {{{"<judging", "<judging run-count='2'"}}, "run-twice"},
           {{{"tests/%02d<", "../%02d<"}}, "leaves the package"},
           {{{"</problem>", ""}}, "not valid XML"},
           {{{"gen 3", "other 3"}}, "no generator named other"},
           {{{"dependency group=\"small\"", "dependency group=\"large\""}}, "depends on itself"}}) {
    describe(change);
    EXPECT_THAT(refusal(), HasSubstr(message));
  }
}

}  // namespace
}  // namespace support
