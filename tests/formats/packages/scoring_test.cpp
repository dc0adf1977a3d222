// Scores, by the rules of each version of the ICPC format.
#include "tests/formats/packages/package.hpp"

namespace support {
namespace {

class Scoring : public Package {
 protected:
  Scoring() {
    add_cases("sample", {1});
    add_cases("secret/a", {2, 3});
    add_cases("secret/b", {4, 5, 6});
    add({{"submissions/accepted/sum.py", kSum}});
  }
  void make_modern(const std::string& second_group) {
    add({{"problem.yaml", kModern + "type: scoring\n"},
         {"data/secret/a/test_group.yaml", "max_score: 40\n"},
         {"data/secret/b/test_group.yaml", "max_score: 60\n" + second_group}});
  }
  void make_legacy(const std::string& secret, const std::string& more = "") {
    add({{"problem.yaml", "type: scoring\n" + more},
         {".timelimit", "2"},
         {"data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample\n"},
         {"data/secret/testdata.yaml", "grader_flags: " + secret},
         {"data/secret/a/testdata.yaml", "on_reject: break\naccept_score: 40\ngrader_flags: min\n"},
         {"data/secret/b/testdata.yaml", "accept_score: 20\ngrader_flags: sum always_accept\n"}});
  }
  // It accepts anything. The statements run for the cases of secret/b.
  static std::string validator(const std::string& statements) {
    return "import sys\na = int(open(sys.argv[1]).read().split()[0])\n"
           "def write(name, text): open(sys.argv[3] + name, 'w').write(str(text))\n"
           "if a > 3: " +
           statements + "\nsys.exit(42)\n";
  }
};

TEST_F(Scoring, GroupsAreAllOrNothingUnlessTheySayOtherwise) {
  make_modern("");
  const json whole = judged(kSum);
  expect_result(whole, "AC", "scores 100 of 100");
  const json part = judged(wrong_if("a == 4"));
  expect_result(part, "WA", "secret/b/4");
  EXPECT_EQ(part["score"], 40);
  EXPECT_EQ(part["cases"], 4) << "the rest of a failed group is not run";
  EXPECT_EQ(part["groups"][3],
            json::parse(R"({"name": "secret/b", "verdict": "WA", "score": 0, "max_score": 60})"));
  EXPECT_EQ(score_of(wrong_if("a == 1")), 100);
  EXPECT_EQ(score_of("def"), 0);
  EXPECT_EQ(judged(kSum, {"--case", "secret/a/2"})["score"], nullptr);
  make_modern("score_aggregation: sum\n");
  EXPECT_EQ(score_of(wrong_if("a == 4")), 80);
}

TEST_F(Scoring, AGroupMayRequireOthers) {
  make_modern("require_pass: [sample, secret/a]\n");
  const json result = judged(wrong_if("a == 3"));
  EXPECT_EQ(result["score"], 0);
  EXPECT_EQ(result["groups"][3]["verdict"], nullptr);
  EXPECT_EQ(score_of(wrong_if("a == 1")), 40);
  EXPECT_EQ(judged(wrong_if("a == 3"), {"--every-case"})["score"], 0);
  make_modern("require_pass: secret/c\n");
  EXPECT_THAT(refusal(), HasSubstr("\"secret/c\", which is no earlier group"));
  add({{"data/secret/b/test_group.yaml", ""}});
  EXPECT_THAT(refusal(), HasSubstr("needs a number as max_score"));
}

TEST_F(Scoring, GroupsMustAgreeWithTheirWhole) {
  make_modern("score_aggregation: sum");
  for (const auto& [settings, fault] :
       Files{{"max_score: 90", "worth 100 in all"},
             {"max_score: 100.5", "whole number"},
             {"score_aggregation: pass-fail", "that of secret/b is not"}}) {
    add({{"data/secret/test_group.yaml", settings}});
    EXPECT_THAT(on_problem({"verify"}).out, testing::ContainsRegex("FAILED[^\n]*" + fault));
  }
}

TEST_F(Scoring, WithoutGroupsEachCaseHasAnEqualShare) {
  add({{"problem.yaml", kModern + "type: scoring\n"}});
  EXPECT_EQ(score_of(wrong_if("a in (2, 6)")), 60);
}

TEST_F(Scoring, AValidatorGivesPointsOrAShare) {
  const auto with = [&](const std::string& group, const std::string& statements) {
    make_modern(group);
    add({{"output_validator/v.py", validator(statements)}});
    return judged(kSum);
  };
  const std::string sum = "score_aggregation: sum";
  EXPECT_EQ(with(sum, "write('score.txt', a)")["score"], 55);
  EXPECT_EQ(with("score_aggregation: min", "write('score_multiplier.txt', a / 8)")["score"], 70);
  expect_result(with("", "write('score.txt', 1)"), "JE", "the group is pass-fail");
  expect_result(with(sum, "write('score.txt', 21)"), "JE", "outside 0 to 20");
  expect_result(with(sum, "write('score.txt', 'nan')"), "JE", "takes a number");
  expect_result(with(sum, "write('score_multiplier.txt', 2)"), "JE", "from 0 to 1");
  expect_result(with(sum, "write('score.txt', 1); write('score_multiplier.txt', 1)"), "JE", "both");
  const json rejected = with(sum, "write('score.txt', 1); sys.exit(43)");
  expect_result(rejected, "JE", "an output that it rejects");
  EXPECT_EQ(rejected["score"], nullptr);
}

TEST_F(Scoring, SubmissionsAreHeldToTheirExpectedScores) {
  make_modern("");
  add({{"submissions/partially_accepted/small.py", wrong_if("a > 3")}});
  const auto expecting = [&](const std::string& rule) {
    add({{"submissions/submissions.yaml", "partially_accepted/small.py: " + rule}});
  };
  expecting("{score: [30, 40], secret/a: {score: 40}, secret: {score: 40}}");
  expect_verified(0, "40 (0 40 0)");
  expecting("{score: 50}");
  expect_verified(1, "it scores 40, where partially_accepted/small.py requires 50");
  expecting("{secret/*: {score: 40}}");
  expect_verified(1, "it scores 0 on secret/b");
  expecting("{secret/b/*: {score: 0}}");
  expect_verified(1, "expects a score of what is no group");
  expecting("{}");
  add({{"submissions/partially_accepted/small.py", kSum}});
  expect_verified(1, "it gets the best score, 100");
}

TEST_F(Scoring, TheDefaultGraderHasItsModes) {
  const std::string fails_in_b = wrong_if("a == 4"), fails_in_a = wrong_if("a == 2");
  make_legacy("sum");
  EXPECT_EQ(judged(kSum)["max_score"], 100);
  EXPECT_EQ(score_of(fails_in_b), 80);
  EXPECT_EQ(score_of(wrong_if("a == 1")), 100) << "the sample is ignored";
  EXPECT_EQ(score_of(fails_in_a), 0) << "a rejected submission has no score";
  for (const auto& [flags, score] :
       std::map<std::string, int>{{"sum", 60}, {"avg", 30}, {"min", 0}, {"min max", 60}}) {
    make_legacy("accept_if_any_accepted " + flags);
    EXPECT_EQ(score_of(fails_in_a), score) << flags;
  }
  make_legacy("always_accept\non_reject: break");
  EXPECT_EQ(score_of(fails_in_a), 0);
  make_legacy("sum\nrange: 0 90");
  expect_result(judged(kSum), "JE", "outside its range of 0 to 90");
  make_legacy("mean");
  EXPECT_THAT(refusal(), HasSubstr("no flag \"mean\""));
}

TEST_F(Scoring, TheDefaultGraderChoosesTheVerdict) {
  const std::string wrong_then_crashing = wrong_if("a == 2") + "assert a != 4\n";
  for (const auto& [flags, verdict] : Files{{"worst_error", "RTE"}, {"first_error", "WA"}}) {
    make_legacy(flags);
    add({{"data/secret/b/testdata.yaml", ""}});
    EXPECT_EQ(judged(wrong_then_crashing)["verdict"], verdict);
  }
}

TEST_F(Scoring, ACustomGraderGetsItsFlagsAndEachResult) {
  make_legacy("7", "validation: custom score\n");
  add({{"output_validators/v.py", validator("write('score.txt', a)")},
       {"data/secret/testdata.yaml", "grading: custom\ngrader_flags: 7\n"},
       {"data/secret/a/testdata.yaml", "grader_flags: 1\n"},
       {"data/secret/b/testdata.yaml", "grader_flags: 2\n"},
       {"graders/g.py",
        "import sys\nprint('AC', int(sys.argv[1]) * sum(float(x.split()[1]) for x in "
        "sys.stdin))\n"}});
  EXPECT_EQ(score_of(kSum), 7 * (2 + 2 * 15));
  add({{"graders/g.py", "print('WA 5')"}});
  expect_result(judged(kSum), "WA", "grader rejects it");
  add({{"graders/g.py", "print('fine')"}});
  expect_result(judged(kSum), "JE", "not a verdict and a score");
}

TEST_F(Scoring, LegacyFoldersSpeakOfTheGradedWhole) {
  make_legacy("sum");
  add({{"submissions/partially_accepted/b.py", wrong_if("a == 4")},
       {"submissions/wrong_answer/a.py", wrong_if("a == 2")}});
  expect_verified(0, "3 of 3 solutions");
  add({{"submissions/partially_accepted/b.py", wrong_if("a == 2")}});
  expect_verified(1, "it is graded WA");
}

TEST_F(Scoring, EveryReportShowsTheGroups) {
  make_modern("");
  folder.write("mine.py", wrong_if("a == 4"));
  for (const char* format : {"text", "junit"}) {
    EXPECT_THAT(
        on_problem({"submit", "mine.py", "--format", format}).out,
        AllOf(HasSubstr("secret/a  AC       40 of 40"), HasSubstr("secret/b  WA       0 of 60")));
  }
  EXPECT_THAT(on_problem({"submit", "mine.py", "--format", "csv"}).out,
              AllOf(HasSubstr("message,sample,secret/a,secret/b\nmine.py,WA,5,6,40,"),
                    testing::EndsWith(",0,40,0\n")));
}

}  // namespace
}  // namespace support
