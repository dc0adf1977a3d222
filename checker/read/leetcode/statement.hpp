// A function problem's statement, read from the file in which someone saved it: HTML, Markdown,
// text pasted from a browser, or a comment at the top of a source. English and Chinese are read.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/compare/values.hpp"
#include "checker/read/markup/limits.hpp"
#include "checker/spec/value.hpp"
#include "judge/base/errors.hpp"

namespace gauntlet {

// Why an answer that differs from an example's may still be right.
struct Doubt {
  enum class Kind : std::uint8_t {
    several_answers,
    random_answer,
    special_judge,  // the examples' answers show only a part of what is checked
    hidden_api,     // the examples' inputs are not the function's arguments
  };
  Kind kind = Kind::several_answers;
  std::string sentence;  // the statement's own words
  bool operator==(const Doubt&) const = default;
};

struct UnreadExample {
  std::size_t number = 0;  // from 1, among all the examples, read or not
  std::string reason;
};

// All text is plain UTF-8, with a superscript written as 10^5 or 2^(n-1) and a subscript as ui.
struct Statement {
  std::string title;                     // such as "1. Two Sum"; may be empty
  std::string description;               // a line for each paragraph or item, the notes included
  std::vector<std::string> constraints;  // without their bullets
  // The text has neither markup nor a power, so its 105 may be a 10^5 that a browser flattened.
  bool may_be_flattened = false;

  std::vector<Example> examples;  // each has an answer
  std::vector<UnreadExample> unread;

  ValueComparison comparison;
  // The statement asks for all of something and names no order, so any order is accepted.
  bool order_is_guessed = false;
  std::optional<Doubt> doubt;
};

// A text that is no statement gives no examples, read or unread.
Statement read_statement(std::string_view text);
// Reads the comments and docstrings that come before a source's code, in any of the languages.
Statement read_comment(std::string_view source);

}  // namespace gauntlet
