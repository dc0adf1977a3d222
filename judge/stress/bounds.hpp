// Which bounds of the constraints a set of cases reaches.
#pragma once

#include "judge/stress/space.hpp"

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

// Holds cases to the user's layout and constraints, and to those in their group's own settings. The
// audit then names each bound that the stored cases miss. Refers to the problem.
void add_users_constraints(Problem& problem, const Opening& opening);

}  // namespace gauntlet
