// Sentences: a subject, and then any number of properties with idle words between them, as in
// "nums | contains distinct | values sorted in ascending order".
#include <functional>

#include "checker/read/constraints/phrases.hpp"
#include "checker/read/constraints/reader.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::reading {
namespace {

constexpr std::string_view kLeafNouns =
    "integer|integers|value|values|number|numbers|digit|digits|character|characters|letter|letters";
constexpr std::string_view kMemberNouns =
    "element|elements|entry|entries|item|items|string|strings|word|words|token|tokens|pair|pairs|"
    "tuple|tuples|"
    "point|points|coordinate|coordinates|row|rows|name|names|location|locations|position|positions";
constexpr std::string_view kBe = "is|are|be";
constexpr std::string_view kIdle =
    "will|must|guaranteed|generated|given|such|it|always|also|all|both|each|a|an|only|and|,|that|"
    "which|has|have|with|of|"
    "consist|consists|consisting|contain|contains|containing|composed|made|form|forms|represent|"
    "represents|valid|signed|array|list|sequence|pairwise|to|in";

}  // namespace

std::optional<Subject> Reader::subject() {
  Subject found;
  take("all|each|every|both|of|given* input?");
  const auto has_verb = [&] { return story_subject(found) && !ended() && !sees("."); };
  const std::size_t first = at;
  std::optional<Subject> plain = plain_subject();
  // "worker and bike locations" goes on past a plain subject.
  const std::size_t end = std::exchange(at, first);
  if (attempt(has_verb) && (!plain || at > end)) return found;
  at = end;
  return plain;
}

std::optional<Subject> Reader::plain_subject() {
  Subject found;
  const std::size_t start = at;
  const auto named = [&] {
    take("all|each|every|both|given*");
    if (find(peek().text).empty()) take("array|arrays|string|strings|matrix|list");
    found.terms = term_list();
    return !found.terms.empty();
  };
  const auto noun = [&] {
    if (take(kLeafNouns)) return found.of_members = found.of_leaves = true;
    return take(kMemberNouns) && (found.of_members = true);
  };
  const auto all = [&](auto keep) {
    for (const Term& variable : scope.variables) {
      if (keep(variable)) found.terms.push_back(variable);
    }
    return !found.terms.empty();
  };
  const auto tried = [&](auto read) {
    if (attempt(read)) return true;
    found = {};
    return false;
  };
  // "the integers in each row", "each column of grid"
  const auto lines = [&] {
    const bool of_values =
        noun() && take("of|in each|every|all|a?") && sees("row|rows|column|columns");
    if (!of_values) at = start;
    const bool is_each =
        tokens[at - (at > 0)].plain == "each" || tokens[at - (at > 0)].plain == "every";
    found = {.of_members = true, .of_columns = sees("column|columns")};
    if (!find(peek().text).empty() || !(of_values || is_each || found.of_columns) ||
        !take("row|rows|column|columns")) {
      return false;
    }
    const auto is_table = [](const Term& term) { return term.type.depth == 2; };
    if (!(take("of|in") ? named() : all(is_table) && found.terms.size() == 1)) return false;
    if (!std::ranges::all_of(found.terms, is_table)) return false;
    // "each row of grid is distinct" tells the rows apart.
    if (!of_values && sees("is distinct|unique")) return !found.of_columns;
    for (Term& term : found.terms) {
      if (!found.of_columns) term = element_at(term, index_variable(letter_variable('i')));
    }
    return true;
  };
  const bool read =
      tried(lines) || tried([&] { return noun() && take("of|in") && named(); }) || tried(named) ||
      tried([&] { return noun() && named(); }) || tried([&] {
        // "the tree", "the values of the nodes", "each node"
        noun();
        take("of|in? node|nodes?");
        if (sees("in|of")) return !(found.terms = nodes_owner()).empty();
        if (take("binary? search? tree|trees|bst")) return all(std::mem_fn(&Term::is_tree));
        if (take("linked? list|lists")) return !(found.terms = scope.linked_lists).empty();
        return tokens[at - (at > 0)].plain.starts_with("node") &&
               !(found.terms = nodes_owner()).empty();
      }) ||
      tried([&] {
        found.of_members = true;
        return take("string|strings") &&
               all([](const Term& term) { return term.type.base == Kind::string; });
      }) ||
      tried([&] {
        // A noun alone means the list of that name, or the only one.
        if (peek().is == Token::Is::word && !(found.terms = find(peek().text + "s")).empty()) {
          ++at;
          // "Car positions" may be only a part of each row.
          return found.of_members = found.terms[0].type.depth < 2 || !sees(kMemberNouns);
        }
        if (!noun()) return false;
        const bool in_each = take("in|of each|both|every array|arrays");
        take("in|of array|grid|matrix");
        return all(std::mem_fn(&Term::is_container)) && (in_each || found.terms.size() == 1);
      }) ||
      tried([&] {
        return take("graph|tree|edges|there|vertices|nodes|cities") || (at > 0 && sees("is"));
      });
  if (!read) return std::nullopt;
  // "word in search"
  for (const QueryKind& method : scope.kinds) {
    if (!scope.calls || !sees("in|of") || !same_name(method.tag, peek(1).text)) continue;
    std::erase_if(found.terms, [&](const Term& term) { return term.kind != method.position; });
    if (found.terms.empty()) return std::nullopt;
    at += 2;
  }
  // "each (xi, yi) in points", "the cuts array"
  attempt([&] { return !is_users && take("in") && term().size() == 1 && sees("is|are"); });
  if (!found.terms.empty()) take("array");
  found.combined = take("combined|together");
  return found;
}

