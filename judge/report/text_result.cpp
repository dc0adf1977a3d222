#include "judge/report/text_result.hpp"

#include <fmt/format.h>

#include "judge/report/drawing_words.hpp"
#include "judge/report/text_blocks.hpp"
#include "judge/report/text_scores.hpp"
#include "judge/report/wording.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kInputLines = 12;
constexpr std::size_t kTranscriptLines = 12;
constexpr std::size_t kMaxPasteBytes = 2000;

std::string comparison(Verdict verdict, const ShownRun& run, const std::string& difference,
                       const Paint& paint) {
  const auto is_short = [](const std::string& text) {
    return text.size() < 40 && !contains(text, "\n");
  };
  const std::string& question = run.explanation.question;
  const std::string expected = run.expected.value_or("");
  const bool has_answered = verdict == Verdict::WA;
  if (!question.empty() && is_short(expected) && (!has_answered || is_short(run.actual))) {
    const std::string got = run.actual.empty() ? "nothing" : one_line(run.actual);
    return fmt::format("\n  {}: expected {}{}\n", question, paint.bold(expected),
                       has_answered ? ", got " + paint.bold(got) : "");
  }
  std::string text = difference.empty() ? "" : "\n" + paragraph(difference, paint);
  if (!run.explanation.arguments.empty()) {
    text += "\n";
    for (const auto& [name, literal] : run.explanation.arguments) {
      text += "  " + clipped(one_line(name + " = " + literal), paint.columns - 3) + "\n";
    }
  } else if (question.empty()) {
    text += block("Input:", run.input, kInputLines, paint);
  }
  if (run.transcript) {
    return text + block("Transcript:", transcript_text(*run.transcript, kTranscriptLines),
                        kTranscriptLines + 2, paint);
  }
  if (run.difference && question.empty()) return text + difference_text(*run.difference, paint);
  return text +
         block(question.empty() ? "Expected:" : question + ", expected:", expected, 10, paint) +
         block("Got:", has_answered && run.actual.empty() ? "(nothing)" : run.actual, 10, paint);
}

std::string growth_table(const SlowestInput& slowest, const Paint& paint) {
  constexpr std::size_t kRows = 8;
  constexpr double kBarColumns = 40;
  double most = 1e-9;
  for (const auto& [size, seconds] : slowest.timings) most = std::max(most, seconds);
  std::string text = "\n" + paint.dim(fmt::format("  {:>11} {:>9}", "n", "time")) + "\n";
  std::size_t left = slowest.timings.size();
  for (const auto& [size, seconds] : slowest.timings) {
    if (left-- > kRows) continue;
    text +=
        fmt::format("  {:>11} {:>9}  {}\n", count_of(size, ""), format_seconds(seconds),
                    std::string(1 + static_cast<std::size_t>(seconds / most * kBarColumns), '#'));
  }
  return text;
}

std::string largest_passed(const Failure& failure) {
  const Size& largest = *failure.largest_passed;
  return largest.amount < failure.size.amount
             ? "The largest size that passed is " + largest.label + "."
             : "It passed other cases of up to " + largest.label +
                   ", so size alone is not the cause.";
}

std::string doubt_text(const Failure& failure, const Summary& summary, const Paint& paint) {
  std::string text = "\n" + paint.bold(paragraph(summary.question, paint));
  std::string flags;
  for (const OpenRule& rule : failure.unchecked) {
    text += indented(paragraph(words_for(rule), {.columns = paint.columns - 2}), 2);
    if (const std::string own = indented(printable(settling_flags(rule)), 4); !contains(flags, own))
      flags += own;
  }
  const std::string advice =
      failure.unchecked[0].kind >= OpenRule::Kind::overflow ? " To settle it, pass:"
      : failure.is_certain
          ? " To shrink within the rules, edit and pass:"
          : " --assume-valid says so. If not, give the rule by editing and passing:";
  return text + paragraph(summary.outcome + advice, paint) + flags;
}

std::string failure_text(Verdict verdict, const Failure& failure, const Summary& summary,
                         bool offers_paste, const Paint& paint) {
  const ShownRun& run = failure.run;
  std::string text = failure.largest_passed ? paragraph(largest_passed(failure), paint) : "";
  if (!failure.earlier_calls.empty()) text += "\n";
  for (const ShownRun& call : failure.earlier_calls) {
    text += paste_text("First call it with", call.explanation.paste, paint);
  }
  text += comparison(verdict, run, summary.difference, paint);
  Explanation explanation = run.explanation;
  // Arguments are worth pasting only where they are new to the reader, and short enough to read.
  if (!explanation.arguments.empty() &&
      (!offers_paste || explanation.paste.size() > kMaxPasteBytes)) {
    explanation.paste.clear();
  }
  text += explanation_text(explanation, paint);
  if (verdict != Verdict::WA && !run.explanation.question.empty()) {
    text += block("It printed:", run.actual, 10, paint);
  }
  text += block("It printed:", run.prints, 12, paint);
  text += block("Standard error:", run.errors, verdict == Verdict::WA ? 12 : 70, paint);
  if (!summary.question.empty()) text += doubt_text(failure, summary, paint);
  if (!failure.saved_as.empty()) text += "\n  Saved as " + one_line(failure.saved_as) + "\n";
  return text;
}

}  // namespace

