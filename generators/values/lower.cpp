// The passes of shrinking that move values toward zero and leave the structure as it is.
#include <algorithm>
#include <cmath>
#include <map>

#include "generators/values/shrinker.hpp"

namespace gauntlet::values {
namespace {

constexpr int kMostPaired = 16;  // cells, each of which is tried with each other

Number simplest_of(const Slot& slot) {
  return slot.domain.empty() ? slot.usual.lo : slot.domain.value(slot.domain.simplest);
}

bool assign(Shrinker& shrinker, std::span<const Place> places, Number value) {
  return shrinker.attempt([&](Value& draft) {
    for (const Place& place : places) put(shrinker.plan, draft, place, value);
  });
}

// Finds about the largest amount up to `most` that `works`, taking each success on the way.
void bisect(Number most, const std::function<bool(Number)>& works) {
  if (most < 1 || works(most)) return;
  // Most values cannot move at all, and two tries show that.
  Number good = works(1) ? 1 : most > 2 && works(2) ? 2 : 0;
  for (Number bad = most; good > 0 && bad - good > 1;) {
    const Number middle = std::floor((good + bad) / 2);
    if (middle <= good || middle >= bad) break;
    (works(middle) ? good : bad) = middle;
  }
}

// Lowers places that hold one value, and keeps them equal.
void lower_together(Shrinker& shrinker, std::span<const Place> places) {
  const Plan& plan = shrinker.plan;
  const auto value = [&] { return quantity_at(plan, shrinker.draft, places[0]); };
  const bool is_real = plan.slots[places[0].slot].holds == Holds::real;
  for (const int scale : {1, 10, 1000}) {
    const std::optional<Number> now = value();
    if (!now || (scale > 1 && (!is_real || *now == std::floor(*now)))) return;
    const Domain domain = Options(plan, shrinker.draft, &Slot::hard).domain_at(places[0], scale);
    if (domain.empty()) continue;
    for (std::uint64_t nth = 0; nth < (shrinker.is_small() ? 5 : 2) && nth <= domain.width();
         ++nth) {
      const Number small = domain.value(domain.nth_simplest(nth));
      if (small == *now || assign(shrinker, places, small)) return;
    }
    if (*now < 0) assign(shrinker, places, -*now);
    const std::int64_t start = domain.nearest(value().value_or(0));
    assign(shrinker, places, domain.value(start));
    const int sign = start > domain.simplest ? -1 : 1;
    const auto moved = [&](Number amount) {
      return assign(shrinker, places,
                    domain.value(domain.clamped(start + sign * static_cast<__int128>(amount))));
    };
    const Number distance = std::fabs(Number(start) - domain.simplest);
    // Far jumps first, for a failure that depends on the last digits.
    for (const Number step : {1000.0L, 256.0L, 10.0L}) {
      if (distance > step && moved(std::floor(distance / step) * step)) return;
    }
    bisect(distance, moved);
  }
}

std::vector<Place> free_cells(Shrinker& shrinker) {
  std::vector<Place> cells = cells_of(shrinker.plan, shrinker.draft);
  std::erase_if(cells, [&](const Place& cell) {
    const Slot& slot = shrinker.plan.slots[cell.slot];
    return slot.is_size || slot.is_level || slot.holds == Holds::word;
  });
  return cells;
}

void divide_all(Shrinker& shrinker, const std::vector<Place>& cells) {
  const Plan& plan = shrinker.plan;
  for (const Number divisor : {1024.0L, 10.0L, 2.0L}) {
    while (shrinker.attempt([&](Value& draft) {
      for (const Place& cell : cells) {
        if (plan.slots[cell.slot].holds > Holds::real) continue;
        put(plan, draft, cell, std::trunc(quantity_at(plan, draft, cell).value_or(0) / divisor));
      }
    })) {
    }
  }
}

void change_pair(Shrinker& shrinker, const Place& first, const Place& second) {
  const Plan& plan = shrinker.plan;
  const auto shifted = [&](int first_sign, int second_sign) {
    const Number a = quantity_at(plan, shrinker.draft, first).value_or(0);
    const Number b = quantity_at(plan, shrinker.draft, second).value_or(0);
    return [&, a, b, first_sign, second_sign](Number amount) {
      return shrinker.attempt([&](Value& draft) {
        put(plan, draft, first, a + first_sign * amount);
        put(plan, draft, second, b + second_sign * amount);
      });
    };
  };
  const auto distance = [&] {
    return quantity_at(plan, shrinker.draft, first).value_or(0) -
           simplest_of(plan.slots[first.slot]);
  };
  if (plan.slots[first.slot].is_text() != plan.slots[second.slot].is_text()) return;
  shrinker.attempt([&](Value& draft) {
    const Number a = quantity_at(plan, draft, first).value_or(0);
    put(plan, draft, first, quantity_at(plan, draft, second).value_or(0));
    put(plan, draft, second, a);
  });
  // Keeping their difference, and then their sum.
  for (const int way : {1, -1}) {
    const int sign = distance() > 0 ? -1 : 1;
    bisect(std::floor(std::fabs(distance())), shifted(sign, sign * way));
  }
}

}  // namespace

void lower_in_bulk(Shrinker& shrinker) {
  const Plan& plan = shrinker.plan;
  for (const bool text : {false, true}) {
    std::vector<Place> cells = free_cells(shrinker);
    std::erase_if(cells, [&](auto& cell) { return plan.slots[cell.slot].is_text() != text; });
    shrinker.attempt([&](Value& draft) { close_up(plan, draft, cells); });
    if (!text) divide_all(shrinker, cells);
  }
  for (const int id : plan.order) {
    const Slot& slot = plan.slots[id];
    if (slot.holds > Holds::word || slot.is_size || slot.depth == 0) continue;
    const std::vector<Place> cells = places_of(plan, shrinker.draft, id);
    shrinker.sweep([&] { return static_cast<int>(cells.size()); },
                   [&](int first, int end) {
                     return assign(shrinker, std::span(cells).subspan(first, end - first),
                                   simplest_of(slot));
                   });
    shrinker.attempt([&](Value& draft) { close_up(plan, draft, cells); });
  }
}

void lower_each(Shrinker& shrinker) {
  const Plan& plan = shrinker.plan;
  std::map<std::pair<bool, Number>, std::vector<Place>> equal;
  for (const Place& cell : free_cells(shrinker)) {
    equal[{plan.slots[cell.slot].is_text(), quantity_at(plan, shrinker.draft, cell).value_or(0)}]
        .push_back(cell);
  }
  int idle = 0;
  const auto lower = [&](std::span<const Place> places) {
    const std::int64_t before = shrinker.taken, offers = std::ssize(shrinker.offered);
    if (idle > shrinker.patience || shrinker.out_of_effort()) return;
    lower_together(shrinker, places);
    idle = shrinker.taken > before ? 0 : idle + (std::ssize(shrinker.offered) > offers);
  };
  for (const auto& [value, places] : equal) {
    if (places.size() > 1) lower(places);
  }
  idle = 0;
  std::vector<Place> cells = cells_of(plan, shrinker.draft);
  std::ranges::stable_sort(cells, {},
                           [&](const Place& cell) { return plan.slots[cell.slot].depth; });
  for (const Place& cell : cells) lower({&cell, 1});
}

void sort_lists(Shrinker& shrinker) {
  const Plan& plan = shrinker.plan;
  const auto before = [](const Value& a, const Value& b) { return compare_simplicity(a, b) < 0; };
  for (const int id : plan.order) {
    if (!plan.slots[id].has_length()) continue;
    const auto change_all = [&](const auto& change) {
      shrinker.attempt([&](Value& draft) {
        Indices at{};
        walk(plan, draft, plan.slots[id].path, at, 0, change);
      });
    };
    change_all([&](Value& list) {
      if (list.is<Values>()) std::ranges::stable_sort(list.items(), before);
      if (list.is<std::string>()) std::ranges::sort(std::get<std::string>(list.held));
    });
    change_all([](Value& list) {
      if (list.is<Values>()) std::ranges::reverse(list.items());
      if (list.is<std::string>()) std::ranges::reverse(std::get<std::string>(list.held));
    });
  }
}

void change_pairs(Shrinker& shrinker) {
  const std::vector<Place> cells = free_cells(shrinker);
  const int count = static_cast<int>(cells.size());
  const int reach = count <= kMostPaired ? count : 2;
  int idle = 0;
  for (int first = 0; first < count && idle <= shrinker.patience && !shrinker.out_of_effort();
       ++first) {
    const std::int64_t before = shrinker.taken;
    for (int second = std::max(0, first - reach); second <= std::min(count - 1, first + reach);
         ++second) {
      if (second != first) change_pair(shrinker, cells[first], cells[second]);
    }
    idle = shrinker.taken > before ? 0 : idle + 1;
  }
}

}  // namespace gauntlet::values
