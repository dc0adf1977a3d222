// The commands that judge on cases that are at hand.
#include "judge/grading/grading.hpp"
#include "judge/grading/judge.hpp"
#include "judge/grading/shown_run.hpp"
#include "judge/grading/stored_run.hpp"

namespace gauntlet {
namespace {

// A score needs all the cases that count.
std::optional<Confirmation> first_failure(Grader& grader, Result& result) {
  if (grader.solution.problem.scoring) return StoredRun(grader).conclude(result);
  const CaseList list(grader.solution.problem.tests);
  Sweep sweep{list};
  grader.planned_cases = list.size();
  const std::optional<Confirmation> failure = grader.next_failure(sweep);
  return failure ? failure : grader.sanitized_failure(list);
}

std::optional<Confirmation> run_every_test(Grader& grader, Result& result) {
  StoredRun run(grader);
  while (run.next_verdict()) {
  }
  const std::optional<Confirmation> failure = run.conclude(result);
  return failure ? failure : grader.sanitized_failure(CaseList(grader.solution.problem.tests));
}

int grade_and_report(const Task& task, Subcommand command, const Problem* shared,
                     const std::vector<Entrant>& entrants, const Policy& policy,
                     const std::vector<Finding>& findings = {},
                     const std::function<void(std::size_t, Result&)>& finish = {}) {
  Judge judge(task);
  return judge.report({command}, shared, entrants, [&] {
    for (const Finding& finding : findings) judge.emit(finding);
    judge.grade_all(entrants, policy, task.settings.jobs, finish);
  });
}

}  // namespace

int submit(const Task& task, const Problem* shared, const std::vector<Entrant>& entrants,
           const std::vector<Finding>& findings) {
  return grade_and_report(task, Subcommand::submit, shared, entrants, first_failure, findings);
}

int mark(const Task& task, const Problem* shared, const std::vector<Entrant>& entrants,
         const std::vector<Finding>& findings) {
  return grade_and_report(task, Subcommand::submit, shared, entrants, run_every_test, findings);
}

int test(const Task& task, const Problem* shared, const std::vector<Entrant>& entrants,
         const std::vector<Finding>& findings) {
  return grade_and_report(task, Subcommand::test, shared, entrants, run_every_test, findings);
}

int shrink(const Task& task, const Problem& problem, const Submission& submission) {
  const auto explain = [&](std::size_t, Result& result) {
    for (const Case& test : problem.tests) {
      if (!result.failure || test.name != result.failure->name) continue;
      if (const std::string rule = problem.space->broken_rule(test); !rule.empty())
        result.failure->caveats.emplace_back(note::Breaks{rule});
    }
    if (!result.failure || result.failure->shrunk || result.verdict() == Verdict::JE) return;
    using enum note::NotShrunk::Cause;
    const bool lacks_answers = result.failure->run.expected && !problem.oracle;
    result.notes.emplace_back(note::NotShrunk{is_limit(result.verdict()) ? passes_a_limit
                                              : lacks_answers            ? no_reference
                                              : problem.function         ? is_simplest
                                                                         : no_simpler_text});
  };
  return grade_and_report(task, Subcommand::shrink, &problem, entrants_for(problem, {submission}),
                          first_failure, problem.space->terms().value_or(InputTerms()).findings(),
                          explain);
}

int run_once(const Task& task, const Problem& problem, const Submission& submission,
             std::span<const Case> cases, const std::function<void(const Run&)>& whole) {
  const Policy policy = [&](Grader& grader, Result& result) -> std::optional<Confirmation> {
    for (const Case& test : cases) {
      Run run = grader.run_alone(test);
      if (whole) whole(run);
      if (run.verdict() != Verdict::AC) {
        result.passing_run.reset();
        return Confirmation{{{test}, std::move(run)}};
      }
      result.passing_run = shown_run(problem, test, run);
    }
    return std::nullopt;
  };
  Task unshrunk = task;
  unshrunk.settings.shrink = false;  // the user asked about this case
  return grade_and_report(unshrunk, Subcommand::run, &problem, entrants_for(problem, {submission}),
                          policy);
}

}  // namespace gauntlet
