// What the first release (829c39e) promised: its commands, flags, exit statuses, JSON fields and
// routes, and the cases that it saved. Later releases may add to all of these, and take nothing
// away. With GAUNTLET_UNDER_TEST naming that release's executable, these tests pass on it too.
#include "tests/release/fields.hpp"
#include "tests/web/served.hpp"

namespace support {
namespace {

using testing::HasSubstr;
using testing::IsSupersetOf;
using enum nlohmann::detail::value_t;

std::string shipped(const std::string& name) { return in_checkout("solutions/" + name); }
const std::string kRight = shipped("accepted/zero_one_bfs.py");
const std::string kWrong = shipped("wrong_answer/right_down_only.py");

TEST(Release1, EveryCommandKeepsItsFlags) {
  const Words running = {
      "--problem", "--jobs",     "--time-limit", "--memory-limit", "--compile-time-limit",
      "--limits",  "--testdata", "--regression", "--no-sandbox"};
  const Words judging = running + Words{"--format", "--language",  "--form", "--sanitize",
                                        "--save",   "--no-shrink", "--shard"};
  const std::map<std::string, Words> commands = {
      {"submit", judging + Words{"--case"}},
      {"stress", judging + Words{"--cases", "--seconds", "--max-side", "--exhaustive", "--seed",
                                 "--generator", "--reference"}},
      {"verify", running + Words{"--format", "--solutions", "--thorough"}},
      {"generate", {"--check", "--seed", "--out", "--format"}},
      {"solve", {"--trace", "--format", "--limits"}},
      {"new", {}},
      {"doctor", {"--format", "--no-sandbox"}},
      {"export", {"--legacy", "--limits"}},
      {"serve", running + Words{"--port"}}};
  for (const auto& [command, flags] : commands) {
    const Ended help = gauntlet({command, "--help"});
    EXPECT_EQ(help.status, 0) << command;
    std::istringstream text(help.out);
    EXPECT_THAT(Words(std::istream_iterator<std::string>(text), {}), IsSupersetOf(flags))
        << command;
  }
}

TEST(Release1, TheFlagsKeepTheirValues) {
  const Folder folder;
  const json report = json_of({"submit",
                               "-",
                               "--language",
                               "python",
                               "--form",
                               "function",
                               "--jobs",
                               "1",
                               "--time-limit",
                               "3.5",
                               "--memory-limit",
                               "200",
                               "--compile-time-limit",
                               "20",
                               "--limits",
                               "leetcode",
                               "--no-sandbox",
                               "--no-shrink",
                               "--shard",
                               "1/1",
                               "--case",
                               folder.write("case.txt", "grid = [[0,1],[1,0]], health = 2")},
                              0, {read(kRight)});
  EXPECT_EQ(report["sandbox"], false);
  EXPECT_EQ(report["submissions"][0]["time_limit"], 3.5);
  EXPECT_EQ(report["submissions"][0]["memory_limit"], 200);
  EXPECT_EQ(report["submissions"][0]["cases"], 1);
  for (const auto& [format, start] :
       {std::pair{"text", kRight}, {"junit", "<?xml"}, {"html", "<!DOCTYPE html>"}}) {
    EXPECT_THAT(gauntlet(Words{"submit", kRight, "--format", format} + one_row_cases()).out,
                testing::StartsWith(start));
  }
}

TEST(Release1, ExitStatuses) {
  const Folder folder;
  const std::string sum = folder.write("sum.py", "print(sum(map(int, input().split())))\n");
  folder.write("samples/1.in", "1 2\n");
  folder.write("samples/1.ans", "3\n");
  EXPECT_EQ(gauntlet({"submit", sum, "--problem", folder / "samples"}).status, 0);
  EXPECT_EQ(gauntlet({"submit", sum}).status, 1) << "a program is Safe Walk's by default";
  EXPECT_EQ(
      gauntlet({"submit", folder.write("typo.py", "def findSaveWalk(g, h): return True\n")}).status,
      1);
  EXPECT_EQ(gauntlet({"submit", folder / "absent.py"}).status, 2);
  EXPECT_EQ(gauntlet({"submit", sum, "--unknown"}).status, 2);
  const Words stress = {"stress", sum, "--cases", "3", "--reference", sum, "--generator"};
  EXPECT_EQ(
      gauntlet(stress + Words{folder.write("gen.py", "import sys\nprint(*sys.argv[1:], 1)\n")})
          .status,
      0);
  EXPECT_EQ(gauntlet(stress + Words{folder.write("broken.py", "print(1 / 0)\n")}).status, 3);
}

TEST(Release1, JsonOfSubmit) {
  const json report = json_of({"submit", kWrong, kRight}, 1);
  expect_fields(report, {{"sandbox", boolean},
                         {"seconds", number_float},
                         {"interrupted", boolean},
                         {"checks", array}});
  EXPECT_EQ(report["schema"], 1);
  EXPECT_EQ(report["command"], "submit");
  EXPECT_EQ(report["problem"], "Safe Walk");
  const json wrong = report["submissions"].at(0);
  expect_fields(wrong, {{"message", string},
                        {"notes", array},
                        {"cases", number_unsigned},
                        {"slowest_seconds", number_float},
                        {"wall_seconds", number_float},
                        {"peak_bytes", number_unsigned},
                        {"time_limit", number_float},
                        {"memory_limit", number_unsigned},
                        {"interrupted", boolean}});
  EXPECT_EQ(wrong["file"], kWrong);
  EXPECT_EQ(wrong["language"], "python");
  EXPECT_EQ(wrong["form"], "function");
  EXPECT_EQ(wrong["verdict"], "WA");
  const json& failure = wrong["failure"];
  expect_fields(failure, {{"detail", string},
                          {"stdout", string},
                          {"stderr", string},
                          {"picture", string},
                          {"explanation", string},
                          {"earlier_calls", array},
                          {"largest_passed", null},
                          {"saved_as", null}});
  const json fixed = {{"case", "sample/1"},
                      {"input", "2 5 1\n0 1 0 0 0\n0 0 0 1 0\n"},
                      {"expected", "true"},
                      {"actual", "false"},
                      {"size", "2x5"},
                      {"original_size", "3x5"},
                      {"paste", "[[0,1,0,0,0],[0,0,0,1,0]]\n1"}};
  for (const auto& [name, value] : fixed.items()) EXPECT_EQ(failure.at(name), value);
  EXPECT_EQ(report["submissions"].at(1)["verdict"], "AC");
  expect_fields(report["submissions"][1], {{"failure", null}});
}

TEST(Release1, JsonOfTheOtherCommands) {
  const json stress = json_of(
      {"stress", kRight, "--seed", "9", "--cases", "300", "--max-side", "4", "--shard", "2/3"}, 0);
  EXPECT_EQ(stress["seed"], 9);
  EXPECT_EQ(stress["scope"], "300 cases of up to 4x4, shard 2/3");
  EXPECT_EQ(stress["submissions"][0]["cases"], 100);

  const Folder folder;
  folder.write("accepted/a.py", read(kRight));
  folder.write("wrong_answer/b.py", "def findSafeWalk(grid, health): return True\n");
  const json verify =
      json_of(Words{"verify", "--solutions", folder.path, "--thorough"} + one_row_cases(), 0);
  expect_fields(verify["checks"].at(0), {{"level", string}, {"subject", string}, {"text", string}});
  expect_fields(verify["submissions"].at(1), {{"expectation", string}, {"unmet", null}});
  EXPECT_EQ(verify["submissions"][1]["kills"], json({{"sample", 2}}));

  EXPECT_EQ(
      json_of({"solve"}, 0, {"0,1;1,0\n2"}),
      json::parse(
          R"({"schema":1,"answer":true,"health":2,"loss":1,"walk":[[0,0],[0,1],[1,1]],"labels":[0,1,1,1]})"));
  EXPECT_EQ(json_of({"generate", "--check"}, 0)["checks"].at(0)["level"], "passed");
}

TEST(Release1, ASeedGivesTheSameFirstFailure) {
  const json failure =
      json_of({"stress", kWrong, "--seed", "7", "--no-shrink"}, 1)["submissions"][0]["failure"];
  EXPECT_EQ(failure["case"], "stress/buried-1027");
  EXPECT_EQ(failure["size"], "5x4");
}

TEST(Release1, ItsSavedCounterexamplesStillRejectTheirSolutions) {
  const auto judged_on = [](const std::string& saved, const std::string& solution) {
    const Folder nothing_else;
    return submit({solution, "--testdata", nothing_else.path, "--regression",
                   in_checkout("tests/fixtures/release_1/" + saved)})
        .first();
  };
  expect_result(judged_on("plain", kWrong), "WA", "on regression/2x5-6b2c8591");
  EXPECT_EQ(judged_on("plain", kRight)["cases"], 1);
  const json leaked = judged_on("leaked", shipped("wrong_answer/leaked_state.py"));
  expect_result(leaked, "WA", "State leaks");
  EXPECT_EQ(leaked["failure"]["earlier_calls"], json({"1 2 1\n0 0\n"}));
  expect_result(judged_on("leaked", kRight), "AC", "2 cases");
}

TEST(Release1, Routes) {
  const gauntlet::test::Served server;
  const json problem = last_object(server.ask({"GET", "problem"}));
  expect_fields(
      problem,
      {{"statement", string}, {"example", string}, {"max_request_bytes", number_unsigned}});
  EXPECT_EQ(problem["title"], "Safe Walk") << "the page's drafts are stored under it";
  EXPECT_EQ(problem["stress"], true);
  expect_fields(problem["languages"].at(0),
                {{"name", string}, {"title", string}, {"file", string}, {"starter", string}});
  expect_fields(problem["families"].at(0), {{"name", string}, {"kills", string}});

  for (const auto& [action, verdict] :
       {std::pair{"run", "AC"}, {"submit", "WA"}, {"stress", "WA"}}) {
    const json order = {
        {"action", action}, {"language", "python"}, {"source", read(kWrong)}, {"case", "0,0\n1"}};
    const gauntlet::test::Response response = server.ask({"POST", "judge", order.dump()});
    EXPECT_THAT(
        response.text,
        testing::ContainsRegex(
            R"(\{"activity":"[a-z]+","done":[0-9]+,"seconds":[^,]+,"total":[0-9]+,"type":"progress"\})"));
    const json result = last_object(response);
    EXPECT_EQ(result["type"], "result");
    EXPECT_EQ(result["verdict"], verdict);
    EXPECT_THAT(result["html"].get<std::string>(), HasSubstr("data-verdict"));
  }
  for (const json& request :
       {json{{"case", "0,1;1,0\n2"}},
        json{{"family", "maze"}, {"rows", "3"}, {"columns", "4"}, {"seed", "1"}}}) {
    const json explored = last_object(server.ask({"POST", "explore", request.dump()}));
    expect_fields(explored, {{"grid", array},
                             {"health", number_unsigned},
                             {"max_health", number_unsigned},
                             {"max_side", number_unsigned},
                             {"loss", number_unsigned},
                             {"answer", string},
                             {"html", string},
                             {"distances", array}});
    expect_fields(explored["steps"].at(0),
                  {{"popped", number_unsigned}, {"front", array}, {"back", array}});
  }
  EXPECT_EQ(server.ask({"POST", "judge", "{"}).status, 400);
}

}  // namespace
}  // namespace support
