#include <gmock/gmock.h>

#include <pugixml.hpp>

#include "judge/base/text.hpp"
#include "judge/report/html_result.hpp"
#include "judge/report/report.hpp"

namespace gauntlet {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::string report_of(const std::vector<Event>& events,
                      const Started& started = {Subcommand::submit, "Sum"},
                      const Finished& finished = {}) {
  std::string html;
  const Sink sink = html_report([&](std::string_view text) { html += text; });
  sink(started);
  for (const Event& event : events) sink(event);
  sink(finished);
  return html;
}

// The text of each node that the query finds. The report's body is well-formed XML.
std::vector<std::string> select(const std::string& html, const char* query) {
  pugi::xml_document document;
  const std::size_t start = html.find("<main>");
  const std::string body = html.substr(start, html.rfind("</body>") - start);
  EXPECT_TRUE(document.load_string(body.c_str())) << body;
  std::vector<std::string> found;
  for (const pugi::xpath_node& node : document.select_nodes(query)) {
    found.push_back(pugi::xpath_query("string(.)").evaluate_string(node));
  }
  return found;
}

// The height of each point of a plotted line; smaller is higher.
std::vector<double> heights(const std::string& points) {
  std::vector<double> found;
  for (const std::string& point : split(points)) found.push_back(std::stod(split(point, ",")[1]));
  return found;
}

TEST(HtmlReport, ListsVerdictsInOrderAndLinksEachToItsDetails) {
  const std::string html =
      report_of({Result{.file = "a.py"}, Result{.file = "b.c", .judgement = {Verdict::TLE}}},
                {.command = Subcommand::stress, .scope = {{.seed = 77}}}, {.exit_status = 1});
  EXPECT_THAT(select(html, "//*[@id='verdicts']//tbody/tr/td[1]"),
              ElementsAre("Accepted", "Time limit exceeded"));
  EXPECT_THAT(select(html, "//article[concat('#', @id) = //a[. = 'b.c']/@href]/h3"),
              ElementsAre("b.c"));
  EXPECT_THAT(select(html, "//header//span"),
              ElementsAre("Failed", HasSubstr("1 of 2 solutions accepted")));
  EXPECT_THAT(html, HasSubstr("seed 77"));
}

TEST(HtmlReport, NeedsNoOtherFile) {
  const std::string html = report_of({Result{.file = "a.py", .measures = {.timings = {{1, 0.1}}}}});
  EXPECT_THAT(html, HasSubstr("prefers-color-scheme: dark"));
  for (const char* reference : {"<script", "<link", "src=", "url(", "@import", "{{"}) {
    EXPECT_THAT(html, Not(HasSubstr(reference)));
  }
}

TEST(HtmlReport, KeepsEveryFieldAsText) {
  const std::string text = "\"><i>{{style}}&amp;\x1b\xff";
  const Explanation explanation{text, text, text, "", text, text, text, {{text, text}}};
  const ShownRun run{text, text + "\n.", text, text, text, explanation};
  const Failure failure{.name = text,
                        .original_size = {1, text},
                        .size = {1, text},
                        .shrunk = true,
                        .run = run,
                        .earlier_calls = {run},
                        .repeats = false,
                        .caveats = {text},
                        .largest_passed = {{1, text}},
                        .saved_as = text};
  const Result result{
      .file = text,
      .problem = text + "2",
      .judgement = {Verdict::WA, text},
      .diagnostics = text,
      .failure = failure,
      .notes = {text},
      .measures = {.timings = {{1, 0.1}}},
      .expectation = {
          {text, Breach{Breach::Kind::forbidden_verdict, {text}, {text}}, {{text, 1}}}}};
  const std::string html = report_of({result, Finding{Finding::Level::failed, text, text}},
                                     {Subcommand::verify, text, text, {text}, {text}});
  EXPECT_THAT(html, Not(HasSubstr("<i>")));
  EXPECT_THAT(html, Not(HasSubstr("\x1b")));
  EXPECT_EQ(html, valid_utf8(html));
  EXPECT_THAT(select(html, "//h1"), ElementsAre(printable(text)));
  EXPECT_THAT(select(html, "//tbody/tr/th/@title"), ElementsAre(printable(text)));
}

TEST(HtmlReport, DrawsACounterexampleOrElseShowsItsInput) {
  Result result{.judgement = {Verdict::WA}, .failure = Failure{.run = {"1 2\n", "3", "4"}}};
  const std::string plain = report_of({result});
  EXPECT_THAT(select(plain, "//dd"), ElementsAre("3", "4"));
  EXPECT_THAT(select(plain, "//samp"), ElementsAre("1 2\n"));

  result.failure->run.explanation = {.picture = "S G", .svg = "<svg><g/></svg>", .paste = "[[0]]"};
  const std::string drawn = report_of({result});
  EXPECT_THAT(drawn, HasSubstr("<svg><g></g></svg>"));
  EXPECT_THAT(select(drawn, "//samp"), ElementsAre("[[0]]"));
  EXPECT_THAT(drawn, HasSubstr(result_html(result)));
}

TEST(HtmlReport, GivesTheCallsThatLeakStateAsOnePaste) {
  const auto pasted = [](const char* text) { return ShownRun{.explanation = {.paste = text}}; };
  const Failure failure{.run = pasted("last"),
                        .earlier_calls = {pasted("first"), pasted("second")}};
  EXPECT_THAT(select(report_of({Result{.failure = failure}}), "//samp"),
              ElementsAre("first\nsecond\nlast", "last"));
}

TEST(HtmlReport, PlotsEachSolutionOnTheSameLogarithmicAxes) {
  const Result linear{.file = "linear",
                      .measures = {.timings = {{1, 1e-5}, {10, 1e-4}, {100, 1e-3}}}};
  const Result steep{.file = "steep",
                     .judgement = {Verdict::TLE},
                     .measures = {.timings = {{1, 1e-5}, {10, 1}, {20, 1e-5}}}};
  const std::string html = report_of({linear, steep, Result{.file = "untimed"}});
  const auto lines = select(html, "//*[@class='series']/@points");
  ASSERT_EQ(lines.size(), 2);
  const std::vector<double> slow = heights(lines[0]);
  const std::vector<double> fast = heights(lines[1]);
  EXPECT_NEAR(fast[0] - fast[1], fast[1] - fast[2], 0.11);
  EXPECT_EQ(slow[0], fast[0]);
  EXPECT_EQ(slow[2], slow[1]);
  EXPECT_NEAR(slow[0] - slow[1], 5 * (fast[0] - fast[1]), 0.6);
  EXPECT_THAT(select(html, "//*[@class='reference']/@points"), ElementsAre(lines[1]));
}

TEST(HtmlReport, PlotsEmptyCasesThatTookNoTime) {
  const std::string html = report_of({Result{.measures = {.timings = {{0, 0}}}}});
  EXPECT_THAT(select(html, "//polyline/@points"), ElementsAre("46.0,160.0 "));
}

TEST(HtmlReport, CountsKillsBySolutionAndFamily) {
  const Result wrong{.file = "zoo/wrong.c",
                     .judgement = {Verdict::WA},
                     .expectation = {{"wa", {}, {{"maze", 12}}}}};
  const Started verify{.command = Subcommand::verify, .groups = {"noise", "maze"}};
  const std::string html = report_of({Result{.file = "right.c"}, wrong}, verify);
  EXPECT_THAT(select(html, "//*[@id='matrix']//tbody/tr/*"),
              ElementsAre("wrong.c", "WA", "·", "12"));
  EXPECT_THAT(select(html, "//*[@id='matrix']//tfoot//td"), ElementsAre("0", "1"));
  EXPECT_THAT(select(report_of({wrong}), "//*[@id='matrix']"), IsEmpty());
}

TEST(HtmlReport, CountsTheFailedChecksInItsHeadline) {
  const Finding failed{Finding::Level::failed, "data"};
  const std::string html = report_of({Result{}, failed, Finding{Finding::Level::warning}, failed},
                                     {Subcommand::verify}, {.exit_status = 1});
  EXPECT_THAT(select(html, "//header//span"),
              ElementsAre("Failed", HasSubstr("2 checks failed; 1 of 1")));
}

TEST(HtmlReport, KeepsAsManyFoldersAsTellFilesApart) {
  std::vector<Event> results;
  for (const char* file : {"x/ann/a.c", "x/bob/a.c", "y/bob/a.c", "y/bob/b.c", "a.c"})
    results.emplace_back(Result{.file = file, .measures = {.timings = {{1, 0.1}}}});
  EXPECT_THAT(select(report_of(results), "//figcaption/span[2]"),
              ElementsAre("ann/a.c", "x/bob/a.c", "y/bob/a.c", "b.c", "a.c"));
}

TEST(HtmlReport, GivesTheScoreOfEachGroup) {
  const Score score{
      Verdict::WA,
      30,
      100,
      {{"small", Verdict::AC, 30, 30}, {"large", Verdict::WA, 0, 50}, {"huge", {}, 0, 20}}};
  const std::string html = report_of({Result{.judgement = {Verdict::WA}, .score = score}});
  EXPECT_THAT(select(html, "//table[@class='score']/*[not(self::thead)]/tr"),
              ElementsAre("smallAccepted30 of 30", "largeWrong answer0 of 50",
                          "hugeNot counted0 of 20", "Score30 of 100"));
  EXPECT_THAT(select(html, "//*[@id='verdicts']//tbody/tr/td[2]"), ElementsAre("30"));
}

// The centre of each vertex, from left to right, as "label at height".
std::vector<std::string> vertices_of(const Figure& figure) {
  const std::string html = "<main>" + explanation_html({.figures = {figure}}) + "</main></body>";
  const auto labels = select(html, "//*[@class='value']");
  const auto across = select(html, "//*[@class='value']/@x");
  const auto down = select(html, "//*[@class='value']/@y");
  std::map<double, std::string> sorted;
  for (std::size_t at = 0; at < labels.size(); ++at)
    sorted[std::stod(across[at])] = labels[at] + " at " + down[at];
  std::vector<std::string> vertices;
  vertices.reserve(sorted.size());
  for (const auto& [x, vertex] : sorted) vertices.push_back(vertex);
  return vertices;
}

TEST(HtmlReport, DrawsEachChildOfATreeOnItsOwnSide) {
  using enum Figure::Side;
  const Figure tree{Figure::Kind::tree,
                    "root",
                    {{"a", "b", "c", "<d>"}},
                    {{0, 1, "", left}, {0, 2, "", right}, {1, 3, "", right}}};
  EXPECT_THAT(vertices_of(tree),
              ElementsAre("b at 68.0", "<d> at 122.0", "a at 14.0", "c at 68.0"));
}

TEST(HtmlReport, DrawsLoopsAndRepeatedEdgesApart) {
  const Figure graph{Figure::Kind::graph, "edges", {{"1", "2"}}, {{0, 1}, {0, 1}, {0, 1}, {1, 1}}};
  const auto edges = select("<main>" + explanation_html({.figures = {graph}}) + "</main></body>",
                            "//*[@class='edge']/@d");
  EXPECT_EQ(std::set(edges.begin(), edges.end()).size(), 4);
  EXPECT_THAT(edges, testing::Each(Not(HasSubstr("nan"))));
}

TEST(HtmlReport, DoesNotCallAnInterruptedRunAccepted) {
  const std::string html = report_of({Result{.reach = Reach::interrupted}}, {}, {130, true});
  EXPECT_THAT(select(html, "//*[contains(@class, 'badge')]"),
              ElementsAre("Interrupted", "Interrupted", "Interrupted"));
}

}  // namespace
}  // namespace gauntlet
