// The search for a failure. It ends at the first on a certain input. One on a possible input, or an
// answer that cannot be compared, is kept while the search goes on.
#include <random>

#include "judge/base/clock.hpp"
#include "judge/grading/judge.hpp"
#include "judge/grading/runner.hpp"
#include "judge/problem/admit.hpp"
#include "judge/stress/engine.hpp"
#include "judge/stress/entrants.hpp"
#include "judge/stress/generator.hpp"
#include "judge/stress/oracle.hpp"

namespace gauntlet {
namespace {

// Enough to start a process on a busy machine.
constexpr double kLeastSeconds = 0.1;
// Of a search that chooses its own time. It takes longer only for its essential stages.
constexpr double kUsualSeconds = 5, kLongestSeconds = 20;
// Each costs a whole time limit.
constexpr int kMostPossibleLimits = 3;

// For one submission. Infinite where a count ends the search.
struct Budget {
  double usual = HUGE_VAL;
  double longest = HUGE_VAL;
};

bool is_undecided(const Run& run) {
  return std::holds_alternative<reason::Undecided>(run.judgement.reason);
}

class FailureSearch {
 public:
  FailureSearch(Grader& grader, const Drawn& drawn, Shard shard, Pace pace)
      : grader_(grader), drawn_(drawn), shard_(shard), pace_(pace) {}

  std::optional<Confirmation> run(const Budget& budget) {
    const double began = now();
    double kept_time = 0;
    std::size_t essential = 0;
    for (std::size_t at = 0; at < drawn_.stages.size(); ++at) {
      kept_time += drawn_.stages[at].kept_time;
      if (drawn_.stages[at].is_essential) essential = at + 1;
    }
    grader_.planned_cases = drawn_.count < kEndless ? drawn_.count / shard_.count : 0;
    for (std::size_t at = 0; at < drawn_.stages.size() && !is_over_; ++at) {
      const Stage& stage = drawn_.stages[at];
      kept_time -= stage.kept_time;
      double deadline = began + (at < essential ? budget.longest : budget.usual) * (1 - kept_time);
      if (at == 0 || stage.kept_time > 0) deadline = std::max(deadline, now() + kLeastSeconds);
      if (now() < deadline) sweep(*shard_of(*stage.cases, shard_), deadline);
    }
    for (const Stage& stage : drawn_.stages) {
      if (is_over_ || !stage.is_sanitized) continue;
      if (auto crash = grader_.sanitized_failure(*shard_of(*stage.cases, shard_))) {
        take(std::move(*crash), "a small case");
      }
    }
    return best_;
  }

  bool is_decided() const { return is_decided_; }

 private:
  void sweep(const CaseSource& cases, double deadline) {
    Sweep sweep{.cases = cases, .pace = pace_, .deadline = deadline};
    sweep.excuses = [this](const Case& test, const Run& run) { return adds_nothing(test, run); };
    while (!is_over_) {
      std::optional<Confirmation> failure = grader_.next_failure(sweep);
      if (!failure) return;
      take(std::move(*failure), "case " + std::to_string(grader_.tally().measures.cases));
      if (now() > deadline) return;
    }
  }

  bool adds_nothing(const Case& test, const Run& run) const {
    if (!best_ || is_undecided(run)) return best_.has_value();
    return !is_undecided(best_->found.run) && !is_limit(run.verdict()) &&
           run.verdict() != Verdict::JE && !admit(problem_, test, grader_.cancel()).is_certain();
  }

  void take(Confirmation failure, const std::string& number) {
    std::vector<OpenRule> unchecked;
    for (const Case& call : failure.found.calls) {
      std::ranges::move(admit(problem_, call, grader_.cancel()).unchecked,
                        std::back_inserter(unchecked));
    }
    const Run& run = failure.found.run;
    if (!drawn_.is_named && !failure.found.calls.empty()) {
      std::string& name = failure.found.calls.back().name;
      name = number + " (" + name + ")";
    }
    if (is_undecided(run)) {
      if (!best_) best_ = std::move(failure);
      return;
    }
    is_decided_ = unchecked.empty() && run.verdict() != Verdict::JE;
    // No input is certain while a rule that holds for all of them is open.
    is_over_ = unchecked.empty() || run.verdict() == Verdict::JE ||
               std::ranges::any_of(unchecked, &OpenRule::holds_for_all) ||
               (is_limit(run.verdict()) && ++possible_limits_ == kMostPossibleLimits);
    if (is_decided_ || !best_ || is_undecided(best_->found.run)) best_ = std::move(failure);
  }

