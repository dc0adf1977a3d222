// Edits a string as little as it takes to give it a form.
#pragma once

#include <string>
#include <vector>

#include "checker/spec/regex.hpp"
#include "generators/values/shapes.hpp"

namespace gauntlet::values {

class TextForm {
 public:
  // Throws a RegexError if no match has only these characters.
  TextForm(const Regex& regex, const std::string& alphabet);

  // Keeps each character after which a match of this length can still follow, and draws the others,
  // if it can among the usual ones. Where no match has the length, it takes the nearest that does.
  void impose(std::string& text, const Domain& usual, Random& random) const;

 private:
  bool can_end(int state, std::size_t steps) const;

  Regex regex_;
  // For each number of steps, the states that can accept after just so many. From `period_start_`
  // on, these come round again.
  std::vector<std::vector<bool>> endings_;
  std::size_t period_start_ = 0;
};

// Balanced round brackets, to a depth that serves for drawing.
Regex balanced_brackets();
void make_balanced(std::string& text, const Domain& usual, Random& random);

}  // namespace gauntlet::values
