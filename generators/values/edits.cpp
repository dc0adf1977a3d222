// Drops, repeats and merges parts of a draft.
#include "generators/values/edits.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace gauntlet::values {
namespace {

using Mask = std::vector<bool>;

void each_in(const Plan& plan, Value& draft, const Extent& extent, int slot,
             const std::function<void(Value&, const Indices&)>& visit) {
  Indices at = extent.at;
  walk(plan, draft, plan.slots[slot].path, at, extent.group->scope,
       [&](Value& holder) { visit(holder, at); });
}

// Changes the lists of an extent, the inner ones first, and then its counts by as much.
template <class Change>
void resize(const Plan& plan, Value& draft, const Extent& extent, int by, const Change& change) {
  const int length = length_of(plan, draft, extent);
  const std::vector<int>& lists = extent.group->lists;
  for (auto list = lists.rbegin(); list != lists.rend(); ++list) {
    each_in(plan, draft, extent, *list, [&](Value& holder, const Indices&) {
      if (holder.is<Values>()) return change(holder.items());
      change(std::get<std::string>(holder.held));
    });
  }
  for (const int count : extent.group->counts) {
    each_in(plan, draft, extent, count, [&](Value& holder, const Indices&) {
      const Number now = holder.integer();
      // The length may be a multiple of the count.
      const Number step =
          std::fabs(now - length) <= 2 || length == 0 ? by : std::trunc(by * now / length);
      put(plan, plan.slots[count], holder, {},
          static_cast<std::int64_t>(std::clamp(now + step, -9e18L, 9e18L)));
    });
  }
}

// A list takes the mask of its own length, and otherwise loses as many of its last elements.
void remove(const Plan& plan, Value& draft, const Extent& extent, const Mask& mask,
            const Mask& other = {}) {
  const int count = static_cast<int>(std::ranges::count(mask, true));
  resize(plan, draft, extent, -count, [&](auto& list) {
    const Mask& own = list.size() == other.size() ? other : mask;
    const std::size_t wanted = list.size() - std::min<std::size_t>(count, list.size());
    std::size_t kept = 0;
    for (std::size_t at = 0; at < list.size(); ++at) {
      if (at < own.size() && own[at]) continue;
      if (kept != at) list[kept] = std::move(list[at]);
      ++kept;
    }
    list.resize(std::min(kept, wanted));
  });
}

std::int64_t base_of(const Plan& plan, const Group& group) {
  const auto from_zero = [&](int pointer) { return plan.slots[pointer].hard.lo <= 0; };
  return std::ranges::any_of(group.pointers, from_zero) ? 0 : 1;
}

void follow(const Plan& plan, Value& draft, const Extent& extent, int first, int end) {
  const Group& group = *extent.group;
  const std::int64_t base = base_of(plan, group);
  const auto is_dropped = [&](std::int64_t value) {
    return value >= first + base && value < end + base;
  };
  std::map<int, Mask> dangling;  // by the group of the rows
  for (const int pointer : group.pointers) {
    const Slot& slot = plan.slots[pointer];
    const int rows = slot.depth == group.scope + 1 ? plan.slots[slot.owner].group : -1;
    const bool own = rows >= 0 && &plan.groups[rows] == &group;
    // In lists of neighbours, the entry goes with its vertex.
    if (slot.depth == group.scope + 2 && slot.position < 0 && !plan.slots[slot.owner].uniform) {
      each_in(plan, draft, extent, slot.owner, [&](Value& list, auto&) {
        std::erase_if(list.items(),
                      [&](const Value& entry) { return is_dropped(entry.integer()); });
      });
    }
    std::vector<std::int64_t> before;
    each_in(plan, draft, extent, pointer,
            [&](Value& holder, auto&) { before.push_back(holder.integer()); });
    each_in(plan, draft, extent, pointer, [&](Value& holder, const Indices& at) {
      std::int64_t value = holder.integer();
      // In a list of parents, the grandparent steps in.
      for (int steps = 0;
           own && steps < 64 && is_dropped(value) && value - base < std::ssize(before); ++steps) {
        value = before[value - base];
      }
      if (is_dropped(value) && rows >= 0 && !own && plan.groups[rows].scope == group.scope) {
        Mask& mask = dangling[rows];
        mask.resize(length_of(plan, draft, {&plan.groups[rows], extent.at}));
        mask[at[slot.depth - 1]] = true;
      }
      if (is_dropped(value)) value = base + std::max(first - 1, 0);
      holder.held = value >= end + base ? value - (end - first) : value;
    });
  }
  for (const auto& [rows, mask] : dangling)
    remove(plan, draft, {&plan.groups[rows], extent.at}, mask);
}

}  // namespace

