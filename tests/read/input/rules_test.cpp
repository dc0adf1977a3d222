// The rules that a statement's sentences become, and the sentences that stay unread.
#include <gmock/gmock.h>

#include "checker/read/input/input.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

using testing::HasSubstr;

const ContestStatement kTowns = {
    .input = "```\nN M\nA_1 ... A_N\nP_2 ... P_N\nS\nU_1 V_1\n...\nU_M V_M\n```\n",
    .samples = {{"3 2\n1 4 9\n1 2\naba\n1 2\n2 3\n"}}};

std::string texts_of(const InputReading& reading) {
  Words texts;
  for (const StatedRule& rule : reading.rules) texts.push_back(rule.text);
  return join(texts, "; ");
}

// The bounds that make U and V vertices, and S's length, are left out of the result.
InputReading towns_with(const std::string& constraint, const std::string& legend = "") {
  ContestStatement statement = kTowns;
  statement.constraints = "- 1 <= U_i, V_i <= N\n- |S| <= 9\n- " + constraint;
  statement.legend = legend;
  InputReading reading = read_input_format(statement);
  reading.rules.erase(reading.rules.begin(), reading.rules.begin() + 2);
  return reading;
}

TEST(StatedRules, CountFromZero) {
  const char* const rows[][2] = {
      {"1 <= A_i <= 9 (1 <= i <= N)", "1 <= A[i] <= 9"},
      {"i <= A_i", "i + 1 <= A[i]"},
      {"1 <= P_i < i (2 <= i <= N)", "1 <= P[i] < i + 2"},
      {"P_i <= A_i", "P[i] <= A[i + 1]"},
      {"A_1 = 1, A_N = 9", "A[0] = 1; A[N - 1] = 9"},
      {"A_i > 1 for all i = 2, 3, ..., N", "A[i] > 1 for i + 1 >= 2 and i + 1 <= N"},
      {"A_{U_i} < A_{V_i}", "A[U - 1] < A[V - 1]"},
      {"U_i < U_{i+1} (1 <= i < M)", "U[i] < U[i + 1]"},
      {"0 < A_1 < A_2 < ... < A_N <= NM + 3", "0 < A[i] <= N * M + 3; A is strictly ascending"},
      {"A_1 + A_2 + ... + A_N <= 99", "sum(A[i]) <= 99"},
      {"sum_{i=1}^N A_i is even.", "sum(A) is even"},
      {"A_i != A_j (i != j)", "A are distinct"},
      {"If i != j, then (U_i, V_i) != (U_j, V_j).", "(U, V) are distinct"},
      {"{U_i, V_i} != {U_j, V_j} (1 <= i < j <= M)", "(U, V) has no repeated edges"},
      {"1 <= M <= N, 1 <= A_i, P_i <= 9", "1 <= M <= N; 1 <= A[i], P[i - 1] <= 9"},
      {"S is a string of length N consisting of \"a\" and \"b\".",
       R"(|S| = N; S consists of "a" and "b")"},
      {"The graph is simple and connected.",
       "(U, V) is connected; U != V; (U, V) has no repeated edges"},
      {"(U_k, V_k) != (U_l, V_l) (1 <= k < l <= M)", "(U, V) are distinct"},
      {"M <= (N - 1)N", "M <= (N - 1)N"},
      {"\"a\" and \"b\" occur at least once in S.",
       R"(S contains at least 1 "a"; S contains at least 1 "b")"},
      {"There exists i such that A_i = 4.", "count(A[i] = 4) is at least 1"},
      {"The graph given as input is a tree.", "(U, V) form a tree"},
      {"Each A_i is -1 or an integer between 1 and 9.", "A[i] = -1 or 1 <= A[i] <= 9"},
      {"S is a string of lowercase letters whose length is at least 1.",
       "1 <= |S|; S consists of lowercase letters"},
      {"All numerical values are integers, except for S.", ""},
      {"All values in the input are integers.", ""},
  };
  for (const auto& [constraint, rules] : rows) {
    const InputReading reading = towns_with(constraint);
    EXPECT_EQ(texts_of(reading), rules);
    EXPECT_THAT(reading.unread, testing::IsEmpty());
    for (const StatedRule& rule : reading.rules) EXPECT_EQ(rule.said, constraint);
  }
}

TEST(StatedRules, KnowOtherSpellings) {
  EXPECT_EQ(texts_of(towns_with("1 <= A_i <= 1 000 000")), "1 <= A[i] <= 1000000");
  EXPECT_EQ(texts_of(towns_with(R"(S consists of "a", "b" and "&lt;".)")),
            R"(S consists of "a", "b" and "<")");
}

TEST(StatedRules, LeaveUnreadWhatIsNotWhollyRead) {
  for (const char* constraint : {
           "Town N can be reached from town 1.",
           "A_1 < A_2 < ... < A_{N-1}",  // of only a part
           "sum_{i=2}^N A_i <= 99",
           "A_i <= 8",  // the sample breaks it
           "A_i <= K",
           "A_i <= n",
           "S is a string of length N that can be typed with one hand.",
           "S does not consist of \"a\" and \"b\" in turns.",
           "The graph is a tree of diameter 2.",
           "The towns are on a hill and may be equal.",
           "The graph is planar, but not necessarily simple.",
           "The answer fits in a 64-bit type.",
           "The towns are numbered in topological order.",
           "Any two towns are separated by a river.",
           "1 <= N <= 9, and the answer is unique.",
       }) {
    EXPECT_THAT(towns_with(constraint).unread, testing::ElementsAre(constraint));
  }
}

