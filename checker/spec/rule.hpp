// Constraints once they are read: expressions over an input, which hold for all of their indices.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "checker/spec/regex.hpp"
#include "checker/spec/structures.hpp"
#include "checker/spec/type.hpp"

namespace gauntlet {

// Holds every integer of 64 bits exactly.
using Number = long double;

// What lies outside a list, or in a kind of query that was not asked, is missing. A test of
// something missing holds, and a collection leaves it out.
enum class Op : std::uint8_t {
  number,
  text,
  input,  // the whole, as a record
  answer,
  index,    // the variable `id`
  unknown,  // a name that is about to be bound; no rule has one
  at,       // list or string, position
  length,
  nodes,  // the count of a tree
  kind,   // of a call or a query, as the position of its part

  add,
  subtract,
  multiply,
  divide,  // without rounding
  remainder,
  power,
  common_divisor,  // the greatest
  absolute,
  floor,
  minimum,
  maximum,

  less,
  at_most,
  equal,
  differs,
  both,
  either,
  negation,
  prime,
  power_of_two,
  made_of,  // a string or character has only those of `text`

  // Collections, which flatten when they are nested.
  each,     // list, body: the body for each position `id` in the list
  several,  // its arguments
  tuple,    // one member that has several parts

  // Of a collection.
  sum,
  product,
  least,
  greatest,
  variety,  // how many different members it has
  distinct,
  sorted,    // `id` has kDescending, kStrict, kRotated and kInPairs
  repeated,  // each value is there `id` times, but for `number` values that are there once
  subset,    // of a second collection
  graph,     // pairs, first vertex, last vertex; `id` has the flags of a graph

  // Of a string.
  parsed,    // the number that it spells
  matches,   // the `regex`
  balanced,  // in its round brackets
  palindrome,
  anagrams,  // of a second string or list

  decimals,   // a real has at most `id` of them
  adjacency,  // a list with an entry for each vertex; `id` has the flags of a graph

  // Of a tree.
  height,       // `id` is 2 for a binary one
  search_tree,  // `id` has kStrict
  tree_shape,   // `id` has kCompleteTree and kFullTree

  // Of calls. `text` has for each method '+' if it adds an element, '-' if it removes one, '?' if
  // it needs one, and otherwise a space.
  stocked,
};

// With kInPairs the members are the ends of intervals, which may come in any order.
inline constexpr int kStrict = 1, kDescending = 2, kRotated = 4, kInPairs = 8;

struct Expr {
  Op op = Op::number;
  std::vector<Expr> args;
  int id = 0;
  Number number = 0;
  std::string text;
  Regex regex;
  // Only a plan sets these (generators/values/plan.hpp).
  int slot = -1;
  bool whole = true;  // whether its value is an integer
  bool operator==(const Expr&) const = default;
};

// Index variables: those of repeats and calls by depth, then the letters, then the unnamed.
inline constexpr int kFirstLetter = 4, kFirstUnnamed = 30, kIndexVariables = 48;

struct Loop {
  int variable = 0;
  Expr list;
  bool operator==(const Loop&) const = default;
};

struct Constraint {
  std::vector<Loop> loops;  // outermost first
  Expr test;
  std::string source;      // the line that it was read from
  std::size_t offset = 0;  // of its place in that line
  bool from_user = false;
  bool is_guess = false;  // it yields to a rule that it contradicts
};

// The form of an input, or of a part of it.
struct InputForm {
  Kind kind = Kind::nothing;  // that of a record, which has one value for each part
  std::string name;
  std::vector<InputForm> parts;  // a list has one
  bool is_token = false;         // text that cannot be empty or hold a space
  bool is_choice = false;        // a record in which all parts but one are null
};

inline Expr constant(Number number) { return {.op = Op::number, .number = number}; }
inline Expr index_variable(int id) { return {.op = Op::index, .id = id}; }

Expr make(Op op, Expr only);
// Arithmetic on two constants is done at once.
Expr make(Op op, Expr left, Expr right);
Number calculate(Op op, Number left, Number right);
// What joins the members of a sum, a product, a least or a greatest.
inline Op step_of(Op total) {
  constexpr Op kSteps[] = {Op::add, Op::multiply, Op::minimum, Op::maximum};
  return kSteps[static_cast<int>(total) - static_cast<int>(Op::sum)];
}

// Whether it says something of a whole list, string or tree, and so takes linear time.
inline bool is_fact(Op op) { return op >= Op::distinct && op != Op::parsed; }
inline bool is_order(Op op) { return op == Op::less || op == Op::at_most; }
// All of the tests, or any of them.
Expr joined(Op op, const std::vector<Expr>& tests);

bool mentions(const Expr& expr, Op op);
bool has_part(const Expr& expr, const Expr& part);
bool has_variable(const Expr& expr, int id);
// Replaces an index variable wherever it is free.
Expr substitute(Expr expr, int id, const Expr& value);
// "n + 1" as n and 1, and any other as itself and 0.
std::pair<const Expr&, Number> without_shift(const Expr& expr);
// For comparing two expressions whatever their index variables are called.
Expr without_index_names(Expr expr);
// For each free index variable, the first list that it indexes.
std::vector<Loop> loops_of(const Expr& expr);
// The body for each position of the loop.
Expr for_each(const Loop& loop, Expr body);

}  // namespace gauntlet
