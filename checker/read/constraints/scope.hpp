// The names that constraints may use, and the typed terms that they stand for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/read/constraints/cues.hpp"
#include "checker/read/constraints/direction.hpp"
#include "checker/spec/spec.hpp"

namespace gauntlet::reading {

inline constexpr Type kInteger{Kind::int64};

struct Term {
  Expr expr;
  Type type = kInteger;  // a linked list counts as a list, and a tuple has none
  std::string text;
  int kind = -1;            // the method or the kind of query that it belongs to
  std::vector<Term> parts;  // of a tuple

  bool operator==(const Term&) const = default;

  bool is_number() const {
    return type.is_integer() || type.kind() == Kind::real || type.kind() == Kind::boolean;
  }
  bool is_text() const { return type.kind() == Kind::string || type.kind() == Kind::character; }
  bool is_tree() const { return type.kind() == Kind::tree || type.kind() == Kind::nary_tree; }
  bool is_container() const { return type.depth > 0 || is_tree(); }
  bool has_elements() const { return is_container() || type.kind() == Kind::string; }
};

// One phrase may stand for several terms: "a, b", or a name that two methods share. None is a
// failure to read.
using Terms = std::vector<Term>;

// A method of a class, or a kind of query.
struct QueryKind {
  std::string tag;
  Expr round;
  int position = 0;

  Expr is_asked() const { return make(Op::equal, make(Op::kind, round), constant(position)); }
};

struct Scope {
  Terms variables;  // as declared; the text of each is its name
  Terms aliases;    // names that were bound in passing
  Terms linked_lists;
  Terms repeats;  // "calls", "rounds" and "queries", which have a length and nothing else
  std::optional<Term> answer;
  std::optional<Term> calls;
  std::vector<QueryKind> kinds;
  Direction direction = Direction::unsaid;
  std::vector<Sentence> story;    // the description
  std::vector<Constraint> rules;  // so far

  // Forgives case, underscores and a subscript, so that a_i and Ai find a[i].
  Terms find(std::string_view name) const;
  // Whether a rule has the quantity on one side of this comparison.
  bool compares(const Expr& quantity, Op op) const;
};

// Each sets the spec's form. A layout's lengths become the first rules.
Scope scope_of(const Signature& signature, InputForm& form);
Scope scope_of(const Layout& layout, InputForm& form);

int letter_variable(char letter);
// Of something that has elements.
Term element_at(const Term& whole, Expr position);
Term any_element(const Term& whole);
Term length_of(const Term& whole);
// What is left when all lists and trees are opened.
Term leaves_of(Term term);

// The collection over the term's own indices, or else over the innermost repeat.
std::optional<Expr> collect(const Expr& member, bool over_all_repeats = false);
// The elements of one list, or with `deep` its leaves; the indices that lead to it stay free.
Expr collect_elements(const Term& whole, bool deep);

}  // namespace gauntlet::reading
