// A line's clauses: chains of comparisons, their guards, and the names that they bind in passing.
#include <fmt/format.h>

#include "checker/read/constraints/cues.hpp"
#include "checker/read/constraints/reader.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::reading {
namespace {

constexpr std::string_view kComparisons = "<|<=|>|>=|==|!=";

// The value of the unknown in `side` that makes it equal to `other`.
std::optional<Expr> solve(const Expr& side, const Expr& other) {
  if (side.op == Op::unknown) return other;
  if (side.args.size() != 2) return std::nullopt;
  const bool on_left = mentions(side.args[0], Op::unknown);
  const Expr& inner = side.args[on_left ? 0 : 1];
  const Expr& rest = side.args[on_left ? 1 : 0];
  if (mentions(rest, Op::unknown)) return std::nullopt;
  if (side.op == Op::add) return solve(inner, make(Op::subtract, other, rest));
  if (side.op == Op::subtract && on_left) return solve(inner, make(Op::add, other, rest));
  if (side.op == Op::divide && on_left) return solve(inner, make(Op::multiply, other, rest));
  if (side.op != Op::multiply) return std::nullopt;
  return solve(inner, make(Op::floor, make(Op::divide, other, rest)));
}

// In "a[i].length == b[j].length" all are equal to the first, which takes less time to check.
void split_independent(std::vector<Expr>& tests) {
  const Expr test = tests.back();
  const std::vector<Loop> left = loops_of(test.args[0]), right = loops_of(test.args[1]);
  if (left.size() != 1 || right.size() != 1 || left[0].variable == right[0].variable ||
      std::min(left[0].variable, right[0].variable) < kFirstLetter) {
    return;
  }
  tests.back() = substitute(test, right[0].variable, constant(0));
  tests.push_back(make(Op::equal, test.args[1], tests.back().args[1]));
}

}  // namespace

std::vector<Expr> Reader::chain() {
  std::vector<Expr> tests;
  for (const Term& test : attempt([&] { return test_call(); })) tests.push_back(test.expr);
  if (!tests.empty()) return tests;
  // In "a <= n, 1 <= b" and "a == x, b == y" the comma ends the chain.
  const auto group = [&](bool may_end) {
    Terms all = term();
    while (!all.empty()) {
      const Terms more = attempt([&] {
        Terms next = take(",") ? (take("... ,"), term()) : Terms{};
        if (next.empty() || !may_end) return next;
        const bool starts_another = next[0].expr.op == Op::number || sees("==|!=");
        return starts_another || (tests.empty() && all[0].expr.op == Op::number) ? Terms{} : next;
      });
      if (more.empty()) break;
      all.insert(all.end(), more.begin(), more.end());
    }
    return all;
  };
  Terms left = group(false), equals;
  while (!left.empty() && sees(kComparisons)) {
    const std::string sign = tokens[at++].plain;
    const Op op = sign == "=="       ? Op::equal
                  : sign == "!="     ? Op::differs
                  : sign.size() == 1 ? Op::less
                                     : Op::at_most;
    const std::size_t start = at, before = tests.size();
    Terms right = group(true);
    // In "a == b[i] == 8" a is 8 even if b is empty.
    if (op != Op::equal) equals.clear();
    if (right.size() == 1 && right[0].expr.op == Op::number)
      left.insert(left.end(), equals.begin(), equals.end());
    if (op == Op::equal) equals.insert(equals.end(), left.begin(), left.end());
    for (const Term& a : left) {
      for (const Term& b : right) {
        if (!can_meet(a, b)) continue;
        const auto test = sign[0] == '>' ? comparison(op, b, a) : comparison(op, a, b);
        if (!test) {
          fail(fmt::format("{} and {} cannot be compared", a.text, b.text));
          return {};
        }
        tests.push_back(*test);
        if (test->op == Op::equal) split_independent(tests);
      }
    }
    if (tests.size() == before) return {};
    // "x == 0 or 1"
    while (op == Op::equal && tests.size() == 1 && at == start + 1 && sees("or") &&
           peek(1).is != Token::Is::word && !Cursor{tokens, at + 2}.sees(kComparisons)) {
      ++at;
      const Terms other = term();
      const auto test = other.empty() ? std::nullopt : comparison(op, left[0], other[0]);
      if (!test) return {};
      tests[0] = make(Op::either, tests[0], *test);
    }
    left = std::move(right);
  }
  return tests;
}

