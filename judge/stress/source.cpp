#include "judge/stress/source.hpp"

#include <fmt/format.h>

#include "checker/spec/literal.hpp"
#include "checker/spec/wire.hpp"
#include "judge/base/clock.hpp"
#include "judge/base/frames.hpp"

namespace gauntlet {

// A rare case within the caps may still be too much for the reference, and is then passed over.
double DrawnSource::patience() const {
  return (late_ < 2 ? 3 : 0.5) + 10 * context_.capacity.least_seconds;
}

Data DrawnSource::ask_oracle(const Case& test, bool afresh, const Cancel& cancel) const {
  constexpr std::uint64_t kMostLate = 20;
  const double seconds = patience() * (afresh ? 10 : 1), began = now();
  std::optional<Data> answer =
      answer_within(seconds, *context_.problem.oracle, test, afresh, cancel);
  ++asked_;
  const bool is_late = now() - began >= seconds;
  if (is_late && ++late_ >= kMostLate && 500 * late_ > asked_ && asking_ == Asking::in_bulk) {
    throw ProblemFault(
        fmt::format("the reference does not finish on many small cases, such as {}; they may be "
                    "invalid, which --where or --validator can rule out",
                    excerpt(trim(test.input.text()), 200, 10)));
  }
  if (!answer) throw NoAnswer("", is_late ? Verdict::TLE : Verdict::RTE);
  return std::move(*answer);
}

CaseOrGap DrawnSource::admitted(Case test, const AskOracle& ask, const Cancel& cancel) const {
  const Admission admission = admit(context_.problem, test, ask, cancel);
  if (admission.is_admitted()) return test;
  return admission.kind == Admission::Kind::invalid ? Gap::invalid : Gap::unanswered;
}

// A crash of the reference speaks against a case, as always. Its slowness does not.
CaseOrGap DrawnSource::answered_if_in_time(std::uint64_t index, Case test, bool afresh,
                                           const Cancel& cancel) const {
  std::unique_lock lock(mutex_);
  bool goes_without = !answered_.contains(index) && (afresh || late_ >= 2);
  lock.unlock();
  const AskOracle ask = [&](const Case& asked) {
    try {
      return ask_oracle(asked, afresh, cancel);
    } catch (const NoAnswer& silence) {
      goes_without = silence.verdict == Verdict::TLE;
      throw;
    }
  };
  CaseOrGap found = goes_without ? Gap::unanswered : admitted(test, ask, cancel);
  if (goes_without) return admitted(std::move(test), nullptr, cancel);
  lock.lock();
  answered_.insert(index);
  return found;
}

CaseOrGap DrawnSource::find(std::uint64_t index, bool afresh, std::string_view frame,
                            const Cancel& cancel) const {
  Values input;
  const std::optional<Made> made = make_(index, input, cancel);
  if (!made) return Gap::undrawn;
  Case test = context_.space->case_of(std::string(made->shape), input);
  test.tests = made->tests;
  if (asking_ == Asking::never || !context_.problem.oracle)
    return admitted(std::move(test), nullptr, cancel);
  if (asking_ == Asking::patiently)
    return answered_if_in_time(index, std::move(test), afresh, cancel);
  if (frame.empty()) {
    return admitted(
        std::move(test), [&](const Case& asked) { return ask_oracle(asked, afresh, cancel); },
        cancel);
  }
  const auto read = wire::read_answer(frame, context_.problem.function->signature);
  if (!read) return Gap::unanswered;
  return admitted(
      std::move(test), [&](const Case&) { return Data(to_literal(read->value) + "\n"); }, cancel);
}

CaseOrGap DrawnSource::at(std::uint64_t index, const Cancel& cancel) const {
  return find(index, false, "", cancel);
}

CaseOrGap DrawnSource::afresh(std::uint64_t index, const Cancel& cancel) const {
  return find(index, true, "", cancel);
}

CaseOrGap DrawnSource::unpack(std::uint64_t index, std::string_view /*request*/,
                              std::string_view answer, const Cancel& cancel) const {
  return find(index, false, answer, cancel);
}

// A batch is admitted only where two answers differ, so one that a validator must see is no batch.
bool DrawnSource::pack(std::span<const std::uint64_t> indexes, Batch& batch,
                       const Cancel& cancel) const {
  const Problem& problem = context_.problem;
  if (!problem.function || problem.validate || asking_ != Asking::in_bulk) return false;
  Values input;
  std::size_t longest = 0;
  for (std::uint32_t position = 0; position < indexes.size(); ++position) {
    if (!make_(indexes[position], input, cancel)) continue;
    const std::size_t before = batch.requests.size();
    append_frame(batch.requests,
                 [&] { wire::append_case(batch.requests, input, problem.function->signature); });
    // Measuring costs more than drawing, so it is kept for the longest requests.
    const bool is_longest = batch.requests.size() - before > longest;
    longest = std::max(longest, batch.requests.size() - before);
    const Size size = is_longest ? context_.space->size_of(input) : Size();
    batch.count(position, size.amount, [&] { return size.label; });
  }
  if (!problem.oracle || batch.positions.empty()) return true;
  const double deadline = now() + patience();
  try {
    return problem.oracle->answer_all(batch,
                                      [&] { return (cancel && cancel()) || now() > deadline; });
  } catch (const Cancelled&) {
    throw_if(cancel);
    return false;
  }
}

}  // namespace gauntlet
