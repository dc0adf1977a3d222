// The command `stress`: who answers, what is drawn, and for how long.
#include <random>

#include "judge/base/clock.hpp"
#include "judge/grading/judge.hpp"
#include "judge/grading/runner.hpp"
#include "judge/stress/engine.hpp"
#include "judge/stress/entrants.hpp"
#include "judge/stress/failure_search.hpp"
#include "judge/stress/generator.hpp"
#include "judge/stress/oracle.hpp"

namespace gauntlet {
namespace {

// Of a search that chooses its own time.
constexpr double kUsualSeconds = 5, kLongestSeconds = 20;

// An example is certain and has its answer, whatever is known of other inputs.
std::optional<Confirmation> failed_example(Grader& grader) {
  for (const Case& test : examples_of(grader.solution.problem)) {
    const auto run_it = [&] { return run_watched(grader.solution, {&test, 1}, grader.cancel()); };
    Run run = run_it();
    if (is_limit(run.verdict())) run = run_it();  // the machine may have been busy
    if (run.verdict() != Verdict::AC && run.verdict() != Verdict::JE)
      return Confirmation{{{test}, std::move(run)}};
  }
  return std::nullopt;
}

// A generator's cases are the user's choice, and a reference gets long for them. Drawn ones are
// kept to what it answers in the time that a solution has. Returns whether the examples can judge:
// one that the reference fails too may have several right answers.
bool choose_oracle(Problem& problem, const std::vector<Submission>& submissions,
                   const StressPlan& plan, const Cancel& cancel) {
  Limits limits = kReferenceLimits;
  if (plan.generator.empty())
    limits.cpu_seconds = std::max(10.0, problem.limits.cpu_seconds.value_or(0));
  if (plan.reference)
    return use_reference(problem, *plan.reference, limits, cancel,
                         plan.samples_are_sure ? nullptr : &submissions) &&
           plan.samples_are_sure;
  std::vector<ReferenceSource> voters;
  if (submissions.empty()) {
    voters = accepted_voters(problem.jury);
  } else if (!problem.oracle && submissions.size() > 1) {
    for (const Submission& each : submissions) voters.push_back({each, each.name});
  }
  use_majority(problem, voters, limits, cancel);
  return plan.samples_are_sure;
}

Budget budget_for(const Drawn& drawn, const StressPlan& plan, double spent, double submissions) {
  if (plan.seconds) {
    const double each = std::max(*plan.seconds - spent, *plan.seconds / 2) / submissions;
    return {each, each, true};
  }
  if (plan.count || (drawn.count < kEndless && !drawn.stages_for)) return {};
  if (drawn.count < kEndless) return {kLongestSeconds, kLongestSeconds};
  const double usual = std::max(1.0, kUsualSeconds / submissions);
  return {usual, std::max(usual, usual * (kLongestSeconds - spent) / kUsualSeconds)};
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
  const bool examples_can_judge = choose_oracle(problem, submissions, plan, task.cancel);
  const std::uint64_t seed = plan.chosen_seed();
  const double began = now();
  const Drawn drawn =
      problem.space->draw({seed, plan.seconds && !plan.count ? kEndless : plan.count}, task.cancel);
  const double spent = now() - began;
  if (submissions.empty()) submissions = passing_solutions(problem, task);
  const Budget budget = budget_for(drawn, plan, spent, static_cast<double>(submissions.size()));
  const bool is_timed = plan.seconds || drawn.count == kEndless;

  const Policy policy = [&](Grader& grader, Result& result) {
    FailureSearch search(grader, submission_named(result.file, submissions), drawn, plan);
    std::optional<Confirmation> failure;
    try {
      // With answers, the search is likely to find a smaller failure than an example's.
      if (!problem.oracle && examples_can_judge) failure = failed_example(grader);
      const double start = now();
      if (!failure) failure = search.run(budget);
      if (!failure && !is_timed && now() - start > budget.longest)
        result.notes.emplace_back(say(Says::out_of_time, std::to_string(drawn.count)));
      if (problem.oracle && examples_can_judge && !search.is_decided()) {
        if (std::optional<Confirmation> example = failed_example(grader)) failure = example;
      }
    } catch (const Cancelled&) {
      result.reach = Reach::interrupted;
    }
    result.searched = search.searched();
    if (drawn.is_seeded) result.searched->seed = seed;
    return failure;
  };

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
