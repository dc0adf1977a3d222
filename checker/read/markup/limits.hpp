// How large a statement may be.
#pragma once

#include <cstddef>

#include "judge/base/errors.hpp"

namespace gauntlet {

inline constexpr std::size_t kMaxStatementBytes = 1 << 20;
inline constexpr int kMaxStatementTags = 10000;
inline constexpr int kMaxStatementDepth = 200;
// A page that a browser saved has the site around the statement, and dozens of tags to a formula.
inline constexpr std::size_t kMaxPageBytes = 4 << 20;
inline constexpr int kMaxPageTags = 100000;

// The text is past one of those limits, or is not text. The message names no file.
struct StatementError : UsageError {
  using UsageError::UsageError;
};

}  // namespace gauntlet
