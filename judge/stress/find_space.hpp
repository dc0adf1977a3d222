// From all that is known of a problem's inputs to their Space. The user's word comes first, then
// the statement's, and a guess from the samples last.
#pragma once

#include "judge/stress/space.hpp"
#include "judge/stress/users_inputs.hpp"

namespace gauntlet {

// Absent if no layout is known or can be guessed. A program's `brought` case is read by it and
// obeys it, whatever else is said. Throws a UsageError for a faulty layout or constraint of the
// user's.
std::optional<Space> find_space(const Problem& problem, const UsersInputs& users,
                                const std::vector<Case>& samples, const Case* brought = nullptr);

// A stored case's name starts so if `generate` wrote it.
inline constexpr std::string_view kGeneratedPrefix = "generated-";

// The smallest cases, which say the most about a layout for their size. Those that `generate` wrote
// are left out, so that a suite does not depend on the one before it.
std::vector<Case> small_samples(const std::vector<Case>& tests, std::size_t most = 30);

}  // namespace gauntlet
