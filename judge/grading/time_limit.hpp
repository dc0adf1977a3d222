// Inferring a package's time limit from its own solutions.
#pragma once

#include "judge/grading/grading.hpp"

namespace gauntlet {

// The CPU time of the slowest run that bounds the limit from below; absent if no such solution runs
// here. It is measured once for each content of the package and of those solutions' builds.
// `on_measuring` is called before the wait.
std::optional<double> slowest_accepted_run(const Problem& problem, const fs::path& package,
                                           const Settings& settings,
                                           const std::function<void()>& on_measuring,
                                           const Cancel& cancel);

// The least positive multiple of the resolution that leaves the margin above that time.
double time_limit_for(double slowest, double margin, double resolution);

}  // namespace gauntlet
