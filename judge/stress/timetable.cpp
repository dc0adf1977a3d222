#include "judge/stress/timetable.hpp"

#include "judge/base/clock.hpp"

namespace gauntlet {
namespace {

// Enough to start a process on a busy machine.
constexpr double kLeastSeconds = 0.1;
// Of the longest time: for one essential stage, and for all of those that are large.
constexpr double kShareOfAStage = 0.15, kShareOfTheLarge = 0.6;
// However long the essential stages take, the rest of the usual time is left to the others.
constexpr double kEssentialShare = 0.3;

}  // namespace

Timetable::Timetable(const Budget& budget, std::span<const Stage> stages)
    : budget_(budget),
      stages_(stages),
      began_(now()),
      stage_began_(began_),
      patience_(budget.is_users ? kShareOfAStage * budget.longest : HUGE_VAL) {
  for (std::size_t at = 0; at < stages.size(); ++at) {
    kept_share_ += stages[at].kept_time;
    if (stages[at].is_essential) essential_ = at + 1;
  }
}

bool Timetable::begin(std::size_t at, double news_at) {
  const Stage& stage = stages_[at];
  const double last_began = std::exchange(stage_began_, now()), spent = now() - began_;
  if (at > 0 && stages_[at - 1].is_large) large_seconds_ += now() - last_began;
  if (at == essential_ && at > 0) spared_ = std::max(0.0, spent - kEssentialShare * budget_.usual);
  kept_share_ -= stage.kept_time;
  const double wanted =
      at < essential_ ? HUGE_VAL : std::max(budget_.usual + spared_, 2 * (news_at - began_));
  double end = began_ + std::min(wanted, budget_.longest) * (1 - kept_share_);
  if (at == 0 || stage.kept_time > 0) end = std::max(end, now() + kLeastSeconds);
  // Most bugs show on small cases, so a slow solution must leave time for those. And one that is
  // slow to start must get to the large ones, unless it can run all that there are.
  const bool is_endless = stages_.back().cases->size() > kEndless / 2;
  double share = is_endless && (at < essential_ || stage.is_large)
                     ? kShareOfAStage * budget_.longest
                     : HUGE_VAL;
  if (is_endless && stage.is_large && share < HUGE_VAL)
    share = std::min(
        share, kShareOfTheLarge * (at < essential_ ? budget_.longest : spent) - large_seconds_);
  deadline_ = {std::min(end, now() + std::max(share, at == 0 ? kLeastSeconds : 0)), end};
  return now() < deadline_.to_begin;
}

double Timetable::excuse(double waited) {
  patience_ -= waited;
  if (budget_.is_users) return 0;
  began_ += waited;
  stage_began_ += waited;
  deadline_ = {deadline_.to_begin + waited, deadline_.to_answer + waited};
  return waited;
}

}  // namespace gauntlet
