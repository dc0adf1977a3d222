// The stress engine, as the command line and the page call it. A command fills in a plan. Each
// function that takes a Task emits events and returns the exit status.
#pragma once

#include "judge/grading/grading.hpp"
#include "judge/problem/reference.hpp"
#include "judge/stress/users_inputs.hpp"

namespace gauntlet {

// Gives a problem that has no InputSpace the one of its rules, which is also how its failures
// shrink. Refers to the problem.
void add_input_space(Problem& problem, const UsersInputs& users);

struct StressPlan {
  std::optional<std::uint64_t> seed;  // default: a new one
  // With neither of these, the search chooses its own time.
  std::optional<std::uint64_t> count;
  std::optional<double> seconds;  // shared equally among the submissions
  Shard shard;
  // Default: the problem's oracle, or else the majority of the submissions.
  std::optional<ReferenceSource> reference;
  std::string generator;         // draws in place of the rules
  UsersInputs inputs;            // by which a generator's cases shrink
  bool samples_are_sure = true;  // or else they may be another problem's
  bool timings = false;          // for a plot, at a small price in speed

  std::uint64_t chosen_seed() const;
};

// Judges each submission on fresh cases, up to its first failure on a certain one. Without any, it
// takes those of the jury's solutions that the stored cases do not reject.
int stress(const Task& task, Problem& problem, std::vector<Submission> submissions,
           const StressPlan& plan);

// Keeps an input, and returns where it is.
using KeepSlowest = std::function<std::string(const Result&, const Case&)>;
// Searches for each submission's slowest valid input, over shapes and then edits. It is a TLE if
// that passes the limit. The plan's seconds are for the edits.
int find_slowest(const Task& task, Problem& problem, std::vector<Submission> submissions,
                 const StressPlan& plan, const KeepSlowest& keep);

}  // namespace gauntlet