TEST(StatedRules, ComeFromTheLegendToo) {
  const char* const rows[][3] = {
      {"You are given a connected graph.", "(U, V) is connected", ""},
      {"You are given N distinct integers A_1, ..., A_N.", "A are distinct", ""},
      {"It is guaranteed that N is odd.", "N is odd", ""},
      {"Count the distinct paths. The numbers are not necessarily distinct.", "", ""},
      {"You are given a permutation A_1, ..., A_N of weights.", "", ""},  // the sample has none
      {"All the weights are distinct.", "", "unread"},
      {"The river runs through a connected park.", "", ""},
      {"Help Ann, as no three towns lie on one line.", "", "unread"},
      {"It is known that each road is used at most twice.", "", "unread"},
      {"Find a way home. Assume that it exists.", "", "unread"},
      {"Walk home. It is guaranteed that this is possible.", "", "unread"},
  };
  for (const auto& [legend, rules, unread] : rows) {
    const InputReading reading = towns_with("All values are integers.", legend);
    EXPECT_EQ(texts_of(reading), rules) << legend;
    EXPECT_EQ(reading.unread.empty(), *unread == '\0') << legend;
  }
}

TEST(StatedRules, ComeFromTheNotesToo) {
  const auto with_note = [](const std::string& note) {
    return read_input_format({.input = "The first line contains n. The second line contains n "
                                       "integers a_1, ..., a_n.",
                              .notes = note,
                              .samples = {{"2\n1 2\n"}}});
  };
  EXPECT_EQ(texts_of(with_note("It is guaranteed that all a_i are distinct.")), "a are distinct");
  EXPECT_THAT(with_note("A way is guaranteed to exist.").unread, testing::SizeIs(1));
  EXPECT_THAT(with_note("Here Ann can guarantee that she wins.").unread, testing::IsEmpty());
}

TEST(StatedRules, TakeOnlyTheCoordinatesForAPlace) {
  const InputReading reading =
      read_input_format({.input = "The first line contains n. Each of the next n lines contains "
                                  "integers x_i and h_i.\nNo two trees are at the same position.",
                         .samples = {{"2\n1 2\n3 4\n"}}});
  EXPECT_EQ(texts_of(reading), "x are distinct");
}

TEST(StatedRules, DoNotTakeAnyTwoNumbersForAPlace) {
  for (const auto& [line, sentence] :
       {std::pair{"l_i and r_i, the ends of a wall.", "No two walls share the same point."},
        {"x_i and p_i, the strength and the position of a guard.",
         "All positions are distinct."}}) {
    const InputReading reading = read_input_format(
        {.input = std::string("The first line contains n. Each of the next n lines contains two "
                              "integers ") +
                  line + " " + sentence,
         .samples = {{"2\n1 2\n4 5\n"}}});
    EXPECT_THAT(reading.unread, testing::ElementsAre(sentence));
  }
}

TEST(StatedRules, KnowAKindOfQueryByItsOrdinal) {
  for (const std::string kind : {"of the 2-nd kind", "in the second format"}) {
    const InputReading reading =
        read_input_format({.input = "The first line contains q. Each of the next q lines contains "
                                    "a query:\n- \"1 x\"\n- \"2 x y\"",
                           .constraints = "For each query " + kind + ", 1 <= x <= 9.",
                           .samples = {{"2\n1 50\n2 3 4\n"}}});
    EXPECT_EQ(texts_of(reading), "1 <= x <= 9 for queries of kind 2") << kind;
  }
}

TEST(StatedRules, MayRestOnALaterSentence) {
  const InputReading reading = read_input_format(
      {.input =
           "The first line contains n.\nThe second line contains n integers w_1, ..., w_n — the "
           "weights in the tree.\nThe third line contains integers p_2, ..., p_n (1 <= p_i < i).",
       .samples = {{"2\n1 2\n1\n"}}});
  EXPECT_THAT(reading.unread, testing::IsEmpty());
}

TEST(StatedRules, ComeFromProse) {
  const InputReading reading = read_input_format(
      {.input =
           "The first line contains t (1 <= t <= 10) — the number of test cases. Their "
           "descriptions follow.\n"
           "The first line of each test case contains two integers n and q (1 <= q <= n <= 50, n "
           "is even).\n"
           "The second line contains n distinct positive integers a_1, a_2, ..., a_n — the "
           "prices.\n"
           "The third line contains a string s. A \"+\" is a gain, and \"-\" stands for a loss.\n"
           "Each of the next q lines contains a query:\n"
           "- \"1 x\" (1 <= x <= n): sell.\n"
           "- \"2 x\" (0 <= x <= 5): wait.\n"
           "Nothing is sold twice.\n"
           "It is guaranteed that the sum of n over all test cases does not exceed 100.",
       .samples = {{"1\n2 2\n7 3\n+-\n1 2\n2 0\n"}}});
  EXPECT_EQ(texts_of(reading),
            "1 <= t <= 10; 1 <= q <= n <= 50; n is even; 0 < a[i]; a are distinct; "
            "1 <= x <= n for queries of kind 1; 0 <= x <= 5 for queries of kind 2; "
            R"(sum of n over all tests <= 100; |s| = q; s consists of "+", "-")");
  EXPECT_THAT(reading.unread, testing::ElementsAre("Nothing is sold twice."));
}

