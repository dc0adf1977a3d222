// Reads one line of constraints, by recursive descent with backtracking. A line counts as read only
// if every token of it was; a phrase that is not known is never passed over.
#pragma once

#include "checker/read/constraints/scope.hpp"
#include "checker/read/constraints/tokens.hpp"

namespace gauntlet::reading {

// What a sentence speaks of.
struct Subject {
  Terms terms;              // may be none, as in "there are no cycles"
  bool of_members = false;  // "the elements of a"
  bool of_leaves = false;   // "the integers in grid"
  bool combined = false;
};

struct Claim {
  Expr test;
  std::size_t offset = 0;
};

struct Reader : Cursor {
  const Scope& scope;
  // Some phrases have a second reading, for when an example breaks the first.
  bool second_reading = false;
  bool is_ambiguous = false;

  std::vector<Claim> claims;
  std::vector<std::string> summaries;
  Terms bound;  // the names that this line binds

  // Why the reading that came farthest failed.
  std::size_t fault_at = 0;
  std::string fault;

  std::string unknown;  // the name that may stand for Op::unknown
  int nesting = 0;
  int steps = 0;

  // Undoes all that `read` did unless it succeeds.
  template <class Read>
  auto attempt(const Read& read) {
    const std::size_t start = at, claimed = claims.size(), summed = summaries.size();
    const std::size_t names = bound.size();
    auto result = read();
    if (result == decltype(result){}) {
      fail("this is not understood");
      at = start;
      claims.resize(claimed);
      summaries.resize(summed);
      bound.resize(names);
    }
    return result;
  }
  void fail(std::string_view why);
  bool prefers_second();
  void claim(Expr test);

  // terms.cpp
  Terms find(std::string_view name) const;
  Terms term();
  Terms term_list();
  Terms product();
  Terms factor();
  Terms primary();
  Terms name();
  Terms postfix(Terms terms);
  Terms call();
  // quantities.cpp
  Terms quantity();
  Terms nodes_owner();
  Terms aggregate(Op op, const Terms& terms);

  // clauses.cpp
  bool line();
  bool clause();
  std::vector<Expr> condition();
  std::vector<Expr> chain();
  bool binding();
  bool columns();
  bool guard(std::vector<Expr>& guards);

  // phrases.cpp
  bool sentence();
  std::optional<Subject> subject();
  bool property(const Subject& subject, bool after_be);
  bool relation(const Subject& subject, bool after_be);
  bool compare_all(const Subject& subject, Op op, const Terms& bounds, bool reversed = false);
  std::optional<std::pair<Terms, Terms>> range();
  bool arithmetic(const Subject& subject);
  bool options(const Subject& subject);

  // collections.cpp
  bool distinctness(const Subject& subject);
  bool order(const Subject& subject);
  bool permutation(const Subject& subject);
  bool membership(const Subject& subject);
  bool occurrences(const Subject& subject);
  bool likeness(const Subject& subject);

  // strings.cpp
  bool alphabet(const Subject& subject);
  bool string_form(const Subject& subject);

  // structures.cpp
  bool graph(const Subject& subject);
  bool claim_graph(const Subject& subject, int flags, bool is_tree = false);
  bool tree_form(const Subject& subject);
  bool calls();
};

// Absent if the two cannot be compared. Lists are compared element by element.
std::optional<Expr> comparison(Op op, Term left, Term right);
// Whether they can be in one call or query.
inline bool can_meet(const Term& a, const Term& b) {
  return a.kind < 0 || b.kind < 0 || a.kind == b.kind;
}
// Arithmetic on each pair that can meet.
Terms combine(Op op, const Terms& left, const Terms& right);
std::string text_of(const Terms& terms);
inline Terms number_term(Number number) { return {{constant(number)}}; }

}  // namespace gauntlet::reading
