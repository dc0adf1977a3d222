// Submissions to packages: flags, validators, interaction and added files.
#include <sys/resource.h>

#include "tests/formats/fixture.hpp"

namespace gauntlet {
namespace {

const std::string kNearlyRight = "print(sum(map(int, input().split())) + 0.01)\n";

// Accepts any multiple of the answer.
const std::string kMultiples = R"(import sys
got, wanted = int(input()), int(open(sys.argv[2]).read())
open(sys.argv[3] + "judgemessage.txt", "w").write(f"{got} for {open(sys.argv[1]).read().strip()} {sys.argv[4:]}")
sys.exit(42 if got % wanted == 0 else 43)
)";

// Asks the question, and wants the answer.
const std::string kInteractor = R"(import sys
print(open(sys.argv[1]).read().strip(), flush=True)
sys.exit(42 if sys.stdin.readline() == open(sys.argv[2]).read() else 43)
)";

class Judging : public PackageTest {
 protected:
  Judging() { add_sum_package(); }
  Verdict verdict_of(const std::string& source) { return submit_source(source).verdict(); }
  std::string failing_case(const std::string& source) {
    return submit_source(source).failure.value_or(Failure{}).name;
  }
};

TEST_F(Judging, LegacyGroupsInheritTheirFlags) {
  EXPECT_EQ(failing_case(kNearlyRight), "sample/1");
  add({{"data/testdata.yaml", "output_validator_flags: float_tolerance 0.1\n"},
       {"data/secret/testdata.yaml", "on_reject: continue\n"},
       {"data/secret/strict/testdata.yaml", "output_validator_flags: ''\n"},
       {"data/secret/strict/1.in", "1 1\n"},
       {"data/secret/strict/1.ans", "2\n"}});
  EXPECT_EQ(failing_case(kNearlyRight), "secret/strict/1");
}

TEST_F(Judging, AModernCaseOverridesItsGroup) {
  const std::string loose = "output_validator_args: [float_absolute_tolerance, '{{eps}}']\n";
  add({{"problem.yaml", kModern + "constants: {eps: {value: 0.1, tex: x}}\n"},
       {"data/sample/test_group.yaml", loose},
       {"data/secret/test_group.yaml", loose},
       {"data/secret/2.yaml", "output_validator_args: []\n"}});
  EXPECT_EQ(failing_case(kNearlyRight), "secret/2");
}

TEST_F(Judging, ACustomValidatorGetsItsFilesAndFlagsAndIsQuoted) {
  add({{"problem.yaml", "validation: custom\nvalidator_flags: a b\n"},
       {"data/secret/testdata.yaml", "output_validator_flags: c\n"},
       {"output_validators/README.md", "Not a program.\n"},
       {"output_validators/check.py", kMultiples}});
  EXPECT_EQ(verdict_of("print(0)"), Verdict::AC);
  EXPECT_EQ(detail_of(submit_source("print(9)")), "9 for 2 2 ['a', 'b', 'c']");
}

TEST_F(Judging, ADraftMayUseTheNamesOfEitherVersion) {
  add({{"problem.yaml", "problem_format_version: 2023-07-draft\n"},
       {"data/sample/testdata.yaml", "output_validator_flags: old\n"},
       {"data/secret/test_group.yaml", "output_validator_args: [new]\n"},
       {"output_validator/check/check.py", kMultiples}});
  EXPECT_THAT(detail_of(submit_source("print(1)")), HasSubstr("['old']"));
  EXPECT_THAT(detail_of(submit_source("print(3)")), HasSubstr("['new']"));
}

TEST_F(Judging, AValidatorsOwnFaultIsAJudgeError) {
  add({{"problem.yaml", "problem_format_version: 2025-09\nlimits: {validation_time: 0.2}\n"}});
  const std::pair<std::string, std::string> faults[] = {{"pass", "must exit with 42"},
                                                        {"1 / 0", "ZeroDivisionError"},
                                                        {"while True: pass", "CPU time"},
                                                        {"def", "cannot be built"}};
  for (const auto& [source, message] : faults) {
    add({{"output_validator/check.py", source}});
    const Result result = submit_source(kSum);
    EXPECT_EQ(result.verdict(), Verdict::JE);
    EXPECT_THAT(message_of(result), HasSubstr(message));
  }
}

