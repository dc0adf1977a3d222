#include "checker/spec/questions.hpp"

#include <algorithm>

#include "checker/spec/evaluate.hpp"
#include "checker/spec/spec.hpp"

namespace gauntlet {
namespace {

Expr replaced(Expr expr, const Expr& part, const Expr& by) {
  if (expr == part) return by;
  for (Expr& arg : expr.args) arg = replaced(std::move(arg), part, by);
  return expr;
}

// The rule's test over these loops in place of its own outermost ones, if it has no more.
std::optional<Expr> over_loops(const Constraint& rule, const std::vector<Loop>& loops) {
  if (rule.loops.size() > loops.size()) return std::nullopt;
  Expr test = rule.test;
  for (std::size_t at = 0; at < rule.loops.size(); ++at)
    test = substitute(std::move(test), rule.loops[at].variable, index_variable(loops[at].variable));
  return test;
}

}  // namespace

std::vector<Question> open_questions(const Spec& spec, const Values& input) {
  std::vector<Question> questions;
  if (std::ranges::count(spec.examples, input, &Example::arguments) > 0) return questions;
  for (const Unread& unread : spec.account.unread) {
    questions.push_back(
        {Question::Kind::unread, unread.line, unread.where, unread.about != Unread::About::input});
  }
  for (const auto& [question, safe] : spec.assumptions) {
    if (std::ranges::count(questions, question) == 0 && first_broken(spec, safe, input) != nullptr)
      questions.push_back(question);
  }
  return questions;
}

Spec without_guesses(Spec spec, const std::vector<std::string>& lines) {
  const auto goes = [&](const std::string& line) { return std::ranges::count(lines, line) > 0; };
  std::erase_if(spec.rules, [&](auto& rule) { return rule.is_guess && goes(rule.source); });
  std::erase_if(spec.assumptions, [&](auto& each) { return goes(each.question.text); });
  std::erase_if(spec.account.rules, [&](auto& line) { return goes(line.text); });
  return spec;
}

Constraint needs_no_guess(const Spec& spec, const Expr& quantity, BoundSide side) {
  const bool is_lower = side == BoundSide::lower;
  const std::vector<Loop> loops = loops_of(quantity);
  const Constraint measure{loops, is_lower ? quantity : make(Op::subtract, constant(0), quantity)};
  std::optional<Number> least;
  for (const Example& example : spec.examples) {
    const Values input =
        spec.is_class() ? unfold_calls(*spec.signature, example.arguments) : example.arguments;
    if (const auto own = least_value(measure, input)) least = std::min(least.value_or(*own), *own);
  }
  Expr test = !least     ? make(Op::less, quantity, quantity)
              : is_lower ? make(Op::at_most, constant(*least), quantity)
                         : make(Op::at_most, quantity, constant(-*least));
  // A rule bounds it if a value far beyond any would break the rule.
  const Expr beyond = constant(is_lower ? -1e30L : 1e30L);
  for (const Constraint& rule : spec.rules) {
    const std::optional<Expr> own = over_loops(rule, loops);
    if (!own || (own->op != Op::either && own->op != Op::subset) || rule.is_guess) continue;
    const Expr pushed = replaced(*own, quantity, beyond);
    if (pushed != *own) test = make(Op::either, std::move(test), make(Op::negation, pushed));
  }
  return {loops, test};
}

}  // namespace gauntlet
