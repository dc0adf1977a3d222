#include "judge/stress/guide.hpp"

#include <array>
#include <bit>
#include <deque>
#include <map>

#include "generators/aim/aim.hpp"
#include "judge/base/clock.hpp"

namespace gauntlet {
namespace {

// These bound the memory.
constexpr std::size_t kMostTraced = 20'000, kLargestKept = 1024;
// When news has stopped, one input in so many is still traced.
constexpr std::uint64_t kSparseTraces = 32;
constexpr int kSmallGap = 8, kStepsAtOnce = 8;
// A goal is an outcome of a comparison: less, equal or greater. This one is equality by a step.
constexpr int kByStep = 3;
constexpr int kTries[] = {1, 6, 1, 2 * kStepsAtOnce};

class Guide {
 public:
  Guide(DrawingContext context, InputKind fresh, Subject& subject)
      : context_(std::move(context)), fresh_(std::move(fresh)), subject_(subject) {}

  std::optional<Made> make(std::uint64_t index, Values& input, const Cancel& cancel) {
    Tracer* tracer = subject_.tracer(cancel);
    if (tracer == nullptr) return fresh_(index, input, cancel);
    std::unique_lock lock(mutex_);
    for (; next_ <= index; ++next_) {
      if (is_due()) trace_next(*tracer, cancel);
    }
    if (const auto found = turned_.find(index); found != turned_.end()) {
      input = space_.values_of(found->second).value();
      return Made{"a comparison turned"};
    }
    const std::optional<Values> parent = parent_for(index);
    lock.unlock();
    return child_of(parent, index, input, cancel);
  }

 private:
  struct Kept {
    std::uint64_t index;
    Values input;
  };
  // The outcomes that a comparison has had, and how many edits were made for each goal.
  struct Site {
    std::array<bool, 3> is_seen{};
    std::array<int, 4> tries{};
  };
  struct Attempt {
    std::uint32_t site;
    int outcome;
    Values input;
  };

  bool is_due() const {
    const std::uint64_t least = context_.problem.function ? 300 : 100;
    return subject_.traced < kMostTraced &&
           (!attempts_.empty() || next_ < least + 4 * last_news_ || next_ % kSparseTraces == 0);
  }

  // Of those that were kept before that index; the later ones more often. None for a fresh input.
  std::optional<Values> parent_for(std::uint64_t index) const {
    const auto count =
        static_cast<int>(std::ranges::lower_bound(kept_, index, {}, &Kept::index) - kept_.begin());
    Random random(derive_seed(context_.seed + 2, index));
    if (count == 0 || index < 8 || random.one_in(3)) return std::nullopt;
    const int one = random.below(count);
    return kept_[std::max(one, random.below(count))].input;
  }

  std::optional<Made> child_of(std::optional<Values> near, std::uint64_t index, Values& input,
                               const Cancel& cancel) const {
    Random random(derive_seed(context_.seed + 3, index));
    for (int edits = random.between(1, 3); near && edits > 0; --edits)
      near = values::mutate(*space_.plan, *near, random, context_.capacity.caps);
    if (!near) return fresh_(index, input, cancel);
    input = std::move(*near);
    return Made{"near new behaviour"};
  }

  // Changes nothing that matters if it is cancelled.
  void trace_next(Tracer& tracer, const Cancel& cancel) {
    while (!attempts_.empty() && sites_[attempts_.back().site].is_seen[attempts_.back().outcome])
      attempts_.pop_back();
    const bool is_attempt = !attempts_.empty() && next_ % 4 != 0;
    Values input = is_attempt ? attempts_.back().input : Values();
    if (!is_attempt && !child_of(parent_for(next_), next_, input, cancel)) return;
    const Case test = space_.case_of("", input);
    const Trace trace = tracer.run(test, kMostTracedWork, cancel);
    ++subject_.traced;
    if (is_attempt) {
      attempts_.pop_back();
      turned_.emplace(next_, test.input);
    }
    if (test.input.size() <= kLargestKept) learn(trace, input);
  }

