#include "judge/grading/confirm.hpp"

namespace gauntlet {
namespace {

// Holding more calls than this would let the judge's memory grow with a long stress run.
constexpr std::size_t kMaxHistoryBytes = 16 * kMiB;

// The calls that the suspect's process had made, or as many of the latest as fit.
std::vector<Case> history(const CaseSource& cases, const Suspect& suspect, bool without_caveats,
                          const Cancel& cancel) {
  std::vector<Case> calls;
  std::size_t bytes = 0;
  for (std::uint64_t index = suspect.index + 1;
       index-- > suspect.process_began_at && bytes < kMaxHistoryBytes;) {
    Case test = cases.at(index, cancel);
    if (without_caveats && !test.caveat.empty()) continue;
    bytes += sizeof test + test.input.size() + test.request.size();
    calls.push_back(std::move(test));
  }
  return {calls.rbegin(), calls.rend()};
}

}  // namespace

Confirmation confirm(const Subject& subject, const CaseSource& cases, const Suspect& suspect,
                     bool without_caveats, const Cancel& cancel) {
  const Verdict first = suspect.result.verdict;
  std::vector<Case> alone;
  try {
    alone = {cases.at(suspect.index, cancel)};
  } catch (const ProblemFault& fault) {
    return {{{}, {Verdict::JE, fault.what()}}};
  }
  // A program had a process to itself already; only its time may be the fault of others.
  if (!subject.is_function() && first != Verdict::TLE) return {{alone, suspect.result}};

  const Slots::Held slots(subject.slots, first == Verdict::TLE ? subject.slots.count() : 1, cancel);
  const Counterexample again{alone, Runner(subject).watch(alone, cancel)};
  if (again.result.verdict != Verdict::AC) return {again};
  const bool was_near_limit = again.result.cpu_seconds > subject.limits.cpu_seconds / 4;
  if (first == Verdict::TLE && (was_near_limit || !subject.is_function())) return {again};

  Counterexample replay{history(cases, suspect, without_caveats, cancel), suspect.result};
  if (first != Verdict::MLE) replay.result = Runner(subject).watch(replay.calls, cancel);
  if (replay.result.verdict == Verdict::MLE) {
    return {again, true, "Its memory grows from call to call, though no one case needs too much."};
  }
  if (replay.result.verdict != Verdict::AC) return {replay, replay.calls.size() > 1};
  return first == Verdict::TLE ? Confirmation{again} : Confirmation{{alone, suspect.result}, false};
}

}  // namespace gauntlet
