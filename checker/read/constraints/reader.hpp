// Reads one line of constraints, by recursive descent with backtracking. A line counts as read only
// if every token of it was; a phrase that is not known is never passed over.
#pragma once

#include <algorithm>
#include <functional>

#include "checker/read/constraints/scope.hpp"
#include "checker/read/constraints/tokens.hpp"

namespace gauntlet::reading {

// These count only where the character itself follows.
inline constexpr std::string_view kNamesOfSigns =
    "letter|letters|operator|operators|plus|minus|negative|sign|dot|dots|period|slash|comma|commas|"
    "vertical|bars|curly|round|square|opening|closing|asterisk|asterisks|star|stars|underscore|"
    "underscores|hyphen|hyphens|dash|bracket|brackets*";

// What a sentence speaks of.
struct Subject {
  Terms terms;              // may be none, as in "there are no cycles"
  bool of_members = false;  // "the elements of a"
  bool of_leaves = false;   // "the integers in grid"
  bool of_columns = false;  // "each column of grid"
  bool combined = false;
};

// "at least 2"
struct Quantifier {
  Op op = Op::equal;
  bool is_least = false;
  Terms count;
};

struct Claim {
  Expr test;
  std::size_t offset = 0;
};

struct Reader : Cursor {
  const Scope& scope;
  std::string_view text;
  bool is_users = false;  // then no word is passed over, and no name is guessed at
  // Some phrases have a second reading, for when an example breaks the first.
  bool second_reading = false;
  bool is_ambiguous = false;

  std::vector<Claim> claims;
  Terms bound;  // the names that this line binds

  // Why the reading that came farthest failed.
  std::size_t fault_at = 0;
  std::string fault;

  std::string unknown;                   // the name that may stand for Op::unknown
  const QueryKind* only_kind = nullptr;  // whose names the line means
  bool is_meaning = false;               // of a phrase
  int nesting = 0;
  int steps = 0;

  // Undoes all that `read` did unless it succeeds.
  template <class Read>
  auto attempt(const Read& read) {
    const std::size_t start = at, claimed = claims.size(), names = bound.size();
    auto result = read();
    if (result == decltype(result){}) {
      fail("this is not understood");
      at = start;
      claims.resize(claimed);
      bound.resize(names);
    }
    return result;
  }
  bool any_of(std::initializer_list<bool (Reader::*)()> reads) {
    return std::ranges::any_of(reads,
                               [&](auto read) { return attempt([&] { return (this->*read)(); }); });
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
  Terms with_lost_subscript(Terms column, const std::string& name);
  Terms postfix(Terms terms);
  Terms tuple(std::string_view closing);
  Terms call();
  Terms test_call();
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
  bool pattern();
  // guards.cpp
  bool guard(std::vector<Expr>& guards);
  const QueryKind* query_kind();

  // sentences.cpp
  bool sentence();
  std::optional<Subject> subject();
  std::optional<Subject> plain_subject();
  bool predicates(const Subject& subject);
  bool property(const Subject& subject, bool after_be);
  bool phrase(const Subject& subject);
  bool expand(std::string_view meaning, const Terms& subjects, const Terms& operands);
  bool within_range(const Subject& subject);
  bool options(const Subject& subject);
  bool alternatives(const Subject& subject);
  bool compare_all(const Subject& subject, Op op, const Terms& bounds, bool reversed = false);
  std::optional<std::pair<Terms, Terms>> range();

  // collections.cpp
  bool distinctness(const Subject& subject);
  bool order(const Subject& subject);
  bool claim_distinct(const Subject& subject);
  bool disjointness(const Subject& subject);
  bool have_ends(const Subject& subject) const;
  bool claim_disjoint(const Subject& subject);
  bool permutation(const Subject& subject);
  bool membership(const Subject& subject);
  bool holding(const Subject& subject);
  bool likeness(const Subject& subject);

  // story.cpp
  Terms only_one(const std::function<bool(const Term&)>& is_meant) const;
  bool story_subject(Subject& found);
  Terms story_value();
  bool no_two();

  // counts.cpp
  Terms amount();
  std::optional<Quantifier> quantifier();
  bool claim_count(const Quantifier& how_many, const Expr& counted);
  std::optional<Expr> as_test(const std::function<bool()>& read);
  bool counted();
  Terms count_among(const Subject& subject);
  bool occurrences(const Subject& subject);
  bool multiplicity(const Subject& subject);

  // strings.cpp
  bool alphabet(const Subject& subject);
  bool string_form(const Subject& subject);
  bool numerals(const Subject& subject);
  bool decimals(const Subject& subject);
  bool claim_match(const Terms& terms, std::string_view source);

  // graphs.cpp
  bool graph(const Subject& subject);
  bool both_ways();
  bool claim_graph(const Subject& subject, int flags);

  // calls.cpp
  bool calls();
  std::vector<const QueryKind*> methods();
  bool call_limit();
  bool rising_argument();
  bool never_empty();
  bool first_call();
};

// How far a term lies beyond the length of a list, if the rules fix that.
std::optional<Number> beyond_length(const Expr& term, const Expr& list, const Scope& scope);
// The test, for where all of the guards hold.
Expr guarded(Expr test, std::vector<Expr> guards, const Scope& scope);
// Absent if the two cannot be compared. Lists are compared element by element.
std::optional<Expr> comparison(Op op, Term left, Term right);
// Whether they can be in one call or query.
inline bool can_meet(const Term& a, const Term& b) {
  return a.kind < 0 || b.kind < 0 || a.kind == b.kind;
}
// Arithmetic on each pair that can meet.
Terms combine(Op op, const Terms& left, const Terms& right);
inline Terms number_term(Number number) { return {{constant(number)}}; }

}  // namespace gauntlet::reading
