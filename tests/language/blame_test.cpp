// A right solution is not blamed for its toolchain, its files or the way in which it is started.
#include "tests/support/gauntlet.hpp"

namespace support {
namespace {

using testing::HasSubstr;
using testing::Not;

// The answer is twice the input.
class Blame : public testing::Test {
 protected:
  Blame() {
    folder.write("1.in", "21\n");
    folder.write("1.out", "42\n");
    folder.write("half/README.md", "Input: n = 7\nOutput: 3\n");
  }
  json result(const std::string& name, const std::string& text, const Words& options = {}) const {
    return gauntlet(Words{"test", folder.write(name, text), "--format", "json"} + options).first();
  }

  Folder folder;
};

TEST_F(Blame, AFastStartShowsNoModuleThatWasNotImported) {
  for (int number = 2; number <= 8; ++number) {
    folder.write(std::to_string(number) + ".in", "21\n");
    folder.write(std::to_string(number) + ".out", "42\n");
  }
  expect_result(result("a.py",
                       "import sys, heapq\nif not sys: import json\n"
                       "print(42, *{'json', 'ctypes', 'gc', 're'} & {*sys.modules})\nimport re\n"),
                "AC", "8 cases");
  EXPECT_THAT(result("a.py", read(folder / "a.py"))["notes"], testing::IsEmpty());
}

TEST_F(Blame, PythonsOutputAtExitArrives) {
  for (const char* text :
       {"class Late:\n def __del__(self): print(42)\nlate = Late()\n",
        "def main(): out.write('42')\nout = open(1, 'w')\nmain()\n",
        "def late():\n try: yield\n finally: print(42)\nkept = late()\nnext(kept)\nprint()\n"})
    expect_result(result("a.py", text + std::string("input()\n")), "AC");
}

TEST_F(Blame, AnIncludedFileMayHoldAnything) {
  folder.write("table.txt", "40,\n2\n");
  folder.write("table.json", "[40, 2]");
  const auto including = [](const std::string& name) {
    return "#include <stdio.h>\nint t[] = {\n#include \"" + name +
           "\"\n, 0};\nint main() { printf(\"%d\", t[0] + t[1]); }\n";
  };
  expect_result(result("a.c", including("table.txt")), "AC");
  expect_result(result("a.c", including("1.out")), "CE", "No such file");
  expect_result(result("a.js", "const t = require('./table.json'); console.log(t[0] + t[1]);"),
                "AC");
}

TEST_F(Blame, RustMayBeOfEitherEdition) {
  folder.write("answer.txt.rs", "42");
  expect_result(
      result("a.rs", "fn main() { let gen = include!(\"answer.txt.rs\"); print!(\"{gen}\"); }"),
      "AC");
  const json chained = result("half/a.rs",
                              "impl Solution { pub fn half(n: i32) -> i32 {\n"
                              "if let Some(m) = Some(n) && m > 0 { m / 2 } else { 0 } } }\n");
  // A compiler from before let chains says so.
  if (chained["verdict"] != "AC") expect_result(chained, "CE", "needs 1.88");
}

TEST_F(Blame, EachIterationInGoHasItsOwnVariables) {
  expect_result(result("a.go", R"(package main
import "fmt"
type box struct{ n int }
func (b *box) self() *box { return b }
func main() {
  var parts []func() int
  for i := 0; i < 3; i++ { parts = append(parts, func() int { return i }) }
  for _, b := range [][]box{{{30}, {9}, {0}}}[0] {
    kept := b.self()
    parts = append(parts, func() int { return kept.n })
  }
  sum := 0
  for i := 0; i < 2*len(parts); i++ { sum += parts[i/2](); i++ }
  fmt.Println(sum)
})"),
                "AC");
}

TEST_F(Blame, Python2IsNamedWhereItMayBeTheCause) {
  const auto half = [&](const std::string& body) {
    return result("half/a.py", "def half(n):\n return " + body + "\n");
  };
  expect_result(half("len(xrange(n // 2))"), "AC");
  expect_result(half("len(xrange(n))"), "WA");
  expect_result(half("sum(i < n / 2 for i in xrange(n))"), "JE", "Python 2");
  expect_result(half("sum(i < n / 2 for i in range(n))"), "WA");
  expect_result(result("a.py", "print(2 * int(raw_input()))\n"), "JE", "Python 2");
  const Ended old = gauntlet({"test", folder.write("a.py", "print 2 * input()\n")});
  EXPECT_THAT(old.out + old.err, HasSubstr("Python 2's print statement"));
}

TEST_F(Blame, ALibraryThatOnlyLeetCodeHasIsNamed) {
  for (const char* use : {"new (require('@datastructures-js/trie').Trie)()", "new Stack()"}) {
    expect_result(
        result("half/a.js", std::string("var half = function (n) { return ") + use + "; };"), "JE",
        "LeetCode supplies");
  }
}

TEST_F(Blame, PythonsResultIsTakenByItsTruthExceptInSafeWalk) {
  folder.write("odd/README.md", "Input: n = 7\nOutput: true\n\nInput: n = 2\nOutput: false\n");
  expect_result(result("odd/a.py", "def odd(n): return n % 2 or None\n"), "AC", "truth");
  expect_result(result("odd/a.py", "def odd(n): return n\n"), "WA");
  const std::string walk =
      folder.write("w.py", "def findSafeWalk(g, h): return int(sum(g[0]) < h)");
  expect_result(submit(Words{walk} + one_row_cases()).first(), "WA", "instead of");
}

TEST_F(Blame, AMistypedMainIsACompileError) {
  expect_result(result("a.c",
                       "#include <stdio.h>\nint get(int n) { scanf(\"%d\", &n); return n; }\n"
                       "int Main(int count, char** words) { printf(\"%d\", 2 * get(0)); }\n"),
                "CE", "main");
}

TEST_F(Blame, AnotherLanguageIsRecognised) {
  const std::string python = "def twice(n):\n    return 2 * n\nprint(twice(int(input())))\n";
  expect_result(result("a.cpp", python), "CE", "looks like Python");
  expect_result(result("half/a.java", "class Solution:\n  def half(self, n): return n // 2\n"),
                "CE", "looks like Python");
  expect_result(
      result("a.py", "#include <iostream>\nusing namespace std;\nint main() { cout << 1; }"), "CE",
      "looks like C++");
  EXPECT_THAT(result("a.c", "int main() { int def; print(def) }")["message"].get<std::string>(),
              Not(HasSubstr("looks like")));
}

TEST_F(Blame, TheAtCoderLibraryIsTheUsersOwn) {
  const std::string cpp =
      "#include <atcoder/own>\nint main() { __builtin_printf(\"%d\", kOwn); }\n";
  const std::string python = "from atcoder.own import OWN\nprint(OWN)\n";
  expect_result(result("a.cpp", cpp), "JE", "git clone");
  expect_result(result("a.py", python), "JE", "ac-library-python");
  folder.write("ac-library/atcoder/own", "#include \"atcoder/own.hpp\"\n");
  folder.write("ac-library/atcoder/own.hpp", "const int kOwn = 42;\n");
  expect_result(result("a.cpp", cpp), "AC");
  folder.write("elsewhere/atcoder/own.py", "import atcoder._inner\nOWN = atcoder._inner.OWN\n");
  folder.write("elsewhere/atcoder/_inner.py", "OWN = 42\n");
  folder.write("gauntlet.yaml", "include: [elsewhere]\n");
  expect_result(result("a.py", python), "AC");
}

TEST_F(Blame, AnExceptionAndAnOverflowHaveTheirLine) {
  expect_result(result("a.cpp",
                       "#include <array>\nint main(int count, char**) {\n"
                       "  return std::array<int, 1>().at(count);\n}\n"),
                "RTE",
                "a.cpp:3: terminate called after throwing an instance of 'std::out_of_range'");
  expect_result(
      result("a.c",
             "int f(int n) { volatile char b[64]; b[0] = n; return f(n + 1) + f(b[0]); }\n"
             "int main() { return f(0); }\n",
             {"--memory-limit", "128"}),
      "RTE", "a.c:1: stack overflow");
}

}  // namespace
}  // namespace support
