#include "judge/stress/entrants.hpp"

namespace gauntlet {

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

}  // namespace gauntlet
