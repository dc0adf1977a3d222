#include "judge/stress/stages.hpp"

#include <fmt/format.h>

#include <map>

#include "judge/stress/source.hpp"

namespace gauntlet {
namespace {

constexpr std::uint64_t kUsualCalls = 10'000, kUsualRuns = 1000, kFewestCases = 200;
constexpr double kUsualSeconds = 15;  // of the reference, at most, if no count is given
constexpr std::uint64_t kLargeCases = 30, kCappedCases = 25;
constexpr std::uint64_t kLongestPilot = 600;
constexpr std::int64_t kPilotSize = 12;
constexpr int kGenerations = 3;

class StreamCases : public DrawnSource {
 public:
  using DrawnSource::DrawnSource;

 protected:
  std::optional<Made> make(std::uint64_t index, Values& input, const Cancel&) const override {
    const auto shape = values::draw(*stage_.space.plan, stage_.seed, stage_.first + index,
                                    stage_.capacity.caps, input);
    return shape ? std::optional(Made{*shape}) : std::nullopt;
  }
};

// A boolean that is false 99% of the time tests little. A pilot finds the cases with other answers,
// and their mutants lie on both sides of the line. Where no answer prevails, the stream goes on.
class RareCases : public StreamCases {
 public:
  using StreamCases::StreamCases;

 protected:
  std::optional<Made> make(std::uint64_t index, Values& input,
                           const Cancel& cancel) const override {
    const std::vector<Values>& rare = rare_.get([&] { return pilot(cancel); });
    if (std::optional<Values> found = mutant(rare, stage_.first + index, stage_.capacity.caps)) {
      input = std::move(*found);
      return Made{"near a rare answer"};
    }
    return StreamCases::make(index, input, cancel);
  }

 private:
  std::optional<Values> mutant(const std::vector<Values>& rare, std::uint64_t key,
                               values::Caps caps) const {
    if (rare.empty()) return std::nullopt;
    Random random(derive_seed(~stage_.seed, key));
    const Values& parent = rare[random.below(static_cast<int>(rare.size()))];
    std::optional<Values> child = values::mutate(*stage_.space.plan, parent, random, caps);
    while (child && random.one_in(3))
      child = values::mutate(*stage_.space.plan, *child, random, caps);
    return child;
  }

  std::optional<std::string> answer_to(const Values& input, const Cancel& cancel) const {
    Case test = stage_.space.case_of("", input);
    if (answer(test, input, false, cancel) || !test.answer) return std::nullopt;
    return test.answer->text();
  }

