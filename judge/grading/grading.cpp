#include "judge/grading/grading.hpp"

#include "judge/grading/judge.hpp"

namespace gauntlet {
namespace {

// Every Nth pair of cases, so that each shard has small and large ones, and both of a pair that a
// source makes together.
class Shard : public CaseSource {
 public:
  Shard(const CaseSource& whole, const StressPlan& plan) : whole_(whole), plan_(plan) {}

  std::uint64_t size() const override {
    const std::uint64_t round = 2 * plan_.shards;
    const std::uint64_t rest = whole_.size() % round;
    return whole_.size() / round * 2 +
           std::min<std::uint64_t>(2, rest - std::min(rest, 2 * plan_.shard));
  }
  Case at(std::uint64_t index, const Cancel& cancel) const override {
    return whole_.at(in_whole(index), cancel);
  }
  bool pack(std::span<const std::uint64_t> indexes, Batch& batch) const override {
    std::vector<std::uint64_t> mapped(indexes.begin(), indexes.end());
    for (std::uint64_t& index : mapped) index = in_whole(index);
    return whole_.pack(mapped, batch);
  }
  void offer_smaller(const Case& failing, const Offer& offer, const Cancel& cancel) const override {
    whole_.offer_smaller(failing, offer, cancel);
  }

 private:
  std::uint64_t in_whole(std::uint64_t index) const {
    return (index / 2 * plan_.shards + plan_.shard) * 2 + index % 2;
  }

  const CaseSource& whole_;
  const StressPlan& plan_;
};

int judge_and_report(Judge& judge, Started started, const std::vector<Submission>& submissions) {
  for (const Submission& submission : submissions) started.files.push_back(submission.name);
  return judge.report(std::move(started), [&] {
    judge.judge_all(submissions,
                    [&](std::size_t /*position*/, Result& result) { judge.emit(result); });
  });
}

}  // namespace

int submit(const Task& task, const std::vector<Submission>& submissions, const CaseSource& cases) {
  Judge judge(task, cases, {});
  return judge_and_report(judge, {.command = "submit"}, submissions);
}

int stress(const Task& task, const std::vector<Submission>& submissions, const CaseSource& cases,
           const StressPlan& plan) {
  const Shard shard(cases, plan);
  Method method{.is_stress = true};
  if (plan.seconds) method.seconds = *plan.seconds / static_cast<double>(submissions.size());
  Judge judge(task, shard, method);
  return judge_and_report(judge, {.command = "stress", .seed = plan.seed, .scope = plan.scope},
                          submissions);
}

}  // namespace gauntlet
