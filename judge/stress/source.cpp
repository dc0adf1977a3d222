#include "judge/stress/source.hpp"

#include <fmt/format.h>

#include "checker/spec/literal.hpp"
#include "checker/spec/wire.hpp"
#include "judge/base/clock.hpp"
#include "judge/base/frames.hpp"

namespace gauntlet {

// A rare case within the caps may still be too much for the reference, and is then passed over.
double DrawnSource::patience() const {
  return (late_ < 2 ? 3 : 0.5) + 10 * stage_.capacity.least_seconds;
}

std::optional<Gap> DrawnSource::answer(Case& test, const Values& input, bool afresh,
                                       const Cancel& cancel) const {
  const Oracle* oracle = stage_.problem.oracle.get();
  if (oracle == nullptr) return std::nullopt;
  constexpr std::uint64_t kMostLate = 20;
  const double seconds = patience() * (afresh ? 10 : 1), began = now();
  test.answer = answer_within(seconds, *oracle, test, afresh, cancel);
  ++asked_;
  if (now() - began >= seconds && ++late_ >= kMostLate && 500 * late_ > asked_) {
    throw ProblemFault(
        fmt::format("the reference does not finish on many small cases, such as {}; they may be "
                    "invalid, which --where or --validator can rule out",
                    excerpt(trim(test.input.text()), 200, 10)));
  }
  if (!test.answer) return Gap::unanswered;
  if (!stage_.space.keeps_promises(input, test.answer)) return Gap::invalid;
  return std::nullopt;
}

CaseOrGap DrawnSource::find(std::uint64_t index, bool afresh, std::string_view frame,
                            const Cancel& cancel) const {
  const Problem& problem = stage_.problem;
  Values input;
  const std::optional<Made> made = make(index, input, cancel);
  if (!made) return Gap::undrawn;
  Case test = stage_.space.case_of(
      fmt::format("case {} ({})", stage_.first + index + 1, made->shape), input);
  if (problem.validate && !problem.validate(test, cancel).empty()) return Gap::invalid;
  if (!made->wants_answer) return test;
  if (frame.empty()) {
    if (const std::optional<Gap> gap = answer(test, input, afresh, cancel)) return *gap;
    return test;
  }
  const std::optional<wire::Answer> read = wire::read_answer(frame, problem.function->signature);
  if (!read) return Gap::unanswered;
  test.answer = Data(to_literal(read->value) + "\n");
  if (!stage_.space.keeps_promises(input, test.answer)) return Gap::invalid;
  return test;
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

// A validator and the promises about answers are asked only where two answers differ.
bool DrawnSource::pack(std::span<const std::uint64_t> indexes, Batch& batch,
                       const Cancel& cancel) const {
  const Problem& problem = stage_.problem;
  if (!problem.function) return false;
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
    const Size size = is_longest ? stage_.space.size_of(input) : Size();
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
