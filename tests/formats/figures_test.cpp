// Which values of an input are drawn, and as what.
#include "judge/formats/figures.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "checker/spec/literal.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

// "graph edges: 0 1 2; 0-1 1>2:5", with L and R for the sides of a binary tree.
std::string in_short(const std::vector<Figure>& figures) {
  constexpr const char* kKinds[] = {"array", "grid", "chain", "tree", "graph"};
  Words lines;
  for (const Figure& figure : figures) {
    Words rows;
    for (const Words& row : figure.rows) rows.push_back(join(row, " "));
    std::string line = fmt::format("{} {}{}: {}", kKinds[static_cast<int>(figure.kind)],
                                   figure.name, figure.has_only_ends ? "?" : "", join(rows, " / "));
    for (const Figure::Edge& edge : figure.edges) {
      const char sign =
          figure.is_directed ? '>' : std::string_view("-LR")[static_cast<int>(edge.side)];
      line += fmt::format("; {}{}{}{}", figure.rows[0][edge.from], sign, figure.rows[0][edge.to],
                          edge.label.empty() ? "" : ":" + edge.label);
    }
    lines.push_back(line);
  }
  return join(lines, "\n");
}

std::string of_call(const std::vector<Parameter>& parameters, const std::string& arguments) {
  return in_short(figures_of(Signature{{"f", parameters}}, read_literals(arguments), {}));
}

std::string of_program(const std::string& text, const std::string& input, const Words& where = {}) {
  const Layout layout = parse_layout(text);
  const Values values = read_input(layout, input);
  return in_short(figures_of(layout, values,
                             {.graphs = graphs_in(make_spec(layout, {.where = where}), values)}));
}

TEST(Figures, FollowTheTypesOfAFunction) {
  EXPECT_EQ(of_call({{"s", {Kind::string}}, {"k", {Kind::int32}}}, R"("aé" 3)"), "array s: a é");
  EXPECT_EQ(of_call({{"head", {Kind::linked_list}}}, "[1,2]"), "chain head: 1 2");
  EXPECT_EQ(of_call({{"rows", {Kind::int32, 2}}}, "[[1],[2,3]]"), "grid rows: 1 / 2 3");
  EXPECT_EQ(of_call({{"w", {Kind::string, 1}}}, R"(["ab","c"])"), "array w: ab c");
  EXPECT_EQ(of_call({{"root", {Kind::tree}}}, "[1,null,2,3,4,null,5]"),
            "tree root: 1 2 3 4 5; 1R2; 2L3; 2R4; 3R5");
  EXPECT_EQ(of_call({{"root", {Kind::nary_tree}}}, "[1,null,2,3,null,null,4]"),
            "tree root: 1 2 3 4; 1-2; 1-3; 3-4");
  EXPECT_EQ(of_call({{"root", {Kind::tree}}, {"a", {Kind::int32, 1}}}, "[] []"), "");
  EXPECT_EQ(of_call({{"s", {Kind::string}}}, '"' + std::string(61, 'a') + '"'), "");
}

TEST(Figures, InventNoVertex) {
  const std::vector<Parameter> graph = {{"n", {Kind::int32}}, {"edges", {Kind::int32, 2}}};
  EXPECT_EQ(of_call(graph, "3 [[0,1,7]]"), "graph edges: 0 1 2; 0-1:7");
  EXPECT_EQ(of_call(graph, "3 [[3,1]]"), "graph edges: 1 2 3; 3-1");
  EXPECT_EQ(of_call(graph, "3 [[1,2]]"), "graph edges?: 1 2; 1-2");
  EXPECT_EQ(of_call(graph, "9000000000000000000 [[0,2]]"), "graph edges?: 0 2; 0-2");
}

TEST(Figures, TakeForEdgesWhatTheDescriptionCallsSo) {
  const Signature signature{{"f", {{"times", {Kind::int32, 2}}, {"asks", {Kind::int32, 2}}}}};
  const GraphHints hints =
      graph_hints_in("It has directed edges times[i] = (u, v). Answer asks[i] = (l, r).");
  EXPECT_EQ(in_short(figures_of(signature, read_literals("[[1,2]] [[1,2]]"), hints)),
            "graph times?: 1 2; 1>2\ngrid asks: 1 2");
}

TEST(Figures, FollowALayoutAndItsConstraints) {
  EXPECT_EQ(of_program("t; repeat t { n; a[n] }", "2\n1\n5\n2\n6 7\n"),
            "array #1 a: 5\narray #2 a: 6 7");
  EXPECT_EQ(of_program("n m; g[n][m]:char", "2 2\n.#\n#.\n"), "grid g: . # / # .");
  EXPECT_EQ(of_program("n m; repeat m { l r }", "3 1\n1 2\n"), "grid l r: 1 2");
  EXPECT_EQ(
      of_program("n m; repeat m { l r }", "3 1\n1 2\n", {"1 <= l, r <= n", "(l, r) form a DAG"}),
      "graph l r: 1 2 3; 1>2");
}

}  // namespace
}  // namespace gauntlet
