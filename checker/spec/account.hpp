// How the reading of the constraints went, as data for a report.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gauntlet {

struct Unread {
  enum class Why : std::uint8_t {
    not_understood,
    broken_by_example,  // so it was misread; what no example breaks of it is kept
    promise,            // a sentence of the description that restricts the input
  };
  // Only a reference can check a promise that there is an answer, or just one.
  enum class About : std::uint8_t { input, an_answer, one_answer };
  Why why = Why::not_understood;
  std::string line;
  std::string where;  // the nearest constraint to edit and pass; may be empty
  About about = About::input;
};

// A rule that is in force.
struct RuleLine {
  enum class Source : std::uint8_t {
    stated,
    given,     // by the user
    inferred,  // from the examples
    guessed,
  };
  std::string text;  // as a user may write it
  Source source = Source::stated;
  std::string said;  // the sentence that it comes from, if any
};

struct Account {
  std::vector<RuleLine> rules;
  // Numbers of the user's own that a statement would have read as powers: "105 as 10^5".
  std::vector<std::string> powers_left;
  std::vector<Unread> unread;
};

}  // namespace gauntlet
