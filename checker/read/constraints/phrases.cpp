// Sentences: a subject, and then any number of properties with idle words between them, as in
// "nums | contains distinct | values sorted in ascending order".
#include <fmt/format.h>

#include <functional>

#include "checker/read/constraints/reader.hpp"

namespace gauntlet::reading {
namespace {

constexpr std::string_view kLeafNouns =
    "integer|integers|value|values|number|numbers|digit|digits|character|characters|letter|letters";
constexpr std::string_view kMemberNouns =
    "element|elements|entry|entries|item|items|string|strings|word|words|pair|pairs|tuple|tuples|"
    "point|points|coordinate|coordinates|row|rows|name|names|location|locations|position|positions";
constexpr std::string_view kBe = "is|are|be";
constexpr std::string_view kIdle =
    "will|must|can|guaranteed|generated|such|it|always|also|all|both|each|a|an|only|and|,|that|"
    "which|has|have|with|of|"
    "consist|consists|consisting|contain|contains|containing|composed|made|form|forms|represent|"
    "represents|valid|array|list|sequence|pairwise|to|in";

}  // namespace

std::optional<Subject> Reader::subject() {
  Subject found;
  take("all|each|every|both|of|given*");
  if (sees("input")) take("input");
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
  const bool read =
      tried([&] { return noun() && take("of|in") && named(); }) || tried(named) ||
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
          return found.of_members = true;
        }
        return noun() && all(std::mem_fn(&Term::is_container)) && found.terms.size() == 1;
      }) ||
      tried([&] { return take("graph|tree|edges|there") || (at > 0 && sees("is")); });
  if (!read) return std::nullopt;
  // "word in search"
  for (int method = 0; method < std::ssize(scope.methods) && sees("in|of"); ++method) {
    if (!same_name(scope.methods[method], peek(1).text)) continue;
    std::erase_if(found.terms, [&](const Term& term) { return term.kind != method; });
    if (found.terms.empty()) return std::nullopt;
    at += 2;
  }
  // "each valuei in items", "the cuts array"
  attempt([&] { return take("in") && term().size() == 1 && sees("is|are"); });
  if (!found.terms.empty()) take("array|name|names?");
  found.combined = take("combined|together");
  return found;
}

bool Reader::sentence() {
  if (attempt([&] { return calls(); })) return true;
  const std::optional<Subject> about = subject();
  if (!about) return false;
  Subject current = *about;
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
  // "x is an integer" is said by the type already.
  if (!any) {
    const auto whole = [](const Term& term) { return leaves_of(term).type.is_integer(); };
    return !about->terms.empty() && std::ranges::all_of(about->terms, whole) &&
           take("is|are all|an? integer|integers");
  }
  while (take(kLeafNouns) || take(kMemberNouns) || take("array|sequence|only|order")) continue;
  return true;
}

bool Reader::property(const Subject& about, bool after_be) {
  if (attempt([&] { return tree_form(about); }) || attempt([&] { return graph(about); }) ||
      attempt([&] { return occurrences(about); })) {
    return true;
  }
  if (about.terms.empty()) return false;
  if (after_be && attempt([&] { return options(about); })) return true;
  for (const auto read :
       {&Reader::distinctness, &Reader::order, &Reader::permutation, &Reader::string_form,
        &Reader::likeness, &Reader::arithmetic, &Reader::alphabet, &Reader::membership}) {
    if (attempt([&] { return (this->*read)(about); })) return true;
  }
  return attempt([&] { return relation(about, after_be); }) ||
         attempt([&] { return !about.terms[0].is_text() && options(about); });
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
    const std::string text = text_of(most) + " - 1";
    for (Term& term : most = combine(Op::subtract, most, number_term(1))) term.text = text;
  } else if (bracketed && !take("]|}")) {
    return std::nullopt;
  }
  if (most.empty()) return std::nullopt;
  return std::pair(least, most);
}

bool Reader::relation(const Subject& about, bool after_be) {
  const std::string name = text_of(about.terms);
  if (sees("in|within? inclusive? range") || sees("between|from") || sees("in [")) {
    const auto ends = range();
    if (!ends) return false;
    Subject measured = about;
    if (take("nodes|elements")) {
      for (Term& term : measured.terms) {
        if (!term.is_container()) return false;
        term = length_of(term);
      }
    }
    summaries.push_back(fmt::format("{} <= {} <= {}", text_of(ends->first), text_of(measured.terms),
                                    text_of(ends->second)));
    // The order of strings is seldom what their range means.
    return leaves_of(measured.terms[0]).type.base != Kind::string &&
           compare_all(measured, Op::at_most, ends->first, true) &&
           compare_all(measured, Op::at_most, ends->second);
  }
  if (take("fit|fits|stored in|on|inside|within|into a|an? signed?")) {
    if (peek().is != Token::Is::number || !sees("32|64")) return false;
    const Number bits = tokens[at++].number;
    take("-? bit|bits signed? integer|integers|int?");
    const Number half = calculate(Op::power, 2, bits - 1);
    summaries.push_back(fmt::format("{} in {} bits", name, static_cast<int>(bits)));
    return compare_all(about, Op::at_most, number_term(-half), true) &&
           compare_all(about, Op::less, number_term(half));
  }
  struct Wording {
    std::string_view phrase, sign;
    Op op;
    bool reversed = false;
  };
  static constexpr Wording kWordings[] = {
      {"at most", "<=", Op::at_most},
      {"less|smaller than or equal to", "<=", Op::at_most},
      {"does|do? not|never exceed|exceeds", "<=", Op::at_most},
      {"no|not more|greater|larger than", "<=", Op::at_most},
      {"at least", ">=", Op::at_most, true},
      {"greater|larger than or equal to", ">=", Op::at_most, true},
      {"no|not less|smaller than", ">=", Op::at_most, true},
      {"strictly? less|smaller than", "<", Op::less},
      {"strictly? greater|larger than", ">", Op::less, true},
      {"not equal to", "!=", Op::differs},
      {"equal|equals|exactly to?", "==", Op::equal},
      {"", "==", Op::equal},
  };
  for (const Wording& wording : kWordings) {
    if (!take(wording.phrase)) continue;
    // Otherwise "s is a ..." would compare s with a variable named a.
    if (wording.phrase.empty() && (!after_be || about.terms[0].has_elements())) return false;
    const Terms bounds = term();
    if (peek().is == Token::Is::word && !sees("and|for|where|if|in")) return false;
    summaries.push_back(fmt::format("{} {} {}", name, wording.sign, text_of(bounds)));
    return compare_all(about, wording.op, bounds, wording.reversed);
  }
  return false;
}

