#include "checker/read/leetcode/right_answers.hpp"

#include <algorithm>
#include <set>

#include "checker/read/markup/pattern.hpp"

namespace gauntlet {
namespace {

std::optional<std::int64_t> length_of_answer(const Value& value) {
  if (value.is<std::string>()) return std::ssize(value.text());
  return value.is<Values>() ? std::optional(std::ssize(value.items())) : std::nullopt;
}

std::optional<std::int64_t> length_given_by(const Value& argument) {
  return argument.is<std::int64_t>() ? argument.integer() : length_of_answer(argument);
}

bool is_minus_one(const Value& value) {
  if (!value.is<Values>()) return value == Value{std::int64_t{-1}} || value == Value{"-1"};
  return !value.items().empty() && std::ranges::all_of(value.items(), is_minus_one);
}

}  // namespace

RightAnswers::RightAnswers(const Statement& statement) {
  static const Pattern empty(R"(\breturn\b[^.\n]{0,20}(\bempty\b|""|\[\]))");
  static const Pattern minus_one(R"(\breturn\b[^.\n]{0,20}-1\b)");
  static const Pattern optimal(
      R"(\b(return|find)\b[^.\n]{0,30}\b(longest|shortest|(largest|smallest) subset)\b)"
      R"((?![^.\n]{0,30}\b(length|distance|time)\b))");
  static const Pattern reorders(R"(\b(permutation|re-?arrang|re-?order|of (length|size) \w+\b))");
  const std::string& text = statement.description;
  empty_is_none_ = empty.is_in(text);
  minus_one_is_none_ = minus_one.is_in(text);
  length_is_optimal_ = optimal.is_in(text);
  for (std::size_t at = 0;
       !statement.examples.empty() && at < statement.examples[0].arguments.size(); ++at) {
    std::set<std::int64_t> lengths;
    const auto agrees = [&](const Example& example) {
      if (says_none(*example.answer)) return true;
      const std::optional<std::int64_t> length = length_of_answer(*example.answer);
      lengths.insert(length.value_or(0));
      return length && at < example.arguments.size() &&
             length == length_given_by(example.arguments[at]);
    };
    // One length may agree by chance.
    if (std::ranges::all_of(statement.examples, agrees) &&
        lengths.size() + reorders.is_in(text) > 1)
      as_long_as_ = at;
  }
}

bool RightAnswers::says_none(const Value& answer) const {
  return (empty_is_none_ && length_of_answer(answer) == 0) ||
         (minus_one_is_none_ && is_minus_one(answer));
}

bool RightAnswers::exclude_each_other(const Values& arguments, const Value& one,
                                      const Value& other) const {
  if (says_none(one) != says_none(other)) return true;
  if (length_of_answer(one) == length_of_answer(other)) return false;
  return length_is_optimal_ || (as_long_as_ && *as_long_as_ < arguments.size() &&
                                length_of_answer(one) == length_given_by(arguments[*as_long_as_]));
}

}  // namespace gauntlet
