// A checker or a validator in Python, for the user to finish. It already reads the input.
#pragma once

#include "judge/problem/problem.hpp"

namespace gauntlet {

// `kind` is "checker" or "validator". Throws a UsageError if the input's layout is not known.
std::string tool_starter(const std::string& kind, const Problem& problem);

}  // namespace gauntlet
