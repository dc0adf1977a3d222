#include "judge/cli/command_line.hpp"

int main(int count, char** arguments) { return gauntlet::run_command_line(count, arguments); }
