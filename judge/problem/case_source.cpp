#include "judge/problem/case_source.hpp"

namespace gauntlet {
namespace {

// Some of another source's cases. `in_whole` gives the index that each has there.
template <class Whole, class Mapping>
class SomeCases : public CaseSource {
 public:
  SomeCases(Whole whole, std::uint64_t size, Mapping in_whole)
      : whole_(std::move(whole)), size_(size), in_whole_(in_whole) {}
  std::uint64_t size() const override { return size_; }

  CaseOrGap at(std::uint64_t index, const Cancel& cancel) const override {
    return whole_->at(in_whole_(index), cancel);
  }
  CaseOrGap afresh(std::uint64_t index, const Cancel& cancel) const override {
    return whole_->afresh(in_whole_(index), cancel);
  }
  bool pack(std::span<const std::uint64_t> indexes, Batch& batch,
            const Cancel& cancel) const override {
    std::vector<std::uint64_t> mapped(indexes.size());
    std::ranges::transform(indexes, mapped.begin(), in_whole_);
    return whole_->pack(mapped, batch, cancel);
  }
  CaseOrGap unpack(std::uint64_t index, std::string_view request, std::string_view answer,
                   const Cancel& cancel) const override {
    return whole_->unpack(in_whole_(index), request, answer, cancel);
  }

 private:
  Whole whole_;
  std::uint64_t size_;
  Mapping in_whole_;
};

}  // namespace

std::unique_ptr<CaseSource> shard_of(const CaseSource& whole, Shard shard) {
  const std::uint64_t step = whole.together(), round = step * shard.count;
  const std::uint64_t rest = whole.size() % round;
  const std::uint64_t size =
      whole.size() / round * step + std::min(step, rest - std::min(rest, step * shard.index));
  return std::unique_ptr<CaseSource>(new SomeCases(&whole, size, [=](std::uint64_t index) {
    return (index / step * shard.count + shard.index) * step + index % step;
  }));
}

std::unique_ptr<CaseSource> stretch_of(std::shared_ptr<const CaseSource> whole, std::uint64_t first,
                                       std::uint64_t count) {
  return std::unique_ptr<CaseSource>(
      new SomeCases(std::move(whole), count, [=](std::uint64_t index) { return first + index; }));
}

}  // namespace gauntlet
