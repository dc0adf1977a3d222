// What was understood of a problem, for `explain` and the page. Nothing here runs a solution.
#pragma once

#include "judge/problem/problem.hpp"

namespace gauntlet {

struct CheckedInput {
  std::string file;
  std::string broken;  // the rule; empty if the input is valid
};

struct Reading {
  std::string problem;
  std::string statement;  // the file; may be empty
  std::string fault;      // why it was not read, or not all of it
  bool is_function = false;
  std::vector<Case> samples;
  std::optional<double> time_limit;
  std::optional<std::int64_t> memory_limit;
  AnswerTerms answers;
  std::optional<InputTerms> terms;
  std::vector<Finding> remarks;
  std::optional<Words> drawn;
  std::optional<std::vector<CheckedInput>> checked;
};

// Throws a UsageError for a faulty layout or constraint of the user's.
Reading reading_of(const Problem& problem);

// So many inputs of all sizes up to that many bytes, and certain ones where there are such.
Words draw_inputs(const Problem& problem, std::uint64_t count, std::uint64_t seed,
                  std::size_t most_bytes, const Cancel& cancel);

CheckedInput check_input(const Problem& problem, const std::string& file, const std::string& text,
                         const Cancel& cancel);

}  // namespace gauntlet
