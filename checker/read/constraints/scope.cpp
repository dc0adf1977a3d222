// Declares the variables of a signature or a layout, and finds them again by name.
#include "checker/read/constraints/scope.hpp"

#include <fmt/format.h>

#include <map>

#include "judge/base/text.hpp"

namespace gauntlet::reading {
namespace {

Expr part(Expr record, std::size_t position) {
  return make(Op::at, std::move(record), constant(position));
}

Type without_links(Type type) {
  return type.base == Kind::linked_list ? Type{Kind::int32, type.depth + 1} : type;
}

InputForm form_of(Type type, const std::string& name, bool is_token = false) {
  if (type.depth == 0) return {type.base, name, {}, is_token};
  return {Kind::list, name, {form_of(type.element(), name, is_token)}};
}

InputForm declare(Scope& scope, const Method& method, const Expr& record, int kind) {
  InputForm form{.name = method.name};
  for (const Parameter& parameter : method.parameters) {
    const Term term{part(record, form.parts.size()), without_links(parameter.type), parameter.name,
                    kind};
    scope.variables.push_back(term);
    if (parameter.type.base == Kind::linked_list) scope.linked_lists.push_back(term);
    form.parts.push_back(form_of(term.type, parameter.name));
  }
  return form;
}

struct LayoutDeclarer {
  Scope& scope;
  std::vector<Term> by_id;

  Term length(const Expr& given) const {
    static const std::map<Op, char> kSigns = {{Op::add, '+'},
                                              {Op::subtract, '-'},
                                              {Op::multiply, '*'},
                                              {Op::divide, '/'},
                                              {Op::power, '^'}};
    if (given.op == Op::number) return {given, kInteger, fmt::format("{}", given.number)};
    if (given.op == Op::index) return by_id[given.id];
    const Term left = length(given.args[0]);
    if (given.op == Op::floor) return {make(Op::floor, left.expr), kInteger, left.text};
    const Term right = length(given.args[1]);
    return {make(given.op, left.expr, right.expr), kInteger,
            fmt::format("({} {} {})", left.text, kSigns.at(given.op), right.text)};
  }

  // A round that began as the closing line does would end the input.
  void keep_apart(const LayoutBlock& round, std::span<const LayoutItem> closing) {
    std::optional<Expr> test;
    for (std::size_t at = 0; at < closing.size(); ++at) {
      if (round[at].is != LayoutItem::Is::variable || !round[at].lengths.empty()) return;
      const Term& term = by_id[round[at].id];
      const std::string& word = closing[at].name;
      if (term.is_number() && word.find_first_not_of("-0123456789") != word.npos) return;
      const Expr differs = make(Op::differs, term.expr,
                                term.is_number() ? constant(std::strtold(word.c_str(), nullptr))
                                                 : Expr{.op = Op::text, .text = word});
      test = test ? make(Op::either, *test, differs) : differs;
    }
    if (test && round[closing.size()].is == LayoutItem::Is::line_end) {
      scope.rules.push_back({loops_of(*test), *test, "only the last line closes the input"});
    }
  }

  void tie(const Term& whole, const Length& given) {
    if (!given) return;
    const Term wanted = length(*given);
    const Expr test = make(Op::equal, make(Op::length, whole.expr), wanted.expr);
    scope.rules.push_back(
        {loops_of(test), test, fmt::format("{} has the length {}", whole.text, wanted.text)});
  }

  InputForm variable(const LayoutItem& item, const Expr& place, int kind) {
    Type type{Kind::string, static_cast<int>(item.lengths.size())};
    if (item.type == TokenType::integer) type.base = Kind::int64;
    if (item.type == TokenType::real) type.base = Kind::real;
    if (item.type == TokenType::character) {
      type = type.depth == 0 ? Type{Kind::character} : type.element();
    }
    Term term = by_id[item.id] = {place, type, item.name, kind};
    scope.variables.push_back(term);
    for (const Length& given : item.lengths) {
      tie(term, given);
      term = any_element(term);
    }
    if (item.decimals > 0) {
      const Expr test{Op::decimals, {leaves_of(term).expr}, std::min(item.decimals, 18)};
      scope.rules.push_back({loops_of(test), test,
                             fmt::format("{} has at most {} decimals", item.name, item.decimals)});
    }
    return form_of(type, item.name, item.type != TokenType::line);
  }

  InputForm repeat(const LayoutItem& item, const Expr& place, int depth, int kind) {
    tie({place, {}, "a repeat"}, item.lengths[0]);
    by_id[item.id] = {make(Op::add, index_variable(depth), constant(1)), kInteger, item.name};
    if (!item.name.empty()) scope.aliases.push_back(by_id[item.id]);
    const Expr round = make(Op::at, place, index_variable(depth));
    if (!item.lengths[0])
      scope.repeats.push_back({place, list_of({}), item.kinds.size() == 1 ? "rounds" : "queries"});
    if (item.kinds.size() == 1) {
      return {Kind::list, "rounds", {block(item.kinds[0], round, depth + 1, kind)}};
    }
    InputForm choice{.is_choice = true};
    for (int at = 0; at < std::ssize(item.kinds); ++at) {
      scope.kinds.push_back({item.kinds[at].at(0).name, round, at});
      choice.parts.push_back(block(item.kinds[at], part(round, at), depth + 1, at));
    }
    return {Kind::list, "queries", {choice}};
  }

