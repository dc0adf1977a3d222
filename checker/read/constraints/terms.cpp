// Arithmetic over names, indices and lengths.
#include <fmt/format.h>

#include <cctype>
#include <cmath>

#include "checker/read/constraints/reader.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::reading {
namespace {

constexpr int kMaxNesting = 24;
constexpr int kMaxSteps = 20'000;  // backtracking could otherwise take exponential time
constexpr std::size_t kMaxTerms = 64;

Terms mapped(Op op, Terms terms) {
  for (Term& term : terms) {
    term = leaves_of(term);
    if (!term.is_number()) return {};
    term.expr = make(op, std::move(term.expr));
    if (op == Op::floor) term.type = kInteger;
  }
  return terms;
}

Terms lengths_of(Terms terms) {
  for (Term& term : terms) {
    if (!term.has_elements()) return {};
    term = length_of(term);
  }
  return terms;
}

Terms negated(const Terms& terms) { return combine(Op::subtract, number_term(0), terms); }

// '1' for 1, or the reverse, since statements are loose about quotes.
void match_literal(Term& literal, const Term& other) {
  Expr& expr = literal.expr;
  if (expr.op == Op::number && other.type.kind() == Kind::character && expr.number >= 0 &&
      expr.number <= 9) {
    literal = {{.op = Op::text, .text = std::to_string(static_cast<int>(expr.number))}, other.type};
  } else if (expr.op == Op::text && other.is_number() && expr.text.size() == 1 &&
             std::isdigit(static_cast<unsigned char>(expr.text[0])) != 0) {
    literal = {constant(expr.text[0] - '0')};
  }
}

}  // namespace

std::optional<Expr> comparison(Op op, Term left, Term right) {
  if (!right.parts.empty() && (op == Op::equal || op == Op::differs)) {
    std::vector<Expr> tests;
    for (const Term& part : right.parts) {
      const bool is_row = left.type.depth == 1;
      if (!is_row && left.parts.size() != right.parts.size()) return {};
      const auto test = comparison(
          op, is_row ? element_at(left, constant(tests.size())) : left.parts[tests.size()], part);
      if (!test) return {};
      tests.push_back(*test);
    }
    return joined(op == Op::equal ? Op::both : Op::either, tests);
  }
  const bool whole = left.is_container() && left.type == right.type && op >= Op::equal;
  if (!whole) {
    left = leaves_of(left);
    right = leaves_of(right);
    match_literal(left, right);
    match_literal(right, left);
    if (left.is_number() ? !right.is_number() : !left.is_text() || !right.is_text()) return {};
  }
  return make(op, std::move(left.expr), std::move(right.expr));
}

Terms combine(Op op, const Terms& left, const Terms& right) {
  Terms results;
  for (const Term& whole_left : left) {
    for (const Term& whole_right : right) {
      if (!can_meet(whole_left, whole_right)) continue;
      const Term a = leaves_of(whole_left), b = leaves_of(whole_right);
      if (!a.is_number() || !b.is_number() || results.size() == kMaxTerms) return {};
      const bool real = a.type.base == Kind::real || b.type.base == Kind::real;
      results.push_back({make(op, a.expr, b.expr), real ? Type{Kind::real} : kInteger, "",
                         std::max(a.kind, b.kind)});
      if (std::isnan(results.back().expr.number)) return {};
    }
  }
  return results;
}

void Reader::fail(std::string_view why) {
  if (at <= fault_at && !fault.empty()) return;
  fault_at = at;
  fault = why;
}

bool Reader::prefers_second() {
  is_ambiguous = true;
  return second_reading;
}

void Reader::claim(Expr test) { claims.push_back({std::move(test), tokens[at - 1].offset}); }

Terms Reader::find(std::string_view name) const {
  const auto found = std::ranges::find(bound, name, &Term::text);
  Terms terms = found != bound.end() ? Terms{*found} : scope.find(name);
  if (only_kind != nullptr)
    std::erase_if(terms,
                  [&](auto& term) { return term.kind >= 0 && term.kind != only_kind->position; });
  return terms;
}

Terms Reader::term() {
  return attempt([&] {
    const std::size_t start = at;
    Terms left = product();
    while (!left.empty() && sees("+|-")) {
      const Op op = tokens[at++].plain == "+" ? Op::add : Op::subtract;
      left = combine(op, left, product());
    }
    for (Term& term : left) term.text = text_from(start);
    return left;
  });
}

Terms Reader::term_list() {
  Terms all = term();
  while (!all.empty() && all.size() < kMaxTerms) {
    const Terms more = attempt([&] { return take(", and|or?") || take("and") ? term() : Terms{}; });
    if (more.empty()) break;
    all.insert(all.end(), more.begin(), more.end());
  }
  return all;
}

