// The command line, parsed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gauntlet {

struct Options {
  std::string command;
  std::vector<std::string> paths;
  std::string operand;  // of solve, new and export

  std::string format = "text";
  int jobs = 0;  // 0: one for each core
  std::optional<double> time_limit;
  std::optional<std::int64_t> memory_limit;
  double compile_time_limit = 30;
  std::string language;
  std::string form;
  std::string limits = "full";
  bool no_sandbox = false;
  bool sanitize = false;
  bool no_shrink = false;
  bool save = false;
  std::string shard;

  std::string problem;
  std::string testdata;
  std::string regression;
  std::string solutions;
  std::string case_file;
  std::string generator;
  std::string reference;

  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> cases;
  std::optional<double> seconds;
  std::optional<int> max_side;
  std::optional<int> exhaustive;

  bool thorough = false;
  bool check = false;
  std::string out;
  bool trace = false;
  bool legacy = false;
  int port = 0;
};

// Nothing, if it has answered --help or --version. Throws a UsageError.
std::optional<Options> parse_options(int count, char** arguments);

}  // namespace gauntlet
