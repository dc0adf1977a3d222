// A program that belongs to a problem: a validator, a generator or a reference solution.
#pragma once

#include "judge/problem/package/metadata.hpp"

namespace gauntlet {

struct Tool {
  fs::path path;
  std::string label;  // "the input validator check.py"
  Program program;
  bool is_scripted = false;  // it has a build or run script
  std::string fault;         // why it could not be built; empty if it was

  // Throws a ProblemFault if it could not be built.
  Command command(const Limits& limits, const std::vector<std::string>& arguments) const;
  // "the generator gen.py exited with status 1", and what it said.
  std::string describe_failure(const Outcome& outcome, const Limits& limits) const;
};

// Why a file or folder is no program that Gauntlet can run; empty if it is one.
std::string obstacle_to(const fs::path& program);

// Throws a UsageError for such an obstacle, or where the language's tools are missing.
Tool build_tool(const fs::path& path, std::string_view role, const Metadata& metadata,
                bool confined, const Cancel& cancel);

}  // namespace gauntlet
