// The pieces of an example as LeetCode writes it, shared by statements and files of cases. Each
// function removes what it reads from the start of the text. After a LiteralError the text starts
// at the fault.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/spec/value.hpp"

namespace gauntlet {

enum class Label : std::uint8_t {
  input,
  output,
  expected,
  example,
  explanation,
  constraints,
  note,
  follow_up,
};

// Such as "Input:", "### Example 2" or "输出：". Without a colon it must end its line.
std::optional<Label> take_label(std::string_view& text);
inline std::optional<Label> label_at(std::string_view text) { return take_label(text); }

std::string_view take_line(std::string_view& text);

struct Argument {
  std::string name;  // may be empty
  Value value;
  const char* place = nullptr;  // where it starts in the text
};

// Literals, each with its name or without, up to a label or the end.
std::vector<Argument> take_arguments(std::string_view& text);
// Keeps the names if all have one, unless these are the two lists of a class's calls.
Example example_of(std::vector<Argument> arguments);
bool calls_a_class(const Example& example);

// A literal, and a remark in brackets or after // that ends its line.
Value take_answer(std::string_view& text);

}  // namespace gauntlet
