// explain, and the checkers and validators that `new` starts.
#include "tests/support/gauntlet.hpp"

namespace support::explaining {

using testing::HasSubstr;
using testing::IsEmpty;

const std::string kFunction =
    "# Tall Trees\n\nReturn the height of the tallest tree.\n\nExample 1:\n"
    "Input: heights = [3,1,3,2]\nOutput: 3\n\nConstraints:\n1 <= heights.length <= 10^5\n"
    "1 <= heights[i] <= 50\n";

const std::string kProgram = R"(# Pair Sums

time limit per test: 1.5 seconds

memory limit per test: 64 megabytes

Add up each list.

## Input

The first line contains an integer $t$ ($1 \le t \le 100$), the number of test cases.

The first line of each test case contains an integer $n$ ($1 \le n \le 50$).

The second line contains $n$ integers $a_1, a_2, \ldots, a_n$ ($0 \le a_i \le 9$).

## Output

For each test case, print the sum.

## Example

Input

```
2
3
2 1 2
1
7
```

Output

```
5
7
```
)";

class Explaining : public testing::Test, public Folder {
 protected:
  Explaining() {
    write("all/trees/README.md", kFunction);
    write("all/deep/sums/statement.md", kProgram);
    write("all/deep/sums/a.py", "raise SystemExit('no solution is run')\n");
  }
  json problems(const Words& words) const {
    const Ended ended = gauntlet(Words{"explain", "--format", "json"} + words);
    EXPECT_EQ(ended.err, "");
    return json::parse(ended.out)["problems"];
  }
};

TEST_F(Explaining, ShowsEachProblemOfAFolderWithoutASolution) {
  const json all = problems({"all"});
  ASSERT_EQ(all.size(), 2);
  const json &program = all[0], &function = all[1];
  EXPECT_EQ(program["statement"], "all/deep/sums/statement.md");
  EXPECT_EQ(program["layout"], "t; repeat t { n; a[n] }");
  EXPECT_EQ(program["samples"][0]["answer"], "5\n7\n");
  EXPECT_EQ(program["time_limit"], 1.5);
  EXPECT_EQ(program["memory_limit"], 64);
  EXPECT_EQ(program["compare"], json::parse(R"({"tolerance": null, "ignore_case": false,
      "any_order": false, "several_answers": false, "interactive": false})"));
  EXPECT_THAT(program["unchecked"], IsEmpty());
  EXPECT_EQ(program, problems({"all/deep/sums/a.py"})[0]);
  EXPECT_EQ(function["problem"], "Tall Trees");
  EXPECT_TRUE(function["layout"].is_null());
  EXPECT_TRUE(function["time_limit"].is_null());
  EXPECT_EQ(function["rules"][1]["text"], "1 <= heights[i] <= 50");
  EXPECT_EQ(function["rules"][1]["source"], "stated");
  EXPECT_THAT(gauntlet({"explain", "all"}).out, HasSubstr("limits     1.5 s, 64 MiB"));
}

TEST_F(Explaining, WhatItPrintsCanBePastedBack) {
  const json read = problems({"all/deep"})[0];
  write("bare/1.in", read["samples"][0]["input"]);
  Words words = {"bare", "--input", read["layout"]};
  for (const json& rule : read["rules"]) words = words + Words{"--where", rule["text"]};
  const json pasted = problems(words)[0];
  ASSERT_EQ(pasted["rules"].size(), read["rules"].size());
  for (const json& rule : pasted["rules"]) EXPECT_EQ(rule["source"], "given");
}

TEST_F(Explaining, KeepsTheStatementsRulesUnderOtherNames) {
  const json read = problems({"all/deep", "--input", "cases; repeat cases { size; b[size] }"})[0];
  EXPECT_THAT(read["unchecked"], IsEmpty());
  EXPECT_THAT(read["rules"].dump(), HasSubstr("1 <= size <= 50"));
}