Terms Reader::product() {
  Terms left = factor();
  while (!left.empty()) {
    Op op = Op::multiply;
    if (take("/")) {
      op = Op::divide;
    } else if (take("%|mod")) {
      op = Op::remainder;
    } else if (sees("x") && peek(1).is == Token::Is::number) {
      ++at;
    } else if (!take("*")) {
      // 2n, n(n - 1) and (n - 1)m
      const bool after_number =
          tokens[at - 1].is == Token::Is::number || tokens[at - 1].plain == ")";
      if (peek().spaced || !(sees("(") || (after_number && peek().is == Token::Is::word))) break;
    }
    left = combine(op, left, factor());
  }
  return left;
}

Terms Reader::factor() {
  if (nesting == kMaxNesting || ++steps > kMaxSteps) return {};
  ++nesting;
  Terms result = take("-") ? negated(factor()) : primary();
  if (!result.empty() && take("^")) result = combine(Op::power, result, factor());
  --nesting;
  return result;
}

Terms Reader::primary() {
  const Token& token = peek();
  if (token.is == Token::Is::number) {
    ++at;
    return {{constant(token.number),
             std::floor(token.number) == token.number ? kInteger : Type{Kind::real}}};
  }
  if (token.is == Token::Is::quoted) {
    ++at;
    return {{{.op = Op::text, .text = token.plain}, {Kind::string}}};
  }
  if (take("|")) {
    const Terms inner = term();
    if (inner.empty() || !take("|")) return {};
    return inner[0].has_elements() ? lengths_of(inner) : mapped(Op::absolute, inner);
  }
  if (take("(|{")) return tuple(")|}");
  if (at > 0 && is_one_of(tokens[at - 1].plain, {"!=", "pairs"}) && take("[")) return tuple("]");
  if (token.is != Token::Is::word) return {};
  if (at > 0 && is_one_of(tokens[at - 1].plain, {"than", "to"}) && take("zero"))
    return number_term(0);
  if (Terms found = attempt([&] { return call(); }); !found.empty()) return found;
  if (Terms found = attempt([&] { return quantity(); }); !found.empty()) return found;
  return postfix(name());
}

// One term in brackets is just that term.
Terms Reader::tuple(std::string_view closing) {
  Terms inner = term();
  if (inner.size() != 1 || !sees(",")) return take(closing) ? inner : Terms{};
  Term all{{Op::tuple}, {}, "", inner[0].kind};
  do {
    if (inner.size() != 1 || !inner[0].parts.empty()) return {};
    all.parts.push_back(leaves_of(inner[0]));
    all.expr.args.push_back(all.parts.back().expr);
  } while (take(",") && !(inner = term()).empty());
  return !inner.empty() && take(closing) ? Terms{all} : Terms{};
}

Terms Reader::name() {
  const Token& token = peek();
  Terms found = find(token.text);
  const auto indexes = [&](const Token& before, const Token& letter) {
    return before.plain == "[" && letter.text == token.text;
  };
  const bool is_subscript = std::ranges::adjacent_find(tokens, indexes) != tokens.end();
  // The i of a[i] is a position even if the input has an I or an i, unless it counts a repeat.
  const bool is_position = is_one_of(token.text, {"i", "j"});
  if (is_position && is_subscript &&
      std::ranges::count(scope.aliases, token.text, &Term::text) == 0)
    found.clear();
  if (found.empty() && token.text == unknown && !(is_position && is_subscript))
    found = {{{Op::unknown}}};
  if (found.empty() && token.text.size() == 1 && (is_position || is_subscript))
    found = {{index_variable(letter_variable(token.text[0]))}};
  if (found.empty() && peek(1).plain == ".")
    std::ranges::copy_if(scope.repeats, back_inserter(found),
                         [&](auto& each) { return each.text == token.text; });
  if (found.empty()) found = find(token.text + "i");
  // A statement may shorten a name: start for startTime.
  if (found.empty() && !is_users && token.text.size() > 2 && peek(1).is == Token::Is::symbol &&
      sees_later("<|<=|==")) {
    for (const Term& variable : scope.variables) {
      if (variable.text.starts_with(token.text)) found.push_back(variable);
    }
    if (!found.empty() && found.back().text != found[0].text) found.clear();
  }
  if (found.empty() && !is_users && sees("array|grid|matrix|board"))
    found = only_one([&](const Term& term) { return term.type.depth == (sees("array") ? 1 : 2); });
  if (found.empty()) {
    if (at >= fault_at && !sees_later("is|are|of")) fault.clear();
    if (token.plain != "no") fail(fmt::format("{} is not a name of the input", token.text));
    return {};
  }
  ++at;
  return with_lost_subscript(std::move(found), token.text);
}

// In "xi < xi+1", where xi is the line's only column, the 1 was a part of the subscript.
Terms Reader::with_lost_subscript(Terms column, const std::string& name) {
  const int subscript = letter_variable(name.back());
  if (is_users || name.size() < 2 || !sees("+|- 1") || peek().spaced || peek(1).spaced)
    return column;
  const auto is_column = [&](const Token& token) {
    const Terms terms = token.is == Token::Is::word ? find(token.text) : Terms{};
    return !terms.empty() && has_variable(terms[0].expr, subscript);
  };
  const auto uses = std::ranges::count(tokens, name, &Token::text);
  if (uses < 2 || uses != std::ranges::count_if(tokens, is_column)) return column;
  const Expr beside =
      make(sees("+") ? Op::add : Op::subtract, index_variable(subscript), constant(1));
  for (Term& term : column) term.expr = substitute(term.expr, subscript, beside);
  at += 2;
  return column;
}

