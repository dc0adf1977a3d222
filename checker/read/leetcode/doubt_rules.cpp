// Why an example's answer may not be the only right one. That several answers exist is no reason:
// most statements go on to say which is wanted. The choice must be left to the solution.
#include <algorithm>

#include "checker/read/leetcode/answer_rules.hpp"

namespace gauntlet {
namespace {

// A function about chance usually returns a probability, which is not random itself.
const std::string* draws_at_random(const AnswerClues& clues) {
  static const Pattern any_mention("random|随机");
  static const Pattern measure("probability|expected|number of|概率|期望");
  if (clues.is_class) return first_with(clues.rules, any_mention);
  const std::string* const sentence = first_with(clues.rules, OfAnswer::random_result);
  return sentence != nullptr && first_with(clues.rules, measure) == nullptr ? sentence : nullptr;
}

std::size_t length_of(const Value& value) {
  return value.is<Values>() ? value.items().size() : value.text().size();
}

// Whether a quoted list or string could be an answer to one of the examples.
bool resembles_an_answer(const Value& quoted, const std::vector<Example>& examples) {
  const auto is_answer = [&](const Example& example) { return example.answer == quoted; };
  return std::ranges::none_of(examples, is_answer) &&
         std::ranges::any_of(examples, [&](const Example& example) {
           const Value& answer = example.answer.value();
           return answer.held.index() == quoted.held.index() &&
                  length_of(answer) == length_of(quoted);
         });
}

}  // namespace

std::optional<Doubt> stated_doubt(const AnswerClues& clues) {
  using enum Doubt::Kind;
  if (const auto* said = first_with(clues.rules, OfAnswer::hidden_api))
    return Doubt{hidden_api, *said};
  if (const auto* said = first_with(clues.rules, OfAnswer::special_judge))
    return Doubt{special_judge, *said};
  if (const auto* said = draws_at_random(clues)) return Doubt{random_answer, *said};
  if (const auto* said = first_with(clues.rules, OfAnswer::choice, OfAnswer::settled_choice);
      said != nullptr && !clues.is_boolean)
    return Doubt{several_answers, *said};
  return std::nullopt;
}

std::optional<Doubt> shown_doubt(const AnswerClues& clues) {
  static const Pattern tolerance(R"(10\^?-\d|1e-\d)");
  // Beside a count, a quoted string or list is only another way to reach it.
  static const Pattern way_or_tolerance(R"(["\[(]|10\^?-\d|1e-\d)");
  if (clues.is_boolean) return std::nullopt;
  for (const std::string& sentence : clues.remarks) {
    const bool says_so = says(sentence, OfAnswer::another_answer) &&
                         !(clues.is_number ? way_or_tolerance : tolerance).is_in(sentence);
    const auto is_like = [&](const Value& it) { return resembles_an_answer(it, clues.examples); };
    if (says_so || (!clues.is_number && says(sentence, OfAnswer::another_thing) &&
                    std::ranges::any_of(literals_in(sentence), is_like))) {
      return Doubt{Doubt::Kind::several_answers, sentence};
    }
  }
  return std::nullopt;
}

}  // namespace gauntlet
