// Which inputs are certain: guesses, traits of the examples, unread rules and promises.
#include "checker/spec/answers.hpp"
#include "tests/values/problems.hpp"

namespace gauntlet {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

Words questions(const values::Plan& plan, std::string_view input) {
  Words texts;
  for (const Question& each : open_questions(values::spec_of(plan), read_literals(input)))
    texts.push_back(each.text);
  return texts;
}

auto plan_of(std::vector<Parameter> parameters, const SpecSources& sources) {
  return values::make_plan(make_spec(function_of(std::move(parameters)), sources));
}

const Words kListBounds = {"1 <= nums.length <= 50", "0 <= nums[i] <= 99"};

TEST(Questions, ADefaultBoundMattersOnlyBeyondTheExamples) {
  SpecSources sources{.constraints = {"1 <= a.length <= 9"},
                      .examples = examples_of({"[7,3]", "[5]"})};
  const auto plan = plan_of({{"a", kInts}}, sources);
  EXPECT_THAT(questions(*plan, "[4,4,6]"), IsEmpty());
  EXPECT_THAT(questions(*plan, "[4,8]"), ElementsAre("1 <= a[i] <= 1000"));
  const Values least = values::shrink(*plan, read_literals("[6,4]"), [&](const Values& input) {
    return open_questions(values::spec_of(*plan), input).empty();
  });
  EXPECT_EQ(to_lines(least), "[3]\n");
  sources.where = {"1 <= a[i] <= 1000"};
  EXPECT_THAT(questions(*plan_of({{"a", kInts}}, sources), "[4,8]"), IsEmpty());
}

TEST(Questions, AMarkThatEachExampleHasOnceMayBeARule) {
  const auto plan =
      plan_of({{"maze", kTexts}}, {.constraints = {"1 <= maze.length, maze[i].length <= 9"},
                                   .description = "Walk from the 'S' over the '.' cells.",
                                   .examples = examples_of({R"(["S.",".."])", R"(["S.."])"})});
  EXPECT_THAT(questions(*plan, R"(["S."])"), IsEmpty());
  EXPECT_THAT(questions(*plan, R"(["SS"])"), Contains("count(maze[i][j] == 'S') == 1"));
  EXPECT_THAT(questions(*plan, R"([".S"])"), ElementsAre("maze[0][0] == 'S'"));
}

TEST(Questions, RowsOfBitsAreSeldomSortedByChance) {
  const auto plan = plan_of(
      {{"g", kGrid}}, {.constraints = {"1 <= g.length, g[i].length <= 9", "0 <= g[i][j] <= 1"},
                       .examples = examples_of({"[[1,1,0,0],[1,0,0,0],[1,1,1,0]]",
                                                "[[1,0,0,0],[1,1,1,0],[1,1,0,0]]"})});
  EXPECT_THAT(questions(*plan, "[[0,1]]"), Contains("each row of g is sorted"));
}

TEST(Questions, WordsAndExamplesTogetherMakeARule) {
  const auto plan =
      plan_of({{"n", kInt}, {"roads", kGrid}},
              {.constraints = {"2 <= n <= 9", "roads[i].length == 2", "1 <= roads[i][j] <= n"},
               .description = "In other words, the towns form a tree.",
               .examples = examples_of({"4 [[1,2],[2,3],[2,4]]", "4 [[1,2],[1,3],[1,4]]"})});
  EXPECT_FALSE(obeys(values::spec_of(*plan), read_literals("4 [[1,2],[1,3],[2,3]]")));
}

TEST(Questions, AnUnreadRuleComesWithALineThatCanBeEdited) {
  const auto where_for = [](const std::string& line) {
    const Spec spec = make_spec(function_of({{"s", kText}}),
                                {.constraints = {line}, .examples = examples_of({R"("1.20")"})});
    return spec.account.unread.at(0).where;
  };
  EXPECT_EQ(where_for("s is a proper version."), R"(s matches ([0-9]|\.)+)");
  EXPECT_EQ(where_for("Here comes a version s (1 <= parts(s) <= 9), say."), "1 <= parts(s) <= 9");
}

TEST(Questions, APositionOrASumIsABound) {
  for (const char* bound : {"0 <= a[i] <= i", "0 <= a[i]; sum(a) <= 10^5"}) {
    const auto plan = plan_of({{"a", kInts}}, {.constraints = {"1 <= a.length <= 10^5", bound},
                                               .examples = examples_of({"[0,0]"})});
    EXPECT_THAT(questions(*plan, "[0,1,2]"), IsEmpty()) << bound;
  }
}

TEST(Questions, AnUpperBoundOnALengthAllowsOne) {
  const auto plan = plan_of({{"a", kInts}}, {.constraints = {"a.length <= 9", "0 <= a[i] <= 9"},
                                             .examples = examples_of({"[7,3,3]"})});
  EXPECT_THAT(questions(*plan, "[4]"), IsEmpty());
}

TEST(Questions, NoGuessOverridesTheUser) {
  const Layout layout = parse_layout("t s");
  const auto plan = values::make_plan(make_spec(
      layout, {.where = {"1 <= t <= 2", "t == 2 or 1 <= s <= 1e9"}, .guessed = {"1 <= s <= 10"}}));
  EXPECT_THAT(questions(*plan, "1 5000"), IsEmpty());
  Values input;
  bool is_reached = false;
  for (int index = 0; index < 200; ++index)
    is_reached |= values::draw(*plan, 1, index, {}, input) && input[1].integer() > 1'000'000;
  EXPECT_TRUE(is_reached);

  const auto turned = plan_of({{"a", kInts}}, {.description = "Given a sorted list a.",
                                               .where = {"a.length == 2", "a[0] > a[1]"},
                                               .examples = examples_of({"[1,2]"})});
  EXPECT_TRUE(obeys(values::spec_of(*turned), read_literals("[2,1]")));
}

TEST(Questions, ATraitByChanceComesFirstButHidesNothing) {
  const auto plan =
      plan_of({{"nums", kInts}},
              {.constraints = kListBounds,
               .description = "Given a list nums, return the range of its distinct values.",
               .examples = examples_of({"[1,4,9]", "[2,3,5,8]", "[7]"})});
  EXPECT_THAT(questions(*plan, "[5,1,1]"), IsEmpty());
  Values input;
  std::vector<int> unsorted;
  for (int index = 0; index < 100; ++index) {
    ASSERT_TRUE(values::draw(*plan, 1, index, {}, input));
    if (!std::ranges::is_sorted(integers(input[0]))) unsorted.push_back(index);
  }
  ASSERT_FALSE(unsorted.empty());
  EXPECT_GE(unsorted[0], 40);
}

TEST(Questions, ATraitThatChanceCannotExplainIsAsked) {
  struct Row {
    std::vector<Parameter> parameters;
    Words constraints, examples;
    const char *keeps, *breaks;
  };
  const Words text = {"1 <= s.length <= 20", "s consists of printable ASCII"};
  const Row rows[] = {
      {{{"n", kInt}, {"e", kGrid}},
       {"1 <= n <= 9", "0 <= e.length <= 9", "e[i].length == 2", "0 <= e[i][j] < n"},
       {"4 [[0,1],[2,1],[3,1]]", "3 [[2,0],[1,2]]", "2 [[1,0]]"},
       "3 [[0,1],[1,2]]",
       "3 [[0,1],[1,0]]"},
      {{{"nums", kInts}},
       kListBounds,
       {"[0,1,1,2,3,5,6,6,8,9]", "[1,2,2,4,5,7,8,9]"},
       "[1,2]",
       "[2,1]"},
      {{{"s", kText}}, text, {"'a1c1e1'", "'a1b2c3d4e'"}, "'z9'", "'9z'"},
      {{{"s", kText}}, text, {"'7:on:12'", "'10:off:3'", "'1:on:1'"}, "'0:x:0'", "'0:x'"},
      {{{"s", kText}}, text, {"'run_a'", "'run_b2'", "'run_7'"}, "'run_'", "'ran_a'"},
      {{{"s", kText}},
       {"s.length == 26", "s consists of lowercase letters"},
       {"'qwertyuiopasdfghjklzxcvbnm'", "'zyxwvutsrqponmlkjihgfedcba'"},
       "'abcdefghijklmnopqrstuvwxzy'",
       "'aacdefghijklmnopqrstuvwxyz'"},
      {{{"s", kText}}, text, {"'2019-01-09'"}, "'2000-02-29'", "'2019-13-01'"},
      {{{"a", kInts}, {"b", kInts}},
       {"1 <= a.length <= 9", "0 <= a[i], b[i] <= 9"},
       {"[1] [2]", "[3,1,1] [4,2,2]"},
       "[1,1] [1,1]",
       "[1,1] [1]"},
  };
  for (const auto& [parameters, constraints, examples, keeps, breaks] : rows) {
    const auto plan =
        plan_of(parameters, {.constraints = constraints, .examples = examples_of(examples)});
    EXPECT_THAT(questions(*plan, keeps), IsEmpty()) << keeps;
    EXPECT_THAT(open_questions(values::spec_of(*plan), read_literals(breaks)),
                Contains(Field(&Question::kind, Question::Kind::trait)))
        << breaks;
    const Values least = values::shrink(*plan, read_literals(keeps), [](auto&) { return true; });
    EXPECT_THAT(questions(*plan, to_lines(least)), IsEmpty()) << keeps;
  }
}

TEST(Questions, TheOrderOfCallsIsATrait) {
  const Signature index{{"Index"}, {{"ask", {}, kInt}, {"build", {}}}};
  const std::string example = R"(["Index","build","ask"] [[],[],[]])";
  const auto plan =
      values::make_plan(make_spec(index, {.constraints = {"1 <= calls.length <= 9"},
                                          .examples = examples_of({example, example, example})}));
  EXPECT_THAT(questions(*plan, R"(["Index","build","ask","ask"] [[],[],[],[]])"), IsEmpty());
  EXPECT_THAT(questions(*plan, R"(["Index","ask"] [[],[]])"), Contains("the first call is build"));
  Values input;
  for (int at = 0; at < 40; ++at) {
    ASSERT_TRUE(values::draw(*plan, 1, at, {}, input));
    EXPECT_THAT(questions(*plan, to_lines(input)), IsEmpty());
  }
}

TEST(Questions, NoneForASentenceThatRestrictsNothing) {
  for (const char* sentence : {"You may assume that you have an infinite number of each coin.",
                               "Given nums, find whether nums is formed by two runs.",
                               "Given nums, create a sorted list of its values.",
                               "It can be shown that an answer always exists."}) {
    const auto plan = plan_of({{"nums", kInts}}, {.constraints = kListBounds,
                                                  .description = sentence,
                                                  .examples = examples_of({"[2,1,3]"})});
    EXPECT_THAT(questions(*plan, "[5,1,1]"), IsEmpty()) << sentence;
  }
}

TEST(Questions, OnlyALineOfItsKindSettlesAnUnreadRule) {
  const std::string unread = "s is a well-formed chess move.";
  const auto asked = [&](const Words& where, const Words& withdrawn = {}) {
    const SpecSources sources{.constraints = {"1 <= s.length <= 5", "s is alphanumeric", unread},
                              .where = where,
                              .withdrawn = withdrawn};
    return make_spec(function_of({{"s", kText}}), sources).account.unread;
  };
  EXPECT_THAT(asked({}), ElementsAre(Field(&Unread::where, "s matches .+")));
  EXPECT_THAT(asked({"s.length <= 3", "s consists of digits"}),
              ElementsAre(Field(&Unread::line, unread)));
  EXPECT_THAT(asked({"s matches [a-h][1-8]"}), IsEmpty());
  EXPECT_THAT(asked({}, {unread}), IsEmpty());
}

TEST(Questions, ALineAboutSomethingElseSettlesNothing) {
  const auto is_settled = [](const std::string& unread, const std::string& where) {
    return make_spec(function_of({{"b", kInts}}), {.constraints = {unread}, .where = {where}})
        .account.unread.empty();
  };
  EXPECT_FALSE(is_settled("b is a mountain.", "b is distinct"));
  EXPECT_FALSE(is_settled("b is a mountain.", "b[i] != b[i + 1]"));
  EXPECT_TRUE(is_settled("The weight of b is even.", "sum(b) % 2 == 0"));
}

TEST(Questions, AStatedLineThatFailsLeavesItsSentenceUnread) {
  const Spec spec = make_spec(parse_layout("n"),
                              {.stated = {{"n <= 9", "one"}, {"n >= 5", "two"}, {"m > 0", "three"}},
                               .examples = examples_of({"3"})});
  EXPECT_THAT(spec.account.rules, ElementsAre(Field(&RuleLine::said, "one")));
  EXPECT_THAT(spec.account.unread,
              ElementsAre(Field(&Unread::line, "two"), Field(&Unread::line, "three")));
}

TEST(Questions, TheReferenceShowsThatAnAnswerIsTheOnlyOne) {
  const AskReference pair_summing = [](const Values& input) -> std::optional<Value> {
    const std::vector<std::int64_t> all = integers(input[0]);
    for (std::int64_t j = 0; j < std::ssize(all); ++j) {
      for (std::int64_t i = 0; i < j; ++i) {
        if (all[i] + all[j] == input[1].integer()) return Value{Values{{i}, {j}}};
      }
    }
    return std::nullopt;
  };
  const Values example = read_literals("[3,2,4] 6");
  const Spec spec = make_spec(Signature{{"f", {{"a", kInts}, {"k", kInt}}, kInts}},
                              {.constraints = {"Only one valid answer exists."},
                               .examples = {{{}, example, pair_summing(example)}}});
  const auto check = [&](const char* text) {
    const Values input = read_literals(text);
    return check_answer_promises(spec, input, pair_summing(input).value(), pair_summing);
  };
  EXPECT_EQ(check("[1,9,4] 5"), PromiseCheck::kept);
  EXPECT_EQ(check("[1,2,3,4] 5"), PromiseCheck::broken);
  EXPECT_NE(broken_answer_rule(spec, example, {Values{}}), nullptr);
}

TEST(Questions, AnInputTooLargeToHoldIsRefusedAtOnce) {
  EXPECT_THAT([] { plan_for_layout("m n; g[m][n]", {"50000 <= m, n <= 10^5"}); },
              testing::ThrowsMessage<UsageError>(testing::HasSubstr("2,500,000,000 elements")));
}

}  // namespace
}  // namespace gauntlet
