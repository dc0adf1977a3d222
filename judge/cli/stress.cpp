// stress and shrink.
#include "judge/cli/advice.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/problems.hpp"
#include "judge/cli/submissions.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/formats/open.hpp"

namespace gauntlet {
namespace {

bool looks_beside(const StressOptions& options, const std::vector<Submission>& submissions) {
  const UsersInputs& inputs = options.judging.problem.inputs;
  return !options.plan.generator.empty() || !options.reference.empty() || !inputs.layout.empty() ||
         !inputs.constraints.empty() ||
         (!submissions.empty() && (has_contest_beside(submissions[0].path) ||
                                   (options.slowest && has_cases_beside(submissions[0].path))));
}

// Beside the source, under a name that no sample has.
std::string keep_slowest(const Result& result, const Case& test) {
  const fs::path source = result.file == "-" ? "stdin" : result.file;
  const fs::path path =
      source.parent_path() / (source.stem().string() + std::string(kSlowestEnding));
  return write_own_file(path, test.input.text());
}

}  // namespace

int execute(const StressOptions& options) {
  const JudgingOptions& judging = options.judging;
  if (judging.paths.empty() && judging.problem.folder.empty())
    throw UsageError(
        "PATH is required, unless --problem names a package; see `gauntlet stress --help`");
  StressPlan plan = options.plan;
  const std::vector<Submission> submissions =
      submissions_of(judging, takes_functions(judging.problem) && plan.generator.empty());
  Task task = task_for(Subcommand::stress, judging);
  const bool is_beside = looks_beside(options, submissions);
  task.sink = with_advice(task.sink, judging, judging.problem.folder.empty() && !is_beside);
  const ProblemRequest request{.otherwise = is_beside ? Default::beside : Default::safe_walk,
                               .use = Use::trying,
                               .saves = task.settings.save,
                               .cancel = task.cancel};
  const std::unique_ptr<Problem> problem =
      submissions.empty() ? problem_named(judging.problem, request)
                          : problem_for(submissions[0], judging.problem, request);
  if (options.slowest) return find_slowest(task, *problem, submissions, plan, keep_slowest);
  plan.reference = reference_at(options.reference);
  plan.inputs = judging.problem.inputs;
  plan.timings = judging.format == Format::html;
  // Samples that merely lie beside a generator's cases may be another problem's.
  plan.samples_are_sure = plan.generator.empty() || !judging.problem.folder.empty();
  if (!plan.samples_are_sure && problem->tests.empty() && !problem->function)
    problem->facts.title = "Generated cases";
  return stress(task, *problem, submissions, plan);
}

int execute(const ShrinkOptions& options) {
  const Submission submission = submissions_of(options.judging, false).at(0);
  ProblemRequest request{.own = OwnCases::named(options.input, options.reference.empty()),
                         .reference = reference_at(options.reference)};
  const Task task = task_for(Subcommand::shrink, options.judging);
  request.saves = task.settings.save;
  request.cancel = task.cancel;
  return shrink(task, *problem_for(submission, options.judging.problem, request), submission);
}

}  // namespace gauntlet
