// A program that belongs to a problem: a validator or a generator.
#pragma once

#include "judge/formats/constants.hpp"
#include "judge/problem/problem.hpp"

namespace gauntlet {

// What the ICPC format allows a validator where a package does not say.
inline constexpr Limits kToolLimits{.cpu_seconds = 60, .memory_bytes = 2048 * kMiB};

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
  // Whether its runtime reported an uncaught error.
  bool has_crashed(const Outcome& outcome) const;
};

// Throws a UsageError for what is no program that can run here. Of the user's options it takes
// the confinement. Without a language, its files' names tell.
Tool build_tool(const fs::path& path, std::string_view role, const Constants& constants,
                const BuildOptions& users, const Cancel& cancel,
                const Language* language = nullptr);

// An interactor's wall clock also runs while the solution sleeps.
Limits interactor_limits(Limits limits, const Job& solution);
// Whichever of the two failed first decides.
Interaction first_to_fail(Dialogue dialogue, Judgement interactors);

}  // namespace gauntlet
