// A regular expression as a deterministic automaton over ASCII. The libraries only match; to draw a
// string of a given length, one must walk the states, which none of them shows.
//
// It has literals, `.`, classes, \d \w \s and their capitals, groups, `|`, `* + ?` and `{m,n}`. It
// matches whole strings, so ^ and $ at its ends change nothing.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace gauntlet {

struct RegexError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class Regex {
 public:
  static constexpr int kCharacters = 128;
  static constexpr std::int16_t kRejects = -1;
  struct State {
    std::array<std::int16_t, kCharacters> next;
    bool accepts = false;
  };

  Regex() = default;
  // These throw a RegexError, also if no string matches or the automaton would be too large.
  explicit Regex(std::string_view source);
  Regex operator&(const Regex& other) const;

  bool matches(std::string_view text) const;
  // The first is the start, and each can reach one that accepts.
  const std::vector<State>& states() const { return automaton_->states; }
  // The printable characters that some match has.
  std::string alphabet() const;
  int shortest() const;
  std::optional<int> longest() const;

  bool operator==(const Regex& other) const {
    return automaton_ && other.automaton_ ? automaton_->source == other.automaton_->source
                                          : automaton_ == other.automaton_;
  }

 private:
  struct Automaton {
    std::string source;
    std::vector<State> states;
  };
  std::shared_ptr<const Automaton> automaton_;
};

// The text as an expression that matches only itself, also within a class.
std::string regex_literal(std::string_view text);

}  // namespace gauntlet
