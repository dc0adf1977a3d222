// Which system calls a confined process may make, as a seccomp filter.
#pragma once

#include <linux/filter.h>

#include <vector>

#include "judge/process/command.hpp"

namespace gauntlet {

using Filter = std::vector<sock_filter>;

// Compiled once, with a placeholder where the process's own id belongs.
const Filter& filter_for(Confinement confinement);

// Fills in the caller's id and confines the caller. Makes system calls only.
bool enforce_filter(Filter& filter);

}  // namespace gauntlet
