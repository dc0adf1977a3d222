// The HTML report: one file with no script and nothing to fetch, so that it can be mailed.
#include <fmt/format.h>

#include <algorithm>

#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "judge/report/html_parts.hpp"
#include "judge/report/report.hpp"
#include "judge/report/wording.hpp"

namespace gauntlet {
namespace html {
namespace {

struct Report {
  Started started;
  std::vector<Result> results;
  std::vector<Finding> findings;
  Finished finished;
};

std::string title_for(const Report& run) {
  if (!run.started.problem.empty()) return run.started.problem;
  std::set<std::string> problems;
  for (const Result& result : run.results) problems.insert(result.problem);
  problems.erase("");
  return problems.size() == 1 ? *problems.begin() : count_of(problems.size(), "problem");
}

void add_header(Node body, const Report& run) {
  const Node header = add(body, "header");
  add(header, "p", {{"class", "brand"}}, fmt::format("gauntlet {}", name_of(run.started.command)));
  add(header, "h1", {}, title_for(run));
  const auto good = std::ranges::count_if(run.results, [](const Result& result) {
    return result.passed() && result.reach != Reach::interrupted;
  });
  const Node line = add(header, "p", {{"class", "headline"}});
  add_badge(line, run.finished.exit_status == 0,
            run.finished.interrupted        ? "Interrupted"
            : run.finished.exit_status == 0 ? "Passed"
                                            : "Failed");
  std::string summary = fmt::format(
      "{} of {} {}, in {}", good,
      count_of(std::max(run.results.size(), run.started.files.size()), "solution"),
      run.started.command == Subcommand::verify ? "earned the expected verdict" : "accepted",
      format_seconds(run.finished.seconds));
  if (const auto failed =
          std::ranges::count(run.findings, Finding::Level::failed, &Finding::level)) {
    summary = fmt::format("{} failed; {}", count_of(failed, "check"), summary);
  }
  if (run.started.files.size() > run.results.size()) {
    summary += fmt::format("; {} not reached", run.started.files.size() - run.results.size());
  }
  if (const auto& scope = run.started.scope; scope && scope->seed) {
    summary += fmt::format(", with seed {}", *scope->seed);
  }
  add(line, "span", {}, summary + ".");
  if (!run.started.confined) add(header, "p", {{"class", "note"}}, "Run without the sandbox.");
}

void add_checks(Node body, const std::vector<Finding>& findings) {
  if (findings.empty()) return;
  const Node section = add(body, "section", {{"id", "checks"}});
  add(section, "h2", {}, "Checks");
  add_findings(section, findings);
}

void add_verdicts(Node body, const Report& run) {
  const bool has_expectations = run.started.command == Subcommand::verify;
  const Node section = add(body, "section", {{"id", "verdicts"}});
  add(section, "h2", {}, "Verdicts");
  const Node table = add_table(section, "verdicts", "Verdicts");
  const Node head = add(add(table, "thead"), "tr");
  for (const char* name : {"Solution", "Verdict"}) add(head, "th", {{"scope", "col"}}, name);
  if (has_expectations) add(head, "th", {{"scope", "col"}}, "Expected");
  const bool has_scores =
      std::ranges::any_of(run.results, [](const Result& each) { return each.score.has_value(); });
  if (has_scores) add(head, "th", {{"scope", "col"}, {"class", "number"}}, "Score");
  for (const char* name : {"Cases", "Slowest", "Memory"}) {
    add(head, "th", {{"scope", "col"}, {"class", "number"}}, name);
  }
  const Node rows = add(table, "tbody");
  for (std::size_t index = 0; index < run.results.size(); ++index) {
    const Result& result = run.results[index];
    const Node row = add(rows, "tr");
    add(add(row, "th", {{"scope", "row"}}), "a", {{"href", fmt::format("#result-{}", index + 1)}},
        result.file);
    if (has_expectations) {
      add(row, "td", {}, title_of(result.verdict()));
      add_badge(add(row, "td"), result.passed(), result.expectation.value_or(Expectation{}).label);
    } else {
      add_verdict(add(row, "td"), result, summary_of(result).title);
    }
    const auto add_number = [&](bool known, const std::string& text) {
      add(row, "td", {{"class", "number"}}, known ? text : "–");
    };
    if (has_scores)
      add_number(result.score.has_value(), points_text(result.score.value_or(Score()).points));
    add_number(result.measures.cases > 0, count_of(result.measures.cases, ""));
    const std::optional<double>& slowest = result.measures.slowest_seconds;
    add_number(slowest.has_value(), format_seconds(slowest.value_or(0)));
    add_number(result.measures.peak_bytes > 0,
               format_bytes(static_cast<double>(result.measures.peak_bytes)));
  }
}

void add_details(Node body, const std::vector<Result>& results, const std::string& shared) {
  const Node section = add(body, "section", {{"id", "details"}});
  add(section, "h2", {}, "Each solution");
  for (std::size_t index = 0; index < results.size(); ++index) {
    const Node card =
        add(section, "article", {{"class", "card"}, {"id", fmt::format("result-{}", index + 1)}});
    add(card, "h3", {}, results[index].file);
    if (results[index].problem != shared)
      add(card, "p", {{"class", "quiet"}}, results[index].problem);
    add_result(card, results[index]);
  }
}

// In one pass, so that braces in a value are never taken for a slot.
std::string fill(std::string_view form, const std::map<std::string_view, std::string>& slots) {
  std::string page;
  for (std::size_t open = 0; (open = form.find("{{")) != form.npos;) {
    const std::size_t close = form.find("}}", open);
    page.append(form.substr(0, open)).append(slots.at(form.substr(open + 2, close - open - 2)));
    form.remove_prefix(close + 2);
  }
  return page.append(form);
}

std::string page_of(const Report& run) {
  pugi::xml_document title;
  add_text(title, fmt::format("{}: gauntlet {}", title_for(run), name_of(run.started.command)));
  pugi::xml_document body;
  add_header(body, run);
  add_checks(body, run.findings);
  if (!run.results.empty()) {
    add_verdicts(body, run);
    add_matrix(body, run.results, run.started.groups);
    add_plots(body, run.results, run.started.size_unit);
    add_details(body, run.results, title_for(run));
  }
  const fs::path folder = installation().root / "judge/report/html";
  return fill(read_file(folder / "report.html"),
              {{"title", inner_html(title)},
               {"style", read_file(folder / "result.css") + read_file(folder / "report.css")},
               {"body", inner_html(body)}});
}

}  // namespace
}  // namespace html

Sink html_report(Writer write) {
  return [write = std::move(write), run = std::make_shared<html::Report>()](const Event& event) {
    if (const auto* started = std::get_if<Started>(&event)) run->started = *started;
    if (const auto* result = std::get_if<Result>(&event)) run->results.push_back(*result);
    if (const auto* finding = std::get_if<Finding>(&event)) run->findings.push_back(*finding);
    if (const auto* finished = std::get_if<Finished>(&event)) {
      run->finished = *finished;
      write(html::page_of(*run));
    }
  };
}

}  // namespace gauntlet
