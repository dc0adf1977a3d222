// What a driver does with a solution that is not as the problem would have it.
#include <gmock/gmock.h>

#include "judge/base/installation.hpp"
#include "judge/language/crash.hpp"
#include "judge/language/folders.hpp"
#include "judge/process/run.hpp"
#include "judge/source/shape.hpp"
#include "tests/language/calling.hpp"

namespace gauntlet {
namespace {

using testing::HasSubstr;
using testing::Not;

const Signature kWalk = {
    {"findSafeWalk", {{"grid", {Kind::int32, 2}}, {"health", {Kind::int32}}}, {Kind::boolean}}};
const Signature kOfInteger = {{"f", {{"n", {Kind::int32}}}, {Kind::boolean}}};

std::string answer_of(const std::string& file, const std::string& text,
                      Type result = {Kind::boolean}) {
  Signature signature = kOfInteger;
  signature.entry.result = result;
  return Caller(source_of(file, text), signature).call("1");
}

std::string diagnostics_of(const std::string& file, const std::string& text) {
  try {
    build(source_of(file, text), {&kOfInteger});
  } catch (const CompileError& error) {
    return error.diagnostics;
  }
  return "it compiles";
}

TEST(Drivers, EverySavedFormIsCalledAndSaysWhatWasLeftOut) {
  std::map<std::string, Omissions> left_out;
  for (const Submission& each :
       submissions_in(installation().root / "tests/fixtures/forms/function", &kWalk)) {
    Caller caller(load_source(each), kWalk);
    EXPECT_EQ(caller.call("[[0,1,1]] 3"), "true") << each.name;
    EXPECT_EQ(caller.call("[[0,1,1]] 2"), "false") << each.name;
    EXPECT_EQ(caller.call("[[1]] 2"), "true") << each.name;
    left_out[each.path.filename()] = caller.program.omissions;
  }
  const auto listed = [&](const std::string& file) {
    std::string text;
    for (const Omission& each : left_out.at(file))
      text += std::to_string(each.line) + " " + each.what + "; ";
    return text;
  };
  EXPECT_EQ(listed("header_beside.cpp"),
            "1 the header conio.h; 3 the header ../../common/leetcode.h; 5 the header stdafx.h; "
            "15 the test TEST; 16 main; ");
  EXPECT_EQ(listed("own_names.cpp"), "8 an earlier Solution; ");
  EXPECT_EQ(listed("python2_in_a_harness.py"),
            "1 a statement that raises ModuleNotFoundError; 2 a statement that raises "
            "ModuleNotFoundError; 4 the base class harness.Base; ");
  EXPECT_THAT(listed("demo_at_top_level.py"),
              HasSubstr("25 a top-level print; 26 a top-level assert"));
  EXPECT_THAT(listed("inner_class_and_own_pair.java"), HasSubstr("6 the annotation @Slf4j"));
  EXPECT_THAT(listed("package_and_demo.go"), HasSubstr("the unused import os"));
  EXPECT_THAT(listed("part_of_a_crate.rs"), HasSubstr("1 the import crate::Solution"));
  EXPECT_THAT(listed("exported.ts"), HasSubstr("8 a top-level call of test"));
  EXPECT_EQ(listed("bare_names.py"), "");
}

TEST(Drivers, AResultOfAnotherTypeIsShown) {
  EXPECT_EQ(answer_of("a.cpp", "int f(int n) { return n; }"),
            "instead: a value whose type is not bool");
  EXPECT_EQ(answer_of("a.c", "int f(int n) { return n; }"),
            "instead: a value whose type is not bool");
  EXPECT_EQ(answer_of("a.py", "def f(n): return n"), "instead: 1");
  EXPECT_EQ(answer_of("a.py", "def f(n): return [True]", {Kind::int32, 1}), "instead: [True]");
  EXPECT_EQ(answer_of("a.py", "def f(n): return 1 << 64", {Kind::int64}),
            "instead: 18446744073709551616");
  EXPECT_EQ(answer_of("a.py", "def f(n): return 'ab'", {Kind::string, 1}), "instead: 'ab'");
  EXPECT_EQ(answer_of("a.py", "def f(n): return [n]", {Kind::tree}), "instead: [1]");
  EXPECT_EQ(answer_of("a.java", "Object f(int n) { return new int[] {n}; }"), "instead: [1]");
  EXPECT_EQ(answer_of("a.js", "const f = n => n / 2", {Kind::int32}), "instead: 0.5");
  EXPECT_EQ(answer_of("a.go", "func f(n int) string { return \"\" }"),
            "instead: a value of type string");
  EXPECT_EQ(answer_of("a.rs", "fn f(n: i32) -> &'static str { \"\" }"),
            "instead: a value of type &str");
}

TEST(Drivers, AMacroCountsAsItStoodAtTheDeclaration) {
  const std::string wide = "#define int long long\n";
  EXPECT_EQ(answer_of("a.cpp", wide + "bool f(int& n) { return n; }\n#undef int"), "true");
  EXPECT_EQ(answer_of("a.cpp", "bool f(int& n) {\n" + wide + "return n; }"), "true");
}

TEST(Drivers, AnIntegerServesForAReal) {
  EXPECT_EQ(answer_of("a.py", "def f(n): return n", {Kind::real}), to_literal({1.0}));
  EXPECT_EQ(answer_of("a.c", "long f(double n) { return n; }", {Kind::real}), to_literal({1.0}));
}

TEST(Drivers, ASanitizedBuildTellsOfALeak) {
  Caller caller(
      source_of("a.c", "void* volatile kept; bool f(int n) { if (n) kept = malloc(9); return n; }"),
      kOfInteger, true);
  EXPECT_EQ(caller.call("1"), "true");
  EXPECT_EQ(caller.call("0"), "false");
  EXPECT_EQ(caller.call("1"), "true, leaked");
}

TEST(Drivers, NoDiagnosticPointsIntoTheJudge) {
  const std::pair<const char*, const char*> broken[] = {
      {"a.cpp", "class Solution { public: bool f(int n) {\n  return n; }}"},
      {"a.cpp", "class Solution { public:\nbool f(int n) { return n; };"},
      {"a.c", "// No bracket.\nbool f(int n { return n; }"},
      {"a.go", "func f(n int) bool {\n  return n > 0 )"},
      {"a.rs", "impl Solution {\n  fn f(n: i32) -> bool { n > 0 }"}};
  for (const auto& [file, text] : broken) {
    const std::string diagnostics = diagnostics_of(file, text);
    EXPECT_THAT(diagnostics, HasSubstr(file + std::string(":2")));
    EXPECT_THAT(diagnostics, Not(HasSubstr("gauntlet")));
  }
  const std::pair<const char*, const char*> misfits[] = {
      {"a.cpp", "bool f(string n) { return 1; }"},
      {"a.go", "func f(a, b int) bool { return true }"},
      {"a.rs", "fn f() -> bool { true }"}};
  for (const auto& [file, text] : misfits) {
    EXPECT_EQ(diagnostics_of(file, text),
              "The judge cannot call it as it is declared. The problem needs:\n"
              "  f(an integer), which returns a boolean\n");
  }
}

TEST(Drivers, ATracebackHasOnlyTheUsersFrames) {
  const std::string errors = answer_of("mine.py", "def f(n):\n  return 1 // (n - 1)");
  EXPECT_THAT(errors, HasSubstr("File \"mine.py\", line 2"));
  EXPECT_THAT(errors, Not(HasSubstr("gauntlet")));
  EXPECT_EQ(read_crash({&language_named("python")}, errors).line,
            "ZeroDivisionError: integer division or modulo by zero");
}

TEST(Drivers, AStackTraceEndsAtTheUsersFunction) {
  const std::string traces[] = {
      answer_of("mine.go", "func f(n int) bool { return []bool{}[n] }"),
      answer_of("mine.js", "function f(n) { return n.a.b; }"),
      Caller(source_of("mine.c", "bool f(int n) { return ((char*)malloc(1))[n]; }"), kOfInteger,
             true)
          .call("1")};
  for (const std::string& trace : traces) {
    EXPECT_THAT(trace, testing::ContainsRegex("mine\\.[a-z]+:1"));
    EXPECT_THAT(trace, Not(HasSubstr("gauntlet")));
  }
}

TEST(Drivers, ASanitizersReportGivesOnlyItsCause) {
  const auto cause = [](const std::string& body) {
    Caller caller(source_of("a.c", "bool f(int n) { " + body + " }"), kOfInteger, true);
    return read_crash(caller.program, caller.call("1")).line;
  };
  EXPECT_EQ(cause("char* volatile p = malloc(1); return p[n];"), "heap-buffer-overflow");
  EXPECT_EQ(cause("return 1 / (n - 1);"), "division by zero");
}

TEST(Drivers, ALibraryIsMissingOnlyIfItIsAbsent) {
  EXPECT_EQ(
      read_crash({&language_named("python")}, "No module named 'sortedcontainers'").missing_library,
      "");
  EXPECT_EQ(read_crash({&language_named("js")}, "Cannot find module 'lodash'").missing_library, "");
  EXPECT_TRUE(read_crash({&language_named("python")}, "MemoryError\n").out_of_memory);
}

TEST(Drivers, TheCallIsSpelledInEachLanguage) {
  EXPECT_EQ(call_of(source_of("a.py", "class Solution:\n  def go_on(self): pass"), "goOn"),
            "Solution().go_on");
  EXPECT_EQ(call_of(source_of("a.rs", "impl Solution { fn go_on() {} }"), "goOn"),
            "Solution::go_on");
  EXPECT_EQ(call_of(source_of("a.c", "int goOn() {} int main() { scanf(); }"), "goOn"),
            std::nullopt);
}

TEST(Languages, OneWithoutAFunctionFormIsOneRow) {
  const Language perl = {"perl",         "Perl", {},     {"pl"}, 2,
                         Syntax::python, "perl", "perl", {},     {"{source}"}};
  const Source source = load_source({.name = "a.pl", .text = "print 6 * 7;", .language = &perl});
  const Program program = build(source, {&kWalk});
  EXPECT_EQ(program.form, Form::program);
  EXPECT_EQ(run({program.command({})}).output.text(), "42");
}

}  // namespace
}  // namespace gauntlet
