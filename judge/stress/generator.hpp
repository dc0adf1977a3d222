// Inputs from the user's own generator.
#pragma once

#include "judge/problem/problem.hpp"
#include "judge/stress/users_inputs.hpp"

namespace gauntlet {

// From now on, case i of a drawing is what the generator prints when given the seed plus i. A
// generator or an oracle that fails, and an invalid input, are faults of the problem. The command
// is a file and any arguments; the seed goes before those, or where one says {seed}.
void draw_from_generator(Problem& problem, const std::string& command, const UsersInputs& users,
                         const Cancel& cancel);

}  // namespace gauntlet
