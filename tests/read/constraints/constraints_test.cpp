// The constraint language: what each line means, and what is said of the lines that are not read.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "checker/read/constraints/direction.hpp"
#include "tests/values/fuzzing.hpp"
#include "tests/values/problems.hpp"

namespace gauntlet {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

TEST(Direction, DirectedCountsOnlyAsAWordOfItsOwn) {
  EXPECT_EQ(direction_in("A directed graph."), Direction::one_way);
  EXPECT_NE(direction_in("A bidirected graph."), Direction::one_way);
  EXPECT_NE(direction_in("A non-directed graph."), Direction::one_way);
  EXPECT_EQ(direction_in("Cars on undirected roads are redirected."), Direction::both_ways);
}

struct Meaning {
  std::vector<Parameter> parameters;
  Words lines;
  const char* valid;
  Words invalid;
};

TEST(Constraints, MeanWhatTheySay) {
  const Meaning meanings[] = {
      {{{"nums", kInts}, {"k", kInt}},
       {"1 <= k <= n", "n == nums.length", "-10^9 ≤ nums[i] < 2 × 10^3"},
       "[1999,-1000000000] 2",
       {"[1] 2", "[2000] 1", "[-1000000001] 1", "[1] 0"}},
      {{{"grid", kGrid}},
       {"m == grid.length", "n == grid[i].length", "2 <= m * n <= 4",
        "grid[i][j] is either 0 or 1.", "grid[0][0] == grid[m - 1][n - 1] == 0"},
       "[[0,1],[1,0]]",
       {"[[0]]", "[[0,1],[0]]", "[[0,2,0]]", "[[0,1]]", "[[0,0,0],[0,0,0]]"}},
      {{{"n", kInt}, {"edges", kGrid}},
       {"The input is generated such that edges represents a valid tree.", "edges[i] = [ui, vi]",
        "0 <= ui, vi < n"},
       "3 [[0,1],[2,1]]",
       {"3 [[0,1],[1,0]]", "3 [[0,1]]", "2 [[1,2]]", "2 [[0,1,1]]"}},
      {{{"n", kInt}, {"edges", kGrid}},
       {"1 <= edges[i][0], edges[i][1] <= n", "There are no self-loops or repeated edges."},
       "3 [[1,2],[3,2]]",
       {"3 [[1,1]]", "3 [[1,2],[2,1]]"}},
      {{{"s", kText}, {"t", kText}},
       {"s consists of lowercase English letters, digits from 1 to 3 and the character '_'.",
        "t[i] is either 'L' or 'R'", "s and t have the same length."},
       R"("a3_" "LRL")",
       {R"("4" "L")", R"("A" "L")", R"("a" "X")", R"("a" "LL")"}},
      {{{"nums", kInts}},
       {"nums contains distinct values sorted in ascending order.", "nums.length is even."},
       "[1,5]",
       {"[1,1]", "[5,1]", "[1]"}},
      {{{"a", kGrid}}, {"a[i] contains only unique values"}, "[[1,2],[1,2]]", {"[[1],[2,2]]"}},
      {{{"a", kGrid}, {"b", kGrid}},
       {"All the points in a and b are unique."},
       "[[1,2]] [[2,1]]",
       {"[[1,2]] [[1,2]]"}},
      {{{"a", kGrid}}, {"a is non-overlapping"}, "[[1,2],[4,5]]", {"[[1,3],[2,5]]"}},
      {{{"nums", kInts}}, {"nums is sorted and rotated"}, "[3,4,1,2]", {"[3,1,4,2]", "[1,3,2]"}},
      {{{"a", kInts}},
       {"a is a permutation of [0, 1, ..., a.length - 1]"},
       "[1,0]",
       {"[1,2]", "[0,0]"}},
      {{{"words", kTexts}},
       {"The sum of words[i].length does not exceed 3.", "All the strings of words are unique."},
       R"(["ab","a"])",
       {R"(["ab","cd"])", R"(["a","a"])"}},
      {{{"root", kTree}},
       {"The number of nodes in the tree is in the range [1, 3].", "0 <= Node.val <= 9",
        "root is a valid binary search tree."},
       "[5,null,7,6]",
       {"[]", "[10]", "[5,null,7,4]", "[2,1,3,0]"}},
      {{{"parent", kInts}},
       {"parent[0] == -1", "0 <= parent[i] < parent.length for i != 0",
        "parent represents a valid tree."},
       "[-1,2,0]",
       {"[0,0]", "[-1,-1]", "[-1,2,1]"}},
      {{{"x", kInt}, {"y", kInt}},
       {"x == -1 or 1 <= x <= 5", "y is a multiple of x"},
       "3 6",
       {"0 0", "3 7"}},
      {{{"a", kGrid}, {"b", kGrid}},
       {"a[i].length == b[j].length == 2"},
       "[[1,2]] [[3,4]]",
       {"[[1]] [[3,4]]", "[[1,2]] [[3,4],[5]]"}},
      {{{"s", kText}},
       {"s contains exactly one '@'", "s has no leading zeros"},
       R"("1@")",
       {R"("@@")", R"("0@")"}},
  };
  for (const auto& [parameters, lines, valid, invalid] : meanings) {
    const Spec spec = make_spec(function_of(parameters), {.constraints = lines});
    EXPECT_THAT(spec.account.unread, IsEmpty()) << lines[0];
    EXPECT_TRUE(obeys(spec, read_literals(valid))) << valid;
    for (const std::string& input : invalid)
      EXPECT_FALSE(obeys(spec, read_literals(input))) << input;
  }
}

TEST(Constraints, NameTheLineThatIsBroken) {
  const Layout layout = parse_layout("t; repeat t { n; a[n] }");
  const Spec spec = make_spec(layout, {.where = {"sum of n <= 3", "1 \\le a_i \\le n"}});
  EXPECT_TRUE(obeys(spec, read_input(layout, "2 1 1 2 2 1")));
  EXPECT_EQ(broken_rule(spec, read_input(layout, "2 2 1 1 2 2 1"))->source, "sum of n <= 3");
  EXPECT_EQ(broken_rule(spec, read_input(layout, "1 1 2"))->source, "1 \\le a_i \\le n");
}

TEST(Constraints, CountALineAsUnreadUnlessAllOfItIs) {
  for (const std::string line :
       {"nums is sorted by a secret key.", "nums is not sorted.", "1 <= nums[i] <= 9 except once",
        "nums is sorted or distinct.", "Only one valid answer exists.", "nums[i] <= nums[j] + 1"}) {
    const Spec spec = make_spec(function_of({{"nums", kInts}}), {.constraints = {line}});
    EXPECT_THAT(spec.account.unread, ElementsAre(Field(&Unread::line, line)));
    EXPECT_THAT(spec.rules, IsEmpty()) << line;
  }
}

TEST(Constraints, ReadFlattenedPowersAndSaySo) {
  SpecSources sources{.constraints = {"-231 <= x <= 105"}};
  const Spec spec = make_spec(function_of({{"x", kInt}}), sources);
  EXPECT_TRUE(obeys(spec, read_literals("100000")));
  EXPECT_FALSE(obeys(spec, read_literals("100001")));
  EXPECT_THAT(open_questions(spec, read_literals("105")), IsEmpty());
  EXPECT_THAT(open_questions(spec, read_literals("106")),
              ElementsAre(Field(&Question::text, "-2^31 <= x <= 10^5")));
  sources.may_be_flattened = false;
  EXPECT_FALSE(obeys(make_spec(function_of({{"x", kInt}}), sources), read_literals("106")));
}

TEST(Constraints, DropWhatAnExampleBreaks) {
  const Spec spec = make_spec(function_of({{"x", kInt}}),
                              {.constraints = {"1 <= x <= 9"}, .examples = examples_of({"0"})});
  EXPECT_THAT(spec.account.unread,
              ElementsAre(Field(&Unread::why, Unread::Why::broken_by_example)));
  EXPECT_TRUE(obeys(spec, read_literals("0")));
  EXPECT_FALSE(obeys(spec, read_literals("10")));
}

TEST(Constraints, TakeAPromiseOnlyWhenEveryExampleKeepsIt) {
  SpecSources sources{.description = "Given a sorted array nums, return its distinct values.",
                      .examples = examples_of({"[1,2]"})};
  const Spec kept = make_spec(function_of({{"nums", kInts}}), sources);
  EXPECT_THAT(kept.account.rules, ElementsAre(Field(&RuleLine::said, sources.description)));
  EXPECT_FALSE(obeys(kept, read_literals("[2,1]")));
  EXPECT_TRUE(obeys(kept, read_literals("[1,1]")));
  sources.examples = examples_of({"[1,3,2]"});
  EXPECT_THAT(make_spec(function_of({{"nums", kInts}}), sources).account.unread,
              ElementsAre(Field(&Unread::why, Unread::Why::promise)));
}

TEST(Constraints, PassOverNoPromiseInTheDescription) {
  const auto spec_of = [](const char* description) {
    return make_spec(function_of({{"nums", kInts}}),
                     {.description = description, .examples = examples_of({"[2,2,1]"})});
  };
  for (const char* promise : {"Given a list nums, each value appears twice but one. Name it.",
                              "Such a value is always present."}) {
    EXPECT_THAT(spec_of(promise).account.unread,
                ElementsAre(Field(&Unread::why, Unread::Why::promise)));
  }
  const Spec rotated = spec_of("Given a sorted list nums that was rotated, find its least.");
  EXPECT_TRUE(obeys(rotated, read_literals("[3,4,1,2]")));
  EXPECT_FALSE(obeys(rotated, read_literals("[3,1,4,2]")));
  EXPECT_THAT(spec_of("Given nums, return each value that appears twice.").account.unread,
              IsEmpty());
}

TEST(Constraints, TakeAStrayNameForTheOneThatIsNeverUsed) {
  SpecSources sources{.constraints = {"1 <= k <= 5", "1 <= arr.length <= 3", "0 <= arr[i] <= k"},
                      .examples = examples_of({"[1,2] 2"})};
  const auto spec = [&] { return make_spec(function_of({{"nums", kInts}, {"k", kInt}}), sources); };
  EXPECT_THAT(spec().account.unread, IsEmpty());
  EXPECT_EQ(broken_rule(spec(), read_literals("[3] 2"))->source, "0 <= nums[i] <= k");
  sources.constraints.push_back("nums.length is even");
  EXPECT_EQ(spec().account.unread.size(), 2U);
}

TEST(Constraints, BindTheAnswer) {
  const Spec spec =
      make_spec(function_of({{"x", kInt}}),
                {.constraints = {"The answer is guaranteed to fit in a 32-bit integer."}});
  EXPECT_EQ(broken_answer_rule(spec, read_literals("1"), {std::int64_t{INT32_MAX}}), nullptr);
  EXPECT_NE(broken_answer_rule(spec, read_literals("1"), {std::int64_t{INT32_MAX} + 1}), nullptr);
}

TEST(Constraints, PointAtAUsersFault) {
  const std::pair<Words, const char*> faults[] = {
      {{"1 <= m <= 5"}, "m is not a name of the input\n  1 <= m <= 5\n       ^"},
      {{"n <= 5 or so"}, "cannot read this constraint"},
      {{"5 <= n <= 3"}, "contradicts the others about n\n  5 <= n <= 3\n"},
      {{"n <= 3", "a.length >= 4"}, "contradicts the others"},
      {{"n == 5", "1 <= a[i] <= 3", "a is distinct"},
       "contradicts the others about a[i]\n  a is distinct"},
      {{"n is odd", "n is even"}, "n is "},
      {{"n < k", "k < n"}, "this constraint"},
  };
  for (const auto& fault : faults) {
    EXPECT_THAT([&] { plan_for_layout("n k; a[n]", fault.first); },
                ThrowsMessage<UsageError>(HasSubstr(fault.second)));
  }
}

// Real lines with a few tokens swapped reach much further into the parsers than noise does.
std::string garbled(const Words& lines) {
  Words words = split(*rc::gen::elementOf(lines));
  for (int edits = *rc::gen::inRange(0, 3); edits > 0; --edits) {
    const auto at = words.begin() + *rc::gen::inRange<std::size_t>(0, words.size());
    const std::string other = *rc::gen::elementOf(split(*rc::gen::elementOf(lines)));
    if (*rc::gen::arbitrary<bool>()) {
      *at = other;
    } else {
      words.insert(at, other);
    }
  }
  return join(words, " ");
}

RC_GTEST_PROP(Parsers, GiveAUsageErrorOrValidInputs, ()) {
  const Words layouts = {"n ; a[n] ; s:string ; m ; repeat m { u v }",
                         "repeat 3 { n m ; a[ n * 2 ] ; s[n]:char ; repeat m { 1 u v | 'q' u } }"};
  const Words lines = {"1 <= u < v <= n <= 10 ^ 2",    "sum of n <= 20",
                       "( u , v ) form a tree",        "a is sorted and distinct",
                       "a[ i ] != a[ i + 1 ]",         "s consists of 'a' and digits",
                       "a is a permutation of 1 to n", "n is odd",
                       "min( a ) >= - 5 or m == 0"};
  const std::string layout =
      *rc::gen::arbitrary<bool>() ? garbled(layouts) : *rc::gen::elementOf(layouts);
  const std::string first = garbled(lines);
  RC_ASSERT(survives_program(layout, {first, garbled(lines)}));
  RC_ASSERT(survives_statement({garbled(lines)}));
}

}  // namespace
}  // namespace gauntlet
