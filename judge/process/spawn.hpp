// The one use of Boost.Process: starting a trusted program.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace gauntlet {

// Starts it with the judge's environment and the given standard input and output, and leaves the
// reaping to the caller. Standard error is discarded.
pid_t spawn(const std::string& executable, const std::vector<std::string>& arguments, int input,
            int output);

}  // namespace gauntlet
