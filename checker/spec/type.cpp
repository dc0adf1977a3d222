#include "checker/spec/type.hpp"

#include <algorithm>
#include <utility>

#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

bool is_node_value(const Value& value) { return fits(value, {Kind::int32}); }

// Every entry must have a place below a node that came before it.
bool is_tree(const Values& entries, Kind kind) {
  std::size_t places = 1;
  for (std::size_t at = 0; at < entries.size(); ++at) {
    const bool is_node = !entries[at].is_null();
    if (is_node && (places == 0 || !is_node_value(entries[at]))) return false;
    // In an N-ary tree a null ends the children of one node; the first ends the root's own level.
    if (is_node && at == 1 && kind == Kind::nary_tree) return false;
    if (places > 0) places = is_node ? places + 1 : places - 1;
  }
  return true;
}

bool fits_call(const Values& arguments, const Method& method) {
  return std::ranges::equal(
      arguments, method.parameters,
      [](const Value& value, const Parameter& parameter) { return fits(value, parameter.type); });
}

}  // namespace

std::optional<std::size_t> Signature::method_named(std::string_view name) const {
  // A class may have both `get` and `Get`.
  auto found = std::ranges::find(methods, name, &Method::name);
  if (found == methods.end()) {
    found = std::ranges::find_if(methods,
                                 [&](const Method& each) { return same_name(each.name, name); });
  }
  return found == methods.end() ? std::nullopt : std::optional(found - methods.begin());
}

bool same_name(std::string_view a, std::string_view b) {
  const auto plain = [](std::string_view name) { return replace_all(lower_case(name), "_", ""); };
  return a.starts_with('_') == b.starts_with('_') && plain(a) == plain(b);
}

bool fits(const Value& value, Type type) {
  switch (type.kind()) {
    case Kind::nothing:
      return value.is_null();
    case Kind::boolean:
      return value.is<bool>();
    case Kind::int32:
      return value.is<std::int64_t>() && std::in_range<std::int32_t>(value.integer());
    case Kind::int64:
      return value.is<std::int64_t>();
    case Kind::real:
      return value.is_number();
    case Kind::character:
      return value.is<std::string>() && value.text().size() == 1;
    case Kind::string:
      return value.is<std::string>();
    case Kind::list:
      return value.is<Values>() && std::ranges::all_of(value.items(), [&](const Value& item) {
               return fits(item, type.element());
             });
    case Kind::linked_list:
      return value.is<Values>() && std::ranges::all_of(value.items(), is_node_value);
    case Kind::tree:
    case Kind::nary_tree:
      return value.is<Values>() && is_tree(value.items(), type.kind());
  }
  return false;
}

bool fits(const Values& arguments, const Signature& signature) {
  if (!signature.is_class()) return fits_call(arguments, signature.entry);
  if (arguments.size() != 2 || !fits(arguments[0], {Kind::string, 1}) ||
      !arguments[1].is<Values>()) {
    return false;
  }
  const Values& names = arguments[0].items();
  const Values& calls = arguments[1].items();
  if (names.empty() || names.size() != calls.size()) return false;
  for (std::size_t at = 0; at < calls.size(); ++at) {
    const std::optional<std::size_t> method = signature.method_named(names[at].text());
    if ((at > 0 && !method) || !calls[at].is<Values>() ||
        !fits_call(calls[at].items(), at == 0 ? signature.entry : signature.methods[*method])) {
      return false;
    }
  }
  return true;
}

std::string name_of(Type type) {
  constexpr std::string_view kNouns[] = {"null",        "boolean",     "integer",   "integer",
                                         "number",      "character",   "string",    "list",
                                         "linked list", "binary tree", "N-ary tree"};
  const std::string noun(kNouns[static_cast<int>(type.base)]);
  if (type.depth == 0)
    return (type.is_integer() || type.base == Kind::nary_tree ? "an " : "a ") + noun;
  std::string name = "a list of ";
  for (int depth = 1; depth < type.depth; ++depth) name += "lists of ";
  return name + noun + "s";
}

}  // namespace gauntlet
