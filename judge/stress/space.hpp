// A problem's valid inputs as values, and the way between those and its cases.
#pragma once

#include "checker/read/leetcode/statement.hpp"
#include "generators/values/values.hpp"
#include "judge/formats/figures.hpp"
#include "judge/formats/opening.hpp"

namespace gauntlet {

struct Space {
  std::shared_ptr<const values::Plan> plan;
  SharedGroup group;              // of its cases, with what is unsure about them as caveats
  std::vector<Finding> findings;  // how the constraints were read
  std::string layout;             // as it was given or guessed
  GraphHints graph_hints;

  const Spec& spec() const { return values::spec_of(*plan); }

  // Absent if the text does not fit.
  std::optional<Values> values_of(const Data& input) const;
  Size size_of(const Values& input) const;
  Case case_of(std::string name, const Values& input) const;
  // Whether the case's answer, if it has one, keeps what the statement promises of it.
  bool keeps_promises(const Values& input, const std::optional<Data>& answer) const;

  std::vector<Figure> figures_in(const Case& test) const;

  void offer_simpler(const Case& failing, const Offer& offer) const;
};

// These throw a UsageError for a layout or a constraint of the user's that is faulty.
Space function_space(const Problem& problem, const Statement& statement, const Opening& opening);
// By the user's layout, or else by one that fits the samples, if there is one.
std::optional<Space> program_space(const std::vector<Case>& samples, const Opening& opening);

// The smallest of a problem's tests, which say the most about a layout for their size.
std::vector<Case> small_samples(const std::vector<Case>& tests);

}  // namespace gauntlet
