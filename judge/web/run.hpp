// One press of Run, Submit, Stress or Slowest.
#pragma once

#include "judge/web/site.hpp"

namespace gauntlet::web {

// `run` takes only the user's case, and `test` the samples too.
enum class Action : std::uint8_t { run, test, submit, stress, slowest };

// Throws a UsageError.
Action action_named(const std::string& name);

inline constexpr double kStressSeconds = 10;

struct Order {
  Action action = Action::submit;
  Listing problem;
  Need need;
  std::optional<ReferenceSource> reference;
  Settings settings;
};

struct Ending {
  std::vector<Result> results;  // one for each case of `run` and `test`, and otherwise one
  std::vector<Finding> findings;
  std::optional<InputTerms> terms;
};
// The run ended without a verdict.
struct RunError {
  std::string message;
};
using Update = std::variant<Progress, Ending, RunError>;

// Tells the latest progress ten times a second, and last an Ending or a RunError. The run is
// cancelled once `tell` returns false, which is how a closed tab is noticed.
void run_order(Order order, const std::function<bool(const Update&)>& tell, const Cancel& stop);

}  // namespace gauntlet::web
