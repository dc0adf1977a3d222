// From drawn values to cases: asking the validator and the oracle, one by one or in bulk.
#pragma once

#include <atomic>
#include <mutex>

#include "judge/problem/admit.hpp"
#include "judge/stress/capacity.hpp"

namespace gauntlet {

struct Made {
  std::string_view shape;  // is the case's name
  std::uint32_t tests = 1;
};

// An endless run of inputs, the same for the same index. It is called from several threads at once.
using InputKind =
    std::function<std::optional<Made>(std::uint64_t index, Values& input, const Cancel&)>;

struct DrawingContext {
  const Problem& problem;
  std::shared_ptr<const Space> space;
  OracleCapacity capacity;
  std::uint64_t seed = 0;
};

enum class Asking : std::uint8_t {
  in_bulk,     // the oracle answers these at once, and a function gets them in batches
  one_by_one,  // they are large, or may be slow
  patiently,   // one that it does not answer in a few seconds is only run, and soon all are
  never,
};

class DrawnSource : public CaseSource {
 public:
  DrawnSource(DrawingContext context, InputKind kind, Asking asking)
      : context_(std::move(context)), make_(std::move(kind)), asking_(asking) {}

  std::uint64_t size() const override { return kEndless; }
  CaseOrGap at(std::uint64_t index, const Cancel& cancel) const override;
  CaseOrGap afresh(std::uint64_t index, const Cancel& cancel) const override;
  bool pack(std::span<const std::uint64_t> indexes, Batch& batch,
            const Cancel& cancel) const override;
  CaseOrGap unpack(std::uint64_t index, std::string_view request, std::string_view answer,
                   const Cancel& cancel) const override;

 private:
  CaseOrGap admitted(Case test, const AskOracle& ask, const Cancel& cancel) const;
  Data ask_oracle(const Case& test, bool afresh, const Cancel& cancel) const;
  CaseOrGap answered_if_in_time(std::uint64_t index, Case test, bool afresh,
                                const Cancel& cancel) const;
  CaseOrGap find(std::uint64_t index, bool afresh, std::string_view frame,
                 const Cancel& cancel) const;
  double patience() const;

  DrawingContext context_;
  InputKind make_;
  Asking asking_;
  mutable std::atomic<std::uint64_t> asked_ = 0, late_ = 0;
  mutable std::mutex mutex_;
  mutable std::set<std::uint64_t> answered_;  // patiently
};

}  // namespace gauntlet
