// The route that runs a solution: from a request to an Order, and from its updates to lines.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "judge/report/html_result.hpp"
#include "judge/report/wording.hpp"
#include "judge/web/routes.hpp"
#include "judge/web/run.hpp"

namespace gauntlet::web {
namespace {

using nlohmann::json;

constexpr int kMaxRuns = 2;
constexpr std::size_t kMostPastedSamples = 100;

Submission submission_in(const json& code, const std::string& stem) {
  const Language& language = language_named(code.at("language").get<std::string>());
  return {.name = pasted_name(stem, language),
          .text = code.at("source").get<std::string>(),
          .language = &language};
}

Files files_in(const json& request) {
  Files files = {{"statement.md", request.value("statement", "")}};
  const json samples = request.value("samples", json::array());
  if (samples.size() > kMostPastedSamples)
    throw UsageError("a problem takes at most " + count_of(kMostPastedSamples, "pasted sample"));
  for (std::size_t at = 0; at < samples.size(); ++at) {
    for (const auto& [part, extension] : {std::pair{"input", "in"}, {"answer", "ans"}}) {
      const std::string text = samples.at(at).value(part, "");
      if (trim(text).empty()) continue;
      files[fmt::format("sample/{}.{}", at + 1, extension)] =
          text + (text.ends_with('\n') ? "" : "\n");
    }
  }
  return files;
}

Order order_in(Server& server, const json& request) {
  Order order{.action = action_named(request.at("action")), .settings = server.site.settings};
  Need& need = order.need;
  need.solution = submission_in(request, "solution");
  order.problem = server.find(request.value("problem", ""));
  if (request.contains("reference"))
    order.reference = {submission_in(request["reference"], "reference"), "the reference"};
  need.pasted = files_in(request);
  need.draws = order.action >= Action::stress;
  if (order.action <= Action::test) need.typed = request.value("case", "");
  if (need.draws && request.contains("layout"))
    need.layout = trim(request["layout"].get<std::string>());
  if (need.draws && request.contains("constraints")) {
    need.constraints = split(request["constraints"].get<std::string>(), "\r\n");
    std::erase_if(*need.constraints, [](const std::string& line) { return trim(line).empty(); });
  }
  return order;
}

json progress_json(const Progress& progress) {
  return {{"type", "progress"},
          {"activity", name_of(progress.activity)},
          {"done", progress.done},
          {"total", progress.total},
          {"seconds", progress.seconds}};
}

json ending_json(Server& server, const Ending& ending, Action action) {
  const std::vector<Result>& results = ending.results;
  const auto failed = std::ranges::find_if_not(results, &Result::passed);
  std::vector<Finding> findings = ending.findings;
  // The page shows these in its boxes.
  std::erase_if(findings, [](const Finding& finding) {
    return std::holds_alternative<note::Understood>(finding.note);
  });
  for (Finding& finding : findings) {
    if (!std::holds_alternative<note::GuessedLayout>(finding.note)) continue;
    finding = {Finding::Level::warning, "guessed",
               "This layout and its bounds come from the samples, not from the statement. Correct "
               "them, or the cases may be too small or invalid."};
  }
  json line = {{"type", "result"},
               {"verdict", code_of(failed == results.end() ? Verdict::AC : failed->verdict())},
               {"html", action <= Action::test ? runs_html(results) : result_html(results.at(0))},
               {"findings", findings_html(findings)},
               {"inputs", json::array()},
               {"terms", nullptr}};
  for (const Result& result : results) {
    const std::optional<ShownRun> run = result.failure ? result.failure->run : result.passing_run;
    if (run && run->uncut_input) line["inputs"].push_back(server.keep(*run->uncut_input));
  }
  if (ending.terms) {
    Words lines;
    for (const RuleLine& rule : ending.terms->rules) lines.push_back(rule.text);
    line["terms"]["constraints"] = join(lines, "\n");
    if (!ending.terms->layout.empty()) line["terms"]["layout"] = ending.terms->layout;
  }
  return line;
}

json update_json(Server& server, const Update& update, Action action) {
  if (const auto* progress = std::get_if<Progress>(&update)) return progress_json(*progress);
  if (const auto* ending = std::get_if<Ending>(&update))
    return ending_json(server, *ending, action);
  return {{"type", "error"}, {"message", printable(std::get<RunError>(update).message)}};
}

}  // namespace

Reply judge(Server& server, const json& request) {
  const Order order = order_in(server, request);
  // The place is given up with the reply, whether or not that is ever sent.
  const bool has_room = ++server.runs <= kMaxRuns;
  const std::shared_ptr<Server> place(&server, [](Server* owner) { --owner->runs; });
  if (!has_room) return {429, "Other runs are under way. Cancel one, or wait for it to end."};
  return {.type = "application/x-ndjson", .stream = [place, order](const Send& send) {
            const auto tell = [&](const Update& update) {
              return send(line_of(update_json(*place, update, order.action)));
            };
            run_order(order, tell, place->stop);
          }};
}

}  // namespace gauntlet::web
