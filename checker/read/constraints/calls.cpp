// What is said of a class's calls: how many there are, and in which order.
#include "checker/read/constraints/reader.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::reading {
namespace {

bool starts_with_any(std::string_view name, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](auto start) { return name.starts_with(start); });
}

}  // namespace

std::vector<const QueryKind*> Reader::methods() {
  std::vector<const QueryKind*> named;
  while (attempt([&] {
    take(",|and|or|each|of|function|functions|method|methods*");
    const auto is_it = [&](const QueryKind& kind) { return same_name(kind.tag, peek().text); };
    const auto found = std::ranges::find_if(scope.kinds, is_it);
    if (found == scope.kinds.end()) return false;
    named.push_back(&*found);
    ++at;
    return take("(? )?");
  })) {
  }
  return named;
}

bool Reader::call_limit() {
  if (take(Lead::some_call)) {
    const std::vector<const QueryKind*> named = methods();
    for (const QueryKind* method : named)
      claim_count({Op::at_most, true, number_term(1)},
                  make(Op::sum, collect(method->is_asked()).value()));
    return !named.empty();
  }
  const Terms most = take("there|will|be* at most ,? a? total? of?") ? term() : Terms{};
  if (most.empty() || !take("total? calls|queries|operations")) return false;
  take(",|in|total|will|be|are|is|made|overall|to|for*");
  Expr count = length_of(*scope.calls).expr;
  if (is_users) {
    std::vector<Expr> tests;
    for (const QueryKind* method : methods()) tests.push_back(method->is_asked());
    take("in total");
    if (!tests.empty() && tests.size() < scope.kinds.size())
      count = make(Op::sum, collect(joined(Op::either, tests)).value());
  }
  // A statement's bound goes for all calls together, which is within it for each method too. It may
  // name methods that the examples do not call.
  for (; !is_users && (peek().is == Token::Is::word || sees(",|(|)")); ++at) {
    if (sees("no|only|before|after|with|if|where|least")) return false;
  }
  return compare_all({{{count}}}, Op::at_most, most);
}

// The wordings are many, but they name one parameter that goes up from call to call.
bool Reader::rising_argument() {
  if (!sees_later(Lead::rising) || sees_later("each|same key|id") ||
      (is_users && !take("calls have"))) {
    return false;
  }
  Terms times;
  bool strict = false;
  for (; !ended(); ++at) {
    strict = strict || sees("strictly");
    Terms named = peek().is == Token::Is::word ? find(peek().text) : Terms{};
    std::erase_if(named, [](const Term& term) { return term.kind < 0 || !term.is_number(); });
    if (named.empty() && is_users && !sees("strictly|increasing|nondecreasing")) return false;
    if (!named.empty() && !times.empty() && named != times) return false;
    if (!named.empty()) times = named;
  }
  // If an example shows that it is not so for all methods, it is for those that are named.
  if (prefers_second()) {
    std::erase_if(times, [&](const Term& time) {
      return std::ranges::none_of(tokens, [&](const Token& token) {
        return same_name(token.text, scope.kinds[time.kind].tag);
      });
    });
  }
  Expr any{Op::several};
  for (const Term& time : times) any.args.push_back(time.expr);
  const auto all = collect(any);
  if (all) claim({Op::sorted, {*all}, strict ? kStrict : 0});
  return all.has_value();
}

// "all calls to pop are valid", "pop will be called only on a non-empty stack"
bool Reader::never_empty() {
  constexpr std::string_view kIdleWords =
      "all|calls|to|operations|there|will|is|are|always|only|be|called|calling|on|a|if|when|before|"
      "in|stack|stacks|queue|queues|data|structure*";
  take(kIdleWords);
  const bool says_it_first = take("at least one element") && take(kIdleWords);
  const std::vector<const QueryKind*> needy = methods();
  take(kIdleWords);
  if (needy.empty() || !(says_it_first || take("valid|nonempty; at least one element")))
    return false;
  take(kIdleWords);
  std::string effects(scope.kinds.size(), ' ');
  for (const QueryKind* method : needy) effects[method->position] = '?';
  for (const QueryKind& method : scope.kinds) {
    const std::string name = lower_case(method.tag);
    char& effect = effects[method.position];
    if (starts_with_any(name, {"push", "add", "insert", "enqueue", "offer"})) effect = '+';
    if (starts_with_any(name, {"pop", "remove", "delete", "dequeue", "poll"})) {
      // One that takes an argument may find nothing to remove, or need just that element.
      if (std::ranges::count(scope.variables, method.position, &Term::kind) > 0) return false;
      effect = '-';
    }
  }
  claim({.op = Op::stocked, .args = {scope.calls->expr}, .text = effects});
  return contains(effects, "+");
}

// "the first call is build", "only the first call is build"
bool Reader::first_call() {
  const bool is_only = take("only");
  if (!take(Lead::first_call)) return false;
  const std::vector<const QueryKind*> named = methods();
  if (named.size() != 1) return false;
  const Expr is_it = named[0]->is_asked();
  claim(substitute(is_it, 0, constant(0)));
  if (is_only) {
    claim(make(Op::either, make(Op::equal, index_variable(0), constant(0)),
               make(Op::negation, is_it)));
  }
  return true;
}

bool Reader::calls() {
  return scope.calls && any_of({&Reader::call_limit, &Reader::rising_argument, &Reader::never_empty,
                                &Reader::first_call});
}

}  // namespace gauntlet::reading
