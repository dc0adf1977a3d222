#include "judge/stress/suite.hpp"

#include "judge/language/cache.hpp"
#include "judge/stress/bounds.hpp"

namespace gauntlet {
namespace {

constexpr std::uint64_t kTriesForEachCase = 5;
constexpr std::uint64_t kSmallTriesForBounds = 5000, kLargeTriesForBounds = 100;

struct SuiteDrawer {
  const Space& space;
  std::uint64_t seed;
  const std::function<bool(const Case&)>& valid;
  const Cancel& cancel;
  Bounds bounds{space.spec()};
  std::vector<std::string_view> shapes = values::shapes_of(*space.plan);
  std::set<std::string> seen;
  std::vector<Case> cases;
  Values input;

  // Each draws into `input`, and gives a name.
  std::optional<std::string> from_stream(std::uint64_t index, std::int64_t size) {
    throw_if(cancel);
    const auto shape = values::draw(*space.plan, seed, index, {size}, input);
    return shape ? std::optional<std::string>(*shape) : std::nullopt;
  }
  std::optional<std::string> from_shapes(std::uint64_t turn, std::int64_t size) {
    throw_if(cancel);
    const std::size_t shape = turn % shapes.size();
    if (!values::draw_shape(*space.plan, shape, {size}, derive_seed(seed + size, turn), input))
      return std::nullopt;
    return std::string(shapes[shape]);
  }

  void keep(const std::optional<std::string>& name) {
    if (!name) return;
    Case test = space.case_of(*name, input);
    if (!seen.insert(digest({test.input.text()})).second || !valid(test)) return;
    bounds.count(input);
    cases.push_back(std::move(test));
  }

  template <class Draw>
  void fill_to(std::uint64_t count, const Draw& draw) {
    for (std::uint64_t turn = 0; cases.size() < count && turn < kTriesForEachCase * count; ++turn)
      keep(draw(turn));
  }

  template <class Draw>
  void reach_bounds(std::uint64_t tries, const Draw& draw) {
    for (std::uint64_t turn = 0; turn < tries && !bounds.unreached().empty(); ++turn) {
      const std::optional<std::string> name = draw(turn);
      if (name && bounds.adds_to(input)) keep("bound");
    }
  }
};

}  // namespace

std::vector<Case> draw_suite(const Space& space, std::uint64_t seed, std::uint64_t count,
                             const std::function<bool(const Case&)>& valid, const Cancel& cancel) {
  SuiteDrawer drawer{space, seed, valid, cancel};
  const auto largest = [&](std::uint64_t turn) {
    return drawer.from_shapes(turn, values::kMostElements);
  };
  // The stream starts with the tiniest inputs, in order.
  drawer.fill_to(count / 4, [&](std::uint64_t turn) {
    return drawer.from_stream(turn * turn * turn * turn, 6);
  });
  drawer.fill_to(count / 2, [&](std::uint64_t turn) {
    return drawer.from_shapes(3 * turn + 1, turn % 2 == 0 ? 20 : 300);
  });
  drawer.fill_to(count, largest);
  drawer.reach_bounds(kSmallTriesForBounds,
                      [&](std::uint64_t turn) { return drawer.from_stream(turn, 20); });
  drawer.reach_bounds(kLargeTriesForBounds, largest);
  return std::move(drawer.cases);
}

}  // namespace gauntlet