std::string usage_text(const Result& result) {
  const Measures& measures = result.measures;
  std::string text = fmt::format("{} {}", result.language->title, name_of(*result.form));
  if (measures.slowest_seconds) {
    text += fmt::format(", slowest case {} of {}", format_seconds(*measures.slowest_seconds),
                        format_seconds(result.limits.cpu_seconds));
  } else {
    text += ", " + format_rate(measures.cases, measures.wall_seconds);
  }
  if (measures.peak_bytes == 0) return text;
  return text + fmt::format(", memory {} of {}", format_bytes(measures.peak_bytes),
                            format_bytes(result.limits.memory_bytes));
}

std::string unconfined_text(const Paint& paint) {
  return paint("33", "The sandbox is off: solutions can do whatever you can.") + "\n";
}

std::string format_rate(std::uint64_t cases, double seconds) {
  return count_of(static_cast<std::uint64_t>(cases / std::max(seconds, 1e-6)), "case") + "/s";
}

std::string explanation_text(const Explanation& explanation, const Paint& paint) {
  std::string text;
  if (!explanation.picture.empty()) {
    text += "\n" + indented(paint.enabled ? explanation.coloured : explanation.picture, 4);
  }
  if (!explanation.caption.empty()) text += "\n" + paragraph(explanation.caption, paint);
  if (!explanation.paste.empty())
    text += "\n" + paste_text(explanation.paste_label, explanation.paste, paint);
  return text;
}

std::string headline_text(const Result& result, const Paint& paint) {
  const std::string file = one_line(result.file);
  const std::string headline = one_line(summary_of(result).headline());
  const auto coloured = [&](std::string_view words) {
    return result.is_only_possible() ? paint("1;33", words)
                                     : paint.judged(result.verdict() == Verdict::AC, words);
  };
  std::string text = paint.bold(file);
  if (!paint.is_terminal || width_of(file) + width_of(headline) + 2 < paint.columns) {
    text += "  " + coloured(headline) + "\n";
  } else {
    text += "\n  " + coloured(trim(paragraph(headline, paint))) + "\n";
  }
  return result.form ? text + "  " + paint.dim(usage_text(result)) + "\n" : text;
}

std::string details_text(const Result& result, const Paint& paint) {
  const Summary summary = summary_of(result);
  std::string text;
  for (const std::string& note : summary.notes) text += paragraph("Note: " + note, paint);
  if (!summary.sentences.empty()) text += "\n";
  for (const std::string& sentence : summary.sentences) text += paragraph(sentence, paint);
  if (!result.diagnostics.empty()) {
    text += "\n" + indented(printable(excerpt(result.diagnostics, 8000, 60)), 4);
  }
  if (result.slowest_input) return text + growth_table(*result.slowest_input, paint);
  if (result.failure) {
    text += failure_text(result.judgement.verdict, *result.failure, summary, result.by_case.empty(),
                         paint);
  }
  if (const std::string flags = result.searched ? repeat_flags(*result.searched) : "";
      !flags.empty())
    text += (result.failure ? "\n  " : "  ") + paint.dim("To repeat this search: " + flags) + "\n";
  return result.score ? text + score_table(*result.score, paint) : text;
}

std::string finding_text(const Finding& finding, const Paint& paint) {
  constexpr std::pair<const char*, const char*> kMarks[] = {
      {"32", "ok     "}, {"2", "note   "}, {"33", "warning"}, {"1;31", "FAILED "}};
  constexpr std::size_t kMargin = 9;
  const auto& [colour, mark] = kMarks[static_cast<int>(finding.level)];
  std::string text = one_line(finding.subject) + ": " + printable(sentence_of(finding.note));
  // Several lines are a table or a tool's output, and stay as they are.
  if (paint.is_terminal && !contains(text, "\n")) {
    text = replace_all(paragraph(text, {.columns = paint.columns - kMargin + 2}).substr(2), "\n  ",
                       "\n");
  }
  return paint(colour, mark) + "  " + indented(text, kMargin).substr(kMargin);
}

}  // namespace gauntlet
