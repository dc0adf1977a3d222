// Brings about the facts of a filled draft: distinct, sorted, contained, summing to so much.
#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_set>

#include "generators/values/fill.hpp"

namespace gauntlet::values {
namespace {

constexpr int kMostRedraws = 30;

// Orders and tells apart values of any kind.
void append_key(const Value& value, std::vector<Number>& key) {
  if (value.is<Values>()) {
    for (const Value& item : value.items()) append_key(item, key);
  } else if (value.is<std::string>()) {
    for (const char c : value.text()) key.push_back(static_cast<unsigned char>(c));
    key.push_back(-1);
  } else if (!value.is_null()) {
    key.push_back(value.is<bool>()     ? value.truth()
                  : value.is<double>() ? value.real()
                                       : Number(value.integer()));
  }
}

struct Arranger {
  const Plan& plan;
  Value& draft;
  const Style& style;
  bool afresh;
  Random& random;
  Narrower narrower{.plan = plan, .draft = &draft};
  Options options{plan, draft, &Slot::hard};

  std::vector<Place> members(const Expr& collection) { return narrower.places_in(collection); }
  Value& held(const Place& place) { return *holder_of(plan, draft, place); }
  Number quantity(const Place& place) {
    return quantity_in(plan.slots[place.slot], held(place), place.at);
  }
  bool is_cell(const Place& place) const { return plan.slots[place.slot].holds < Holds::word; }

  std::vector<Number> key_of(std::span<const Place> parts) {
    std::vector<Number> key;
    for (const Place& part : parts) {
      if (is_cell(part)) key.push_back(quantity(part));
      if (!is_cell(part)) append_key(held(part), key);
    }
    return key;
  }

  // Each repeated value moves on to the next free one, which takes linear time in all.
  bool separate_cells(const std::vector<Place>& places) {
    std::unordered_set<Number> seen;
    std::vector<Place> repeated;
    for (const Place& place : places) {
      if (!seen.insert(quantity(place)).second) repeated.push_back(place);
    }
    const Sequence sequence = style.shape.sequence;
    if (sequence < Sequence::equal || sequence > Sequence::descending) random.shuffle(repeated);
    if (sequence == Sequence::descending) std::ranges::reverse(repeated);
    Number last = repeated.empty() ? 0 : quantity(repeated[0]);
    for (const Place& place : repeated) {
      const Domain domain = options.domain_at(place, 1000);
      if (domain.empty()) return false;
      std::int64_t number = domain.nearest(last);
      const auto is_free = [&] {
        return !seen.contains(domain.value(number)) &&
               options.allowed_near(place, domain, number) == number;
      };
      for (std::size_t steps = 0; !is_free(); ++steps) {
        if (steps > std::min<std::uint64_t>(domain.width(), 4 * places.size() + 100)) return false;
        number =
            number == domain.hi
                ? domain.near_simplest(INT64_MAX).clamped(__int128{number} - 2 * std::ssize(places))
                : number + 1;
      }
      last = domain.value(number);
      seen.insert(last);
      put(plan, draft, place, last);
    }
    return true;
  }

  void redraw(const Place& cell) {
    const Domain domain = options.domain_at(cell, 100);
    if (domain.empty()) return;
    const std::int64_t any = window_of(domain, 8, false, random).any(random);
    if (const auto number = options.allowed_near(cell, domain, any))
      put(plan, draft, cell, domain.value(*number));
  }

  bool separate(const Expr& collection) {
    const std::vector<Place> places = members(collection);
    const Expr& member = member_of(collection);
    const std::size_t width = member.op == Op::tuple ? member.args.size() : 1;
    if (width == 1 && std::ranges::all_of(places, [&](auto& place) { return is_cell(place); })) {
      return separate_cells(places);
    }
    std::unordered_set<std::uint64_t> seen;
    const auto is_new = [&](std::span<const Place> parts) {
      std::uint64_t hash = 0;
      for (const Number part : key_of(parts)) hash = derive_seed(hash, std::hash<Number>()(part));
      return seen.insert(hash).second;
    };
    for (std::size_t at = 0; at + width <= places.size(); at += width) {
      const std::span<const Place> parts(&places[at], width);
      for (int tries = 0; !is_new(parts); ++tries) {
        if (tries == kMostRedraws) return false;
        Style fresh{.size = 2 + tries,
                    .magnitude = style.magnitude,
                    .tame = tries < 2 && places.size() < 50};
        const Constraint* fault = nullptr;
        for (const Place& part : parts) {
          if (is_cell(part)) redraw(part);
          if (!is_cell(part) && !fill(plan, draft, part, fresh, random, fault)) return false;
        }
      }
    }
    return true;
  }