std::vector<Extent> extents_of(const Plan& plan, Value& draft, const Group& group) {
  std::vector<int> members = group.lists;
  members.insert(members.end(), group.counts.begin(), group.counts.end());
  const int outermost = std::ranges::min(members, {}, [&](int id) { return plan.slots[id].depth; });
  std::vector<Extent> extents;
  for (const Place& place : places_of(plan, draft, outermost)) {
    const bool is_first = plan.slots[outermost].depth == group.scope || place.at[group.scope] == 0;
    if (is_first) extents.push_back({&group, place.at});
  }
  return extents;
}

int length_of(const Plan& plan, Value& draft, const Extent& extent) {
  const Group& group = *extent.group;
  Number longest = 0;
  for (const int id : group.lists.empty() ? group.counts : group.lists) {
    each_in(plan, draft, extent, id, [&](Value& holder, const Indices& at) {
      longest = std::max(longest, quantity_in(plan.slots[id], holder, at));
    });
  }
  return longest > 2 * kMostElements ? 0 : static_cast<int>(longest);
}

void drop(const Plan& plan, Value& draft, const Extent& extent, int first, int end,
          Pointers pointers) {
  Mask mask(length_of(plan, draft, extent));
  std::fill(mask.begin() + first, mask.begin() + end, true);
  if (pointers == Pointers::follow) follow(plan, draft, extent, first, end);
  remove(plan, draft, extent, mask);
  if (pointers != Pointers::close_up) return;
  std::vector<Place> places;
  for (const int pointer : extent.group->pointers)
    std::ranges::copy(places_of(plan, draft, pointer, extent.at, extent.group->scope),
                      back_inserter(places));
  close_up(plan, draft, places);
}

void repeat(const Plan& plan, Value& draft, const Extent& extent, int first, int end) {
  resize(plan, draft, extent, end - first, [&](auto& list) {
    if (end > std::ssize(list)) return;
    const std::remove_reference_t<decltype(list)> copy(list.begin() + first, list.begin() + end);
    list.insert(list.begin() + end, copy.begin(), copy.end());
  });
}

