// The default comparison of an output with an answer: token by token, in constant memory.
#pragma once

#include <optional>
#include <string>

#include "judge/base/data.hpp"

namespace gauntlet {

struct TokenComparison {
  bool case_sensitive = false;
  bool space_change_sensitive = false;
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
  bool line_sensitive = false;  // a token starts a line in both texts, or in neither
  bool mark_sensitive =
      false;  // an output may start with a byte-order mark only if its answer does
  bool verdicts_in_any_case = false;  // yes, no, true, false, possible and impossible
};

// Where one of the two texts stood at their first difference.
struct TokenPlace {
  std::size_t offset = 0;  // in bytes, of the token's start
  std::size_t line = 1;
  std::string token;  // its start; empty at the end of the text. For spacing, the next byte.
};

struct TokenDifference {
  enum class Kind : std::uint8_t {
    text,
    number,
    not_a_number,
    spacing,
    missing_break,
    extra_break
  };
  Kind kind = Kind::text;
  std::size_t number = 0;    // of the token, from 1
  std::size_t position = 0;  // of the first byte that differs in it, from 1
  TokenPlace got;
  TokenPlace expected;
};

// A byte-order mark at the start of either is passed over.
std::optional<TokenDifference> compare_tokens(const Data& output, const Data& answer,
                                              const TokenComparison& how = {});

// A finite decimal number, with or without an exponent.
std::optional<double> parse_number(const std::string& token);

}  // namespace gauntlet