  void sort(const Expr& fact) {
    std::vector<Place> places = members(fact.args[0]);
    if (places.empty() || member_of(fact.args[0]).op == Op::tuple) return;
    std::vector<std::pair<std::vector<Number>, std::size_t>> keys;
    keys.reserve(places.size());
    for (const Place& place : places) keys.emplace_back(key_of({&place, 1}), keys.size());
    std::ranges::sort(keys);
    if ((fact.id & kDescending) != 0) std::ranges::reverse(keys);
    if ((fact.id & kRotated) != 0)
      std::rotate(keys.begin(), keys.begin() + random.below(static_cast<int>(keys.size())),
                  keys.end());
    if ((fact.id & kInPairs) != 0 && !random.one_in(4)) {
      for (int left = static_cast<int>(keys.size() / 2); left > 1; --left) {
        const int other = random.below(left);
        for (const int end : {0, 1}) std::swap(keys[2 * left - 2 + end], keys[2 * other + end]);
      }
    }
    // A row moves as a whole, so that what ties its columns still holds.
    const Slot& slot = plan.slots[places[0].slot];
    const bool by_rows = slot.position >= 0 && slot.owner >= 0 && fact.args[0].op == Op::each &&
                         fact.args[0].args[1].op == Op::at &&
                         plan.slots[slot.parent].parent == slot.owner &&
                         !plan.slots[slot.owner].is_tree();
    if (!by_rows && is_cell(places[0])) {
      for (std::size_t at = 0; at < places.size(); ++at)
        put(plan, draft, places[at], keys[at].first[0]);
      return;
    }
    Values sorted;
    for (Place& place : places) place.slot = by_rows ? slot.parent : place.slot;
    for (const auto& [key, from] : keys) sorted.push_back(held(places[from]));
    for (std::size_t at = 0; at < places.size(); ++at) held(places[at]) = std::move(sorted[at]);
  }

  bool include(const Expr& fact) {
    const std::vector<Place> parts = members(fact.args[0]), whole = members(fact.args[1]);
    std::vector<std::vector<Number>> keys;
    keys.reserve(whole.size());
    for (const Place& place : whole) keys.push_back(key_of({&place, 1}));
    std::ranges::sort(keys);
    for (const Place& place : parts) {
      if (std::ranges::binary_search(keys, key_of({&place, 1}))) continue;
      if (whole.empty()) return false;
      const Place& source = whole[random.below(static_cast<int>(whole.size()))];
      if (is_cell(place) != is_cell(source)) return false;
      if (is_cell(place)) put(plan, draft, place, quantity(source));
      if (!is_cell(place)) held(place) = Value(held(source));
    }
    return true;
  }

  void make_anagram(const Expr& fact) {
    const std::vector<Place> one = members(fact.args[0]), other = members(fact.args[1]);
    if (!afresh || one.empty() || other.empty()) return;
    Value& copy = held(one[0]) = Value(held(other[0]));
    if (copy.is<Values>()) random.shuffle(copy.items());
    if (copy.is<std::string>()) random.shuffle(std::get<std::string>(copy.held));
  }

  // The first values are made distinct, and the rest are copies of them.
  bool repeat_values(const Expr& fact) {
    std::vector<Place> places = members(fact.args[0]);
    const auto singles = static_cast<std::size_t>(fact.number);
    if (!afresh || places.size() < singles || (!places.empty() && !is_cell(places[0]))) return true;
    const std::size_t kinds = (places.size() - singles) / fact.id;
    if (!separate_cells({places.begin(), places.begin() + singles + kinds})) return false;
    std::vector<Number> values;
    for (std::size_t at = 0; at < singles + kinds; ++at)
      values.insert(values.end(), at < singles ? 1 : fact.id, quantity(places[at]));
    random.shuffle(values);
    for (std::size_t at = 0; at < values.size(); ++at) put(plan, draft, places[at], values[at]);
    return true;
  }

  bool bring_about(const Arrangement& arrangement) {
    const Expr& fact = arrangement.condition.test;
    if (fact.op == Op::distinct) return separate(fact.args[0]);
    if (fact.op == Op::repeated) return repeat_values(fact);
    if (fact.op == Op::subset) return include(fact);
    if (fact.op == Op::graph) {
      return !afresh || arrange_graph(narrower, arrangement, style.shape.skeleton, random);
    }
    if (fact.op < Op::each) {
      meet_total(narrower, fact, style, random);
    } else if (fact.op == Op::sorted) {
      sort(fact);
    } else if (fact.op == Op::anagrams) {
      make_anagram(fact);
    } else {
      for (const Place& place : members(fact.args[0])) {
        const Slot& slot = plan.slots[place.slot];
        if (fact.op == Op::adjacency && afresh &&
            !arrange_adjacency(held(place), fact.id, style.shape.skeleton, random))
          return false;
        if (slot.holds != Holds::string) continue;
        auto& text = std::get<std::string>(held(place).held);
        const Domain& letters = plan.slots[slot.parts[0]].domain;
        if (arrangement.form) arrangement.form->impose(text, letters, random);
        if (fact.op == Op::balanced) make_balanced(text, letters, random);
        if (fact.op == Op::palindrome) std::copy_n(text.begin(), text.size() / 2, text.rbegin());
      }
    }
    return true;
  }

  bool everywhere(const Arrangement& arrangement, std::size_t depth) {
    const Condition& condition = arrangement.condition;
    if (depth == condition.loops.size()) return bring_about(arrangement);
    for (int at = 0, length = narrower.length_at(condition.loops[depth].list); at < length; ++at) {
      narrower.indices[condition.loops[depth].variable] = at;
      if (!everywhere(arrangement, depth + 1)) return false;
    }
    return true;
  }
};

}  // namespace

bool arrange(const Plan& plan, Value& draft, const Style& style, bool afresh, Random& random) {
  Arranger arranger{plan, draft, style, afresh, random};
  return std::ranges::all_of(plan.arrangements,
                             [&](const Arrangement& each) { return arranger.everywhere(each, 0); });
}

}  // namespace gauntlet::values