TEST_F(Judging, ValidatorsAndSolutionsCannotTouchThePackage) {
  add({{"problem.yaml", kModern},
       {"output_validator/check.py", "import sys\nopen(sys.argv[2], 'w')\n" + kAcceptAll}});
  EXPECT_EQ(verdict_of(kSum), Verdict::AC) << "it empties only its own copy";
  EXPECT_EQ(read_file(root / "data/sample/1.ans"), "3\n");
  const std::string peek = "print(open('" + (root / "data/sample/1.ans").string() + "').read())";
  EXPECT_EQ(verdict_of(peek), Verdict::RTE);
}

TEST_F(Judging, BuildScriptsRunInACopy) {
  add({{"problem.yaml", kModern},
       {"output_validator/build", "#!/bin/sh -e\r\ncp run.in run\r\nchmod +x run\r\n"},
       {"output_validator/run.in", "cd \"$(dirname \"$0\")\" && exec python3 check.py \"$@\"\n"},
       {"output_validator/check.py", kMultiples}});
  const Result result = submit_source("print(9)");
  EXPECT_EQ(detail_of(result), "9 for 2 2 []") << message_of(result);
  EXPECT_FALSE(fs::exists(root / "output_validator/run"));
  add({{"output_validator/build", "echo no compiler >&2; exit 1\n"}});
  EXPECT_THAT(message_of(submit_source(kSum)),
              AllOf(HasSubstr("build script"), HasSubstr("no compiler")));
}

TEST_F(Judging, WhatABuildScriptMadeUnconfinedIsNotUsedConfined) {
  const std::string outside = save("outside.sh", "exit 42\n").path;
  add({{"problem.yaml", kModern}, {"output_validator/build", "cat '" + outside + "' > run\n"}});
  opening.build.confined = false;
  EXPECT_EQ(verdict_of(kSum), Verdict::AC);
  opening.build.confined = true;
  EXPECT_EQ(verdict_of(kSum), Verdict::JE);
}

TEST_F(Judging, TheUsersCompileTimeLimitWinsOverThePackages) {
  EXPECT_EQ(open()->build.compile_seconds, 60);
  opening.limits.compile_seconds = 0.1;
  const std::string slow =
      "constexpr long spin() { long s = 0; for (int i = 0; i < 9000; ++i) for (int j = 0; j < "
      "9000; ++j) s += i ^ j; return s; }\nstatic_assert(spin());\nint main() {}\n";
  EXPECT_THAT(message_of(submit_source(slow, "a.cpp")),
              HasSubstr("the compiler used more than 100 ms"));
}

TEST_F(Judging, InADialogueTheFirstToFailDecides) {
  add({{"problem.yaml", "validation: custom interactive\n"},
       {".timelimit", "0.3"},
       {"output_validators/ask.py", kInteractor}});
  EXPECT_EQ(verdict_of(kSum), Verdict::AC);
  EXPECT_EQ(verdict_of("pass"), Verdict::WA);
  EXPECT_EQ(verdict_of("print(0, flush=True)\nwhile True: input()"), Verdict::WA);
  EXPECT_EQ(verdict_of("print(0, flush=True)\nwhile True: pass"), Verdict::WA);
  EXPECT_EQ(verdict_of("1 / 0"), Verdict::RTE);
  EXPECT_EQ(verdict_of(kSum + "1 / 0"), Verdict::RTE);
  EXPECT_EQ(verdict_of("while True: pass"), Verdict::TLE);
  add({{"output_validators/ask.py", "1 / 0"}});
  EXPECT_EQ(verdict_of(kSum), Verdict::JE);
}

TEST_F(Judging, AByteOrderMarkInAnOutputIsAToken) {
  EXPECT_THAT(detail_of(submit_source("print(end='\\ufeff')\n" + kSum)),
              HasSubstr("starts with a byte-order mark"));
  add({{"data/sample/1.ans", std::string(kByteOrderMark) + "3\n"}});
  EXPECT_EQ(verdict_of(kSum), Verdict::AC);
}

