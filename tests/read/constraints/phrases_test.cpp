// The property over all rules: an example obeys and its twin does not, and all that is drawn,
// mutated or shrunk obeys. It runs on each row of each table, and on the productions of the
// grammar.
#include <set>

#include "checker/read/constraints/traits.hpp"
#include "checker/spec/evaluate.hpp"
#include "tests/values/problems.hpp"

namespace gauntlet {
namespace {

using reading::Illustration;
using reading::Trait;

void expect_rule(const Spec& spec, const Values& kept, const Values& broken) {
  EXPECT_TRUE(obeys(spec, kept));
  EXPECT_FALSE(obeys(spec, broken));
  const auto plan = values::make_plan(spec);
  Random random(1);
  Values input;
  int drawn = 0;
  for (int index = 100; index < 160; index += 5) {
    if (!values::draw(*plan, 1, index, {12}, input)) continue;
    ++drawn;
    ASSERT_TRUE(obeys(spec, input)) << to_lines(input);
    ASSERT_TRUE(obeys(spec, values::mutate(*plan, input, random, {12}).value_or(input)));
  }
  EXPECT_GE(drawn, 11);
  values::shrink(*plan, kept, [&](const Values& simpler) {
    EXPECT_TRUE(obeys(spec, simpler)) << to_lines(simpler);
    return true;
  });
}

// "put get" as a class's calls.
std::string calls_of(std::string_view methods) {
  std::string names = "['Box'", arguments = "[[]";
  for (const std::string& method : split(methods, " ")) {
    names += ",'" + method + "'";
    arguments += method == "put" ? ",[1]" : ",[]";
  }
  return names + "] " + arguments + "]";
}

// The function takes the variables that the line names.
void expect_row(const Illustration& row) {
  SCOPED_TRACE(row.line);
  const Words words = split(row.line, " ^[.;");
  Words lines = split(row.line, ";");
  if (contains(row.line, "call")) {
    const Signature box{{"Box"}, {{"put", {{"n", kInt}}}, {"get", {}, kInt}}};
    const auto input_of = [&](std::string_view methods) {
      return read_literals(calls_of(methods));
    };
    return expect_rule(make_spec(box, {.where = lines}), input_of(row.kept), input_of(row.broken));
  }
  std::vector<Parameter> named = {{"root", kTree}, {"s", kText}, {"t", kText},        {"n", kInt},
                                  {"k", kInt},     {"g", kGrid}, {"x", {Kind::real}}, {"a", kInts}};
  std::erase_if(named, [&](const Parameter& each) { return !is_among(each.name, words); });
  // The rest is the article.
  named.resize(std::min(named.size(), read_literals(row.kept).size()));
  const bool has_edges = named.empty() || is_among("edges", words);
  if (has_edges) {
    lines = Words{"edges[i].length == 2", "0 <= edges[i][j] < n", "n == 4"} + lines;
    named = {{"n", kInt}, {"edges", kGrid}};
  }
  const auto input_of = [&](std::string_view text) {
    return read_literals((has_edges ? "4 " : "") + std::string(text));
  };
  const Spec spec = make_spec(function_of(named), {.where = lines});
  if (!is_among("answer", words))
    return expect_rule(spec, input_of(row.kept), input_of(row.broken));
  const Value answer{std::int64_t{1}};
  EXPECT_TRUE(holds(spec.answer_rules.at(0), input_of(row.kept), &answer));
  EXPECT_FALSE(holds(spec.answer_rules.at(0), input_of(row.broken), &answer));
}

TEST(Phrases, EachRowMeansWhatItsExampleShows) {
  for (const auto& row : reading::property_phrases()) expect_row(row.example);
  for (const auto& row : reading::character_classes()) expect_row(row.example);
  for (const auto& row : reading::graph_kinds()) expect_row(row.example);
  for (const auto& row : reading::graph_lacks()) expect_row(row.example);
}

TEST(Phrases, EachLeadStartsItsProduction) {
  for (const auto& row : reading::leads()) {
    EXPECT_TRUE(reading::Cursor{reading::tokenize(row.example.line)}.sees_later(row.words))
        << row.words;
    expect_row(row.example);
  }
}

TEST(Phrases, EachCueIsTheFirstToFitItsExample) {
  for (const auto cues :
       {reading::remark_cues(), reading::promise_cues(), reading::answer_cues()}) {
    for (const reading::Cue& cue : cues)
      EXPECT_EQ(cue_in(reading::sentence_of(std::string(cue.example)), cues), &cue) << cue.example;
  }
}

TEST(Phrases, EachTraitIsRecognisedDrawnAndKept) {
  for (const Trait& trait : reading::traits()) {
    // The rest are about two variables, or about calls; questions_test.cpp has those.
    if (trait.of >= Trait::Of::method) continue;
    const std::string name = trait.of == Trait::Of::pairs           ? "edges"
                             : trait.of == Trait::Of::tree          ? "root"
                             : trait.example.kept.starts_with("'")  ? "s"
                             : trait.example.kept.starts_with("[[") ? "g"
                                                                    : "a";
    const std::string line = replace_all(std::string(trait.line), "{0}", name);
    expect_row({line, trait.example.kept, trait.example.broken});
  }
}

TEST(Phrases, EachProductionMeansWhatItSays) {
  struct Row {
    const char* layout;
    Words where;
    const char *kept, *broken;
  };
  const char* const list = "n; a[n]";
  const char* const pairs = "n; repeat n { t x }";
  const char* const queries = "q; repeat q { 1 x | '+' x }";
  const Row rows[] = {
      {list, {"1 <= a <= 1e9", "product of a <= 100"}, "2 10 10", "2 10 11"},
      {"n; repeat n { k a[k] }", {"2 <= k", "product(k) <= 5"}, "2 2 0 0 2 0 0", "2 2 0 0 3 0 0 0"},
      {"x y", {"1 <= x, y <= 2", "(x, y) != (1, 1)"}, "1 2", "1 1"},
      {"x y", {"1 <= x, y <= 99", "x and y are coprime"}, "4 9", "6 9"},
      {"x y", {"-99 <= x, y <= 1", "at least one of x, y is positive"}, "0 1", "0 0"},
      {list, {"-99 <= a <= 1", "at least one a[i] is positive"}, "2 0 1", "2 0 0"},
      {list, {"a has at most 1 odd value"}, "2 1 2", "2 1 3"},
      {pairs, {"1 <= t <= 2", "at most 1 t equal to 2"}, "2 1 0 2 0", "2 2 0 2 0"},
      {pairs, {"1 <= t <= 2", "if t == 1 then 5 <= x <= 6"}, "2 1 5 2 9", "1 1 9"},
      {pairs, {"t[i] < t[i+1]", "x[0] == 7"}, "2 1 7 2 0", "2 1 7 1 7"},
      {pairs, {"t is a permutation"}, "2 2 0 1 0", "2 1 0 3 0"},
      {pairs, {"(t, x) are disjoint"}, "2 5 6 1 2", "2 1 5 4 6"},
      {queries, {"1 <= x <= 5 for queries of kind 1"}, "2 1 5 + 9", "1 1 9"},
      {queries, {"at least one query of kind '+'"}, "2 1 5 + 9", "1 1 9"},
      {"x:real", {"0 <= x <= 9", "x has at most 2 decimals"}, "0.29", "0.125"},
      {"t; repeat t { n m }",
       {"1 <= n, m", "sum of n * m over all tests <= 20"},
       "2 2 5 2 5",
       "2 2 5 3 4"},
      {"t; repeat t { n m }",
       {"1 <= n, m", "sum of n + m over all tests <= 9"},
       "2 1 1 3 4",
       "2 1 2 3 4"},
      {"n; g[n][n]:char",
       {"g consists of 'o' and '.'", "count(g[i][j] == 'o') <= 1"},
       "2 o. ..",
       "2 o. .o"},
      {"s:string", {"s matches [ab]+(c\\d)*", "s ends with '7'"}, "abc7", "abc"},
      {"s:string", {"s has the format \"HH:MM:SS\""}, "23:00:59", "23:60:00"},
      {"n; g[n][n]",
       {"All the integers in each row are sorted in ascending order."},
       "2 1 2 0 3",
       "2 1 0 2 3"},
      {"n; g[n][n]", {"0 <= g <= 1", "g is connected"}, "2 0 1 1 0", "2 0 1 0 0"},
      // A guard is never dropped, unless it says nothing.
      {list, {"a[i] where i is odd is negative"}, "2 1 -1", "2 -1 1"},
      {"n k; a[n]", {"0 <= k < n", "a[i] == 0 for 1 <= i <= k"}, "3 1 5 0 5", "3 1 0 5 0"},
      {list, {"a[i] == 0 for 1 <= i <= n"}, "2 0 0", "2 5 0"},
      {list, {"a[i] < a[i+1] for i >= 1"}, "3 9 1 2", "3 0 2 1"},
      {list, {"a[i] < a[j] for i > j"}, "2 2 1", "2 1 2"},
      {list, {"a[i] != a[j] for 1 <= i < j <= n"}, "2 2 1", "2 1 1"},
      {"n I; a[n]", {"5 <= a[i] <= 6"}, "2 0 5 6", "2 0 5 0"},
      {"n; a[n]; repeat 1 { i }", {"5 <= a[i] <= 6"}, "2 5 6 0", "2 5 0 0"},
  };
  for (const auto& [text, where, kept, broken] : rows) {
    SCOPED_TRACE(where.back());
    const Layout layout = parse_layout(text);
    expect_rule(make_spec(layout, {.where = where}), read_input(layout, kept),
                read_input(layout, broken));
  }
}

TEST(Phrases, AUsersLineIsUsedWholeOrRefused) {
  for (const char* line :
       {"n >= 1, i.e. n is odd", "n >= 1 and may be even", "a[i] != a[j] for i + 2 < j", "u < x",
        "s contains 'a'", "a can be negative", "n <= 5 for queries of kind 3", "s matches (a",
        "n matches 1+", "a[n] == 0", "a[-1] == 0", "a[a.length] > 0", "u[n] == 1", "x[2] == 1"}) {
    EXPECT_THROW(plan_for_layout("n; a[n]; s:string; repeat n { u }; repeat 2 { x }", {line}),
                 UsageError)
        << line;
  }
}

}  // namespace
}  // namespace gauntlet
