// A spec as the generators see it. Each place in the form is a slot with one quantity: a value,
// or a length. Slots are filled in a fixed order, each within the range that the rules leave it
// once the earlier ones are known. Facts about whole lists are arranged afterwards.
#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "generators/values/shapes.hpp"
#include "generators/values/texts.hpp"
#include "generators/values/values.hpp"

namespace gauntlet::values {

inline constexpr Number kInfinity = std::numeric_limits<Number>::infinity();
inline constexpr int kMaxDepth = 8;

struct Range {
  Number lo = -kInfinity, hi = kInfinity;
  bool empty() const { return lo > hi; }
  bool operator==(const Range&) const = default;
};
inline bool is_total(Op op) { return op == Op::sum || op == Op::product; }
inline Range operator&(Range a, Range b) { return {std::max(a.lo, b.lo), std::min(a.hi, b.hi)}; }

// Its expressions are compiled: Op::at is the quantity of `slot`, with one argument for each list
// around it, and Op::unknown is how many instances the slot that is being filled has.
struct Condition {
  std::vector<Loop> loops;
  Expr test;
  const Constraint* rule = nullptr;
  bool is_share = false;  // divides a total fairly, which is wise but not required
};

// A condition as it bears on one slot.
struct Tie {
  int condition = 0;
  Expr reference;
  bool per_run = false;  // it is the same for all elements of the innermost list
};

enum class Holds : std::uint8_t {
  integer,
  real,
  boolean,
  character,
  letter,  // of a string
  word,    // a string that is one of a few; its quantity is which
  list,
  string,
  choice,  // its quantity is which part is there
  record,  // has no quantity; a short list with a meaning for each position is one too
};

struct Slot {
  Holds holds = Holds::record;
  Kind kind = Kind::nothing;
  std::string name;
  bool is_token = false;
  int parent = -1;
  int position = -1;  // in a record or choice
  int owner = -1;     // the innermost list or string around it
  int depth = 0;      // how many there are
  std::vector<int> parts;
  std::vector<int> path;  // from below the root down to itself

  Range hard;   // by the rules
  Range usual;  // with defaults where the rules give no bound
  Domain domain;
  std::vector<std::int64_t> choices;  // ascending; none if all of the range will do
  bool choices_are_guessed = false;
  std::vector<std::string> words;
  std::int64_t finest = 0;  // a real is a multiple of its inverse, unless it is 0

  std::vector<Tie> ties;
  bool has_gaps = false;     // some values inside its range break a tie
  bool is_size = false;      // a length, or a number that counts something
  bool may_be_size = false;  // it is one unless it may be huge
  bool uniform = false;      // a length that all rows share
  bool is_edges = false;
  bool is_level = false;  // of a node in a tree
  int tree_flags = 0;
  int rank = 0;
  int group = -1;

  bool has_length() const { return holds == Holds::list || holds == Holds::string; }
  bool is_text() const { return holds == Holds::letter || holds == Holds::character; }
  bool is_tree() const { return kind >= Kind::tree; }
};

// Sizes that equations tie together, such as n and two lists of length n.
struct Group {
  std::vector<int> lists, counts;
  std::vector<int> pointers;  // numbers that it bounds, which may be positions in the lists
  int scope = kMaxDepth;      // how many lists lie around one instance of it
  // The greatest lengths of the nested lists that it is one of, outermost first.
  std::vector<std::int64_t> nest;
  int level = 0;
  bool is_square = false;
};

// A fact that is brought about once all slots are filled.
struct Arrangement {
  Condition condition;
  bool ascending_pairs = false;  // of a graph whose edges have u < v
  std::optional<TextForm> form;  // of a string that matches
};

struct Plan {
  Spec spec;
  std::vector<Painter> painters;
  std::vector<Slot> slots;  // the root comes first
  std::vector<int> order;   // of filling
  std::vector<Condition> conditions;
  std::vector<Arrangement> arrangements;
  std::vector<Group> groups;
  std::vector<Shape> shapes;
  std::vector<Values> examples;  // those that obey
  std::string call_effects;      // as in Op::stocked
  int painted = -1;              // the slot of a grid's cells
  bool has_trees = false;
  bool is_plain = true;  // all rules are in the slots' ranges, so that nothing drawn can break one
  int tiny_width = 3;    // how many values of a number the exhaustive cases try
  bool has_lists = false;

  // The same with more rules; each is null if it would add none, or if they cannot be met.
  std::shared_ptr<const Plan> promised;  // the traits that may be promises
  std::shared_ptr<const Plan> certain;   // and all else that keeps questions closed
  std::shared_ptr<const Plan> typical;   // and the traits that the examples have by chance

  bool is_class() const { return spec.is_class(); }
  // Otherwise calls and trees have another form in a draft (draft.hpp).
  bool is_own_draft() const { return !has_trees && !is_class(); }
};

// The steps of make_plan, in order.
void add_slots(Plan& plan);
void add_conditions(Plan& plan);
void add_groups(Plan& plan);
void add_order(Plan& plan);
void add_ranges(Plan& plan);
void add_text_forms(Plan& plan);

// For what the rules leave open. A guess is noted in the plan's spec.
void guess_alphabet(Plan& plan, int slot);
Range default_range(const Plan& plan, int slot, const std::vector<Range>& known);
void note_default_range(Plan& plan, int slot, Range stated, Range guess);

// The slot that a path leads to, with its indices.
std::optional<Expr> resolve(const Plan& plan, const Expr& path);
// Absent if the generators cannot work with it; `obeys` then has the last word.
std::optional<Expr> compile(const Plan& plan, const Expr& expr);
// Each Op::at in a formula; with `in_totals`, also those in sums and other collections.
std::vector<const Expr*> references_in(const Expr& formula, bool in_totals);
// What a nested collection has for each member.
const Expr& member_of(const Expr& collection);

[[noreturn]] void report_contradiction(const Plan& plan, const Constraint* rule,
                                       std::string_view what);

}  // namespace gauntlet::values
