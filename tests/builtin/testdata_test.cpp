// generate, verify and solve.
#include "tests/support/gauntlet.hpp"

namespace support {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(Generate, TheStoredDataMatchesThePlan) {
  const Ended run = gauntlet({"generate", "--check"});
  EXPECT_EQ(run.status, 0) << run.out;
}

TEST(Generate, MendsDriftAndLeavesTheUsersCases) {
  const Folder folder;
  fs::copy(in_checkout("testdata"), folder.path, fs::copy_options::recursive);
  const Words generate = {"generate", "--out", folder.path};
  const Words own = {folder.write("secret/mine.in", "0,1\r\n2"),
                     folder.write("secret/more/2.in", "0,1\r\n2"),
                     folder.write("regression/3.in", "0,1\r\n2")};
  const std::string edited = folder.write("sample/1.ans", "false\n");
  fs::remove(folder / "sample/2.in");
  folder.write("secret/.generated", read(folder / "secret/.generated") + "old.in\n");
  folder.write("secret/old.in", "");

  const Ended drifted = gauntlet(generate + Words{"--check"});
  EXPECT_EQ(drifted.status, 1);
  EXPECT_THAT(drifted.out,
              AllOf(HasSubstr("sample/1.ans: differs"), HasSubstr("sample/2.in: is missing"),
                    HasSubstr("secret/old.in: is no longer")));
  EXPECT_THAT(gauntlet(generate).out, HasSubstr("edited by hand"));
  EXPECT_EQ(read(edited), "false\n");
  EXPECT_TRUE(fs::exists(folder / "secret/.replaced/old.in")) << "it has no digest";
  fs::remove(edited);
  EXPECT_EQ(gauntlet(generate).status, 0);
  EXPECT_EQ(gauntlet(generate + Words{"--check"}).status, 0);
  for (const std::string& file : own) EXPECT_EQ(read(file), "0,1\r\n2");
}

TEST(Generate, AFreshSuiteDiffersAndOverwritesNothing) {
  const Folder folder;
  const Words fresh = {"generate", "--seed", "1", "--out", folder.path};
  const std::string own = folder.write("sample/1.in", "mine");
  EXPECT_EQ(gauntlet(fresh).status, 2);
  EXPECT_EQ(read(own), "mine");
  fs::remove(own);
  EXPECT_EQ(gauntlet(fresh).status, 0);
  EXPECT_EQ(gauntlet({"generate", "--check", "--out", folder.path}).status, 1);
  EXPECT_EQ(
      submit({in_checkout("solutions/accepted/zero_one_bfs.c"), "--testdata", folder.path}).status,
      0);
}

TEST(Verify, HoldsEachFileToItsFolder) {
  const Folder folder;
  const std::string start = "def findSafeWalk(g, h): return ";
  folder.write("accepted/right.py", start + "sum(g[0]) < h");
  folder.write("wrong_answer/once.py", start + "h != 4 and sum(g[0]) < h");
  const Words verify = Words{"verify", "--solutions", folder.path} + one_row_cases();
  const Ended good = gauntlet(verify);
  EXPECT_EQ(good.status, 0);
  EXPECT_THAT(good.out,
              AllOf(HasSubstr("each answer proven"), HasSubstr("once.py: only sample/3 rejects it"),
                    HasSubstr("2 of 2 solutions as expected")));

  folder.write("accepted/wrong.py", start + "True");
  folder.write("wrong_answer/right.py", start + "sum(g[0]) < h");
  folder.write("wrong_answer/later_crashes.py", start + "1 / (h - 4) > 0");
  folder.write("acepted/lost.py", start + "True");
  const Ended bad = gauntlet(verify);
  EXPECT_EQ(bad.status, 1);
  EXPECT_THAT(bad.out, AllOf(HasSubstr("WA on sample/2, which accepted does not permit"),
                             HasSubstr("no case gives it WA"),
                             HasSubstr("RTE on sample/3, which wrong_answer does not permit"),
                             HasSubstr("acepted: is not in")));
}

TEST(Verify, AFaultyCaseFailsTheCheckAndJudgesNobody) {
  const Folder folder;
  const std::string right =
      folder.write("solutions/accepted/a.py", "def findSafeWalk(g, h): return sum(g[0]) < h");
  folder.write("secret/a.in", "1 2 1\n0 0\n");
  folder.write("secret/a.ans", "false\n");
  folder.write("secret/b.in", "1 2 1\n0 2\n");
  const Ended run =
      gauntlet({"verify", "--testdata", folder.path, "--solutions", folder / "solutions"});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out,
              AllOf(HasSubstr("a.ans holds 'false', but the answer is true"), HasSubstr("b.in: ")));
  EXPECT_EQ(submit({right, "--testdata", folder.path}).status, 2);
}

TEST(Solve, DrawsTheWalkOrTheWalls) {
  EXPECT_THAT(gauntlet({"solve"}, {"Input: grid = [[0,1,0,0,0],[0,0,0,1,0]], health = 1"}).out,
              AllOf(testing::StartsWith("true\n"), HasSubstr("    S # o o o  "),
                    HasSubstr("    o o o # G\n"), HasSubstr("It moves up once."),
                    HasSubstr("[[0,1,0,0,0],[0,0,0,1,0]]\n")));
  EXPECT_THAT(gauntlet({"solve", "-"}, {"0,1,1;1,1,0\n2"}).out,
              AllOf(testing::StartsWith("false\n"), HasSubstr("    S 1 2  "),
                    HasSubstr("    1 2 G\n"), HasSubstr("each of the 2 walls")));
  EXPECT_EQ(json::parse(gauntlet({"solve", "--format", "json"}, {"0,1,1;1,1,0\n2"}).out)["loss"],
            2);
}

TEST(Solve, TraceShowsTheDequeAndTheDistances) {
  EXPECT_THAT(gauntlet({"solve", "--trace"}, {"0,1;0,0\n1"}).out,
              HasSubstr("Step 1: pop (0,0); safe, to the front: (1,0); unsafe, to the back: (0,1)\n"
                        "  deque: (1,0) (0,1)\n  distances:\n   >0   1#\n    0   .\n"));
}

TEST(Solve, ABadOrHugeCaseIsRefusedWithItsPlace) {
  const std::string file = in_checkout("solutions/accepted/zero_one_bfs.py");
  for (const Words& command : {Words{"solve"}, Words{"submit", file, "--case", "-"}}) {
    const Ended ragged = gauntlet(command, {"[[0,1],[1]]\n1"});
    EXPECT_EQ(ragged.status, 2);
    EXPECT_THAT(ragged.err, HasSubstr("row 2"));
    EXPECT_THAT(gauntlet(command, {std::string(70'000, ' ')}).err, HasSubstr("limit of 64 KiB"));
    EXPECT_EQ(gauntlet(command, {"\xEF\xBB\xBF[[0,1],[1,0]]\r\n\r\n1"}).status, 0);
  }
}

}  // namespace
}  // namespace support
