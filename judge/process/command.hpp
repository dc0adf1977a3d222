// What to run, under which limits, and how it ended.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/base/units.hpp"

namespace gauntlet {

inline constexpr int kMaxThreads = 256;
inline constexpr int kMaxFiles = 1000;

struct Limits {
  double cpu_seconds = 2;  // 0: the caller keeps the time
  std::int64_t memory_bytes = 512 * kMiB;
  std::int64_t output_bytes = 8 * kMiB;
  std::int64_t disk_bytes = 64 * kMiB;  // of all files written; one file may take half
  std::int64_t stack_eighths = 7;       // of the memory

  // For CPU time and sleep together. Waiting for a core does not count.
  double wall_seconds() const { return 2 * cpu_seconds + 1; }
  // Short of the memory limit, so that endless recursion is always a crash, not a race with MLE.
  std::int64_t stack_bytes() const { return memory_bytes / 8 * stack_eighths; }
};

enum class Confinement : std::uint8_t {
  solution,  // one process
  tool,      // a compiler or a package's script: may also start processes, confined alike
  none,
};

struct Command {
  std::vector<std::string> arguments;    // the first is the executable's absolute path
  std::vector<std::string> environment;  // beside HOME and TMPDIR, which name the scratch folder
  std::vector<std::string> readable;     // files and folders, beside the system's libraries
  std::string directory;                 // where it starts and may write; default: scratch folder
  Confinement confinement = Confinement::solution;
  Limits limits;
  // If set, the program is a fork server, and the process is a fork of it that is held to these.
  std::optional<Limits> fork_limits;
};

// Those whom a process waits for without being idle itself.
struct Partner {
  int process = 0;
  int relay = 0;  // the judge's thread that carries their messages
};

// The limit that a process passed, if any.
enum class Exceeded : std::uint8_t { nothing, cpu, wall, memory, output, disk, threads };

struct Execution {
  int exit_code = 0;
  int signal = 0;  // 0 after an exit of its own
  Exceeded exceeded = Exceeded::nothing;
  double cpu_seconds = 0;
  double wall_seconds = 0;
  std::int64_t peak_bytes = 0;

  bool succeeded() const { return exit_code == 0 && signal == 0 && exceeded == Exceeded::nothing; }
};

}  // namespace gauntlet