TEST_F(Judging, AValidatorSeesTheSubmittedFiles) {
  add({{"problem.yaml", kModern},
       {"include/default/note.txt", "42"},
       {"output_validator/check.py",
        "raise SystemExit(43 if 'sum' in open('a.py').read() else int(open('note.txt').read()))"}});
  EXPECT_EQ(verdict_of("print(1)"), Verdict::AC);
  EXPECT_EQ(verdict_of(kSum), Verdict::WA);
}

TEST_F(Judging, WrittenFilesCountAsOutput) {
  const auto writing = [](const std::string& mebibytes) {
    return kSum + "open('big', 'wb').truncate(" + mebibytes + " << 20)\n";
  };
  add({{"problem.yaml",
        "problem_format_version: 2025-09\nallow_file_writing: true\nlimits: {time_limit: 2, "
        "output: 50}\n"}});
  EXPECT_EQ(verdict_of(writing("40")), Verdict::AC);
  EXPECT_EQ(verdict_of(writing("50")), Verdict::OLE);
  EXPECT_EQ(verdict_of(writing("49") + "print(' ' * (1 << 20))"), Verdict::OLE);
}

TEST_F(Judging, ACaseMayComeWithArgumentsAndFiles) {
  add({{"problem.yaml", kModern},
       {"data/sample/1.yaml", "args: [a b.txt]\n"},
       {"data/sample/1.files/a b.txt", "3\n"}});
  EXPECT_EQ(failing_case("import sys\nprint(open(sys.argv[1]).read())\nopen(sys.argv[1], 'w')"),
            "secret/1");
  EXPECT_EQ(read_file(root / "data/sample/1.files/a b.txt"), "3\n");
}

TEST_F(Judging, IncludedFilesJoinTheSubmission) {
  add({{"problem.yaml", kModern + "constants: {zero: 0}\n"},
       {"include/default/offset.txt", "{{zero}}\n"}});
  EXPECT_EQ(verdict_of("print(sum(map(int, input().split())) + int(open('offset.txt').read()))"),
            Verdict::AC);
  add({{"include/python3/__main__.py", "import a\nprint(a.add(*map(int, input().split())))\n"},
       {"include/c/driver.c", "int add(int, int);\n" + c_program("printf(\"%d\", add(a, b));")}});
  EXPECT_EQ(verdict_of("def add(a, b): return a + b"), Verdict::AC);
  EXPECT_EQ(submit_source("int add(int a, int b) { return a + b; }", "a.c").verdict(), Verdict::AC);
}

TEST_F(Judging, ConstantsAreReplacedInThePackagesProgramsOnly) {
  const std::string source = "print(sum(map(int, input().split())) + int('{{zero}}'))\n";
  add({{"problem.yaml", kModern + "constants: {zero: 0}\n"},
       {"submissions/accepted/sum.py", source}});
  EXPECT_EQ(verify_package()["accepted/sum.py"].verdict(), Verdict::AC);
  EXPECT_EQ(verdict_of(source), Verdict::RTE);
}

TEST_F(Judging, APackageMayLimitLanguagesAndCodeSize) {
  add({{"problem.yaml",
        "problem_format_version: 2025-09\nlanguages: [python3]\nlimits: {code: 1}\n"}});
  EXPECT_EQ(verdict_of(kSum), Verdict::AC);
  EXPECT_THAT(message_of(submit_source(c_program(""), "a.c")),
              HasSubstr("only these languages: python3"));
  EXPECT_THAT(message_of(submit_source(kSum + std::string(1024, '#'))),
              HasSubstr("code limit of 1 KiB"));
}

TEST_F(Judging, AHundredMegabyteInputIsStreamed) {
  const auto peak_kib = [] {
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
  };
  fs::resize_file(root / "data/secret/2.in", 100 * kMiB);
  const long before = peak_kib();
  EXPECT_EQ(verdict_of(kSum + "import sys\nwhile sys.stdin.read(1 << 20): pass"), Verdict::AC);
  EXPECT_EQ(failing_case("print(min(4, sum(map(int, input().split()))))"), "secret/2");
  EXPECT_LT(peak_kib() - before, 50 * 1024);
}

}  // namespace
}  // namespace gauntlet