  InputForm block(const LayoutBlock& items, const Expr& record, int depth, int kind) {
    InputForm form;
    for (const LayoutItem& item : items) {
      const Expr place = part(record, form.parts.size());
      if (item.is == LayoutItem::Is::variable) form.parts.push_back(variable(item, place, kind));
      if (item.is != LayoutItem::Is::repeat) continue;
      form.parts.push_back(repeat(item, place, depth, kind));
      keep_apart(item.kinds[0], closing_line(items, &item - items.data()));
    }
    return form;
  }
};

Terms named(const Scope& scope, std::string_view name, bool exactly) {
  Terms found;
  for (const Terms* terms : {&scope.variables, &scope.aliases}) {
    for (const Term& term : *terms) {
      if (exactly ? term.text == name : same_name(term.text, name)) found.push_back(term);
    }
  }
  return found;
}

Terms subscripted(Terms terms, std::string_view letters) {
  for (Term& term : terms) {
    for (const char letter : letters) {
      const bool in_repeat = !loops_of(term.expr).empty() && letters.size() == 1;
      if (!term.has_elements() && !in_repeat) return {};
      if (term.is_container() || !in_repeat) {
        term = element_at(term, index_variable(letter_variable(letter)));
      }
    }
  }
  return terms;
}

}  // namespace

Terms Scope::find(std::string_view name) const {
  for (const bool exactly : {true, false}) {
    if (Terms found = named(*this, name, exactly); !found.empty()) return found;
    for (std::size_t letters = 1; letters <= 2 && letters < name.size(); ++letters) {
      const std::string_view suffix = name.substr(name.size() - letters);
      std::string_view stem = name.substr(0, name.size() - letters);
      if (stem.ends_with('_')) stem.remove_suffix(1);
      if (suffix.find_first_not_of("ij") != suffix.npos) break;
      if (Terms found = subscripted(named(*this, stem, exactly), suffix); !found.empty()) {
        return found;
      }
    }
  }
  return {};
}

bool Scope::compares(const Expr& quantity, Op op) const {
  const Expr wanted = without_index_names(quantity);
  return std::ranges::any_of(rules, [&](const Constraint& rule) {
    return rule.test.op == op &&
           std::ranges::count(without_index_names(rule.test).args, wanted) > 0;
  });
}

Scope scope_of(const Signature& signature, InputForm& form) {
  Scope scope;
  const Expr input{Op::input};
  form = declare(scope, signature.entry, input, -1);
  if (!signature.is_class()) {
    scope.answer = {{Op::answer}, without_links(signature.answer_type()), "answer"};
    return scope;
  }
  scope.calls = {part(input, form.parts.size()), list_of({}), "calls"};
  scope.repeats = {*scope.calls};
  const Expr call = make(Op::at, scope.calls->expr, index_variable(0));
  InputForm choice{.is_choice = true};
  for (int at = 0; at < std::ssize(signature.methods); ++at) {
    scope.kinds.push_back({signature.methods[at].name, call, at});
    choice.parts.push_back(declare(scope, signature.methods[at], part(call, at), at));
  }
  form.parts.push_back({Kind::list, "calls", {choice}});
  return scope;
}

Scope scope_of(const Layout& layout, InputForm& form) {
  Scope scope;
  LayoutDeclarer declarer{scope, std::vector<Term>(layout.ids)};
  form = declarer.block(layout.items, {Op::input}, 0, -1);
  return scope;
}

int letter_variable(char letter) { return kFirstLetter + (letter | ' ') - 'a'; }

Term element_at(const Term& whole, Expr position) {
  const Type type = whole.type.depth > 0 ? whole.type.element()
                    : whole.is_tree()    ? Type{Kind::int32}
                                         : Type{Kind::character};
  return {make(Op::at, whole.expr, std::move(position)), type, whole.text, whole.kind};
}

Term any_element(const Term& whole) {
  int id = kFirstUnnamed;
  while (id + 1 < kIndexVariables && has_variable(whole.expr, id)) ++id;
  return element_at(whole, index_variable(id));
}

Term length_of(const Term& whole) {
  return {make(whole.is_tree() ? Op::nodes : Op::length, whole.expr), kInteger,
          whole.text + (whole.is_tree() ? ".nodes" : ".length"), whole.kind};
}

Term leaves_of(Term term) {
  while (term.is_container()) term = any_element(term);
  return term;
}

std::optional<Expr> collect(const Expr& member, bool over_all_repeats) {
  std::vector<Loop> loops = loops_of(member);
  if (loops.empty()) return std::nullopt;
  Expr all = member;
  do {
    all = for_each(loops.back(), std::move(all));
    loops.pop_back();
  } while (!loops.empty() && (over_all_repeats || loops.back().variable >= kFirstLetter));
  return all;
}

Expr collect_elements(const Term& whole, bool deep) {
  const Term element = any_element(whole);
  return for_each({element.expr.args[1].id, whole.expr},
                  deep && element.is_container() ? collect_elements(element, true) : element.expr);
}

}  // namespace gauntlet::reading
