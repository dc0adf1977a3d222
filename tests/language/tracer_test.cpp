// A trace tells where a solution went, what it compared, and how much it worked.
#include "judge/problem/tracer.hpp"

#include <gmock/gmock.h>

namespace gauntlet {
namespace {

struct TracedSource {
  std::string name;
  bool is_function;
  std::string text;
};

// Each compares n with 77 and then loops n times. It crashes on -1, and line 5 needs 77. Nothing
// names `unused`.
const TracedSource kTracedSources[] = {{"a.cpp", true, R"(int unused(int n) { return n; }
class Solution { public: int f(int n) {
  vector<int> kept;
  if (n == 77)
    return 1;
  for (int i = 0; i < n; ++i) kept.push_back(i);
  return n < 0 ? kept.at(0) : 0;
} };)"},
                                       {"a.c", false, R"(#include <stdio.h>
int unused(int n) { return n; }
int main() { int n; scanf("%d", &n);
  if (n == 77)
    return 0;
  for (int i = 0; i < n; ++i) puts("x");
  return n < 0 ? *(volatile int*)0 : 0;
})"},
                                       {"a.py", true, R"(def unused(n): return n
def f(n):
    """Counts."""
    if n == 77:
        return 1
    return len([i for i in range(n)]) // (n + 1))"},
                                       {"a.py", false, R"(def unused(n): return n
import sys
n = int(input())
if 0 <= n == 77:
    sys.exit()
print(len([i for i in range(n)]) // (n + 1)))"}};

class Traced : public testing::TestWithParam<int> {
 protected:
  Trace trace_of(int n, std::uint64_t most_work = 1'000'000) {
    if (!tracer_) {
      const TracedSource& source = kTracedSources[GetParam()];
      if (source.is_function)
        problem_.function =
            ProblemFunction{Signature{Method{"f", {{"n", {Kind::int32}}}, {Kind::int32}}}};
      auto made = tracer_for(problem_, {source.name, {}, source.text}, {}, {});
      if (const auto* reason = std::get_if<std::string>(&made)) throw JudgeError(*reason);
      tracer_ = std::move(std::get<0>(made));
    }
    return tracer_->run({"n", make_group({}), Data(std::to_string(n) + "\n")}, most_work, {});
  }

  Problem problem_;
  std::unique_ptr<Tracer> tracer_;
};

TEST_P(Traced, TellsPathsOperandsWorkAndLines) {
  const Trace first = trace_of(5);
  EXPECT_TRUE(first.is_whole);
  EXPECT_TRUE(std::ranges::any_of(first.comparisons, [](const Comparison& each) {
    return std::min(each.left, each.right) == 5 && std::max(each.left, each.right) == 77;
  }));
  for (int again = 0; again < 6; ++again) {  // the later ones of a program are forks
    const Trace same = trace_of(5);
    EXPECT_EQ(same.edges, first.edges);
    EXPECT_EQ(same.work, first.work);
  }
  EXPECT_GT(trace_of(1000).work, first.work + 990);
  EXPECT_FALSE(trace_of(-1).is_whole);
  EXPECT_EQ(tracer_->unreached_lines(), std::vector{5});
  EXPECT_NE(trace_of(77).edges, first.edges);
  EXPECT_THAT(tracer_->unreached_lines(), testing::IsEmpty());

  const Trace stopped = trace_of(1'000'000'000, 5000);
  EXPECT_FALSE(stopped.is_whole);
  EXPECT_EQ(stopped.work, 5000);
  EXPECT_EQ(trace_of(5, 5000).edges, first.edges);
}

INSTANTIATE_TEST_SUITE_P(Each, Traced, testing::Range(0, 4));

TEST(Tracing, ComparesPythonsTextsAndSaysWhyItCannotTrace) {
  const Problem problem;
  const auto made = tracer_for(problem, {"a.py", {}, "print(input() in ('yes', 'no'))"}, {}, {});
  const Trace trace = std::get<0>(made)->run({"", make_group({}), Data("maybe")}, 100, {});
  ASSERT_EQ(trace.texts.size(), 2);
  EXPECT_EQ(trace.texts[1].left + trace.texts[1].right, "maybeno");
  EXPECT_EQ(std::get<1>(tracer_for(problem, {"a.rb", {}, "puts 1"}, {}, {})), "");
  EXPECT_THAT(std::get<1>(tracer_for(problem, {"a.py", {}, "print("}, {}, {})),
              testing::HasSubstr("build failed"));
}

}  // namespace
}  // namespace gauntlet
