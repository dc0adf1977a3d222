// Values in LeetCode's notation, which is JSON without objects.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "checker/spec/value.hpp"

namespace gauntlet {

inline constexpr int kMaxLiteralDepth = 32;

struct LiteralError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Removes the space at the start of the text, no-break and zero-width spaces included.
void skip_space(std::string_view& text);

// Removes one literal, and the space before it, from the start of the text. Besides JSON it reads
// what people write in its place: single or curly quotes, full-width punctuation, True, None, and a
// comma before a closing bracket. After a LiteralError the text starts at the fault.
Value take_literal(std::string_view& text);
// All the literals of a text that has nothing else.
Values read_literals(std::string_view text);

// On one line, without spaces.
std::string to_literal(const Value& value);
// Each on a line of its own, as in LeetCode's test-case box.
std::string to_lines(const Values& values);

}  // namespace gauntlet
