#include "judge/grading/expectation.hpp"

#include "judge/problem/executor.hpp"

namespace gauntlet {
namespace {

using enum Breach::Kind;

std::optional<Breach> breach_by_cases(const Rule& rule, const Result& result) {
  bool has_required = rule.required.empty();
  bool has_message = rule.message.empty();
  for (const CaseResult& each : result.by_case) {
    if (!rule.applies_to(each.name)) continue;
    const Verdict verdict = each.judgement.verdict;
    if (!rule.permitted.contains(verdict)) return Breach{forbidden_verdict, rule, each};
    has_required = has_required || rule.required.contains(verdict);
    const auto* said = each.judgement.reason.as<std::string>();
    has_message = has_message || (said != nullptr && contains(*said, rule.message));
  }
  if (has_required && has_message) return std::nullopt;
  return Breach{has_required ? missing_message : missing_verdict, rule};
}

std::optional<Breach> breach_by_score(const Rule& rule, const Score& score) {
  const GroupScore whole{"", score.verdict, score.points, score.best};
  if (!rule.graded.empty() && !rule.graded.contains(score.verdict))
    return Breach{forbidden_grade, rule, {}, whole};
  if (rule.is_partial && !rule.score && score.is_best()) return Breach{best_score, rule, {}, whole};
  if (!rule.score) return std::nullopt;
  std::vector<GroupScore> covered = rule.covers ? score.groups : std::vector{whole};
  std::erase_if(covered, [&](const GroupScore& group) {
    const std::string parent = fs::path(group.name).parent_path();
    return !rule.applies_to(group.name) || (!parent.empty() && rule.applies_to(parent));
  });
  if (covered.empty()) return Breach{no_group, rule};
  for (const GroupScore& group : covered) {
    if (!are_same_points(group.points,
                         std::clamp(group.points, rule.score->least, rule.score->most)))
      return Breach{other_score, rule, {}, group};
  }
  return std::nullopt;
}

std::optional<Breach> breach_of(const Rule& rule, const Result& result) {
  if (result.verdict() == Verdict::CE || result.verdict() == Verdict::JE)
    return Breach{not_run, rule};
  const std::optional<Breach> breach = breach_by_cases(rule, result);
  return breach || !result.score ? breach : breach_by_score(rule, *result.score);
}

double slowest_under(const Rule& rule, const Result& result) {
  double slowest = 0;
  for (const CaseResult& each : result.by_case) {
    if (rule.applies_to(each.name)) slowest = std::max(slowest, each.cpu_seconds);
  }
  return slowest;
}

// The slowest of the rule's runs when those that timed out get more time; absent if one still does.
std::optional<double> slowest_given(double seconds, const Task& task, const Problem& problem,
                                    const TimedSolution& timed, const Rule& rule) {
  const Program program =
      build_for(problem, timed.solution->submission, Role::submission, task.cancel);
  Limits limits = timed.result.limits;
  limits.cpu_seconds = seconds;
  const std::unique_ptr<Executor> executor = executor_for({problem, program, limits});
  std::optional<double> slowest;
  const std::vector<CaseResult>& results = timed.result.by_case;
  // The largest cases tend to come last.
  for (auto each = results.rbegin(); each != results.rend(); ++each) {
    if (each->judgement.verdict != Verdict::TLE || !rule.applies_to(each->name)) continue;
    const Run run =
        executor->run(*std::ranges::find(problem.tests, each->name, &Case::name), task.cancel);
    if (run.verdict() == Verdict::TLE) return std::nullopt;
    slowest = std::max(slowest.value_or(0), run.cpu_seconds);
  }
  return slowest;
}

}  // namespace

Expectation expectation_of(const JurySolution& solution, const Result& result) {
  Expectation expectation{solution.rules.front().label};
  for (const Rule& rule : solution.rules) {
    if (!expectation.breach) expectation.breach = breach_of(rule, result);
  }
  for (const CaseResult& each : result.by_case) {
    if (each.judgement.verdict != Verdict::AC) ++expectation.kills[each.group->name];
  }
  return expectation;
}

std::vector<Finding> check_margins(const Task& task, const Problem& problem,
                                   const std::vector<TimedSolution>& timed) {
  const Margins& margins = problem.jury.margins.value();
  std::vector<Finding> findings;
  const auto warn = [&](const Result& result, const note::NearLimit& near) {
    if (std::ranges::count(findings, result.file, &Finding::subject) == 0)
      findings.push_back({Finding::Level::warning, result.file, near});
  };
  double least = margins.limit_for(0);
  for (const TimedSolution& each : timed) {
    for (const Rule& rule : each.solution->rules) {
      if (rule.bound != TimeBound::lower) continue;
      const double slowest = slowest_under(rule, each.result),
                   limit = each.result.limits.cpu_seconds;
      least = std::max(least, margins.limit_for(slowest));
      if (slowest * margins.accepted > limit)
        warn(each.result, {slowest, margins.accepted, limit, true});
    }
  }
  double most = HUGE_VAL;
  for (const TimedSolution& each : timed) {
    for (const Rule& rule : each.solution->rules) {
      if (rule.bound != TimeBound::upper) continue;
      const double limit = each.result.limits.cpu_seconds;
      const double given = std::max(limit, margins.must_fit ? least : 0) * margins.too_slow;
      const std::optional<double> slowest = slowest_given(given, task, problem, each, rule);
      if (!slowest) continue;
      most = std::min(most, *slowest / margins.too_slow);
      if (*slowest < limit * margins.too_slow)
        warn(each.result, {*slowest, margins.too_slow, limit, false});
    }
  }
  if (margins.must_fit && least > most)
    findings.push_back({Finding::Level::failed, "time limit",
                        say(Says::no_limit_fits, format_seconds(least), format_seconds(most))});
  return findings;
}

}  // namespace gauntlet