bool contract(const Plan& plan, Value& draft, const Extent& extent, int first, int end) {
  const auto is_its_graph = [&](const Arrangement& each) {
    const Expr& fact = each.condition.test;
    return fact.op == Op::graph && fact.args[0].op == Op::each &&
           std::ranges::count(extent.group->lists, fact.args[0].args[0].slot) > 0;
  };
  const auto graph = std::ranges::find_if(plan.arrangements, is_its_graph);
  if (graph == plan.arrangements.end()) return false;
  const Expr& fact = graph->condition.test;
  const auto counts = references_in(fact.args[2], false);
  const Expr& pair = member_of(fact.args[0]);
  if (counts.empty() || pair.args[0].op != Op::at || pair.args[1].op != Op::at) return false;
  const Extent vertices{&plan.groups[plan.slots[counts[0]->slot].group], extent.at};
  std::vector<int> pointers = vertices.group->pointers;
  const auto base = static_cast<std::int64_t>(fact.args[1].number);
  std::vector<std::int64_t> ends[2];
  for (const int side : {0, 1}) {
    const int slot = pair.args[side].slot;
    if (std::ranges::count(pointers, slot) == 0) pointers.push_back(slot);
    each_in(plan, draft, extent, slot,
            [&](Value& holder, auto&) { ends[side].push_back(holder.integer() - base); });
  }
  const bool is_tree = vertices.group == extent.group;
  const int count =
      is_tree ? static_cast<int>(ends[0].size()) + 1 : length_of(plan, draft, vertices);
  Components parts(count);
  Mask edges(std::min(ends[0].size(), ends[1].size())), merged(count);
  const auto is_vertex = [&](std::int64_t vertex) { return vertex >= 0 && vertex < count; };
  if (!std::ranges::all_of(ends[0], is_vertex) || !std::ranges::all_of(ends[1], is_vertex))
    return false;
  for (int at = first; at < std::min<int>(end, std::ssize(edges)); ++at)
    parts.join(ends[0][at], ends[1][at]);
  std::vector<int> labels(count);
  for (int vertex = 0, next = 0; vertex < count; ++vertex) {
    merged[vertex] = parts.leader_of(vertex) != vertex;
    labels[vertex] = merged[vertex] ? labels[parts.leader_of(vertex)] : next++;
  }
  std::set<std::pair<int, int>> seen;
  for (std::size_t at = 0; at < edges.size(); ++at) {
    const std::pair<int, int> edge = std::minmax(labels[ends[0][at]], labels[ends[1][at]]);
    edges[at] =
        edge.first == edge.second || ((fact.id & kNoRepeats) != 0 && !seen.insert(edge).second);
  }
  for (const int pointer : pointers) {
    each_in(plan, draft, vertices, pointer, [&](Value& holder, auto&) {
      if (is_vertex(holder.integer() - base)) holder.held = labels[holder.integer() - base] + base;
    });
  }
  for (int at = 0; graph->ascending_pairs && at < std::ssize(edges); ++at) {
    Indices row = extent.at;
    row[extent.group->scope] = at;
    Value* from = holder_of(plan, draft, {pair.args[0].slot, row});
    Value* to = holder_of(plan, draft, {pair.args[1].slot, row});
    if (from && to && from->integer() > to->integer()) std::swap(*from, *to);
  }
  remove(plan, draft, extent, edges, is_tree ? merged : Mask{});
  if (!is_tree) remove(plan, draft, vertices, merged);
  return true;
}

void close_up(const Plan& plan, Value& draft, const std::vector<Place>& places) {
  std::map<Number, Number> simpler;
  std::vector<Number> before;
  const Domain* lowest = nullptr;
  for (const Place& place : places) {
    before.push_back(quantity_at(plan, draft, place).value_or(0));
    simpler[before.back()] = before.back();
    const Domain& domain = plan.slots[place.slot].domain;
    if (domain.empty()) return;
    if (!lowest || domain.value(domain.simplest) < lowest->value(lowest->simplest))
      lowest = &domain;
  }
  if (lowest == nullptr) return;
  const Number origin = lowest->value(lowest->simplest);
  // Zero keeps to itself where there are values on both sides of it.
  __int128 up = lowest->simplest + (lowest->lo < lowest->simplest && !simpler.contains(origin) &&
                                    simpler.begin()->first < origin);
  __int128 down = lowest->simplest;
  for (auto entry = simpler.lower_bound(origin); entry != simpler.end(); ++entry) {
    entry->second = lowest->value(lowest->clamped(up++));
  }
  for (auto entry = std::reverse_iterator(simpler.lower_bound(origin)); entry != simpler.rend();
       ++entry) {
    entry->second = lowest->value(lowest->clamped(--down));
  }
  for (std::size_t at = 0; at < places.size(); ++at)
    put(plan, draft, places[at], simpler[before[at]]);
}

}  // namespace gauntlet::values
