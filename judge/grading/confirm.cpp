#include "judge/grading/confirm.hpp"

#include "judge/grading/runner.hpp"
#include "judge/problem/admit.hpp"

namespace gauntlet {
namespace {

// Holding more calls than this would let the judge's memory grow with a long stress run.
constexpr std::size_t kMaxHistoryBytes = 16 * kMiB;

// The calls that the failed process had made, or as many of the latest as fit.
std::vector<Case> history(const CaseSource& cases, const FailedRun& failed, const Case& last,
                          const Cancel& cancel) {
  std::vector<Case> calls = {last};
  std::size_t bytes = 0;
  for (std::uint64_t index = failed.index;
       index-- > failed.process_began_at && bytes < kMaxHistoryBytes;) {
    CaseOrGap found = cases.at(index, cancel);
    if (Case* test = std::get_if<Case>(&found)) {
      bytes += sizeof(Case) + test->input.size();
      calls.push_back(std::move(*test));
    }
  }
  return {calls.rbegin(), calls.rend()};
}

// The answer that an output was held against may have come from a reference whose own state leaks.
// Absent if there is no output to judge again.
std::optional<Judgement> judged_afresh(const Solution& solution, const Case& test, const Run& run,
                                       const Cancel& cancel) {
  const bool has_output = run.output.size() > 0 && !run.judgement.reason.is<reason::OtherType>();
  const bool is_comparable =
      solution.is_function() || (run.verdict() == Verdict::WA && !solution.problem.interactor);
  if (!is_comparable || !has_output) return std::nullopt;
  return judged({.output = run.output}, solution, test, cancel).judgement;
}

Confirmation run_again(const Solution& solution, const CaseSource& cases, const FailedRun& failed,
                       Slots& slots, const Cancel& cancel) {
  const Verdict first = failed.run.verdict();
  if (failed.has_no_case) return {{{}, failed.run}, false};
  const CaseOrGap found = cases.afresh(failed.index, cancel);
  if (!std::holds_alternative<Case>(found)) return {};
  const std::vector<Case> alone = {std::get<Case>(found)};
  const std::optional<Judgement> afresh = judged_afresh(solution, alone[0], failed.run, cancel);
  if (afresh && afresh->verdict == Verdict::AC) return {{alone, {}}};
  // The answers may be several, and then the difference that is left proves nothing.
  if (afresh && afresh->verdict == Verdict::JE) return {{alone, {*afresh, failed.run.output}}};
  // A program had a process to itself already; only its time may be the fault of others.
  if (!solution.is_function() && first != Verdict::TLE) return {{alone, failed.run}};

  const Slots::Held held(slots, first == Verdict::TLE ? slots.count() : 1, cancel);
  const Counterexample again{alone, run_watched(solution, alone, cancel)};
  if (again.run.verdict() != Verdict::AC) return {again};
  // A busy machine explains a time-out only on a case that takes a good part of the limit.
  if (first == Verdict::TLE && !is_far_within(again.run.cpu_seconds, solution.limits))
    return {again};
  if (!solution.is_function()) return {{alone, failed.run}, false};

  Counterexample replay{history(cases, failed, alone[0], cancel), failed.run};
  if (first != Verdict::MLE) replay.run = run_watched(solution, replay.calls, cancel);
  if (replay.run.verdict() == Verdict::MLE) return {.found = again, .memory_grows = true};
  if (replay.run.verdict() != Verdict::AC) return {replay, replay.calls.size() > 1};
  return {{alone, failed.run}, false};
}

}  // namespace

Confirmation confirm(const Solution& solution, const CaseSource& cases, const FailedRun& failed,
                     Slots& slots, const Cancel& cancel) {
  try {
    return run_again(solution, cases, failed, slots, cancel);
  } catch (const ProblemFault& fault) {
    return {{{}, {{Verdict::JE, fault.what()}}}};
  }
}

std::vector<OpenRule> unchecked_in(const Problem& problem, const Counterexample& found,
                                   const Cancel& cancel) {
  std::vector<OpenRule> rules;
  for (const Case& call : found.calls) {
    for (OpenRule& rule : admit(problem, call, cancel).unchecked) {
      if (std::ranges::count(rules, rule.text, &OpenRule::text) == 0)
        rules.push_back(std::move(rule));
    }
  }
  if (found.run.verdict() != Verdict::WA || !problem.oracle || found.calls.empty()) return rules;
  const Case& test = found.calls.back();
  if (test.origin == Origin::stored || !test.answer) return rules;
  if (std::string label = problem.oracle->overflowed(test, found.run.output, cancel);
      !label.empty())
    rules.push_back({OpenRule::Kind::overflow, std::move(label)});
  return rules;
}

}  // namespace gauntlet
