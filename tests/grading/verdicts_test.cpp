// True verdicts in every language and both forms. In tests/fixtures/misbehaving the health chooses
// what a solution does.
#include <list>

#include "tests/support/gauntlet.hpp"

namespace support {
namespace {

using testing::HasSubstr;
using testing::Not;

enum Deed {
  kBusy = 2,
  kSleep,
  kGrow,
  kCrash,
  kExit,
  kFlood,
  kDive,
  kPrint,
  kPrintAndFail,
  kEndlessDive
};

constexpr int kMemoryMib = 160;

class Verdicts : public testing::TestWithParam<std::tuple<std::string, std::string>> {
 protected:
  static bool is_function() { return std::get<1>(GetParam()) == "function"; }
  static std::string file() { return "any." + std::get<0>(GetParam()); }

  // Runs them side by side, as most of a sleeper's time is idle.
  void expect(Deed deed, const std::function<void(const json&)>& check, const Words& options = {}) {
    std::string test = "1 12 " + std::to_string(deed) + "\n0 0 0 0 0 0 0 0 0 0 0 0\n";
    const Words command = {executable(),
                           "submit",
                           in_checkout("tests/fixtures/misbehaving/" + file()),
                           "--form",
                           std::get<1>(GetParam()),
                           "--case",
                           "-",
                           "--format",
                           "json",
                           "--memory-limit",
                           std::to_string(kMemoryMib)};
    runs_.emplace_back(command + options, Setting{test});
    checks_.push_back(check);
  }
  void expect(Deed deed, const std::string& verdict, const std::string& text = "",
              const Words& options = {}) {
    expect(
        deed, [=](const json& result) { expect_result(result, verdict, text); }, options);
  }
  void finish() {
    for (std::size_t at = 0; Started & run : runs_) checks_[at++](run.wait().first());
    runs_.clear();
    checks_.clear();
  }

