#include "judge/stress/stages.hpp"

#include <fmt/format.h>

#include <map>

#include "judge/stress/source.hpp"

namespace gauntlet {
namespace {

constexpr std::uint64_t kLargeCases = 30, kCappedCases = 25;
constexpr std::uint64_t kPilotCalls = 600, kPilotRuns = 60;
// Past the tiniest cases, whose answers are not typical.
constexpr std::uint64_t kFirstTypical = 20'000;
constexpr std::int64_t kPilotSize = 12;
constexpr int kGenerations = 3;

class StreamCases : public DrawnSource {
 public:
  using DrawnSource::DrawnSource;

 protected:
  std::optional<Made> make(std::uint64_t index, Values& input, const Cancel&) const override {
    const auto shape =
        values::draw(*context_.space->plan, context_.seed, index, context_.capacity.caps, input);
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
    if (std::optional<Values> found = mutant(rare, index, context_.capacity.caps)) {
      input = std::move(*found);
      return Made{"near a rare answer"};
    }
    return StreamCases::make(kEndless + index, input, cancel);
  }

 private:
  std::optional<Values> mutant(const std::vector<Values>& rare, std::uint64_t key,
                               values::Caps caps) const {
    if (rare.empty()) return std::nullopt;
    Random random(derive_seed(~context_.seed, key));
    const Values& parent = rare[random.below(static_cast<int>(rare.size()))];
    std::optional<Values> child = values::mutate(*context_.space->plan, parent, random, caps);
    while (child && random.one_in(3))
      child = values::mutate(*context_.space->plan, *child, random, caps);
    return child;
  }

  std::optional<std::string> answer_to(const Values& input, const Cancel& cancel) const {
    const CaseOrGap found = answered(context_.space->case_of("", input), false, cancel);
    const Case* test = std::get_if<Case>(&found);
    return test != nullptr && test->answer ? std::optional(test->answer->text()) : std::nullopt;
  }

