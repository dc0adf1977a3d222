// What all kinds of drawn cases share: asking the validator and the oracle, one by one or in bulk.
#pragma once

#include <atomic>

#include "judge/base/lazy.hpp"
#include "judge/problem/admit.hpp"
#include "judge/stress/capacity.hpp"

namespace gauntlet {

struct DrawingContext {
  const Problem& problem;
  std::shared_ptr<const Space> space;
  OracleCapacity capacity;
  std::uint64_t seed = 0;
};

// An endless run of one kind of case. Each has its shape for a name.
class DrawnSource : public CaseSource {
 public:
  explicit DrawnSource(const DrawingContext& context) : context_(context) {}

  std::uint64_t size() const override { return kEndless; }
  CaseOrGap at(std::uint64_t index, const Cancel& cancel) const override;
  CaseOrGap afresh(std::uint64_t index, const Cancel& cancel) const override;
  bool pack(std::span<const std::uint64_t> indexes, Batch& batch,
            const Cancel& cancel) const override;
  CaseOrGap unpack(std::uint64_t index, std::string_view request, std::string_view answer,
                   const Cancel& cancel) const override;

 protected:
  struct Made {
    std::string_view shape;
    bool wants_answer = true;
  };
  virtual std::optional<Made> make(std::uint64_t index, Values& input,
                                   const Cancel& cancel) const = 0;

  // The case with its answer, if there is an oracle and the case is admitted.
  CaseOrGap answered(Case test, bool afresh, const Cancel& cancel) const;

  DrawingContext context_;

 private:
  CaseOrGap admitted(Case test, const AskOracle& ask, const Cancel& cancel) const;
  Data ask_oracle(const Case& test, bool afresh, const Cancel& cancel) const;
  CaseOrGap find(std::uint64_t index, bool afresh, std::string_view frame,
                 const Cancel& cancel) const;
  double patience() const;

  mutable std::atomic<std::uint64_t> asked_ = 0, late_ = 0;
};

}  // namespace gauntlet
