// What `doctor` runs inside the sandbox, to see the protections at work.
#pragma once

namespace gauntlet {

// Tries each forbidden thing in a harmless way, on a file that the caller made for the purpose.
// Prints a line for each: "+" if it was refused, else "-", and then what it was.
int probe(const char* private_file);

}  // namespace gauntlet
