#include "judge/problem/admit.hpp"

namespace gauntlet {
namespace {

// The oracle is asked last, so that it never meets an input that is known to be invalid.
Admission decide(const Problem& problem, const Case& test, const std::function<void()>& answer,
                 const Cancel& cancel) {
  const auto by_the_rules = [&] {
    return problem.space ? problem.space->check(test) : Admission();
  };
  if (problem.validate) {
    if (Admission ruled = by_the_rules(); !ruled.is_admitted()) return ruled;
    if (std::string fault = problem.validate(test, cancel); !fault.empty())
      return {Admission::Kind::invalid, std::move(fault)};
  }
  try {
    if (answer) answer();
  } catch (const NoAnswer& silence) {
    return {Admission::Kind::unanswered, silence.what()};
  }
  Admission admission = by_the_rules();
  const bool is_vouched_for =
      admission.kind == Admission::Kind::possible && problem.validate &&
      (!problem.unusable_validators || problem.unusable_validators(cancel).empty());
  return is_vouched_for ? Admission() : admission;
}

}  // namespace

Admission admit(const Problem& problem, const Case& test, const Cancel& cancel) {
  return decide(problem, test, nullptr, cancel);
}

Admission admit(const Problem& problem, Case& test, const AskOracle& ask, const Cancel& cancel) {
  const auto answer = [&] {
    if (ask) test.answer = ask(test);
  };
  return decide(problem, test, answer, cancel);
}

}  // namespace gauntlet
