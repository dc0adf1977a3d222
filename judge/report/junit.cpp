// JUnit XML: a test case for each submission, and for each check.
#include <fmt/format.h>

#include <memory>
#include <pugixml.hpp>
#include <sstream>

#include "judge/report/report.hpp"
#include "judge/report/text_result.hpp"
#include "judge/report/wording.hpp"

namespace gauntlet {
namespace {

struct JunitSuite {
  pugi::xml_document document;
  pugi::xml_node node = document.append_child("testsuites").append_child("testsuite");
  std::string name;
  std::map<std::string, int> counts;
  std::map<std::string, int> titles;  // some readers keep only the first test of a name
  std::vector<std::string> files;
  std::size_t reached = 0;

  // `outcome` is "failure", "error", "skipped", or empty for a pass.
  void add(const std::string& title, double seconds, const std::string& outcome,
           std::string_view type, const std::string& message, const std::string& text) {
    pugi::xml_node test = node.append_child("testcase");
    test.append_attribute("classname") = name.c_str();
    std::string unique = one_line(title);
    while (++titles[unique] > 1) unique += fmt::format(" ({})", titles[unique]);
    test.append_attribute("name") = unique.c_str();
    test.append_attribute("time") = fmt::format("{:.3f}", seconds).c_str();
    ++counts["tests"];
    pugi::xml_node body = test.append_child(outcome.empty() ? "system-out" : outcome.c_str());
    body.text() = printable(text).c_str();
    if (outcome.empty()) return;
    body.append_attribute("type") = std::string(type).c_str();
    body.append_attribute("message") = printable(message).c_str();
    ++counts[outcome == "skipped" ? outcome : outcome + "s"];
  }

  std::string finish(const Finished& finished) {
    for (const std::string& file : std::span(files).subspan(reached)) {
      add(file, 0, "skipped", "interrupted", "It was not reached.", "");
    }
    if (finished.interrupted) add("the run", 0, "error", "interrupted", "It was interrupted.", "");
    for (pugi::xml_node each : {node, node.parent()}) {
      each.append_attribute("name") = name.c_str();
      for (const char* count : {"tests", "failures", "errors", "skipped"})
        each.append_attribute(count) = counts[count];
      each.append_attribute("time") = fmt::format("{:.3f}", finished.seconds).c_str();
    }
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
  }
};

const char* outcome_of(const Result& result) {
  const Reason& why = result.judgement.reason;
  const bool cannot_tell = why.is<reason::Undecided, reason::Unjudgeable>();
  if (result.reach != Reach::whole || cannot_tell) return "skipped";
  return result.passed() ? "" : result.verdict() == Verdict::JE ? "error" : "failure";
}

}  // namespace

Sink junit_report(Writer write) {
  return [write = std::move(write), suite = std::make_shared<JunitSuite>()](const Event& event) {
    if (const auto* started = std::get_if<Started>(&event)) {
      suite->name = fmt::format("gauntlet.{}", name_of(started->command));
      suite->files = started->files;
    } else if (const auto* finding = std::get_if<Finding>(&event)) {
      const bool failed = finding->level == Finding::Level::failed;
      const std::string text = sentence_of(finding->note);
      suite->add(finding->subject, 0,
                 failed                                ? "failure"
                 : finding->note.is<note::NotJudged>() ? "skipped"
                                                       : "",
                 "check", text, text);
    } else if (const auto* result = std::get_if<Result>(&event)) {
      ++suite->reached;
      const std::string breach = breach_of(*result);
      suite->add(result->file, result->measures.wall_seconds, outcome_of(*result),
                 code_of(result->verdict()),
                 breach.empty() ? summary_of(*result).message() : breach, result_text(*result, {}));
    } else if (const auto* finished = std::get_if<Finished>(&event)) {
      write(suite->finish(*finished));
    }
  };
}

}  // namespace gauntlet
