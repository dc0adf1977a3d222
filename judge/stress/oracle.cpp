#include "judge/stress/oracle.hpp"

#include "judge/base/clock.hpp"
#include "judge/formats/package_parts.hpp"
#include "judge/stress/find_space.hpp"

namespace gauntlet {
namespace {

// Whoever gives answers is tried on further ones for only so long.
constexpr std::size_t kMostExamples = 10;
constexpr double kSecondsForMore = 2;
// A brute force need not cope with a longer input, but must not give it a wrong answer.
constexpr std::size_t kLongestToSurvive = 256;

// Nothing if it cannot tell. A solution that is too slow for an example is not wrong.
std::optional<bool> fails(const Problem& problem, const Oracle& oracle, const Case& test,
                          decltype(&Oracle::answer) ask, double seconds, const Cancel& cancel) {
  const double deadline = now() + seconds;
  try {
    const Data answer =
        (oracle.*ask)(test, [&] { return (cancel && cancel()) || now() > deadline; });
    // A package's answer may be a hint to its validator, and no right output.
    if (split(answer.head(kMiB)) == split(test.answer->head(kMiB)) && answer.size() < kMiB)
      return false;
    return problem.checker->check(test, answer, cancel).verdict == Verdict::WA;
  } catch (const NoAnswer& silence) {
    const bool is_its_fault =
        silence.verdict == Verdict::WA ||
        (silence.verdict == Verdict::RTE && test.input.size() <= kLongestToSurvive);
    return is_its_fault ? std::optional(true) : std::nullopt;
  } catch (const Cancelled&) {
    throw_if(cancel);
    return std::nullopt;
  }
}

std::vector<Case> smallest_answered(const Problem& problem, std::size_t most) {
  if (problem.interactor) return {};
  std::vector<Case> examples = problem.tests;
  std::erase_if(examples,
                [](const Case& test) { return !test.answer || test.answer->size() == 0; });
  return small_samples(examples, most);
}

// The first that it fails, if any. The problem's remarks say if it gave a short one no answer.
std::optional<Case> example_failed_by(Problem& problem, const ReferenceSource& source,
                                      const Oracle& oracle, const Cancel& cancel) {
  double seconds = 30;  // the first answer also waits for the build
  double deadline = 0;
  std::size_t tried = 0, unanswered = 0;
  for (const Case& test : smallest_answered(problem, SIZE_MAX)) {
    if (tried++ == kMostExamples) deadline = now() + kSecondsForMore;
    if (unanswered == 2 || (tried > kMostExamples && now() > deadline)) break;
    try {
      const std::optional<bool> failed =
          fails(problem, oracle, test, &Oracle::answer, seconds, cancel);
      // State may have leaked from the example before.
      if (failed == true &&
          fails(problem, oracle, test, &Oracle::answer_afresh, seconds, cancel) == true)
        return test;
      if (!failed && test.input.size() > kLongestToSurvive) break;
      if (!failed && ++unanswered == 1) {
        problem.facts.remarks.push_back(
            {Finding::Level::warning, source.label, say(Says::slow_on_example, test.name)});
      }
    } catch (const ProblemFault&) {
      break;  // it is told of when an answer is needed
    }
    seconds = 1;
  }
  return std::nullopt;
}

bool passes(const Problem& problem, const Submission& submission, const Case& example,
            const Cancel& cancel) try {
  const auto oracle = first_to_answer(problem, {{submission, submission.name}});
  return fails(problem, *oracle, example, &Oracle::answer, 30, cancel) == false;
} catch (const ProblemFault&) {
  return false;
}

std::unique_ptr<Oracle> discredited(const std::string& label, const std::string& example) {
  return faulty_oracle(label + " is itself wrong on " + example +
                       "\n`gauntlet test` shows how. If several answers are right, pass --checker, "
                       "--tolerance or --any-order.");
}

}  // namespace

std::vector<Case> examples_of(const Problem& problem) {
  return smallest_answered(problem, kMostExamples);
}

bool use_reference(Problem& problem, const ReferenceSource& reference, const Limits& limits,
                   const Cancel& cancel, const std::vector<Submission>* witnesses) {
  problem.oracle = first_to_answer(problem, {reference}, limits);
  const std::optional<Case> failed = example_failed_by(problem, reference, *problem.oracle, cancel);
  if (!failed) return true;
  const auto vouches = [&](const Submission& each) {
    return passes(problem, each, *failed, cancel);
  };
  if (witnesses == nullptr || std::ranges::any_of(*witnesses, vouches)) {
    problem.oracle = discredited(reference.label, failed->name);
  } else {
    problem.facts.remarks.push_back(
        {Finding::Level::warning, reference.label, say(Says::wrong_on_example, failed->name)});
  }
  return false;
}

void use_majority(Problem& problem, const std::vector<ReferenceSource>& voters,
                  const Limits& limits, const Cancel& cancel) {
  std::vector<Finding>& remarks = problem.facts.remarks;
  std::vector<ReferenceSource> trusted;
  for (const ReferenceSource& voter : voters) {
    const std::optional<Case> failed =
        example_failed_by(problem, voter, *first_to_answer(problem, {voter}, limits), cancel);
    if (!failed) {
      trusted.push_back(voter);
    } else {
      remarks.push_back({Finding::Level::warning, voter.label, say(Says::no_vote, failed->name)});
      problem.oracle = discredited(voter.label, failed->name);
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
