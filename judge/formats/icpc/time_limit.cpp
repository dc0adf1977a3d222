#include "judge/formats/icpc/time_limit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "checker/compare/tokens.hpp"
#include "judge/base/text.hpp"
#include "judge/language/cache.hpp"
#include "judge/problem/executor.hpp"

namespace gauntlet {
namespace {

// A solution that takes longer is in the wrong folder, and says nothing about the limit.
constexpr double kCeilingSeconds = 30;

struct Timed {
  Program program;
  std::vector<Rule> rules;  // those that bound the limit from below
};

std::vector<Timed> timed_solutions(const Problem& problem, const Cancel& cancel) {
  std::vector<Timed> solutions;
  for (JurySolution solution : problem.jury.solutions) {
    std::erase_if(solution.rules, [](const Rule& rule) { return rule.bound != TimeBound::lower; });
    if (solution.rules.empty()) continue;
    try {
      solutions.push_back({build_for(problem, solution.submission, Role::reference, cancel),
                           std::move(solution.rules)});
    } catch (const CompileError&) {
      continue;  // for `verify` to report, like a language whose tools are missing
    } catch (const UsageError&) {
      continue;
    }
  }
  return solutions;
}

// A build's paths name its source, flags and compiler.
std::string key_of(const fs::path& package, const std::vector<Timed>& solutions) {
  std::vector<std::string> parts = {"slowest run"};
  for (const fs::path& path : list_files(package)) {
    parts.insert(parts.end(), {path.lexically_relative(package), digest_of_file(path)});
  }
  for (const Timed& timed : solutions) parts.push_back(digest(timed.program.pattern.arguments));
  return digest(parts);
}

// Absent if it reaches the ceiling. One case runs at a time, so that none slows another.
std::optional<double> slowest_run(const Problem& problem, const Timed& timed,
                                  const Cancel& cancel) {
  Limits limits = problem.limits.in(*timed.program.language);
  limits.cpu_seconds = kCeilingSeconds;
  double slowest = 0;
  for (const Case& test : problem.tests) {
    const auto covers = [&](const Rule& rule) { return rule.applies_to(test.name); };
    if (std::ranges::none_of(timed.rules, covers)) continue;
    const Run run = executor_for({problem, timed.program, limits})->run(test, cancel);
    if (run.verdict() == Verdict::TLE) return std::nullopt;
    slowest = std::max(slowest, run.cpu_seconds);
  }
  return slowest;
}

std::optional<double> slowest_accepted_run(const Problem& problem, const fs::path& package,
                                           const Opening& opening) {
  const Cancel& cancel = opening.cancel;
  const std::vector<Timed> solutions = timed_solutions(problem, cancel);
  if (solutions.empty()) return std::nullopt;
  const auto measure = [&](const fs::path& folder) {
    if (opening.on_timing) opening.on_timing();
    std::optional<double> slowest;
    for (const Timed& timed : solutions) {
      slowest = std::max(slowest, slowest_run(problem, timed, cancel));
    }
    write_file(folder / "seconds", slowest ? fmt::format("{}", *slowest) : "");
  };
  const std::string key = key_of(package, solutions);
  const auto lease = cached(key, measure, cancel);
  return parse_number(read_file(cache_folder(key) / "seconds"));
}

}  // namespace

void infer_time_limit(Problem& problem, const Metadata& metadata, const Opening& opening) {
  const std::optional<double> slowest = slowest_accepted_run(problem, metadata.root, opening);
  if (!slowest) {
    return problem.facts.remarks.push_back(
        {Finding::Level::warning, "time limit", say(Says::no_time_limit)});
  }
  const double margin = metadata.margins.accepted;
  const double limit = metadata.margins.limit_for(*slowest);
  problem.limits.cpu_seconds = limit;
  problem.facts.remarks.push_back(
      {Finding::Level::note, "time limit",
       say(Says::time_limit_inferred, format_seconds(limit), margin, format_seconds(*slowest))});
}

}  // namespace gauntlet
