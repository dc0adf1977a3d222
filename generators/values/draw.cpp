// The stream of cases: which size and shape an index gets, and what is tried when that fails.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "generators/values/fill.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::values {
namespace {

constexpr std::uint64_t kFirstCases = 64;  // all of these are exhaustive, and then one in four
constexpr std::uint64_t kTameCases = 200;
constexpr std::uint64_t kTypicalCases = 40;
// An edit of an example costs ten fresh cases, and by then the nearest ones have been made.
constexpr std::uint64_t kManyCases = 50'000;

bool draw_in_style(const Plan& plan, Style& style, Random& random, Values& input,
                   const Constraint*& fault) {
  // Only an input that is its own draft can be filled where it lies.
  if (!plan.is_own_draft()) input.clear();
  Value draft{std::move(input)};
  give_structure(plan, plan.slots[0], draft);
  const bool made = fill(plan, draft, {0}, style, random, fault) && style.digits.value_or(0) == 0 &&
                    (plan.arrangements.empty() ||
                     (arrange(plan, draft, style, true, random) && repair(plan, draft)));
  input = close_input(plan, std::move(draft));
  if (!made || plan.is_plain) return made;
  fault = broken_rule(plan.spec, input);
  return fault == nullptr;
}

// Most bugs show in small cases, and a large one costs as much as many of those.
std::int64_t size_for(std::uint64_t index, std::int64_t cap, Random& random) {
  const int lot = random.below(100);
  const int bits =
      lot < 99 ? 0 : random.between(7, std::max<int>(7, std::bit_width<std::uint64_t>(cap)));
  const int most = lot < 50   ? 6
                   : lot < 80 ? 10
                   : lot < 94 ? 24
                   : lot < 99 ? 100
                              : 1 << std::min(bits, 21);
  const auto ramp = static_cast<std::int64_t>(std::min<std::uint64_t>(3 + index / 8, INT32_MAX));
  return std::min<std::int64_t>({random.between(most / 3, most), ramp, cap});
}

Shape shape_for(const Plan& plan, Random& random) {
  const int sequences = static_cast<int>(sequence_shapes().size());
  const int others = static_cast<int>(plan.shapes.size()) - sequences;
  const Shape sequence = plan.shapes[random.one_in(3) ? 0 : random.below(sequences)];
  if (others == 0 || random.one_in(2)) return sequence;
  Shape shape = plan.shapes[sequences + random.below(others)];
  shape.sequence = sequence.sequence;
  return shape;
}

bool draw_near_example(const Plan& plan, Random& random, Caps caps, Values& input) {
  if (plan.examples.empty()) return false;
  input = plan.examples[random.below(static_cast<int>(plan.examples.size()))];
  if (!plan.has_lists && caps.magnitude < INT64_MAX) return false;
  bool changed = false;
  for (int edits = random.between(1, 4); edits > 0; --edits) {
    std::optional<Values> next = mutate(plan, input, random, caps);
    changed = changed || next.has_value();
    if (next) input = std::move(*next);
  }
  return changed;
}

// Which plan draws a case, and at which index of its own stream. The first cases are like the
// examples. Then half are certain, and of the others half keep the traits that may be promises.
std::pair<const Plan*, std::uint64_t> share_of(const Plan& plan, std::uint64_t index) {
  if (!plan.typical) return {&plan, index};
  if (index < kTypicalCases)
    return {plan.typical.get(), index % 2 == 0 ? index / 2 : kFirstCases + 3 * index};
  index -= kTypicalCases;
  if (!plan.certain) return {&plan, index};
  if (index % 2 == 0) return {plan.certain.get(), index / 2};
  if (!plan.promised) return {&plan, index / 2};
  return {index % 4 == 1 ? plan.promised.get() : &plan, index / 4};
}

// Large inputs keep what may be promised, as a failure on any other would show little.
const Plan& for_large(const Plan& plan) { return plan.promised ? *plan.promised : plan; }

}  // namespace

std::optional<std::string_view> draw_case(const Plan& plan, std::uint64_t seed, std::uint64_t index,
                                          Caps caps, Values& input, const Constraint*& fault) {
  Random random(derive_seed(seed, index));
  const bool is_tiny = !plan.has_lists && count_of_all(plan, caps);
  const bool early = index < kFirstCases || is_tiny;
  const std::uint64_t digits = early ? index : kFirstCases + (index - kFirstCases) / 4;
  if (digits < kTinyCases && (early || index % 4 == 0)) {
    Style style{.size = caps.size,
                .magnitude = caps.magnitude,
                .digits = digits,
                .width = is_tiny ? kTinyCases : plan.tiny_width};
    if (draw_in_style(plan, style, random, input, fault)) return "exhaustive";
  }
  constexpr std::string_view kNearExample = "near an example";
  const bool is_near = random.one_in(64) && (index < kManyCases || index % 8 == 1);
  if (is_near && draw_near_example(plan, random, caps, input)) return kNearExample;
  std::int64_t size = size_for(index, caps.size, random);
  for (int tries = 0; tries < 10; ++tries) {
    // A short run must see some large numbers too.
    const bool is_tame = index < kTameCases && index % 4 != 3;
    Style style{shape_for(plan, random), size, caps.magnitude, false, is_tame};
    if (draw_in_style(plan, style, random, input, fault)) return style.shape.name;
    // Rules that are met by luck are met sooner in a small case.
    size = size > 8 ? size / 2 : std::min<std::int64_t>(random.between(2, 8), caps.size);
  }
  if (draw_near_example(plan, random, caps, input)) return kNearExample;
  return std::nullopt;
}

