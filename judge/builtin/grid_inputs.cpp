#include "judge/builtin/grid_inputs.hpp"

#include <fmt/format.h>

#include <cmath>

#include "checker/safe_walk/format.hpp"
#include "checker/safe_walk/oracle.hpp"
#include "checker/spec/wire.hpp"
#include "generators/safe_walk/exhaustive.hpp"
#include "generators/safe_walk/shrink.hpp"
#include "generators/safe_walk/stream.hpp"
#include "judge/base/frames.hpp"
#include "judge/builtin/grid_cases.hpp"

namespace gauntlet {
namespace {

using safewalk::Bounds;

constexpr std::uint64_t kUsualCases = 10'000;
constexpr std::uint64_t kLongestRamp = 2500;
constexpr std::uint64_t kCasesForEachOptionalPair = 128;

std::string answer_frame(bool survives) {
  std::string frame;
  append_frame(frame,
               [&] { wire::append_answer(frame, {survives}, {}, {{.result = {Kind::boolean}}}); });
  return frame;
}

// Each grid that `draw` gives makes two cases in a row. Their names count on from `first`.
template <class Drawer>
class Pairs : public CaseSource {
 public:
  Pairs(std::uint64_t first, std::uint64_t count, Drawer draw)
      : first_(first), count_(count), draw_(draw) {}
  std::uint64_t size() const override { return count_; }
  std::uint64_t together() const override { return 2; }

  CaseOrGap at(std::uint64_t index, const Cancel& /*cancel*/) const override {
    const safewalk::Draw drawn = draw_(index / 2);
    const std::string family(drawn.family != nullptr ? drawn.family->name : "exhaustive");
    return make_case(fmt::format("stress/{}-{}", family, first_ + index + 1), family,
                     {drawn.grid, drawn.healths[index % 2]});
  }

  bool pack(std::span<const std::uint64_t> indexes, Batch& batch,
            const Cancel& /*cancel*/) const override {
    for (std::uint32_t at = 0; at < indexes.size();) {
      const std::uint64_t pair = indexes[at] / 2;
      const safewalk::Draw drawn = draw_(pair);
      for (; at < indexes.size() && indexes[at] / 2 == pair; ++at) {
        const int health = drawn.healths[indexes[at] % 2];
        append_frame(batch.requests, [&] { append_grid(batch.requests, drawn.grid, health); });
        batch.answers += answers_[safewalk::survives(health, drawn.loss) ? 1 : 0];
        batch.count(at, drawn.grid.cells(), [&] { return size_of(drawn.grid).label; });
      }
    }
    return true;
  }

 private:
  std::uint64_t first_;
  std::uint64_t count_;
  Drawer draw_;
  std::string answers_[2] = {answer_frame(false), answer_frame(true)};
};

template <class Drawer>
std::unique_ptr<CaseSource> pairs(std::uint64_t first, std::uint64_t count, Drawer draw) {
  return std::make_unique<Pairs<Drawer>>(first, count, draw);
}

Drawn random_cases(const Drawing& drawing, int max_side, Bounds bounds) {
  const std::uint64_t count = drawing.count.value_or(kUsualCases);
  const safewalk::StreamOptions options{drawing.seed, max_side, std::min(count / 4, kLongestRamp)};
  std::uint64_t optional = max_side == 1 ? count : count / kCasesForEachOptionalPair * 2;
  if (bounds == Bounds::leetcode) optional = 0;
  Drawn drawn{.count = count,
              .scope = fmt::format("{0} of up to {1}x{1}", so_many_cases(count), max_side)};
  const auto inside = [options](std::uint64_t index) { return draw(options, index); };
  const auto outside = [options](std::uint64_t index) { return draw_outside(options, index); };
  drawn.stages.push_back(
      {.cases = pairs(0, count - optional, inside), .sanitized = Sanitized::at_the_end});
  if (optional > 0) {
    drawn.stages.push_back({pairs(count == kEndless ? 0 : count - optional, optional, outside),
                            static_cast<double>(optional) / static_cast<double>(count)});
  }
  // With so many the ramp is whole, and each stage is longer than it was.
  drawn.count_to_repeat = [](std::uint64_t cases) { return std::max(4 * kLongestRamp, 2 * cases); };
  return drawn;
}

Drawn exhaustive_cases(int max_cells, Bounds bounds) {
  const auto grids = [](std::uint64_t first, std::uint64_t end) {
    return pairs(2 * first, 2 * (end - first), [first](std::uint64_t index) {
      safewalk::Draw drawn{safewalk::nth_grid(first + index)};
      drawn.loss = min_loss(drawn.grid);
      // There is no health 0, so a grid that costs nothing is asked at 1 and 2.
      drawn.healths[0] = std::max(drawn.loss, 1);
      drawn.healths[1] = drawn.healths[0] + 1;
      return drawn;
    });
  };
  const std::uint64_t single = safewalk::count_grids(1);
  const std::uint64_t all = safewalk::count_grids(max_cells);
  Drawn drawn{.count = 2 * (bounds == Bounds::full ? all : all - single),
              .scope = fmt::format("all {} of up to {}, each at two healths",
                                   count_of(bounds == Bounds::full ? all : all - single, "grid"),
                                   count_of(max_cells, "cell")),
              .is_seeded = false};
  drawn.stages.push_back({.cases = grids(single, all), .sanitized = Sanitized::at_the_end});
  if (bounds == Bounds::full)
    drawn.stages.push_back({grids(0, single), 1.0 / kCasesForEachOptionalPair});
  return drawn;
}

class GridNotation : public InputNotation {
 public:
  explicit GridNotation(Bounds bounds) : bounds_(bounds) {}

