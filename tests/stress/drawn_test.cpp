// stress and shrink, run as a user would, on problems that have no generator.
#include "tests/support/gauntlet.hpp"

namespace {

using namespace support;
using testing::HasSubstr;
using testing::Not;

std::string fixture(const std::string& name) { return in_checkout("tests/fixtures/drawn/" + name); }

Ended stress(const std::string& file, const std::string& reference, const Words& more = {}) {
  return gauntlet(Words{"stress", fixture(file), "--reference", fixture(reference), "--seed", "1"} +
                  more);
}

const Words kJson = {"--format", "json"};
const Words kMany = {"--cases", "100000"};
const Words kLayout = {"--input", "t; repeat t { n; a[n] }", "--where", "1 <= n <= 2e5"};

TEST(DrawnStress, ShrinksAFunctionsFailure) {
  const json result = stress("stretch/from_zero.py", "stretch/brute.py", kJson).first();
  expect_result(result, "WA");
  EXPECT_EQ(result["failure"]["input"], "[-1]\n");
}

TEST(DrawnStress, KeepsWithinWhatTheReferenceBears) {
  const Ended ended = stress("stretch/kadane.py", "stretch/exponential.py", {"--cases", "300"});
  EXPECT_EQ(ended.status, 0) << ended.out;
  EXPECT_THAT(ended.out, HasSubstr("1 <= nums.length <= 10^3"));
  EXPECT_THAT(ended.out, HasSubstr("it is slow past lengths of"));
  EXPECT_THAT(ended.out, Not(HasSubstr("guessed")));
}

TEST(DrawnStress, BlamesNobodyForACaseThatTheReferenceFailsOn) {
  const Ended ended = stress("stretch/kadane.py", "stretch/fussy.py", {"--cases", "40"});
  EXPECT_EQ(ended.status, 0) << ended.out;
  EXPECT_THAT(ended.out, HasSubstr("The reference failed on"));
}

TEST(DrawnStress, KeepsAPromiseAboutTheAnswer) {
  const Words promise = {"--where", "the answer is at least 0", "--cases", "300"};
  const Ended ended = stress("stretch/from_zero.py", "stretch/brute.py", promise);
  EXPECT_EQ(ended.status, 0) << ended.out;
  EXPECT_THAT(ended.out, HasSubstr("proved invalid"));
}

TEST(DrawnStress, SteersTowardRareAnswersAtAnyNumberOfJobs) {
  const auto failure = [](const char* jobs) {
    const Ended ended =
        stress("ladder/wrong.py", "ladder/right.py", kJson + kMany + Words{"--jobs", jobs});
    return ended.first()["failure"];
  };
  const json alone = failure("1");
  EXPECT_THAT(alone.dump(), HasSubstr("near a rare answer"));
  EXPECT_EQ(failure("3")["case"], alone["case"]);
}

TEST(DrawnStress, SaysWhatACounterexampleRestsOn) {
  const Ended ended = stress("ladder/wrong.py", "ladder/right.py", kMany);
  EXPECT_THAT(ended.out, HasSubstr("obey the following?\n    The ladder is safe."));
}

TEST(DrawnStress, DrawsAProgramsInputByItsLayout) {
  const json result = stress("batch/from_zero.c", "batch/right.c", kLayout + kJson).first();
  EXPECT_EQ(result["failure"]["input"], "1\n1\n-1\n");
}

TEST(DrawnStress, GuessesTheLayoutAndShowsItAsFlags) {
  const Ended ended = stress("batch/from_zero.c", "batch/right.c");
  EXPECT_EQ(ended.status, 3);
  EXPECT_THAT(ended.out, HasSubstr("--input 't; repeat t { n; a[n] }'"));
  EXPECT_THAT(ended.out, HasSubstr("the layout and its bounds, which were guessed"));
}

TEST(DrawnStress, PointsAtAFaultyLayoutOrConstraint) {
  const std::pair<Words, const char*> faults[] = {
      {{"--input", "n; a[m]"}, "n; a[m]\n       ^"},
      {{"--input", "n"}, "the layout does not fit"},
      {kLayout + Words{"--where", "cuont == 5"}, "cuont == 5\n"},
      {kLayout + Words{"--where", "n < 0"}, "contradicts the others about"}};
  for (const auto& [flags, message] : faults) {
    const Ended ended = stress("batch/from_zero.c", "batch/right.c", flags);
    EXPECT_EQ(ended.status, 2);
    EXPECT_THAT(ended.err, HasSubstr(message));
  }
}

TEST(DrawnStress, ShrinksAnInputThatAUserBrings) {
  std::string text = "30\n";
  for (int test = 0; test < 30; ++test) text += test == 17 ? "3\n-5 -70 -2\n" : "4\n8 -3 0 44\n";
  const Folder folder;
  const Words words = {"shrink", fixture("batch/from_zero.c"), folder.write("big.in", text),
                       "--reference", fixture("batch/right.c")};
  EXPECT_EQ(gauntlet(words + kJson).first()["failure"]["input"], "1\n1\n-1\n");
}

TEST(DrawnStress, ShrinksWhatAGeneratorPrints) {
  const Words generator = {"--generator", fixture("batch/generator.c")};
  const json result = stress("batch/from_zero.c", "batch/right.c", generator + kJson).first();
  EXPECT_EQ(result["failure"]["input"], "1\n1\n-1\n");
}

TEST(DrawnStress, TrustsNoReferenceThatIsWrongOnAnExample) {
  const Folder folder;
  const std::string reference =
      folder.write("top.py", "def bestStretch(nums: list[int]) -> int:\n    return max(nums)\n");
  const Words words = {fixture("stretch/kadane.py"), "--reference", reference};
  expect_result(gauntlet(Words{"stress"} + words + kJson).first(), "JE",
                "the reference top.py is itself wrong on example 1");
  EXPECT_THAT(gauntlet(Words{"shrink"} + words + Words{folder.write("in", "[1,1]")}).err,
              HasSubstr("is itself wrong on example 1"));
}

TEST(DrawnStress, AcceptsNothingWhenNoCaseCounted) {
  const Folder folder;
  const Words strict = {"--validator", folder.write("no.c", "int main() { return 3; }\n"),
                        "--cases", "20"};
  const Ended ended = stress("batch/from_zero.c", "batch/right.c", kLayout + strict + kJson);
  expect_result(ended.first(), "JE", "too few of the drawn cases counted");
  EXPECT_EQ(ended.status, 3);
}

TEST(DrawnStress, TakesTheUsersNumbersAsWritten) {
  const Words where = {"--input", "t; repeat t { n; a[n] }", "--where", "1 <= n <= 105", "--cases",
                       "9"};
  const std::string out = stress("batch/right.c", "batch/right.c", where).out;
  EXPECT_THAT(out, HasSubstr("constraints: 1 <= n <= 105"));
  EXPECT_THAT(out, HasSubstr("do not read 105 as 10^5"));
}

TEST(DrawnStress, ShowsNoGuessedBoundThatTheUserReplaced) {
  const std::string out =
      stress("batch/right.c", "batch/right.c", {"--where", "n <= 7", "--cases", "9"}).out;
  EXPECT_THAT(out, HasSubstr("--where '1 <= n'"));
}

TEST(DrawnStress, SaysWhyAnInputWasNotShrunk) {
  const Folder folder;
  const auto shrink = [&](const std::string& text, const Words& more) {
    return gauntlet(Words{"shrink", fixture("batch/from_zero.c"), folder.write("x.in", text)} +
                    more)
        .out;
  };
  const Words reference = {"--reference", fixture("batch/right.c")};
  EXPECT_THAT(shrink("1\n1\n-1\n", reference + kLayout), HasSubstr("No simpler input that fails"));
  EXPECT_THAT(shrink("1\n2\n-4 -9\n", reference + kLayout + Words{"--where", "a[i] >= 0"}),
              HasSubstr("as it breaks \"a[i] >= 0\""));
  folder.write("x.out", "-4\n");
  EXPECT_THAT(shrink("1\n2\n-4 -9\n", {}), HasSubstr("smaller inputs need answers"));
}

TEST(DrawnStress, SaysThatAProgramWasTakenForSafeWalk) {
  EXPECT_THAT(gauntlet({"stress", fixture("batch/right.c")}).out,
              HasSubstr("other samples lie beside it"));
}

TEST(DrawnStress, SaysThatGuessedBoundsMayHideASlowerInput) {
  const Folder folder;
  fs::copy(fixture("batch"), folder.path);
  EXPECT_THAT(folder.gauntlet({"stress", "right.c", "--slowest", "--seconds", "0.1"}).out,
              HasSubstr("Some bounds were guessed"));
}

}  // namespace
