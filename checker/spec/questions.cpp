#include "checker/spec/questions.hpp"

#include <algorithm>

#include "checker/spec/evaluate.hpp"
#include "checker/spec/spec.hpp"

namespace gauntlet {

std::vector<Question> open_questions(const Spec& spec, const Values& input) {
  std::vector<Question> questions;
  if (std::ranges::count(spec.examples, input, &Example::arguments) > 0) return questions;
  for (const Unread& unread : spec.account.unread) {
    questions.push_back({Question::Kind::unread, unread.line, unread.where});
  }
  for (const auto& [question, safe] : spec.assumptions) {
    if (std::ranges::count(questions, question) == 0 && first_broken(spec, safe, input) != nullptr)
      questions.push_back(question);
  }
  return questions;
}

Constraint within_examples(const Spec& spec, const Expr& quantity, BoundSide side) {
  const bool is_lower = side == BoundSide::lower;
  const std::vector<Loop> loops = loops_of(quantity);
  const Constraint measure{loops, is_lower ? quantity : make(Op::subtract, constant(0), quantity)};
  std::optional<Number> least;
  for (const Example& example : spec.examples) {
    const Values input =
        spec.is_class() ? unfold_calls(*spec.signature, example.arguments) : example.arguments;
    if (const auto own = least_value(measure, input)) least = std::min(least.value_or(*own), *own);
  }
  if (!least) return {loops, make(Op::less, quantity, quantity)};
  return {loops, is_lower ? make(Op::at_most, constant(*least), quantity)
                          : make(Op::at_most, quantity, constant(-*least))};
}

}  // namespace gauntlet
