// What a stretch of cases came to.
#pragma once

#include "judge/grading/result.hpp"
#include "judge/problem/executor.hpp"

namespace gauntlet {

struct Tally {
  Measures measures;
  std::vector<CaseResult> by_case;
  std::uint64_t unchecked = 0;  // cases without an answer
  std::uint64_t undecided = 0;  // those with an answer that could not be compared
  std::map<Gap, std::uint64_t> gaps;
  std::optional<Note> note;  // the first of a run that passed
  Size largest;              // of the first of the largest cases that passed
  Size largest_compared;     // and of those with an answer

  void count(const Case& test, const Run& run, bool keep);
  void take_note(const Run& run);
  void time(const Size& size, double seconds);
  void pass(const Size& passed, bool is_compared) {
    if (passed.amount > largest.amount) largest = passed;
    if (is_compared && passed.amount > largest_compared.amount) largest_compared = passed;
  }
  void append(Tally later);
  // Whether so many cases were left out that passing the rest says nothing.
  bool is_too_thin() const;
  std::vector<Note> notes() const;
};

}  // namespace gauntlet
