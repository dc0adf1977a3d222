// Extremes, crossed pairwise by an orthogonal array: in the row (a, b), the f-th slot takes the
// extreme (a + b * f) mod 7, so any two of seven slots go through all 49 pairs.
#include <algorithm>
#include <cmath>

#include "generators/aim/aim.hpp"

namespace gauntlet::aim {
namespace {

using values::Domain;

enum class Extreme : std::uint8_t {
  greatest,
  random,
  alternating,
  ascending,
  descending,
  least,
  least_but_last,  // a search that fails only at the end, and so a missing memo
  // Only plain rows have the rest. Two have these by turns, so that a pair of slots spans nearly
  // everything.
  low,
  high,
  // From 1, where there is room.
  counting_up,
  counting_down,
  // Only patterns have the rest.
  least_but_first,
  greatest_but_last,
  mountain,
  valley,
  few,
};
constexpr std::uint64_t kExtremes = 7;

void fill_list(Extreme extreme, const Domain& domain, Random& random,
               std::span<std::int64_t> numbers) {
  const auto count = static_cast<__int128>(numbers.size());
  const auto spread = [&](__int128 at) { return at * (__int128{domain.width()} + 1) / count; };
  const Domain margin{0, static_cast<std::int64_t>(domain.width() / 64)};
  const __int128 one = domain.nearest(1);
  const auto counted = [&](__int128 at) {
    return one + count - 1 <= domain.hi ? one + at : domain.lo + spread(at);
  };
  const auto number_at = [&](__int128 at) -> __int128 {
    switch (extreme) {
      case Extreme::greatest:
        return domain.hi;
      case Extreme::alternating:
        return at % 2 == 0 ? domain.hi : domain.lo;
      case Extreme::ascending:
        return domain.lo + spread(at);
      case Extreme::descending:
        return domain.hi - spread(at);
      case Extreme::least:
        return domain.lo;
      case Extreme::least_but_last:
        return __int128{domain.lo} + (at + 1 == count);
      case Extreme::low:
        return domain.lo + margin.any(random);
      case Extreme::high:
        return domain.hi - margin.any(random);
      case Extreme::counting_up:
        return counted(at);
      case Extreme::counting_down:
        return counted(count - 1 - at);
      case Extreme::least_but_first:
        return at == 0 ? domain.hi : domain.lo;
      case Extreme::greatest_but_last:
        return at + 1 == count ? domain.lo : domain.hi;
      case Extreme::mountain:
        return domain.lo + spread(std::min(2 * at, 2 * (count - at) - 1));
      case Extreme::valley:
        return domain.hi - spread(std::min(2 * at, 2 * (count - at) - 1));
      case Extreme::few:
        return one + random.below(2);
      default:
        return domain.any(random);
    }
  };
  for (std::size_t at = 0; at < numbers.size(); ++at) numbers[at] = domain.clamped(number_at(at));
}

class Crossing : public values::Aim {
 public:
  Crossing(const Request& request, std::uint64_t row) : request_(request), row_(row) {}

  std::int64_t size(int slot, std::int64_t drawn, const Domain& domain) override {
    if (row_ < kPlainRows) return drawn;
    const std::uint64_t level = level_of(slot);
    return level == 5 ? domain.lo : level == 6 ? std::llround(std::sqrt(std::abs(drawn))) : drawn;
  }

  void values(int slot, const Domain& domain, std::span<std::int64_t> drawn) override {
    const std::uint64_t level = level_of(slot);
    const auto extreme = static_cast<Extreme>(level);
    if (drawn.size() > 1 || extreme == Extreme::low || extreme == Extreme::high)
      return fill_list(extreme, domain, random_, drawn);
    // A window of half the length is the costliest.
    const __int128 hi = domain.hi, lo = domain.lo, middle = (lo + hi) / 2;
    const __int128 lone[kExtremes] = {hi, middle, hi, domain.any(random_), hi - 1, lo, lo + 1};
    drawn[0] = domain.clamped(lone[row_ < kPlainRows ? (level + level / kExtremes) % 2 : level]);
  }