  std::vector<Values> pilot(const Cancel& cancel) const {
    const std::uint64_t length = std::min(kLongestPilot, stage_.count / 4);
    values::Caps caps = stage_.capacity.caps;
    caps.size = std::min(caps.size, kPilotSize);
    std::vector<std::pair<Values, std::string>> cases;
    std::map<std::string, std::size_t> counts;
    const auto ask = [&](const Values& input) {
      const std::optional<std::string> answer = answer_to(input, cancel);
      if (answer) cases.emplace_back(input, *answer);
      if (answer) ++counts[*answer];
    };
    Values input;
    for (std::uint64_t index = 0; index < length; ++index) {
      // Past the tiniest cases, whose answers are not typical.
      if (values::draw(*stage_.space.plan, ~stage_.seed, 20'000 + index, caps, input)) ask(input);
    }
    const auto commonest =
        std::ranges::max_element(counts, {}, [](auto& each) { return each.second; });
    if (commonest == counts.end() || 3 * commonest->second < 2 * cases.size()) return {};
    const std::string common = commonest->first;
    for (const Example& example : stage_.space.spec().examples) {
      if (obeys(stage_.space.spec(), example.arguments)) ask(example.arguments);
    }
    std::vector<Values> rare;
    for (std::uint64_t generation = 0, key = kEndless * 2;; ++generation) {
      for (auto& [each, answer] : std::exchange(cases, {})) {
        if (answer != common && std::ranges::count(rare, each) == 0)
          rare.push_back(std::move(each));
      }
      if (generation == kGenerations) return rare;
      for (std::uint64_t index = 0; index < length / 2; ++index) {
        if (const std::optional<Values> child = mutant(rare, key++, caps)) ask(*child);
      }
    }
  }

  Lazy<std::vector<Values>> rare_;
};

// A round has each shape as large as the stream's caps allow, then a few as large as the reference
// bears, and then a few of the largest, which without an answer can show only a crash or a limit.
class LargeCases : public DrawnSource {
 public:
  using DrawnSource::DrawnSource;
  bool pack(std::span<const std::uint64_t>, Batch&, const Cancel&) const override { return false; }

 protected:
  std::optional<Made> make(std::uint64_t index, Values& input,
                           const Cancel& cancel) const override {
    // These most often break a large run.
    constexpr std::string_view kFirst[] = {"largest", "random", "ascending", "all equal"};
    const Space& space = stage_.space;
    const Oracle* oracle = stage_.problem.oracle.get();
    const values::Caps all{values::kMostElements, INT64_MAX};
    const std::uint64_t turn = index % kLargeCases;
    const std::uint64_t seed = derive_seed(stage_.seed, ~index);
    std::size_t shape = (index < kLargeCases ? index : seed) % shapes_.size();
    values::Caps caps = stage_.capacity.caps;
    bool wants_answer = true;
    if (turn >= kCappedCases) {
      caps = utmost_.get([&] {
        return oracle ? largest_answerable(space, *oracle, stage_.capacity, cancel) : all;
      });
      // Without an answer, nothing shows that a case breaks what was not read, or a promise.
      const bool is_sure = space.spec().account.unread.empty() && space.spec().answer_rules.empty();
      const bool is_borne = caps.size == all.size && caps.magnitude == all.magnitude;
      const std::uint64_t late = turn - kCappedCases;
      wants_answer = late < 2 || is_borne || !is_sure;
      if (index < kLargeCases)
        shape = std::ranges::find(shapes_, kFirst[late % std::size(kFirst)]) - shapes_.begin();
    }
    if (!values::draw_shape(*space.plan, shape, wants_answer ? caps : all, seed, input))
      return std::nullopt;
    return Made{shapes_[shape], wants_answer};
  }

 private:
  std::vector<std::string_view> shapes_ = values::shapes_of(*stage_.space.plan);
  Lazy<values::Caps> utmost_;
};

// The fault is told as each submission's result.
class FaultyCases : public CaseSource {
 public:
  explicit FaultyCases(std::string fault) : fault_(std::move(fault)) {}
  std::uint64_t size() const override { return kUsualRuns; }
  CaseOrGap at(std::uint64_t, const Cancel&) const override { throw ProblemFault(fault_); }

 private:
  std::string fault_;
};

std::uint64_t usual_count(const Problem& problem, const OracleCapacity& capacity) {
  std::uint64_t count = problem.function ? kUsualCalls : kUsualRuns;
  while (count / 5 >= kFewestCases && count * capacity.usual_seconds > kUsualSeconds &&
         capacity.usual_seconds > 3 * capacity.least_seconds) {
    count /= 5;
  }
  return count;
}

}  // namespace

Drawn draw_stages(const Problem& problem, const Space& space, const Drawing& drawing,
                  const Cancel& cancel) {
  Drawn drawn;
  Stage stage{problem, space, {}, drawing.seed};
  try {
    if (problem.oracle) stage.capacity = measure_capacity(space, *problem.oracle, cancel);
  } catch (const ProblemFault& fault) {
    drawn.stages.push_back(std::make_unique<FaultyCases>(fault.what()));
    drawn.scope = "drawn cases";
    return drawn;
  }
  const values::Caps caps = stage.capacity.caps;
  if (caps.size < values::Caps().size || caps.magnitude < INT64_MAX) {
    drawn.findings.push_back(
        {Finding::Level::note, "reference",
         note::Bears{caps.size < values::Caps().size ? std::optional(caps.size) : std::nullopt,
                     caps.magnitude < INT64_MAX ? std::optional(caps.magnitude) : std::nullopt}});
  }
  const auto add = [&]<class Source>(std::uint64_t count) {
    stage.first += std::exchange(stage.count, count);
    if (count > 0) drawn.stages.push_back(std::make_unique<Source>(stage));
  };
  std::uint64_t count = drawing.count.value_or(usual_count(problem, stage.capacity));
  const std::optional<std::uint64_t> all = values::count_of_all(*space.plan, caps);
  const bool is_exhaustive = all && !drawing.count && *all <= count;
  if (is_exhaustive) count = *all + (caps.magnitude < INT64_MAX ? kLargeCases : 0);
  const std::uint64_t large = is_exhaustive ? count - *all
                              : count == kEndless
                                  ? count / 8
                                  : std::min(count / 25, std::max(kLargeCases, count / 20'000));
  const std::uint64_t rare = problem.oracle && !all ? count / 4 : 0;
  add.operator()<StreamCases>(count - large - rare);
  add.operator()<RareCases>(rare);
  add.operator()<LargeCases>(large);
  drawn.scope = so_many_cases(count) + " drawn from the constraints";
  return drawn;
}

}  // namespace gauntlet
