// An input that obeys the rules is certain, unless a rule that is missing or guessed may forbid it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "checker/spec/rule.hpp"
#include "checker/spec/value.hpp"

namespace gauntlet {

struct Spec;

// A reason why an input is only possible.
struct Question {
  enum class Kind : std::uint8_t {
    unread,  // the text is the statement's sentence
    guess,   // the text is the rule as it was guessed, and the input depends on the guess
    trait,   // the text is a rule that all the examples keep, and the input breaks
  };
  Kind kind = Kind::unread;
  std::string text;
  std::string where;             // the nearest constraint to edit and pass; may be empty
  bool is_about_answer = false;  // check_answer_promises may close it
  bool operator==(const Question&) const = default;
};

// The question is open for each input that breaks one of the `safe` rules.
struct Assumption {
  Question question;
  std::vector<Constraint> safe;
};

// None means that the input is certain. It must obey the rules. Default bounds are known only to
// the spec of a plan (values::spec_of).
std::vector<Question> open_questions(const Spec& spec, const Values& input);

enum class BoundSide : std::uint8_t { lower, upper };

// That a quantity goes no further to one side than it does in the examples, or that a rule with a
// condition bounds it there.
Constraint needs_no_guess(const Spec& spec, const Expr& quantity, BoundSide side);

}  // namespace gauntlet
