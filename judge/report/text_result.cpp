#include "judge/report/text_result.hpp"

#include <fmt/core.h>

namespace gauntlet {
namespace {

constexpr std::size_t kLineWidth = 96;

std::string paragraph(std::string_view text) {
  std::string lines;
  std::size_t used = 0;
  for (const std::string& word : split(printable(text), " ")) {
    if (used > 0) lines += used + width_of(word) < kLineWidth ? ' ' : '\n';
    used = lines.ends_with('\n') ? width_of(word) : used + width_of(word) + 1;
    lines += word;
  }
  return indented(lines, 2);
}

std::string block(std::string_view title, std::string_view text, std::size_t lines,
                  const Paint& paint) {
  if (trim(text).empty()) return {};
  return fmt::format("\n  {}\n{}", paint.dim(title),
                     indented(printable(excerpt(text, 200 * lines, lines)), 4));
}

std::string paste_text(std::string_view label, std::string_view paste, const Paint& paint) {
  const std::size_t depth = label.size() + 5;
  return fmt::format("  {}  {}", paint.dim(std::string(label) + ":"),
                     indented(paste, depth).substr(depth));
}

std::string comparison(const Result& result, const Failure& failure, const Paint& paint) {
  const auto is_short = [](const std::string& text) {
    return text.size() < 40 && !contains(text, "\n");
  };
  const std::string& question = failure.explanation.question;
  const bool has_answered = result.verdict == Verdict::WA;
  if (!question.empty() && is_short(failure.expected) &&
      (!has_answered || is_short(failure.actual))) {
    const std::string got = failure.actual.empty() ? "nothing" : one_line(failure.actual);
    return fmt::format("\n  {}: expected {}{}\n", question, paint.bold(failure.expected),
                       has_answered ? ", got " + paint.bold(got) : "");
  }
  std::string text =
      contains(result.message, failure.detail) ? "" : "\n" + paragraph(failure.detail);
  if (question.empty()) text += block("Input:", failure.input, 20, paint);
  return text +
         block(question.empty() ? "Expected:" : question + ", expected:", failure.expected, 10,
               paint) +
         block("Got:", has_answered && failure.actual.empty() ? "(nothing)" : failure.actual, 10,
               paint);
}

std::string failure_text(const Result& result, const Failure& failure, const Paint& paint) {
  std::string text;
  if (!failure.largest_passed.empty()) {
    text += paragraph("The largest size that passed is " + failure.largest_passed + ".");
  }
  if (!failure.earlier_pastes.empty()) text += "\n";
  for (const std::string& paste : failure.earlier_pastes)
    text += paste_text("First call it with", paste, paint);
  text += comparison(result, failure, paint) + explanation_text(failure.explanation, paint);
  if (result.verdict != Verdict::WA && !failure.explanation.question.empty()) {
    text += block("It printed:", failure.actual, 10, paint);
  }
  text += block("It printed:", failure.output, 12, paint);
  text += block("Standard error:", failure.errors, result.verdict == Verdict::WA ? 12 : 70, paint);
  if (!failure.saved_as.empty()) text += "\n  Saved as " + one_line(failure.saved_as) + "\n";
  return text;
}

std::string usage_text(const Result& result) {
  std::string text = fmt::format("{} {}", language_named(result.language).title,
                                 name_of(result.form.value_or(Form::program)));
  if (result.timings.empty()) {
    text += ", " + format_rate(result.cases, result.wall_seconds);
  } else {
    text += fmt::format(", slowest case {} of {}", format_seconds(result.slowest_seconds),
                        format_seconds(result.limits.cpu_seconds));
  }
  if (result.peak_bytes == 0) return text;
  return text + fmt::format(", memory {} of {}", format_bytes(result.peak_bytes),
                            format_bytes(result.limits.memory_bytes));
}

}  // namespace

std::string format_rate(std::uint64_t cases, double seconds) {
  return count_of(static_cast<std::uint64_t>(cases / std::max(seconds, 1e-6)), "case") + "/s";
}

std::string explanation_text(const Explanation& explanation, const Paint& paint) {
  if (explanation.picture.empty()) return {};
  return fmt::format("\n{}\n{}\n{}",
                     indented(paint.enabled ? explanation.coloured : explanation.picture, 4),
                     paragraph(explanation.caption),
                     paste_text(explanation.paste_label, explanation.paste, paint));
}

std::string result_text(const Result& result, const Paint& paint) {
  const std::vector<std::string> lines = split(result.message, "\n");
  std::string text =
      fmt::format("{}  {}\n", paint.bold(one_line(result.file)),
                  paint.judged(result.verdict == Verdict::AC, one_line(lines.at(0))));
  if (result.form) text += "  " + paint.dim(usage_text(result)) + "\n";
  for (const std::string& note : result.notes) text += paragraph("Note: " + note);
  if (lines.size() > 1) text += "\n";
  for (const std::string& line : std::span(lines).subspan(1)) text += paragraph(line);
  if (!result.diagnostics.empty())
    text += "\n" + indented(printable(excerpt(result.diagnostics, 8000, 60)), 4);
  return result.failure ? text + failure_text(result, *result.failure, paint) : text;
}

}  // namespace gauntlet
