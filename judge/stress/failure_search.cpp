#include "judge/stress/failure_search.hpp"

#include <thread>

#include "judge/base/clock.hpp"
#include "judge/grading/runner.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kQuickStages = 5;
// Each costs a whole time limit, or the start of a sanitized process.
constexpr int kMostPossibleLimits = 3, kMostOverflowsInAStage = 3;

bool is_undecided(const Run& run) { return run.judgement.reason.is<reason::Undecided>(); }

std::string cause_of(const Run& run) {
  const auto* ended = run.judgement.reason.as<reason::Ended>();
  return ended != nullptr && run.verdict() == Verdict::RTE ? ended->error_line : "";
}

// A function's other undefined behaviour is a crash on LeetCode too. No contest's judge sees it.
bool may_be_harmless(const Run& run, const Solution& solution) {
  const std::string cause = cause_of(run);
  if (cause.starts_with("signed integer overflow") || cause.starts_with("negation of")) return true;
  return !solution.is_function() && !cause.empty() && contains(run.errors, ": runtime error: ") &&
         !contains(cause, "out of bounds");
}

// Which failure to report: one that is sure if its input is valid comes first.
int rank_of(const Confirmation& failure) {
  return is_undecided(failure.found.run) ? 0 : failure.evidence == Evidence::overflow ? 1 : 2;
}

}  // namespace

FailureSearch::FailureSearch(Grader& grader, const Submission& submission, const Drawn& drawn,
                             const StressPlan& plan)
    : grader_(grader),
      drawn_(drawn),
      plan_(plan),
      subject_(grader.solution, submission),
      own_stages_(drawn.stages_for ? drawn.stages_for(subject_) : std::vector<Stage>()) {}

std::optional<Confirmation> FailureSearch::run(const Budget& budget) {
  Timetable timetable(budget, stages_);
  grader_.planned_cases = drawn_.count < kEndless ? drawn_.count / plan_.shard.count : 0;
  for (std::size_t at = 0; at < stages_.size() && !is_over_; ++at) {
    const Stage& stage = stages_[at];
    // Most failures are found in the first stages, and need no further build.
    if (at == kQuickStages) {
      for (const Stage& later : stages_) waits_for_build(later, 0);
    }
    if (const double ready = now(); timetable.begin(at, subject_.news_at)) {
      const bool lacks_build = waits_for_build(stage, ready + timetable.patience());
      subject_.news_at = subject_.news_at + timetable.excuse(now() - ready);
      if (!lacks_build) sweep(stage, timetable.deadline());
    }
    stage_starts_at_ += stage.cases->size() * stage.tests_each;
  }
  stage_starts_at_ = 0;
  for (const Stage& stage : stages_) {
    if (!is_over_ && stage.sanitized == Sanitized::at_the_end && grader_.solution.is_function())
      sanitize(stage, *small_cases_of(*shard_of(*stage.cases, plan_.shard)), {});
    stage_starts_at_ += stage.cases->size() * stage.tests_each;
  }
  return best_;
}

// Starts any build that the stage needs. Returns whether it is still missing at the deadline.
bool FailureSearch::waits_for_build(const Stage& stage, double deadline) {
  while ((stage.is_guided && !subject_.is_ready()) ||
         (stage.sanitized == Sanitized::at_once && !grader_.sanitizers().is_ready())) {
    throw_if(grader_.cancel());
    if (now() >= deadline) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(kCancelPollMs));
  }
  return false;
}

void FailureSearch::sweep(const Stage& stage, Deadline deadline) {
  const std::unique_ptr<CaseSource> cases = shard_of(*stage.cases, plan_.shard);
  Sweep sweep{.cases = *cases,
              .pace = plan_.timings ? Pace::sampled : Pace::batched,
              .deadline = deadline,
              .spares_the_first = stage_starts_at_ == 0 || stage.kept_time > 0,
              .block = stage.block};
  sweep.excuses = [&](const Case& test, const Run& run) {
    return (stage.has_own_answers && is_undecided(run)) || adds_nothing(test, run);
  };
  while (!is_over_) {
    std::optional<Confirmation> failure = grader_.next_failure(sweep);
    if (!failure) break;
    if (stage.has_own_answers) blame_own_answer(*failure);
    best_ends_at_ = stage_starts_at_ + sweep.from * stage.tests_each * plan_.shard.count;
    take(std::move(*failure), "case " + std::to_string(grader_.tally().measures.cases));
    if (now() > deadline.to_begin) return;
  }
  if (stage.sanitized == Sanitized::at_once) sanitize(stage, *cases, deadline);
}

