// What a contest statement says of its input. The statement's format block or prose gives outlines
// of the input, the samples choose one, and each sentence is then put into the language of --where.
// docs/layouts.md tells what is understood.
#pragma once

#include <string>
#include <vector>

#include "checker/read/contest/contest.hpp"
#include "checker/spec/spec.hpp"

namespace gauntlet {

struct InputReading {
  std::string layout;             // as for --input; empty if no outline reads every sample
  std::vector<StatedRule> rules;  // each is understood, and every sample keeps it
  // Sentences that may restrict the input, and were not wholly read. Without a layout, these are
  // all that the statement says of its input.
  std::vector<std::string> unread;
  std::string tests;  // the name of their count, if the input is a count and so many tests
};

// The statement's samples test the reading, so a caller who has sample files adds those to it.
InputReading read_input_format(const ContestStatement& statement);

}  // namespace gauntlet
