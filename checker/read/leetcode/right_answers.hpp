// What all right answers have in common, where a statement allows several.
#pragma once

#include "checker/read/leetcode/statement.hpp"

namespace gauntlet {

class RightAnswers {
 public:
  explicit RightAnswers(const Statement& statement);

  // Whether the two cannot both be right for those arguments.
  bool exclude_each_other(const Values& arguments, const Value& one, const Value& other) const;

 private:
  bool says_none(const Value& answer) const;

  bool empty_is_none_ = false;
  bool minus_one_is_none_ = false;
  bool length_is_optimal_ = false;
  std::optional<std::size_t>
      as_long_as_;  // the argument whose length or value is the answer's length
};

}  // namespace gauntlet