InputReading maze_with(const std::string& sentence) {
  return read_input_format(
      {.input =
           "The first line contains n and m. Each of the next n lines contains a string s_i of "
           "length m. "
           "A '.' is an empty cell, 'D' is a door, and '#' and 'X' are walls. A '#' is not soft. " +
           sentence,
       .samples = {{"2 2\n.D\n#X\n"}}});
}

TEST(StatedRules, KnowWhatACharacterStandsFor) {
  EXPECT_THAT(texts_of(maze_with("The grid has exactly one door.")),
              HasSubstr(R"(count(s[i][j] = "D") is exactly 1)"));
  EXPECT_THAT(texts_of(maze_with("The cell (1, 1) is empty.")), HasSubstr(R"(s[0][0] = ".")"));
  for (const char* sentence : {"The grid has exactly one key.", "The cell (2, 1) is soft.",
                               "The cell (1, 2) is empty.", "Both doors are on the i-th floor."})
    EXPECT_THAT(maze_with(sentence).unread, testing::Contains(sentence));
}

TEST(StatedRules, FindAVariableByItsDescription) {
  const InputReading reading = read_input_format(
      {.input = "The first line contains t, the number of test cases. The first line of each test "
                "case contains an integer n, the number of rods. "
                "The second line contains n integers a_i, the weights. The third line contains n "
                "integers b_i, the prices of the weights. "
                "The weights are distinct. The total number of rods over all test cases is at most "
                "99. All sizes are distinct.",
       .samples = {{"1\n2\n1 2\n3 4\n"}}});
  EXPECT_EQ(texts_of(reading), "a are distinct; sum of n over all tests <= 99");
  EXPECT_THAT(reading.unread, testing::ElementsAre("All sizes are distinct."));
}

TEST(StatedRules, DoNotTakeDistinctLettersForDistinctWords) {
  const InputReading reading =
      read_input_format({.input = "The first line contains n. Each of the next n lines contains a "
                                  "word w_i. All letters are distinct.",
                         .samples = {{"2\nab\ncd\n"}}});
  EXPECT_THAT(reading.unread, testing::ElementsAre("All letters are distinct."));
}

TEST(StatedRules, TellTwoListsApartAsAWhole) {
  const InputReading reading =
      read_input_format({.input = "```\nN\nA_1 B_1\n...\nA_N B_N\n```\n",
                         .constraints = "- A_1, ..., A_N, B_1, ..., B_N are distinct.",
                         .samples = {{"1\n2 3\n"}}});
  EXPECT_EQ(texts_of(reading), "A, B combined are distinct");
}

TEST(StatedRules, TakeAllOfSomeCharactersForNoAlphabet) {
  const InputReading reading =
      read_input_format({.input = "```\nS\n```\n",
                         .constraints = R"(- S contains all of "x", "y", and "z".)",
                         .samples = {{"zyxw\n"}}});
  EXPECT_THAT(texts_of(reading),
              testing::HasSubstr(R"(at least 1 "y"; S contains at least 1 "z")"));
  EXPECT_THAT(reading.unread, testing::IsEmpty());
}

TEST(StatedRules, MakeATreeOfParents) {
  const InputReading reading = read_input_format(
      {.input = "The first line contains n. The second line contains n - 1 integers p_2, ..., p_n "
                "(1 <= p_i <= n), the parents. The graph is a tree.",
       .samples = {{"3\n3 1\n"}}});
  EXPECT_EQ(texts_of(reading), "1 <= p[i] <= n; (p[i], (i + 2)) form a tree");
}

TEST(StatedRules, MayStandBesideTheName) {
  const InputReading reading =
      read_input_format({.input = "The first line has an integer n, 1 <= n <= 9.\n"
                                  "The second line has two positive integers a <= 5 and b <= 6.",
                         .samples = {{"2\n3 4\n"}}});
  EXPECT_EQ(texts_of(reading), "1 <= n <= 9; a <= 5; b <= 6; 0 < a; 0 < b");
}

TEST(StatedRules, MakeAHugeNumberAStringOfDigits) {
  const InputReading reading = read_input_format(
      {.input = "```\nN\n```\n", .constraints = "- 1 <= N < 10^100", .samples = {{"25\n"}}});
  EXPECT_EQ(reading.layout, "N:string");
  EXPECT_EQ(texts_of(reading),
            R"(N consists of digits; N has no leading zeros; 1 <= |N| <= 100; N != "0")");
}

}  // namespace
}  // namespace gauntlet
