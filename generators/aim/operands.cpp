// Where an operand of a comparison stands in the input, the other operand is put in its place. This
// is Redqueen's "input-to-state" step, on values and not on bytes.
#include <algorithm>

#include "generators/aim/aim.hpp"

namespace gauntlet::aim {
namespace {

struct Leaf {
  Values* list;
  Value* value;
  std::size_t at = 0;  // in a string
};

// `places` appends those of a number or a string that the edit can change.
template <class Places>
void find_leaves(Values& list, const Places& places, std::vector<Leaf>& leaves) {
  for (Value& value : list) {
    if (value.is<Values>()) find_leaves(value.items(), places, leaves);
    if (value.is<std::int64_t>() || value.is<std::string>()) places(Leaf{&list, &value}, leaves);
  }
}

bool is_valid(const Request& request, const Values& input) {
  const Spec& spec = values::spec_of(request.plan);
  return (!spec.signature || fits(input, *spec.signature)) && obeys(spec, input);
}

template <class Places, class Change>
std::optional<Values> edited(const Request& request, Values input, const Places& places,
                             const Change& change) {
  std::vector<Leaf> leaves;
  find_leaves(input, places, leaves);
  if (leaves.empty()) return std::nullopt;
  const Leaf leaf = leaves[request.seed % leaves.size()];
  change(leaf);
  if (is_valid(request, input)) return input;
  // The list may have to stay sorted.
  if (!std::ranges::all_of(*leaf.list, &Value::is<std::int64_t>)) return std::nullopt;
  std::ranges::sort(*leaf.list, {}, &Value::integer);
  return is_valid(request, input) ? std::optional(std::move(input)) : std::nullopt;
}

bool is_within(const Request& request, __int128 number) {
  return number <= request.caps.magnitude && -number <= request.caps.magnitude;
}

void add_matches(Leaf leaf, const std::string& part, std::vector<Leaf>& leaves) {
  for (; (leaf.at = leaf.value->text().find(part, leaf.at)) != part.npos; ++leaf.at)
    leaves.push_back(leaf);
}

}  // namespace

std::optional<Values> with_number(const Request& request, Values input, std::int64_t from,
                                  std::int64_t to) {
  const auto is_character = [](std::int64_t code) { return code >= ' ' && code <= '~'; };
  const auto places = [&](const Leaf& leaf, std::vector<Leaf>& leaves) {
    if (leaf.value->is<std::int64_t>()) {
      if (leaf.value->integer() == from && is_within(request, to)) leaves.push_back(leaf);
    } else if (is_character(from) && is_character(to)) {
      add_matches(leaf, std::string(1, static_cast<char>(from)), leaves);
    }
  };
  return edited(request, std::move(input), places, [&](const Leaf& leaf) {
    if (leaf.value->is<std::int64_t>()) return void(leaf.value->held = to);
    std::get<std::string>(leaf.value->held)[leaf.at] = static_cast<char>(to);
  });
}

std::optional<Values> with_step(const Request& request, Values input, std::int64_t step) {
  const auto places = [&](const Leaf& leaf, std::vector<Leaf>& leaves) {
    if (leaf.value->is<std::int64_t>() &&
        is_within(request, __int128{leaf.value->integer()} + step))
      leaves.push_back(leaf);
  };
  return edited(request, std::move(input), places,
                [&](const Leaf& leaf) { leaf.value->held = leaf.value->integer() + step; });
}

std::optional<Values> with_text(const Request& request, Values input, const std::string& from,
                                const std::string& to) {
  const auto places = [&](const Leaf& leaf, std::vector<Leaf>& leaves) {
    if (leaf.value->is<std::string>()) add_matches(leaf, from, leaves);
  };
  return edited(request, std::move(input), places, [&](const Leaf& leaf) {
    std::get<std::string>(leaf.value->held).replace(leaf.at, from.size(), to);
  });
}

}  // namespace gauntlet::aim
