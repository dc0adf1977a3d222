// stress and shrink.
#include <random>

#include "judge/cli/advice.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/problems.hpp"
#include "judge/cli/submissions.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/formats/open.hpp"
#include "judge/formats/package_parts.hpp"
#include "judge/formats/samples.hpp"
#include "judge/problem/reference.hpp"
#include "judge/stress/capacity.hpp"
#include "judge/stress/generated.hpp"

namespace gauntlet {
namespace {

// A generator's cases are the user's choice, and a reference gets long for them. Drawn ones are
// kept to what it answers in the time that a solution has.
Limits limits_for_references(const Problem& problem, bool has_generator) {
  Limits limits = kReferenceLimits;
  if (!has_generator) limits.cpu_seconds = std::max(10.0, problem.limits.cpu_seconds.value_or(0));
  return limits;
}

// The reference; else what the problem has; else, if there are several files, their majority.
void choose_oracle(Problem& problem, const fs::path& reference,
                   const std::vector<Submission>& submissions, const Limits& limits) {
  if (!reference.empty()) {
    problem.oracle = first_to_answer(problem, {reference_at(reference)}, limits);
  } else if (!problem.oracle && submissions.size() > 1) {
    std::vector<ReferenceSource> voters;
    voters.reserve(submissions.size());
    for (const Submission& each : submissions) voters.push_back({each, each.name});
    problem.oracle = majority_of(problem, voters, limits);
    problem.facts.remarks.push_back(
        {Finding::Level::note, "answers", note::Majority{submissions[0].name}});
  }
}

// A wrong reference would convict a right solution. Samples that merely lie beside a generator's
// cases may be another problem's, so they earn only a warning.
void try_the_reference(Problem& problem, const fs::path& reference, bool samples_are_sure,
                       const Cancel& cancel) {
  std::string missed;
  try {
    if (!reference.empty()) missed = sample_missed_by_oracle(problem, cancel);
  } catch (const ProblemFault&) {
    return;  // it is told of when an answer is needed
  }
  if (missed.empty()) return;
  const std::string label = reference_at(reference).label;
  const std::string fault = "is itself wrong on " + missed;
  if (samples_are_sure) {
    problem.oracle = faulty_oracle(label + " " + fault +
                                   "\n`gauntlet test` shows how. If several answers are right, "
                                   "pass --checker, --tolerance or --any-order.");
  } else {
    problem.facts.remarks.push_back({Finding::Level::warning, label, fault});
  }
}

bool looks_beside(const StressOptions& options, const std::vector<Submission>& submissions) {
  const UsersInputs& inputs = options.judging.problem.opening.inputs;
  return !options.generator.empty() || !options.reference.empty() || !inputs.layout.empty() ||
         !inputs.constraints.empty() ||
         (options.slowest && !submissions.empty() && has_cases_beside(submissions[0].path));
}

std::unique_ptr<Problem> problem_to_stress(const StressOptions& options,
                                           const std::vector<Submission>& submissions,
                                           const Task& task) {
  const ProblemOptions& problem = options.judging.problem;
  const bool has_generator = !options.generator.empty();
  Wish wish{looks_beside(options, submissions) ? Default::beside : Default::safe_walk,
            {},
            true,
            task.settings.save,
            task.cancel};
  wish.equip = [&](Problem& opened) {
    if (options.slowest) return;
    const Limits limits = limits_for_references(opened, has_generator);
    choose_oracle(opened, options.reference, submissions, limits);
    try_the_reference(opened, options.reference, !has_generator || !problem.folder.empty(),
                      task.cancel);
    if (submissions.empty() && options.reference.empty()) {
      if (const auto said = let_the_accepted_vote(opened, limits))
        opened.facts.remarks.push_back(*said);
    }
    Opening opening = problem.opening;
    opening.cancel = task.cancel;
    if (!has_generator) return;
    if (opened.tests.empty() && !opened.function && problem.folder.empty())
      opened.facts.title = "Generated cases";
    draw_from_generator(opened, options.generator, opening);
  };
  return submissions.empty() ? problem_named(problem, wish)
                             : problem_for(submissions[0], problem, wish);
}

// Those of the jury's solutions that the stored cases do not reject, whatever their folder.
std::vector<Submission> passing_solutions(const Problem& problem, const Task& task) {
  std::vector<Submission> all, passing;
  all.reserve(problem.jury.solutions.size());
  for (const JurySolution& solution : problem.jury.solutions) all.push_back(solution.submission);
  const auto collect = [&, shown = task.sink](const Event& event) {
    const auto* result = std::get_if<Result>(&event);
    if (result != nullptr && result->passed())
      passing.push_back(*std::ranges::find(all, result->file, &Submission::name));
    if (std::holds_alternative<Progress>(event)) shown(event);
  };
  submit({{.jobs = task.settings.jobs, .shrink = false}, collect, task.cancel}, &problem,
         entrants_for(problem, all));
  throw_if(task.cancel);
  if (passing.empty())
    throw UsageError("the problem has no solution that passes its tests; name one to stress");
  return passing;
}

// Beside the source, under a name that no sample has.
std::string keep_slowest(const Result& result, const Case& test) {
  const fs::path source = result.file == "-" ? "stdin" : result.file;
  const fs::path path =
      source.parent_path() / (source.stem().string() + std::string(kSlowestEnding));
  replace_file(path, test.input.text());
  return path;
}

}  // namespace

int execute(const StressOptions& options) {
  const JudgingOptions& judging = options.judging;
  if (judging.paths.empty() && judging.problem.folder.empty())
    throw UsageError(
        "PATH is required, unless --problem names a package; see `gauntlet stress --help`");
  std::vector<Submission> submissions =
      submissions_of(judging, takes_functions(judging.problem) && options.generator.empty());
  Task task = task_for(Subcommand::stress, judging);
  task.sink = with_advice(task.sink, judging,
                          judging.problem.folder.empty() && !looks_beside(options, submissions));
  const std::unique_ptr<Problem> problem = problem_to_stress(options, submissions, task);
  if (!problem->inputs->can_draw()) {
    throw UsageError(
        "stress cannot tell this problem's inputs from its samples; pass --input with their "
        "layout, or --generator");
  }
  if (submissions.empty()) submissions = passing_solutions(*problem, task);
  StressPlan plan = options.plan;
  // Shards must agree on the seed. A new one is small enough for any generator's atoi.
  plan.drawing.seed =
      options.seed.value_or(plan.shard.count > 1 ? 1 : std::random_device()() % 1'000'000'000);
  if (options.slowest) {
    SlowestPlan slowest{.seed = plan.drawing.seed, .keep = keep_slowest};
    slowest.edit_seconds = plan.seconds.value_or(slowest.edit_seconds);
    return find_slowest(task, *problem, submissions, slowest);
  }
  if (plan.seconds && !plan.drawing.count) plan.drawing.count = kEndless;
  plan.timings = judging.format == Format::html;
  return stress(task, *problem, submissions, plan);
}

int execute(const ShrinkOptions& options) {
  const Submission submission = submissions_of(options.judging, false).at(0);
  Wish wish{.own = OwnCases::named(options.input, options.reference.empty()), .draws = true};
  const Task task = task_for(Subcommand::shrink, options.judging);
  wish.saves = task.settings.save;
  wish.cancel = task.cancel;
  wish.equip = [&](Problem& opened) {
    choose_oracle(opened, options.reference, {}, kReferenceLimits);
    try_the_reference(opened, options.reference, true, task.cancel);
  };
  return shrink(task, *problem_for(submission, options.judging.problem, wish), submission);
}

}  // namespace gauntlet
