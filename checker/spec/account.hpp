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
  Why why = Why::not_understood;
  std::string line;
  std::string where;  // the nearest constraint to edit and pass; may be empty
};

struct Guess {
  enum class From : std::uint8_t {
    flattened_power,  // "105 as 10^5"
    description,      // a promise that every example keeps
    examples,
    samples,  // one of the guessed lines, as it was given

    nothing,  // a default for what has no bound
  };
  From from = From::nothing;
  std::string text;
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
  std::vector<std::string> understood;  // compactly, as in "s of [a-z]"
  std::vector<std::string> lines;       // all that is in force, guesses too, as a user may write it
  std::vector<std::string> remarks;     // lines that restrict nothing
  // Numbers of the user's own that a statement would have read as powers: "105 as 10^5".
  std::vector<std::string> powers_left;
  std::vector<Unread> unread;
  std::vector<Guess> guesses;
};

}  // namespace gauntlet
