#include "checker/read/constraints/unread.hpp"

#include <fmt/format.h>

#include <set>

#include "checker/read/constraints/traits.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::reading {
namespace {

bool has_comparison(const Cursor& cursor) { return cursor.sees_later("<|<=|>|>=|==|!="); }

// Each variable that is named, and apart from it, its length.
std::set<std::string> topics_of(const std::string& text, const Scope& scope) {
  std::set<std::string> topics;
  for (Cursor cursor{tokenize(text)}; !cursor.ended(); ++cursor.at) {
    Cursor rest = cursor;
    for (++rest.at; rest.take("[ i|j|k ]");) continue;
    for (const Term& variable : named_at(cursor, scope)) {
      topics.insert(variable.text + (rest.sees(". length") ? ".length" : ""));
    }
  }
  return topics;
}

// What a line says beyond ranges: its facts, its totals, and Op::either for a condition.
std::set<Op> kinds_in(const std::string& line, const RuleTrial& trial) {
  std::set<Op> kinds;
  const auto visit = [&](const auto& self, const Expr& expr) -> void {
    if (expr.op >= Op::sum || (expr.op > Op::equal && expr.op < Op::made_of) ||
        expr.op == Op::remainder)
      kinds.insert(expr.op);
    for (const Expr& arg : expr.args) self(self, arg);
  };
  const RuleTrial::Reading reading = trial.read(line, RuleTrial::Wording::literal);
  for (const auto* rules : {&reading.kept, &reading.broken}) {
    for (const Constraint& rule : *rules) visit(visit, rule.test);
  }
  return kinds;
}

}  // namespace

std::string with_own_names(const std::string& line, const Words& constraints, const Scope& scope) {
  Words strays;
  Terms unused = scope.variables;
  std::ranges::copy_if(scope.aliases, back_inserter(unused),
                       [](const Term& alias) { return alias.expr.op == Op::at; });
  for (const std::string& each : constraints) {
    Cursor cursor{tokenize(each)};
    for (const bool is_formula = has_comparison(cursor); !cursor.ended(); ++cursor.at) {
      const Token& token = cursor.peek();
      if (token.is != Token::Is::word || cursor.sees("length|val")) continue;
      const Terms named = named_at(cursor, scope);
      std::erase_if(unused, [&](const Term& term) {
        return term.text == token.text || std::ranges::count(named, term) > 0;
      });
      if (is_formula && token.text.size() > 1 && scope.find(token.text).empty() &&
          !is_among(token.text, strays) && cursor.peek(1).plain != "(")
        strays.push_back(token.text);
    }
  }
  std::string renamed = line;
  const std::vector<Token> tokens = tokenize(line);
  for (auto token = tokens.rbegin(); token != tokens.rend(); ++token) {
    const auto stray = std::ranges::find(strays, token->text);
    if (stray != strays.end() && strays.size() == unused.size())
      renamed.replace(token->offset, stray->size(), unused[stray - strays.begin()].text);
  }
  return renamed;
}

std::string nearest_constraint(const std::string& sentence, const RuleTrial& trial) {
  const Cursor cursor{tokenize(sentence)};
  if (subject_of(sentence) != Unread::About::input) return "";
  const Terms named = named_in(cursor, trial.scope);
  if (has_comparison(cursor) && !named.empty()) return sentence;
  for (const Trait& trait : traits()) {
    if (!cursor.sees_later(trait.says)) continue;
    for (const Candidate& candidate : candidates_for(trait, trial)) {
      const bool is_meant =
          named.empty() || std::ranges::count(named, candidate.variables[0].text, &Term::text) > 0;
      if (is_meant && trial.test(candidate.line) == RuleTrial::Outcome::kept) return candidate.line;
    }
  }
  Terms lists = named.empty() ? trial.scope.variables : named;
  std::erase_if(lists, [](const Term& term) { return !term.has_elements(); });
  if (lists.empty() || (named.empty() && lists.size() > 1)) return "";
  const std::string& name = lists[0].text;
  if (lists[0].type.base == Kind::string) return name + " matches .*";
  if (!cursor.sees_later("at least|most; exactly")) return "";
  return fmt::format("count({} == 0) {} 1", name,
                     cursor.sees_later("least")  ? ">="
                     : cursor.sees_later("most") ? "<="
                                                 : "==");
}

bool settles(const std::string& line, const Unread& unread, const RuleTrial& trial) {
  std::set<std::string> wanted = topics_of(unread.line, trial.scope);
  if (wanted.empty()) wanted = topics_of(unread.where, trial.scope);
  if (wanted.empty() || unread.about != Unread::About::input ||
      !std::ranges::includes(topics_of(line, trial.scope), wanted)) {
    return false;
  }
  if (has_comparison({tokenize(unread.line)})) return true;
  const std::set<Op> said = kinds_in(line, trial), nearest = kinds_in(unread.where, trial);
  const bool has_form = std::ranges::any_of(said, is_fact) && nearest.contains(Op::matches);
  return !said.empty() && (has_form || std::ranges::includes(said, nearest));
}

}  // namespace gauntlet::reading
