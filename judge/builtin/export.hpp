// Safe Walk as an ICPC problem package.
#pragma once

#include "judge/problem/problem.hpp"

namespace gauntlet {

struct Exported {
  std::size_t cases = 0;
  std::size_t submissions = 0;
  std::vector<std::string> left_out;  // "wrong_answer/a.py: why"
};

// Throws a UsageError unless the folder is missing or empty. Leaves nothing behind if it fails.
Exported export_safe_walk(const Problem& safe_walk, const fs::path& folder, bool legacy,
                          const Cancel& cancel);

}  // namespace gauntlet