TEST_F(Explaining, DrawsInputsOfAllSizesThatItsOwnCheckAccepts) {
  const json drawn = problems({"all/trees", "--draw", "40", "--seed", "5"})[0]["drawn"];
  ASSERT_EQ(drawn.size(), 40);
  EXPECT_EQ(drawn, problems({"all/trees", "--draw", "40", "--seed", "5"})[0]["drawn"]);
  Words words = {"explain", "all/trees"};
  std::set<std::size_t> sizes;
  for (const std::string text : drawn) {
    sizes.insert(text.size());
    words = words + Words{"--check", write(std::to_string(words.size()), text)};
  }
  EXPECT_LT(*sizes.begin(), 10);
  EXPECT_GT(*sizes.rbegin(), 2000);
  EXPECT_LE(*sizes.rbegin(), 64 << 10);
  EXPECT_EQ(gauntlet(words).status, 0);
}

TEST_F(Explaining, NamesTheRuleThatAnInputBreaks) {
  const json checked =
      problems({"all/deep", "--check", write("ok", "1\r\n1\r\n9"), "--check",
                write("high", "1\n1\n10\n"), "--check", write("short", "1\n2\n1\n")})[0]["checked"];
  EXPECT_EQ(checked[0]["valid"], true);
  EXPECT_TRUE(checked[0]["broken"].is_null());
  EXPECT_EQ(checked[1]["valid"], false);
  EXPECT_THAT(checked[1]["broken"].get<std::string>(), HasSubstr("<= 9"));
  EXPECT_THAT(checked[2]["broken"].get<std::string>(), HasSubstr("the input ends"));
}

TEST_F(Explaining, StressTakesTheProblemThatItShows) {
  const Ended ended =
      gauntlet({"stress", "all/deep/sums/a.py", "--cases", "5", "--format", "json"});
  EXPECT_EQ(ended.first()["problem"], "Pair Sums");
}

TEST_F(Explaining, RefusesWhatHoldsNoProblem) {
  write("empty/a.py", "print(1)\n");
  for (const char* path : {"empty", "empty/a.py", "absent"})
    EXPECT_EQ(gauntlet({"explain", path}).status, 2) << path;
}

TEST_F(Explaining, AStartedValidatorReadsEveryKindOfLayout) {
  const std::pair<const char*, const char*> layouts[] = {
      {"n m; g[n][m]:char; x:real in:string", "2 2\n#.\n.#\n0.5 word\n"},
      {"q; repeat q { 1 x | 'sum' l r }", "2\nsum 1 2\n1 5\n"},
      {"repeat { n; repeat n as i { a[2*i - 1] } } 0", "2\n1\n1 2 3\n0\n"},
      {"n; s:line; a[]", "1\ntwo words\n1 2 3\n"}};
  write("none/notes", "");
  for (const auto& [layout, input] : layouts) {
    const std::string file =
        write("v.py", gauntlet({"new", "validator", "none", "--input", layout}).out);
    const auto status = [&](const std::string& text) {
      return Started({"python3", file}, {text}).wait().status;
    };
    EXPECT_EQ(status(input), 0) << read(file);
    EXPECT_EQ(status(std::string(input) + "7\n"), 1) << layout;
  }
}

TEST_F(Explaining, AStartedCheckerDecidesOnlyOnceItIsFinished) {
  std::string text = gauntlet({"new", "checker", "all/deep/sums/a.py"}).out;
  write("all/deep/sums/a.py", "print('5 8')\n");
  const Words words = {"test", "all/deep/sums/a.py", "--format", "json", "--checker"};
  expect_result(gauntlet(words + Words{write("c.py", text)}).first(), "JE", "does not decide yet");
  const std::size_t hint = text.find("    # require(");
  ASSERT_NE(hint, text.npos) << text;
  text.resize(hint);
  text += "    require(output.integer() >= sum(a), 'too little')\n";
  expect_result(gauntlet(words + Words{write("c.py", text)}).first(), "AC");
  write("all/deep/sums/a.py", "print('5 6')\n");
  expect_result(gauntlet(words + Words{"c.py"}).first(), "WA");
}

}  // namespace support::explaining
