// What the user says of a problem beyond its files.
#pragma once

#include "judge/problem/problem.hpp"

namespace gauntlet {

struct UsersLimits {
  std::optional<double> cpu_seconds;
  std::optional<std::int64_t> memory_bytes;
  std::optional<double> compile_seconds;
};

struct UsersComparison {
  std::optional<double> tolerance;
  bool any_order = false;
  bool any_inner_order = false;
  bool ignore_case = false;
  bool exact = false;
};

// Each is called as testlib's are.
struct UsersPrograms {
  fs::path checker;
  fs::path interactor;
  fs::path validator;
};

struct Opening {
  BuildOptions build;
  UsersLimits limits;
  UsersComparison comparison;
  UsersPrograms programs;
  NamedStreams streams;
  bool is_interactive = false;
  bool checks_small_cases = true;
  std::string function;  // the name of the one to judge; default: chosen by the examples

  std::function<void()> on_timing;  // is called before a package's solutions are timed
  Cancel cancel;
};

// Has what the user said replace the problem's own parts.
void add_users_parts(Problem& problem, const Opening& opening);

}  // namespace gauntlet
