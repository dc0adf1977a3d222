// Files and flags that hold a function's cases in LeetCode's notation.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "checker/spec/type.hpp"
#include "judge/base/errors.hpp"

namespace gauntlet {

// The message starts with "line 3: " where one line is at fault, and names no file.
struct CaseError : UsageError {
  using UsageError::UsageError;
};

// Blocks that start with "Input:" and may have an "Output:", as in leetgo's testcases.txt and in
// what write_case writes. Without a signature nothing else parts two cases, so a text that has no
// such labels is one case.
std::vector<Example> read_testcases(std::string_view text);

// At least one case: such blocks, or only arguments, with names or without, for one call after
// another. The arguments come back in the signature's order, and fit it.
std::vector<Example> read_typed_cases(std::string_view text, const Signature& signature);

//   Input: nums = [2,7], target = 9
//   Output: [0,1]
std::string write_case(const Example& example);

}  // namespace gauntlet
