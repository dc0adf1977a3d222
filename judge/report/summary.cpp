// Words for a whole result.
#include <fmt/format.h>

#include <cmath>

#include "judge/report/drawing_words.hpp"
#include "judge/report/search_words.hpp"
#include "judge/report/wording.hpp"

namespace gauntlet {
namespace {

std::string place_of(const Failure& failure) {
  const std::string place =
      "on " + (failure.name == "-" ? "the case from standard input" : failure.name);
  const std::string& size = failure.size.label;
  if (failure.original_size.label.empty() && !size.empty()) return place + ", shrunk to " + size;
  if (size != failure.original_size.label) {
    return fmt::format("{}, shrunk from {} to {}", place, failure.original_size.label, size);
  }
  return size.empty() ? place
                      : fmt::format("{}, {}{}", place, size, failure.shrunk ? ", simplified" : "");
}

// The judge's own reasons have the solution as their subject; a checker's have their own.
void add_reason(Summary& summary, const Result& result, const Failure& failure) {
  const Reason& why = result.judgement.reason;
  const std::string detail = detail_of(why, failure.run.actual);
  if (!why.is_empty() && !why.is<std::string, TokenDifference, ValueDifference>()) {
    summary.sentences.push_back("It " + detail + (detail.ends_with('.') ? "" : "."));
  } else if (result.judgement.verdict == Verdict::JE) {
    summary.sentences.push_back(detail);
  } else if (result.form != Form::function || !why.is<TokenDifference>()) {
    summary.difference = detail;  // a function's one token is all of its answer
  }
}

void add_failure(Summary& summary, const Result& result, const Failure& failure) {
  summary.rest = place_of(failure);
  if (!result.expectation && !result.score && result.by_case.size() > 1) {
    summary.rest += fmt::format("; {} of {} passed", result.passed_cases(), result.total_cases());
  }
  add_reason(summary, result, failure);
  if (const auto* difference = result.judgement.reason.as<ValueDifference>()) {
    if (difference->equal_in_any_order || difference->equal_in_any_inner_order) {
      summary.sentences.push_back(
          fmt::format("Only the order differs. If the problem leaves it free, pass {}.",
                      difference->equal_in_any_order ? "--any-order" : "--any-inner-order"));
    }
  }
  if (result.judgement.note) summary.sentences.push_back(sentence_of(*result.judgement.note));
  if (const std::string own = words_for(failure.evidence); !own.empty())
    summary.sentences.push_back(own);
  if (!failure.earlier_calls.empty()) {
    summary.sentences.push_back(fmt::format(
        "State leaks between calls: it passes this case alone, and fails it after {} in the same "
        "process. Look for a global, a static or a cache that is not reset.",
        count_of(failure.earlier_calls.size(), "other call")));
  }
  if (!failure.repeats) {
    summary.sentences.emplace_back(
        "It passed this case when run again, so its result varies from run to run.");
  }
  for (const Note& caveat : failure.caveats) summary.sentences.push_back(sentence_of(caveat));
}

void add_doubt(Summary& summary, const Result& result, const Failure& failure) {
  const std::size_t count = failure.unchecked.size();
  if (failure.evidence == Evidence::overflow) {
    summary.title = "Possible counterexample";
    summary.rest += ": the sanitizers object, but nothing says that the answer is wrong";
    summary.question =
        count == 1
            ? "Does the following change the answer?"
            : "Does this input obey the rules below, and does the last line change the answer?";
    summary.outcome = "If so, " + result.file + " is wrong.";
    return;
  }
  const bool is_overflow = failure.unchecked[0].kind == OpenRule::Kind::overflow;
  summary.question = is_overflow  ? "Does the following hold?"
                     : count == 1 ? "Does this input obey the following?"
                                  : "Does this input obey all of the following?";
  if (failure.is_certain) {
    summary.outcome =
        fmt::format("If not, it is invalid. The verdict stands, as {} fails too.", failure.name);
    return;
  }
  const Verdict verdict = result.judgement.verdict;
  summary.title = "Possible counterexample";
  summary.rest += is_overflow ? ": the answers differ, but the reference overflows"
                              : fmt::format(": {}, but {} could not be checked",
                                            verdict == Verdict::WA    ? "the answers differ"
                                            : verdict == Verdict::RTE ? "it crashes"
                                                                      : "it exceeds a limit",
                                            count == 1 ? "one rule" : count_of(count, "rule"));
  summary.outcome = "If so, " + result.file + " is wrong.";
}

void add_pass(Summary& summary, const Result& result) {
  const std::uint64_t cases = result.measures.cases;
  std::uint64_t unchecked = 0;
  for (const Note& note : result.notes) {
    if (const auto* some = note.as<note::Unchecked>()) unchecked = some->cases;
  }
  summary.rest = "on " + count_of(cases, "case");
  if (result.searched) {
    summary.sentences.push_back(
        join(Words{worth_of(*result.searched)} + further_worth_of(*result.searched), " "));
  }
  if (result.reach == Reach::interrupted) {
    summary.title = "Interrupted, with no failure";
  } else if (result.searched || result.slowest_input) {
    summary.title = "No failure found";
  } else if (unchecked > 0 && unchecked == cases) {
    summary.title = "Checked only for crashes and limits, with no failure";
  } else if (unchecked > 0) {
    summary.rest = fmt::format("on {}; {} more had no answer", count_of(cases - unchecked, "case"),
                               count_of(unchecked, ""));
  }
}

}  // namespace

std::string Summary::message() const {
  std::string text = headline();
  for (const std::string& sentence : sentences) text += "\n" + sentence;
  return text;
}

Summary summary_of(const Result& result) {
  const Reason& why = result.judgement.reason;
  Summary summary{why.is<reason::Undecided, reason::Unjudgeable>()
                      ? "Cannot be judged"
                      : std::string(title_of(result.verdict()))};
  if (result.failure) {
    add_failure(summary, result, *result.failure);
    if (!result.failure->unchecked.empty() && result.judgement.verdict != Verdict::JE)
      add_doubt(summary, result, *result.failure);
  } else if (result.verdict() != Verdict::AC) {
    // What a compiler or a tool said may run to several lines.
    const Words lines = split(detail_of(why), "\n");
    summary.is_cause = true;
    summary.rest = lines.empty() ? "" : lines[0];
    summary.sentences.assign(lines.begin() + (lines.empty() ? 0 : 1), lines.end());
  } else {
    add_pass(summary, result);
  }
  if (const std::optional<Score>& score = result.score; score && !summary.is_cause) {
    summary.rest += "; it scores " + points_text(score->points, score->best);
  }
  if (const std::optional<SlowestInput>& slowest = result.slowest_input) {
    summary.sentences.push_back(
        fmt::format("The slowest input found has the shape {} and {}, and takes {}{}.{}",
                    slowest->shape, slowest->size.label, result.failure ? "more than " : "",
                    format_seconds(result.failure ? result.limits.cpu_seconds : slowest->seconds),
                    slowest->saved_as.empty() ? "" : " It is saved as " + slowest->saved_as + "."));
    summary.sentences.push_back(
        slowest->exponent
            ? fmt::format("Over the slowest input of each size, the growth of its {} is {}.",
                          slowest->is_counted ? "counted work" : "time", growth_of(*slowest))
            : "Its times are too short, too few or too uneven to fix their growth.");
  }
  if (result.searched && !result.searched->overflow.empty()) {
    summary.notes.push_back("On a case where its answer was right, the sanitizers said: " +
                            result.searched->overflow);
  }
  for (const Finding& remark : result.remarks) {
    summary.notes.push_back(remark.subject + ": " + sentence_of(remark.note));
  }
  for (const Note& note : result.notes) {
    if (!result.searched || !note.is<note::Unchecked>()) summary.notes.push_back(sentence_of(note));
  }
  return summary;
}

std::string growth_of(const SlowestInput& slowest) {
  if (!slowest.exponent) return "not fixed by the data";
  const double halves = std::round(*slowest.exponent * 2) / 2;
  const double whole = std::round(*slowest.exponent);
  const double exponent = std::abs(*slowest.exponent - whole) < 0.35 ? whole : halves;
  if (exponent > 4.5) return "faster than n^4, perhaps exponential";
  if (exponent <= 1) return exponent < 1 ? "slower than n" : "about n, or n log n";
  return fmt::format("about n^{:g}", exponent);
}

std::string breach_of(const Result& result) {
  if (!result.expectation || !result.expectation->breach) return {};
  const auto& [kind, rule, on, scored] = *result.expectation->breach;
  switch (kind) {
    case Breach::Kind::not_run:
      return fmt::format("it gets {}", code_of(result.verdict()));
    case Breach::Kind::forbidden_verdict:
      return fmt::format("it gets {} on {}, which {} does not permit",
                         code_of(on.judgement.verdict), on.name, rule.label);
    case Breach::Kind::missing_message:
      return fmt::format("the validator never says \"{}\", as {} requires", rule.message,
                         rule.label);
    case Breach::Kind::forbidden_grade:
      return fmt::format("it is graded {}, which {} does not permit",
                         code_of(scored.verdict.value()), rule.label);
    case Breach::Kind::no_group:
      return fmt::format("{} expects a score of what is no group", rule.label);
    case Breach::Kind::best_score:
      return fmt::format("it gets the best score, {}", points_text(scored.points));
    case Breach::Kind::other_score: {
      const auto [least, most] = rule.score.value();
      return fmt::format("it scores {}{}, where {} requires {}{}", points_text(scored.points),
                         scored.name.empty() ? "" : " on " + scored.name, rule.label,
                         points_text(least), least == most ? "" : " to " + points_text(most));
    }
    case Breach::Kind::missing_verdict:
      break;
  }
  Words required;
  for (const Verdict verdict : rule.required) required.emplace_back(code_of(verdict));
  return fmt::format("no case gives it {}, as {} requires", join(required, " or "), rule.label);
}

}  // namespace gauntlet
