// The problems that users bring, and Safe Walk as one to take away.
#pragma once

#include "judge/grading/grading.hpp"

namespace gauntlet {

// An ICPC package of any version, or a plain folder of cases. Where neither the package nor the
// settings give a time limit, it is inferred. Throws a UsageError that names what is unsupported,
// and a ProblemFault where the package's own programs fail.
std::unique_ptr<Problem> open_problem(const fs::path& folder, Settings& settings,
                                      const Cancel& cancel);

struct GeneratedProblem {
  std::unique_ptr<Problem> problem;
  std::unique_ptr<CaseSource> cases;  // refers to the problem
};

// Case i is what the generator prints when given seed + i, with the reference's output as its
// answer. The folder, unless empty, adds a problem's limits and validators. A generator or
// reference that does not compile or crashes is a ProblemFault of the cases, and so a JE.
GeneratedProblem open_generated(const fs::path& folder, const fs::path& generator,
                                const fs::path& reference, std::uint64_t seed, std::uint64_t count,
                                Settings& settings, const Cancel& cancel);

// Writes Safe Walk as a 2025-09 or legacy package, and returns the exit status.
int export_package(const fs::path& folder, bool legacy, const Problem& safe_walk,
                   const Cancel& cancel);

}  // namespace gauntlet
