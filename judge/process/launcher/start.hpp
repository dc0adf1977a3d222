#pragma once

#include <sys/types.h>

#include "judge/process/protocol.hpp"

namespace gauntlet {

// Starts the command, confined, as the leader of a new process group. Throws if it did not start.
pid_t start(const Request& request, const std::string& scratch);

}  // namespace gauntlet
