// A value as LeetCode's notation shows it. Only its Type says what it stands for: a character is a
// string of one byte, a linked list is a list, and a tree is its levels in order, with nulls.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace gauntlet {

struct Value;
using Values = std::vector<Value>;

struct Value {
  std::variant<std::monostate, bool, std::int64_t, double, std::string, Values> held;

  template <class Held>
  bool is() const {
    return std::holds_alternative<Held>(held);
  }
  bool is_null() const { return is<std::monostate>(); }
  bool is_number() const { return is<std::int64_t>() || is<double>(); }

  // These throw if it holds something else.
  bool truth() const { return std::get<bool>(held); }
  std::int64_t integer() const { return std::get<std::int64_t>(held); }
  double real() const {
    return is<double>() ? std::get<double>(held) : static_cast<double>(integer());
  }
  const std::string& text() const { return std::get<std::string>(held); }
  const Values& items() const { return std::get<Values>(held); }
  Values& items() { return std::get<Values>(held); }

  bool operator==(const Value&) const = default;
};

// A call that a statement shows or a user typed. That of a class has two arguments, as on LeetCode:
// the names of the class and of the methods called, and a list of arguments for each of those.
struct Example {
  std::vector<std::string> names;  // one for each argument; none if they go unnamed
  Values arguments;
  std::optional<Value> answer;
};

}  // namespace gauntlet
