// Reads lines of constraints one at a time, and tries each on the examples.
#pragma once

#include <cstdint>
#include <string_view>

#include "checker/read/constraints/scope.hpp"

namespace gauntlet {

class RuleTrial {
 public:
  // The examples' arguments are what read_input gives.
  RuleTrial(const Layout& layout, std::vector<Example> examples, bool may_be_flattened);
  // The examples must fit the signature.
  RuleTrial(const Signature& signature, std::vector<Example> examples, bool may_be_flattened);

  enum class Outcome : std::uint8_t { kept, broken, not_understood };
  Outcome test(std::string_view rule) const;
  // Later rules may build on one that is kept. Any other leaves nothing behind.
  Outcome add(std::string_view rule);

  enum class Wording : std::uint8_t {
    statement,  // loose, and perhaps with flattened powers
    literal,    // the same, with its numbers as they are written
    user,       // every word counts
  };
  struct Reading {
    Outcome outcome = Outcome::not_understood;
    std::vector<Constraint> kept, broken;  // by the examples
    reading::Terms bound;
    std::string text;                 // with the powers that it has got back
    std::vector<std::string> powers;  // "105 as 10^5"
    std::string fault;                // why it is not understood
    std::size_t fault_offset = 0;
  };
  Reading read(std::string_view line, Wording wording) const;
  void keep(const Reading& reading);

  // What a term comes to in the examples, at each of its indices.
  Values instances_of(const Expr& term) const;

  InputForm form;
  reading::Scope scope;
  static constexpr std::size_t kMaxLineBytes = 1000;

 private:
  bool examples_keep(const Constraint& rule) const;

  std::vector<Example> examples_;  // as rules see them, with only those answers that rules can
  bool may_be_flattened_;
};

}  // namespace gauntlet
