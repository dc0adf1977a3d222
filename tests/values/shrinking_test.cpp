// The list and integer problems of jlink/shrinking-challenge, and structures that it has none of.
#include <numeric>
#include <set>

#include "tests/values/problems.hpp"

namespace gauntlet {
namespace {

using Fails = std::function<bool(const Values&)>;

// The first failing case of a seed from `first` on, shrunk.
Values find_and_shrink(const values::Plan& plan, int seed, int first, const Fails& fails) {
  Values input;
  for (int index = first; index < first + 20'000; ++index) {
    if (values::draw(plan, seed, index, {}, input) && fails(input))
      return values::shrink(plan, input, fails);
  }
  return {};
}

// GAUNTLET_SEEDS asks for more than CI has time for.
void expect_minimum(const std::shared_ptr<const values::Plan>& plan, const Words& minima,
                    const Fails& fails) {
  const char* asked = std::getenv("GAUNTLET_SEEDS");
  for (int seed = 0; seed < (asked != nullptr ? std::atoi(asked) : 6); ++seed) {
    // Past the exhaustive cases, which would leave nothing to shrink.
    Values least = find_and_shrink(*plan, seed, 20'000, fails);
    if (least.size() == 5) std::ranges::sort(least, {}, to_literal);
    EXPECT_THAT(minima, testing::Contains(to_literal({least}))) << "seed " << seed;
  }
}

auto list_plan() {
  return plan_for({{"a", kInts}}, {"0 <= a.length <= 100", "a[i] fits in 32 bits"});
}
auto nested_plan() {
  return plan_for({{"a", kGrid}},
                  {"0 <= a.length <= 100", "0 <= a[i].length <= 100", "a[i][j] fits in 32 bits"});
}

TEST(Challenge, Reverse) {
  expect_minimum(list_plan(), {"[[0,1]]"}, [](const Values& input) {
    const auto a = integers(input[0]);
    return !std::equal(a.begin(), a.end(), a.rbegin());
  });
}

TEST(Challenge, Distinct) {
  expect_minimum(list_plan(), {"[[0,1,-1]]", "[[0,1,2]]"}, [](const Values& input) {
    const auto a = integers(input[0]);
    return std::set(a.begin(), a.end()).size() >= 3;
  });
}

TEST(Challenge, LengthList) {
  const auto plan =
      plan_for({{"n", kInt}, {"a", kInts}}, {"1 <= n == a.length <= 100", "0 <= a[i] <= 1000"});
  expect_minimum(plan, {"[1,[900]]"},
                 [](const Values& input) { return std::ranges::max(integers(input[1])) >= 900; });
}

TEST(Challenge, NestedLists) {
  expect_minimum(nested_plan(), {"[[[0,0,0,0,0,0,0,0,0,0,0]]]"}, [](const Values& input) {
    std::size_t total = 0;
    for (const Value& list : input[0].items()) total += list.items().size();
    return total > 10;
  });
}

TEST(Challenge, LargeUnionList) {
  expect_minimum(nested_plan(), {"[[[0,1,-1,2,-2]]]"}, [](const Values& input) {
    std::set<std::int64_t> all;
    for (const Value& list : input[0].items()) {
      for (const std::int64_t each : integers(list)) all.insert(each);
    }
    return all.size() >= 5;
  });
}

TEST(Challenge, Bound5) {
  const auto plan = plan_for({{"a", kInts}, {"b", kInts}, {"c", kInts}, {"d", kInts}, {"e", kInts}},
                             {"0 <= a.length, b.length, c.length, d.length, e.length <= 10",
                              "-32768 <= a[i], b[i], c[i], d[i], e[i] <= 32767"});
  expect_minimum(plan, {"[[-1],[-32768],[],[],[]]"}, [](const Values& input) {
    std::int64_t total = 0;
    for (const Value& list : input) {
      const auto a = integers(list);
      const std::int64_t sum = std::accumulate(a.begin(), a.end(), 0LL);
      if (static_cast<std::int16_t>(sum) >= 256) return false;
      total += sum;
    }
    return static_cast<std::int16_t>(total) >= 5 * 256;
  });
}

TEST(Challenge, Coupling) {
  const auto plan =
      plan_for({{"a", kInts}}, {"0 <= a.length <= 100", "0 <= a[i] <= 10", "a[i] < a.length"});
  expect_minimum(plan, {"[[1,0]]"}, [](const Values& input) {
    const auto a = integers(input[0]);
    for (std::int64_t i = 0; i < std::ssize(a); ++i) {
      if (a[i] != i && a[a[i]] == i) return true;
    }
    return false;
  });
}

TEST(Challenge, Deletion) {
  const auto plan = plan_for({{"a", kInts}, {"x", kInt}},
                             {"1 <= a.length <= 100", "a[i], x fit in 32 bits", "x is in a"});
  expect_minimum(plan, {"[[0,0],0]"}, [](const Values& input) {
    return std::ranges::count(integers(input[0]), input[1].integer()) > 1;
  });
}

TEST(Challenge, Difference) {
  const auto plan = plan_for({{"a", kInt}, {"b", kInt}}, {"1 <= a, b <= 2^31 - 1"});
  const auto differ_by = [](int least, int most) {
    return [=](const Values& input) {
      const std::int64_t difference = std::abs(input[0].integer() - input[1].integer());
      return input[0].integer() >= 10 && difference >= least && difference <= most;
    };
  };
  expect_minimum(plan, {"[10,10]"}, differ_by(0, 0));
  expect_minimum(plan, {"[10,6]"}, differ_by(1, 4));
  expect_minimum(plan, {"[10,9]"}, differ_by(1, 1));
}

// Counts the runs too, as a program gets only a few thousand.
std::string shrunk_text(const values::Plan& plan, const Values& input, int budget,
                        const Fails& fails) {
  EXPECT_TRUE(fails(input));
  const Values least =
      values::shrink(plan, input, [&](const Values& each) { return --budget, fails(each); });
  EXPECT_GE(budget, 0);
  return render_input(*values::spec_of(plan).layout, least);
}

TEST(Shrinking, DropsWholeTestsAndRepairsLengths) {
  const auto plan = plan_for_layout("t; repeat t { n; a[n] }", {"1 <= n <= 2e5"});
  std::string text = "30\n";
  for (int test = 0; test < 30; ++test) text += test == 17 ? "3 -5 -70 -2\n" : "4 8 -3 0 44\n";
  const auto all_negative = [](const Values& input) {
    return std::ranges::any_of(input[1].items(), [](const Value& test) {
      return std::ranges::max(integers(test.items()[1])) < 0;
    });
  };
  EXPECT_EQ(shrunk_text(*plan, read_input(*values::spec_of(*plan).layout, text), 40, all_negative),
            "1\n1\n-1\n");
}

TEST(Shrinking, KeepsToAGuessedBound) {
  const Layout layout = parse_layout("n; a[n]");
  const auto plan = values::make_plan(
      make_spec(layout, {.examples = {{.arguments = read_input(layout, "3\n1 3 5\n")}}}), {});
  const auto is_long = [](const Values& input) { return input[1].items().size() >= 3; };
  EXPECT_EQ(shrunk_text(*plan, read_input(layout, "4\n9 70 2 8\n"), 200, is_long), "3\n1 1 1\n");
}

TEST(Shrinking, ASizeNamesEveryNumberWhereThereIsNoList) {
  const auto plan = plan_for_layout("x y", {"1 <= x, y <= 99"});
  const Values input = read_input(*values::spec_of(*plan).layout, "59 7\n");
  EXPECT_EQ(values::measure(*plan, input).label, "x = 59 and y = 7");
}

TEST(Shrinking, FindsTwoElementsAmongMany) {
  const auto plan = plan_for_layout("n; a[n]", {"1 <= n <= 2e5", "0 <= a[i] <= 1e9"});
  Values a(20'000, Value{std::int64_t{3}});
  a[1234] = a[17'000] = {std::int64_t{987'654'321}};
  const auto overflows = [](const Values& input) {
    return std::ranges::count_if(integers(input[1]),
                                 [](std::int64_t each) { return each > 1000; }) >= 2;
  };
  EXPECT_EQ(shrunk_text(*plan, {{std::ssize(a)}, {a}}, 250, overflows), "2\n1001 1001\n");
}

TEST(Shrinking, KeepsATreeATree) {
  const auto plan = plan_for_layout("n; repeat n-1 { u v }",
                                    {"1 <= n <= 300", "1 <= u, v <= n", "(u, v) form a tree"});
  Values input;
  ASSERT_TRUE(values::draw_shape(*plan, values::shapes_of(*plan).size() - 8, {300}, 1, input));
  const auto branches = [](const Values& each) {
    std::map<std::int64_t, int> degrees;
    return std::ranges::any_of(each[1].items(), [&](const Value& edge) {
      return std::ranges::any_of(integers(edge),
                                 [&](std::int64_t end) { return ++degrees[end] == 3; });
    });
  };
  EXPECT_EQ(shrunk_text(*plan, input, 250, branches), "4\n1 2\n1 3\n1 4\n");
}

TEST(Shrinking, DropsRowsAndColumns) {
  const auto plan = plan_for_layout("n m; g[n][m]:char", {"g consists of '.' and 'x'"});
  const auto has_a_column = [](const Values& input) {
    const Values& rows = input[2].items();
    for (std::size_t at = 1; at < rows.size(); ++at) {
      const std::size_t column = rows[at].text().find('x');
      if (column != std::string::npos && rows[at - 1].text()[column] == 'x') return true;
    }
    return false;
  };
  const Values input = read_input(*values::spec_of(*plan).layout, "4 5 ..... ...x. ...xx .x...");
  EXPECT_EQ(shrunk_text(*plan, input, 100, has_a_column), "2 1\nx\nx\n");
}

TEST(Shrinking, KeepsToAGuessedAlphabet) {
  const auto plan = values::make_plan(
      make_spec(function_of({{"s", kText}}),
                {.constraints = {"s.length == 2"}, .examples = examples_of({"'x#'"})}));
  const Values least = values::shrink(*plan, read_literals("'#x'"), [](auto&) { return true; });
  EXPECT_EQ(to_lines(least), "\"xx\"\n");
}

TEST(Shrinking, DropsSubtrees) {
  const auto plan = plan_for({{"root", kTree}}, {"0 <= Node.val <= 99"});
  const auto has_both = [](const Values& input) {
    return contains(to_lines(input), "77") && contains(to_lines(input), "88");
  };
  EXPECT_EQ(
      to_lines(values::shrink(*plan, read_literals("[1,2,3,4,77,null,6,7,8,9,null,88]"), has_both)),
      "[77,null,88]\n");
}

}  // namespace
}  // namespace gauntlet
