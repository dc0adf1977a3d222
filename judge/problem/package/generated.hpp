// Cases from the user's own generator, with answers from a reference solution.
#pragma once

#include "judge/problem/package/package.hpp"

namespace gauntlet {

struct Generation {
  fs::path generator;  // gets the seed as its argument
  fs::path reference;
  std::uint64_t first_seed = 0;
  std::uint64_t count = 0;
  bool confined = true;
};

// The result refers to the package, which is told of any input validator that cannot run.
std::unique_ptr<CaseSource> generated_cases(Package& package, const Generation& plan,
                                            const Cancel& cancel);

}  // namespace gauntlet
