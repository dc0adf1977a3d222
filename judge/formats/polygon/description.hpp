// What a Polygon package's problem.xml says.
#pragma once

#include "judge/problem/problem.hpp"

namespace gauntlet::polygon {

struct Test {
  fs::path input;  // either file may be missing
  fs::path answer;
  bool is_sample = false;
  std::string group;
  std::string testset;  // that a test of the validator stands for
  std::optional<double> points;
  std::string command;    // of a generated one
  std::string from_file;  // which the command writes, if it does not print the test
  std::string verdict;    // of a test of the checker or the validator
  fs::path output;        // of a test of the checker
};

struct TestGroup {
  std::string name;
  bool is_all_or_nothing = false;
  std::optional<double> points;
  Words needs;
};

struct Source {
  fs::path path;     // empty if there is no such program
  std::string type;  // "cpp.g++17"
  std::string tag;   // of a solution
};

struct Description {
  fs::path root;
  std::string title;
  fs::path statement;
  NamedStreams streams;
  ProblemLimits limits;
  std::string testset;  // the name of the one that is judged
  Words other_testsets;
  std::vector<Test> tests, checker_tests, validator_tests;
  std::vector<TestGroup> groups;
  bool checker_gives_points = false;
  bool checker_asks_for_group = false;  // older ones refuse to be told
  bool points_are_percent = false;
  Source checker, interactor;
  std::vector<Source> validators, executables, solutions;

  bool has_worths() const;  // a test or a group has points
  bool is_scored() const { return checker_gives_points || has_worths(); }
};

// Throws a UsageError for what cannot be read, or could only be judged by other rules.
Description read_description(const fs::path& root);

}  // namespace gauntlet::polygon
