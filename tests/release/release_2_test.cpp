// What the second release (2f5a85c) added to the first one's promises, and the files that it
// stored. With GAUNTLET_UNDER_TEST naming that release's executable, these tests pass on it too.
#include "tests/release/fields.hpp"
#include "tests/web/served.hpp"

namespace support {
namespace {

using testing::HasSubstr;
using testing::IsSupersetOf;
using enum nlohmann::detail::value_t;

// In sum/ are its gauntlet.yaml, a counterexample and generated cases. b-files/ is from `listen`.
class Release2 : public testing::Test {
 protected:
  Release2() {
    fs::copy(in_checkout("tests/fixtures/release_2"), folder.path, fs::copy_options::recursive);
  }

  static constexpr char kStatement[] =
      "1. Total\n\nExample 1:\nInput: nums = [1,2]\nOutput: 3\n\n"
      "Constraints:\n1 <= nums.length <= 9\n0 <= nums[i] <= 9\n";
  Folder folder;
  const std::string sum = folder / "sum";
  const std::string right = folder.write("sum/right.py", "print(sum(map(int, input().split())))\n");
  const std::string wrong =
      folder.write("sum/wrong.py", "a, b = map(int, input().split())\nprint(a + b + (a > 40))\n");
};

TEST_F(Release2, EveryCommandKeepsItsFlags) {
  const auto words = [](std::string text) {
    std::ranges::replace(text, ',', ' ');
    std::istringstream stream(text);
    return Words(std::istream_iterator<std::string>(stream), {});
  };
  const std::string problem =
      " --problem --jobs --time-limit --memory-limit --compile-time-limit --exact --tolerance"
      " --any-order --any-inner-order --checker --interactor --validator --input-file"
      " --output-file --interactive --no-sanitize --no-sandbox";
  const std::string judging = problem +
                              " --format --language --form --function -D --define -I --include"
                              " --flags --no-online-judge --sanitize --watch";
  const std::map<std::string, std::string> commands = {
      {"test", judging + " --case --shard"},
      {"run", judging + " --case"},
      {"submit", judging + " --every-case"},
      {"stress", judging + " --input --where --slowest"},
      {"shrink", judging + " --reference --input --where --save"},
      {"listen", "--port --template"},
      {"verify", problem + " --input --where"},
      {"generate",
       "--problem --reference --input --where --generator --count --validator --no-sandbox"},
      {"serve", problem + " --input --where"}};
  for (const auto& [command, flags] : commands)
    EXPECT_THAT(words(gauntlet({command, "--help"}).out), IsSupersetOf(words(flags))) << command;
}

TEST_F(Release2, ItsSettingsAndCasesStillJudge) {
  const json report = json_of({"test", wrong, right}, 1);
  EXPECT_EQ(report["command"], "test");
  expect_fields(report, {{"not_reached", array}});
  const json passed = report["submissions"].at(1);
  const json fixed = {{"verdict", "AC"}, {"problem", "sum"}, {"passed", 7},        {"total", 7},
                      {"score", {}},     {"time_limit", 3},  {"memory_limit", 200}};
  for (const auto& [name, value] : fixed.items()) EXPECT_EQ(passed.at(name), value) << name;
  expect_fields(passed["by_case"].at(0),
                {{"case", string}, {"verdict", string}, {"seconds", number_float}});
  EXPECT_EQ(report["submissions"][0]["failure"]["case"], "counterexample-1");
  expect_fields(report["submissions"][0]["failure"], {{"transcript", null}});
  EXPECT_THAT(gauntlet({"submit", right, "--problem", sum, "--format", "csv"}).out,
              HasSubstr("file,verdict,passed,total,score,message"));
}

TEST_F(Release2, AFolderFromListenStillJudges) {
  const std::string source = folder.write(
      "b-files/a.py", "print(sum(map(int, open('b.in').read().split())), file=open('b.out', 'w'))");
  const json result = json_of({"test", source}, 0)["submissions"].at(0);
  EXPECT_EQ(result["time_limit"], 1.5);
  EXPECT_EQ(result["memory_limit"], 128);
}

TEST_F(Release2, GenerateReplacesWhatItsListNames) {
  const std::string own = folder.write("sum/tests/mine.in", "1 1\n");
  json_of({"generate", "--problem", sum, "--reference", right, "--count", "2", "--where", "a <= 9"},
          0);
  for (const fs::path& file : fs::directory_iterator(sum + "/tests")) {
    if (file.extension() == ".in") {
      EXPECT_LE(std::stoi(read(file)), 9) << file;
    }
  }
  EXPECT_EQ(read(own), "1 1\n");
}

TEST_F(Release2, RunStressAndShrink) {
  EXPECT_EQ(gauntlet({"run", right}, {"4 5\n"}).out, "9\n");
  const json run = json_of({"run", right}, 0, {"4 5\n"})["submissions"].at(0);
  expect_fields(run, {{"output", string}, {"stdout", string}, {"stderr", string}});
  const Words stress = {"--reference", right, "--seed", "1", "--cases", "50"};
  EXPECT_EQ(json_of(Words{"stress", right} + stress, 0)["submissions"][0]["verdict"], "AC");
  for (const Words& command :
       {Words{"stress", wrong} + stress,
        Words{"shrink", wrong, folder.write("big.txt", "77 66\n"), "--reference", right}}) {
    EXPECT_EQ(json_of(command, 1)["submissions"][0]["failure"]["input"], "41 1\n");
  }
}

TEST_F(Release2, ExitStatuses) {
  EXPECT_EQ(gauntlet({"test", folder.write("alone/a.py", read(right))}).status, 2);
  EXPECT_EQ(gauntlet({"test", right, "--interactive"}).status, 2);
  EXPECT_EQ(gauntlet({"test", right, "--checker", folder.write("c.py", "exit(5)")}).status, 3);
  EXPECT_EQ(gauntlet({"new", "problem", folder / "fresh"}).status, 0);
  EXPECT_EQ(gauntlet({"new", "problem", folder / "fresh"}).status, 2);
}

TEST_F(Release2, AFunctionAndAScore) {
  folder.write("total/README.md", kStatement);
  const std::string function = folder.write("total/a.py", "def total(nums): return sum(nums)\n");
  EXPECT_EQ(json_of({"test", function}, 0)["submissions"][0]["form"], "function");
  folder.write("sum/init.yml", "test_cases: [{points: 7, batched: [{in: 1.in, out: 1.out}]}]");
  const json scored = json_of({"submit", right, "--problem", sum}, 0)["submissions"].at(0);
  EXPECT_EQ(scored["max_score"], 7);
  EXPECT_EQ(scored["groups"],
            json::parse(R"([{"name":"batch 1","verdict":"AC","score":7,"max_score":7}])"));
}

// The page keeps a pasted problem as these texts, and sends them with each run.
TEST_F(Release2, Routes) {
  const gauntlet::test::Served server({folder.path});
  const json listed = last_object(server.ask({"GET", "problems"}))["problems"].at(0);
  expect_fields(listed, {{"id", string}, {"title", string}, {"place", string}});
  EXPECT_EQ(last_object(server.ask({"GET", "problem/" + listed["id"].get<std::string>()}))["id"],
            listed["id"]);
  const json pasted =
      last_object(server.ask({"POST", "statement", json{{"statement", kStatement}}.dump()}));
  expect_fields(pasted, {{"title", string}, {"statement", string}});
  EXPECT_EQ(pasted["examples"], 1);
  EXPECT_EQ(pasted["constraints"], 2);

  const auto verdict_of = [&](json order) {
    order.update({{"problem", "pasted"}, {"language", "python"}});
    const json result = last_object(server.ask({"POST", "judge", order.dump()}));
    expect_fields(result, {{"html", string}, {"findings", string}, {"inputs", array}});
    return result.value("verdict", "");
  };
  EXPECT_EQ(verdict_of({{"action", "submit"},
                        {"statement", kStatement},
                        {"source", "def total(nums): return sum(nums)"}}),
            "AC");
  EXPECT_EQ(verdict_of({{"action", "stress"},
                        {"statement", ""},
                        {"samples", json::array({{{"input", "2 3\n"}, {"answer", "5\n"}}})},
                        {"source", read(wrong)},
                        {"reference", {{"language", "python"}, {"source", read(right)}}},
                        {"layout", "a b"},
                        {"constraints", "1 <= a, b <= 99"}}),
            "WA");
}

}  // namespace
}  // namespace support
