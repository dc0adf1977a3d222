// Constraints in a statement's own words: each is read to the letter, or is left unread.
#include "tests/values/problems.hpp"

namespace gauntlet {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

struct Told {
  std::vector<Parameter> parameters;
  std::string description;
  Words lines;
  std::string valid;
  Words invalid;
};

Spec spec_of(const Told& told) {
  return make_spec(function_of(told.parameters), {.constraints = told.lines,
                                                  .description = told.description,
                                                  .examples = examples_of({told.valid})});
}

const std::vector<Parameter> kList = {{"a", kInts}}, kString = {{"s", kText}},
                             kField = {{"field", kGrid}};
const std::string kLegend = "Given a field, where 0 marks grass, 1 marks a pond, and 2 is a fence.";

TEST(Story, SentencesAreReadToTheLetter) {
  const Told rows[] = {
      {kField, kLegend, {"There is at least one pond."}, "[[0,1]]", {"[[0,2]]"}},
      {kField, kLegend, {"The field has two or more grass cells."}, "[[0,0]]", {"[[0,1]]"}},
      {kField,
       kLegend,
       {"No two adjacent cells are equal."},
       "[[0,1],[1,0]]",
       {"[[0,0]]", "[[1],[1]]"}},
      {kField, kLegend, {"There are no two adjacent ponds in field."}, "[[0,0,1]]", {"[[0,1,1]]"}},
      {{{"bees", kGrid}},
       "Given bees, where bees[i] = [x, y].",
       {"No two bees are in the same cell."},
       "[[1,2],[2,1]]",
       {"[[1,2],[1,2]]"}},
      {{{"cats", kGrid}, {"dogs", kGrid}},
       "Given cats and dogs, where cats[i] = [xi, yi] and dogs[j] = [xj, yj].",
       {"cats[i].length == dogs[j].length == 2", "All cat and dog locations are unique."},
       "[[1,2]] [[2,1]]",
       {"[[1,2]] [[1,2]]"}},
      {{{"words", kTexts}},
       "",
       {"No letter occurs more than once in words[i]."},
       R"(["ab","ab"])",
       {R"(["aba"])"}},
      {{{"a", kInts}, {"k", kInt}}, "", {"k does not appear in a."}, "[1] 2", {"[1,2] 2"}},
      {{{"a", kInts}, {"k", kInt}},
       "",
       {"k occurs at least once in the array."},
       "[2] 2",
       {"[1] 2"}},
      {{{"g", kGrid}},
       "",
       {"g[u] does not contain u.", "If g[u] contains v, then g[v] contains u."},
       "[[1],[0]]",
       {"[[0]]", "[[1],[]]"}},
      {kList, "", {"a[i] is either -1 or in the range [2, 5]."}, "[-1,5]", {"[1]", "[6]"}},
      {kList, "", {"The number of prime numbers in a is at least 1."}, "[4,5]", {"[4,6]"}},
      {kString, "", {"s has an even number of stars '*'."}, R"("*a*")", {R"("*a")"}},
      {kString,
       "",
       {"s consists of digits and exactly one '+'."},
       R"("1+2")",
       {R"("12")", R"("1++")", R"("a+")"}},
      {kString, "", {R"(s does not contain '\"' or '\\'.)"}, R"("a")", {R"("\\")", R"("\"")"}},
      {kString,
       "",
       {"s represents an integer in the range [1, 250]."},
       R"("250")",
       {R"("251")", R"("0")", R"("01")"}},
      {{{"talks", kGrid}},
       "",
       {"talks[i][0] < talks[i][1]", "No two talks overlap."},
       "[[1,2],[3,4]]",
       {"[[1,3],[2,4]]"}},
      {{{"a", kInts}, {"n", kInt}},
       "",
       {"a is a permutation of length n."},
       "[2,1] 2",
       {"[2,1] 3"}},
      // Names that the signature lacks.
      {{{"p", kInts}, {"q", kInts}},
       "A point is written as [x, y].",
       {"-5 <= x, y <= 5"},
       "[1,2] [3,4]",
       {"[1,2] [3,6]", "[1] [3,4]"}},
      {{{"indices", kInts}, {"n", kInt}, {"m", kInt}},
       "",
       {"1 <= indices.length <= n <= 9", "0 <= indexes[i] < n"},
       "[1] 2 1",
       {"[2] 2 1"}},
      // The 1 belongs to a subscript.
      {{{"stops", kGrid}},
       "Given stops, where stops[i] = [ati, fueli].",
       {"1 <= ati < ati+1 <= 9"},
       "[[1,0],[2,0]]",
       {"[[2,0],[1,0]]"}},
      {{{"a", kGrid}},
       "",
       {"a is non-overlapping."},
       "[[4,5],[1,1]]",
       {"[[1,1],[1,1]]", "[[1,4],[4,5]]"}},
      // In the description.
      {kList,
       "Given a list where no two adjacent values are equal, find a peak.",
       {},
       "[1,2]",
       {"[2,2]"}},
      {kList,
       "You may assume that reading takes constant time.",
       {"0 <= a[i] <= 1"},
       "[1]",
       {"[2]"}},
  };
  for (const Told& row : rows) {
    SCOPED_TRACE(row.lines.empty() ? row.description : row.lines.back());
    const Spec spec = spec_of(row);
    EXPECT_THAT(spec.account.unread, IsEmpty());
    EXPECT_TRUE(obeys(spec, read_literals(row.valid)));
    for (const std::string& text : row.invalid)
      EXPECT_FALSE(obeys(spec, read_literals(text))) << text;
    const auto plan = values::make_plan(spec);
    Values input;
    int drawn = 0;
    for (int index = 100; index < 140; index += 4)
      drawn += values::draw(*plan, 1, index, {12}, input) && obeys(spec, input);
    EXPECT_GE(drawn, 8);
  }
}

TEST(Story, AWordThatItHasNotTiedToTheInputIsNotRead) {
  const Told rows[] = {
      {kField, kLegend, {"There is at least one path."}, "[[0,1]]"},
      {kField, "Number the ponds from 1 to n.", {"There is at least one pond."}, "[[0,1]]"},
      {kField,
       "Given a field, where 1 means not empty.",
       {"There is at least one empty cell."},
       "[[0,1]]"},
      {kList, "Given a, find the least of the sums.", {"All the sums are distinct."}, "[1,2]"},
      {kList, "Given a.", {"No two elements have the same remainder."}, "[1,2]"},
      {{{"bees", kGrid}},
       "Given bees, where bees[i] = [x, y, age].",
       {"No two bees are in the same cell."},
       "[[1,2,3]]"},
      {kField,
       "Here 1 marks a red ball, and 2 marks a blue ball.",
       {"There is at least one ball."},
       "[[0,1]]"},
      {kField, kLegend, {"There are at least two ponds in field."}, "[[1,0,1]]"},
      {{{"cars", kGrid}},
       "Given cars, where cars[i] = [place, speed].",
       {"No two cars are in the same cell."},
       "[[1,2]]"},
      {{{"talks", kGrid}},
       "Given talks, where talks[i] = [start, duration].",
       {"No two talks overlap."},
       "[[1,2]]"},
      {{{"s", kText}, {"t", kText}}, "", {"s does not contain t."}, R"("a" "bc")"},
      {{{"s", kText}, {"t", kText}}, "", {"t does not appear in s."}, R"("a" "bc")"},
      {{{"words", kTexts}}, "", {"No letter appears more than once in words."}, R"(["a"])"},
      {kString, "", {"s has at least two consecutive 'a' characters."}, R"("aa")"},
      {kList, "", {"There is at least one negative product."}, "[-1,2]"},
      {{{"words", kTexts}}, "", {"Each letter appears at most once."}, R"(["a"])"},
      {kList, "", {"a has at least one positive pair."}, "[1,2]"},
      {kString,
       "",
       {"s consists of digits and letters.", "s has at least 2 distinct letters."},
       R"("ab1")"},
      {{{"cars", kGrid}},
       "Given cars, where cars[i] = [place, speed].",
       {"All car positions are distinct."},
       "[[1,2]]"},
      {kList, "Given a circular list a.", {"No two adjacent elements are equal."}, "[1,2]"},
      {kList, "Given a list a that has exactly one peak, where a[i] != a[i + 1].", {}, "[1,2]"},
      {kList, "Find the leader. Assume that one exists.", {}, "[1]"},
      {kList, "Find the leader. The tests ensure that a has one.", {}, "[1]"},
      {kList, "Find the leader. Note: it exists in every test.", {}, "[1]"},
      {kList, "Find the leader. There will always be one.", {}, "[1]"},
      {kList, "You may assume that a way always leads home.", {}, "[1]"},
  };
  for (const Told& row : rows)
    EXPECT_THAT(spec_of(row).account.unread, SizeIs(1)) << row.description;
}

TEST(Story, CallsAreCountedAndOrdered) {
  const Signature counter{{"Counter"}, {{"hit", {{"t", kInt}}}, {"total", {}, kInt}}};
  const Spec spec =
      make_spec(counter, {.constraints = {"At least one call will be made to total.",
                                          "The values of t are strictly increasing."}});
  const auto keeps = [&](const std::string& calls) { return obeys(spec, read_literals(calls)); };
  EXPECT_THAT(spec.account.unread, IsEmpty());
  EXPECT_TRUE(keeps(R"(["Counter","hit","hit","total"] [[],[1],[2],[]])"));
  EXPECT_FALSE(keeps(R"(["Counter","hit","hit","total"] [[],[2],[2],[]])"));
  EXPECT_FALSE(keeps(R"(["Counter","hit"] [[],[1]])"));
}

}  // namespace
}  // namespace gauntlet
