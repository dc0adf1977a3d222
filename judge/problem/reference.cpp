#include "judge/problem/reference.hpp"

#include <fmt/format.h>

#include <deque>
#include <mutex>

#include "checker/spec/wire.hpp"
#include "judge/base/frames.hpp"

namespace gauntlet {
namespace {

// What a function leaks must not add up for ever.
constexpr std::uint64_t kLoansBeforeRestart = 512;

bool holds_only_values(std::string_view frames) {
  while (const std::optional<std::string_view> frame = take_frame(frames)) {
    if (!frame->starts_with(static_cast<char>(wire::Status::value))) return false;
  }
  return true;
}

std::string failure_of(const Run& run, const Limits& limits) {
  const Reason& why = run.judgement.reason;
  if (const auto* said = std::get_if<std::string>(&why)) return "is not accepted: " + *said;
  const auto* ended = std::get_if<reason::Ended>(&why);
  const std::string errors = excerpt(trim(run.errors), 2000, 20);
  return (ended != nullptr ? describe_end(ended->end, limits) : "gave no valid answer") +
         (errors.empty() ? "" : ": " + errors);
}

class Reference {
 public:
  Reference(const Problem& problem, ReferenceSource source, const Limits& limits)
      : problem_(problem), source_(std::move(source)), limits_(limits) {}

  Data answer(const Case& test, bool afresh, const Cancel& cancel) {
    std::unique_ptr<Executor> executor =
        afresh ? executor_for(solution(cancel), true) : borrow(cancel);
    Run run = executor->run_judged(test, std::identity(), cancel);
    if (!afresh) give_back(std::move(executor));
    if (run.verdict() == Verdict::AC) return std::move(run.output);
    throw NoAnswer(source_.label + " " + failure_of(run, limits_), run.verdict());
  }

  std::optional<std::string> answer_all(const Batch& batch, const Cancel& cancel) {
    std::unique_ptr<Executor> executor = borrow(cancel);
    std::optional<BatchRun> ran = executor->run_batch(batch, cancel);
    give_back(std::move(executor));
    if (!ran || ran->end || !holds_only_values(ran->frames)) return std::nullopt;
    return std::move(ran->frames);
  }

 private:
  Solution solution(const Cancel& cancel) {
    const std::lock_guard lock(building_);
    try {
      if (!program_ && fault_.empty()) {
        program_ = build_for(problem_, source_.submission, source_.role, cancel);
      }
    } catch (const CompileError& error) {
      fault_ = trim(fmt::format("{} cannot be built: {}\n{}", source_.label, error.what(),
                                excerpt(error.diagnostics, 4000, 30)));
    } catch (const UsageError& error) {
      fault_ = source_.label + " cannot be run: " + error.what();
    }
    if (!program_) throw ProblemFault(fault_);
    return {problem_, *program_, limits_};
  }

  // One that is cancelled in the middle of a call is never given back.
  std::unique_ptr<Executor> borrow(const Cancel& cancel) {
    if (const std::lock_guard lock(lending_); !idle_.empty()) {
      std::unique_ptr<Executor> executor = std::move(idle_.back());
      idle_.pop_back();
      return executor;
    }
    return executor_for(solution(cancel));
  }

  void give_back(std::unique_ptr<Executor> executor) {
    const std::lock_guard lock(lending_);
    if (++loans_ % kLoansBeforeRestart != 0) idle_.push_back(std::move(executor));
  }

  const Problem& problem_;
  ReferenceSource source_;
  Limits limits_;
  std::mutex building_;
  std::optional<Program> program_;
  std::string fault_;
  std::mutex lending_;
  std::uint64_t loans_ = 0;
  std::vector<std::unique_ptr<Executor>> idle_;
};

// Asks its references in order until an answer has enough votes.
class Panel : public Oracle {
 public:
  Panel(const Problem& problem, const std::vector<ReferenceSource>& sources, const Limits& limits,
        bool votes)
      : problem_(problem), votes_(votes) {
    for (const ReferenceSource& source : sources) references_.emplace_back(problem, source, limits);
  }

  Data answer(const Case& test, const Cancel& cancel) const override {
    return ask(test, false, cancel);
  }
  Data answer_afresh(const Case& test, const Cancel& cancel) const override {
    return ask(test, true, cancel);
  }

  // Only where the first half agree to the byte.
  bool answer_all(Batch& batch, const Cancel& cancel) const override {
    const std::size_t enough = votes_ ? (references_.size() + 1) / 2 : 1;
    try {
      for (std::size_t at = 0; at < enough; ++at) {
        std::optional<std::string> frames = references_.at(at).answer_all(batch, cancel);
        if (!frames || (at > 0 && *frames != batch.answers)) return false;
        batch.answers = std::move(*frames);
      }
    } catch (const ProblemFault&) {
      return false;  // it is told of when the cases are asked one by one
    }
    return true;
  }

 private:
  struct Candidate {
    Data answer;
    std::size_t votes = 0;
  };

  void count_vote(Case& test, Data vote, std::vector<Candidate>& candidates,
                  const Cancel& cancel) const {
    const auto agrees = [&](const Candidate& candidate) {
      test.answer = candidate.answer;
      return problem_.checker->check(test, vote, cancel).verdict == Verdict::AC;
    };
    auto found = std::ranges::find_if(candidates, agrees);
    if (found == candidates.end()) found = candidates.insert(found, {std::move(vote)});
    ++found->votes;
  }

  Data ask(Case test, bool afresh, const Cancel& cancel) const {
    std::vector<Candidate> candidates;
    std::exception_ptr first_fault;
    for (Reference& reference : references_) {
      try {
        count_vote(test, reference.answer(test, afresh, cancel), candidates, cancel);
        if (!votes_ || 2 * candidates[0].votes >= references_.size()) break;
      } catch (const NoAnswer&) {
        first_fault = std::current_exception();  // says more than one that cannot be built
      } catch (const ProblemFault&) {
        if (!first_fault) first_fault = std::current_exception();
      }
    }
    if (candidates.empty()) std::rethrow_exception(first_fault);
    return std::ranges::max_element(candidates, {}, &Candidate::votes)->answer;
  }

  const Problem& problem_;
  bool votes_;
  mutable std::deque<Reference> references_;
};

class FaultyOracle : public Oracle {
 public:
  explicit FaultyOracle(std::string fault) : fault_(std::move(fault)) {}
  Data answer(const Case& /*test*/, const Cancel& /*cancel*/) const override {
    throw ProblemFault(fault_);
  }

 private:
  std::string fault_;
};

}  // namespace

std::unique_ptr<Oracle> faulty_oracle(std::string fault) {
  return std::make_unique<FaultyOracle>(std::move(fault));
}

std::unique_ptr<Oracle> first_to_answer(const Problem& problem,
                                        const std::vector<ReferenceSource>& sources,
                                        const Limits& limits) {
  return sources.empty() ? nullptr : std::make_unique<Panel>(problem, sources, limits, false);
}

std::unique_ptr<Oracle> majority_of(const Problem& problem,
                                    const std::vector<ReferenceSource>& sources,
                                    const Limits& limits) {
  return sources.empty() ? nullptr : std::make_unique<Panel>(problem, sources, limits, true);
}

}  // namespace gauntlet