  void learn(const Trace& trace, const Values& input) {
    bool is_news = false, is_worth_keeping = false;
    for (const std::uint32_t edge : trace.edges) {
      is_news |= edges_.insert(edge / 8).second;
      is_worth_keeping |= counted_edges_.insert(edge).second;
    }
    const auto see = [&](const auto& comparison) {
      const int outcome =
          1 + (comparison.left > comparison.right) - (comparison.left < comparison.right);
      is_news |= !std::exchange(sites_[comparison.site].is_seen[outcome], true);
    };
    std::ranges::for_each(trace.comparisons, see);
    std::ranges::for_each(trace.texts, see);
    if (is_news) {
      last_news_ = next_;
      subject_.news_at = now();
    }
    if ((is_news || is_worth_keeping) && trace.is_whole) kept_.push_back({next_, input});
    for (const Comparison& comparison : trace.comparisons)
      plan_attempts(comparison, input, is_news);
    for (const auto& [site, one, other] : trace.texts) {
      for (const auto& sides : {std::pair(one, other), std::pair(other, one)})
        attempt(site, 1, [&](auto& request) {
          return aim::with_text(request, input, sides.first, sides.second);
        });
    }
  }

  void plan_attempts(const Comparison& comparison, const Values& input, bool is_news) {
    const auto [site, left, right] = comparison;
    constexpr std::int64_t kFar = INT64_MAX / 2;
    if (std::max(left, right) > kFar || std::min(left, right) < -kFar) return;
    // Small edits close a small gap. Otherwise each of a few numbers in turn may be the one to
    // move.
    for (const std::int64_t step : {left - right, right - left}) {
      for (int turn = 0; std::abs(step) > kSmallGap && turn < (is_news ? kStepsAtOnce : 1); ++turn)
        attempt(site, kByStep, [&](auto& request) { return aim::with_step(request, input, step); });
    }
    for (const int outcome : {0, 2, 1}) {
      attempt(site, outcome, [&, from = right, to = left + 1 - outcome](auto& request) {
        return aim::with_number(request, input, from, to);
      });
      attempt(site, outcome, [&, from = left, to = right - 1 + outcome](auto& request) {
        return aim::with_number(request, input, from, to);
      });
    }
  }

  // A site that stays as it was gets its tries again each time that the search has gone as far
  // again.
  void attempt(std::uint32_t site, int goal,
               const std::function<std::optional<Values>(const aim::Request&)>& edit) {
    const int outcome = goal == kByStep ? 1 : goal;
    int& tries = sites_[site].tries[goal];
    const int allowed = kTries[goal] * static_cast<int>(std::bit_width(next_ / 32 + 1));
    if (sites_[site].is_seen[outcome] || tries >= allowed) return;
    // The seed says which place is edited.
    std::optional<Values> input =
        edit({*space_.plan, context_.capacity.caps, static_cast<std::uint64_t>(tries)});
    tries += input || goal == kByStep;
    if (!input || !space_.values_of(space_.case_of("", *input).input)) return;
    // The latest is tried first, and steps last.
    attempts_.insert(goal == kByStep ? attempts_.begin() : attempts_.end(),
                     {site, outcome, std::move(*input)});
  }

  DrawingContext context_;
  const Space& space_ = *context_.space;
  InputKind fresh_;
  Subject& subject_;
  std::mutex mutex_;
  std::uint64_t next_ = 0, last_news_ = 0;
  std::set<std::uint32_t> edges_, counted_edges_;
  std::map<std::uint32_t, Site> sites_;
  std::vector<Kept> kept_;
  std::deque<Attempt> attempts_;
  std::map<std::uint64_t, Data> turned_;  // the attempts that were made, by index
};

}  // namespace

InputKind guided_kind(const DrawingContext& context, InputKind fresh, Subject& subject) {
  return std::bind_front(&Guide::make, std::make_shared<Guide>(context, std::move(fresh), subject));
}

}  // namespace gauntlet
