// The command line together with the settings files that apply to it.
#pragma once

#include "judge/cli/options.hpp"

namespace gauntlet {

// Takes in the settings of the current folder and of the problem that --problem names.
Invocation read_invocation(Words arguments);

// Those of a command that judges nothing are the defaults.
JudgingOptions judging_of(const Invocation& invocation);

// What is said of the problem in that folder, once its own settings file is read too.
ProblemOptions problem_options_in(const fs::path& folder, const ProblemOptions& usual);

}  // namespace gauntlet
