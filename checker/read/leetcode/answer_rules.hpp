// What a statement's sentences say about which answers are right. Each rule is a family of phrases,
// in English and in Chinese, held against the kind of answer that the examples show: a count has no
// order, and a boolean has no second right value.
#pragma once

#include "checker/read/leetcode/statement.hpp"
#include "checker/read/markup/pattern.hpp"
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

// The first sentence that has the phrase and lacks the exception.
const std::string* first_with(const Words& sentences, const Pattern& phrase,
                              const Pattern* unless = nullptr);
// The lists and strings that a sentence quotes.
Values literals_in(std::string_view sentence);

// In order_rules.cpp. Each says whether it has made an order free.
bool read_stated_order(const AnswerClues& clues, ValueComparison& comparison);
bool guess_free_order(const AnswerClues& clues, ValueComparison& comparison);

// In doubt_rules.cpp.
std::optional<Doubt> stated_doubt(const AnswerClues& clues);
std::optional<Doubt> shown_doubt(const AnswerClues& clues);

}  // namespace gauntlet
