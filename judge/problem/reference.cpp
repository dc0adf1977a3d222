#include "judge/problem/reference.hpp"

#include <fmt/format.h>

#include <csignal>
#include <deque>
#include <mutex>

#include "checker/spec/wire.hpp"
#include "judge/base/frames.hpp"
#include "judge/base/lazy.hpp"

namespace gauntlet {
namespace {

// What a function leaks must not add up for ever.
constexpr std::uint64_t kLoansBeforeRestart = 512;
constexpr std::size_t kLongestExample = 1024;

bool holds_only_values(std::string_view frames) {
  while (const std::optional<std::string_view> frame = take_frame(frames)) {
    if (!frame->starts_with(static_cast<char>(wire::Status::value))) return false;
  }
  return true;
}

std::string failure_of(const Run& run, const Limits& limits) {
  const Reason& why = run.judgement.reason;
  if (const auto* said = why.as<std::string>()) return "is not accepted: " + *said;
  const auto* ended = why.as<reason::Ended>();
  const std::string errors = excerpt(trim(run.errors), 2000, 20);
  return (ended != nullptr ? describe_end(ended->end, limits) : "gave no valid answer") +
         (errors.empty() ? "" : ": " + errors);
}

// Whether, where they first differ, the answer has the output's integer cut down to 32 or 64 bits.
bool is_wrapped(const Data& answer, const Data& output) {
  constexpr std::string_view kGaps = " \t\r\n[],";
  const Words cut = split(answer.head(kMiB), kGaps), whole = split(output.head(kMiB), kGaps);
  const auto [less, more] = std::ranges::mismatch(cut, whole);
  if (less == cut.end() || more == whole.end()) return false;
  const auto low_bits = [](std::string_view word) -> std::optional<std::uint32_t> {
    const bool is_negative = word.starts_with('-');
    std::uint32_t bits = 0;
    for (const char digit : word.substr(is_negative ? 1 : 0)) {
      if (digit < '0' || digit > '9') return std::nullopt;
      bits = 10 * bits + (digit - '0');
    }
    return is_negative ? -bits : bits;
  };
  const auto size = [](const std::string& word) { return std::fabs(std::atof(word.c_str())); };
  return low_bits(*less) && low_bits(*less) == low_bits(*more) && size(*less) <= size(*more) &&
         size(*less) < 0x1p64 && size(*more) >= 0x1p31;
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

  // An overflow that also happens on an example, where its answer is right, is by design.
  bool overflows(const Case& test, const Data& output, const Cancel& cancel) {
    const Language& language = language_of(source_.submission);
    if (!language.has_big_integers && is_wrapped(test.answer.value(), output)) return true;
    if (!language.has_sanitizers || source_.role == Role::voter) return false;
    Reference& trapping = *trapping_.get([&] {
      return std::make_unique<Reference>(
          problem_, ReferenceSource{source_.submission, source_.label, Role::voter}, limits_);
    });
    const auto traps = [&](const Case& each) { return trapping.traps_on(each, cancel); };
    return traps(test) && !is_by_design_.get([&] {
      return std::ranges::any_of(problem_.tests, [&](const Case& example) {
        return example.answer && example.input.size() <= kLongestExample && traps(example);
      });
    });
  }

  const std::string& label() const { return source_.label; }

 private:
  bool traps_on(const Case& test, const Cancel& cancel) {
    std::unique_ptr<Executor> executor = borrow(cancel);
    const Run run = executor->run(test, cancel);
    give_back(std::move(executor));
    const auto* ended = run.judgement.reason.as<reason::Ended>();
    return ended != nullptr && (ended->end.signal == SIGILL || ended->end.signal == SIGTRAP);
  }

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
  Lazy<std::unique_ptr<Reference>> trapping_;
  Lazy<bool> is_by_design_;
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

  // One that gives the same answer without overflowing vouches for it.
  std::string overflowed(const Case& test, const Data& output,
                         const Cancel& cancel) const override {
    std::string label;
    for (Reference& reference : references_) {
      try {
        const bool overflows = reference.overflows(test, output, cancel);
        if (!overflows && references_.size() == 1) break;
        if (problem_.checker->check(test, reference.answer(test, false, cancel), cancel).verdict !=
            Verdict::AC)
          continue;
        if (!overflows) return {};
        label = reference.label();
      } catch (const ProblemFault&) {
        continue;  // so it gave no answer
      }
    }
    return label;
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
