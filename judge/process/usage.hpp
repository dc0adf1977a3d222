// What a running process uses, read from /proc.
#pragma once

#include <sys/types.h>

#include <cstdint>

namespace gauntlet {

struct Usage {
  double cpu_seconds = 0;
  std::int64_t memory_bytes = 0;
  std::int64_t threads = 0;
};

Usage usage_of(pid_t pid, bool with_descendants);

// Files that a process has removed but holds open still take space.
std::int64_t removed_file_bytes(pid_t pid, dev_t device);

// How long it has been ready to run while others had the cores. This does not count against the
// wall-clock limit, so a busy machine cannot make a solution look asleep.
double queued_seconds(pid_t pid);

}  // namespace gauntlet
