// What all stages of drawn cases share: asking the validator and the oracle, one by one or in bulk.
#pragma once

#include <atomic>

#include "judge/base/lazy.hpp"
#include "judge/stress/capacity.hpp"

namespace gauntlet {

struct Stage {
  const Problem& problem;
  const Space& space;
  OracleCapacity capacity;
  std::uint64_t seed = 0;
  std::uint64_t first = 0;  // the number of its first case, among those of all stages
  std::uint64_t count = 0;
};

class DrawnSource : public CaseSource {
 public:
  explicit DrawnSource(const Stage& stage) : stage_(stage) {}

  std::uint64_t size() const override { return stage_.count; }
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

  // Sets the answer, if there is an oracle. Says what is wrong with the case, if anything.
  std::optional<Gap> answer(Case& test, const Values& input, bool afresh,
                            const Cancel& cancel) const;

  Stage stage_;

 private:
  CaseOrGap find(std::uint64_t index, bool afresh, std::string_view frame,
                 const Cancel& cancel) const;
  double patience() const;

  mutable std::atomic<std::uint64_t> asked_ = 0, late_ = 0;
};

}  // namespace gauntlet
