// Draws each slot in turn: sizes one by one, and values a whole list at a time, in some shape.
#include "generators/values/fill.hpp"

#include <cctype>
#include <cmath>

namespace gauntlet::values {
namespace {

constexpr int kTinyLengths = 6;

// The largest integer whose power is at most `number`.
std::int64_t root_of(std::int64_t number, int degree) {
  if (degree <= 1) return std::max<std::int64_t>(number, 1);
  return std::max<std::int64_t>(std::llround(std::floor(std::pow(number + 0.5, 1.0 / degree))), 1);
}

struct Scratch {
  std::vector<std::int64_t> numbers;
  std::vector<std::int64_t> earlier;  // the values of the last list, and of the numbers since
};

struct Filler {
  const Plan& plan;
  Value& draft;
  Style& style;
  Random& random;
  Scratch& scratch;
  int pinned;
  Options options{plan, draft, &Slot::usual};
  // Drawn before anything that depends on the size, so that one seed looks alike at all sizes.
  std::uint64_t appearance = random.next();
  std::int64_t room = std::min(2 * kMostElements, 4096 + 256 * std::min(style.size, kMostElements));
  std::int64_t last_size = -1;
  bool earlier_is_text = false;
  bool failed = false;

  std::int64_t digit(const Domain& domain, std::uint64_t most) {
    const std::uint64_t base = std::min(domain.width(), most - 1) + 1;
    return domain.nth_simplest(std::exchange(*style.digits, *style.digits / base) % base);
  }

  // How long a list may be, so that nested lists together keep to the size.
  std::int64_t side_of(const Slot& slot) const {
    const Group& group = plan.groups[slot.group];
    const int levels = static_cast<int>(group.nest.size());
    const std::int64_t size = std::min(style.size, kMostElements);
    if (style.shape.skeleton == Skeleton::dense && !slot.is_edges && style.exact) {
      return root_of(2 * size, 2);
    }
    if (slot.is_edges && !style.exact) {
      const Skeleton skeleton = style.shape.skeleton;
      return size * (skeleton == Skeleton::dense ? std::min<std::int64_t>(size, 8) : 2);
    }
    if (levels <= 1) return size;
    const std::int64_t total = style.exact ? size : std::min(8 * size, kMostElements);
    const int aspect = static_cast<int>(appearance >> 8 & 0xFF) % (2 * levels + 2);
    if (aspect >= 2 * levels || group.is_square || size <= 8) {
      return std::min(size, root_of(total, levels));
    }
    const std::int64_t longest = std::min(size, group.nest[aspect / 2]);
    if (group.level == aspect / 2) return longest;
    return aspect % 2 == 0 ? 1 : root_of(total / longest, levels - 1);
  }

  std::int64_t pick_size(const Slot& slot, Domain domain) {
    const std::int64_t side = side_of(slot), least = domain.raw(domain.lo);
    const std::int64_t wanted = style.exact || side >= least + 2 ? side : least + side / 2;
    domain.hi = domain.choices ? domain.nearest(wanted) : domain.clamped(wanted);
    if (domain.raw(domain.hi) > wanted && domain.hi > domain.lo) --domain.hi;
    domain.simplest = domain.lo;
    if (style.digits) return digit(domain, plan.has_lists ? kTinyLengths : style.width);
    const int way = random.below(8);
    // Rows of their own lengths are uneven in half of the largest cases.
    if (style.exact)
      return slot.depth > 0 && !slot.uniform && (appearance & 7) == 0 ? domain.any(random)
                                                                      : domain.hi;
    if (way < 3 || style.shape.skeleton == Skeleton::dense) return domain.hi;
    return way == 3 && last_size >= 0 ? domain.nearest(last_size) : domain.any(random);
  }

  void fill_sizes(const Slot& slot, Place& place) {
    if (!slot.ties.empty()) {
      std::int64_t instances = 0;
      Indices at{};
      if (pinned == 0) walk(plan, draft, slot.path, at, 0, [&](Value&) { ++instances; });
      options.narrower.instances = std::max<std::int64_t>(instances, 1);
    }
    walk(plan, draft, slot.path, place.at, pinned, [&](Value& holder) {
      if (failed) return;
      const Domain domain = slot.ties.empty() ? slot.domain : options.domain_at(place);
      std::int64_t size = domain.empty() ? 0 : pick_size(slot, domain);
      if (style.aim && domain.lo < domain.hi)
        size = domain.clamped(style.aim->size(place.slot, size, domain));
      const auto number = options.allowed_near(place, domain, size);
      if (number) last_size = domain.raw(*number);
      if (number && slot.has_length() && domain.raw(*number) > slot.usual.lo) room -= last_size;
      failed = !number || room < 0 || (slot.has_length() && last_size > 2 * kMostElements);
      if (!failed) put(plan, slot, holder, place.at, last_size);
    });
  }

