// Running a package's validators. They exit with 42 to accept; an output validator exits with 43
// to reject, and any other end of it is the problem's fault, never the solution's.
#pragma once

#include <span>

#include "judge/problem/package/test_data.hpp"
#include "judge/problem/package/tool.hpp"

namespace gauntlet {

// What the first validator to reject the case's input has to say; empty if none does. Throws a
// ProblemFault for one that could not be built.
std::string validate_input(std::span<const Tool> validators, const Case& test,
                           const Cancel& cancel);

// With no validators, the default comparison.
Judgement validate_output(std::span<const Tool> validators, const Metadata& metadata,
                          const Case& test, const Data& output, const Cancel& cancel);

// Runs a solution against an interactive validator. Whichever of them fails first decides.
Trial interact(const Job& solution, const Tool& validator, const Metadata& metadata,
               const Case& test, const Cancel& cancel);

}  // namespace gauntlet
