// How many there are of something: "exactly one 'S' in grid", "at least one a[i] is positive".
#include "checker/read/constraints/reader.hpp"

namespace gauntlet::reading {
namespace {

// The test for each instance of the loops that lie within the whole.
Expr within(const Term& whole, const Term& leaf, Expr test) {
  const std::vector<Loop> loops = loops_of(leaf.expr), outer = loops_of(whole.expr);
  for (auto loop = loops.rbegin(); loop != loops.rend(); ++loop) {
    if (std::ranges::count(outer, loop->variable, &Loop::variable) == 0)
      test = Expr{Op::each, {loop->list, std::move(test)}, loop->variable};
  }
  return test;
}

bool has_only_letters(const Term& whole, const Scope& scope) {
  return std::ranges::any_of(scope.rules, [&](const Constraint& rule) {
    return rule.test.op == Op::made_of &&
           without_index_names(rule.test.args[0]) == without_index_names(leaves_of(whole).expr) &&
           std::ranges::all_of(rule.test.text, [](char c) { return std::isalpha(c) != 0; });
  });
}

}  // namespace

Terms Reader::amount() {
  int spelled = 0;
  for (const std::string_view word : {"one|once", "two|twice", "three", "four"}) {
    ++spelled;
    if (take(word)) return number_term(spelled);
  }
  return term();
}

std::optional<Quantifier> Reader::quantifier() {
  Quantifier found{sees("at") ? Op::at_most : Op::equal, sees("at least")};
  const bool leads = take("at least|most; exactly") || (sees("only one|two") && take("only"));
  const std::size_t start = at;
  if (!(found.count = amount()).empty() && leads) return found;
  if (!found.count.empty() && sees("or more|fewer")) {
    found = {Op::at_most, sees("or more"), found.count};
    return take("or more|fewer"), found;
  }
  at = start;
  return std::nullopt;
}

bool Reader::claim_count(const Quantifier& how_many, const Expr& counted) {
  return compare_all({{{counted}}}, how_many.op, how_many.count, how_many.is_least);
}

// What `read` claims, as one test, in place of claiming it.
std::optional<Expr> Reader::as_test(const std::function<bool()>& read) {
  const std::size_t before = claims.size();
  if (!attempt(read) || claims.size() == before) return std::nullopt;
  std::vector<Expr> tests;
  for (std::size_t index = before; index < claims.size(); ++index)
    tests.push_back(claims[index].test);
  claims.resize(before);
  return joined(Op::both, tests);
}

bool Reader::counted() {
  take("there is|are|will be?");
  const std::optional<Quantifier> how_many = quantifier();
  if (!how_many) return false;
  const auto total = [&](const std::optional<Expr>& members) {
    return members && claim_count(*how_many, make(Op::sum, *members));
  };
  if (const QueryKind* kind = attempt([&] { return query_kind(); }))
    return total(collect(kind->is_asked()));
  if (attempt([&] {
        take("cell|cells|index|i|element|elements i? with|where|such that?");
        const std::vector<Expr> tests = condition();
        return !tests.empty() && total(collect(joined(Op::both, tests)));
      })) {
    return true;
  }
  const std::optional<Subject> about = subject();
  if (!about || about->terms.empty()) return false;
  const std::size_t start = at;
  Expr members{Op::several};
  for (const Term& term : about->terms) {
    at = start;
    const Term leaf = term.has_elements() && about->of_members ? any_element(term) : term;
    const auto test = as_test([&] { return predicates({{leaf}}); });
    if (!test) return false;
    // "at least one of a, b" counts within one round.
    const std::vector<Loop> loops = loops_of(*test);
    const bool is_lone = loops.empty() || loops.back().variable < kFirstLetter;
    members.args.push_back(is_lone && about->terms.size() > 1 ? *test
                                                              : collect(*test).value_or(*test));
  }
  return total(members.args.size() == 1 ? members.args[0] : members);
}

// How many elements of the subject, or of what follows "in", are of the kind that the next words
// name: "'S' cells", "odd values", "distinct letters". Each of several literals has its own count.
Terms Reader::count_among(const Subject& about) {
  const bool of_variety = take(Lead::variety);
  const bool of_letters = of_variety && tokens[at - 1].plain == "letters";
  if (!of_variety) take("character|characters");
  attempt([&] { return take(kNamesOfSigns) && peek().is == Token::Is::quoted; });
  Terms literals = of_variety || peek().is == Token::Is::word ? Terms{} : term_list();
  if (take("zeros|zeroes|ones")) literals = number_term(tokens[at - 1].plain == "ones");
  if (!literals.empty()) take("character|characters|symbol|symbols|cell|cells");
  if (literals.empty() && !of_variety) literals = attempt([&] { return story_value(); });
  // The whole is named after the kind of element, which can only be read once the whole is known.
  const std::size_t start = at;
  Terms wholes = about.terms;
  while (wholes.empty() && !ended() && at < start + 4 && !sees("in|of|on")) ++at;
  const std::size_t link = at;
  if (wholes.empty() && take("in|of|on")) wholes = factor();
  const std::size_t end = wholes.empty() || link == at ? 0 : at;
  if (wholes.empty() && !is_users) wholes = only_one(&Term::has_elements);
  Terms counts;
  for (const Term& whole : wholes) {
    if (!whole.has_elements() || about.of_columns) return {};
    Term leaf = leaves_of(whole);
    if (leaf.has_elements()) leaf = any_element(leaf);
    at = start;
    std::vector<std::optional<Expr>> tests;
    for (const Term& literal : literals) {
      if (!literal.expr.args.empty() || literal.expr.text.size() > 1) return {};
      tests.push_back(comparison(Op::equal, leaf, literal));
    }
    if (of_letters && !is_users && !has_only_letters(whole, scope)) return {};
    if (of_variety) counts.push_back({make(Op::variety, collect_elements(whole, true))});
    if (literals.empty() && !of_variety) {
      tests = {as_test([&] { return property({{leaf}}, false); })};
      // What is made of several elements is not counted by them.
      if (sees("product|sum|difference|pair|pairs|triple|triplet|subarray|subsequence|prefix|"
               "suffix"))
        return {};
      // A statement has its own word for an element: "one non-zero coefficient".
      if (!take("integer|integers|number|numbers|value|values|element|elements") && !is_users &&
          peek().is == Token::Is::word && (peek(1).is == Token::Is::end || peek(1).plain == "."))
        ++at;
    }
    for (const std::optional<Expr>& test : tests) {
      if (!test) return {};
      counts.push_back({make(Op::sum, within(whole, leaf, *test))});
    }
  }
  if (end > 0 && std::exchange(at, end) != link) return {};
  return counts;
}

// "there is exactly one 'S' in grid", "a has at most 3 odd values", "s has an even number of '|'"
bool Reader::occurrences(const Subject& about) {
  if (sees("even|odd number of")) {
    const Terms parity = number_term(sees("odd"));
    at += 3;
    return expand("x % 2 == y", count_among(about), parity);
  }
  const std::optional<Quantifier> how_many = quantifier();
  return how_many &&
         compare_all({count_among(about)}, how_many->op, how_many->count, how_many->is_least);
}

// "each value of a occurs twice, except for one"
bool Reader::multiplicity(const Subject& about) {
  const auto times = [&] {
    const Terms count = take(Lead::occurs) ? amount() : Terms{};
    take("time|times");
    const bool is_plain = count.size() == 1 && count[0].expr.op == Op::number;
    return is_plain && count[0].expr.number < 1000 ? static_cast<int>(count[0].expr.number) : 0;
  };
  const int usual = times();
  if (usual < 1 || about.terms.size() != 1 || !about.terms[0].has_elements()) return false;
  Number singles = 0;
  if (take(",? except|but|only for? exactly?")) {
    const Terms count = amount();
    if (usual == 1 || count.size() != 1 || count[0].expr.op != Op::number) return false;
    singles = count[0].expr.number;
    take("element|elements|integer|integers|value|values|number|numbers? which|that|will?");
    if (sees(Lead::occurs) && times() != 1) return false;
  }
  const Expr members = collect_elements(about.terms[0], false);
  claim(usual == 1 ? make(Op::distinct, members) : Expr{Op::repeated, {members}, usual, singles});
  if (usual == 1) return true;
  const Expr length = length_of(about.terms[0]).expr;
  claim(make(Op::equal, make(Op::remainder, length, constant(usual)),
             make(Op::remainder, constant(singles), constant(usual))));
  if (singles > 0) claim(make(Op::at_most, constant(singles), length));
  return true;
}

}  // namespace gauntlet::reading
