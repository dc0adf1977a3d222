// Which files a confined process may touch, as a Landlock ruleset.
#pragma once

#include <string>

#include "judge/process/protocol.hpp"

namespace gauntlet {

Descriptor make_ruleset(const Request& request, const std::string& scratch);

// Adds the caller's own /proc folder and confines the caller. Makes system calls only.
bool enforce_ruleset(int ruleset);

}  // namespace gauntlet
