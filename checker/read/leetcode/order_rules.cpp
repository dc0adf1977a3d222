// Which orders are free. "Any order" counts only in a sentence about the result, because steps and
// choices are often free in their order too. Statements seldom say that the order inside a row is
// free; it is where the rows are sets by their name, unless an example has one row in two orders.
#include <algorithm>

#include "checker/read/leetcode/answer_rules.hpp"

namespace gauntlet {
namespace {

const std::string* frees_what_was_asked_for(const Words& sentences) {
  static const Pattern asks(R"(\b(?:return|find|output)\b)"), input(R"(\b(?:input|given)\b)");
  for (std::size_t at = 1; at < sentences.size(); ++at) {
    const std::string& sentence = sentences[at];
    if (asks.is_in(sentences[at - 1]) && says(sentence, OfAnswer::free_order_of_it) &&
        !says(sentence, OfAnswer::fixed_order) && !input.is_in(sentence))
      return &sentence;
  }
  return nullptr;
}

bool has_a_row_in_two_orders(const Example& example) {
  constexpr std::size_t kMaxRowsCompared = 50;
  if (!example.answer || !example.answer->is<Values>()) return false;
  const Values& rows = example.answer->items();
  for (std::size_t a = 0; a < std::min(rows.size(), kMaxRowsCompared); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      const auto difference = compare_values(rows[a], rows[b], {});
      if (difference && difference->equal_in_any_order) return true;
    }
  }
  return false;
}

// An explanation gives an example's answer again, with its rows turned round.
bool shows_rows_reordered(const AnswerClues& clues) {
  static const Pattern accepted("accept|correct|valid answer|接受|正确");
  const std::string* const remark = first_with(clues.remarks, accepted);
  if (remark == nullptr) return false;
  return std::ranges::any_of(literals_in(*remark), [&](const Value& other) {
    return std::ranges::any_of(clues.examples, [&](const Example& example) {
      const auto difference = compare_values(other, example.answer.value(), {});
      return difference && difference->equal_in_any_inner_order;
    });
  });
}

bool has_sets_for_rows(const AnswerClues& clues) {
  return clues.depth > 1 && first_with(clues.rules, OfAnswer::rows_are_sets) != nullptr &&
         first_with(clues.rules, OfAnswer::rows_are_sequences) == nullptr &&
         std::ranges::none_of(clues.examples, has_a_row_in_two_orders);
}

}  // namespace

bool read_stated_order(const AnswerClues& clues, ValueComparison& comparison) {
  static const Pattern numbers(R"(\b(?:indices|integers|values|numbers) [^,.]{0,20}any order)");
  if (clues.depth == 0) return false;
  const std::string* said = first_with(clues.rules, OfAnswer::free_order, OfAnswer::fixed_order);
  if (said == nullptr) said = frees_what_was_asked_for(clues.rules);
  if (said == nullptr)
    said = first_with(clues.remarks, OfAnswer::free_order, OfAnswer::fixed_order);
  if (said == nullptr) return false;
  // A class's results follow its calls, so only the lists among them can be meant.
  if (clues.is_class) return comparison.any_inner_order = true;

  const bool are_sets = has_sets_for_rows(clues);
  comparison.any_order =
      clues.depth == 1 || are_sets || !says(*said, OfAnswer::inside_rows) ||
      first_with(clues.rules, OfAnswer::free_order, OfAnswer::inside_rows) != nullptr;
  comparison.any_inner_order =
      clues.depth > 1 && (are_sets || first_with(clues.rules, OfAnswer::inside_rows) != nullptr ||
                          numbers.is_in(*said) || shows_rows_reordered(clues));
  return true;
}

bool guess_free_order(const AnswerClues& clues, ValueComparison& comparison) {
  if (clues.depth < (clues.is_class ? 2 : 1)) return false;
  if (first_with(clues.rules, OfAnswer::asks_for_all) == nullptr) return false;
  if (first_with(clues.rules, OfAnswer::names_an_order) != nullptr) return false;
  comparison.any_order = !clues.is_class;
  comparison.any_inner_order = clues.is_class || has_sets_for_rows(clues);
  return true;
}

}  // namespace gauntlet
