#include "judge/grading/shrink.hpp"

#include <fmt/format.h>

#include "judge/base/clock.hpp"
#include "judge/grading/runner.hpp"
#include "judge/grading/sanitized.hpp"
#include "judge/grading/search.hpp"
#include "judge/problem/admit.hpp"

namespace gauntlet {
namespace {

constexpr double kMaxSeconds = 10;
constexpr int kCallBudget = 50'000;

using OracleCall = decltype(&Oracle::answer);

// Machine code starts in a millisecond. A runtime takes tens of them, and so does a long sequence.
int process_budget(const Solution& solution, const Counterexample& failure) {
  return solution.program.is_native && failure.calls.size() == 1 ? 3000 : 250;
}

// The verdict and, of a crash, its signal, its kind of error, and the innermost and outermost of
// the solution's lines that it names. The rest of a message may depend on the input.
std::string identity_of(const Run& run, const std::string& file) {
  std::string identity(code_of(run.verdict()));
  const auto* ended = run.judgement.reason.as<reason::Ended>();
  if (run.verdict() != Verdict::RTE || ended == nullptr) return identity;
  const std::string& error = ended->error_line;
  identity +=
      fmt::format(" {} {} {}", ended->end.signal, ended->end.exit_code,
                  error.substr(0, std::min(error.find(": "), error.find_first_of("0123456789"))));
  const Words lines = lines_named(run.errors, file);
  return lines.empty() ? identity : fmt::format("{} {} {}", identity, lines.front(), lines.back());
}

class Shrinker {
 public:
  Shrinker(const Solution& solution, Counterexample failure, const CrashSite& site,
           const Oracle* oracle, const Cancel& cancel)
      : best(std::move(failure)),
        solution_(solution),
        site_(site),
        oracle_(oracle),
        cancel_(cancel) {}

  // Looks for the smallest case in one process, which is a hundred times faster than a process for
  // each but may be misled by state that leaks. Returns whether the outcome stands by itself.
  bool shrink_in_one_process() {
    Runner runner(solution_, best.run.verdict() == Verdict::RTE);
    int calls = kCallBudget;
    const bool needed_certain = needs_certain_;
    Case smallest = descend(best.calls[0], calls, &Oracle::answer, [&](const Case& candidate) {
      return is_the_failure({&candidate, 1}, runner.run(candidate, cancel_));
    });
    if (smallest.input.text() == best.calls[0].input.text()) return true;
    if (admitted(smallest, &Oracle::answer_afresh).is_admitted() && adopt({smallest})) return true;
    needs_certain_ = needed_certain;
    return false;
  }

  // Leaves out halves of the earlier calls, then quarters, and so on down to single ones.
  void drop_calls() {
    for (std::size_t span = best.calls.size() / 2; best.calls.size() > 2 && span > 0;) {
      const std::size_t before = best.calls.size();
      for (std::size_t at = 0; at + 1 < best.calls.size() && spend(processes_);) {
        std::vector<Case> fewer = best.calls;
        fewer.erase(fewer.begin() + at, fewer.begin() + std::min(at + span, fewer.size() - 1));
        if (fewer.size() < 2 || !adopt(std::move(fewer))) at += span;
      }
      span = span > 1 || best.calls.size() == before ? span / 2 : 1;
    }
  }

  void shrink_each_call() {
    for (std::size_t at = best.calls.size(); at-- > 0;) {
      int share = processes_ / static_cast<int>(at + 1);
      processes_ -= share;
      descend(best.calls[at], share, &Oracle::answer_afresh, [&](const Case& candidate) {
        std::vector<Case> calls = best.calls;
        calls[at] = candidate;
        return adopt(std::move(calls));
      });
      processes_ += std::max(share, 0);
    }
  }

  Counterexample best;

 private:
  bool spend(int& budget) {
    if (!deadline_) deadline_ = now() + kMaxSeconds;
    if (budget-- > 0 && now() < *deadline_) return true;
    best.may_shrink_further = true;
    return false;
  }

  // What failed without an answer needs none.
  Admission admitted(Case& candidate, OracleCall asking) const {
    const Problem& problem = solution_.problem;
    const AskOracle ask = [&](const Case& test) { return (*oracle_.*asking)(test, cancel_); };
    try {
      return admit(problem, candidate, needs_answers_ ? ask : nullptr, cancel_);
    } catch (const ProblemFault&) {
      return {Admission::Kind::unanswered};
    }
  }

  // A stored case that is read at a glance says more than a smaller one that may be invalid.
  bool starts_certain() const {
    constexpr std::size_t kGlance = 256;
    const Case& test = best.calls.back();
    if (test.origin == Origin::drawn) return admit(solution_.problem, test, cancel_).is_certain();
    return test.origin == Origin::stored && test.input.size() <= kGlance;
  }

  std::string under_the_sanitizers(std::span<const Case> calls) const {
    if (!site_.sanitized) return {};
    return identity_of(run_watched(*site_.sanitized, calls, cancel_), site_.file);
  }

  bool is_the_failure(std::span<const Case> calls, const Run& run) const {
    return identity_of(run, site_.file) == identity_ && under_the_sanitizers(calls) == sanitized_;
  }

  bool adopt(std::vector<Case> calls) {
    Run run = run_watched(solution_, calls, cancel_);
    if (!is_the_failure(calls, run)) return false;
    best.calls = std::move(calls);
    best.run = std::move(run);
    return true;
  }

  Case descend(Case start, int& budget, OracleCall asking,
               const std::function<bool(const Case&)>& still_fails) {
    const Problem& problem = solution_.problem;
    if (!problem.space || (needs_answers_ && oracle_ == nullptr)) return start;
    const auto simpler = [&](const Case& failing, const Offer& offer) {
      problem.space->offer_simpler(failing, offer, cancel_);
    };
    const auto is_better = [&](Case& candidate) {
      const Admission admission = admitted(candidate, asking);
      if (!(needs_certain_ ? admission.is_certain() : admission.is_admitted())) return false;
      if (!still_fails(candidate)) return false;
      needs_certain_ = admission.is_certain();
      return true;
    };
    return search_from(std::move(start), {simpler, is_better, [&] { return spend(budget); }});
  }

  const Solution& solution_;
  const CrashSite& site_;
  const Oracle* oracle_;
  const Cancel& cancel_;
  std::string identity_ = identity_of(best.run, site_.file);
  std::string sanitized_ = under_the_sanitizers(best.calls);
  bool needs_answers_ = best.calls.back().answer.has_value();
  bool needs_certain_ = starts_certain();
  std::optional<double> deadline_;  // from the first candidate, as a huge input is slow to read
  int processes_ = process_budget(solution_, best);
};

}  // namespace

Counterexample shrink(const Solution& solution, Counterexample failure, const CrashSite& site,
                      const Oracle* oracle, Slots& slots, const Cancel& cancel) {
  const bool is_alone = failure.calls.size() == 1;
  const bool is_cheap =
      failure.run.verdict() == Verdict::WA || failure.run.verdict() == Verdict::RTE;
  if (is_alone && !is_cheap) return failure;
  std::optional<Shrinker> shrinker;
  try {
    const Slots::Held slot(slots, 1, cancel);
    shrinker.emplace(solution, failure, site, oracle, cancel);
    if (!(is_alone && solution.is_function() && shrinker->shrink_in_one_process())) {
      shrinker->drop_calls();
      if (is_cheap) shrinker->shrink_each_call();
    }
  } catch (const Cancelled&) {
    return shrinker ? shrinker->best : failure;
  }
  return shrinker->best;
}

}  // namespace gauntlet