bool Reader::sentence() {
  const std::optional<Subject> about = subject();
  if (!about) return false;
  // "s[i] where i is even is a digit"
  std::vector<Expr> guards;
  if (!attempt([&] { return guard(guards); })) guards.clear();
  const std::size_t first = claims.size();
  const bool is_read = predicates(*about);
  for (std::size_t index = first; index < claims.size() && !guards.empty(); ++index)
    claims[index].test = guarded(claims[index].test, guards, scope);
  if (is_read) return true;
  // The type says already that "x is an integer", and that it "has no leading zeros".
  const auto whole = [](const Term& term) { return leaves_of(term).type.is_integer(); };
  return !about->terms.empty() && std::ranges::all_of(about->terms, whole) &&
         take("is|are all|an? integer|integers; has|have? no leading zeros|zeroes");
}

bool Reader::predicates(const Subject& about) {
  Subject current = about;
  bool any = false;
  while (attempt([&] {
    bool after_be = false;
    while (!attempt([&] { return property(current, after_be); })) {
      if (sees(kLeafNouns) || sees(kMemberNouns)) {
        current.of_members = true;
        ++at;
      } else if (take(kBe)) {
        after_be = !any;
      } else if (!take(kIdle)) {
        return false;
      }
    }
    return true;
  })) {
    any = true;
  }
  while (any &&
         (take(kLeafNouns) || take(kMemberNouns) || take("array|sequence|only|order|signed|int") ||
          take(",? except for? number? zero|0 itself"))) {
  }
  return any;
}

bool Reader::property(const Subject& about, bool after_be) {
  const auto any_about = [&](std::initializer_list<bool (Reader::*)(const Subject&)> reads) {
    return std::ranges::any_of(
        reads, [&](auto read) { return attempt([&] { return (this->*read)(about); }); });
  };
  // Only a rule about a whole column can go through it.
  if (about.of_columns) return any_about({&Reader::distinctness, &Reader::order});
  if (any_about({&Reader::graph, &Reader::decimals, &Reader::occurrences})) return true;
  if (about.terms.empty()) return false;
  if (after_be && any_about({&Reader::options, &Reader::alternatives})) return true;
  if (any_about({&Reader::distinctness, &Reader::order, &Reader::disjointness, &Reader::permutation,
                 &Reader::multiplicity, &Reader::string_form, &Reader::likeness, &Reader::phrase,
                 &Reader::numerals, &Reader::alphabet, &Reader::membership, &Reader::holding,
                 &Reader::within_range})) {
    return true;
  }
  // "x is 5". Of a string, "s is a ..." would compare it with a variable named a.
  if (after_be && (!about.terms[0].has_elements() || peek().is == Token::Is::quoted) &&
      attempt([&] {
        Terms others = term();
        if (others.empty()) others = story_value();
        return (peek().is != Token::Is::word || sees("and|or|for|where|if|in")) &&
               compare_all(about, Op::equal, others);
      })) {
    return true;
  }
  return !about.terms[0].is_text() && any_about({&Reader::options});
}

bool Reader::phrase(const Subject& about) {
  return std::ranges::any_of(property_phrases(), [&](const Phrase& row) {
    if (!sees(row.words)) return false;
    return attempt([&] {
      take(row.words);
      Terms operands;
      if (row.meaning.ends_with(" y") || contains(row.meaning, "y %") ||
          contains(row.meaning, "% y")) {
        operands = term();
        if (operands.empty() || (peek().is == Token::Is::word && !sees("and|for|where|if|in")))
          return false;
      }
      const bool is_second = !row.otherwise.empty() && prefers_second();
      return expand(is_second ? row.otherwise : row.meaning, about.terms, operands);
    });
  });
}

