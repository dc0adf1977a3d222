// The fields of an outline as a statement's formulas refer to them.
#pragma once

#include "checker/read/input/outline.hpp"

namespace gauntlet::described {

struct Variable : Field {
  std::vector<Axis> rounds;      // of the repeats around it, outermost first
  const Step* repeat = nullptr;  // the innermost of those
  std::string kind;              // the first token of its kind of query
  bool is_per_test = false;      // no repeat but that of the tests lies around it

  bool is_text() const { return sort >= Sort::character; }
  bool is_column() const { return repeat != nullptr && !is_per_test; }
  bool is_list() const { return axes.size() > (is_joined ? 1U : 0U); }
  bool is_many() const { return is_list() || is_column(); }
  const Axis& outer_axis() const { return is_list() ? axes[0] : rounds.back(); }
  bool may_be_parents() const { return is_many() && outer_axis().count.ends_with("- 1"); }
  // As the statement would write any one of its values, such as a_{i,j}.
  std::string any() const;
};

// A subscript, with the axis that it runs along.
struct Position {
  std::string subscript;  // empty if the statement leaves it out
  Axis axis;
};

struct Mention {
  const Variable* variable = nullptr;
  std::vector<Position> positions;  // one for each repeat and each axis, and maybe for a character
};

// It points into the steps.
struct Variables {
  std::vector<Variable> all;

  explicit Variables(const Steps& steps);

  // Learns from "n is the length of s" that n, which the input lacks, is |s|.
  void name_lengths(std::string_view text);
  // Of several with one name, the last that was declared up to this sentence.
  std::optional<Mention> find(const Symbol& symbol, int sentence) const;
  // For x_i, the subscripts of x_1 and x_2 if those are variables of their own.
  Words family_of(const Symbol& symbol) const;
  // "HW" is "H * W", and the name of a length is "|s|". Any other word stays.
  std::string spelled_out(const std::string& word) const;
};

}  // namespace gauntlet::described
