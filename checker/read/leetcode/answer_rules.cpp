// What the description states comes first, then what the explanations show, and a guess last.
#include "checker/read/leetcode/answer_rules.hpp"

#include <algorithm>
#include <cmath>

#include "checker/read/leetcode/notation.hpp"
#include "checker/read/leetcode/prose.hpp"
#include "checker/spec/literal.hpp"

namespace gauntlet {
namespace {

int depth_of(const Value& value) {
  if (!value.is<Values>()) return 0;
  int deepest = 0;
  for (const Value& item : value.items()) deepest = std::max(deepest, depth_of(item));
  return deepest + 1;
}

AnswerClues clues_of(const Words& remarks, const Statement& statement) {
  AnswerClues clues{statement.examples,
                    sentences_of(split(statement.description, "\n") + statement.constraints),
                    sentences_of(remarks)};
  for (const Example& example : statement.examples) {
    const Value& answer = example.answer.value();
    clues.depth = std::max(clues.depth, depth_of(answer));
    clues.is_boolean |= answer.is<bool>();
    clues.is_number |= answer.is_number();
    clues.is_class |= calls_a_class(example);
  }
  return clues;
}

// A browser copies 10^-5 as 10-5.
void read_tolerance(const Words& sentences, ValueComparison& comparison) {
  static const Pattern amount(R"(\b(?:10\^?[({]?-|1e-)(\d\d?)\b|\b0\.(0{1,15})1\b)");
  static const Pattern subject(
      R"((?:answer|solution|result|output)s? .*(?:within|error|differ)|accepted|误差|精度|答案)");
  for (const std::string& sentence : sentences) {
    const auto found = amount.find(sentence);
    if (!found || !subject.is_in(sentence)) continue;
    const int digits = found->groups.size() == 1 ? std::stoi(std::string(found->groups[0]))
                                                 : static_cast<int>(found->groups[1].size()) + 1;
    comparison.tolerance = 1 / std::pow(10.0, digits);
    return;
  }
}

}  // namespace

const std::string* first_with(const Words& sentences, const Pattern& phrase,
                              std::optional<OfAnswer> unless) {
  const auto found = std::ranges::find_if(sentences, [&](const std::string& sentence) {
    return phrase.is_in(sentence) && !(unless && says(sentence, *unless));
  });
  return found == sentences.end() ? nullptr : &*found;
}

Values literals_in(std::string_view sentence) {
  Values literals;
  for (std::size_t at = 0; (at = sentence.find_first_of("[\"")) != sentence.npos;) {
    std::string_view rest = sentence.substr(at);
    try {
      literals.push_back(take_literal(rest));
    } catch (const LiteralError&) {
      rest.remove_prefix(std::min<std::size_t>(1, rest.size()));
    }
    sentence = rest;
  }
  return literals;
}

void read_answer_rules(const Words& remarks, Statement& statement) {
  if (statement.examples.empty() && statement.unread.empty()) return;
  const AnswerClues clues = clues_of(remarks, statement);
  read_tolerance(clues.rules, statement.comparison);
  if (!statement.doubt) statement.doubt = stated_doubt(clues);
  if (read_stated_order(clues, statement.comparison) || statement.doubt) return;
  statement.doubt = shown_doubt(clues);
  statement.order_is_guessed = !statement.doubt && guess_free_order(clues, statement.comparison);
}

}  // namespace gauntlet
