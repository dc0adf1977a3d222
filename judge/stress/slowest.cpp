// Every shape is timed at growing sizes, and the slow ones go on to the largest. Edits then look
// for a slower neighbour of the slowest.
#include <cmath>

#include "judge/base/clock.hpp"
#include "judge/grading/judge.hpp"
#include "judge/grading/search.hpp"
#include "judge/problem/admit.hpp"
#include "judge/stress/engine.hpp"
#include "judge/stress/entrants.hpp"

namespace gauntlet {
namespace {

constexpr std::uint64_t kSmallestSize = 4;
constexpr double kEditSeconds = 2;
// Once all shapes of one size take this long together, only the slowest few go on.
constexpr double kSecondsForAllShapes = 1;
constexpr std::size_t kShapesKept = 4;
// Timings differ by less than these from run to run.
constexpr double kNoiseSeconds = 0.002;
constexpr double kNoiseFactor = 1.15;

// Doubling; in small steps if the largest is so small that the time may be exponential.
std::vector<std::uint64_t> sizes_up_to(std::uint64_t largest) {
  std::vector<std::uint64_t> sizes = {largest};
  while (sizes.back() > kSmallestSize) {
    sizes.push_back(largest <= 64 ? sizes.back() - std::max<std::uint64_t>(1, largest / 12)
                                  : (sizes.back() + 1) / 2);
  }
  return {sizes.rbegin(), sizes.rend()};
}

// The slope of time against size on logarithmic axes, over the last three sizes that take clearly
// longer than the start of a process.
std::optional<double> exponent_of(const std::map<std::uint64_t, double>& timings) {
  double start = HUGE_VAL;
  for (const auto& [size, seconds] : timings) start = std::min(start, seconds);
  std::vector<std::pair<double, double>> points;
  for (const auto& [size, seconds] : timings) {
    if (size > 0 && seconds - start > std::max(kNoiseSeconds / 2, start / 2)) {
      points.emplace_back(std::log(size), std::log(seconds - start));
    }
  }
  if (points.size() < 2) return std::nullopt;
  const auto& first = points[points.size() - std::min<std::size_t>(points.size(), 3)];
  return (points.back().second - first.second) / (points.back().first - first.first);
}

class SlowestSearch {
 public:
  SlowestSearch(Grader& grader, std::uint64_t seed) : grader_(grader), seed_(seed) {}

  void time_shapes() {
    std::set<std::string> kept;
    for (const std::uint64_t size : sizes_up_to(inputs_.largest_size())) {
      std::multimap<double, std::string, std::greater<>> by_time;
      double total = 0;
      for (Case& test : in_promising_order(inputs_.shapes_at(size, seed_))) {
        if (!kept.empty() && !kept.contains(test.name)) continue;
        const std::optional<double> seconds = time(test);
        if (failure) return;
        if (!seconds) continue;
        timings_[test.name][test.size.amount] = *seconds;
        by_time.emplace(*seconds, test.name);
        total += *seconds;
        if (*seconds >= seconds_) take(std::move(test), *seconds);
      }
      if (total < kSecondsForAllShapes) continue;
      kept.clear();
      for (const auto& [seconds, shape] : by_time) {
        if (kept.size() < kShapesKept) kept.insert(shape);
      }
    }
  }

  void edit_slowest(double seconds) {
    const double deadline = now() + seconds;
    const auto has_time = [&] { return !failure && now() < deadline; };
    std::uint64_t seed = seed_;
    const auto mutants = [&](const Case& best, const Offer& offer) {
      while (has_time()) {
        std::optional<Case> mutant = inputs_.mutate(best, ++seed);
        if (!mutant) continue;
        mutant->name = best.name;
        if (offer(std::move(*mutant)) != Choice::refused) return;
      }
    };
    // Twice, so that one slow moment of the machine's does not count.
    const auto is_slower = [&](Case& mutant) {
      const double enough = seconds_ * kNoiseFactor + kNoiseSeconds;
      if (time(mutant).value_or(0) < enough) return false;
      const double again = time(mutant).value_or(0);
      if (again >= enough) take(mutant, again);
      return again >= enough;
    };
    search_from(slowest.value(), {mutants, is_slower, has_time});
  }

  SlowestInput report() {
    const auto& timings = timings_[slowest->name];
    return {slowest->name, slowest->size, seconds_, timings, exponent_of(timings)};
  }

  std::optional<Case> slowest;
  std::optional<Confirmation> failure;

 private:
  void take(Case test, double seconds) {
    slowest = std::move(test);
    seconds_ = seconds;
  }

  // The shape that was slowest at the last size is the likeliest to end the search.
  std::vector<Case> in_promising_order(std::vector<Case> cases) const {
    std::stable_partition(cases.begin(), cases.end(),
                          [&](const Case& test) { return slowest && test.name == slowest->name; });
    return cases;
  }

  // Absent for an invalid case, and for one that fails.
  std::optional<double> time(const Case& test) {
    if (!admit(grader_.solution.problem, test, grader_.cancel()).is_admitted()) return std::nullopt;
    Run run = grader_.run_alone(test);
    if (run.verdict() == Verdict::TLE) run = grader_.run_alone(test);
    if (run.verdict() == Verdict::AC) return run.cpu_seconds;
    if (run.verdict() == Verdict::TLE) take(test, run.cpu_seconds);
    failure = Confirmation{{{test}, std::move(run)}};
    return std::nullopt;
  }

  Grader& grader_;
  std::uint64_t seed_;
  const InputSpace& inputs_ = *grader_.solution.problem.space;
  double seconds_ = 0;
  std::map<std::string, std::map<std::uint64_t, double>> timings_;  // by shape and size
};

}  // namespace

int find_slowest(const Task& task, Problem& problem, std::vector<Submission> submissions,
                 const StressPlan& plan, const KeepSlowest& keep) {
  problem.space->largest_size();  // a problem that cannot be drawn is wrong usage, not a result
  const std::optional<InputTerms> terms = problem.space->terms();
  if (terms) problem.facts.size_unit = "elements";
  const bool has_guessed_bounds =
      terms && std::ranges::count(terms->rules, RuleLine::Source::guessed, &RuleLine::source) > 0;
  if (submissions.empty()) submissions = passing_solutions(problem, task);
  const std::uint64_t seed = plan.chosen_seed();
  const Policy policy = [&](Grader& grader, Result& result) {
    SlowestSearch search(grader, seed);
    try {
      search.time_shapes();
      if (search.slowest) search.edit_slowest(plan.seconds.value_or(kEditSeconds));
    } catch (const Cancelled&) {
      result.reach = Reach::interrupted;
    }
    if (!search.slowest && !search.failure && result.reach == Reach::whole) {
      throw ProblemFault("no valid input could be drawn");
    }
    if (search.slowest &&
        (!search.failure || search.failure->found.run.verdict() == Verdict::TLE)) {
      result.slowest_input = search.report();
      result.slowest_input->saved_as = keep(result, *search.slowest);
    }
    if (!search.failure && has_guessed_bounds) result.notes.emplace_back(note::GuessedBounds{});
    return search.failure;
  };
  const std::vector<Entrant> entrants = entrants_for(problem, submissions);
  Judge judge(task);
  const StressScope scope{.cases = "the shapes and edits of its inputs, for the slowest",
                          .seed = seed};
  return judge.report({.command = Subcommand::stress, .scope = scope}, &problem, entrants, [&] {
    for (const Finding& finding : terms.value_or(InputTerms()).findings()) judge.emit(finding);
    judge.grade_all(entrants, policy, 1);
  });
}

}  // namespace gauntlet
