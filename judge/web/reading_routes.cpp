// The routes that tell what was understood of a problem.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "judge/formats/contest/contest_problem.hpp"
#include "judge/report/drawing_words.hpp"
#include "judge/report/html_result.hpp"
#include "judge/report/reading_report.hpp"
#include "judge/web/clean_html.hpp"
#include "judge/web/routes.hpp"
#include "judge/web/statement.hpp"

namespace gauntlet::web {
namespace {

using nlohmann::json;

// The first few are the very smallest, which show little of a layout.
constexpr std::size_t kDrawnInputs = 7, kShownInputs = 3, kLongestDrawn = 200;

// Cleaning keeps only a page's statement, and some sites have the title and the limits above that.
std::string with_header(const std::string& cleaned, const std::string& page,
                        const std::string& title) {
  const auto whole = read_contest_statement(page), kept = read_contest_statement(cleaned);
  if (!whole || !kept) return cleaned;
  std::string header;
  if (kept->title.empty())
    header = "<h1>" + escaped(whole->title.empty() ? title : whole->title) + "</h1>\n";
  if (whole->seconds && !kept->seconds)
    header += fmt::format("<p>Time limit: {} s</p>\n", *whole->seconds);
  if (whole->memory_bytes && !kept->memory_bytes)
    header += fmt::format("<p>Memory limit: {} MiB</p>\n",
                          static_cast<double>(*whole->memory_bytes) / kMiB);
  return header + cleaned;
}

// A browser's HTML keeps the powers and subscripts that its text flattens. The text is easier to
// edit, and is the better one where an editor has only coloured it.
std::string better_copy(const std::string& text, const std::string& page) {
  try {
    const Gist plain = gist_of(text);
    std::string html = "<div>" + clean_html(page, {}) + "</div>";
    html = "<div>" + with_header(html, "<div>" + page + "</div>", plain.title) + "</div>";
    const bool has_scripts =
        contains(html, "<sup>") || contains(html, "<sub>") || contains(html, "<x-equation");
    if (gist_of(html).examples + (has_scripts ? 1 : 0) > plain.examples) return html;
  } catch (const UsageError&) {
    return text;
  }
  return text;
}

void add_terms(json& reply, const InputTerms& terms, std::vector<Finding>& remarks) {
  if (!terms.layout.empty()) reply["layout"] = terms.layout;
  reply["layout_source"] = name_of(terms.layout_source);
  for (const auto& [text, source, said] : terms.rules)
    reply["rules"].push_back({{"text", text}, {"source", name_of(source)}, {"said", said}});
  for (const Unread& each : terms.unread)
    reply["unread"].push_back({{"said", each.line}, {"where", each.where}});
  if (!terms.powers_left.empty())
    remarks.push_back({Finding::Level::warning, "rules", note::TakenAsWritten{terms.powers_left}});
}

}  // namespace

Reply read_pasted(const json& request) {
  std::string text = request.at("statement");
  if (request.contains("html")) text = better_copy(text, request["html"]);
  const Gist gist = gist_of(text);
  Problem problem{.facts = {.statement = text}};
  if (auto contest = read_contest_statement(text)) add_contest(problem, {{}, text, *contest});
  return json_reply({{"title", gist.title},
                     {"source", text},
                     {"statement", statement_html(problem, problem.tests, "")},
                     {"examples", gist.examples},
                     {"constraints", gist.constraints}});
}

Reply read_problem(Server& server, const json& request) {
  Need need = need_in(request, Need::Use::reading);
  need.cancel = server.stop;
  const std::unique_ptr<Problem> problem = server.find(request.value("problem", "")).open(need);
  problem->oracle.reset();
  Reading reading = reading_of(*problem);
  json reply = {{"is_function", reading.is_function},
                {"is_interactive", reading.answers.interactive},
                {"limits", limits_words(reading)},
                {"answers", answers_words(reading)}};
  for (const char* list : {"rules", "unread", "edits", "drawn"}) reply[list] = json::array();
  for (const auto& [text, replaces, said] : need.edits)
    reply["edits"].push_back({{"text", text}, {"replaces", replaces}, {"said", said}});
  if (reading.terms) {
    add_terms(reply, *reading.terms, reading.remarks);
    try {
      const Words drawn = draw_inputs(*problem, kDrawnInputs, 1, kLongestDrawn, need.cancel);
      reply["drawn"] = Words(drawn.end() - std::min(drawn.size(), kShownInputs), drawn.end());
    } catch (const std::runtime_error& error) {
      reading.remarks.push_back({Finding::Level::warning, "inputs", error.what()});
    }
  }
  reply["findings"] = findings_html(reading.remarks);
  return json_reply(reply);
}

}  // namespace gauntlet::web
