// A problem's valid inputs as values, and the way between those and its cases.
#pragma once

#include "generators/values/values.hpp"
#include "judge/formats/figures.hpp"
#include "judge/problem/problem.hpp"

namespace gauntlet {

struct Space {
  std::shared_ptr<const values::Plan> plan;
  // The plan with further constraints. Null if no input obeys them.
  std::function<std::shared_ptr<const values::Plan>(const Words&)> plan_with;
  SharedGroup group;  // of its cases
  InputTerms terms;
  std::string tests;  // the name of the count of tests, where an input holds several
  GraphHints graph_hints;

  const Spec& spec() const { return values::spec_of(*plan); }

  // Absent if the text does not fit.
  std::optional<Values> values_of(const Data& input) const;
  Size size_of(const Values& input) const;
  Case case_of(std::string name, const Values& input) const;

  // Of a drawn case that obeys the rules. The oracle, if any, may show that its answer is the only
  // one.
  Admission admission_of(const Values& input, const std::optional<Data>& answer,
                         const Oracle* oracle) const;

  std::vector<Figure> figures_in(const Case& test) const;

  void offer_simpler(const Case& failing, Values input, const Offer& offer) const;
};

}  // namespace gauntlet
