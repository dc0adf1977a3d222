// Which bounds of the constraints a set of cases reaches.
#pragma once

#include "judge/stress/space.hpp"
#include "judge/stress/users_inputs.hpp"

namespace gauntlet {

class Bounds {
 public:
  // Those that the user or the statement gave; with `only`, those from these lines.
  explicit Bounds(const Spec& spec, const Words& only = {});

  // Whether the input reaches a bound that none before it has.
  bool adds_to(const Values& input) const;
  void count(const Values& input);
  std::vector<note::Unreached> unreached() const;

 private:
  struct Bound {
    Constraint gap;  // its test is how far an input is from the bound
    note::Unreached what;
    std::optional<Number> nearest;

    bool is_reached() const { return nearest && *nearest <= 0; }
  };
  void add(const Constraint& rule, const Expr& test);
  std::optional<Number> gap_of(const Bound& bound, const Values& input) const;

  const Spec& spec_;
  std::vector<Bound> bounds_;
};

// The user's constraints on all cases, or on those of one group.
struct GroupRules {
  std::string group;
  Words own;
  Spec spec;

  bool covers(const Case& test) const {
    return group.empty() || (test.group->name + "/").starts_with(group + "/");
  }
  std::string fault_in(const Case& test, Bounds* bounds = nullptr) const;
};
// From the groups' own settings.
std::vector<GroupRules> group_rules(const Problem& problem, const UsersInputs& users);

// Has the audit hold the stored cases to the user's layout and constraints, and name each bound
// that they miss. Refers to the problem.
void add_bounds_audit(Problem& problem, const UsersInputs& users);

}  // namespace gauntlet
