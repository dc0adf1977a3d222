// Fills sequences and trees in each shape.
#include "generators/values/shapes.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "checker/spec/structures.hpp"

namespace gauntlet::values {
namespace {

using Wide = __int128;

Skeleton settled(Skeleton skeleton, Random& random) {
  if (skeleton >= Skeleton::plain && skeleton <= Skeleton::broom) return skeleton;
  return random.one_in(2) ? Skeleton::plain : static_cast<Skeleton>(random.between(2, 6));
}

std::int64_t near_a_bound(const Domain& domain, Random& random) {
  const std::int64_t bounds[] = {domain.lo, domain.hi, domain.hi, domain.simplest};
  const Wide bound = bounds[random.below(4)];
  return domain.clamped(bound + (random.one_in(3) ? random.between(-1, 1) : 0));
}

std::int64_t near_a_power(const Domain& domain, Random& random) {
  const bool negative = domain.lo < 0 && random.one_in(3);
  const Wide reach = negative ? -Wide{domain.lo} : std::max<Wide>(domain.hi, 1);
  const int base = random.one_in(4) ? 10 : 2;
  const int bits = std::bit_width(static_cast<std::uint64_t>(reach));
  Wide power = 1;
  for (int times = random.below(base == 2 ? bits : bits * 3 / 10 + 1); times > 0; --times) {
    power *= base;
  }
  power += random.one_in(2) ? 0 : random.between(-1, 1);
  return domain.clamped(negative ? -power : power);
}

}  // namespace

std::int64_t Domain::nearest(long double value) const {
  const long double scaled = value * scale;
  const long double rounded = floor_of(scaled) == scaled ? scaled : std::round(scaled);
  const long double wanted = std::clamp(rounded, -0x1p63L, 0x1p63L - 1);
  const auto number = static_cast<std::int64_t>(wanted);
  return clamped(choices ? std::ranges::lower_bound(*choices, number) - choices->begin() : number);
}

std::int64_t Domain::nth_simplest(std::uint64_t nth) const {
  const Wide below = Wide{simplest} - lo, above = Wide{hi} - simplest;
  const Wide paired = std::min(below, above), step = nth;
  if (step <= 2 * paired) return clamped(simplest + (step % 2 == 1 ? (step + 1) / 2 : -step / 2));
  return clamped(simplest + (above > below ? step - paired : paired - step));
}

Domain Domain::near_simplest(std::int64_t distance) const {
  Domain part = *this;
  part.lo = clamped(simplest - Wide{distance} * scale);
  part.hi = clamped(simplest + Wide{distance} * scale);
  return part;
}

std::int64_t Domain::any(Random& random) const {
  using Unsigned = unsigned __int128;
  return static_cast<std::int64_t>(
      lo + static_cast<Wide>(random.next() * (Unsigned{width()} + 1) >> 64));
}

std::span<const Shape> sequence_shapes() {
  using enum Sequence;
  static constexpr Shape kShapes[] = {{"random", plain},
                                      {"ties", ties},
                                      {"all equal", equal},
                                      {"ascending", ascending},
                                      {"descending", descending},
                                      {"nearly sorted", nearly_sorted},
                                      {"bounds", bounds},
                                      {"largest", largest},
                                      {"smallest", smallest},
                                      {"zigzag", zigzag},
                                      {"periodic", periodic},
                                      {"palindrome", palindrome},
                                      {"mountain", mountain},
                                      {"runs", runs},
                                      {"consecutive", consecutive},
                                      {"outlier", outlier},
                                      {"powers", powers},
                                      {"walk", walk},
                                      {"echo", echo}};
  return kShapes;
}

std::span<const Shape> tree_shapes() {
  using enum Skeleton;
  static constexpr Shape kShapes[] = {{"random tree", {}, plain},
                                      {"path", {}, path},
                                      {"star", {}, star},
                                      {"caterpillar", {}, caterpillar},
                                      {"balanced tree", {}, balanced},
                                      {"broom", {}, broom}};
  return kShapes;
}

std::span<const Shape> graph_shapes() {
  static constexpr Shape kShapes[] = {{"sparse graph", {}, Skeleton::sparse},
                                      {"dense graph", {}, Skeleton::dense}};
  return kShapes;
}

Domain window_of(const Domain& domain, std::size_t count, bool tame, Random& random) {
  const int kind = random.below(tame ? 10 : 17);
  if (kind >= 12 && kind <= 14) return domain;
  Wide reach = random.between(1, 4);
  if (kind >= 4 && kind <= 7) reach += count;
  if (kind == 8 || kind == 9) reach = random.between(10, 100);
  if (kind == 10 || kind == 11) reach <<= random.below(std::bit_width(domain.width() | 1));
  reach *= domain.scale;
  const Wide centre = kind == 15 ? domain.hi : kind == 16 ? domain.lo : domain.simplest;
  const bool upward = centre < domain.hi && random.one_in(3);
  Domain window = domain;
  window.lo = domain.clamped(upward ? centre : centre - reach);
  window.hi = domain.clamped(centre + reach);
  window.simplest = window.clamped(domain.simplest);
  return window;
}

void fill_sequence(Sequence sequence, const Domain& domain, const Domain& window, Random& random,
                   std::span<std::int64_t> numbers) {
  using enum Sequence;
  const int count = static_cast<int>(numbers.size());
  if (count == 0) return;
  const auto each = [&](auto next) {
    for (int at = 0; at < count; ++at) numbers[at] = next(at);
  };
  const auto fresh = [&](int) { return window.any(random); };
  const auto in_order = [&] {
    each(fresh);
    std::ranges::sort(numbers);
  };
  const std::int64_t first = window.any(random);
  switch (sequence) {
    case ties: {
      const std::int64_t second = window.any(random);
      const std::int64_t few[] = {first, second, window.any(random)};
      const int kinds = random.between(2, 3);
      return each([&](int) { return few[random.below(kinds)]; });
    }
    case equal:
      return each([&](int) { return first; });
    case ascending:
      return in_order();
    case descending:
      in_order();
      return std::reverse(numbers.begin(), numbers.end());
    case nearly_sorted: {
      in_order();
      const auto one = numbers.begin() + random.below(count);
      if (random.one_in(3)) return void(std::rotate(numbers.begin(), one, numbers.end()));
      return std::swap(*one, numbers[random.below(count)]);
    }
    case bounds:
      return each([&](int) { return near_a_bound(domain, random); });
    case largest:
    case smallest: {
      const int jitter = random.below(2) * (sequence == largest ? -1 : 1);
      const Wide bound = sequence == largest ? domain.hi : domain.lo;
      return each([&](int) { return domain.clamped(bound + jitter * random.below(3)); });
    }
    case zigzag:
      each(fresh);
      for (int at = 1; at < count; ++at) {
        if ((numbers[at - 1] < numbers[at]) == (at % 2 == 0))
          std::swap(numbers[at - 1], numbers[at]);
      }
      return;
    case periodic: {
      const int period = random.between(2, 4);
      each([&](int at) { return at < period ? window.any(random) : numbers[at - period]; });
      if (random.one_in(3)) numbers.back() = first;
      return;
    }
    case palindrome:
      each([&](int at) { return 2 * at < count ? window.any(random) : numbers[count - 1 - at]; });
      if (random.one_in(3)) numbers[random.below(count)] = first;
      return;
    case mountain: {
      each(fresh);
      const auto middle = numbers.begin() + count / 2;
      std::sort(numbers.begin(), middle);
      std::sort(middle, numbers.end(), std::greater());
      if (random.one_in(3)) std::rotate(numbers.begin(), middle, numbers.end());
      return;
    }
    case runs: {
      const int length = random.between(2, std::max(3, count / 3));
      return each([&](int at) {
        return at == 0 || random.one_in(length) ? window.any(random) : numbers[at - 1];
      });
    }
    case consecutive: {
      const Wide start = domain.clamped(std::min<Wide>(window.lo, Wide{domain.hi} - count + 1));
      each([&](int at) { return domain.clamped(start + at % (Wide{domain.width()} + 1)); });
      if (!random.one_in(3)) random.shuffle(numbers);
      return;
    }
    case outlier: {
      each([&](int) { return first; });
      const int places[] = {0, count - 1, random.below(count)};
      const int place = places[random.below(3)];
      numbers[place] = (random.one_in(2) ? domain : window).any(random);
      return;
    }
    case powers:
      return each([&](int) { return near_a_power(domain, random); });
    case walk:
      return each([&](int at) {
        return at == 0 ? first : domain.clamped(Wide{numbers[at - 1]} + random.between(-1, 1));
      });
    default:
      return each(fresh);
  }
}

std::vector<int> parents_for(Skeleton skeleton, int vertices, Random& random) {
  using enum Skeleton;
  skeleton = settled(skeleton, random);
  const int spine = std::max(1, vertices / 2);
  std::vector<int> parents(vertices);
  for (int at = 1; at < vertices; ++at) {
    const bool on_spine = at < spine && (skeleton == caterpillar || skeleton == broom);
    parents[at] = skeleton == path || on_spine ? at - 1
                  : skeleton == star           ? 0
                  : skeleton == balanced       ? (at - 1) / 2
                  : skeleton == broom          ? spine - 1
                                               : random.below(skeleton == caterpillar ? spine : at);
  }
  return parents;
}

void fill_binary_levels(Skeleton skeleton, int flags, Random& random,
                        std::span<std::int64_t> levels) {
  using enum Skeleton;
  skeleton = settled(skeleton, random);
  const int lean = random.below(3);  // left, right or both in turn
  struct Subtree {
    int start, size, level;
  };
  std::vector<Subtree> open = {{0, static_cast<int>(levels.size()), 0}};
  while (!open.empty()) {
    const auto [start, size, level] = open.back();
    open.pop_back();
    if (size == 0) continue;
    int left = random.below(size);
    if ((flags & kCompleteTree) != 0 || skeleton == balanced) {
      const int half = static_cast<int>(std::bit_floor(static_cast<unsigned>(size))) / 2;
      left = size == 1 ? 0 : std::min(2 * half - 1, size - half);
    } else if (skeleton == path || skeleton == caterpillar ||
               (skeleton == broom && 2 * size > std::ssize(levels))) {
      left = skeleton == caterpillar && size > 2;
      if (lean == 0 || (lean == 2 && level % 2 == 0)) left = size - 1 - left;
    } else if (skeleton == star && level == 0) {
      left = size / 2;
    }
    if ((flags & kFullTree) != 0 && size > 2) left = std::min(left | 1, size - 2);
    levels[start + left] = level;
    open.push_back({start, left, level + 1});
    open.push_back({start + left + 1, size - left - 1, level + 1});
  }
}

void fill_nary_levels(Skeleton skeleton, Random& random, std::span<std::int64_t> levels) {
  const int count = static_cast<int>(levels.size());
  const std::vector<int> parents = parents_for(skeleton, count, random);
  std::vector<InputNode> nodes(count);
  for (int at = 1; at < count; ++at) nodes[at] = {0, parents[at], nodes[parents[at]].depth + 1};
  const std::vector<int> places = places_in_order(nodes);
  for (int at = 0; at < count; ++at) levels[places[at]] = nodes[at].depth;
}

}  // namespace gauntlet::values
