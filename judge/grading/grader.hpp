// One built submission on its way to a result: sweep, confirm, shrink.
#pragma once

#include <atomic>

#include "judge/grading/sanitized.hpp"
#include "judge/grading/shrink.hpp"
#include "judge/grading/task.hpp"

namespace gauntlet {

using ShowProgress = std::function<void(Activity, std::uint64_t done, std::uint64_t total)>;

class Grader {
 public:
  Grader(const Solution& graded, const SanitizedBuild& sanitized, Slots& slots, ShowProgress show,
         const Cancel& cancel)
      : solution(graded),
        sanitized_(sanitized),
        slots_(slots),
        show_(std::move(show)),
        cancel_(cancel) {}

  // The next failure that stands when it is run again. Moves the sweep past it.
  std::optional<Confirmation> next_failure(Sweep& sweep);
  // The first crash of a function that passed these cases, when the small ones run under the
  // sanitizers.
  std::optional<Confirmation> sanitized_failure(const CaseSource& cases);
  // The next crash or wrong answer under the sanitizers, on cases that have passed without them.
  // Moves the sweep past it. Nothing outlasts the deadline.
  std::optional<Confirmation> next_sanitized(Sweep& sweep);
  // Runs one case with nothing else running, and keeps what it prints.
  Run run_alone(const Case& test);

  // Gives the result its measures and notes, and the failure if there is one.
  void conclude(const std::optional<Confirmation>& failure, const Settings& settings,
                Result& result);

  // Of the cases that have run at the pace `recorded`.
  const std::vector<CaseResult>& results() const { return tally_.by_case; }
  const Tally& tally() const { return tally_; }
  const SanitizedBuild& sanitizers() const { return sanitized_; }
  const Cancel& cancel() const { return cancel_; }

  Solution solution;
  std::uint64_t planned_cases = 0;  // for the progress line; 0: unknown
  std::uint64_t sanitized_cases = 0;

 private:
  void advance(std::uint64_t cases);
  CrashSite crash_site(const Confirmation& failure, const Result& result) const;
  void ask_the_sanitizers(Counterexample& found, const std::string& file);

  const SanitizedBuild& sanitized_;
  Slots& slots_;
  ShowProgress show_;
  const Cancel& cancel_;
  Tally tally_;
  bool memory_grows_ = false;
  std::optional<Note> sanitizers_note_;
  std::atomic<double> shown_at_ = 0;
  std::atomic<std::uint64_t> done_ = 0;
};

}  // namespace gauntlet
