// A function's problem takes its signature from a source, so a statement by itself needs one.
#pragma once

#include "judge/source/source.hpp"

namespace gauntlet {

// A function that lies beside the statement and has it for its own, or else an empty one that the
// examples fit. Absent if the file is no function's statement.
std::optional<Submission> function_for_statement(const fs::path& file);

}  // namespace gauntlet
