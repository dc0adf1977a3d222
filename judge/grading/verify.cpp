#include "judge/grading/expectation.hpp"
#include "judge/grading/grading.hpp"
#include "judge/grading/judge.hpp"
#include "judge/grading/stored_run.hpp"
#include "judge/language/toolchain.hpp"

namespace gauntlet {
namespace {

constexpr double kPatienceSeconds = 300;
constexpr double kHurryFactor = 20;

// How far a solution runs.
enum class Extent : std::uint8_t {
  scored_cases,  // those that count for its score
  to_a_limit,    // up to the first case on which it passes a time or memory limit
  hurried,       // all, with less time after the first time-out
  every_case,
};

Extent extent_for(const Problem& problem, const JurySolution& solution, bool thorough) {
  if (thorough) return Extent::every_case;
  const auto is_met_by_scored_cases = [](const Rule& rule) {
    const bool any_failure_will_do = rule.required.size() + 1 == kAnyVerdict.size();
    return rule.permitted == kAnyVerdict && rule.message.empty() &&
           (rule.required.empty() || !rule.graded.empty() || (any_failure_will_do && !rule.covers));
  };
  if (problem.scoring) {
    return std::ranges::all_of(solution.rules, is_met_by_scored_cases) ? Extent::scored_cases
                                                                       : Extent::every_case;
  }
  if (problem.jury.limit_ends_a_run) return Extent::to_a_limit;
  const auto is_met_by_time_outs = [](const Rule& rule) {
    return !rule.covers && rule.message.empty() && rule.permitted.contains(Verdict::TLE) &&
           (rule.required.empty() || rule.required.contains(Verdict::TLE));
  };
  return std::ranges::all_of(solution.rules, is_met_by_time_outs) ? Extent::hurried
                                                                  : Extent::every_case;
}

// Hundreds of time-outs would take hours. A short limit still shows most crashes and wrong answers
// among them.
void hurry(Limits& limits, std::uint64_t remaining, Result& result) {
  if (limits.cpu_seconds * static_cast<double>(remaining) <= kPatienceSeconds) return;
  limits.cpu_seconds /= kHurryFactor;
  result.notes.emplace_back(
      say(Says::hurried, count_of(remaining, "case"), format_seconds(limits.cpu_seconds)));
}

std::optional<Confirmation> run_to(Extent extent, Grader& grader, Result& result) {
  StoredRun run(grader);
  while (extent != Extent::scored_cases) {
    const std::optional<Verdict> verdict = run.next_verdict();
    if (verdict == Verdict::JE) return *run.failure_with(Verdict::JE);
    if (!verdict || (extent == Extent::to_a_limit && is_limit(*verdict))) break;
    if (extent == Extent::hurried && verdict == Verdict::TLE)
      hurry(grader.solution.limits, run.cases_left(), result);
  }
  return run.conclude(result);
}

// Leaves out, with a warning, the solutions whose language is not installed.
std::vector<JurySolution> runnable(std::vector<JurySolution> solutions,
                                   std::vector<Finding>& findings) {
  const bool had_accepted = std::ranges::any_of(solutions, &JurySolution::is_accepted);
  std::erase_if(solutions, [&](const JurySolution& solution) {
    try {
      toolchain(language_of(solution.submission));
      return false;
    } catch (const UsageError& error) {
      findings.push_back(
          {Finding::Level::warning, solution.submission.name, note::NotJudged{error.what()}});
      return true;
    }
  });
  if (solutions.empty() ||
      (had_accepted && std::ranges::none_of(solutions, &JurySolution::is_accepted))) {
    findings.push_back({Finding::Level::failed, "solutions", say(Says::none_accepted_runs)});
  }
  return solutions;
}

bool has_one_kill(const Result& result, const Problem& problem) {
  const auto failed = [](const CaseResult& each) { return each.judgement.verdict != Verdict::AC; };
  return result.by_case.size() == problem.tests.size() &&
         std::ranges::count_if(result.by_case, failed) == 1;
}

std::vector<std::string> group_names(const std::vector<Case>& cases) {
  std::vector<std::string> names;
  for (const Case& test : cases) {
    if (std::ranges::count(names, test.group->name) == 0) names.push_back(test.group->name);
  }
  return names;
}

}  // namespace

int verify(const Task& task, const Problem& problem, bool thorough) {
  const Jury& jury = problem.jury;
  std::vector<Finding> skipped;
  const std::vector<JurySolution> solutions = runnable(jury.solutions, skipped);
  std::vector<Submission> submissions;
  std::map<std::string, Extent> extents;
  for (const JurySolution& solution : solutions) {
    submissions.push_back(solution.submission);
    extents[solution.submission.name] = extent_for(problem, solution, thorough);
  }
  const Policy policy = [&](Grader& grader, Result& result) {
    result.expectation.emplace();
    return run_to(extents.at(result.file), grader, result);
  };

  std::vector<Finding> warnings;
  std::vector<TimedSolution> to_time;
  const auto hold_to_rules = [&](std::size_t position, Result& result) {
    result.expectation = expectation_of(solutions[position], result);
    if (solutions[position].is_accepted() && result.verdict() == Verdict::TLE &&
        toolchain(*result.language).version.starts_with("cpython")) {
      result.notes.emplace_back(say(Says::try_pypy));
    }
    if (!result.passed()) return;
    if (jury.wants_several_kills && has_one_kill(result, problem)) {
      warnings.push_back({Finding::Level::warning, result.file,
                          say(Says::only_kill, result.failure.value().name)});
    }
    if (const std::optional<Score>& score = result.score;
        solutions[position].is_accepted() && score && score->best && !score->is_best()) {
      warnings.push_back({Finding::Level::warning, result.file,
                          note::BelowBestScore{score->points, *score->best}});
    }
    if (jury.margins) to_time.push_back({&solutions[position], result});
  };

  const std::vector<Entrant> entrants = entrants_for(problem, submissions);
  const Started started{.command = Subcommand::verify, .groups = group_names(problem.tests)};
  Judge judge(task);
  return judge.report(started, &problem, entrants, [&] {
    if (jury.audit) {
      for (const Finding& finding : jury.audit(task.cancel)) judge.emit(finding);
    }
    for (const Finding& finding : skipped) judge.emit(finding);
    judge.grade_all(entrants, policy, task.settings.jobs, hold_to_rules);
    for (const Finding& warning : warnings) judge.emit(warning);
    if (!jury.margins) return;
    for (const Finding& finding : check_margins(task, problem, to_time)) judge.emit(finding);
  });
}

}  // namespace gauntlet
