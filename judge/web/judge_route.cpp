// The route that runs a solution: from a request to an Order, and from its updates to lines.
#include <nlohmann/json.hpp>

#include "judge/report/html_result.hpp"
#include "judge/report/wording.hpp"
#include "judge/web/routes.hpp"
#include "judge/web/run.hpp"

namespace gauntlet::web {
namespace {

using nlohmann::json;

constexpr int kMaxRuns = 2;

Order order_in(Server& server, const json& request) {
  const Action action = action_named(request.at("action"));
  const auto use = action >= Action::stress ? Need::Use::drawing : Need::Use::judging;
  Order order{.action = action,
              .problem = server.find(request.value("problem", "")),
              .need = need_in(request, use),
              .settings = server.site.settings};
  if (request.contains("reference"))
    order.reference = {submission_in(request["reference"], "reference"), "the reference"};
  if (action <= Action::test) order.need.typed = request.value("case", "");
  return order;
}

json progress_json(const Progress& progress) {
  return {{"type", "progress"},
          {"activity", name_of(progress.activity)},
          {"done", progress.done},
          {"total", progress.total},
          {"seconds", progress.seconds}};
}

// The rules that leave its input in doubt, and what the result is if the user vouches for that.
json question_json(Result result) {
  json rules = json::array();
  for (const OpenRule& rule : std::exchange(result.failure->unchecked, {})) {
    rules.push_back({{"text", rule.text},
                     {"to_add", rule.kind == OpenRule::Kind::trait ? rule.where : Words()}});
  }
  result.failure->is_certain = true;
  return {{"unchecked", rules}, {"html_if_valid", result_html(result)}};
}

json ending_json(Server& server, const Ending& ending, Action action) {
  const std::vector<Result>& results = ending.results;
  const auto failed = std::ranges::find_if_not(results, &Result::passed);
  json line = {{"type", "result"},
               {"verdict", code_of(failed == results.end() ? Verdict::AC : failed->verdict())},
               {"html", action <= Action::test ? runs_html(results) : result_html(results.at(0))},
               {"findings", findings_html(ending.findings)},
               {"inputs", json::array()},
               {"terms", nullptr}};
  for (const Result& result : results) {
    if (result.searched) line["unreached"] = result.searched->unreached_lines;
    const std::optional<ShownRun> run = result.failure ? result.failure->run : result.passing_run;
    if (run && run->uncut_input) line["inputs"].push_back(server.keep(*run->uncut_input));
  }
  if (failed != results.end() && failed->failure && !failed->failure->unchecked.empty())
    line["question"] = question_json(*failed);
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