  // Every other row has one of the shapes of trees, graphs and grids.
  bool draw(Values& input) {
    const std::size_t sequences = values::sequence_shapes().size();
    const std::size_t others = values::shapes_of(request_.plan).size() - sequences;
    const std::size_t shape =
        others == 0 || row_ % 2 == 0 ? 0 : sequences + (row_ / 2 + 1) % others;
    return values::draw_shape(request_.plan, shape, request_.caps, request_.seed, input, this);
  }

 protected:
  const Request& request_;
  std::uint64_t row_;

 private:
  std::uint64_t level_of(int slot) {
    const std::uint64_t factor = std::ranges::find(slots_, slot) - slots_.begin();
    if (factor == slots_.size()) slots_.push_back(slot);
    if (row_ == kExtremes || row_ == kExtremes + 1) return kExtremes + (row_ + factor) % 2;
    if (row_ < kPlainRows) return row_;
    // The rows with b = 0 are most like the plain ones, so they come last. Past the array, a
    // square term parts the slots that are seven apart.
    const std::uint64_t row = row_ - kPlainRows, a = row % kExtremes;
    const std::uint64_t b = row / kExtremes + a + 1, c = row / (kExtremes * kExtremes);
    return (a + b * factor + c * (factor * factor / kExtremes)) % kExtremes;
  }

  Random random_{~request_.seed};
  std::vector<int> slots_;
};

class MostTests : public Crossing {
 public:
  using Crossing::Crossing;

  std::int64_t size(int slot, std::int64_t /*drawn*/, const Domain& domain) override {
    if (count_slot_ < 0) count_slot_ = slot;
    if (slot == count_slot_) return tests_ = domain.clamped(request_.caps.size);
    // A test may be a grid.
    const std::int64_t share = request_.caps.size / std::max<std::int64_t>(tests_, 1);
    return row_ % 2 == 0 ? share : std::llround(std::sqrt(share));
  }

 private:
  int count_slot_ = -1;
  std::int64_t tests_ = 1;
};

// Each slot's part depends on the seed alone, and not on how much was drawn before it.
class Pattern : public values::Aim {
 public:
  explicit Pattern(std::uint64_t seed) : seed_(seed) {}

  std::int64_t size(int /*slot*/, std::int64_t drawn, const Domain& /*domain*/) override {
    return drawn;
  }

  void values(int slot, const Domain& domain, std::span<std::int64_t> drawn) override {
    constexpr int kLists = static_cast<int>(Extreme::few) + 1;
    Random choice(derive_seed(seed_, slot));
    if (drawn.size() > 1) {
      // Some lists keep their shape.
      if (const int way = choice.below(kLists + 4); way < kLists)
        fill_list(static_cast<Extreme>(way), domain, random_, drawn);
      last_ = domain.value(drawn.back());
      before_last_ = domain.value(drawn[drawn.size() - 2]);
      length_ = drawn.size();
      return;
    }
    // The last three are what a search of the list finds only at its end, or with a wide window.
    const Number least = domain.value(domain.lo), most = domain.value(domain.hi);
    const Number lone[] = {least,
                           least + 1,
                           (least + most) / 2,
                           most,
                           most,
                           domain.value(drawn[0]),
                           last_,
                           last_ + before_last_,
                           length_ / 2};
    drawn[0] = domain.nearest(lone[choice.below(std::size(lone))]);
  }

 private:
  std::uint64_t seed_;
  Random random_{~seed_};
  Number last_ = 0, before_last_ = 0, length_ = 0;
};

}  // namespace

bool draw_pattern(const Request& request, Values& input) {
  Pattern aim(request.seed);
  const std::size_t sequences = values::sequence_shapes().size(),
                    all = values::shapes_of(request.plan).size();
  const std::size_t first = all > sequences && request.seed % 4 != 0 ? sequences : 0;
  return values::draw_shape(request.plan, first + request.seed / 4 % (all - first), request.caps,
                            request.seed, input, &aim);
}

bool draw_extremes(const Request& request, std::uint64_t row, Values& input) {
  return Crossing(request, row).draw(input);
}

bool draw_most_tests(const Request& request, std::uint64_t row, Values& input) {
  return MostTests(request, row).draw(input);
}

}  // namespace gauntlet::aim
