#include "judge/source/shape.hpp"

#include <gtest/gtest.h>

#include "judge/base/text.hpp"
#include "judge/source/demo.hpp"

namespace gauntlet {
namespace {

Shape shape_in(Syntax syntax, const std::string& text) {
  const Signature walk = {{"walk"}};
  return shape_of(text, *std::ranges::find(languages(), syntax, &Language::syntax), &walk);
}

std::string stripped(Syntax syntax, const std::string& text) {
  Omissions omissions;
  return without_demos(text, syntax, shape_in(syntax, text), omissions);
}

std::string form_of(Syntax syntax, const std::string& text) {
  const std::optional<Form> form = shape_in(syntax, text).form();
  return form ? std::string(name_of(*form)) : "neither";
}

TEST(Shape, OnlyAMainThatReadsMakesAProgram) {
  const auto with = [](const std::string& rest) {
    return form_of(Syntax::c, "bool walk(int h) { return h; }\n" + rest);
  };
  EXPECT_EQ(with(""), "function");
  EXPECT_EQ(with("int main() { int h; cin >> h; }"), "program");
  EXPECT_EQ(with("int get() { return getchar(); } int main() { get(); }"), "program");
  EXPECT_EQ(with("struct In { In() { fread(b, 1, 9, stdin); } }; int main() { In in; }"),
            "program");
  EXPECT_EQ(with("int get() { return getchar(); } int main() { walk(1); }"), "function");
  EXPECT_EQ(with("int main() { cin.tie(0); std::cin.tie(0); walk(1); cin.get(); }"), "function");
  EXPECT_EQ(with("int main() { /* cin >> h */ puts(\"\\\" scanf(\"); } // \\\n"), "function");
  EXPECT_EQ(with("#if 0\nint main() { cin >> h; }\n#endif\n"), "function");
  EXPECT_EQ(with("#ifdef LOCAL\nint x;\n#else\nint main() { cin >> h; }\n#endif\n"), "program");
  EXPECT_EQ(with("#define LOCAL\n#ifdef LOCAL\nint main() { cin >> h; }\n#endif\n"), "program");
}

TEST(Shape, AScriptsMainIsItsTopLevel) {
  const auto with = [](const std::string& rest) {
    return form_of(Syntax::python, "def walk(\ngrid, h):\n    return h\n" + rest);
  };
  EXPECT_EQ(with("print(walk(input()))"), "program");
  EXPECT_EQ(with("from sys import stdin\nget = stdin.readline\n"), "function");
  EXPECT_EQ(with("from sys import stdin\nget = stdin.readline\nh = get()\n"), "program");
  EXPECT_EQ(with("get = lambda: int(input())\nprint(walk([], 1))"), "function");
  EXPECT_EQ(with("def main():\n    input()\n"), "function");
  EXPECT_EQ(with("def main():\n    input()\nmain()"), "program");
  EXPECT_EQ(with("'''\ninput()\n'''  # input()"), "function");
  EXPECT_EQ(form_of(Syntax::javascript, "const walk = () => 1; const s = `\nprocess.stdin`;"),
            "function");
}

TEST(Shape, ACallOrACommentIsNoDefinition) {
  EXPECT_EQ(form_of(Syntax::c, "// bool walk() {}\nint f() { if (walk(1)) { return 1; } }"),
            "neither");
  EXPECT_EQ(form_of(Syntax::c, "int main() { puts(\"true\"); }"), "program");
  EXPECT_EQ(form_of(Syntax::python, "print('def walk(')"), "program");
  EXPECT_EQ(form_of(Syntax::python, "def other(): pass"), "neither");
}

TEST(Shape, TheOwnerIsFound) {
  const auto owners = [](Syntax syntax, const char* text) {
    return shape_in(syntax, text).function.value().owners;
  };
  using Names = std::vector<std::string>;
  EXPECT_EQ(owners(Syntax::c,
                   "class A { bool walk() {} }; class Solution : B<int> { bool walk() const {} };"),
            Names{"Solution"});
  EXPECT_EQ(
      owners(Syntax::c, "namespace n { template <class T> T f() {} struct A { bool walk() {} }; }"),
      (Names{"n", "A"}));
  EXPECT_EQ(
      owners(Syntax::java,
             "class A { @Test(x = 1) void t() {} static class B { boolean walk() throws E {} } }"),
      (Names{"A", "B"}));
  EXPECT_EQ(
      owners(Syntax::rust, "fn f<'a>(c: &'a u8) { '{'; } impl A { pub fn walk() -> bool {} }"),
      Names{"A"});
}

// The text between each pair of tildes is to go, and all else to stay.
void expect_left_out(Syntax syntax, const std::string& marked) {
  std::string kept;
  bool goes = false;
  for (const char letter : marked) {
    goes = goes != (letter == '~');
    if (!goes && letter != '~') kept += letter;
  }
  const std::string text = replace_all(marked, "~", "");
  const std::string result = stripped(syntax, text);
  EXPECT_EQ(split(result), split(kept)) << marked;
  EXPECT_EQ(result.size(), text.size());
}

TEST(Shape, OnlyWhatNothingNeedsIsADemo) {
  const std::string walk = "bool walk(int h) { return step(h); }\n";
  for (const char* rest : {
           "#define A {1} + 1\n~void test() { walk(1); } int main() { test(); }~",
           "bool step(int h) { return walk(h - 1); }",
           "int warm() { return walk(1); } int table = warm();",
           "struct A : B { public: ~void test() { walk(1); }~ void go() override { walk(1); } };",
           "bool operator<(A a, A b) { return less(a); } bool less(A) { return walk(1); }",
       }) {
    expect_left_out(Syntax::c, walk + rest);
  }
  expect_left_out(Syntax::go, "package main\nvar a = 1\n~func main() { walk() }~\nfunc walk() {}");
  expect_left_out(Syntax::rust, "#![allow(a)] ~#[test] fn test() { walk() }~ fn walk() {}");
}

TEST(Shape, TheLastAttemptStays) {
  expect_left_out(Syntax::c, "~class A { bool walk() { a; } }~ ; class A { bool walk() { b; } };");
  expect_left_out(Syntax::c, "bool walk(int) { a; } bool walk(long) { b; }");
  expect_left_out(Syntax::c, "#if A > 1\nbool walk() { a; }\n#else\nbool walk() { b; }\n#endif");
  expect_left_out(Syntax::go, "~func walk(a int) {}~\nfunc walk(b int) {}");
}

TEST(Shape, AnyPrefixOfASourceIsSafeToLookAt) {
  const std::string text =
      "#if\n#else\n#elif !\nclass A { R\"x( r#\" `'\\ /* def walk(: } ) func (a) walk( import "
      "\"\"\" \\";
  int recognised = 0;
  for (const Language& language : languages()) {
    for (std::size_t from = 0; from < text.size(); ++from) {
      for (std::size_t size = 0; from + size <= text.size(); ++size) {
        language.files_named_in(text.substr(from, size));
        stripped(language.syntax, text.substr(from, size));
        recognised += shape_in(language.syntax, text.substr(from, size)).function ? 1 : 0;
      }
    }
  }
  EXPECT_GT(recognised, 0);
}

}  // namespace
}  // namespace gauntlet
