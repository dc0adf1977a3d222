// Stress, shrinking and explanations.
#include <csignal>

#include "tests/support/gauntlet.hpp"

namespace support {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string solution(const std::string& name) { return in_checkout("solutions/" + name); }
Ended stress(const Words& arguments) {
  return gauntlet(Words{"stress", "--format", "json"} + arguments);
}

int cells_of(const json& result) {
  int rows = 0;
  int columns = 0;
  std::istringstream(result["failure"]["input"].get<std::string>()) >> rows >> columns;
  return rows * columns;
}

// The accepted C solution, but for the cases on which the condition holds.
std::string right_unless(const std::string& condition, const std::string& statement) {
  return "#define findSafeWalk right\n" + read(solution("accepted/zero_one_bfs.c")) +
         "#undef findSafeWalk\nbool findSafeWalk(int** g, int m, int* n, int h) {\n  static int "
         "calls;\n  ++calls;\n  if (" +
         condition + ") " + statement + ";\n  return right(g, m, n, h);\n}\n";
}
const std::string kLie = "return !right(g, m, n, h)";

TEST(Stress, ThreeAlgorithmsAgreeOnSmallGridsAndOneIsTooSlowOnLarge) {
  const Words three = {solution("accepted/zero_one_bfs.cpp"), solution("accepted/dijkstra.cpp"),
                       solution("time_limit_exceeded/naive_dfs.cpp")};
  const Ended small = stress(three + Words{"--max-side", "4"});
  EXPECT_EQ(small.status, 0);
  for (const json& result : small.submissions()) EXPECT_EQ(result["cases"], 10'000);
  const json large = stress(three + Words{"--seed", "1", "--time-limit", "0.1"}).submissions();
  expect_result(large.at(0), "AC");
  expect_result(large.at(1), "AC");
  expect_result(large.at(2), "TLE");
  EXPECT_TRUE(large[2]["failure"]["largest_passed"].is_string());
}

TEST(Stress, ExhaustiveCoversEveryGridTwice) {
  const Ended run = stress({solution("accepted/zero_one_bfs.c"), "--exhaustive", "16"});
  expect_result(run.first(), "AC");
  EXPECT_EQ(run.first()["cases"], 2 * 576'650);
}

TEST(Stress, ASeedGivesTheSameResultWithAnyNumberOfJobs) {
  const Folder folder;
  folder.write("late.c", right_unless("m == 37 && g[5][0] && h > 3", kLie));
  folder.write("leaky.c", right_unless("calls > 1 && m > 40", "abort()"));
  const Words options = {folder.path, "--seed", "7", "--cases", "30000", "--jobs"};
  const json one = stress(options + Words{"1"}).submissions();
  const json five = stress(options + Words{"5"}).submissions();
  expect_result(one.at(0), "WA");
  expect_result(one.at(1), "RTE", "State leaks");
  for (const char* field : {"cases", "failure", "message"}) {
    EXPECT_EQ(one[0][field], five[0][field]);
    EXPECT_EQ(one[1][field], five[1][field]);
  }
  EXPECT_NE(json::parse(stress({folder / "late.c", "--cases", "2"}).out)["seed"],
            json::parse(stress({folder / "late.c", "--cases", "2"}).out)["seed"]);
}

TEST(Stress, ShardsRunByGnuParallelMakeUpTheWhole) {
  const Folder folder;
  const auto shards = [&](const Words& command) {
    const Words parallel = {"parallel",  "--will-cite",     "--quote",
                            "--results", folder / "{}.out", executable()};
    Started(parallel + command + Words{"--format", "json", "--shard", "{}/3", ":::", "1", "2", "3"},
            {.environment = {"PARALLEL_HOME=" + folder.path.string()}})
        .wait();
    json results = json::array();
    for (const std::string name : {"1", "2", "3"}) {
      for (const json& result : Ended{.out = read(folder / (name + ".out"))}.submissions())
        results.push_back(result);
    }
    return results;
  };
  // Unconfined, this solution can say which cases it saw.
  const std::string log = folder / "seen";
  const std::string witness =
      folder.write("witness.c", right_unless("1", "{ FILE* f = fopen(\"" + log +
                                                      "\", \"a\"); fprintf(f, \"%d,%d,%d,%d\\n\", "
                                                      "m, *n, h, g[m / 2][*n / 2]); fclose(f); }"));
  const auto seen = [&] {
    std::istringstream lines(read(log));
    fs::remove(log);
    return std::multiset<std::string>(std::istream_iterator<std::string>(lines), {});
  };
  const Words command = {"stress", witness, "--no-sandbox", "--no-sanitize",
                         "--seed", "5",     "--cases",      "1001"};
  EXPECT_EQ(gauntlet(command).status, 0);
  const std::multiset<std::string> whole = seen();
  EXPECT_EQ(whole.size(), 1001);
  EXPECT_EQ(shards(command).size(), 3);
  EXPECT_EQ(seen(), whole);

  std::multiset<std::string> files;
  for (const char* name : {"a", "b", "c", "d"})
    files.insert(folder.write(std::string("class/") + name + ".py", "print(1)"));
  std::multiset<std::string> judged;
  for (const json& result :
       shards(Words{"submit", folder / "class", "--no-shrink"} + one_row_cases()))
    judged.insert(result["file"]);
  EXPECT_EQ(judged, files);
}

TEST(Stress, EndsOnTimeOrAtCtrlCWithWhatWasDone) {
  const Folder folder;
  const Ended timed = stress({solution("accepted/zero_one_bfs.c"), "--seconds", "0.5"});
  EXPECT_EQ(timed.status, 0);
  EXPECT_GT(timed.first()["cases"], 0);

  const std::string file = folder.write(
      "a.c", right_unless("calls == 1000", "fclose(fopen(\"" + folder / "began" + "\", \"w\"))"));
  Started run(
      {executable(), "stress", file, "--no-sandbox", "--seconds", "50", "--format", "json"});
  ASSERT_TRUE(eventually([&] { return fs::exists(folder / "began"); }));
  ::kill(run.pid, SIGINT);
  const Ended ended = run.wait();
  EXPECT_EQ(ended.status, 130);
  EXPECT_EQ(ended.first()["interrupted"], true);
  EXPECT_GT(ended.first()["cases"], 0);
}

TEST(Stress, TheLastGroupRunsAgainstTheClockButNotAfterCtrlC) {
  const Folder folder;
  const std::string mark = "fclose(fopen(\"" + folder / "began" + "\", \"w\"))";
  const Words options = {folder.write("a.c", right_unless("m * *n == 1 || calls == 1000",
                                                          "m * *n == 1 ? abort() : (void)" + mark)),
                         "--no-sandbox",
                         "--no-sanitize",
                         "--max-side",
                         "3",
                         "--seconds"};
  Started run(Words{executable(), "stress", "--format", "json"} + options + Words{"50"});
  ASSERT_TRUE(eventually([&] { return fs::exists(folder / "began"); }));
  ::kill(run.pid, SIGINT);
  expect_result(run.wait().first(), "AC", "Interrupted");
  expect_result(stress(options + Words{"0.3"}).first(), "RTE", "only outside");
}

TEST(Stress, ACrashThatEndsAfterTheTimeIsUpStillCounts) {
  const Folder folder;
  const std::string text = right_unless("m == 2 && *n == 2", "usleep(400000), abort()");
  expect_result(stress({folder.write("a.c", "#include <unistd.h>\n" + text), "--no-sanitize",
                        "--no-shrink", "--max-side", "2", "--seed", "1", "--seconds", "0.1"})
                    .first(),
                "RTE");
}

TEST(Stress, ItsPlotComesFromASampleOfTheCases) {
  const std::string page =
      gauntlet({"stress", solution("accepted/zero_one_bfs.c"), "--format", "html"}).out;
  EXPECT_THAT(page, HasSubstr("class=\"dots\""));
  EXPECT_THAT(page, Not(HasSubstr("slowest\u00a0"))) << "a sample cannot tell the slowest case";
}

TEST(Explain, ALimitOnASmallCaseIsNotBlamedOnItsSize) {
  const Folder folder;
  folder.write("sample/1.in", "1 3 1\n0 0 0\n");
  folder.write("sample/2.in", "1 2 1\n0 0\n");
  const std::string file = folder.write("a.c", right_unless("*n == 2", "for (;;) {}"));
  EXPECT_THAT(gauntlet({"submit", file, "--testdata", folder.path, "--time-limit", "0.05"}).out,
              HasSubstr("It passed other cases of up to 1x3, so size alone is not the cause"));
}

TEST(Stress, ASavedCounterexampleIsRunBySubmit) {
  const Folder folder;
  const Words options = {folder.write("a.c", right_unless("m == 3 && g[1][0]", kLie)),
                         "--regression", folder / "kept"};
  const json found = stress(options + Words{"--save", "--seed", "1"}).first();
  EXPECT_EQ(read(found["failure"]["saved_as"].get<std::string>()), found["failure"]["input"]);
  expect_result(submit(one_row_cases() + options).first(), "WA", "on regression/3x1-");
}

TEST(Shrink, ReachesTheSmallestGridInBothForms) {
  const Folder folder;
  const std::string no_up = read(solution("wrong_answer/no_upward_move.cpp"));
  const std::string program = folder.write("program.cpp", no_up + R"(int main() {
    int m, n, h;
    cin >> m >> n >> h;
    vector grid(m, vector<int>(n));
    for (auto& row : grid) for (int& cell : row) cin >> cell;
    cout << boolalpha << Solution().findSafeWalk(grid, h);
  })");
  // Only large cases, so that the shrinker has all the way to go.
  for (const fs::path& file : fs::directory_iterator(in_checkout("testdata/secret"))) {
    if (file.extension() == ".in" && fs::file_size(file) > 3000)
      folder.write("large/secret" / file.filename(), read(file));
  }
  const json results = submit({solution("wrong_answer/no_upward_move.cpp"), program,
                               solution("wrong_answer/skips_start_cell.py"),
                               folder.write("crash.c", right_unless("m > 2 && *n > 3", "abort()")),
                               "--testdata", folder / "large"})
                           .submissions();
  EXPECT_LE(cells_of(results.at(0)), 10);
  EXPECT_LE(cells_of(results.at(1)), 10);
  EXPECT_EQ(cells_of(results.at(2)), 2);
  expect_result(results.at(3), "RTE", "to 3x4");
  for (const json& result : results) {
    EXPECT_THAT(gauntlet({"solve"}, {result["failure"]["input"]}).out,
                testing::StartsWith(result["failure"]["expected"]));
  }
}

TEST(Explain, StateThatLeaksComesWithAShortestSequence) {
  const Folder folder;
  const json results = submit({solution("wrong_answer/leaked_state.py"),
                               folder.write("third.c", right_unless("calls == 3", kLie))})
                           .submissions();
  expect_result(results.at(0), "WA", "State leaks between calls");
  EXPECT_EQ(results[0]["failure"]["earlier_calls"].size(), 1);
  EXPECT_EQ(results.at(1)["failure"]["earlier_calls"].size(), 2);
}

TEST(Explain, AFailureOnlyOutsideLeetCodesLimitsIsToldSo) {
  const Folder folder;
  const Words outside = {folder.write("a.c", right_unless("m * *n == 1", "abort()")),
                         folder.write("b.c", right_unless("m * *n > 1 && h > m + *n", kLie))};
  const std::string both = folder.write("c.c", right_unless("m * *n == 1 || m == 9", kLie));
  const json submitted = submit(outside).submissions();
  expect_result(submitted.at(0), "RTE", "only outside LeetCode's limits, where no grid is 1x1");
  expect_result(submitted.at(1), "WA", "only outside LeetCode's limits, where health");
  EXPECT_EQ(submit(outside + Words{"--limits", "leetcode"}).status, 0);
  EXPECT_EQ(stress(outside + Words{"--limits", "leetcode"}).status, 0);
  expect_result(stress({outside[0], "--exhaustive", "9"}).first(), "RTE", "only outside");
  for (const json& result : {submit({both}).first(), stress({both, "--exhaustive", "9"}).first()}) {
    EXPECT_EQ(cells_of(result), 9);
    EXPECT_THAT(result["message"].get<std::string>(), Not(HasSubstr("outside")));
  }
}

}  // namespace
}  // namespace support
