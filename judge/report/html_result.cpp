#include "judge/report/html_result.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "judge/base/text.hpp"
#include "judge/report/drawing_words.hpp"
#include "judge/report/html_parts.hpp"
#include "judge/report/wording.hpp"

namespace gauntlet {
namespace html {
namespace {

std::string measurements(const Result& result) {
  std::vector<std::string> parts;
  if (result.language != nullptr) {
    parts.emplace_back(result.language->name);
    if (result.form) parts[0] += fmt::format(" {}", name_of(*result.form));
  }
  if (result.failure && result.measures.cases > 1)
    parts.push_back(count_of(result.measures.cases, "case"));
  if (result.measures.slowest_seconds) {
    parts.push_back("slowest " + format_seconds(*result.measures.slowest_seconds));
  }
  if (result.measures.peak_bytes > 0)
    parts.push_back(format_bytes(static_cast<double>(result.measures.peak_bytes)));
  for (std::string& part : parts) part = replace_all(part, " ", "\u00a0");  // kept on one line
  return fmt::format("{}", fmt::join(parts, " · "));
}

void add_sentences(Node parent, const Words& sentences, const std::string& difference) {
  for (const std::string& lines : {join(sentences, "\n"), difference}) {
    if (!lines.empty()) add(parent, "p", {{"class", "message"}}, lines);
  }
}

void add_cases(Node parent, const std::vector<CaseResult>& results) {
  const Node list = add(parent, "dl", {{"class", "facts cases"}});
  for (const CaseResult& each : results) add_fact(list, each.name, code_of(each.judgement.verdict));
}

void add_score(Node parent, const Score& score) {
  const Node table = add_table(parent, "score", "Score by group");
  const Node head = add(add(table, "thead"), "tr");
  for (const char* name : {"Group", "Verdict", "Points"}) add(head, "th", {{"scope", "col"}}, name);
  const Node rows = add(table, "tbody");
  for (const GroupScore& group : innermost_groups(score)) {
    const Node row = add(rows, "tr");
    add(row, "th", {{"scope", "row"}}, group.name);
    if (group.verdict) {
      add_badge(add(row, "td"), group.verdict == Verdict::AC, title_of(*group.verdict));
    } else {
      add(row, "td", {{"class", "quiet"}}, "Not counted");
    }
    add(row, "td", {}, points_text(group.points, group.best));
  }
  const Node total = add(add(table, "tfoot"), "tr");
  add(total, "th", {{"scope", "row"}, {"colspan", "2"}}, "Score");
  add(total, "td", {}, points_text(score.points, score.best));
}

void add_question(Node card, const Failure& failure, const Summary& summary) {
  const Node box = add(card, "div", {{"class", "question"}});
  add(box, "strong", {}, summary.question);
  const Node list = add(box, "ul");
  for (const OpenRule& rule : failure.unchecked) add(list, "li", {}, words_for(rule));
  add(box, "p", {}, summary.outcome);
}

// All of a result but its headline. Doubts about a counterexample come after it.
void add_body(Node card, const Result& result) {
  Result undoubted = result;
  const std::vector<Note> doubts =
      result.failure ? std::exchange(undoubted.failure->caveats, {}) : std::vector<Note>();
  const Summary summary = summary_of(undoubted);
  // That two values differ goes without saying, beside the two.
  const auto* values = result.judgement.reason.as<ValueDifference>();
  add_sentences(card, summary.sentences,
                values != nullptr && values->path.empty() ? "" : summary.difference);
  if (!result.passed() && result.expectation) {
    add(card, "p", {{"class", "note"}},
        fmt::format("Expected {}, but {}", result.expectation->label, breach_of(result)));
  }
  if (result.score) add_score(card, *result.score);
  if (!result.expectation && !result.score && result.by_case.size() > 1)
    add_cases(card, result.by_case);
  add_block(card, "diagnostics", "The compiler says", result.diagnostics);
  add_growth(card, result);
  if (!summary.question.empty()) add_question(card, *result.failure, summary);
  if (result.failure) add_run(card, result.failure->run, result.judgement, &*result.failure);
  if (result.passing_run) add_run(card, *result.passing_run, result.judgement, nullptr);
  for (const Note& doubt : doubts) add(card, "p", {{"class", "note"}}, sentence_of(doubt));
  for (const std::string& note : summary.notes) add(card, "p", {{"class", "note"}}, note);
  if (result.searched && result.searched->seed)
    add(card, "p", {{"class", "quiet"}}, fmt::format("Seed {}.", *result.searched->seed));
}

Node add_card(Node parent, Verdict verdict) {
  return add(parent, "div", {{"class", "result"}, {"data-verdict", std::string(code_of(verdict))}});
}

bool is_unchecked(const Result& result) {
  return std::ranges::any_of(result.notes, [](const Note& note) {
    const auto* unchecked = note.as<note::Unchecked>();
    return unchecked != nullptr && unchecked->cases > 0;
  });
}

std::string style_of_run(const Result& result) {
  return !result.passed() ? "badge bad" : is_unchecked(result) ? "badge" : "badge passed";
}

void add_one_run(Node parent, const Result& result, bool is_open) {
  Node details = add(parent, "details", {{"class", "run"}});
  if (is_open) details.prepend_attribute("open");
  const Node head = add(add(details, "summary"), "span", {{"class", "headline"}});
  add(head, "span", {{"class", style_of_run(result)}},
      !result.passed()       ? summary_of(result).title
      : is_unchecked(result) ? "Ran"
                             : "Passed");
  add(head, "span", {}, "on " + result.by_case.at(0).name);
  add(head, "span", {{"class", "quiet end"}},
      format_seconds(result.measures.slowest_seconds.value_or(0)) + " · " +
          format_bytes(static_cast<double>(result.measures.peak_bytes)));
  add_body(add(details, "div", {{"class", "result"}}), result);
}

std::string tally_of(const std::vector<Result>& results) {
  const std::size_t failed = results.size() - std::ranges::count_if(results, &Result::passed);
  const std::size_t unchecked = std::ranges::count_if(
      results, [](const Result& each) { return each.passed() && is_unchecked(each); });
  const std::size_t checked = results.size() - unchecked;
  Words parts;
  if (checked > 0)
    parts.push_back(fmt::format("{} of {} passed", checked - failed, count_of(checked, "case")));
  if (unchecked > 0) parts.push_back(count_of(unchecked, "case") + " had no expected answer");
  return join(parts, ", and ") + (failed > 0 ? "" : ". Submit gives the verdict.");
}

void add_runs(Node parent, const std::vector<Result>& results) {
  if (results.back().by_case.empty()) return add_result(parent, results.back());
  const auto failed = std::ranges::find_if_not(results, &Result::passed);
  const bool has_failed = failed != results.end();
  const Node card = add_card(parent, has_failed ? failed->verdict() : Verdict::AC);
  const Node tally = add(card, "p", {{"class", "headline tally"}});
  add(tally, "span", {{"class", "quiet"}}, tally_of(results));
  for (const Result& result : results)
    add(tally, "span", {{"class", style_of_run(result)}}, result.by_case.at(0).name);
  for (const Result& result : results)
    add_one_run(card, result, &result == &*(has_failed ? failed : results.begin()));
}

}  // namespace

void add_findings(Node parent, const std::vector<Finding>& findings) {
  if (findings.empty()) return;
  const Node list = add(parent, "ul", {{"class", "findings"}});
  for (const Finding& finding : findings) {
    constexpr std::pair<const char*, const char*> kLevels[] = {{"badge good", "Passed"},
                                                               {"badge", "Note"},
                                                               {"badge warning", "Warning"},
                                                               {"badge bad", "Failed"}};
    const auto [style, word] = kLevels[static_cast<int>(finding.level)];
    const Node item = add(list, "li");
    add(item, "span", {{"class", style}}, word);
    const Node text = add(item, "div");
    add(text, "strong", {}, finding.subject + ": ");
    // Lines after the first are a table or a tool's output.
    const std::string said = sentence_of(finding.note);
    const std::size_t line_end = said.find('\n');
    add_text(text, said.substr(0, line_end));
    if (line_end != said.npos) add(text, "pre", {}, said.substr(line_end + 1));
  }
}

void add_result(Node parent, const Result& result) {
  const Node card = add_card(parent, result.verdict());
  const Summary summary = summary_of(result);
  const Node head = add(card, "div", {{"class", "headline"}});
  // No failure is not yet Accepted.
  if (result.verdict() == Verdict::AC && result.reach == Reach::whole &&
      summary.title != title_of(Verdict::AC)) {
    add(head, "span", {{"class", "badge"}}, summary.title);
  } else {
    add_verdict(head, result, summary.title);
  }
  add(head, "span", {}, summary.rest);
  add(head, "span", {{"class", "quiet end"}}, measurements(result));
  add_body(card, result);
}

}  // namespace html

std::string result_html(const Result& result) {
  pugi::xml_document document;
  html::add_result(document, result);
  return html::inner_html(document);
}

std::string runs_html(const std::vector<Result>& results) {
  pugi::xml_document document;
  html::add_runs(document, results);
  return html::inner_html(document);
}

std::string findings_html(const std::vector<Finding>& findings) {
  pugi::xml_document document;
  html::add_findings(document, findings);
  return html::inner_html(document);
}

std::string explanation_html(const Explanation& explanation) {
  pugi::xml_document document;
  html::add_explanation(document, explanation);
  return html::inner_html(document);
}

}  // namespace gauntlet
