// Every drawn, mutated and shrunk input is valid, as judged by predicates written out by hand.
#include <numeric>
#include <set>

#include "generators/values/shrinker.hpp"
#include "tests/values/problems.hpp"

namespace gauntlet {
namespace {

using Integers = std::vector<std::int64_t>;
using Predicate = std::function<bool(const Values&)>;

bool all_within(const Integers& all, std::int64_t least, std::int64_t most) {
  return std::ranges::all_of(all, [&](std::int64_t each) { return each >= least && each <= most; });
}

template <class Items>
bool all_differ(const Items& items) {
  return std::set(items.begin(), items.end()).size() == items.size();
}

// Of vertices from 1 to n.
bool is_connected_and_simple(std::int64_t n, const Values& edges) {
  Integers colours(n + 1);
  std::iota(colours.begin(), colours.end(), 0);
  std::vector<std::pair<std::int64_t, std::int64_t>> pairs;
  for (const Value& edge : edges) {
    const Integers ends = integers(edge);
    if (!all_within({ends[0], ends[1]}, 1, n) || ends[0] == ends[1]) return false;
    pairs.emplace_back(std::minmax(ends[0], ends[1]));
    std::ranges::replace(colours, +colours[ends[0]], +colours[ends[1]]);
  }
  return all_differ(pairs) && std::count(colours.begin() + 1, colours.end(), colours[1]) == n;
}

void expect_all_valid(const values::Plan& plan, const Predicate& is_valid) {
  int drawn = 0;
  std::set<std::string> different;
  Values input;
  Random random(1);
  const auto check = [&](const Values& each, const char* how) {
    EXPECT_TRUE(is_valid(each) && obeys(values::spec_of(plan), each)) << how << to_lines(each);
  };
  for (int index = 0; index < 600 && !testing::Test::HasFailure(); index += 3) {
    if (!values::draw(plan, 7, index, {20}, input)) continue;
    ++drawn;
    different.insert(to_lines(input));
    check(input, "drawn ");
    if (const auto mutant = values::mutate(plan, input, random, {20})) check(*mutant, "mutated ");
    if (index % 60 != 3) continue;
    Values last = input;
    values::shrink(plan, input, [&](const Values& candidate) {
      check(candidate, "shrunk ");
      const Value now = values::open_input(plan, candidate),
                  before = values::open_input(plan, last);
      EXPECT_LT(std::pair(values::weight_of(now), values::compare_simplicity(now, before)),
                std::pair(values::weight_of(before), 0));
      if (!random.one_in(3)) return false;
      last = candidate;
      return true;
    });
  }
  EXPECT_GE(drawn, 195);
  EXPECT_GE(different.size(), 100);
  ASSERT_TRUE(values::draw_shape(plan, 0, {200}, 1, input));
  check(input, "large ");
}

TEST(Drawing, KeepsDependentBoundsAndSums) {
  const auto plan = plan_for_layout(
      "t; repeat t { n k; a[n] }",
      {"1 <= t <= 10", "1 <= k <= n", "sum of n <= 30", "0 <= a[i] <= 1e9", "sum of a <= 100"});
  expect_all_valid(*plan, [](const Values& input) {
    std::int64_t total = 0;
    for (const Value& test : input[1].items()) {
      const std::int64_t n = test.items()[0].integer(), k = test.items()[1].integer();
      const Integers a = integers(test.items()[2]);
      total += n;
      if (k < 1 || k > n || std::ssize(a) != n || !all_within(a, 0, 100)) return false;
      if (std::accumulate(a.begin(), a.end(), 0LL) > 100) return false;
    }
    return total <= 30 && all_within({input[0].integer()}, 1, 10) &&
           input[0].integer() == std::ssize(input[1].items());
  });
}

TEST(Drawing, BuildsTreesAndGraphs) {
  const auto tree = plan_for_layout("n; a[n]; repeat n-1 { u v }",
                                    {"1 <= n <= 1e5", "1 <= u, v <= n", "(u, v) form a tree"});
  expect_all_valid(*tree, [](const Values& input) {
    const std::int64_t n = input[0].integer();
    return std::ssize(input[1].items()) == n && std::ssize(input[2].items()) == n - 1 &&
           is_connected_and_simple(n, input[2].items());
  });
  const auto graph = plan_for_layout(
      "n m; repeat m { u v w }",
      {"2 <= n <= 1000", "m <= 2000", "1 <= u < v <= n", "(u, v) form a connected simple graph"});
  expect_all_valid(*graph, [](const Values& input) {
    const auto ascends = [](const Value& edge) { return integers(edge)[0] < integers(edge)[1]; };
    return std::ssize(input[2].items()) == input[1].integer() &&
           std::ranges::all_of(input[2].items(), ascends) &&
           is_connected_and_simple(input[0].integer(), input[2].items());
  });
}

TEST(Drawing, BuildsPermutationsAndSortedLists) {
  const auto plan =
      plan_for({{"p", kInts}, {"b", kInts}, {"x", kInt}},
               {"1 <= p.length <= 500", "p is a permutation", "b is strictly increasing",
                "-300 <= b[i] <= 300", "x is an element of b"});
  expect_all_valid(*plan, [](const Values& input) {
    const Integers p = integers(input[0]), b = integers(input[1]);
    return !p.empty() && all_differ(p) && all_within(p, 1, std::ssize(p)) && all_differ(b) &&
           std::ranges::is_sorted(b) && all_within(b, -300, 300) &&
           std::ranges::count(b, input[2].integer()) == 1;
  });
}

TEST(Drawing, KeepsNamesThatAreBoundInPassing) {
  const auto plan = plan_for(
      {{"a", kInts}, {"b", kInts}},
      {"a.length == 2 * n", "b.length == m - 1", "2 <= n, m <= 500", "1 <= a[i], b[i] <= m"});
  expect_all_valid(*plan, [](const Values& input) {
    const Integers a = integers(input[0]), b = integers(input[1]);
    return a.size() % 2 == 0 && a.size() >= 4 && !b.empty() &&
           all_within(a, 1, std::ssize(b) + 1) && all_within(b, 1, std::ssize(b) + 1);
  });
}

TEST(Drawing, KeepsWhatTiesCellsTogether) {
  const auto plan =
      plan_for({{"g", kGrid}}, {"n == g.length == g[i].length", "1 <= n <= 50", "0 <= g[i][j] <= 9",
                                "g[i][i] == 0", "g[i][j] == g[j][i]"});
  expect_all_valid(*plan, [](const Values& input) {
    const Values& rows = input[0].items();
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const Integers row = integers(rows[i]);
      if (row.size() != rows.size() || row[i] != 0 || !all_within(row, 0, 9)) return false;
      for (std::size_t j = 0; j < i; ++j) {
        if (row[j] != integers(rows[j])[i]) return false;
      }
    }
    return !rows.empty();
  });
}

TEST(Drawing, BuildsStrings) {
  const auto plan = plan_for(
      {{"words", kTexts}, {"s", kText}},
      {"1 <= words[i].length <= 5", "words[i] consists of lowercase letters", "words are distinct",
       "s consists of '(' and ')'", "s is a valid parentheses string", "s.length is even"});
  expect_all_valid(*plan, [](const Values& input) {
    Words words;
    for (const Value& word : input[0].items()) words.push_back(word.text());
    std::string s = input[1].text();
    while (contains(s, "()")) s = replace_all(s, "()", "");
    return s.empty() && all_differ(words) &&
           std::ranges::all_of(words, [](const std::string& word) {
             return !word.empty() && word.size() <= 5 && std::ranges::all_of(word, ::islower);
           });
  });
}

TEST(Drawing, BuildsSearchTrees) {
  const auto plan =
      plan_for({{"root", kTree}}, {"The number of nodes is in the range [1, 1000]",
                                   "0 <= Node.val <= 5000", "root is a binary search tree"});
  expect_all_valid(*plan, [](const Values& input) {
    const Values& entries = input[0].items();
    std::vector<Integers> open = {{-1, 5001}};  // the bounds of each place, level by level
    for (std::size_t at = 0; at < entries.size(); ++at) {
      if (entries[at].is_null()) continue;
      const std::int64_t value = entries[at].integer(), least = open.at(at)[0],
                         most = open.at(at)[1];
      if (value <= least || value >= most) return false;
      open.insert(open.end(), {{least, value}, {value, most}});
    }
    return !entries.empty();
  });
}

TEST(Drawing, MakesValidCalls) {
  const Signature stack{{"Stack"}, {{"pop", {}, kInt}, {"push", {{"x", kInt}}}, {"top", {}, kInt}}};
  const Words lines = {"1 <= x <= 9", "At most 100 calls will be made to push, pop, and top.",
                       "All the calls to pop and top are valid."};
  expect_all_valid(
      *values::make_plan(make_spec(stack, {.where = lines})), [&](const Values& input) {
        int held = 0;
        for (std::size_t at = 1; at < input[0].items().size(); ++at) {
          const std::string& name = input[0].items()[at].text();
          if (name == "push" ? !all_within(integers(input[1].items()[at]), 1, 9) : held == 0)
            return false;
          held += (name == "push") - (name == "pop");
        }
        return fits(input, stack) && input[0].items().size() <= 101;
      });
}

TEST(Drawing, MakesKindsOfQuery) {
  const auto plan =
      plan_for_layout("n q; repeat q { 1 l r | 2 x }", {"n <= 50", "1 <= l <= r <= n", "x is odd"});
  expect_all_valid(*plan, [](const Values& input) {
    return std::ranges::all_of(input[2].items(), [&](const Value& query) {
      if (query.items()[0].is_null()) return integers(query.items()[1])[0] % 2 != 0;
      const Integers ends = integers(query.items()[0]);
      return ends[0] <= ends[1] && all_within(ends, 1, input[0].integer());
    });
  });
}

TEST(Drawing, IsExhaustiveWhereTiny) {
  const auto plan = plan_for({{"a", kInts}}, {"0 <= a.length <= 4", "0 <= a[i] <= 1"});
  std::set<std::string> seen;
  Values input;
  for (int index = 0; index < 200; ++index) {
    if (values::draw(*plan, 1, index, {}, input) == "exhaustive") {
      EXPECT_TRUE(seen.insert(to_lines(input)).second);
    }
  }
  EXPECT_EQ(seen.size(), 1 + 2 + 4 + 8 + 16);
  EXPECT_EQ(values::count_of_all(*plan_for({{"n", kInt}}, {"1 <= n <= 45"}), {}), 45);
}

TEST(Drawing, KeepsToTheCapsAndReachesTheBounds) {
  const auto plan = plan_for({{"a", kInts}}, {"1 <= a.length <= 10^5", "-10^9 <= a[i] <= 10^9"});
  Values input;
  for (int index = 0; index < 1000; ++index) {
    ASSERT_TRUE(values::draw(*plan, 1, index, {5, 30}, input));
    ASSERT_TRUE(input[0].items().size() <= 5 && all_within(integers(input[0]), -30, 30));
  }
  const auto shapes = values::shapes_of(*plan);
  const std::size_t largest = std::ranges::find(shapes, "largest") - shapes.begin();
  ASSERT_TRUE(values::draw_shape(*plan, largest, {values::largest_size(*plan)}, 1, input));
  EXPECT_EQ(values::measure(*plan, input).label, "100,000 elements");
  EXPECT_EQ(std::ranges::max(integers(input[0])), 1'000'000'000);
}

TEST(Drawing, PaintsGridsOfTwoValues) {
  const auto stripes = [](int rows, int columns, std::uint64_t) {
    std::vector<bool> cells(rows * columns);
    std::fill_n(cells.begin(), columns, true);
    return cells;
  };
  const Spec spec =
      make_spec(parse_layout("g[4][3]:char"), {.where = {"g consists of '#' and '.'"}});
  const auto plan = values::make_plan(spec, {{"stripes", 2, stripes}});
  Values input;
  ASSERT_TRUE(values::draw_shape(*plan, values::shapes_of(*plan).size() - 1, {12}, 1, input));
  EXPECT_THAT(render_input(*spec.layout, input),
              testing::AnyOf("###\n...\n###\n...\n", "...\n###\n...\n###\n"));
  EXPECT_EQ(
      values::measure(*plan_for_layout("n m; g[n][m]", {}), read_literals("2 3 [[1,1,1],[1,1,1]]"))
          .label,
      "2x3");
}

TEST(Drawing, GivesTheSameCasesEverywhere) {
  const auto plan =
      plan_for({{"a", kInts}, {"k", kInt}}, {"1 <= k <= a.length <= 6", "-99 <= a[i] <= 99"});
  Words cases;
  Values input;
  for (const int index : {0, 9, 1001, 1002, 1003}) {
    const std::string shape(values::draw(*plan, 3286, index, {}, input).value());
    cases.push_back(shape + " " + to_literal({input}));
  }
  EXPECT_EQ(join(cases, "; "),
            "exhaustive [[0],1]; exhaustive [[1,0,0,0],1]; random [[58,72,-74,-24,-60,-46],4]; "
            "descending [[2,0],1]; mountain [[-1,-1,1,1,1,0],2]");
}

}  // namespace
}  // namespace gauntlet
