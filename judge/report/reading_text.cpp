// What was understood of a problem, for a person.
#include <fmt/format.h>

#include "judge/report/drawing_words.hpp"
#include "judge/report/reading_report.hpp"
#include "judge/report/text_blocks.hpp"
#include "judge/report/text_result.hpp"
#include "judge/report/wording.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kLabelColumns = 11;
constexpr std::size_t kDrawnLines = 12;

std::string labelled(std::string_view label, const Words& lines, const Paint& paint) {
  if (lines.empty()) return {};
  return "  " + paint.dim(padded(label, kLabelColumns)) +
         indented(join(lines, "\n"), kLabelColumns + 2).substr(kLabelColumns + 2);
}

std::string rules_text(const InputTerms& terms, const Paint& paint) {
  using enum RuleLine::Source;
  std::string text;
  for (const RuleLine::Source source : {stated, given, inferred, guessed}) {
    Words lines;
    for (const RuleLine& rule : terms.rules) {
      if (rule.source == source) lines.push_back(one_line(rule.text));
    }
    text += labelled(name_of(source), lines, paint);
  }
  Words unread;
  for (const Unread& each : terms.unread) {
    unread.push_back(paint("33", one_line('"' + each.line + '"')));
    if (!each.where.empty()) unread.push_back("  try " + one_line(where_flags({each.where})));
  }
  return text + labelled("not read", unread, paint);
}

}  // namespace

std::string limits_words(const Reading& reading) {
  Words limits;
  if (reading.time_limit) limits.push_back(format_seconds(*reading.time_limit));
  if (reading.memory_limit) limits.push_back(format_bytes(*reading.memory_limit));
  return limits.empty() ? "none are stated" : join(limits, ", ");
}

std::string answers_words(const Reading& reading) {
  const AnswerTerms& terms = reading.answers;
  Words parts;
  if (terms.interactive) parts.emplace_back("interactive");
  if (!terms.several_answers.empty()) parts.emplace_back("several may be right");
  if (const std::optional<double> tolerance = tolerance_of(terms))
    parts.push_back(fmt::format("numbers within {:g}", *tolerance));
  if (terms.any_order) parts.emplace_back("in any order");
  if (terms.letter_case == LetterCase::free) parts.emplace_back("in any letter case");
  if (terms.letter_case == LetterCase::free_in_verdicts)
    parts.emplace_back("words such as yes and no in any letter case");
  return parts.empty() ? "as in the samples" : join(parts, "; ");
}

std::string reading_text(const Reading& reading, const Paint& paint) {
  std::string text = paint.bold(one_line(reading.problem)) + "\n";
  const auto add = [&](std::string_view label, const std::string& line) {
    text += labelled(label, {printable(line)}, paint);
  };
  if (!reading.statement.empty() || reading.fault.empty())
    add("statement", reading.statement.empty() ? "none was found" : reading.statement);
  if (!reading.fault.empty()) add("fault", reading.fault);
  if (!reading.fault.empty() && reading.samples.empty()) return text;
  add("samples", count_of(reading.samples.size(), ""));
  add("limits", limits_words(reading));
  add("answers", answers_words(reading));
  if (!reading.is_function) {
    const InputTerms terms = reading.terms.value_or(InputTerms());
    add("layout", terms.layout.empty() ? "not known; pass --input"
                  : terms.layout_source == RuleLine::Source::guessed
                      ? terms.layout + "   (guessed from the samples)"
                      : terms.layout);
  }
  if (reading.terms) text += rules_text(*reading.terms, paint);
  for (const Finding& remark : reading.remarks)
    add("note", remark.subject + ": " + sentence_of(remark.note));
  for (const auto& [file, broken] : reading.checked.value_or(std::vector<CheckedInput>())) {
    text += labelled(
        "checked",
        {one_line(file) + "  " +
         paint.judged(broken.empty(), broken.empty() ? "valid" : "breaks " + one_line(broken))},
        paint);
  }
  std::size_t number = 0;
  for (const std::string& input : reading.drawn.value_or(Words()))
    text += block(fmt::format("Drawn input {}:", ++number), input, kDrawnLines, paint);
  return text;
}

}  // namespace gauntlet