 private:
  std::list<Started> runs_;
  std::vector<std::function<void(const json&)>> checks_;
};

INSTANTIATE_TEST_SUITE_P(
    Each, Verdicts,
    testing::Combine(testing::Values("cpp", "c", "py", "java", "js", "ts", "go", "rs"),
                     testing::Values("function", "program")),
    [](const auto& info) { return std::get<0>(info.param) + "_" + std::get<1>(info.param); });

TEST_P(Verdicts, NameWhatHappened) {
  const Words brief = {"--time-limit", "0.25"};
  expect(kSleep, "TLE", "slept or waited past the wall-clock limit of 1.5 s", brief);
  expect(kGrow, [](const json& result) {
    expect_result(result, "MLE", "memory");
    EXPECT_LT(result["peak_bytes"].get<long>() >> 20, 2 * kMemoryMib);
  });
  expect(kCrash, [](const json& result) {
    expect_result(result, "RTE", "boom");
    const std::string errors = result["failure"]["stderr"];
    EXPECT_THAT(errors, Not(HasSubstr("gauntlet_main")));
    if (file() != "any.cpp") {
      EXPECT_THAT(errors, testing::ContainsRegex(file() + "(:|\", line )[0-9]+"));
    }
  });
  expect(kDive, "AC");
  expect(kEndlessDive, "RTE");
  if (is_function()) {
    expect(kExit, "RTE", "without answering");
    expect(kPrint, "AC");
    expect(kPrintAndFail, [](const json& result) {
      expect_result(result, "WA");
      EXPECT_THAT(result["failure"]["stdout"].get<std::string>(), testing::StartsWith("debug "));
    });
  } else {
    expect(kExit, "WA");
    expect(kFlood, "OLE", "8 MiB of output");
  }
  finish();
  // With time to spare on the wall clock, so that it is named rightly on a busy machine too.
  expect(kBusy, "TLE", "used more than 100 ms of CPU time", {"--time-limit", "0.1"});
  finish();
}

TEST(NonBoolean, IsNeverAccepted) {
  const Folder folder;
  folder.write(
      "a.cpp",
      "int findSafeWalk(vector<vector<int>>& g, int h) { return ranges::count(g[0], 1) < h; }");
  folder.write("a.c",
               "const char* findSafeWalk(int** g, int m, int* n, int h) { return \"true\"; }");
  folder.write("a.py", "def findSafeWalk(g, h): return int(sum(g[0]) < h)");
  folder.write("b.py", "def findSafeWalk(g, h): return str(sum(g[0]) < h).lower()");
  folder.write("c.py",
               "class Any:\n  __eq__ = __bool__ = lambda *_: True\n  __repr__ = lambda _: "
               "'true'\ndef findSafeWalk(g, h): return Any()");
  folder.write(
      "a.java",
      "Object findSafeWalk(int[][] g, int h) { return \"\" + (IntStream.of(g[0]).sum() < h); }");
  folder.write("a.js", "function findSafeWalk(g, h) { return String(_.sum(g[0]) < h); }");
  folder.write("a.ts", "async function findSafeWalk(g: number[][], h: number) { return true; }");
  folder.write("a.go", "func findSafeWalk(g [][]int, h int) string { return \"true\" }");
  folder.write("a.rs", "fn find_safe_walk(g: Vec<Vec<i32>>, h: i32) -> &'static str { \"true\" }");
  const json results = submit(one_row_cases() + Words{folder.path, "--no-shrink"}).submissions();
  EXPECT_EQ(results.size(), 10);
  for (const json& result : results) expect_result(result, "WA", "on sample/1, 1x3\nIt returned ");
}

TEST(Memory, IsJudgedByMeasureAndNotBySignal) {
  const Folder folder;
  const std::string start = "bool findSafeWalk(int** g, int m, int* n, int h) { ";
  folder.write("a.c", start + "abort(); }");
  folder.write("b.c", "#include <signal.h>\n" + start + "raise(SIGKILL); }");
  folder.write("c.c", "char* volatile p;" + start + "p = malloc(1L << 30); return h % 2 == 0; }");
  folder.write("d.c", "char* volatile p;" + start +
                          "p = malloc(70 << 20); memset(p, 1, 70 << 20); free(p); return true; }");
  folder.write("e.py", "def findSafeWalk(g, h): return [0] * 10**15");
  const json results =
      submit(one_row_cases() + Words{folder.path, "--memory-limit", "64", "--no-shrink"})
          .submissions();
  expect_result(results.at(0), "RTE", "SIGABRT");
  expect_result(results.at(1), "RTE", "SIGKILL");
  expect_result(results.at(2), "AC");
  expect_result(results.at(3), "MLE", "on sample/1");
  expect_result(results.at(4), "MLE");
}

TEST(Limits, HoldForEachCaseOfAFunction) {
  const Folder folder;
  const std::string start = "kept = []\ndef findSafeWalk(g, h):\n";
  const std::string end = "  return sum(g[0]) < h\n";
  folder.write(
      "a.py",
      start + "  until = time.process_time() + 0.15\n  while time.process_time() < until: pass\n" +
          end);
  folder.write("b.py", start + "  kept.append(b'x' * (20 << 20))\n" + end);
  const json results =
      submit(one_row_cases() + Words{folder.path, "--time-limit", "0.4", "--memory-limit", "64"})
          .submissions();
  expect_result(results.at(0), "AC");
  expect_result(results.at(1), "AC", "memory grows from call to call");
}

TEST(Sanitize, ShowsTheReportOnAShrunkCaseAndOnlyNotesALeak) {
  const Folder folder;
  const std::string start = "bool findSafeWalk(int** g, int m, int* n, int h) {\n";
  const std::string rest = " ++c) h -= g[0][c] == 1;\nreturn h > 0; }";
  folder.write("a.c", start + "for (int c = 0; c <= *n;" + rest);
  folder.write("b.c",
               "void* volatile p;" + start + "p = malloc(64); for (int c = 0; c < *n;" + rest);
  folder.write(
      "c.cpp",
      "#include <vector>\nint main() {\nint n; scanf(\"%d\", &n); return n + 2147483647 == 0; }");
  const json results = submit(one_row_cases() + Words{folder.path, "--sanitize"}).submissions();
  expect_result(results.at(0), "RTE", "heap-buffer-overflow");
  EXPECT_EQ(results[0]["failure"]["size"], "1x2");
  EXPECT_THAT(results[0]["failure"]["stderr"].get<std::string>(), HasSubstr("a.c:2"));
  expect_result(results.at(1), "AC", "leaks memory");
  expect_result(results.at(2), "RTE", "signed integer overflow");
}

}  // namespace
}  // namespace support
