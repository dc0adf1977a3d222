// The things that the judge does. Each emits events and returns the exit status.
#pragma once

#include "judge/grading/task.hpp"
#include "judge/problem/executor.hpp"

namespace gauntlet {

// Judges each entrant on its problem's tests, up to its first failure or on those that count for a
// score. `shared` is the problem that they all have, or null. The findings are emitted first.
int submit(const Task& task, const Problem* shared, const std::vector<Entrant>& entrants,
           const std::vector<Finding>& findings = {});

// The same on every test, with a result for each.
int mark(const Task& task, const Problem* shared, const std::vector<Entrant>& entrants,
         const std::vector<Finding>& findings);

// The same again, as the command `test`.
int test(const Task& task, const Problem* shared, const std::vector<Entrant>& entrants,
         const std::vector<Finding>& findings = {});

// The same as `submit`, for a problem whose tests are the inputs that the user wants shrunk.
int shrink(const Task& task, const Problem& problem, const Submission& submission);

// Runs a submission once on each case up to a failure, and keeps all that the last run shows even
// if it passes. `whole` is given each run, with its output uncut.
int run_once(const Task& task, const Problem& problem, const Submission& submission,
             std::span<const Case> cases, const std::function<void(const Run&)>& whole = {});

// Audits the stored cases, and holds each of the jury's solutions to its rules. Unless `thorough`,
// one that has passed a time or memory limit is run no further or, where the jury wants every case,
// goes on with a short limit if the rest could take minutes.
int verify(const Task& task, const Problem& problem, bool thorough);

}  // namespace gauntlet
