#pragma once

namespace gauntlet {

// Does what the arguments of main() say, and returns the exit status.
int run_command_line(int count, char** arguments);

}  // namespace gauntlet
