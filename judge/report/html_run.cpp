// A case and one run on it. What tells most comes first: the answers, then what was printed, and
// last the case itself.
#include <fmt/format.h>

#include "checker/spec/literal.hpp"
#include "judge/base/text.hpp"
#include "judge/report/html_parts.hpp"
#include "judge/report/visible.hpp"
#include "judge/report/wording.hpp"

namespace gauntlet::html {
namespace {

constexpr std::size_t kLongestArgument = 56;
constexpr std::size_t kMostCallRows = 100;
constexpr std::size_t kLinesNearMark = 4;
constexpr std::size_t kBytesNearMark = 200;

bool is_one_short_line(std::string_view text) {
  return trim(text).size() <= 24 && !contains(trim(text), "\n");
}

// How many of the bytes, from the mark outwards, are shown.
template <class Bytes>
std::size_t reach_of(Bytes first, Bytes last) {
  std::size_t bytes = 0;
  for (std::size_t lines = 0; first != last; ++first, ++bytes) {
    lines += *first == '\n' ? 1 : 0;
    const bool is_gap = contains(" ,\n", std::string(1, *first));
    if (lines == kLinesNearMark || bytes >= (is_gap ? 1 : 2) * kBytesNearMark) break;
  }
  return bytes;
}

// The text around its first difference, which is marked.
void add_excerpt(Node parent, const char* kind, const std::string& label, const Excerpt& excerpt) {
  const std::string_view before = std::string_view(excerpt.text).substr(0, excerpt.mark);
  const std::string_view after =
      std::string_view(excerpt.text).substr(excerpt.mark + excerpt.length);
  const std::size_t start = before.size() - reach_of(before.rbegin(), before.rend());
  const std::size_t end = reach_of(after.begin(), after.end());
  const bool is_start = start == 0 && excerpt.is_start;
  Node text = add_block(
      parent, kind,
      excerpt.line > 1 ? fmt::format("{}, marked on line {}", label, excerpt.line) : label, "…");
  if (is_start) text.remove_children();
  if (!is_start && start > 0 && before[start - 1] == '\n') add_text(text, "\n");
  add_text(text, before.substr(start));
  add(text, excerpt.is_marked ? "mark" : "span", {},
      visible(excerpt.text.substr(excerpt.mark, excerpt.length)));
  add_text(text, after.substr(0, end));
  if (!trim(after.substr(end)).empty()) add_text(text, after[end] == '\n' ? "\n…" : "…");
}

// Empty unless the text is one whole list.
Values items_in(const std::string& literal) {
  try {
    const Values values = read_literals(literal);
    return values.size() == 1 && values[0].is<Values>() ? values[0].items() : Values();
  } catch (const LiteralError&) {
    return {};
  }
}

// A row for each call of a class. False if the case is no such calls, or too many to read.
bool add_call_rows(Node parent, const ShownRun& run, const Judgement& judgement) {
  const std::vector<NamedText>& parts = run.explanation.arguments;
  if (parts.size() != 2 || parts[0].name != "calls" || parts[1].name != "arguments") return false;
  const Values methods = items_in(parts[0].text), arguments = items_in(parts[1].text);
  const Values expected = items_in(run.expected.value_or("")), actual = items_in(run.actual);
  if (methods.empty() || methods.size() > kMostCallRows || arguments.size() != methods.size())
    return false;
  const auto* difference = judgement.reason.as<ValueDifference>();
  const Node table = add_table(parent, "call-rows", "The calls");
  const Node head = add(add(table, "thead"), "tr");
  for (const char* name : {"Call", "Expected", "Got"}) add(head, "th", {{"scope", "col"}}, name);
  const Node rows = add(table, "tbody");
  for (std::size_t at = 0; at < methods.size(); ++at) {
    const Node row = add(rows, "tr");
    const std::string list = to_literal(arguments[at]);
    add(row, "th", {{"scope", "row"}},
        methods[at].text() + "(" + excerpt(list.substr(1, list.size() - 2), kBytesNearMark, 1) +
            ")");
    const bool differs =
        difference != nullptr && !difference->path.empty() && difference->path[0] == at;
    for (const auto& [kind, answers] : {std::pair{"expected", &expected}, {"actual", &actual}}) {
      add(add(row, "td", {{"class", kind}}), differs ? "mark" : "span", {},
          at < answers->size() ? excerpt(to_literal((*answers)[at]), 2 * kBytesNearMark, 1) : "");
    }
  }
  return true;
}

void add_answers(Node parent, const ShownRun& run, const Judgement& judgement,
                 const Failure* failure) {
  const Verdict verdict = judgement.verdict;
  const std::string expected = run.expected.value_or("");
  const std::string actual =
      verdict == Verdict::WA && run.actual.empty() ? "(nothing)" : run.actual;
  const Node facts = add(parent, "dl", {{"class", "facts"}});
  if (run.transcript) {
    add_block(parent, "transcript", "Transcript",
              transcript_text(*run.transcript, Transcript::kMaxLines));
  } else if (add_call_rows(parent, run, judgement)) {
    // The rows hold both answers.
  } else if (is_one_short_line(expected) && is_one_short_line(run.actual) &&
             !contains(expected, " ") && !contains(expected, ",")) {
    add_fact(facts, "Expected", expected);
    add_fact(facts, "Got", actual);
  } else if (const Node pair = add(parent, "div", {{"class", "side-by-side"}});
             run.difference && !run.actual.empty()) {
    add_excerpt(pair, "expected", "Expected", run.difference->expected);
    add_excerpt(pair, "actual", "Got", run.difference->actual);
  } else {
    add_block(pair, "expected", "Expected", expected);
    add_block(pair, "actual", "Got", actual);
  }
  add_fact(facts, "Asked at", run.explanation.question);
  if (failure != nullptr) {
    add_fact(facts, "Largest passed", failure->largest_passed.value_or(Size{}).label);
    add_fact(facts, "Saved as", failure->saved_as);
  }
  if (!facts.first_child()) parent.remove_child(facts);
}

// A cut text is no valid input, so it must not pass for one.
void add_paste(Node parent, const std::string& kind, const std::string& label,
               const std::string& text, bool is_cut) {
  add_block(
      parent, kind + (is_cut ? " cut" : ""),
      is_cut ? fmt::format("{} (only its first {})", label, format_bytes(kMaxShownBytes)) : label,
      text);
}

void add_calls(Node parent, const std::vector<ShownRun>& earlier, const ShownRun& last) {
  std::string calls;
  bool is_cut = last.uncut_input.has_value();
  for (const ShownRun& call : earlier) {
    calls += call.explanation.paste + "\n";
    is_cut = is_cut || call.uncut_input;
  }
  add_paste(parent, "paste calls", "The calls to make in one process; the last one fails",
            calls + last.explanation.paste, is_cut);
}

}  // namespace

void add_explanation(Node parent, const Explanation& explanation, bool is_cut) {
  const Node all = add(parent, "div", {{"class", "explanation"}});
  // The drawing is the judge's own work; nothing in it comes from a submission.
  if (pugi::xml_document drawing; drawing.load_string(explanation.svg.c_str())) {
    add(all, "div", {{"class", "picture scroll"}, {"tabindex", "0"}})
        .append_copy(drawing.first_child());
  }
  for (const Figure& figure : explanation.figures) add_figure(all, figure);
  for (const Figure& figure : explanation.answer_figures) add_figure(all, figure);
  if (!all.first_child()) add_block(all, "picture", "The case", explanation.picture);
  if (!explanation.caption.empty()) add(all, "p", {{"class", "caption"}}, explanation.caption);
  if (!all.first_child()) parent.remove_child(all);

  Words arguments;
  for (const auto& [name, text] : explanation.arguments)
    arguments.push_back(name + " = " + excerpt(text, kLongestArgument, 1));
  if (!arguments.empty()) add(parent, "p", {{"class", "arguments"}}, join(arguments, ", "));
  add_paste(parent, "paste", explanation.paste_label, explanation.paste, is_cut);
}

void add_run(Node parent, const ShownRun& run, const Judgement& judgement, const Failure* failure) {
  const Verdict verdict = judgement.verdict;
  if (verdict != Verdict::RTE) add_answers(parent, run, judgement, failure);
  add_block(parent, "diagnostics", "Standard error", run.errors);
  add_block(parent, "output", "The solution printed", run.prints);
  if (verdict == Verdict::RTE) add_answers(parent, run, judgement, failure);
  if (failure != nullptr && !failure->earlier_calls.empty())
    add_calls(parent, failure->earlier_calls, run);
  add_explanation(parent, run.explanation, run.uncut_input.has_value());
  if (run.explanation.paste.empty())
    add_paste(parent, "paste", "Input", run.input, run.uncut_input.has_value());
}

}  // namespace gauntlet::html
