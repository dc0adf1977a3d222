// One solution's way through the stages. It ends at the first failure on a certain input. One on a
// possible input, an overflow, or an answer that cannot be compared is kept while the search goes
// on.
#pragma once

#include "judge/grading/grader.hpp"
#include "judge/stress/engine.hpp"
#include "judge/stress/subject.hpp"
#include "judge/stress/timetable.hpp"

namespace gauntlet {

class FailureSearch {
 public:
  FailureSearch(Grader& grader, const Submission& submission, const Drawn& drawn,
                const StressPlan& plan);

  std::optional<Confirmation> run(const Budget& budget);
  bool is_decided() const { return is_decided_; }
  // All but the seed.
  Searched searched() const;

 private:
  bool waits_for_build(const Stage& stage, double deadline);
  void sweep(const Stage& stage, Deadline deadline);
  void sanitize(const Stage& stage, const CaseSource& cases, Deadline deadline);
  bool adds_nothing(const Case& test, const Run& run) const;
  void take(Confirmation failure, const std::string& number);
  void take_overflow(Confirmation failure);
  void blame_own_answer(Confirmation& failure) const;

  Grader& grader_;
  const Problem& problem_ = grader_.solution.problem;
  const Drawn& drawn_;
  const StressPlan& plan_;
  Subject subject_;
  std::vector<Stage> own_stages_;
  const std::vector<Stage>& stages_ = drawn_.stages_for ? own_stages_ : drawn_.stages;
  std::optional<Confirmation> best_;
  bool is_decided_ = false;
  bool is_over_ = false;
  int possible_limits_ = 0;
  std::uint64_t stage_starts_at_ = 0;  // among the cases of all stages and shards
  std::uint64_t best_ends_at_ = 0;
  std::string harmless_overflow_;
};

}  // namespace gauntlet
