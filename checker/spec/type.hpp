// The types of a function's arguments and result.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "checker/spec/value.hpp"

namespace gauntlet {

// The nodes of a linked list and of both kinds of tree hold 32-bit integers.
enum class Kind : std::uint8_t {
  nothing,
  boolean,
  int32,
  int64,
  real,
  character,
  string,
  list,
  linked_list,
  tree,
  nary_tree,
};

struct Type {
  Kind base = Kind::nothing;  // never a list
  int depth = 0;              // how many lists lie around it

  Kind kind() const { return depth > 0 ? Kind::list : base; }
  bool is_integer() const { return kind() == Kind::int32 || kind() == Kind::int64; }
  Type element() const { return {base, depth - 1}; }
  bool operator==(const Type&) const = default;
};

inline Type list_of(Type element) { return {element.base, element.depth + 1}; }

struct Parameter {
  std::string name;
  Type type;
  bool operator==(const Parameter&) const = default;
};

struct Method {
  std::string name;
  std::vector<Parameter> parameters;
  Type result;
  bool operator==(const Method&) const = default;
};

// A function, or a class that is constructed and then called.
struct Signature {
  Method entry;                 // a class's constructor has the class's name, and returns nothing
  std::vector<Method> methods;  // only a class has any; at most 255
  // A function that returns nothing answers with what it leaves in this argument.
  std::size_t changed = 0;

  bool is_class() const { return !methods.empty(); }
  // Of a function.
  Type answer_type() const {
    return entry.result.kind() == Kind::nothing ? entry.parameters.at(changed).type : entry.result;
  }
  // The position in `methods`. Names match as by `same_name`.
  std::optional<std::size_t> method_named(std::string_view name) const;
  bool operator==(const Signature&) const = default;
};

// Each language has its own spelling: findSafeWalk, find_safe_walk and FindSafeWalk are one name.
bool same_name(std::string_view a, std::string_view b);

// An integer fits a real.
bool fits(const Value& value, Type type);
bool fits(const Values& arguments, const Signature& signature);

// "a boolean", "a list of lists of integers"
std::string name_of(Type type);

}  // namespace gauntlet
