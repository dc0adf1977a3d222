// Every shape is timed at growing sizes, and the slow ones go on to the largest. Edits then look
// for a slower neighbour of the slowest.
#include <cmath>

#include "judge/base/clock.hpp"
#include "judge/grading/judge.hpp"
#include "judge/grading/search.hpp"
#include "judge/problem/admit.hpp"
#include "judge/stress/engine.hpp"
#include "judge/stress/entrants.hpp"
#include "judge/stress/subject.hpp"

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
// A trace of more takes longer than the timings that it would spare.
constexpr std::uint64_t kMostCounted = 5'000'000;

// Doubling; in small steps if the largest is so small that the time may be exponential.
std::vector<std::uint64_t> sizes_up_to(std::uint64_t largest) {
  std::vector<std::uint64_t> sizes = {largest};
  while (sizes.back() > kSmallestSize) {
    sizes.push_back(largest <= 64 ? sizes.back() - std::max<std::uint64_t>(1, largest / 12)
                                  : (sizes.back() + 1) / 2);
  }
  return {sizes.rbegin(), sizes.rend()};
}

// The slope of cost against size on logarithmic axes, by least squares over the largest sizes. The
// cost of a start is taken off, and what is left must stand clear of the noise.
std::optional<double> exponent_of(const std::map<std::uint64_t, double>& costs, double noise) {
  constexpr std::size_t kMostPoints = 5;
  constexpr double kMostError = 0.15;
  double start = HUGE_VAL;
  for (const auto& [size, cost] : costs) start = std::min(start, cost);
  std::vector<std::pair<double, double>> points;
  for (auto largest = costs.rbegin(); largest != costs.rend(); ++largest) {
    const auto [size, cost] = *largest;
    if (size == 0 || cost - start <= std::max(noise, start / 2) || points.size() == kMostPoints)
      break;
    points.emplace_back(std::log(size), std::log(cost - start));
  }
  if (points.size() < 3) return std::nullopt;
  const auto count = static_cast<double>(points.size());
  double mean_x = 0, mean_y = 0, xx = 0, xy = 0, yy = 0;
  for (const auto& [x, y] : points) mean_x += x / count, mean_y += y / count;
  for (const auto& [x, y] : points) {
    xx += (x - mean_x) * (x - mean_x);
    xy += (x - mean_x) * (y - mean_y);
    yy += (y - mean_y) * (y - mean_y);
  }
  const double slope = xy / xx,
               error = std::sqrt(std::max(0.0, yy - slope * xy) / (count - 2) / xx);
  return error <= kMostError * std::max(1.0, slope / 2) ? std::optional(slope) : std::nullopt;
}

class SlowestSearch {
 public:
  SlowestSearch(Grader& grader, const Submission& submission, std::uint64_t seed)
      : grader_(grader), subject_(grader.solution, submission), seed_(seed) {}