std::vector<Expr> Reader::condition() {
  const auto next = [&](std::string_view word) {
    return attempt([&] { return take(word) ? chain() : std::vector<Expr>{}; });
  };
  const auto conjunction = [&](std::vector<Expr> all) {
    for (std::vector<Expr> more; !all.empty() && !(more = next("and")).empty();) {
      all.insert(all.end(), more.begin(), more.end());
    }
    return all;
  };
  std::vector<Expr> tests = conjunction(next(""));
  for (std::vector<Expr> other; !tests.empty() && !(other = conjunction(next("or"))).empty();) {
    tests = {make(Op::either, joined(Op::both, tests), joined(Op::both, other))};
  }
  if (tests.empty()) return tests;
  if (const auto other = next("if and only if"); !other.empty()) {
    const Expr a = joined(Op::both, tests), b = joined(Op::both, other);
    tests = {make(Op::either, make(Op::negation, a), b),
             make(Op::either, make(Op::negation, b), a)};
  }
  return tests;
}

// Binds the first new name of the clause if an equation gives its value. Takes no token.
bool Reader::binding() {
  const std::size_t start = at;
  for (std::size_t ahead = 0; peek(ahead).is != Token::Is::end; ++ahead) {
    const Token& token = peek(ahead);
    if (token.is != Token::Is::word || !find(token.text).empty()) continue;
    if (ahead > 0 && contains(".[", peek(ahead - 1).text)) continue;
    const std::size_t claimed = claims.size();
    const auto known_fault = std::pair(fault_at, fault);
    unknown = token.text;
    std::vector<Expr> tests = chain();
    at = start;
    if (tests.empty() && sentence() && claims.size() > claimed) tests = {claims.back().test};
    unknown.clear();
    std::tie(fault_at, fault) = known_fault;
    at = start;
    claims.resize(claimed);
    for (const Expr& test : tests) {
      if (test.op != Op::equal) continue;
      const bool on_left = mentions(test.args[0], Op::unknown);
      const Expr& other = test.args[on_left ? 1 : 0];
      if (!mentions(test, Op::unknown) || mentions(other, Op::unknown)) continue;
      std::optional<Expr> value = solve(test.args[on_left ? 0 : 1], other);
      if (!value) continue;
      // In "n == grid[i].length" one n serves all rows, while "ai == pairs[i][0]" has one for each.
      for (const Loop& loop : loops_of(*value)) {
        const bool own = token.text.size() > 1 && token.text.back() >= 'a' &&
                         letter_variable(token.text.back()) == loop.variable;
        if (loop.variable >= kFirstLetter && !own) {
          value = substitute(*value, loop.variable, constant(0));
        }
      }
      bound.push_back({*value, kInteger, token.text});
      return true;
    }
  }
  return false;
}

// "edges[i] = [ui, vi]"
bool Reader::columns() {
  const Terms rows = term();
  const auto is_list = [](const Term& row) { return row.type.depth > 0; };
  if (rows.empty() || !std::ranges::all_of(rows, is_list) || !take("==|is [|(")) return false;
  int count = 0;
  do {
    if (peek().is != Token::Is::word) return false;
    std::string name = tokens[at++].text;
    // The subscript may have come apart from the name.
    if (take("[ i|j ]; i|j")) name += 'i';
    for (const Term& row : rows) {
      Term column = element_at(row, constant(count));
      column.text = name;
      if (std::ranges::count(scope.variables, name, &Term::text) == 0 &&
          std::ranges::count(find(name), column.expr, &Term::expr) == 0) {
        bound.push_back(column);
      }
    }
    ++count;
  } while (take(","));
  for (const Term& row : rows) claim(make(Op::equal, length_of(row).expr, constant(count)));
  return take("]|)");
}