Terms Reader::postfix(Terms terms) {
  while (!terms.empty()) {
    if (take(". length|size|len")) {
      take("( )");
      terms = lengths_of(terms);
    } else if (take(". val")) {
      for (Term& term : terms) {
        if (!term.is_container()) return {};
        term = leaves_of(term);
      }
    } else if (!peek().spaced && take("[")) {
      const Terms position = term();
      if (position.size() != 1 || !position[0].type.is_integer() || !take("]")) return {};
      Terms elements;
      // A rule about what is never there would restrict nothing.
      const auto is_outside = [&](const Expr& list) {
        const Expr& place = position[0].expr;
        if (!is_users || !((place.op == Op::number && place.number < 0) ||
                           beyond_length(place, list, scope) >= 0))
          return false;
        fault_at = --at;
        fault = "there is no such position; they count from 0 to the length less 1";
        return true;
      };
      for (const Term& term : terms) {
        // Of two subscripts on a string, the first can only be its round.
        if (term.has_elements() && !term.is_tree() && !(term.is_text() && sees("["))) {
          if (is_outside(term.expr)) return {};
          elements.push_back(element_at(term, position[0].expr));
          continue;
        }
        // What stands in a repeat is a column, with a position for each round.
        const std::vector<Loop> loops = loops_of(term.expr);
        if (loops.empty() || loops.back().variable >= kFirstLetter) continue;
        if (is_outside(loops.back().list)) return {};
        elements.push_back(term);
        elements.back().expr = substitute(term.expr, loops.back().variable, position[0].expr);
      }
      terms = elements;
    } else {
      break;
    }
  }
  return terms;
}

// "prime(n)": the facts that phrases are put in terms of.
Terms Reader::test_call() {
  struct Test {
    std::string_view name;
    Op op;
    Kind of;
    int flags = 0;
  };
  static constexpr Test kTests[] = {
      {"prime", Op::prime, Kind::int64},
      {"power_of_two", Op::power_of_two, Kind::int64},
      {"balanced", Op::balanced, Kind::string},
      {"palindrome", Op::palindrome, Kind::string},
      {"search_tree", Op::search_tree, Kind::tree, kStrict},
      {"loose_search_tree", Op::search_tree, Kind::tree},
      {"complete_tree", Op::tree_shape, Kind::tree, kCompleteTree},
      {"full_tree", Op::tree_shape, Kind::tree, kFullTree},
  };
  const Test* test = std::ranges::find(kTests, peek().plain, &Test::name);
  if (test == std::end(kTests) || !take(test->name) || !take("(")) return {};
  Terms terms = term();
  for (Term& term : terms) {
    if (test->of != Kind::tree) term = leaves_of(term);
    if (test->of == Kind::int64 ? !term.type.is_integer() : term.type.kind() != test->of) return {};
    term = {{test->op, {term.expr}, test->flags}, {Kind::boolean}};
  }
  return take(")") ? terms : Terms{};
}

Terms Reader::call() {
  if (take("count (")) {
    const std::vector<Expr> tests = condition();
    if (tests.empty() || !take(")")) return {};
    return aggregate(Op::sum, {{joined(Op::both, tests)}});
  }
  const std::string function = peek().plain;
  if (!take("min|max|gcd|sum|product|abs|len|length|size|floor|ceil|int (")) return {};
  std::vector<Terms> arguments;
  do arguments.push_back(term());
  while (!arguments.back().empty() && take(","));
  if (arguments.back().empty() || !take(")")) return {};
  Terms first = arguments[0];
  if (function == "min" || function == "max") {
    const bool least = function == "min";
    if (arguments.size() == 1) return aggregate(least ? Op::least : Op::greatest, first);
    for (std::size_t other = 1; other < arguments.size(); ++other) {
      first = combine(least ? Op::minimum : Op::maximum, first, arguments[other]);
    }
    return first;
  }
  if (function == "gcd")
    return arguments.size() == 2 ? combine(Op::common_divisor, first, arguments[1]) : Terms{};
  if (arguments.size() > 1) return {};
  if (function == "product") return aggregate(Op::product, first);
  if (function == "sum") return aggregate(Op::sum, first);
  if (function == "abs") return mapped(Op::absolute, first);
  if (function == "floor") return mapped(Op::floor, first);
  if (function == "ceil") return negated(mapped(Op::floor, negated(first)));
  if (function != "int") return lengths_of(first);
  for (Term& term : first) {
    if (!term.is_text()) return {};
    term = {make(Op::parsed, term.expr), kInteger, "", term.kind};
  }
  return first;
}

}  // namespace gauntlet::reading