  void fill_choices(const Slot& slot, Place& place) {
    const int kinds = static_cast<int>(slot.parts.size());
    const int favourite = random.below(2 * kinds);
    const std::string& effects = plan.call_effects;
    int held = 0;
    walk(plan, draft, slot.path, place.at, pinned, [&](Value& holder) {
      std::int64_t kind = favourite < kinds && random.one_in(2) ? favourite : random.below(kinds);
      if (style.digits) kind = slot.domain.raw(digit(slot.domain, kinds));
      if (!slot.ties.empty()) {
        const Domain domain = options.domain_at(place);
        kind = domain.raw(options.allowed_near(place, domain, domain.nearest(kind)).value_or(0));
      } else {
        kind = slot.domain.raw(slot.domain.nearest(kind));
      }
      if (!effects.empty()) {
        if (held == 0 && (effects[kind] == '-' || effects[kind] == '?')) kind = effects.find('+');
        held += (effects[kind] == '+') - (effects[kind] == '-');
      }
      put(plan, slot, holder, place.at, kind);
    });
  }

  // A few characters, of which each sign is as likely as a whole class of letters.
  void use_few_characters(const Domain& domain, Random palette) {
    std::int64_t few[5];
    for (std::int64_t& number : few) {
      number = domain.any(palette);
      for (int tries = 0; tries < 6 && std::isalpha(domain.raw(number) & 0x7F) != 0; ++tries) {
        const std::int64_t other = domain.any(palette);
        if (palette.one_in(2) || std::isalpha(domain.raw(other) & 0x7F) == 0) number = other;
      }
    }
    few[0] = palette.one_in(2) ? domain.simplest : few[0];
    const int kinds = palette.between(2, 5);
    for (std::int64_t& number : scratch.numbers) number = few[(number - domain.lo) % kinds];
  }

  void echo(const Domain& domain) {
    const std::vector<std::int64_t>& earlier = scratch.earlier;
    std::vector<std::int64_t>& numbers = scratch.numbers;
    const int known = static_cast<int>(earlier.size()), count = static_cast<int>(numbers.size());
    const int way = random.below(4);
    const int start = random.one_in(2) ? 0 : random.below(std::max(1, known - count + 1));
    for (int at = 0; at < count; ++at) {
      numbers[at] = domain.nearest(earlier[way == 0 ? random.below(known) : (start + at) % known]);
    }
    if (way == 1) random.shuffle(numbers);
    if (way == 2) {
      const int changed = random.below(count);
      numbers[changed] = domain.clamped(__int128{numbers[changed]} + random.between(-1, 1));
    }
  }

  // A lone number is often an element, a sum of elements or a length, or next to one.
  std::int64_t near_earlier(const Domain& domain) {
    const std::vector<std::int64_t>& earlier = scratch.earlier;
    const int known = static_cast<int>(earlier.size());
    int at = random.below(known);
    Number value = earlier[at];
    const int way = random.below(6);
    if (way == 0) value += earlier[random.below(known)];
    if (way == 1) value = std::fabs(value - earlier[random.below(known)]);
    if (way == 2) {
      for (const int end = random.between(at, known - 1); at < end;) value += earlier[++at];
    }
    return domain.nearest(value + (random.one_in(2) ? 0 : random.between(-2, 2)));
  }

  void draw_numbers(const Slot& slot, const Domain& whole, Sequence sequence, Random palette) {
    std::vector<std::int64_t>& numbers = scratch.numbers;
    const Domain domain = within_magnitude(slot, whole, style.magnitude);
    if (style.digits) {
      for (std::int64_t& number : numbers) number = digit(domain, style.width);
      return;
    }
    const bool can_echo = !scratch.earlier.empty() && earlier_is_text == slot.is_text();
    if (slot.depth == 0 && !style.exact && random.one_in(3)) {
      numbers[0] = can_echo ? near_earlier(domain) : domain.any(random);
      if (can_echo || !style.tame) return;
    }
    if (can_echo && !style.exact && (sequence == Sequence::echo || random.one_in(10))) {
      return echo(domain);
    }
    const bool wide = style.exact && (appearance >> 16 & 3) != 0;
    const Domain window = wide ? domain : window_of(domain, numbers.size(), style.tame, palette);
    fill_sequence(sequence, style.tame ? window : domain, window, random, numbers);
    if (slot.is_text() && domain.width() > 3 && !wide && palette.one_in(2)) {
      use_few_characters(domain, palette);
    }
  }

  void paint(const Domain& domain, const Place& row, int rows, std::vector<bool>& cells) {
    const Painter& painter = plan.painters[style.shape.painter];
    const int index = row.at[plan.slots[plan.painted].depth - 2];
    const int height = std::min(rows, painter.max_side);
    const int width = std::min<int>(std::ssize(scratch.numbers), painter.max_side);
    if (index == 0 || cells.empty()) cells = painter.paint(height, width, random.next());
    for (int at = 0; at < std::ssize(scratch.numbers); ++at) {
      const bool set = cells[index % height * width + at % width] != (appearance >> 20 & 1);
      scratch.numbers[at] = set ? domain.hi : domain.lo;
    }
  }