bool Reader::arithmetic(const Subject& about) {
  const std::size_t start = at;
  Subject measured = about;
  const auto has_remainder = [&](const Terms& dividends, const Terms& divisors, int remainder) {
    return compare_all({combine(Op::remainder, dividends, divisors)}, Op::equal,
                       number_term(remainder));
  };
  const auto has = [&](Op op) {
    return std::ranges::all_of(about.terms, [&](const Term& term) {
      claim(make(op, leaves_of(term).expr));
      return leaves_of(term).type.is_integer();
    });
  };
  if (sees("even|odd length") || sees("nonempty") || sees("not empty")) {
    for (Term& term : measured.terms) {
      if (!term.has_elements()) return false;
      term = length_of(term);
    }
  }
  bool read = false;
  if (take("even|odd")) {
    read = has_remainder(measured.terms, number_term(2), tokens[start].plain == "odd");
    take("length");
  } else if (take("multiple|multiples of") || take("divisible by")) {
    read = has_remainder(about.terms, term(), 0);
  } else if (take("divides") || take("divisor|factor of")) {
    read = has_remainder(term(), about.terms, 0);
  } else if (take("prime|primes")) {
    read = has(Op::prime);
  } else if (take("nonnegative? power|powers of 2|two")) {
    read = has(Op::power_of_two);
  } else if (take("positive|nonempty") || take("not empty")) {
    read = compare_all(measured, Op::less, number_term(0), true);
  } else if (take("nonnegative")) {
    read = compare_all(about, Op::at_most, number_term(0), true);
  } else if (take("negative")) {
    read = compare_all(about, Op::less, number_term(0));
  } else if (take("nonzero")) {
    read = compare_all(about, Op::differs, number_term(0));
  }
  summaries.push_back(fmt::format("{} {}", text_of(about.terms), text_from(start)));
  return read;
}

// "either 0, 1, or 2", "one of ["a", "bc"]", "-1 or in the range [1, n]"
bool Reader::options(const Subject& about) {
  const bool listed = take("equal? to? either|one of? following|values|strings|characters* :?");
  const bool bracketed = (listed || sees("{")) && take("[|{");
  const std::size_t start = at;
  std::vector<std::pair<Terms, Terms>> spans;
  const auto option = [&] {
    if (sees("in range") || sees("between")) {
      const auto ends = range();
      if (ends) spans.push_back(*ends);
      return ends.has_value();
    }
    if (take("true|false")) {
      const Terms truth = number_term(tokens[at - 1].plain == "true");
      spans.emplace_back(truth, truth);
      return true;
    }
    const Terms literal = peek().is == Token::Is::word ? Terms{} : term();
    if (literal.size() != 1 || !literal[0].expr.args.empty() || sees("<|<=")) return false;
    spans.emplace_back(literal, literal);
    return true;
  };
  if (!option()) return false;
  while (attempt([&] { return (take(", or|and?") || take("or|and ,?")) && option(); })) continue;
  const std::string shown = text_from(start);
  if ((bracketed && !take("]|}")) || spans.size() < 2) return false;
  if ((peek().is == Token::Is::word && !sees("only|and|for|where|if")) || sees(", or|and"))
    return false;
  for (const Term& term : about.terms) {
    // "s is either 'a' or 'b'" may speak of its characters.
    if (leaves_of(term).type.base == Kind::string && prefers_second()) return false;
    std::optional<Expr> any;
    for (const auto& [least, most] : spans) {
      std::optional<Expr> test = comparison(Op::equal, term, least[0]);
      if (test && least != most) {
        const auto below = comparison(Op::at_most, term, most[0]);
        test->op = Op::at_most;
        std::swap(test->args[0], test->args[1]);
        test = below ? std::optional(make(Op::both, *test, *below)) : below;
      }
      if (!test) return false;
      any = any ? make(Op::either, *any, *test) : *test;
    }
    if (any) claim(*any);
  }
  summaries.push_back(fmt::format("{} is {}", text_of(about.terms), shown));
  return true;
}

}  // namespace gauntlet::reading
