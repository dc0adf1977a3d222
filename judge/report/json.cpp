// One JSON object. Each result is turned into text as it comes, so memory stays small.
#include <nlohmann/json.hpp>

#include "judge/report/drawing_words.hpp"
#include "judge/report/reading_report.hpp"
#include "judge/report/wording.hpp"

namespace gauntlet {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kSchema = 1;

// All in ASCII, so that no control character reaches a terminal.
std::string dump(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

Json unless_empty(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json or_null(std::optional<double> number) { return number ? Json(*number) : Json(); }

Json to_json(const std::vector<GroupScore>& groups) {
  Json list = Json::array();
  for (const auto& [name, verdict, points, best] : groups) {
    Json& json = list.emplace_back();
    json["name"] = name;
    json["verdict"] = verdict ? Json(code_of(*verdict)) : Json();
    json["score"] = points;
    json["max_score"] = or_null(best);
  }
  return list;
}

Json to_json(const Transcript& transcript) {
  Json lines = Json::array();
  for (const Transcript::Line& line : transcript.lines) {
    lines.push_back(
        {{"from", line.from == Side::solution ? "solution" : "interactor"}, {"text", line.text}});
  }
  return {{"earlier_lines", transcript.earlier_lines},
          {"lines", std::move(lines)},
          {"cut", transcript.is_cut}};
}

Json to_json(const Failure& failure, const Reason& reason) {
  const ShownRun& run = failure.run;
  Json json;
  json["case"] = failure.name;
  json["input"] = run.input;
  json["expected"] = run.expected.value_or("");
  json["actual"] = run.actual;
  json["size"] = failure.size.label;
  json["original_size"] = failure.original_size.label;
  json["detail"] = detail_of(reason, run.actual);
  json["stdout"] = run.prints;
  json["stderr"] = run.errors;
  json["transcript"] = run.transcript ? to_json(*run.transcript) : Json();
  json["picture"] = unless_empty(run.explanation.picture);
  json["explanation"] = unless_empty(run.explanation.caption);
  json["paste"] = unless_empty(run.explanation.paste);
  Json& calls = json["earlier_calls"] = Json::array();
  for (const ShownRun& call : failure.earlier_calls) calls.push_back(call.input);
  json["largest_passed"] = unless_empty(failure.largest_passed.value_or(Size{}).label);
  json["saved_as"] = unless_empty(failure.saved_as);
  return json;
}

Json to_json(const std::vector<CaseResult>& results) {
  Json list = Json::array();
  for (const CaseResult& result : results) {
    Json& json = list.emplace_back();
    json["case"] = result.name;
    json["verdict"] = code_of(result.judgement.verdict);
    json["seconds"] = result.cpu_seconds;
    if (result.unchecked_output) json["output"] = *result.unchecked_output;
  }
  return list;
}

Json to_json(const SlowestInput& slowest) {
  Json json;
  json["shape"] = slowest.shape;
  json["size"] = slowest.size.label;
  json["seconds"] = slowest.seconds;
  json["saved_as"] = slowest.saved_as;
  json["growth"] = growth_of(slowest);
  Json& points = json["timings"] = Json::array();
  for (const auto& [size, seconds] : slowest.timings)
    points.push_back({{"size", size}, {"seconds", seconds}});
  return json;
}

Json to_json(const Result& result) {
  const Summary summary = summary_of(result);
  const Measures& measures = result.measures;
  Json json;
  json["file"] = result.file;
  json["problem"] = unless_empty(result.problem);
  json["language"] = result.language != nullptr ? Json(result.language->name) : Json();
  json["form"] = result.form ? Json(name_of(*result.form)) : Json();
  json["verdict"] = code_of(result.verdict());
  std::string message = summary.message();
  for (const std::string& note : summary.notes) message += "\nNote: " + note;
  json["message"] =
      printable(result.diagnostics.empty() ? message : message + "\n" + result.diagnostics);
  json["cases"] = measures.cases;
  json["passed"] = result.passed_cases();
  json["total"] = result.total_cases();
  json["score"] = result.score ? Json(result.score->points) : Json();
  if (result.score) {
    json["max_score"] = or_null(result.score->best);
    json["groups"] = to_json(result.score->groups);
  }
  json["failure"] = result.failure ? to_json(*result.failure, result.judgement.reason) : Json();
  Json& unchecked = json["unchecked"] = Json::array();
  for (const OpenRule& rule : result.failure ? result.failure->unchecked : std::vector<OpenRule>())
    unchecked.push_back(words_for(rule));
  if (const std::optional<Searched>& searched = result.searched) {
    json["compared"] = searched->compared;
    json["largest_compared"] = unless_empty(searched->largest_compared.label);
    json["only_run"] = searched->only_run;
    json["self_checked"] = searched->self_checked;
    json["sanitized"] = searched->sanitized;
    json["traced"] = searched->traced;
    json["unreached_lines"] = searched->unreached_lines;
    json["repeat"] = repeat_flags(*searched);
  }
  json["notes"] = summary.notes;
  json["slowest_seconds"] = or_null(measures.slowest_seconds);
  json["wall_seconds"] = measures.wall_seconds;
  json["peak_bytes"] = measures.peak_bytes;
  json["time_limit"] = result.form ? Json(result.limits.cpu_seconds) : Json();
  json["memory_limit"] = result.form ? Json(result.limits.memory_bytes / kMiB) : Json();
  json["interrupted"] = result.reach == Reach::interrupted;
  if (result.slowest_input) json["slowest_input"] = to_json(*result.slowest_input);
  if (result.passing_run) {
    json["output"] = result.passing_run->actual;
    json["stdout"] = result.passing_run->prints;
    json["stderr"] = result.passing_run->errors;
  }
  if (result.expectation) {
    json["expectation"] = result.expectation->label;
    json["unmet"] = unless_empty(breach_of(result));
    json["kills"] = result.expectation->kills;
  } else if (!result.by_case.empty()) {
    json["by_case"] = to_json(result.by_case);
  }
  return json;
}

Json to_json(const AnswerTerms& terms) {
  return {{"tolerance", or_null(tolerance_of(terms))},
          {"ignore_case", terms.letter_case == LetterCase::free},
          {"any_order", terms.any_order},
          {"several_answers", !terms.several_answers.empty()},
          {"interactive", terms.interactive}};
}

void add_terms(Json& json, const Reading& reading) {
  const InputTerms terms = reading.terms.value_or(InputTerms());
  json["layout"] = unless_empty(terms.layout);
  json["layout_source"] = terms.layout.empty() ? Json() : Json(name_of(terms.layout_source));
  Json& rules = json["rules"] = Json::array();
  for (const auto& [text, source, said] : terms.rules)
    rules.push_back({{"text", text}, {"source", name_of(source)}, {"said", unless_empty(said)}});
  Json& unchecked = json["unchecked"] = Json::array();
  if (terms.layout_source == RuleLine::Source::guessed)
    unchecked.push_back(words_for(OpenRule{OpenRule::Kind::layout, terms.layout}));
  for (const Unread& unread : terms.unread) unchecked.push_back(unread.line);
}

class JsonReport {
 public:
  JsonReport(Writer write, const Words* readings) : write_(std::move(write)), readings_(readings) {}

  void operator()(const Event& event) {
    std::visit([this](const auto& kind) { take(kind); }, event);
  }

 private:
  void take(const Started& started) {
    head_["schema"] = kSchema;
    head_["command"] = name_of(started.command);
    head_["problem"] = started.problem;
    head_["sandbox"] = started.confined;
    if (started.scope && started.scope->seed) head_["seed"] = *started.scope->seed;
    if (started.scope) head_["scope"] = printable(scope_of(*started.scope));
    head_["checks"] = Json::array();
    files_ = started.files;
  }

  void take(const Progress& /*progress*/) {}

  void take(const Finding& finding) {
    constexpr const char* kLevels[] = {"passed", "note", "warning", "failed"};
    Json& check = head_["checks"].emplace_back();
    check["level"] = kLevels[static_cast<int>(finding.level)];
    check["subject"] = finding.subject;
    check["text"] = sentence_of(finding.note);
  }

  void take(const Result& result) {
    if (head_["problem"].get<std::string>().empty()) problems_.insert(result.problem);
    ++reached_;
    results_ += (results_.empty() ? "\n" : ",\n") + dump(to_json(result));
  }

  void take(const Finished& finished) {
    problems_.erase("");
    if (!problems_.empty()) {
      head_["problem"] =
          problems_.size() == 1 ? *problems_.begin() : count_of(problems_.size(), "problem");
    }
    head_["interrupted"] = finished.interrupted;
    head_["not_reached"] = Words(files_.begin() + reached_, files_.end());
    head_["seconds"] = finished.seconds;
    std::string members;
    for (const auto& [name, value] : head_.items()) members += dump(name) + ":" + dump(value) + ",";
    if (readings_ != nullptr) members += "\"problems\":[\n" + join(*readings_, ",\n") + "\n],";
    write_("{" + members + "\"submissions\":[");
    write_(results_);
    write_("\n]}\n");
  }

  Writer write_;
  const Words* readings_;
  Json head_;
  std::set<std::string> problems_;  // where each submission has its own
  std::string results_;
  Words files_;
  std::size_t reached_ = 0;
};

}  // namespace

Sink json_report(Writer write, const Words* problems) {
  return JsonReport(std::move(write), problems);
}

std::string reading_json(const Reading& reading) {
  Json json;
  json["problem"] = reading.problem;
  json["statement"] = unless_empty(reading.statement);
  json["error"] = unless_empty(reading.fault);
  Json& samples = json["samples"] = Json::array();
  for (const Case& sample : reading.samples) {
    samples.push_back({{"input", sample.input.head(kMiB)},
                       {"answer", sample.answer ? Json(sample.answer->head(kMiB)) : Json()}});
  }
  json["time_limit"] = or_null(reading.time_limit);
  json["memory_limit"] = reading.memory_limit ? Json(*reading.memory_limit / kMiB) : Json();
  json["compare"] = to_json(reading.answers);
  add_terms(json, reading);
  Json& notes = json["notes"] = Json::array();
  for (const Finding& remark : reading.remarks)
    notes.push_back(remark.subject + ": " + sentence_of(remark.note));
  if (reading.drawn) json["drawn"] = *reading.drawn;
  for (const auto& [file, broken] : reading.checked.value_or(std::vector<CheckedInput>())) {
    json["checked"].push_back(
        {{"file", file}, {"valid", broken.empty()}, {"broken", unless_empty(broken)}});
  }
  return dump(json);
}

}  // namespace gauntlet
