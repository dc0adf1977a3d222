// Properties of a whole list: distinct, sorted, a permutation, holding this or that.
#include "checker/read/constraints/reader.hpp"

namespace gauntlet::reading {
namespace {

// The members that a sentence about the term speaks of. In "words[i] are distinct" these are the
// words, and in "the values of graph[i] are distinct" they lie within each graph[i].
std::optional<Expr> members_of(const Term& term, bool within, bool deep) {
  const std::vector<Loop> loops = loops_of(term.expr);
  const bool indexed = !loops.empty() && loops.back().variable >= kFirstLetter;
  const bool in_repeat = !loops.empty() && !term.is_container();
  if (term.has_elements() && (within || (!indexed && !in_repeat))) {
    return collect_elements(term, deep);
  }
  return collect(term.expr);
}

// A parameter that several methods share is one sequence through all calls.
std::vector<Expr> collections_of(const Subject& about, bool within, bool deep) {
  const auto in_call = [&](const Term& term) {
    return term.kind >= 0 && !term.is_container() && term.text == about.terms[0].text;
  };
  std::vector<Expr> all;
  for (const Term& table : about.of_columns ? about.terms : Terms{}) {
    const Term row = any_element(table);
    all.push_back({Op::each, {table.expr, any_element(row).expr}, row.expr.args[1].id});
  }
  if (about.of_columns) return all;
  if (about.terms.size() > 1 && std::ranges::all_of(about.terms, in_call)) {
    Expr any{Op::several};
    for (const Term& term : about.terms) any.args.push_back(term.expr);
    if (const auto members = collect(any)) all.push_back(*members);
    return all;
  }
  for (const Term& term : about.terms) {
    auto members = members_of(term, within, deep);
    if (!members && about.combined && !term.has_elements()) members = term.expr;
    if (!members) return {};
    all.push_back(*members);
  }
  if (about.combined) return {{Op::several, all}};
  return all;
}

}  // namespace

bool Reader::distinctness(const Subject& about) {
  return take(Lead::distinct) && claim_distinct(about);
}

bool Reader::claim_distinct(const Subject& about) {
  if (about.terms.empty()) return false;
  const Term& first = about.terms[0];
  // The letters of several strings are no one collection.
  if (about.of_leaves && first.type == Type{Kind::string, 1} &&
      Cursor{tokens}.sees("all|each|every? letter|letters|character|characters"))
    return false;
  const auto lone = [](const Term& term) {
    const std::vector<Loop> loops = loops_of(term.expr);
    return term.is_number() && (loops.empty() || loops.back().variable < kFirstLetter);
  };
  if (!about.combined && about.terms.back().text != first.text &&
      std::ranges::all_of(about.terms, lone)) {
    for (auto term = about.terms.begin() + 1; term != about.terms.end(); ++term) {
      if (!compare_all({Terms(about.terms.begin(), term)}, Op::differs, {*term})) return false;
    }
  } else {
    const bool deep = about.of_leaves || sees("positive? integers|values|numbers");
    const bool spelled = sees("lowercase|uppercase|english|characters|letters|digits");
    bool within = about.of_members && (first.is_container() || about.of_leaves || spelled);
    if (first.has_elements() && first.expr.op == Op::at && first.expr.args[1].op == Op::index) {
      within = (within || spelled || (deep && first.is_container())) != prefers_second();
    }
    const bool nested = first.type.depth > 1 && deep && !prefers_second();
    // "All the positions in a and b are unique" tells those of a from those of b too.
    Subject meant = about;
    if (!is_users && about.of_members && about.terms.size() > 1 && first.type.depth == 2 &&
        !prefers_second())
      meant.combined = true;
    const std::vector<Expr> all = collections_of(meant, within, nested);
    if (all.empty()) return false;
    for (const Expr& members : all) claim(make(Op::distinct, members));
    // Distinct edges of an undirected graph are not each other's reversal either.
    const bool undirected = scope.direction == Direction::both_ways;
    if (!nested && !within && first.expr.args.size() == 2 && !first.is_text()) {
      attempt([&] {
        return undirected && !prefers_second() && claim_graph(about, kNoRepeats | kNoReversals);
      });
    }
  }
  return true;
}

// Intervals, of which none reaches into another.
bool Reader::disjointness(const Subject& about) {
  return (take(Lead::disjoint) || (take(Lead::apart) && have_ends(about))) && claim_disjoint(about);
}

// Whether a rule puts the two values of each row in order, as it would not a start and a length.
bool Reader::have_ends(const Subject& about) const {
  return std::ranges::all_of(about.terms, [&](const Term& term) {
    const auto end = [&](int at) {
      return without_index_names(element_at(any_element(term), constant(at)).expr);
    };
    return term.type.depth == 2 && std::ranges::any_of(scope.rules, [&](const Constraint& rule) {
             return is_order(rule.test.op) &&
                    without_index_names(rule.test).args == std::vector{end(0), end(1)};
           });
  });
}

bool Reader::claim_disjoint(const Subject& about) {
  const int flags = kInPairs | (prefers_second() ? 0 : kStrict);
  return std::ranges::all_of(about.terms, [&](const Term& term) {
    Terms ends = term.parts;
    const Term row = term.type.depth == 2 ? any_element(term) : term;
    if (row.type.depth == 1) ends = {element_at(row, constant(0)), element_at(row, constant(1))};
    if (ends.size() != 2 || !ends[0].is_number()) return false;
    const auto all = collect({Op::several, {ends[0].expr, ends[1].expr}});
    if (row.type.depth == 1) claim(make(Op::equal, length_of(row).expr, constant(2)));
    if (all) claim({Op::sorted, {*all}, flags});
    return all.has_value();
  });
}

bool Reader::order(const Subject& about) {
  Subject key = about;
  const auto by_key = [&] {
    attempt([&] {
      const Terms keys = take("by|of") ? term() : Terms{};
      if (!keys.empty()) key = {keys};
      return !keys.empty();
    });
  };
  const bool says_sorted = take("sorted");
  if (says_sorted) by_key();
  int flags = 0;
  const bool directed = attempt([&] {
    take("in? a|an?");
    flags = take("strictly") ? kStrict : 0;
    if (take(Lead::descending)) return (flags |= kDescending) > 0;
    return take(Lead::ascending);
  });
  if (take(Lead::rotated)) {
    flags |= kRotated;
    attempt([&] { return range() && take("times"); });
  }
  if (!says_sorted && !directed && (flags & kRotated) == 0) return false;
  if (!directed) flags = (flags & kRotated) | (prefers_second() ? kDescending : 0);
  if (take("order")) by_key();
  const std::vector<Expr> all = collections_of(key, key.terms[0].is_container(), key.of_leaves);
  for (const Expr& members : all) claim({Op::sorted, {members}, flags});
  return !all.empty();
}

bool Reader::permutation(const Subject& about) {
  if (!take(Lead::permutation)) return false;
  std::optional<std::pair<Terms, Terms>> ends;
  attempt([&] { return take("of all? integers|numbers|values?") && (ends = range()).has_value(); });
  attempt([&] {
    const bool is_length = sees("of length|size");
    const Terms count = !ends && take("of length|size?") ? term() : Terms{};
    return (is_length || take("integers|numbers|elements")) && !count.empty() &&
           expand("x.length == y", about.terms, count);
  });
  if (!ends && attempt([&] {
        const Terms other = take("of") ? term() : Terms{};
        if (other.size() != 1 || !other[0].has_elements()) return false;
        for (const Term& term : about.terms) {
          if (term.type != other[0].type) return false;
          claim(make(Op::anagrams, term.expr, other[0].expr));
        }
        return true;
      })) {
    return true;
  }
  for (const Term& term : about.terms) {
    const std::optional<Expr> members = members_of(term, term.is_container(), false);
    if (!members || term.type.depth > 1 || !leaves_of(term).type.is_integer()) return false;
    const Terms length = {{make(Op::length, members->args[0])}};
    const Terms least = ends ? ends->first : number_term(prefers_second() ? 0 : 1);
    const Terms past = combine(Op::add, length, least);
    const Terms most = ends ? ends->second : combine(Op::subtract, past, number_term(1));
    claim(make(Op::distinct, *members));
    const Terms count = combine(Op::add, combine(Op::subtract, most, least), number_term(1));
    if (!compare_all({{term}}, Op::at_most, least, true) ||
        !compare_all({{term}}, Op::at_most, most) ||
        (ends && !compare_all({length}, Op::equal, count))) {
      return false;
    }
  }
  return true;
}

bool Reader::membership(const Subject& about) {
  const bool is_denied = take("no");
  if (!take(Lead::member) && !sees("in")) return false;
  if (!sees("in|of") && tokens[at - 1].plain != "of") return false;
  attempt([&] { return take("of nodes") && sees("in|of"); });
  Terms wholes = attempt([&] { return sees("in|of") ? nodes_owner() : Terms{}; });
  if (wholes.empty() && take("in|of?")) wholes = term();
  if (wholes.size() != 1 || !wholes[0].has_elements()) return false;
  const Term& whole = wholes[0];
  for (const Term& term : about.terms) {
    Term member = leaves_of(term), held = leaves_of(whole);
    const bool of_characters = !whole.is_container();
    if (of_characters && member.type.base == Kind::string) member = any_element(member);
    if (!comparison(Op::equal, member, held)) return false;
    if (!of_characters && held.is_text() && held.type != member.type) return false;
    if (is_denied) {
      // That a string is no substring cannot be said.
      if (of_characters && term.type.base == Kind::string) return false;
      if (!compare_all({{member}}, Op::differs, {of_characters ? any_element(whole) : whole}))
        return false;
      continue;
    }
    const Expr all = collect_elements(whole, true);
    const bool apart = member.kind >= 0 || loops_of(member.expr).size() > loops_of(all).size();
    const auto members = apart ? collect(member.expr, loops_of(all).empty()) : member.expr;
    claim(make(Op::subset, members.value_or(member.expr), all));
  }
  return true;
}

// "s does not contain 'a' or 'b'", "graph[u] does not contain u"
bool Reader::holding(const Subject& about) {
  if (!take(Lead::lacks)) return false;
  Terms absent = term_list();
  if (take("or|nor")) std::ranges::move(term(), back_inserter(absent));
  Subject members;
  for (const Term& term : about.terms) {
    if (!term.has_elements()) return false;
    const Term leaf = leaves_of(term);
    members.terms.push_back(leaf.has_elements() ? any_element(leaf) : leaf);
  }
  const auto is_string = [](const Term& term) {
    return term.type.base == Kind::string && term.expr.text.size() != 1;
  };
  return std::ranges::none_of(absent, is_string) && compare_all(members, Op::differs, absent);
}

// "have the same length", "are anagrams of each other"
bool Reader::likeness(const Subject& about) {
  if (take(Lead::coprime))
    return about.terms.size() == 2 && expand("gcd(x, y) == 1", {about.terms[0]}, {about.terms[1]});
  const bool anagrams = take(Lead::anagrams);
  if (!anagrams && !take(Lead::same_length)) return false;
  Terms all = about.terms;
  if (all.size() == 1) {
    if (all[0].type.depth > 0 && loops_of(all[0].expr).empty()) all[0] = any_element(all[0]);
    const std::vector<Loop> loops = loops_of(all[0].expr);
    if (loops.empty()) return false;
    all.push_back(all[0]);
    all[1].expr = substitute(all[1].expr, loops.back().variable, constant(0));
  }
  for (const Term& term : all) {
    if (!term.has_elements() || (anagrams && term.type != all[0].type)) return false;
    if (&term == all.data()) continue;
    claim(anagrams ? make(Op::anagrams, all[0].expr, term.expr)
                   : make(Op::equal, length_of(all[0]).expr, length_of(term).expr));
  }
  return true;
}

}  // namespace gauntlet::reading
