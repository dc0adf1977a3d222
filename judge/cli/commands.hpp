// The commands. Each returns the exit status.
#pragma once

#include "judge/builtin/safe_walk.hpp"
#include "judge/cli/options.hpp"
#include "judge/grading/grading.hpp"

namespace gauntlet {

int submit_command(const Options& options);
int stress_command(const Options& options);
int verify_command(const Options& options);
int generate_command(const Options& options);
int solve_command(const Options& options);
int doctor_command(const Options& options);

safewalk::Bounds bounds_of(const Options& options);
Settings settings_of(const Options& options);
// Safe Walk, or what --problem names.
std::unique_ptr<Problem> problem_of(const Options& options, Settings& settings,
                                    const Cancel& cancel);

}  // namespace gauntlet
