// Layouts and constraints guessed from samples.
#include "checker/read/samples/guess.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "checker/spec/spec.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

// A slash stands for a line break.
LayoutGuess guessed(Words samples) {
  for (std::string& sample : samples) sample = replace_all(sample, "/", "\n") + "\n";
  return guess_layout(samples).value_or(LayoutGuess{"nothing"});
}

// The constraint language must read each text, and find that each sample obeys it.
std::string bounds(const Words& samples) {
  const LayoutGuess guess = guessed(samples);
  const Layout layout = parse_layout(guess.input);
  const Spec spec = make_spec(layout, {.where = guess.where});
  for (const std::string& sample : samples) {
    EXPECT_TRUE(obeys(spec, read_input(layout, replace_all(sample, "/", "\n")))) << sample;
  }
  return join(guess.where, "; ");
}

TEST(GuessLayout, FindsTheUsualLayouts) {
  const std::pair<std::string, Words> rows[] = {
      {"x y", {"3 4", "10 2"}},
      {"n; a[n]", {"3/5 -1 7"}},
      {"n; a[n]", {"\uFEFF2 \r/5\t1\r//", "0/", "1/4"}},
      {"n x; repeat n { a }", {"2 2/5/6", "1 9/4"}},
      {"n m; g[n][m]", {"2 3/1 2 3/4 5 6"}},
      {"n m; s[n]:string", {"2 3/101/110", "1 4/1000"}},
      {"n m; repeat m { u v w }", {"3 3/1 2 9/2 3 9/1 3 9", "3 1/1 2 5"}},
      {"t; repeat t { n; a[n] }", {"3/2/1 5/4/9 9 9 9/1/7"}},
      {"t; repeat t { n x; s:string }", {"2/3 1/abc/5 2/hello"}},
      {"t; repeat t { n; repeat n-1 { u v } }", {"2/3/1 2/1 3/4/1 2/2 3/2 4"}},
      {"t; repeat t { n; a[n]; b[n] }", {"2/3/1 2 3/4 5 6/2/7 8/9 9"}},
      {"t; repeat t { x; s:string }", {"2/7/abc/9/hello"}},
      {"t; repeat t { n m; s:string; repeat m { u v } }", {"2/3 1/abc/1 2/4 2/abcd/1 4/2 3"}},
      {"n; repeat n { m g[m] }", {"3/2 7 8/0/1 5"}},
      {"n; repeat n as i { g[i] }", {"3/7/8 9/6 5 4"}},
      {"n; repeat n { 'add' u | 'sum' v w }", {"3/add 5/sum 1 2/add 7"}},
      {"x:real s:string", {"1.5 007", "2 12"}},
      {"s:line", {"two words", "and now four words"}},
      {"nothing", {"1/2 3/x", "a b c d/1"}},
      {"nothing", {}},
  };
  for (const auto& [layout, samples] : rows) {
    const std::string input = guessed(samples).input;
    EXPECT_EQ(input, layout) << join(samples, " | ");
  }
}

TEST(GuessLayout, SeesTheExtremesOfALongSample) {
  std::string sample = "60000";
  for (int line = 0; line < 60000; ++line) sample += line == 59000 ? "/-500 70000" : "/50 60";
  const LayoutGuess guess = guessed({sample});
  EXPECT_EQ(guess.input, "n; repeat n { u v }");
  EXPECT_EQ(join(guess.where, "; "), "1 <= n <= 10^5; -1000 <= u <= 1000; 1 <= v <= 10^5");
}

TEST(GuessLayout, KeepsSignsAndStartsLengthsAtOne) {
  EXPECT_EQ(bounds({"3/50 7 200"}), "1 <= n <= 10; 1 <= a[i] <= 1000");
  EXPECT_EQ(bounds({"3/50 0 7"}), "1 <= n <= 10; 0 <= a[i] <= 100");
  EXPECT_EQ(bounds({"3/-50000 0 7"}), "1 <= n <= 10; -10^5 <= a[i] <= 10^5");
  EXPECT_EQ(bounds({"8/0 1 1 0 1 0 0 1"}), "1 <= n <= 10; 0 <= a[i] <= 1");
}

TEST(GuessLayout, TakesAlphabetsFromTheSamples) {
  EXPECT_EQ(bounds({"2 3/.#./..#"}),
            "1 <= n <= 10; 1 <= m <= 10; s[i].length == m; s[i] consists of \"#.\"");
  EXPECT_EQ(bounds({"\"é\""}), "1 <= s.length <= 10");
  EXPECT_EQ(bounds({"gauntlet", "on"}), "1 <= s.length <= 10; s consists of lowercase letters");
}

TEST(GuessLayout, KeepsAStructureOnlyWhereChanceIsUnlikely) {
  EXPECT_EQ(bounds({"5/2 5 1 4 3"}), "1 <= n <= 10; a is a permutation of 1 to n");
  EXPECT_EQ(bounds({"5/2/5/1/4/3"}), "1 <= n <= 10; a is a permutation of 1 to n");
  EXPECT_THAT(bounds({"4 3/1 2/3 2/4 1", "5 0"}), testing::EndsWith("form a simple graph"));
  EXPECT_EQ(bounds({"5/1 2 3 4 5"}), "1 <= n <= 10; 1 <= a[i] <= 10");
  EXPECT_EQ(bounds({"4/1 2/3 2/2 4"}), "2 <= n <= 10; 1 <= u, v <= n; (u, v) form a tree");
  EXPECT_EQ(bounds({"4 3/9 9 70 9/1 4/2 2/3 4"}),
            "1 <= n <= 10; 1 <= m <= 10; 1 <= a[i] <= 100; 1 <= u <= v <= n");
}

RC_GTEST_PROP(GuessLayout, ReadsEverySampleOrGuessesNothing, ()) {
  const Words pieces = {"0 ", "1 ", "2 ", "3 ", "-4 ", "ab ", "1.5 ", "' ", "\n", "\n", "2\n"};
  Words samples(*rc::gen::element(1, 2));
  for (std::string& sample : samples) {
    sample = join(*rc::gen::resize(14, rc::gen::container<Words>(rc::gen::elementOf(pieces))), "");
  }
  const std::optional<LayoutGuess> guess = guess_layout(samples);
  if (!guess) return;
  for (const std::string& sample : samples) {
    const Layout layout = parse_layout(guess->input);
    RC_ASSERT(split(render_input(layout, read_input(layout, sample))) == split(sample));
  }
}

}  // namespace
}  // namespace gauntlet
