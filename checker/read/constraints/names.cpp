// Statements use names that they never define, or that the function spells otherwise.
#include <fmt/format.h>

#include "checker/read/constraints/promises.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::reading {
namespace {

bool is_within(const Expr& part, const Expr& whole) {
  return part == whole ||
         std::ranges::any_of(whole.args, [&](auto& arg) { return is_within(part, arg); });
}

template <class Fits>
std::optional<Term> the_only(const Scope& scope, const Fits& fits) {
  Terms found;
  std::ranges::copy_if(scope.variables, back_inserter(found), fits);
  return found.size() == 1 ? std::optional(found[0]) : std::nullopt;
}

}  // namespace

std::vector<std::string> definitions_for(const std::vector<std::string>& lines, Scope& scope) {
  const auto has_no_rule = [&](const Term& variable) {
    return std::ranges::none_of(scope.rules,
                                [&](auto& rule) { return is_within(variable.expr, rule.test); });
  };
  const auto has_no_columns = [&](const Term& table) {
    return table.type.depth == 2 && std::ranges::none_of(scope.aliases, [&](const Term& alias) {
             return alias.expr.op == Op::at && is_within(table.expr, alias.expr);
           });
  };
  const auto is_narrow = [&](const Term& table) {
    const Expr width = without_index_names(length_of(any_element(table)).expr);
    return std::ranges::any_of(scope.rules, [&](const Constraint& rule) {
      return rule.test.op == Op::equal && rule.test.args[1].op == Op::number &&
             without_index_names(rule.test.args[0]) == width;
    });
  };
  Words definitions, columns;
  for (const std::string& line : lines) {
    for (Cursor cursor{tokenize(line)}; !cursor.ended() && contains(line, "<="); ++cursor.at) {
      const std::string& name = cursor.peek().text;
      const bool is_member = cursor.at > 0 && cursor.tokens[cursor.at - 1].text == ".";
      if (cursor.peek().is != Token::Is::word || is_member || !scope.find(name).empty()) continue;
      if (is_one_of(cursor.peek(1).text, {"[", "."}) && name.size() > 1) {
        auto list =
            the_only(scope, [&](auto& each) { return each.has_elements() && has_no_rule(each); });
        if (list && !cursor.peek(2).spaced) scope.aliases.emplace_back(*list).text = name;
      } else if (name == "n") {
        if (const auto list = the_only(scope, std::mem_fn(&Term::has_elements)))
          definitions.push_back(fmt::format("n == {}.length", list->text));
      } else if (name.size() > 1 && name.ends_with('i') && !is_among(name, columns)) {
        columns.push_back(name);
      }
    }
  }
  const auto table =
      the_only(scope, [&](auto& each) { return has_no_columns(each) && is_narrow(each); });
  if (table && columns.size() > 1)
    definitions.push_back(fmt::format("{}[i] = [{}]", table->text, join(columns, ", ")));
  return definitions;
}

}  // namespace gauntlet::reading
