#include "judge/stress/oracle.hpp"

#include "judge/base/clock.hpp"
#include "judge/formats/package_parts.hpp"
#include "judge/stress/find_space.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kMostExamples = 10;
// A brute force need not cope with a longer input, but must not give it a wrong answer.
constexpr std::size_t kLongestToSurvive = 256;

// Nothing if it cannot tell. A solution that is too slow for an example is not wrong.
std::optional<bool> fails(const Problem& problem, const Oracle& oracle, const Case& test,
                          decltype(&Oracle::answer) ask, double seconds, const Cancel& cancel) {
  const double deadline = now() + seconds;
  try {
    const Data answer =
        (oracle.*ask)(test, [&] { return (cancel && cancel()) || now() > deadline; });
    return problem.checker->check(test, answer, cancel).verdict == Verdict::WA;
  } catch (const NoAnswer& silence) {
    const bool is_its_fault =
        silence.verdict == Verdict::WA ||
        (silence.verdict == Verdict::RTE && test.input.size() <= kLongestToSurvive);
    return is_its_fault ? std::optional(true) : std::nullopt;
  } catch (const Cancelled&) {
    throw_if(cancel);
    return std::nullopt;
  } catch (const ProblemFault&) {
    return std::nullopt;  // it is told of when an answer is needed
  }
}

// Empty if there is none.
std::string example_failed_by(const Problem& problem, const Oracle& oracle, const Cancel& cancel) {
  double seconds = 30;  // the first answer also waits for the build
  for (const Case& test : examples_of(problem)) {
    const std::optional<bool> failed =
        fails(problem, oracle, test, &Oracle::answer, seconds, cancel);
    if (!failed) break;
    // State may have leaked from the example before.
    if (*failed && fails(problem, oracle, test, &Oracle::answer_afresh, seconds, cancel) == true)
      return test.name;
    seconds = 1;
  }
  return {};
}

std::unique_ptr<Oracle> discredited(const std::string& label, const std::string& example) {
  return faulty_oracle(label + " is itself wrong on " + example +
                       "\n`gauntlet test` shows how. If several answers are right, pass --checker, "
                       "--tolerance or --any-order.");
}

}  // namespace

std::vector<Case> examples_of(const Problem& problem) {
  if (problem.interactor) return {};
  std::vector<Case> examples = problem.tests;
  std::erase_if(examples,
                [](const Case& test) { return !test.answer || test.answer->size() == 0; });
  examples = small_samples(examples);
  examples.resize(std::min(examples.size(), kMostExamples));
  return examples;
}

bool use_reference(Problem& problem, const ReferenceSource& reference, const Limits& limits,
                   const Cancel& cancel, bool examples_are_sure) {
  problem.oracle = first_to_answer(problem, {reference}, limits);
  const std::string failed = example_failed_by(problem, *problem.oracle, cancel);
  if (failed.empty()) return true;
  if (examples_are_sure) {
    problem.oracle = discredited(reference.label, failed);
  } else {
    problem.facts.remarks.push_back(
        {Finding::Level::warning, reference.label, say(Says::wrong_on_example, failed)});
  }
  return false;
}

void use_majority(Problem& problem, const std::vector<ReferenceSource>& voters,
                  const Limits& limits, const Cancel& cancel) {
  std::vector<Finding>& remarks = problem.facts.remarks;
  std::vector<ReferenceSource> trusted;
  for (const ReferenceSource& voter : voters) {
    const std::string failed =
        example_failed_by(problem, *first_to_answer(problem, {voter}, limits), cancel);
    if (failed.empty()) {
      trusted.push_back(voter);
    } else {
      remarks.push_back({Finding::Level::warning, voter.label, say(Says::no_vote, failed)});
      problem.oracle = discredited(voter.label, failed);
    }
  }
  if (trusted.empty()) return;
  problem.oracle = majority_of(problem, trusted, limits);
  remarks.push_back(
      {Finding::Level::note, "answers", note::Majority{trusted[0].label, trusted.size() == 1}});
}

std::vector<ReferenceSource> accepted_voters(const Jury& jury) {
  std::vector<ReferenceSource> accepted = accepted_solutions(jury);
  for (ReferenceSource& each : accepted) {
    if (accepted.size() > 1 && each.submission.language->has_sanitizers) each.role = Role::voter;
  }
  const bool has_model = std::ranges::any_of(jury.solutions, &JurySolution::is_model);
  std::stable_partition(accepted.begin() + (has_model ? 1 : 0), accepted.end(),
                        [](const ReferenceSource& each) { return each.role == Role::voter; });
  return accepted;
}

}  // namespace gauntlet
