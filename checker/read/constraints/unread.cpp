#include "checker/read/constraints/unread.hpp"

#include <fmt/format.h>

#include <set>

#include "checker/read/constraints/traits.hpp"
#include "checker/read/markup/pattern.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::reading {
namespace {

bool has_comparison(const Cursor& cursor) { return cursor.sees_later("<|<=|>|>=|==|!="); }

// A name that a formula or a subscript uses, and the input lacks.
bool is_stray(const Cursor& cursor, bool in_formula, const Scope& scope) {
  const Token& token = cursor.peek();
  return token.is == Token::Is::word && token.text.size() > 1 && !cursor.sees("length|val") &&
         scope.find(token.text).empty() && cursor.peek(1).plain != "(" &&
         (in_formula || (cursor.peek(1).plain == "[" && !cursor.peek(1).spaced));
}

// Whether the constraints have said nothing of its values.
bool has_free_values(const Term& variable, const Scope& scope) {
  const auto is_about_them = [&](const auto& self, const Expr& expr) -> bool {
    return expr == variable.expr ||
           (expr.op != Op::length &&
            std::ranges::any_of(expr.args, [&](auto& arg) { return self(self, arg); }));
  };
  return std::ranges::none_of(scope.rules,
                              [&](auto& rule) { return is_about_them(is_about_them, rule.test); });
}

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

// Whether the sentence has a word for that kind of formula.
bool hints_at(const Cursor& sentence, Op kind) {
  constexpr std::pair<Op, std::string_view> kWords[] = {
      {Op::sum, "sum|total|number|count|times|majority|once|twice; at least|most; exactly"},
      {Op::product, "product"},
      {Op::least, "minimum|smallest|least"},
      {Op::greatest, "maximum|largest|greatest"},
      {Op::remainder, "even|odd|divisible|divides|multiple|parity|modulo"},
      {Op::differs, "different|differ|differs|distinct|no|never"},
      {Op::either, "if|unless|when|either|or"},
      {Op::subset, "occur|occurs|appear|appears|exist|exists|present"},
  };
  return std::ranges::any_of(
      kWords, [&](auto& row) { return row.first == kind && sentence.sees_later(row.second); });
}

// A regular expression that the examples match, as a start.
std::string form_of(const Term& text, const RuleTrial& trial) {
  std::set<std::string> parts;
  for (const Value& each : trial.instances_of(text.expr)) {
    for (const char c : each.text()) {
      parts.insert(std::islower(c & 0xFF) != 0   ? "[a-z]"
                   : std::isupper(c & 0xFF) != 0 ? "[A-Z]"
                   : std::isdigit(c & 0xFF) != 0 ? "[0-9]"
                   : (c & 0x80) != 0             ? "."
                                                 : regex_literal({&c, 1}));
    }
  }
  const std::string any = join(Words(parts.begin(), parts.end()), "|");
  return parts.empty() ? ".+" : parts.size() == 1 ? any + "+" : "(" + any + ")+";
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
      const Terms named = named_at(cursor, scope);
      std::erase_if(unused, [&](const Term& term) {
        return term.text == cursor.peek().text || std::ranges::count(named, term) > 0;
      });
      if (is_stray(cursor, is_formula, scope) && !is_among(cursor.peek().text, strays))
        strays.push_back(cursor.peek().text);
    }
  }
  std::string renamed = line;
  const std::vector<Token> tokens = tokenize(line);
  for (auto token = tokens.rbegin(); token != tokens.rend(); ++token) {
    const auto stray = std::ranges::find(strays, token->text);
    if (stray == strays.end()) continue;
    const auto alike = std::ranges::find_if(scope.variables, [&](const Term& variable) {
      return variable.text.substr(0, 3) == stray->substr(0, 3) && has_free_values(variable, scope);
    });
    if (alike != scope.variables.end()) {
      renamed.replace(token->offset, stray->size(), alike->text);
    } else if (strays.size() == unused.size()) {
      renamed.replace(token->offset, stray->size(), unused[stray - strays.begin()].text);
    }
  }
  return renamed;
}

std::vector<StatedRule> columns_for(const std::string& line, const Scope& scope) {
  std::vector<StatedRule> found;
  const Cursor wanting{tokenize(line)};
  for (const Sentence& sentence : scope.story) {
    for (Cursor cursor = sentence.whole; !cursor.ended(); ++cursor.at) {
      Cursor list = cursor;
      if (!list.take("[|(")) continue;
      int wanted = 0;
      do {
        const Token& name = list.tokens[list.at];
        if (name.is != Token::Is::word || !scope.find(name.text).empty()) break;
        wanted += wanting.sees_later(name.plain);
        ++list.at;
      } while (list.take(","));
      if (wanted == 0 || list.at < cursor.at + 4 || !list.take("]|)")) continue;
      for (const Term& variable : scope.variables) {
        if (variable.type.depth > 0 && has_free_values(variable, scope)) {
          found.push_back(
              {fmt::format("{}{} = {}", variable.text, variable.type.depth > 1 ? "[i]" : "",
                           list.text_from(cursor.at)),
               sentence.text});
        }
      }
    }
  }
  return found;
}

std::string nearest_constraint(const std::string& sentence, const RuleTrial& trial) {
  const Cursor cursor{tokenize(sentence)};
  if (subject_of(sentence) != Unread::About::input) return "";
  const Terms named = named_in(cursor, trial.scope);
  // A line of the input's section has its formulas in brackets.
  static const Pattern kAside(R"( \(((?:[^()]|\([^()]*\))*[<>](?:[^()]|\([^()]*\))*)\))");
  if (const auto aside = kAside.find(sentence);
      aside && !has_comparison({tokenize(sentence.substr(0, aside->begin))}))
    return aside->group(1);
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
  if (lists[0].type.base == Kind::string)
    return name + " matches " + form_of(leaves_of(lists[0]), trial);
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
  if (!nearest.empty() && std::ranges::includes(said, nearest)) return true;
  const Cursor sentence{tokenize(unread.line)};
  return (nearest.empty() || nearest.contains(Op::matches)) &&
         std::ranges::any_of(said, [&](Op kind) { return hints_at(sentence, kind); });
}

}  // namespace gauntlet::reading