std::optional<std::string_view> draw(const Plan& plan, std::uint64_t seed, std::uint64_t index,
                                     Caps caps, Values& input) {
  const Constraint* fault = nullptr;
  if (plan.typical && (plan.has_lists || !count_of_all(plan, caps))) {
    const auto [sharer, own_index] = share_of(plan, index);
    // The plans' drafts may differ, so another's memory is of no use.
    if (plan.certain || index <= kTypicalCases) input.clear();
    const std::uint64_t own_seed = sharer == &plan ? seed : derive_seed(seed, ~index);
    const auto shape = draw_case(*sharer, own_seed, own_index, caps, input, fault);
    if (shape || sharer == &plan) return shape;
    input.clear();
  }
  return draw_case(plan, seed, index, caps, input, fault);
}

std::vector<std::string_view> shapes_of(const Plan& plan) {
  std::vector<std::string_view> names;
  names.reserve(plan.shapes.size());
  for (const Shape& shape : for_large(plan).shapes) names.push_back(shape.name);
  return names;
}

std::int64_t largest_size(const Plan& plan) {
  Number largest = 1;
  for (const int id : plan.order) {
    Number size = plan.has_lists ? 1 : plan.slots[id].usual.hi;
    for (const int step : plan.slots[id].path) {
      if (plan.slots[step].has_length()) size *= plan.slots[step].usual.hi;
    }
    largest = std::max(largest, size);
  }
  return static_cast<std::int64_t>(
      std::min<Number>(largest, plan.has_lists ? kMostElements : INT64_MAX));
}

bool has_lists(const Plan& plan) { return plan.has_lists; }

std::optional<std::uint64_t> count_of_all(const Plan& plan, Caps caps) {
  Number count = 1;
  for (const int id : plan.order) {
    const Slot& slot = plan.slots[id];
    if (plan.has_lists || slot.holds == Holds::real) return std::nullopt;
    count *= Number(within_magnitude(slot, slot.domain, caps.magnitude).width()) + 1;
  }
  return count <= kTinyCases ? std::optional(static_cast<std::uint64_t>(count)) : std::nullopt;
}

bool draw_shape(const Plan& plan, std::size_t shape, Caps caps, std::uint64_t seed, Values& input,
                Aim* aim) {
  if (plan.promised) return draw_shape(for_large(plan), shape, caps, seed, input, aim);
  for (std::uint64_t tries = 0; tries < 3; ++tries) {
    Random random(derive_seed(seed, tries));
    Style style{plan.shapes.at(shape), caps.size, caps.magnitude, true};
    style.aim = aim;
    // A tree may have a limit on its height.
    if (tries == 2 && plan.has_trees) style.shape.skeleton = Skeleton::balanced;
    const Constraint* fault = nullptr;
    if (draw_in_style(plan, style, random, input, fault)) return true;
  }
  return false;
}

Size measure(const Plan& plan, const Values& input) {
  Value draft = open_input(plan, input);
  const bool has_lists = plan.has_lists;
  Size size{-1};
  for (const int id : plan.order) {
    const Slot& slot = plan.slots[id];
    const bool fixed = slot.depth > 0 && slot.hard.lo == slot.hard.hi;
    if (has_lists ? !slot.has_length() || fixed : slot.holds != Holds::integer) continue;
    const std::vector<Number> all = quantities_of(plan, draft, id);
    const std::size_t instances = all.size();
    const Number last = all.empty() ? 0 : all.back();
    Number total = 0;
    for (const Number each : all) total += std::fabs(each);
    const auto count = static_cast<std::int64_t>(std::min<Number>(total, INT64_MAX));
    if (!has_lists) {
      size.count = std::max(size.count, count);
      size.label += fmt::format("{}{} = {}", size.label.empty() ? "" : " and ", slot.name,
                                static_cast<std::int64_t>(last));
      continue;
    }
    if (count < size.count + (slot.depth == 0)) continue;
    const std::vector<int>& counts = plan.groups[slot.group].counts;
    size.count = count;
    if (slot.uniform && slot.depth == 1) {
      size.label = fmt::format("{}x{}", instances, static_cast<std::int64_t>(last));
    } else if (!counts.empty() && instances == 1) {
      const Number value = quantity_at(plan, draft, {counts[0]}).value_or(last);
      size.label =
          fmt::format("{} = {}", plan.slots[counts[0]].name, static_cast<std::int64_t>(value));
    } else {
      size.label = count_of(count, slot.is_tree()                            ? "node"
                                   : slot.holds == Holds::string             ? "character"
                                   : slot.is_edges                           ? "edge"
                                   : plan.is_class() && slot.name == "calls" ? "call"
                                                                             : "element");
    }
  }
  return size.count < 0 ? Size{1, count_of(input.size(), "value")} : size;
}

}  // namespace gauntlet::values
