// The signature that a source and its examples give.
#include "judge/source/signature.hpp"

#include <gmock/gmock.h>

#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "tests/language/calling.hpp"

namespace gauntlet {
namespace {

// "[[int", as short as the cases below need it.
std::string brief(Type type) {
  constexpr const char* kNames[] = {"void", "bool", "int",   "long", "real", "char",
                                    "text", "",     "chain", "tree", "bush"};
  return std::string(type.depth, '[') + kNames[static_cast<int>(type.base)];
}

std::string brief(const Method& method) {
  Words types;
  for (const Parameter& parameter : method.parameters) types.push_back(brief(parameter.type));
  return method.name + "(" + join(types, ", ") + ") " + brief(method.result);
}

// The last literal is the answer.
Example example_of(std::string_view literals, Words names = {}) {
  Values values = read_literals(literals);
  return {std::move(names), {values.begin(), values.end() - 1}, values.back()};
}

std::string found_in(const std::string& file, const std::string& text,
                     const std::vector<Example>& examples = {}, const std::string& wanted = {}) {
  try {
    const Signature signature = signature_of(source_of(file, text), examples, wanted);
    std::string shown = brief(signature.entry);
    for (const Method& method : signature.methods) shown += "; " + brief(method);
    return signature.changed > 0 ? shown + " in " + std::to_string(signature.changed) : shown;
  } catch (const Unjudgeable& error) {
    return error.what();
  }
}

TEST(Signatures, EachLanguageDeclaresTheSameClass) {
  for (const Language& language : languages()) {
    if (language.function_form == nullptr) continue;
    const Source source = load_source(
        {.path = installation().root / "tests/fixtures/echo" / ("echo." + language.extension())});
    const Example calls = example_of(R"(["Echo","tree","store","groups","chains","reals","load"]
        [[1],[[1]],[2],[[["a"]]],[[[1]]],[[0.5]],[]]  [null,[1],null,[["a"]],[[1]],[0.5],2])");
    std::string shown;
    for (const Method& method : signature_of(source, {&calls, 1}, "").methods) {
      shown += replace_all(brief(method), "long", "int") + "; ";
    }
    EXPECT_EQ(shown,
              "chains([chain) [chain; groups([[text) [[text; load() int; reals([real) [real; "
              "store(int) void; tree(tree) tree; ")
        << language.name;
  }
}

TEST(Signatures, TypesAreReadAsPeopleWriteThem) {
  EXPECT_EQ(
      found_in(
          "a.cpp",
          "typedef long long ll;\n#define V vector\nstruct Solution { using R = V<ll>;\n"
          "static auto f(const std::vector<R> &a, unsigned b, string_view c = \"\") -> R {} };"),
      "f([[long, long) [long");
  EXPECT_EQ(
      found_in("a.java",
               "class Solution { @Override public double f(final int a[], List<char[]> b) {} }"),
      "f([int, [[char) real");
  EXPECT_EQ(found_in("a.go", "func f(a, b []byte, c *ListNode) (best int64) {}"),
            "f([char, [char, chain) long");
  EXPECT_EQ(found_in("a.rs", "impl Solution { pub fn f(mut a: &[i64], b: &str) -> Vec<char> {} }"),
            "f([long, text) [char");
  EXPECT_EQ(
      found_in("a.py",
               "class Solution(object):\n  def f(self, a):\n    '''\n    :type a: List[TreeNode]\n"
               "    :rtype: bool\n    '''"),
      "f([tree) bool");
  EXPECT_EQ(
      found_in(
          "a.js",
          "/**\n * @param {character[][]} a\n * @return {boolean}\n */\nvar f = function(a) {};"),
      "f([[char) bool");
}

TEST(Signatures, InCSizesAreNoArguments) {
  EXPECT_EQ(
      found_in("a.c",
               "int** f(int* a, int aSize, int k, int* returnSize, int** returnColumnSizes) {}"),
      "f([int, int) [[int");
  EXPECT_EQ(
      found_in("a.c", "char** f(char* s, int k, char** words, int wordsSize, int* returnSize) {}"),
      "f(text, int, [text) [text");
  EXPECT_EQ(found_in("a.c", "char* f(char** board, int boardSize, int* boardColSize) {}"),
            "f([[char) text");
  EXPECT_EQ(found_in("a.c", "void f(int k, char* s, int sSize) {}"), "f(int, [char) void in 1");
}

TEST(Signatures, ExamplesGiveTheTypesThatAreMissing) {
  EXPECT_EQ(found_in("a.py", "def f(a, b): return 1",
                     {example_of("[[]] 'x' 1"), example_of("[[2]] '' 0.5")}),
            "f([[long, text) real");
  EXPECT_EQ(found_in("a.ts", "function f(x: number): number {}", {example_of("0.5 2")}),
            "f(real) long");
  EXPECT_EQ(found_in("a.py", "def f(t): return [t.left.val]", {example_of("[1,2] [2]")}),
            "f(tree) [long");
  EXPECT_EQ(found_in("a.js", "const f = (a) => { const d = new ListNode(a[0]); return d; }",
                     {example_of("[1] [1]")}),
            "f([long) chain");
  EXPECT_EQ(found_in("a.py", "def f(k, a):\n  def g(): return 1\n  a.sort()",
                     {example_of("1 [2,1] [1,2]")}),
            "f(long, [long) void in 1");
  EXPECT_EQ(found_in("a.py", "def f(a, b): return a.next.val + b.val", {example_of("[1,2] [3] 5")}),
            "f(chain, chain) long");
  EXPECT_EQ(found_in("a.ts", "function f<T>(a: T[]): T {}", {example_of("[true] true")}),
            "f([bool) bool");
  EXPECT_EQ(found_in("a.py", "def f(a: int) -> int\n  if a: return 1", {example_of("1 1")}),
            "f(long) long");
  EXPECT_EQ(found_in("a.cpp", "int f(int n) {}", {example_of("1 true")}), "f(int) bool");
}

TEST(Signatures, TheEntryIsFoundAmongHelpers) {
  const std::string text =
      "int twice(int n) {} struct Heap { int pop(int n) {} };\n"
      "class Solution { public: int step(int n) {} bool other(string s) {} int solve(int n) { "
      "step(n); } };";
  EXPECT_EQ(found_in("a.cpp", text, {example_of("1 2")}), "solve(int) int");
  EXPECT_EQ(found_in("a.cpp", text, {example_of("'a' true")}), "other(text) bool");
  EXPECT_EQ(found_in("a.cpp", text, {example_of("1 2")}, "twice"), "twice(int) int");
  EXPECT_THROW(found_in("a.cpp", text, {}, "thrice"), UsageError);
  EXPECT_EQ(
      found_in("a.c", "int cmp(const void* a, const void* b) {} int f(int n) { qsort(cmp); }"),
      "f(int) int");
  EXPECT_EQ(
      found_in(
          "a.java",
          "class Pile { public int top() {} public void add(int n) {} private void fix() {} }"),
      "Pile() void; add(int) void; top() int");
}

TEST(Signatures, ArgumentsFollowTheirNames) {
  const Example example = example_of("1 2 3", {"k", "n"});
  const Signature signature =
      signature_of(source_of("a.py", "def f(n, k): return 0"), {&example, 1}, "");
  EXPECT_EQ(to_lines(arguments_in_order(example, signature)), to_lines(read_literals("2 1")));
}

TEST(Signatures, WhatCannotBeJudgedSaysWhy) {
  using testing::HasSubstr;
  EXPECT_EQ(
      found_in("a.cpp", "bool g(ListNode* a, int b) {} bool f(ListNode* head) { g(head, 0); }",
               {example_of("[1] 0 true", {"head", "pos"})}),
      "the examples give pos, which f does not take");
  const std::vector<Example> one = {example_of("[1] 1")};
  EXPECT_THAT(found_in("a.py", "def f(a: Reader) -> int: pass", one),
              HasSubstr("Reader, a type of"));
  EXPECT_THAT(found_in("a.py", "def f(a: Node) -> int: pass", one),
              HasSubstr("Node of the problem's own"));
  EXPECT_THAT(found_in("a.py", "def f(head): return head.random", one), HasSubstr("an object of"));
  EXPECT_THAT(found_in("a.ts", "function f(a: () => void): number {}", one),
              HasSubstr("a function"));
  EXPECT_THAT(found_in("a.java", "class Solution extends Api { int f(int[] a) {} }", one),
              HasSubstr("extends Api"));
  EXPECT_THAT(
      found_in("a.go", "func (c *C) encode(a []int) int {}\nfunc (c *C) decode(a int) []int {}",
               one),
      HasSubstr("judged together"));
  EXPECT_THAT(found_in("a.cpp", "int f(TreeNode* a) {}", {example_of("5 1")}),
              HasSubstr("an example has 5"));
  EXPECT_THAT(found_in("a.go", "func f(a []int) int { treemap.NewWith(c) }", one),
              HasSubstr("gods"));
  EXPECT_THAT(found_in("a.py", "def f(a): return a"),
              HasSubstr("neither the source nor an example"));
}

TEST(Signatures, ASyntaxErrorIsLeftToTheCompiler) {
  const Source source = source_of("a.cpp", "class Solution {\n int f(int n { return n; } };");
  const Example example = example_of("1 2");
  const Signature signature = signature_of(source, {&example, 1}, "");
  try {
    build(source, {&signature});
    FAIL();
  } catch (const CompileError& error) {
    EXPECT_THAT(error.diagnostics, testing::HasSubstr("a.cpp:2"));
  }
}

TEST(Signatures, AProgramDefinesNoFunctionToJudge) {
  EXPECT_TRUE(defines_function(source_of("a.cpp", "int f(int n) {} int main() { f(1); }")));
  EXPECT_FALSE(defines_function(source_of("a.cpp", "int f(int n) {} int main() { cin >> n; }")));
  EXPECT_FALSE(defines_function(source_of("a.py", "print(1)")));
  EXPECT_TRUE(defines(source_of("a.rs", "fn two_sum() {}"), "twoSum"));
  EXPECT_TRUE(defines(source_of("a.py", "class Pile: pass"), "Pile"));
  EXPECT_FALSE(defines(source_of("a.py", "two_sum(1)"), "twoSum"));
}

TEST(Signatures, ASourceCutOffAnywhereIsSafeToRead) {
  const Example example = example_of("0 [1] [1]");
  int found = 0;
  for (const Language& language : languages()) {
    if (language.function_form == nullptr) continue;
    const std::string text =
        read_file(installation().root / "tests/fixtures/echo" / ("echo." + language.extension()));
    for (std::size_t size = 0; size < 250; ++size) {
      for (const std::string& part : {text.substr(180, size), text.substr(text.size() - size)}) {
        try {
          found +=
              signature_of({&language, "a", part}, {&example, 1}, "").entry.name == "flip" ? 1 : 0;
        } catch (const Unjudgeable&) {
          continue;
        }
      }
    }
  }
  EXPECT_GT(found, 0);
}

}  // namespace
}  // namespace gauntlet