  void time_shapes() {
    std::set<std::string> kept;
    for (const std::uint64_t size : sizes_up_to(inputs_.largest_size())) {
      std::multimap<double, std::string, std::greater<>> by_time;
      double total = 0;
      std::optional<Case> at_this_size;
      for (const ShapedCase& shape : in_promising_order(inputs_.shapes_at(size, seed_))) {
        std::optional<Case> drawn =
            kept.empty() || kept.contains(shape.name) ? shape.draw() : std::nullopt;
        if (!drawn) continue;
        Case& test = *drawn;
        const std::optional<double> seconds = time(test);
        if (failure) return;
        if (!seconds) continue;
        if (by_time.empty() || *seconds > by_time.begin()->first) at_this_size = test;
        by_time.emplace(*seconds, test.name);
        total += *seconds;
        if (*seconds >= seconds_) take(std::move(test), *seconds);
      }
      if (at_this_size) measure(*at_this_size, size, by_time.begin()->first);
      if (failure) return;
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
    // Counted work shows a step that is far too small for the clock.
    std::optional<std::uint64_t> work = work_on(slowest.value());
    const auto is_slower = [&](Case& mutant) {
      if (!work) return takes_longer(mutant);
      if (!is_valid(mutant)) return false;
      const std::optional<std::uint64_t> its = work_on(mutant);
      if (its && *its <= *work) return false;
      work = its;
      return true;
    };
    Case heaviest = search_from(*slowest, {mutants, is_slower, has_time});
    if (const std::optional<double> last = failure ? std::nullopt : time(heaviest); last > seconds_)
      take(std::move(heaviest), *last);
  }

  SlowestInput report() const {
    SlowestInput found{slowest->name, slowest->size, seconds_, timings_,
                       exponent_of(timings_, kNoiseSeconds)};
    // The count misses what a library does, so it may lie below the time's growth.
    if (!found.exponent && timings_.size() == work_.size() && !failure) {
      found.exponent = exponent_of(work_, 0);
      found.is_counted = true;
    }
    return found;
  }

  std::optional<Case> slowest;
  std::optional<Confirmation> failure;

 private:
  void take(Case test, double seconds) {
    slowest = std::move(test);
    seconds_ = seconds;
  }

  // The slowest of many runs is partly the unluckiest, so the lesser of two counts.
  void measure(const Case& test, std::uint64_t size, double seconds) {
    // A shape may grow by steps, and then its own size says more than the one that was asked for.
    const std::uint64_t reached = test.size.amount > size / 2 ? test.size.amount : size;
    timings_[reached] = std::min(seconds, time(test).value_or(seconds));
    if (work_.size() + 1 < timings_.size()) return;
    if (const std::optional<std::uint64_t> work = work_on(test))
      work_[reached] = static_cast<double>(*work);
  }

  // Absent if it cannot be counted, or is too much.
  std::optional<std::uint64_t> work_on(const Case& test) const {
    Tracer* tracer = is_drawn_by_rules_ ? subject_.tracer(grader_.cancel()) : nullptr;
    const Trace trace = tracer ? tracer->run(test, kMostCounted, grader_.cancel()) : Trace();
    return trace.is_whole ? std::optional(trace.work) : std::nullopt;
  }

  // Twice, so that one slow moment of the machine's does not count.
  bool takes_longer(const Case& mutant) {
    const double enough = seconds_ * kNoiseFactor + kNoiseSeconds;
    if (time(mutant).value_or(0) < enough) return false;
    const double again = time(mutant).value_or(0);
    if (again >= enough) take(mutant, again);
    return again >= enough;
  }

  bool is_valid(const Case& test) const {
    return admit(grader_.solution.problem, test, grader_.cancel()).is_admitted();
  }

  // The shape that was slowest at the last size is the likeliest to end the search.
  std::vector<ShapedCase> in_promising_order(std::vector<ShapedCase> cases) const {
    std::stable_partition(cases.begin(), cases.end(), [&](const ShapedCase& each) {
      return slowest && each.name == slowest->name;
    });
    return cases;
  }

  // Absent for an invalid case, and for one that fails.
  std::optional<double> time(const Case& test) {
    if (!is_valid(test)) return std::nullopt;
    Run run = grader_.run_alone(test);
    if (run.verdict() == Verdict::TLE) run = grader_.run_alone(test);
    if (run.verdict() == Verdict::AC) return run.cpu_seconds;
    if (run.verdict() == Verdict::TLE) take(test, run.cpu_seconds);
    failure = Confirmation{{{test}, std::move(run)}};
    return std::nullopt;
  }

  Grader& grader_;
  Subject subject_;
  std::uint64_t seed_;
  const InputSpace& inputs_ = *grader_.solution.problem.space;
  double seconds_ = 0;
  bool is_drawn_by_rules_ = inputs_.terms().has_value();
  std::map<std::uint64_t, double> timings_, work_;  // of the slowest input of each size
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
    SlowestSearch search(grader, submission_named(result.file, submissions), seed);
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
    if (!search.failure && has_guessed_bounds) result.notes.emplace_back(say(Says::bounds_guessed));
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