  std::vector<Values> pilot(const Cancel& cancel) const {
    const std::uint64_t length = context_.problem.function ? kPilotCalls : kPilotRuns;
    values::Caps caps = context_.capacity.caps;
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
      if (values::draw(*context_.space->plan, ~context_.seed, kFirstTypical + index, caps, input))
        ask(input);
    }
    const auto commonest =
        std::ranges::max_element(counts, {}, [](auto& each) { return each.second; });
    if (commonest == counts.end() || 3 * commonest->second < 2 * cases.size()) return {};
    const std::string common = commonest->first;
    for (const Example& example : context_.space->spec().examples) {
      if (obeys(context_.space->spec(), example.arguments)) ask(example.arguments);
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
// can answer, and then a few of the largest, which without an answer can show only a crash or a
// limit.
class LargeCases : public DrawnSource {
 public:
  using DrawnSource::DrawnSource;
  bool pack(std::span<const std::uint64_t>, Batch&, const Cancel&) const override { return false; }

 protected:
  std::optional<Made> make(std::uint64_t index, Values& input,
                           const Cancel& cancel) const override {
    // These most often break a large run.
    constexpr std::string_view kFirst[] = {"largest", "random", "ascending", "all equal"};
    const Space& space = *context_.space;
    const Oracle* oracle = context_.problem.oracle.get();
    const values::Caps all{values::kMostElements, INT64_MAX};
    const std::uint64_t turn = index % kLargeCases;
    const std::uint64_t seed = derive_seed(context_.seed, ~index);
    std::size_t shape = (index < kLargeCases ? index : seed) % shapes_.size();
    values::Caps caps = context_.capacity.caps;
    bool wants_answer = true;
    if (turn >= kCappedCases) {
      caps = answerable_.get([&] {
        return oracle ? largest_answerable(space, *oracle, context_.capacity, cancel) : all;
      });
      // Without an answer, nothing shows that a case breaks what was not read, or a promise.
      const bool is_sure = space.spec().account.unread.empty() && space.spec().answer_rules.empty();
      const bool is_answerable = caps.size == all.size && caps.magnitude == all.magnitude;
      const std::uint64_t late = turn - kCappedCases;
      wants_answer = late < 2 || is_answerable || !is_sure;
      if (index < kLargeCases)
        shape = std::ranges::find(shapes_, kFirst[late % std::size(kFirst)]) - shapes_.begin();
    }
    if (!values::draw_shape(*space.plan, shape, wants_answer ? caps : all, seed, input))
      return std::nullopt;
    return Made{shapes_[shape], wants_answer};
  }

 private:
  std::vector<std::string_view> shapes_ = values::shapes_of(*context_.space->plan);
  Lazy<values::Caps> answerable_;
};

// The fault is told as each submission's result.
class FaultyCases : public CaseSource {
 public:
  explicit FaultyCases(std::string fault) : fault_(std::move(fault)) {}
  std::uint64_t size() const override { return 1; }
  CaseOrGap at(std::uint64_t, const Cancel&) const override { throw ProblemFault(fault_); }

 private:
  std::string fault_;
};

class Stretch : public CaseSource {
 public:
  Stretch(std::shared_ptr<const CaseSource> whole, std::uint64_t first, std::uint64_t count)
      : whole_(std::move(whole)), first_(first), count_(count) {}

  std::uint64_t size() const override { return count_; }
  CaseOrGap at(std::uint64_t index, const Cancel& cancel) const override {
    return whole_->at(first_ + index, cancel);
  }
  CaseOrGap afresh(std::uint64_t index, const Cancel& cancel) const override {
    return whole_->afresh(first_ + index, cancel);
  }
  bool pack(std::span<const std::uint64_t> indexes, Batch& batch,
            const Cancel& cancel) const override {
    std::vector<std::uint64_t> moved(indexes.begin(), indexes.end());
    for (std::uint64_t& index : moved) index += first_;
    return whole_->pack(moved, batch, cancel);
  }
  CaseOrGap unpack(std::uint64_t index, std::string_view request, std::string_view answer,
                   const Cancel& cancel) const override {
    return whole_->unpack(first_ + index, request, answer, cancel);
  }

 private:
  std::shared_ptr<const CaseSource> whole_;
  std::uint64_t first_;
  std::uint64_t count_;
};

// One kind of case, and how many of them have their place.
struct Lane {
  std::shared_ptr<const CaseSource> cases;
  std::uint64_t taken = 0;
};

struct Schedule {
  Drawn& drawn;
  std::uint64_t left = drawn.count;

  void add(Lane& lane, std::uint64_t count, Stage stage = {}) {
    count = std::min(count, left);
    if (count == 0) return;
    stage.cases = std::make_unique<Stretch>(lane.cases, lane.taken, count);
    drawn.stages.push_back(std::move(stage));
    lane.taken += count;
    left -= count;
  }
};

// Where answers cannot be compared, that one test has none must not hide among other tests.
std::shared_ptr<Space> space_to_draw(const Problem& problem, const Space& space) {
  auto drawn = std::make_shared<Space>(space);
  if (problem.wrap_checker && !space.tests.empty()) {
    if (auto single = space.plan_with({space.tests + " == 1"})) drawn->plan = std::move(single);
  }
  return drawn;
}

}  // namespace

Drawn draw_stages(const Problem& problem, const Space& whole, const Drawing& drawing,
                  const Cancel& cancel) {
  Drawn drawn{.count = drawing.count.value_or(kEndless), .is_named = false};
  DrawingContext context{problem, space_to_draw(problem, whole), {}, drawing.seed};
  try {
    if (problem.oracle)
      context.capacity = measure_capacity(*context.space, *problem.oracle, cancel);
  } catch (const ProblemFault& fault) {
    drawn.stages.push_back({std::make_unique<FaultyCases>(fault.what())});
    drawn.scope = "drawn cases";
    return drawn;
  }
  const values::Caps caps = context.capacity.caps;
  if (caps.size < values::Caps().size || caps.magnitude < INT64_MAX) {
    drawn.findings.push_back(
        {Finding::Level::note, "reference",
         note::SlowPast{
             caps.size < values::Caps().size ? std::optional(caps.size) : std::nullopt,
             caps.magnitude < INT64_MAX ? std::optional(caps.magnitude) : std::nullopt}});
  }
  const std::optional<std::uint64_t> all = values::count_of_all(*context.space->plan, caps);
  const std::uint64_t beyond_all = caps.magnitude < INT64_MAX ? kLargeCases : 0;
  if (all && !drawing.count) drawn.count = *all + beyond_all;
  drawn.scope = so_many_cases(drawn.count) + " drawn from the constraints";

  Lane stream{std::make_shared<StreamCases>(context)}, large{std::make_shared<LargeCases>(context)};
  Lane rare{problem.oracle && !all ? std::make_shared<RareCases>(context) : nullptr};
  Lane& rare_or_more = rare.cases ? rare : stream;
  Schedule schedule{drawn};
  if (all) {
    schedule.add(stream, *all, {.is_essential = true, .is_sanitized = true});
    schedule.add(large, beyond_all, {.is_essential = true});
  }
  schedule.add(stream, 200, {.is_essential = true, .is_sanitized = true});
  schedule.add(large, 8, {.is_essential = true});
  schedule.add(stream, 440, {.is_sanitized = true});
  schedule.add(rare_or_more, 160);
  schedule.add(large, kLargeCases - 8, {.is_essential = true});
  for (std::uint64_t round = 4000; schedule.left > 0; round = std::min(4 * round, kEndless)) {
    schedule.add(stream, round / 4 * 3);
    schedule.add(rare_or_more, round / 4);
    schedule.add(large, round / 16'000);
  }
  return drawn;
}

}  // namespace gauntlet
