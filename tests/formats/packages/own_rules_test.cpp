// What an outside format or an editor says of a problem holds, and the user's files are safe.
#include <csignal>

#include "tests/formats/packages/package.hpp"

namespace support {
namespace {

class OwnRules : public Package {
 protected:
  // One test, worth 10 points. The checker is in Python.
  void add_polygon(const std::string& checker, const std::string& judging = "",
                   const std::string& assets = "") const {
    add({{"tests/1", "1 1\n"},
         {"tests/1.a", "2\n"},
         {"files/check.py", "import sys\n" + checker + "\n"},
         {"problem.xml",
          "<problem><judging " + judging +
              "><testset name='tests'><input-path-pattern>tests/%d</input-path-pattern>"
              "<answer-path-pattern>tests/%d.a</answer-path-pattern>"
              "<tests><test points='10' group='small'/></tests></testset></judging><assets>"
              "<checker><source path='files/check.py'/></checker>" +
              assets + "</assets></problem>"}});
  }
  json ending_with(const std::string& said, int status) const {
    add_polygon("sys.stderr.write('" + said + "'); sys.exit(" + std::to_string(status) + ")");
    return judged(kSum);
  }
  Ended test_beside(const std::string& source) const {
    return gauntlet({"test", folder.write("sum/a.py", source), "--format", "json"});
  }
};

TEST_F(OwnRules, APartialVerdictIsNeverFullPoints) {
  EXPECT_EQ(ending_with("debug partially correct (0) none", 0)["score"], 0);
  expect_result(ending_with("partially correct (2) some", 2), "JE", "partial");
  EXPECT_EQ(ending_with("points 9 so far\\n' + 'x' * 9999 + '\\npoints 4 for points 1", 7)["score"],
            4);
  expect_result(ending_with("points 11", 7), "JE", "worth 10");
  expect_result(ending_with("unexpected eof", 8), "WA");
}

TEST_F(OwnRules, PolygonsProgramsLearnTheirGroupAndKeepTheirType) {
  const std::string in_small = "sys.argv[-2:] == ['--group', 'small']";
  add_polygon("sys.exit(not " + in_small + ")", "",
              "<validator><source path='files/v.py'/><testset>"
              "<input-path-pattern>files/%d</input-path-pattern>"
              "<tests><test group='small' verdict='invalid'/></tests></testset></validator>"
              "<solutions><solution tag='main'><source path='s.py' type='python.pypy3-64'/>"
              "</solution></solutions>");
  add({{"files/1", "50 1\n"},
       {"files/v.py", "import sys\nsys.exit(input() == '50 1' and " + in_small + ")\n"},
       {"s.py", "import __pypy__\n" + kSum}});
  expect_verified(0, "1 of 1 solution");
}

TEST_F(OwnRules, NamedFilesAreRequired) {
  add_polygon("sys.exit(open(sys.argv[2]).read() != '2')", "input-file='a.in' output-file='a.out'");
  expect_result(judged("open('a.out', 'w').write(str(len(open('a.in').read().split())))"), "AC");
  EXPECT_THAT(judged("print(2, end='')")["failure"]["detail"].get<std::string>(),
              HasSubstr("a.out"));
  expect_result(judged("input(); open('a.out', 'w').write('2')"), "RTE", "a.in");
}

TEST_F(OwnRules, DmojPairsAndNormalisesItsFiles) {
  add({{"init.yml", "archive: a.zip\nchecker: identical\n"}});
  zip("sum/a.zip", "z.writestr('outer.1.out', 'x\\r\\ny'); z.writestr('outer.1.in', 'a\\rb')");
  expect_result(judged("assert open(0, 'rb').read() == b'a\\nb\\n'; print('x\\ny')"), "AC");
  add({{"init.yml", "archive: a.zip\nchecker+: name\n"}});
  EXPECT_THAT(refusal(), HasSubstr("checker+"));
}

TEST_F(OwnRules, OnlyAFailedCaseWithoutPointsEndsDmojsJudging) {
  add_cases(".", {1, 2, 3});
  const auto test = [](const std::string& a) {
    return "in: data/" + a + ".in, out: data/" + a + ".ans";
  };
  add({{"init.yml", "test_cases:\n- {points: 10, batched: [{points: 0, " + test("1") + "}, {" +
                        test("2") + "}]}\n- {points: 0, dependencies: [1], batched: [{" +
                        test("2") + "}]}\n- {points: 5, " + test("3") + "}\n"}});
  EXPECT_EQ(score_of(wrong_if("a == 1")), 0);
  EXPECT_EQ(score_of(wrong_if("a == 2")), 5);
}

TEST_F(OwnRules, AnIcpcValidatorHasRealFilesAndIsHeard) {
  add_cases("secret", {1});
  add({{"problem.yaml", "validation: custom\n"},
       {".timelimit", "2"},
       {"output_validators/__pycache__/v.pyc", ""},
       {"output_validators/README", "Adds."},
       {"output_validators/v/run",
        "exec 3<&- 4<&-\ncd /\nread got\ngrep -qx \"$got\" \"$2\" && exit 42\n"
        "case $got in 0) echo broken >\"$3judgeerror.txt\"; exit 1;;\n"
        "1) echo 5 >\"$3score.txt\"; exit 42;; esac\necho hint >\"$3teammessage.txt\"; exit "
        "43\n"}});
  expect_result(judged(kSum), "AC");
  expect_result(judged("print(0)"), "JE", "judgeerror.txt: broken");
  expect_result(judged("print(1)"), "JE", "gave a score");
  EXPECT_EQ(judged("print(3)")["failure"]["detail"], "teammessage.txt: hint");
}

TEST_F(OwnRules, AnArchiveHasItsFoldersSettingsAndStatement) {
  zip(problem = "a.zip",
      "z.writestr('a/1.in', '1 1'); z.writestr('a/1.out', '2.001'); "
      "z.writestr('a/gauntlet.yaml', 'tolerance: 0.01')");
  expect_result(judged(kSum), "AC");
  zip(problem = "b.zip", "z.writestr('b/README.md', 'Input: n = 7\\nOutput: 3')");
  expect_result(judged("def half(n): return n // 2"), "AC");
}

TEST_F(OwnRules, LineEndsAreAlikeInAWholeFile) {
  // Its CRLF lies across two of the pieces in which a file is read.
  add({{"1.in", std::string(65535, 'a') + "\r\nb\rc\r\r\n"},
       {"1.out", "65535 1 1 0 0"},
       {"gauntlet.yaml",
        "time-limit:\xC2\xA0"
        "3\n"}});
  const json result = judged("print(*map(len, open(0, 'rb').read().split(b'\\n')))");
  expect_result(result, "AC");
  EXPECT_EQ(result["time_limit"], 3);
}

TEST_F(OwnRules, CphsCheckerAndInteractivityHold) {
  const auto save = [&](const json& more) {
    json saved = {{"timeLimit", nullptr}, {"srcPath", "/moved/a.py"}};
    saved["tests"] = json::array({{{"input", "1 1"}, {"output", ""}}});
    saved.update(more);
    add({{".cph/.a.py_0f.prob", saved.dump()}});
  };
  save({{"customCheckerPath", "/moved/judge/c.py"}});
  expect_result(test_beside(kSum).first(), "JE", "c.py does not exist");
  add({{"judge/c.py", "import sys\n_, a, b = sys.argv\nsys.exit(3 * (open(b).read() != '2\\n'))"}});
  expect_result(test_beside(kSum).first(), "AC");
  expect_result(test_beside("print(1)").first(), "WA");
  save({{"interactive", true}});
  EXPECT_THAT(test_beside(kSum).err, HasSubstr("--interactor"));
}

TEST_F(OwnRules, CompetiTestsFileIsReadAsAListOrAMap) {
  const std::string test =
      "\x82\xa5input\xd9\x03"
      "1 1\xa6output\xa1"
      "2";
  for (const std::string& packed : {"\x92" + test + test, "\x82\x05" + test + "\xcc\x80" + test}) {
    add({{"a.testcases", packed}});
    expect_result(test_beside(kSum).first(), "AC", "2 cases");
  }
  expect_result(test_beside("print(1)").first(), "WA", "competitest 5");
  add({{"a.testcases", "\x92" + test}});
  EXPECT_THAT(test_beside(kSum).err, HasSubstr("as CompetiTest saves them"));
  add({{"a.testcases", "\x91" + test},
       {".competitest.lua", "return { output_compare_method = function(a, b) return true end }"}});
  EXPECT_THAT(test_beside(kSum).err, HasSubstr("output_compare_method"));
}

TEST_F(OwnRules, NoSubmissionOfAClassUsesAnothersFile) {
  add({{"1.in", "1 1\n"}, {"1.out", "2\n"}});
  const Files files = {{"ada.py", kSum},
                       {"bo.py", "import ada\nprint(end='')"},
                       {"cy/main.py", "from own import add\nprint(add(*input().split()))\n"},
                       {"cy/own.py", "def add(a, b): return int(a) + int(b)\n"},
                       {"di.py", "import cy.own\nprint(cy.own.add(*input().split()))\n"}};
  for (const auto& [name, text] : files) folder.write("class/" + name, text);
  fs::create_symlink("ada.py", folder / "class/ed.py");
  fs::create_symlink(folder.write("model.py", kSum), folder / "class/flo.py");
  fs::create_symlink("cy", folder / "class/gus");
  Words verdicts;
  for (const json& each : on_problem({"submit", "class", "--format", "json"}).submissions())
    verdicts.push_back(each["verdict"]);
  EXPECT_EQ(verdicts, (Words{"AC", "RTE", "AC", "RTE", "CE", "CE", "JE"}));
  EXPECT_EQ(on_problem({"submit", "class/flo.py"}).status, 0) << "the user may name a link";
}

TEST_F(OwnRules, NoEditIsOverwritten) {
  add({{"1.in", "1 1\n"},
       {"1.out", "2\n"},
       {"gauntlet.yaml", "input: a b\nwhere: 1 <= a, b <= 99\n"}});
  const Words reference = {"--reference", folder.write("right.py", kSum)};
  const Words generate = Words{"generate", "--count", "3"} + reference;
  ASSERT_EQ(on_problem(generate).status, 0);
  const std::string list = read(folder / "sum/tests/.generated");
  const std::string stem = "sum/tests/" + list.substr(0, list.find('.'));
  folder.write(stem + ".in", "40 2\n");
  fs::remove(folder / stem + ".ans");
  for (const char* seed : {"1", "1", "2"}) {
    EXPECT_THAT(on_problem(generate + Words{"--seed", seed}).out, HasSubstr(stem + ".in"));
    EXPECT_EQ(read(folder / stem + ".in"), "40 2\n");
    EXPECT_FALSE(fs::exists(folder / stem + ".ans"));
  }

  const Words save =
      Words{"stress", folder.write("wrong.py", wrong_if("a > 1")), "--save"} + reference;
  fs::remove_all(folder / "sum/tests");
  on_problem(save);
  ASSERT_EQ(read(folder / "sum/counterexample-1.in"), "2 1\n");
  add({{"counterexample-1.ans", "3 \n"}});
  on_problem(save);
  EXPECT_EQ(read(folder / "sum/counterexample-1.ans"), "3 \n");
}

TEST_F(OwnRules, WatchFollowsALink) {
  add({{"1.in", "1 1\n"}, {"1.out", "2\n"}});
  fs::create_symlink(folder.write("kept/deep/a.py", "print(input())"), folder / "sum/a.py");
  Started watching({"sh", "-c", R"(exec "$0" test "$1" --watch >"$2")", executable(),
                    folder / "sum/a.py", folder / "log"});
  const auto says = [&](const char* words) {
    return eventually([&] { return read(folder / "log").find(words) != std::string::npos; });
  };
  ASSERT_TRUE(says("Wrong answer"));
  folder.write("kept/deep/a.py", kSum);
  EXPECT_TRUE(says("Accepted"));
  ::kill(watching.pid, SIGINT);
  watching.wait();
}

}  // namespace
}  // namespace support
