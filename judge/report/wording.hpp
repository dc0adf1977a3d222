// The sentences of every report. They are raw text, which each display makes safe for its medium.
#pragma once

#include "judge/grading/event.hpp"

namespace gauntlet {

std::string_view name_of(Subcommand command);
std::string_view name_of(Activity activity);

// "was killed by SIGSEGV (Segmentation fault)", "line 2, token 3: expected...". `actual` is what
// the solution gave.
std::string detail_of(const Reason& reason, std::string_view actual = {});
std::string sentence_of(const Note& note);
std::string words_for(const Remark& remark);
// "it gets WA on sample/1, which accepted does not permit"
std::string breach_of(const Result& result);
// "10,000 cases of up to 6x6, for at most 5 s"
std::string scope_of(const StressScope& scope);

// "12.5", and "12.5 of 30"
std::string points_text(double points);
std::string points_text(double points, std::optional<double> best);
// Those that a report has a row or a column for.
std::vector<GroupScore> innermost_groups(const Score& score);

// "about n^2"
std::string growth_of(const SlowestInput& slowest);

// A result in a few sentences.
struct Summary {
  std::string title;      // "Wrong answer"
  bool is_cause = false;  // whether the rest follows a colon
  std::string rest;       // "on sample/1, shrunk from 3x5 to 2x5"
  std::vector<std::string> sentences;
  std::string difference;  // what a checker found, which stands beside the two answers
  // Of a counterexample whose input may be invalid: what to ask of its unchecked rules, and what
  // follows from the answer.
  std::string question;
  std::string outcome;
  std::vector<std::string> notes;

  std::string headline() const { return title + (is_cause ? ": " : " ") + rest; }
  // The headline and the sentences, a line each.
  std::string message() const;
};
Summary summary_of(const Result& result);

// Its last lines, each after the name of its sender.
std::string transcript_text(const Transcript& transcript, std::size_t max_lines);

}  // namespace gauntlet