// "s matches REGEX", which takes the rest of the line.
bool Reader::pattern() {
  const Terms terms = term_list();
  if (terms.empty() || !sees("matches|match")) return false;
  std::string_view source = text.substr(peek().offset + peek().text.size());
  source.remove_prefix(source.starts_with(' ') ? 1 : 0);
  if (!is_meaning) source = trim(source);
  if (source.size() > 1 && source.front() == source.back() && contains("\"'", source.substr(0, 1)))
    source = source.substr(1, source.size() - 2);
  ++at;
  if (source.empty() || !claim_match(terms, source)) return false;
  at = tokens.size() - 1;
  return true;
}

bool Reader::clause() {
  if (attempt([&] { return both_ways(); })) return true;
  const std::size_t first = claims.size();
  std::vector<Expr> guards;
  // A guard that fails halfway leaves nothing.
  const auto take_guard = [&](std::string_view before, std::string_view after) {
    std::vector<Expr> more;
    if (attempt([&] { return take(before) && guard(more) && take(after); }))
      guards.insert(guards.end(), more.begin(), more.end());
  };
  if (!sees("(")) take_guard("", ",|:? then?");
  attempt([&] {
    const std::vector<Expr> tests = sees_later(":") ? condition() : std::vector<Expr>{};
    if (tests.empty() || !take(":")) return false;
    guards.insert(guards.end(), tests.begin(), tests.end());
    return true;
  });
  const auto body = [&] {
    if (any_of({&Reader::pattern, &Reader::columns})) return true;
    const std::vector<Expr> tests = condition();
    for (const Expr& test : tests) claim(test);
    return !tests.empty() || any_of({&Reader::calls, &Reader::no_two, &Reader::sentence});
  };
  const auto ends = [&] { return ended() || sees(".|;|,|and|for|where|when|if|(|in"); };
  const auto whole = [&] {
    return attempt([&] { return body() && ends(); }) ||
           attempt([&] { return counted() && ends(); });
  };
  if (!whole() && !(binding() && whole())) return false;
  // A guard in front covers all that follows in its sentence.
  while (!guards.empty() && attempt([&] { return take(",|and") && body(); })) continue;
  take_guard(",?", "");
  for (std::size_t index = first; index < claims.size(); ++index) {
    Expr& test = claims[index].test;
    std::vector<Expr> own = guards;
    // What is outside the queries is bound only if there is one of that kind.
    if (only_kind != nullptr && !has_variable(test, only_kind->round.args[1].id))
      own.push_back(only_kind->is_asked());
    test = guarded(std::move(test), std::move(own), scope);
  }
  return true;
}

bool Reader::line() {
  for (std::size_t start = 0; start < tokens.size() && only_kind == nullptr; ++start) {
    at = start;
    if (take("for|in each|every|all|a?")) only_kind = query_kind();
  }
  at = 0;
  take("-|^|* note? :?; note :|that");
  if (at == 1 && tokens[0].plain == "-" && !peek().spaced) at = 0;
  do {
    take(Lead::promise);
    if (!attempt([&] { return clause(); })) return false;
    // What follows only says the same again, or permits something.
    const bool permits =
        sees(",? and may|might") && is_remark(std::string(text.substr(peek().offset)));
    if (!is_users && (permits || take(",|.? (? i . e; ,? (? ie"))) at = tokens.size() - 1;
    take("( inclusive ); ,? inclusive");
    const std::size_t end = at;
    take(".|;|,* and?");
    if (at == end && !ended()) {
      fail("this is not understood");
      return false;
    }
  } while (!ended());
  return true;
}

}  // namespace gauntlet::reading
