// Numbered runs of cases, stored or drawn.
#pragma once

#include <span>

#include "judge/problem/case.hpp"

namespace gauntlet {

// Why an index has no case.
enum class Gap : std::uint8_t {
  undrawn,     // the drawing found no valid one
  invalid,     // a validator rejects it, or its answer breaks a constraint
  unanswered,  // the reference failed on it
};
using CaseOrGap = std::variant<Case, Gap>;

// Many cases for a function, as frames of the wire, without a Case for each.
struct Batch {
  std::vector<std::uint32_t> positions;  // of each case, among the indexes that were asked for
  std::string requests;
  std::string answers;  // empty if the cases have none
  Size largest;
  std::uint32_t largest_at = 0;  // the position of the first case of that size

  // Call for each request. `label` makes the size's label, and is rarely called.
  template <class Label>
  void count(std::uint32_t position, std::uint64_t size, const Label& label) {
    positions.push_back(position);
    if (size <= largest.amount) return;
    largest = {size, label()};
    largest_at = position;
  }
  void clear() {
    positions.clear();
    requests.clear();
    answers.clear();
    largest = {};
    largest_at = 0;
  }
};

// Every member may be called from several threads at once, and may throw a ProblemFault.
class CaseSource {
 public:
  virtual ~CaseSource() = default;
  virtual std::uint64_t size() const = 0;
  // The same for the same index.
  virtual CaseOrGap at(std::uint64_t index, const Cancel& cancel) const = 0;
  // The same case, with an answer that cannot rest on what a reference was asked before.
  virtual CaseOrGap afresh(std::uint64_t index, const Cancel& cancel) const {
    return at(index, cancel);
  }
  // How many cases in a row are made together, and so belong in one shard.
  virtual std::uint64_t together() const { return 1; }

  // Fills an empty batch with those cases, leaving out the undrawn. Returns false if they must be
  // taken one by one.
  virtual bool pack(std::span<const std::uint64_t> /*indexes*/, Batch& /*batch*/,
                    const Cancel& /*cancel*/) const {
    return false;
  }
  // A case of a batch, given the contents of its frames, for a source that can spare its oracle.
  virtual CaseOrGap unpack(std::uint64_t index, std::string_view /*request*/,
                           std::string_view /*answer*/, const Cancel& cancel) const {
    return at(index, cancel);
  }
};

// Refers to the cases.
class CaseList : public CaseSource {
 public:
  explicit CaseList(std::span<const Case> cases) : cases_(cases) {}
  std::uint64_t size() const override { return cases_.size(); }
  CaseOrGap at(std::uint64_t index, const Cancel& /*cancel*/) const override {
    return cases_[index];
  }

 private:
  std::span<const Case> cases_;
};

struct Shard {
  std::uint64_t index = 0;  // from 0
  std::uint64_t count = 1;
};

// Every Nth case, so that each shard has small and large ones. Refers to the whole.
std::unique_ptr<CaseSource> shard_of(const CaseSource& whole, Shard shard);
// So many cases, from that one on.
std::unique_ptr<CaseSource> stretch_of(std::shared_ptr<const CaseSource> whole, std::uint64_t first,
                                       std::uint64_t count);

}  // namespace gauntlet
