// What a user is told of an interaction that failed, and of a validator's objection.
#include "tests/support/gauntlet.hpp"

namespace support {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Ended guess_seven(const std::string& solution, const std::string& format,
                  const Words& command = {"test"}) {
  const Folder folder;
  folder.write("game/1.in", "7\n");
  const std::string interactor = folder.write("interactor.py",
                                              "import sys\nprint('guess', flush=True)\nsys.exit(0 "
                                              "if sys.stdin.readline() == '7\\n' else 1)\n");
  return gauntlet(command + Words{folder.write("game/a.py", solution), "--interactor", interactor,
                                  "--time-limit", "0.3", "--format", format});
}

TEST(Interaction, ShowsItsTranscriptInEachReport) {
  const std::string wrong = "input()\nprint('<3>', flush=True)\nraise SystemExit(5)\n";
  const json result = guess_seven(wrong, "json").first();
  expect_result(result, "WA");
  EXPECT_EQ(result["failure"]["transcript"],
            json::parse(R"({"earlier_lines": 0, "cut": false, "lines": [
      {"from": "interactor", "text": "guess"}, {"from": "solution", "text": "<3>"}]})"));
  EXPECT_THAT(
      guess_seven(wrong, "text").out,
      AllOf(HasSubstr("interactor: guess\n    solution:   <3>\n"), Not(HasSubstr("(nothing)"))));
  EXPECT_THAT(guess_seven(wrong, "html").out,
              AllOf(HasSubstr("solution:   &lt;3&gt;"), Not(HasSubstr(">(nothing)"))));
}

TEST(Validator, WarnsOfAStoredCaseThatItRejects) {
  const Folder folder;
  folder.write("sum/1.in", "500\n");
  folder.write("sum/1.out", "500\n");
  const std::string validator =
      folder.write("v.py", "import sys\nif int(input()) > 9: sys.exit('too large')\n");
  const Ended ended =
      gauntlet({"test", folder.write("sum/a.py", "print(input())\n"), "--validator", validator});
  EXPECT_THAT(ended.out, AllOf(HasSubstr("case 1"), HasSubstr("too large")));
}

TEST(Interaction, NeedsNoExpectedAnswer) {
  const Ended ended = guess_seven("input()\nprint(7)\n", "text",
                                  {"stress", "--where", "1 <= n <= 3", "--input", "n"});
  EXPECT_THAT(ended.out, AllOf(HasSubstr("answers were compared"), Not(HasSubstr("only run"))));
}

TEST(Interaction, BlamesACrashThatTheInteractorWaitedThrough) {
  expect_result(guess_seven("input()\nraise SystemExit(5)\n", "json").first(), "RTE", "status 5");
}

TEST(Interaction, SuggestsFlushingWhenBothSidesWait) {
  const std::string unflushed = "import os\ninput()\nprint(7)\nos.read(0, 1)\n";
  expect_result(guess_seven(unflushed, "json").first(), "TLE", "were waiting; flush");
}

}  // namespace
}  // namespace support
