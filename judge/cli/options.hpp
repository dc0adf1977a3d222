// The command line, parsed: each command has its own options.
#pragma once

#include "judge/builtin/safe_walk.hpp"
#include "judge/formats/opening.hpp"
#include "judge/stress/engine.hpp"

namespace gauntlet {

enum class Format : std::uint8_t { text, json, junit, html, csv };

// Which problem, and what the user says of it.
struct ProblemOptions {
  fs::path folder;
  SafeWalkOptions safe_walk;
  Opening opening;
  UsersInputs inputs;
  std::map<std::string, fs::path> settings;  // the file of each key that one gave
};

// What all commands that judge files take.
struct JudgingOptions {
  Words paths;
  const Language* language = nullptr;
  ProblemOptions problem;
  Settings settings{.jobs = 0};  // 0: one for each core
  Format format = Format::text;
  bool watches = false;
};

struct SubmitOptions {
  JudgingOptions judging;
  bool every_case = false;
  std::string own_case;
  Shard shard;
};

struct TestOptions {
  JudgingOptions judging;
  std::string own_case;
  Shard shard;
};

struct RunOptions {
  JudgingOptions judging;
  std::string input;
  std::string own_case;
};

// What --slowest appends to a source's stem, to name its slowest input.
inline constexpr std::string_view kSlowestEnding = "-slowest.dat";

struct StressOptions {
  JudgingOptions judging;
  StressPlan plan;
  bool slowest = false;
  fs::path reference;
};

struct ShrinkOptions {
  JudgingOptions judging;
  std::string input;
  fs::path reference;
};

struct ExplainOptions {
  JudgingOptions judging;
  std::uint64_t draws = 0;
  std::optional<std::uint64_t> seed;
  Words checks;
};

struct VerifyOptions {
  JudgingOptions judging;
  bool thorough = false;
};

struct ServeOptions {
  JudgingOptions judging;
  fs::path folder;
  std::optional<int> port;
};

struct ListenOptions {
  int port = 27121;
  fs::path template_file;
};

struct DoctorOptions {
  Format format = Format::text;
  bool confined = true;
};

inline constexpr std::uint64_t kMostSuiteCases = 999;

struct GenerateOptions {
  JudgingOptions judging;  // it has no paths
  bool check = false;
  std::optional<std::uint64_t> seed;
  fs::path out;
  std::uint64_t count = 40;
  std::string generator;
  fs::path reference;
};

struct SolveOptions {
  std::string file = "-";
  bool trace = false;
  bool leetcode_limits = false;
  Format format = Format::text;
};

struct NewOptions {
  JudgingOptions judging;  // only its problem is used
  std::string what;        // a language, "problem", "checker" or "validator"
  fs::path folder;
};

struct ExportOptions {
  fs::path folder;
  bool legacy = false;
  bool leetcode_limits = false;
};

// Holds nothing once --help or --version is answered.
using Invocation = OneOf<SubmitOptions, TestOptions, RunOptions, StressOptions, ShrinkOptions,
                         ExplainOptions, VerifyOptions, ServeOptions, ListenOptions, DoctorOptions,
                         GenerateOptions, SolveOptions, NewOptions, ExportOptions>;

// Of the settings files, an earlier one wins over a later one, and the command line over all.
// Throws a UsageError.
Invocation parse_options(const Words& arguments, const std::vector<fs::path>& settings_files);

}  // namespace gauntlet