  // Writes a number of the run's domain, or where the place's own ties forbid it, one that is like
  // it.
  void settle(const Slot& slot, const Place& place, Value& holder, const Domain& domain,
              Range range, bool tied) {
    std::int64_t number = scratch.numbers[slot.depth > pinned ? place.at[slot.depth - 1] : 0];
    if (!tied) return put(plan, slot, holder, place.at, domain.raw(number), domain.scale);
    Domain own =
        domain_of(slot, options.range_at(place, range, Options::Ties::per_element), domain.scale);
    if (own.empty()) own = options.domain_at(place, domain.scale);
    const Number value = domain.value(number);
    number = own.empty() ? 0 : own.nearest(value);
    if (!own.empty() && own.value(number) != value) {
      // As far inside as it was outside.
      const Number excess =
          std::fmod((own.value(number) - value) * own.scale, Number(own.width()) + 1);
      number = own.clamped(number + static_cast<__int128>(excess - (excess > 0) + (excess < 0)));
    }
    const auto allowed = options.allowed_near(place, own, number);
    failed = failed || !allowed;
    if (allowed) put(plan, slot, holder, place.at, own.raw(*allowed), own.scale);
  }

  void fill_values(const Slot& slot, Place& place) {
    const bool alike = (appearance >> 24 & 1) != 0;
    const Random palette(alike ? appearance : appearance + place.slot);
    Random own_random(appearance - place.slot);
    const bool leads = scratch.earlier.empty() || style.exact || own_random.one_in(2);
    const Sequence sequence =
        leads                  ? style.shape.sequence
        : own_random.one_in(2) ? Sequence::plain
                               : static_cast<Sequence>(own_random.below(int(Sequence::echo) + 1));
    const int scales[] = {1, 2,
                          slot.finest > 0
                              ? static_cast<int>(std::min<std::int64_t>(slot.finest, 1'000'000'000))
                              : 1000};
    const int scale = scales[own_random.below(3)];
    const bool tied = slot.has_gaps || std::ranges::count(slot.ties, false, &Tie::per_run) > 0;
    const std::size_t outer =
        slot.owner < 0 ? slot.path.size() : plan.slots[slot.owner].path.size();
    const std::span<const int> path = slot.path;
    std::vector<bool> painting;
    walk(plan, draft, path.first(outer), place.at, pinned, [&](Value& owner) {
      scratch.numbers.resize(slot.depth <= pinned ? 1 : length_in(owner));
      if (failed || scratch.numbers.empty()) return;
      Range range = slot.usual;
      Domain domain = slot.domain;
      if (!slot.ties.empty() || slot.holds == Holds::real) {
        range = options.range_at(place, range,
                                 slot.depth == 0 ? Options::Ties::all : Options::Ties::per_run);
        domain = domain_of(slot, range, scale);
        if (domain.empty()) domain = options.domain_at(place, scale);
      }
      if ((failed = domain.empty())) return;
      if (slot.is_level) {
        const Slot& tree = plan.slots[slot.owner];
        if (tree.kind == Kind::tree) {
          fill_binary_levels(style.shape.skeleton, tree.tree_flags, random, scratch.numbers);
        } else {
          fill_nary_levels(style.shape.skeleton, random, scratch.numbers);
        }
      } else if (style.shape.painter >= 0 && place.slot == plan.painted) {
        const Place grid{plan.slots[slot.owner].owner, place.at};
        paint(domain, place, length_in(*holder_of(plan, draft, grid)), painting);
      } else {
        draw_numbers(slot, domain, sequence, palette);
        if (style.aim) {
          style.aim->values(place.slot, within_magnitude(slot, domain, style.magnitude),
                            scratch.numbers);
        }
        if (slot.depth > 0 || earlier_is_text != slot.is_text()) scratch.earlier.clear();
        for (const std::int64_t number : scratch.numbers) {
          scratch.earlier.push_back(domain.scale == 1 ? domain.raw(number) : number / domain.scale);
        }
        earlier_is_text = slot.is_text();
      }
      walk(plan, owner, path.subspan(outer), place.at, pinned,
           [&](Value& holder) { settle(slot, place, holder, domain, range, tied); });
    });
  }
};

}  // namespace

bool fill(const Plan& plan, Value& draft, const Place& top, Style& style, Random& random,
          const Constraint*& fault) {
  thread_local Scratch scratch;
  scratch.earlier.clear();
  Filler filler{plan, draft, style, random, scratch, plan.slots[top.slot].depth};
  for (const int id : plan.order) {
    const Slot& slot = plan.slots[id];
    if (top.slot != 0 && std::ranges::count(slot.path, top.slot) == 0) continue;
    Place place{id, top.at};
    if (slot.holds == Holds::choice) {
      filler.fill_choices(slot, place);
    } else if (slot.is_size) {
      filler.fill_sizes(slot, place);
    } else {
      filler.fill_values(slot, place);
    }
    if (!filler.failed) continue;
    fault = filler.options.fault;
    return false;
  }
  return true;
}

}  // namespace gauntlet::values