void FailureSearch::sanitize(const Stage& stage, const CaseSource& cases, Deadline deadline) {
  Sweep sweep{.cases = cases, .pace = Pace::batched, .deadline = deadline};
  // Their frames are larger. And where a reference agrees with the plain build, that is what
  // counts.
  sweep.excuses = [&](const Case& test, const Run& run) {
    return (stage.sanitized == Sanitized::at_once && cause_of(run).starts_with("stack overflow")) ||
           (run.verdict() == Verdict::WA && !stage.has_own_answers) || is_undecided(run) ||
           (run.verdict() != Verdict::AC && adds_nothing(test, run));
  };
  for (int overflows = 0; !is_over_ && overflows < kMostOverflowsInAStage;) {
    std::optional<Confirmation> failure = grader_.next_sanitized(sweep);
    if (!failure) return;
    best_ends_at_ =
        std::max(best_ends_at_, stage_starts_at_ + stage.cases->size() * stage.tests_each);
    if (stage.has_own_answers) blame_own_answer(*failure);
    if (drawn_.stages_for && may_be_harmless(failure->found.run, grader_.solution)) {
      ++overflows;
      take_overflow(std::move(*failure));
    } else {
      take(std::move(*failure),
           stage.sanitized == Sanitized::at_the_end ? "a small case" : "a sanitized case");
    }
  }
}

bool FailureSearch::adds_nothing(const Case& test, const Run& run) const {
  if (!best_ || is_undecided(run)) return best_.has_value();
  return rank_of(*best_) == 2 && !is_limit(run.verdict()) && run.verdict() != Verdict::JE &&
         !unchecked_in(problem_, {{test}, run}, grader_.cancel()).empty();
}

void FailureSearch::take(Confirmation failure, const std::string& number) {
  const std::vector<OpenRule> unchecked = unchecked_in(problem_, failure.found, grader_.cancel());
  const Run& run = failure.found.run;
  if (!drawn_.is_named && !failure.found.calls.empty()) {
    std::string& name = failure.found.calls.back().name;
    name = number + " (" + name + ")";
  }
  if (rank_of(failure) == 2) {
    is_decided_ = unchecked.empty() && run.verdict() != Verdict::JE;
    // No input is certain while a rule that holds for all of them is open.
    is_over_ = unchecked.empty() || run.verdict() == Verdict::JE ||
               std::ranges::any_of(unchecked, &OpenRule::holds_for_all) ||
               (is_limit(run.verdict()) && ++possible_limits_ == kMostPossibleLimits);
  }
  if (is_decided_ || !best_ || rank_of(failure) > rank_of(*best_)) best_ = std::move(failure);
}

void FailureSearch::take_overflow(Confirmation failure) {
  auto& [calls, run, may_shrink_further] = failure.found;
  if (calls.empty()) return;
  if (problem_.oracle && calls.back().answer) {
    name_the_line(run, subject_.submission.name);
    if (harmless_overflow_.empty())
      harmless_overflow_ = report_of(*run.judgement.reason.as<reason::Ended>());
    return;
  }
  failure.evidence = Evidence::overflow;
  take(std::move(failure), "a sanitized case");
}

// Says which of a solution's answers differ. A crash needs none.
void FailureSearch::blame_own_answer(Confirmation& failure) const {
  std::vector<Case>& calls = failure.found.calls;
  const Run& run = failure.found.run;
  if (run.verdict() != Verdict::WA || calls.empty() || !calls.back().answer) {
    for (Case& call : calls) call.answer.reset();
    return;
  }
  failure.oracle = subject_.own_answers;
  const std::string output = run.output.text();
  // The user's checker may reject the very answer that it was given.
  if (output == calls.back().answer->text()) return;
  const auto gives = [&](const std::string& text) {
    return run_watched(grader_.solution, calls, grader_.cancel()).output.text() == text;
  };
  const bool has_others = calls.size() > 1 || calls.back().tests > 1;
  failure.evidence = Evidence::second_run;
  if (failure.is_sanitized) {
    if (gives(calls.back().answer->text())) failure.evidence = Evidence::fresh_memory;
  } else if (has_others && gives(output) && gives(output)) {
    failure.evidence = Evidence::other_tests;
  }
}

Searched FailureSearch::searched() const {
  const Tally& tally = grader_.tally();
  const std::uint64_t answered = tally.measures.cases - tally.unchecked - tally.undecided;
  Searched searched{answered, tally.largest_compared, tally.unchecked, tally.largest};
  if (subject_.own_answers) searched = {0, {}, tally.measures.cases, tally.largest, answered};
  searched.sanitized = grader_.sanitized_cases;
  searched.overflow = harmless_overflow_;
  searched.traced = subject_.traced;
  if (searched.traced > 0 && !best_)
    searched.unreached_lines = subject_.tracer({})->unreached_lines();
  if (!best_ && std::ranges::any_of(stages_, &Stage::is_guided))
    searched.untraced = subject_.why_untraced();
  searched.count = plan_.count;
  if (drawn_.count == kEndless) {
    std::uint64_t reached = tally.measures.cases;
    for (const auto& [gap, count] : tally.gaps) reached += count;
    // A shard may have one case fewer than its share of each stage.
    if (plan_.shard.count > 1) reached = (reached + stages_.size()) * plan_.shard.count;
    searched.count =
        drawn_.count_to_repeat(std::max(reached, drawn_.stages_for ? best_ends_at_ : 0));
  }
  return searched;
}

}  // namespace gauntlet
