#include "judge/stress/capacity.hpp"

#include "judge/base/clock.hpp"

namespace gauntlet {
namespace {

constexpr std::int64_t kSizes[] = {3,  4,   6,   8,    12,   16,     24,
                                   50, 100, 300, 1000, 5000, 20'000, 70'000};
constexpr std::int64_t kMagnitudes[] = {4,   8,    12,      20,         30,
                                        100, 1000, 100'000, 10'000'000, INT64_MAX};
constexpr std::int64_t kSizeForMagnitudes = 3;
constexpr double kBulkSeconds = 0.01, kLargeSeconds = 0.25, kSlowStartSeconds = 0.05,
                 kSlowestStartSeconds = 3;
constexpr int kFirstCases = 40;

struct Prober {
  const Space& space;
  const Oracle& oracle;
  const Cancel& cancel;
  double start;  // its time on the smallest case
  double limit;

  // A busy machine can slow any one run, so a slow case gets more than one chance.
  bool is_quick(const Case& test) const {
    const int chances = limit < kLargeSeconds ? 3 : 1;
    for (int chance = 0, cut_short = 0; chance < chances && cut_short < 2; ++chance) {
      const double began = now(), patience = limit + 0.15;
      // One that is cut short leaves its process to be started anew.
      if (chance > 0) warm_up();
      const double asked = chance > 0 ? now() : began;
      const bool answered = answer_within(patience, oracle, test, false, cancel).has_value();
      // A crash takes time too, but says nothing about the size.
      const bool crashed = !answered && now() - asked < patience;
      if (crashed) warm_up();
      if (crashed || now() - asked <= limit) return true;
      cut_short += now() - asked >= patience;
    }
    warm_up();
    return false;
  }

  void warm_up() const {
    Values input;
    if (!values::draw(*space.plan, 0, 0, {kSizes[0], kMagnitudes[0]}, input)) return;
    answer_within(5, oracle, space.case_of("", input), false, cancel);
  }

  bool can_answer(values::Caps caps) const {
    const std::vector<std::string_view> shapes = values::shapes_of(*space.plan);
    Values input;
    for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
      if (!is_one_of(shapes[shape], {"random", "ascending", "largest", "dense graph"})) continue;
      // Large cases cost too much to try many, and so does a reference that is slow to start.
      const bool tries_one = caps.size > values::Caps().size || start > kSlowStartSeconds;
      if (tries_one &&
          shapes[shape] != (caps.size == kSizeForMagnitudes || !values::has_lists(*space.plan)
                                ? "largest"
                                : "random"))
        continue;
      if (values::draw_shape(*space.plan, shape, caps, shape, input) &&
          !is_quick(space.case_of("", input))) {
        return false;
      }
    }
    return true;
  }

  // From caps that it can answer.
  values::Caps climb(values::Caps caps, std::int64_t most_size) const {
    // Each rung costs a start, and most references that are slow to start reach the top.
    if (start > kSlowStartSeconds && can_answer({most_size, INT64_MAX}))
      return {most_size, INT64_MAX};
    for (const std::int64_t magnitude : kMagnitudes) {
      if (magnitude <= caps.magnitude) continue;
      if (!can_answer({kSizeForMagnitudes, magnitude})) break;
      caps.magnitude = magnitude;
    }
    if (!values::has_lists(*space.plan)) return {most_size, caps.magnitude};
    for (const std::int64_t size : kSizes) {
      if (size <= caps.size) continue;
      if (size > most_size || !can_answer({size, caps.magnitude})) break;
      caps.size = size;
      if (size >= values::largest_size(*space.plan)) return {most_size, caps.magnitude};
    }
    return caps;
  }
};

}  // namespace

std::optional<Data> answer_within(double seconds, const Oracle& oracle, const Case& test,
                                  bool afresh, const Cancel& cancel) {
  const double deadline = now() + seconds;
  const Cancel impatient = [&] { return (cancel && cancel()) || now() > deadline; };
  try {
    return afresh ? oracle.answer_afresh(test, impatient) : oracle.answer(test, impatient);
  } catch (const NoAnswer&) {
    return std::nullopt;
  } catch (const Cancelled&) {
    throw_if(cancel);
    return std::nullopt;
  }
}

OracleCapacity measure_capacity(const Space& space, const Oracle& oracle, const Cancel& cancel) {
  const values::Caps least{kSizes[0], kMagnitudes[0]};
  OracleCapacity capacity{.least_seconds = kSlowestStartSeconds};
  // A drawn input may be invalid, and make the reference hang.
  std::vector<Values> inputs;
  for (const Example& example : space.spec().examples) inputs.push_back(example.arguments);
  std::ranges::stable_sort(inputs, {},
                           [&](const Values& input) { return space.size_of(input).amount; });
  const std::size_t first_drawn = std::min<std::size_t>(inputs.size(), 1);
  for (int index = kFirstCases; index-- > 0;) {
    if (Values input; values::draw(*space.plan, 0, index * 5, least, input))
      inputs.insert(inputs.begin() + static_cast<std::ptrdiff_t>(first_drawn), input);
  }
  int answered = 0, late = 0;
  std::exception_ptr fault;
  // Until it has answered, the wait may be for its build.
  double patience = HUGE_VAL;
  for (auto input = inputs.begin(); input != inputs.end() && late < 2; ++input) {
    const double began = now();
    try {
      oracle.answer(space.case_of("", *input),
                    [&] { return (cancel && cancel()) || now() > began + patience; });
      capacity.least_seconds = std::min(capacity.least_seconds, now() - began);
      patience = 0.2 + 2 * capacity.least_seconds;
      if (++answered == (capacity.least_seconds > kLargeSeconds ? 2 : 4)) break;
    } catch (const NoAnswer& failure) {
      if (!fault) fault = std::current_exception();
      late += failure.verdict == Verdict::TLE;
    } catch (const Cancelled&) {
      throw_if(cancel);
      ++late;
    }
  }
  if (answered == 0 && fault) std::rethrow_exception(fault);
  const Prober prober{space, oracle, cancel, capacity.least_seconds,
                      kBulkSeconds + 2 * capacity.least_seconds};
  capacity.caps = prober.climb(least, values::Caps().size);
  return capacity;
}

values::Caps largest_answerable(const Space& space, const Oracle& oracle,
                                const OracleCapacity& capacity, std::int64_t most_size,
                                const Cancel& cancel) {
  const Prober prober{space, oracle, cancel, capacity.least_seconds,
                      kLargeSeconds + 2 * capacity.least_seconds};
  prober.warm_up();
  return prober.climb(capacity.caps, most_size);
}

}  // namespace gauntlet
