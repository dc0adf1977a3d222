// A setter's work on the example problem: start it, learn that its tests are weak, and mend that.
#include "tests/formats/packages/package.hpp"

namespace support {
namespace {

// The best stretch, with its sum in that type.
std::string stretch_in(const std::string& type) {
  return "#include <stdio.h>\nint main(void) { int n, a; " + type +
         " best = -2000000000, sum = 0; scanf(\"%d\", &n);\n"
         "  while (n--) { scanf(\"%d\", &a); sum = (sum > 0 ? sum : 0) + a; if (sum > best) best = "
         "sum; }\n"
         "  printf(\"%lld\\n\", (long long)best); }\n";
}

class Setter : public Package {
 protected:
  void start() const { ASSERT_EQ(folder.gauntlet({"new", "problem", "sum"}).status, 0); }
  // The example is quicker with shorter streets, and without a validator to start for each case.
  void start_small() const {
    start();
    fs::remove_all(folder / "sum/input_validators");
    add({{"gauntlet.yaml",
          "input: n; a[n]\nwhere:\n  - 1 <= n <= 500\n  - -10^9 <= a[i] <= 10^9\ncount: 8\n"}});
  }
  Files files_in(const std::string& relative) const {
    Files files;
    for (const fs::path& file : fs::directory_iterator(folder / ("sum/" + relative)))
      files[file.filename()] = read(file);
    return files;
  }
};

TEST_F(Setter, TheExampleAndANewProblemPassAndNameTheirWeakness) {
  start();
  expect_verified(0, "no case reaches 100000 in 1 <= n <= 10^5; the most is 5");
  EXPECT_EQ(folder.gauntlet({"new", "problem", "sum"}).status, 2);
  folder.gauntlet({"new", "problem", "a: b"});
  const std::string other = read(folder / "a: b/problem.yaml"),
                    own = read(folder / "sum/problem.yaml");
  EXPECT_THAT(other, AllOf(HasSubstr("name: \"a: b\"\n"),
                           Not(HasSubstr(own.substr(own.find("uuid"), 40)))));
  problem = in_checkout("examples/beststretch");
  expect_verified(0, "2 of 2 solutions");
}

TEST_F(Setter, StressFindsAndKeepsTheCaseThatAnOverflowFails) {
  start_small();
  add({{"submissions/accepted/narrow.c", stretch_in("int")}});
  expect_verified(0, "no case reaches 1000000000");
  fs::rename(folder / "sum/submissions/accepted/running_total.py", folder / "slow.py");
  add({{"submissions/accepted/wide.c", stretch_in("long long")}});
  const json results =
      on_problem({"stress", "--save", "--seed", "1", "--cases", "400", "--format", "json"})
          .submissions();
  ASSERT_EQ(results.size(), 2) << "the one that the tests reject is left alone";
  expect_result(results[0], "WA");
  expect_result(results[1], "AC");
  EXPECT_THAT(read(folder / "sum/data/secret/counterexample-1.in"), testing::StartsWith("3\n"));
  EXPECT_EQ(read(folder / "sum/data/secret/counterexample-1.ans"), "2147483648\n");
  expect_verified(
      1, "accepted/narrow.c: expected accepted, but it gets WA on secret/counterexample-1");
}

TEST_F(Setter, AGeneratedSuiteReachesEveryBoundAndRepeats) {
  start_small();
  add({{"submissions/wrong_answer/narrow.c", stretch_in("int")},
       {"data/secret/mine.in", "2\n5 6\n"}});
  EXPECT_EQ(on_problem({"generate", "--check"}).status, 1);
  EXPECT_EQ(on_problem({"generate"}).status, 0);
  expect_verified(0, "some case reaches each of them");
  const Files first = files_in("data/secret");
  EXPECT_EQ(first.at("mine.ans"), "11\n");
  EXPECT_EQ(on_problem({"generate", "--check"}).status, 0);

  const std::string edited =
      folder.write("sum/data/secret/" + first.lower_bound("generated")->first, "edited\n");
  EXPECT_THAT(on_problem({"generate", "--check"}).out, HasSubstr("differs from the plan"));
  fs::remove(edited);
  EXPECT_EQ(on_problem({"generate", "--seed", "2", "--count", "20"}).status, 0);
  EXPECT_GT(files_in("data/secret").size(), first.size());
  EXPECT_EQ(on_problem({"generate"}).status, 0);
  EXPECT_EQ(files_in("data/secret"), first);

  add({{"data/secret/mine.in", "1\n5000000000\n"}});
  expect_verified(1, "secret/mine: breaks the constraint -10^9 <= a[i] <= 10^9");
  add({{"gauntlet.yaml", "# saved on an old Mac\rwhere: n <= 5\r"}});
  expect_verified(1, "constraints: not checked: they need the input's layout");
}

TEST_F(Setter, AnswersComeFromNoSolutionThatOverflowsOrFailsASample) {
  start_small();
  add({{"submissions/accepted/narrow.c", stretch_in("int")}, {"../zero.py", "print(0)"}});
  fs::rename(folder / "sum/data/secret", folder / "sum/hidden");
  fs::create_directory_symlink("../hidden", folder / "sum/data/secret");
  fs::permissions(folder / "sum/hidden", fs::perms::owner_all);
  EXPECT_THAT(on_problem({"generate", "--reference", "zero.py"}).err, HasSubstr("wrong on"));
  EXPECT_THAT(on_problem({"generate"}).out, HasSubstr("narrow.c breaks a tie"));
  expect_verified(1, "accepted/narrow.c: expected accepted, but it gets WA");
  EXPECT_TRUE(fs::is_symlink(folder / "sum/data/secret"));
  EXPECT_EQ(fs::status(folder / "sum/hidden").permissions(), fs::perms::owner_all);
}

TEST_F(Setter, EachGroupAddsItsOwnConstraintsAndItsValidatorHasTheLastWord) {
  add({{"problem.yaml", kModern},
       {"submissions/accepted/sum.py", kSum},
       {"gauntlet.yaml", "input: a b\nwhere: 1 <= a, b <= 1000\ncount: 4\n"},
       {"input_validators/v.py",
        "import sys\nsys.exit(43 if sys.argv[1:] and input().startswith('1 ') else 42)\n"},
       {"data/secret/small/test_group.yaml", "input_validator_args: [strict]\n"},
       {"data/secret/large/test_group.yaml", ""}});
  EXPECT_THAT(on_problem({"generate"}).err, HasSubstr("put a gauntlet.yaml in each"));
  add({{"data/secret/small/gauntlet.yaml", "where: a <= 5\n"}});
  EXPECT_THAT(on_problem({"generate"}).out,
              AllOf(HasSubstr("secret/large: is left as it is"), HasSubstr("left out; on")));
  int cases = 0;
  for (const auto& [name, text] : files_in("data/secret/small")) {
    if (!name.ends_with(".in")) continue;
    ++cases;
    EXPECT_THAT(text, testing::MatchesRegex("[2-5] [0-9]+\n"));
  }
  EXPECT_GE(cases, 4);

  add({{"submissions/accepted/z.py", wrong_if("a > 500")}});
  EXPECT_THAT(
      on_problem({"stress", "--save", "--cases", "40", "--seed", "1", "--where", "a >= 500"}).out,
      HasSubstr("Saved as sum/data/secret/large/"));
  fs::rename(folder / "sum/data/secret/large/counterexample-1.in",
             folder / "sum/data/secret/small/x.in");
  fs::rename(folder / "sum/data/secret/large/counterexample-1.ans",
             folder / "sum/data/secret/small/x.ans");
  expect_verified(1, "secret/small/x: breaks the constraint a <= 5");
}

TEST_F(Setter, ItsOwnGeneratorsServeWhereNothingIsKnownOfTheInput) {
  add({{"problem.yaml", kModern}, {"submissions/accepted/sum.py", kSum}});
  add_cases("sample", {1, 2});
  EXPECT_THAT(on_problem({"generate"}).err,
              AllOf(HasSubstr("needs the input's layout"), HasSubstr("--input")));
  add({{"generators/twice.py", "import sys\nprint(sys.argv[1], sys.argv[1])\n"},
       {"generators/README.md", ""}});
  EXPECT_EQ(on_problem({"generate", "--count", "3"}).status, 0);
  EXPECT_EQ(files_in("data/secret").at("generated-003-twice-seed-3.ans"), "6\n");
  add({{"generators/twice.py", "import os\nprint(1, int.from_bytes(os.urandom(8), 'big'))"}});
  EXPECT_THAT(on_problem({"generate", "--count", "3"}).err,
              HasSubstr("different cases for one seed"));
  add({{"generators/twice.py", "1 / 0"}});
  EXPECT_EQ(on_problem({"generate", "--count", "3"}).status, 3);
  EXPECT_EQ(files_in("data/secret").size(), 8);
}

TEST_F(Setter, AFunctionsTestsComeFromItsStatement) {
  add({{"README.md",
        "Example 1:\n\nInput: a = 1, b = 2\nOutput: 3\n\nConstraints:\n\n1 <= a, b <= 50\n"},
       {"right.py", "class Solution:\n    def add(self, a: int, b: int) -> int: return a + b\n"},
       {"wrong.py",
        "class Solution:\n    def add(self, a: int, b: int) -> int: return a % 50 + b\n"}});
  EXPECT_EQ(folder.gauntlet({"test", "sum/wrong.py"}).status, 0);
  const Words generate = {"generate", "--reference", "sum/right.py", "--count", "4"};
  EXPECT_EQ(on_problem(generate).status, 0);
  EXPECT_EQ(on_problem(generate + Words{"--check"}).status, 0);
  EXPECT_EQ(folder.gauntlet({"test", "sum/wrong.py"}).status, 1);
  EXPECT_EQ(folder.gauntlet({"test", "sum/right.py"}).status, 0);
}

}  // namespace
}  // namespace support