  Grader& grader_;
  const Problem& problem_ = grader_.solution.problem;
  const Drawn& drawn_;
  Shard shard_;
  Pace pace_;
  std::optional<Confirmation> best_;
  bool is_decided_ = false;
  bool is_over_ = false;
  int possible_limits_ = 0;
};

// An example is certain and has its answer, whatever is known of other inputs.
std::optional<Confirmation> failed_example(Grader& grader) {
  for (const Case& test : examples_of(grader.solution.problem)) {
    Run run = run_watched(grader.solution, {&test, 1}, grader.cancel());
    if (run.verdict() == Verdict::WA || run.verdict() == Verdict::RTE)
      return Confirmation{{{test}, std::move(run)}};
  }
  return std::nullopt;
}

Searched searched_by(const Tally& tally, const Drawn& drawn, const StressPlan& plan,
                     std::uint64_t seed) {
  Searched searched{tally.measures.cases - tally.unchecked - tally.undecided,
                    tally.largest_compared, tally.unchecked, tally.largest};
  if (drawn.is_seeded) searched.seed = seed;
  searched.count = plan.count;
  if (drawn.count == kEndless || plan.seconds) {
    std::uint64_t reached = tally.measures.cases;
    for (const auto& [gap, count] : tally.gaps) reached += count;
    // A shard may have one case fewer than its share of each stage.
    if (plan.shard.count > 1) reached = (reached + drawn.stages.size()) * plan.shard.count;
    if (drawn.count == kEndless) searched.count = drawn.count_to_repeat(reached);
  }
  return searched;
}

// A generator's cases are the user's choice, and a reference gets long for them. Drawn ones are
// kept to what it answers in the time that a solution has.
void choose_oracle(Problem& problem, const std::vector<Submission>& submissions,
                   const StressPlan& plan, const Cancel& cancel) {
  Limits limits = kReferenceLimits;
  if (plan.generator.empty())
    limits.cpu_seconds = std::max(10.0, problem.limits.cpu_seconds.value_or(0));
  if (plan.reference)
    return use_reference(problem, *plan.reference, limits, cancel, plan.samples_are_sure);
  std::vector<ReferenceSource> voters;
  if (submissions.empty()) {
    voters = accepted_voters(problem.jury);
  } else if (!problem.oracle && submissions.size() > 1) {
    for (const Submission& each : submissions) voters.push_back({each, each.name});
  }
  use_majority(problem, voters, limits, cancel);
}

Budget budget_for(const Drawn& drawn, const StressPlan& plan, double spent, double submissions) {
  if (plan.seconds) {
    const double each = std::max(*plan.seconds - spent, *plan.seconds / 2) / submissions;
    return {each, each};
  }
  if (drawn.count < kEndless) return {};
  const double usual = std::max(1.0, kUsualSeconds / submissions);
  return {usual, usual * kLongestSeconds / kUsualSeconds};
}

}  // namespace

// Shards must agree on the seed. A new one is small enough for any generator's atoi.
std::uint64_t StressPlan::chosen_seed() const {
  return seed.value_or(shard.count > 1 ? 1 : std::random_device()() % 1'000'000'000);
}

int stress(const Task& task, Problem& problem, std::vector<Submission> submissions,
           const StressPlan& plan) {
  if (!plan.generator.empty())
    draw_from_generator(problem, plan.generator, plan.inputs, task.cancel);
  const std::optional<InputTerms> terms = problem.space->terms();
  if (terms) problem.facts.size_unit = "elements";
  choose_oracle(problem, submissions, plan, task.cancel);
  const std::uint64_t seed = plan.chosen_seed();
  const double began = now();
  const Drawn drawn =
      problem.space->draw({seed, plan.seconds && !plan.count ? kEndless : plan.count}, task.cancel);
  const double spent = now() - began;
  if (submissions.empty()) submissions = passing_solutions(problem, task);
  const Budget budget = budget_for(drawn, plan, spent, static_cast<double>(submissions.size()));

  const Policy policy = [&](Grader& grader, Result& result) {
    FailureSearch search(grader, drawn, plan.shard, plan.timings ? Pace::sampled : Pace::batched);
    std::optional<Confirmation> failure;
    try {
      failure = search.run(budget);
      if (!search.is_decided() && plan.samples_are_sure) {
        if (std::optional<Confirmation> example = failed_example(grader)) failure = example;
      }
    } catch (const Cancelled&) {
      result.reach = Reach::interrupted;
    }
    result.searched = searched_by(grader.tally(), drawn, plan, seed);
    return failure;
  };

  const bool is_timed = budget.usual < HUGE_VAL;
  StressScope scope{drawn.scope, std::nullopt, plan.seconds, plan.shard, is_timed && !plan.seconds};
  if (drawn.is_seeded) scope.seed = seed;
  if (scope.chooses_its_time)
    scope.seconds = budget.usual * static_cast<double>(submissions.size());
  const std::vector<Entrant> entrants = entrants_for(problem, submissions);
  Judge judge(task);
  return judge.report({.command = Subcommand::stress, .scope = scope}, &problem, entrants, [&] {
    for (const Finding& finding : terms.value_or(InputTerms()).findings()) judge.emit(finding);
    for (const Finding& finding : drawn.findings) judge.emit(finding);
    // Against the clock, each has the whole machine in its turn.
    judge.grade_all(entrants, policy, is_timed ? 1 : task.settings.jobs);
  });
}

}  // namespace gauntlet
