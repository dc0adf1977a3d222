// What grading tells the displays. Text in an event is raw: a display makes it safe for its medium.
#pragma once

#include "judge/grading/result.hpp"

namespace gauntlet {

enum class Subcommand : std::uint8_t {
  submit,
  test,
  run,
  stress,
  shrink,
  verify,
  generate,
  doctor,
  explain
};

// What a stress run covers.
struct StressScope {
  std::string cases;  // "all 26 grids of up to 3 cells"
  std::optional<std::uint64_t> seed;
  std::optional<double> seconds;
  Shard shard;
  bool chooses_its_time = false;  // it may then take longer than those seconds
};

struct Started {
  Subcommand command = Subcommand::submit;
  std::string problem;  // empty if each submission has its own
  std::string size_unit;
  std::vector<std::string> files;
  std::vector<std::string> groups;  // of the stored cases, in verify
  std::optional<StressScope> scope;
  bool confined = true;
};

enum class Activity : std::uint8_t { starting, building, judging, confirming, shrinking, trying };

struct Progress {
  std::string file;
  Activity activity = Activity::starting;
  std::uint64_t done = 0;
  std::uint64_t total = 0;  // 0: unknown
  double seconds = 0;       // since the activity began
};

struct Finished {
  int exit_status = 0;
  bool interrupted = false;
  double seconds = 0;
};

// Started comes first and Finished last. Results come in the order of the files.
using Event = std::variant<Started, Progress, Result, Finding, Finished>;
// Is never called from two threads at once.
using Sink = std::function<void(const Event&)>;

}  // namespace gauntlet