  // Nothing is known of the other cases, so a typed one has no caveat.
  std::vector<Case> read(const std::string& name, const std::string& text) const override {
    return {unanswered_case(name, make_group({"typed"}), parse_typed(name, text, bounds_))};
  }
  std::size_t max_typed_bytes() const override { return safewalk::kMaxCaseBytes; }

 private:
  Bounds bounds_;
};

class GridInputs : public InputSpace {
 public:
  explicit GridInputs(SafeWalkOptions options) : options_(std::move(options)) {}

  Drawn draw(const Drawing& drawing, const Cancel& /*cancel*/) const override {
    if (options_.exhaustive_cells) return exhaustive_cases(*options_.exhaustive_cells, bounds_);
    return random_cases(drawing, side_, bounds_);
  }

  void offer_simpler(const Case& failing, const Offer& offer,
                     const Cancel& /*cancel*/) const override {
    const safewalk::Case test = grid_case(failing.input);
    // A bug that shows within LeetCode's limits stays within them.
    const Bounds bounds = within(test, Bounds::leetcode) ? Bounds::leetcode : Bounds::full;
    safewalk::offer_simpler(test, bounds, [&](const safewalk::Case& simpler) {
      return offer(unanswered_case(failing.name, failing.group, simpler)) != Choice::refused;
    });
  }

  std::uint64_t largest_size() const override { return side_ * side_; }

  // At the most health, a search can give up on nothing.
  std::vector<ShapedCase> shapes_at(std::uint64_t size, std::uint64_t seed) const override {
    const int side = std::max(2, static_cast<int>(std::sqrt(size)));
    std::vector<ShapedCase> cases;
    for (const safewalk::Family& family : safewalk::families()) {
      const std::string name(family.name);
      const safewalk::Grid grid = make_grid(family, side, side, seed);
      for (const int health : {std::max(min_loss(grid), 1), max_health(grid, Bounds::leetcode)}) {
        const Case test = unanswered_case(name + (health < 2 * side ? "" : " at the most health"),
                                          make_group({name}), {grid, health});
        cases.push_back({test.name, [test] { return std::optional(test); }});
      }
    }
    return cases;
  }

  std::optional<Case> mutate(const Case& test, std::uint64_t seed) const override {
    safewalk::Case edited = grid_case(test.input);
    Random random(seed);
    const int row = random.below(edited.grid.rows);
    edited.grid.bits[row] ^= 1ULL << random.below(edited.grid.columns);
    return unanswered_case(test.name, test.group, edited);
  }

 private:
  SafeWalkOptions options_;
  int side_ = options_.max_side.value_or(safewalk::kMaxSide);
  Bounds bounds_ = bounds_for(options_.leetcode_limits);
};

}  // namespace

std::unique_ptr<InputNotation> grid_notation(const SafeWalkOptions& options) {
  return std::make_unique<GridNotation>(bounds_for(options.leetcode_limits));
}

std::unique_ptr<InputSpace> grid_inputs(const SafeWalkOptions& options) {
  return std::make_unique<GridInputs>(options);
}

}  // namespace gauntlet
