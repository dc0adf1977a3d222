// What a statement's sentences say about which answers are right. Each phrase is held against the
// kind of answer that the examples show: a count has no order, and a boolean no second right value.
#pragma once

#include "checker/read/leetcode/answer_phrases.hpp"
#include "checker/read/leetcode/statement.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {

// Sets the comparison and the doubt from the rest of the statement. The remarks are the paragraphs
// that explain its examples.
void read_answer_rules(const Words& remarks, Statement& statement);

// What the rules go by.
struct AnswerClues {
  const std::vector<Example>& examples;
  Words rules;    // the sentences of the description and the constraints
  Words remarks;  // and those of the explanations
  int depth = 0;  // of the deepest answer's lists
  bool is_boolean = false;
  bool is_number = false;
  bool is_class = false;
};

inline bool says(std::string_view sentence, OfAnswer meaning) {
  return answer_phrases()[meaning].is_in(sentence);
}
// The first sentence that has the phrase and lacks the exception; null if none does.
const std::string* first_with(const Words& sentences, const Pattern& phrase,
                              std::optional<OfAnswer> unless = {});
inline const std::string* first_with(const Words& sentences, OfAnswer meaning,
                                     std::optional<OfAnswer> unless = {}) {
  return first_with(sentences, answer_phrases()[meaning], unless);
}
// The lists and strings that a sentence quotes.
Values literals_in(std::string_view sentence);

// In order_rules.cpp. Each says whether it has made an order free.
bool read_stated_order(const AnswerClues& clues, ValueComparison& comparison);
bool guess_free_order(const AnswerClues& clues, ValueComparison& comparison);

// In doubt_rules.cpp.
std::optional<Doubt> stated_doubt(const AnswerClues& clues);
std::optional<Doubt> shown_doubt(const AnswerClues& clues);

}  // namespace gauntlet
