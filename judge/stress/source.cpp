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
  if (now() - began >= seconds && ++late_ >= kMostLate && 500 * late_ > asked_) {
    throw ProblemFault(
        fmt::format("the reference does not finish on many small cases, such as {}; they may be "
                    "invalid, which --where or --validator can rule out",
                    excerpt(trim(test.input.text()), 200, 10)));
  }
  if (!answer) throw NoAnswer("", Verdict::RTE);
  return std::move(*answer);
}

CaseOrGap DrawnSource::admitted(Case test, const AskOracle& ask, const Cancel& cancel) const {
  const Admission admission = admit(context_.problem, test, ask, cancel);
  if (admission.is_admitted()) return test;
  return admission.kind == Admission::Kind::invalid ? Gap::invalid : Gap::unanswered;
}

CaseOrGap DrawnSource::answered(Case test, bool afresh, const Cancel& cancel) const {
  const AskOracle ask = [&](const Case& asked) { return ask_oracle(asked, afresh, cancel); };
  return admitted(std::move(test), context_.problem.oracle ? ask : nullptr, cancel);
}

CaseOrGap DrawnSource::find(std::uint64_t index, bool afresh, std::string_view frame,
                            const Cancel& cancel) const {
  Values input;
  const std::optional<Made> made = make(index, input, cancel);
  if (!made) return Gap::undrawn;
  Case test = context_.space->case_of(std::string(made->shape), input);
  if (!made->wants_answer) return admitted(std::move(test), nullptr, cancel);
  if (frame.empty()) return answered(std::move(test), afresh, cancel);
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
  if (!problem.function || problem.validate) return false;
  Values input;
  std::size_t longest = 0;
  for (std::uint32_t position = 0; position < indexes.size(); ++position) {
    if (!make(indexes[position], input, cancel)) continue;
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
