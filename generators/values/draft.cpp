// Reads and writes the places of a draft, and turns inputs into drafts and back.
#include "generators/values/draft.hpp"

#include <algorithm>
#include <cmath>

namespace gauntlet::values {
namespace {

Values flattened(const Values& entries, bool binary) {
  const std::vector<InputNode> nodes = nodes_of(entries, binary);
  const std::vector<int> places = places_in_order(nodes);
  Values flat(nodes.size());
  for (std::size_t at = 0; at < nodes.size(); ++at)
    flat[places[at]].held = Values{{nodes[at].value}, {std::int64_t{nodes[at].depth}}};
  return flat;
}

Values in_levels(const Values& flat, bool binary) {
  if (flat.empty()) return {};
  const auto level = [&](int node) { return flat[node].items()[1].integer(); };
  std::vector<std::vector<int>> children(flat.size(), std::vector<int>(binary ? 2 : 0, -1));
  std::vector<int> spine;
  for (int node = 0; node < std::ssize(flat); ++node) {
    if (binary) {
      for (; !spine.empty() && level(spine.back()) > level(node); spine.pop_back()) {
        children[node][0] = spine.back();
      }
      if (!spine.empty()) children[spine.back()][1] = node;
    } else if (node > 0) {
      while (spine.size() > 1 && level(spine.back()) >= level(node)) spine.pop_back();
      children[spine.back()].push_back(node);
    }
    spine.push_back(node);
  }
  std::vector<int> queue = {spine[0]};
  Values entries = {flat[spine[0]].items()[0]};
  for (std::size_t at = 0; at < queue.size(); ++at) {
    if (!binary) entries.emplace_back();
    for (const int child : children[queue[at]]) {
      entries.push_back(child < 0 ? Value{} : flat[child].items()[0]);
      if (child >= 0) queue.push_back(child);
    }
  }
  while (entries.back().is_null()) entries.pop_back();
  return entries;
}

void convert_trees(const Plan& plan, Value& draft, Values (*convert)(const Values&, bool)) {
  for (const Slot& slot : plan.slots) {
    Indices at{};
    if (!slot.is_tree()) continue;
    walk(plan, draft, slot.path, at, 0,
         [&](Value& tree) { tree.held = convert(tree.items(), slot.kind == Kind::tree); });
  }
}

// An input that a user brings may have rows of other lengths than the rules give them.
void conform(const Plan& plan, const Slot& slot, Value& value) {
  give_structure(plan, slot, value);
  if (!value.is<Values>() || slot.is_tree()) return;
  for (std::size_t at = 0; at < value.items().size(); ++at) {
    Value& part = value.items()[at];
    if (!part.is_null()) conform(plan, plan.slots[slot.parts[slot.has_length() ? 0 : at]], part);
  }
}

}  // namespace

Value open_input(const Plan& plan, Values input) {
  Value draft{plan.is_class() ? unfold_calls(*plan.spec.signature, input) : std::move(input)};
  conform(plan, plan.slots[0], draft);
  if (plan.has_trees) convert_trees(plan, draft, flattened);
  return draft;
}

Values close_input(const Plan& plan, Value draft) {
  if (plan.has_trees) convert_trees(plan, draft, in_levels);
  if (plan.is_class()) return fold_calls(*plan.spec.signature, draft.items());
  return std::move(draft.items());
}

void give_structure(const Plan& plan, const Slot& slot, Value& value) {
  if (slot.holds >= Holds::list && slot.holds != Holds::string) {
    if (!value.is<Values>()) value.held = Values{};
    if (slot.holds == Holds::list) return;
    Values& parts = value.items();
    parts.resize(slot.parts.size());
    const bool choice = slot.holds == Holds::choice;
    if (choice && !std::ranges::all_of(parts, &Value::is_null)) return;
    for (std::size_t at = 0; at < (choice ? 1 : parts.size()); ++at) {
      give_structure(plan, plan.slots[slot.parts[at]], parts[at]);
    }
  } else if (value.is_null()) {
    if (slot.holds == Holds::string) value.held = std::string();
    if (slot.holds != Holds::string) put(plan, slot, value, {}, slot.is_text() ? 'a' : 0);
  }
}

Value* holder_of(const Plan& plan, Value& draft, const Place& place) {
  Value* value = &draft;
  for (const int step : plan.slots[place.slot].path) {
    const Slot& next = plan.slots[step];
    const int index = next.position >= 0 ? next.position : place.at[next.depth - 1];
    if (index < 0 || index >= length_in(*value)) return nullptr;
    if (next.holds != Holds::letter) value = &value->items()[index];
    if (value->is_null()) return nullptr;
  }
  return value;
}

Number quantity_in(const Slot& slot, const Value& holder, const Indices& at) {
  switch (slot.holds) {
    case Holds::integer:
      return holder.integer();
    case Holds::real:
      return holder.real();
    case Holds::boolean:
      return holder.truth();
    case Holds::character:
      return static_cast<unsigned char>(holder.text()[0]);
    case Holds::letter:
      return static_cast<unsigned char>(holder.text()[at[slot.depth - 1]]);
    case Holds::word:
      return std::ranges::find(slot.words, holder.text()) - slot.words.begin();
    case Holds::choice:
      return std::ranges::find(holder.items(), false, &Value::is_null) - holder.items().begin();
    default:
      return length_in(holder);
  }
}

std::optional<Number> quantity_at(const Plan& plan, Value& draft, const Place& place) {
  const Value* holder = holder_of(plan, draft, place);
  if (holder == nullptr) return std::nullopt;
  return quantity_in(plan.slots[place.slot], *holder, place.at);
}

void put(const Plan& plan, const Slot& slot, Value& holder, const Indices& at, std::int64_t raw,
         int scale) {
  switch (slot.holds) {
    case Holds::integer:
      holder.held = raw;
      return;
    case Holds::real:
      holder.held = static_cast<double>(raw) / scale;
      return;
    case Holds::boolean:
      holder.held = raw != 0;
      return;
    case Holds::character:
      holder.held = std::string(1, static_cast<char>(raw));
      return;
    case Holds::letter:
      std::get<std::string>(holder.held)[at[slot.depth - 1]] = static_cast<char>(raw);
      return;
    case Holds::word:
      holder.held = slot.words[std::clamp<std::int64_t>(raw, 0, std::ssize(slot.words) - 1)];
      return;
    case Holds::string:
      return std::get<std::string>(holder.held).resize(raw, 'a');
    case Holds::choice:
      for (std::int64_t part = 0; part < std::ssize(slot.parts); ++part) {
        if (part != raw) holder.items()[part] = {};
      }
      return give_structure(plan, plan.slots[slot.parts[raw]], holder.items()[raw]);
    default: {
      const std::size_t before = holder.items().size();
      holder.items().resize(raw);
      for (std::size_t element = before; element < holder.items().size(); ++element) {
        give_structure(plan, plan.slots[slot.parts[0]], holder.items()[element]);
      }
    }
  }
}

void put(const Plan& plan, Value& draft, const Place& place, Number quantity) {
  Value* holder = holder_of(plan, draft, place);
  const Slot& slot = plan.slots[place.slot];
  if (holder == nullptr) return;
  if (slot.holds == Holds::real) {
    holder->held = static_cast<double>(quantity);
  } else {
    put(plan, slot, *holder, place.at,
        static_cast<std::int64_t>(std::clamp(quantity, -0x1p63L, 0x1p63L - 1)));
  }
}

std::vector<Place> places_of(const Plan& plan, Value& draft, int slot, Indices at, int pinned) {
  std::vector<Place> places;
  walk(plan, draft, plan.slots[slot].path, at, pinned, [&](Value&) {
    places.push_back({slot, at});
  });
  return places;
}

std::vector<Number> quantities_of(const Plan& plan, Value& draft, int slot) {
  std::vector<Number> all;
  Indices at{};
  walk(plan, draft, plan.slots[slot].path, at, 0,
       [&](Value& holder) { all.push_back(quantity_in(plan.slots[slot], holder, at)); });
  return all;
}

std::vector<Place> cells_of(const Plan& plan, Value& draft) {
  std::vector<Place> cells;
  for (const int slot : plan.order) {
    if (plan.slots[slot].holds > Holds::word) continue;
    const std::vector<Place> more = places_of(plan, draft, slot);
    cells.insert(cells.end(), more.begin(), more.end());
  }
  return cells;
}

std::int64_t weight_of(const Value& value) {
  std::int64_t weight = 1;
  if (value.is<std::string>()) weight += std::ssize(value.text());
  if (value.is<Values>()) {
    for (const Value& item : value.items()) weight += weight_of(item);
  }
  return weight;
}

}  // namespace gauntlet::values
