// The rest of a contestant's loop: run, settings, named files and --watch.
#include <csignal>

#include "tests/support/gauntlet.hpp"

namespace support {
namespace {

using testing::HasSubstr;
using testing::Not;

class Contest : public testing::Test {
 protected:
  Contest() {
    folder.write("a/a.py", "print(sum(map(int, input().split())))\n");
    folder.write("a/1.in", "1 2\n");
    folder.write("a/1.out", "3\n");
  }
  json test(const Words& arguments) {
    return folder.gauntlet(Words{"test", "--format", "json"} + arguments).first();
  }
  Folder folder;
};

TEST_F(Contest, RunPrintsOnlyTheOutputAndComparesOnlyWithCase) {
  EXPECT_EQ(folder.gauntlet({"run", "a/a.py"}, "20 22\n").out, "42\n");
  folder.write("a/1.out", "4\n");
  const Ended plain = folder.gauntlet({"run", "a/a.py", "a/1.in"});
  EXPECT_EQ(plain.status, 0);
  EXPECT_EQ(plain.out, "3\n");
  for (const char* name : {"a/1.in", "1"})
    EXPECT_EQ(folder.gauntlet({"run", "a/a.py", "--case", name}).status, 1) << name;
  const Ended crash = folder.gauntlet({"run", "a/a.py"}, "x\n");
  EXPECT_EQ(crash.status, 1);
  EXPECT_EQ(crash.out, "");
  EXPECT_THAT(crash.err, HasSubstr("ValueError"));
}

TEST_F(Contest, ACheckerInTheFolderIsNoSolution) {
  folder.write("a/same.py",
               "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n");
  const json all =
      folder.gauntlet({"test", "a", "--checker", "a/same.py", "--format", "json"}).submissions();
  ASSERT_EQ(all.size(), 1);
  expect_result(all[0], "AC");
}

TEST_F(Contest, AnAnswerWithoutItsInputIsNamedThoughNoSampleIsLeft) {
  fs::remove(folder / "a/1.in");
  EXPECT_THAT(folder.gauntlet({"test", "a/a.py"}).err, HasSubstr("1.out: left out"));
}

TEST_F(Contest, AFormatInTheSettingsYieldsWhereACommandLacksIt) {
  folder.write("gauntlet.yaml", "format: csv\n");
  EXPECT_EQ(folder.gauntlet({"run", "a/a.py"}, "20 22\n").out, "42\n");
  EXPECT_THAT(folder.gauntlet({"test", "a/a.py"}).out, HasSubstr("file,verdict"));
}

TEST_F(Contest, SubmitTellsAProgramWithOtherSamplesAboutTest) {
  expect_result(submit({folder / "a/a.py"}).first(), "WA", "`gauntlet test ");
  fs::remove(folder / "a/1.in");
  EXPECT_THAT(submit({folder / "a/a.py"}).first()["notes"], testing::IsEmpty());
}

TEST_F(Contest, TheCommandLineWinsOverAProblemsSettingsAndThoseOverTheFolders) {
  folder.write("gauntlet.yaml", "\xEF\xBB\xBFtime-limit: 3\r\nmemory-limit: 100\r\ncases: 5\r\n");
  EXPECT_EQ(test({"a/a.py"})["time_limit"], 3);
  folder.write("a/gauntlet.yaml", "time-limit: 4\nchecker: tools/never.py\n");
  folder.write("a/tools/never.py", "raise SystemExit(1)\n");
  const json own = test({"a/a.py"});
  expect_result(own, "WA");
  EXPECT_EQ(own["time_limit"], 4);
  EXPECT_EQ(own["memory_limit"], 100);
  EXPECT_EQ(test({"a/a.py", "--time-limit", "5"})["time_limit"], 5);

  const auto memory_within = [&] {
    return gauntlet({"test", "../a.py", "--format", "json"},
                    {.before = [&] { fs::current_path(folder / "a/tools"); }})
        .first()["memory_limit"];
  };
  EXPECT_EQ(memory_within(), 512);
  folder.write("a/gauntlet.yaml", "inherit: true\n");
  EXPECT_EQ(memory_within(), 100);
}

TEST_F(Contest, AFaultySettingIsNamedWithItsLineAndNoneTurnsTheSandboxOff) {
  const std::pair<std::string, std::string> faults[] = {
      {"no-sandbox: true", "only on the command line"},
      {"tolerence: 1", "did you mean tolerance?"},
      {"time-limit: soon", "takes a number"},
      {"time-limit: [1, 2]", "takes one value"},
      {"exact:", "has no value"}};
  for (const auto& [setting, message] : faults) {
    folder.write("gauntlet.yaml", "jobs: 1\n" + setting + "\n");
    const Ended run = folder.gauntlet({"test", "a/a.py"});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, testing::AllOf(HasSubstr("gauntlet.yaml, line "), HasSubstr(message)));
  }
  folder.write("gauntlet.yaml", "exact: false\nany-order: true\nno-sanitize: false\n");
  EXPECT_EQ(folder.gauntlet({"test", "a/a.py"}).status, 0);
}

TEST_F(Contest, UnderProblemSettingsAmongTheSubmissionsAreNeverRead) {
  folder.write("class/eve/main.py", "print(3.4)\n");
  for (const char* name : {"class/gauntlet.yaml", "class/eve/gauntlet.yaml"})
    folder.write(name, "tolerance: 0.9\n");
  const auto from = [&](const std::string& place, const std::string& path) {
    return gauntlet({"submit", path, "--problem", folder / "a"},
                    {.before = [&] { fs::current_path(folder / place); }})
        .status;
  };
  EXPECT_EQ(from(".", "class"), 1);
  EXPECT_EQ(from("class", "."), 1);
  fs::remove(folder / "class/gauntlet.yaml");  // above the one file, it would be the teacher's
  EXPECT_EQ(from("class/eve", "main.py"), 1);
  folder.write("a/gauntlet.yaml", "tolerance: 0.9\n");
  EXPECT_EQ(from(".", "class"), 0);
}

TEST_F(Contest, NamedFilesWorkByAFlagWhichAFailureSuggests) {
  folder.write("a/farm.c", R"(#include <stdio.h>
    int main() {
      freopen("add.in", "r", stdin); freopen("add.out", "w", stdout);
      int a = 0, b = 0; scanf("%d %d", &a, &b); printf("%d\n", a + b);
    })");
  expect_result(test({"a/farm.c"}), "WA", "pass --input-file add.in --output-file add.out");
  expect_result(test({"a/farm.c", "--input-file", "add.in", "--output-file", "add.out"}), "AC");
  EXPECT_EQ(folder.gauntlet({"test", "a/farm.c", "--output-file", "../add.out"}).status, 2);
  folder.write("a/guarded.c",
               "#include <stdio.h>\nint main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"a.in\", \"r\", "
               "stdin);\n#endif\ngetchar(); }\n");
  EXPECT_THAT(test({"a/guarded.c"})["notes"], testing::IsEmpty());
}

TEST_F(Contest, WatchJudgesEachSaveAndEndsTheRunInFlight) {
  const std::string log = folder / "a/report.log";
  const std::string mark = folder / "asleep";
  Started watch({"sh", "-c", R"(exec "$0" test "$1" --watch --no-sandbox --time-limit 300 >"$2")",
                 executable(), folder / "a/a.py", log});
  const auto shows = [&](const std::string& text) {
    return eventually([&] { return read(log).find(text) != text.npos; });
  };
  ASSERT_TRUE(shows("Accepted"));
  folder.write("a/a.py", "import time\nopen('" + mark + "', 'w')\ninput()\ntime.sleep(100)\n");
  ASSERT_TRUE(eventually([&] { return fs::exists(mark); }));
  fs::rename(folder.write("a/.a.py.swp", "print(input())\n"), folder / "a/a.py");
  EXPECT_TRUE(shows("Wrong answer"));
  ::kill(watch.pid, SIGINT);
  EXPECT_EQ(watch.wait().status, 130);
  EXPECT_THAT(read(log), Not(testing::ContainsRegex("Accepted.*Accepted")))
      << "its own report is no save";
}

}  // namespace
}  // namespace support