bool Reader::expand(std::string_view meaning, const Terms& subjects, const Terms& operands) {
  const std::size_t before = claims.size();
  for (Term x : subjects) {
    for (Term y : operands.empty() ? Terms{x} : operands) {
      if (!can_meet(x, y)) continue;
      x.text = "x";
      y.text = "y";
      Reader inner{{tokenize(meaning)}, scope, meaning};
      inner.bound = {x, y};
      inner.is_meaning = true;
      if (!inner.line()) return false;
      for (Claim& each : inner.claims) claim(std::move(each.test));
    }
  }
  return claims.size() > before;
}

bool Reader::compare_all(const Subject& about, Op op, const Terms& bounds, bool reversed) {
  const std::size_t before = claims.size();
  for (const Term& term : about.terms) {
    for (const Term& bound : bounds) {
      if (!can_meet(term, bound)) continue;
      const auto test = reversed ? comparison(op, bound, term) : comparison(op, term, bound);
      if (!test) return false;
      claim(*test);
    }
  }
  return claims.size() > before;
}

// "in the range [a, b]", "between a and b", "from a to b", "[a, a + 1, ..., b]"
std::optional<std::pair<Terms, Terms>> Reader::range() {
  take("in|within? inclusive? range? of? between|from?");
  const bool bracketed = take("[|{");
  const Terms least = term();
  if (least.empty()) return std::nullopt;
  const bool worded = take("to|and|through|...");
  if (!worded && !take(",")) return std::nullopt;
  if (!worded && sees_later("...")) {
    while (!take("... ,?")) {
      if (term().empty() || !take(",")) return std::nullopt;
    }
  } else if (!worded && !bracketed) {
    return std::nullopt;
  }
  Terms most = term();
  if (bracketed && take(")")) {
    most = combine(Op::subtract, most, number_term(1));
  } else if (bracketed && !take("]|}")) {
    return std::nullopt;
  }
  if (most.empty()) return std::nullopt;
  return std::pair(least, most);
}

bool Reader::within_range(const Subject& about) {
  if (!sees("in|within? inclusive? range; between|from; in [")) return false;
  const auto ends = range();
  // The order of strings is seldom what their range means.
  const auto has_strings = [](const Term& term) { return term.type.base == Kind::string; };
  return ends && std::ranges::none_of(about.terms, has_strings) &&
         compare_all(about, Op::at_most, ends->first, true) &&
         compare_all(about, Op::at_most, ends->second);
}

// "either 0, 1, or 2", "one of ["a", "bc"]"
bool Reader::options(const Subject& about) {
  const bool listed = take("equal? to? either|one of? following|values|strings|characters* :?");
  const bool bracketed = (listed || sees("{")) && take("[|{");
  Terms literals;
  const auto option = [&] {
    const Terms literal = peek().is == Token::Is::word ? Terms{} : term();
    if (literal.size() != 1 || !literal[0].expr.args.empty() || sees("<|<=")) return false;
    literals.push_back(literal[0]);
    return true;
  };
  if (!option()) return false;
  while (attempt([&] { return take(", or|and?; or|and ,?") && option(); })) continue;
  if ((bracketed && !take("]|}")) || literals.size() < 2) return false;
  if ((peek().is == Token::Is::word && !sees("only|and|for|where|if")) || sees(", or|and"))
    return false;
  for (const Term& term : about.terms) {
    // "s is either 'a' or 'b'" may speak of its characters.
    if (term.type.base == Kind::string && prefers_second()) return false;
    std::vector<Expr> tests;
    for (const Term& literal : literals) {
      const std::optional<Expr> test = comparison(Op::equal, term, literal);
      if (!test) return false;
      tests.push_back(*test);
    }
    claim(joined(Op::either, tests));
  }
  return true;
}

// "either -1 or in the range [1, n]"
bool Reader::alternatives(const Subject& about) {
  if (about.terms.size() != 1 || !take("either")) return false;
  const Subject leaf{{leaves_of(about.terms[0])}};
  std::vector<Expr> tests;
  do {
    const std::optional<Expr> test = as_test([&] { return take("a|an?") && property(leaf, true); });
    if (!test) return false;
    tests.push_back(*test);
  } while (take(", or?; or"));
  claim(joined(Op::either, tests));
  return tests.size() > 1;
}

}  // namespace gauntlet::reading
