// What must hold for any bytes at all. Both the seeded property and the fuzzer check it.
#pragma once

#include <algorithm>

#include "checker/read/leetcode/cases.hpp"
#include "checker/read/leetcode/statement.hpp"
#include "checker/spec/literal.hpp"

namespace gauntlet {

inline bool survives_saving(const Example& example) {
  const std::vector<Example> again = read_testcases(write_case(example));
  return again.size() == 1 && again[0].answer.has_value() == example.answer.has_value() &&
         again[0].arguments.size() == example.arguments.size();
}

// Each reader either refuses the text with its own error, or gives what can be written and read
// back. Any other exception escapes.
inline bool is_read_soundly(std::string_view text) {
  bool sound = true;
  try {
    for (const Statement& statement : {read_statement(text), read_comment(text)}) {
      for (const Example& example : statement.examples) sound &= example.answer.has_value();
      sound &= std::ranges::all_of(statement.examples, survives_saving);
    }
  } catch (const StatementError&) {
  }
  try {
    sound &= std::ranges::all_of(read_testcases(text), survives_saving);
  } catch (const CaseError&) {
  }
  try {
    const std::string lines = to_lines(read_literals(text));
    sound &= to_lines(read_literals(lines)) == lines;
  } catch (const LiteralError&) {
  }
  return sound;
}

}  // namespace gauntlet
