// The default comparison of an output with an answer: token by token, in constant memory.
#pragma once

#include "judge/problem/problem.hpp"

namespace gauntlet {

struct Comparison {
  bool case_sensitive = false;
  bool space_change_sensitive = false;
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
};

// A byte-order mark at the start of either is passed over.
Judgement compare(const Data& output, const Data& answer, const Comparison& how = {});

// A finite decimal number, with or without an exponent.
std::optional<double> parse_number(const std::string& token);

}  // namespace gauntlet
