// How a search shares its time among the stages. The order of the cases never depends on the clock,
// only where each stage is cut short.
#pragma once

#include <cmath>
#include <span>

#include "judge/grading/sweep.hpp"
#include "judge/problem/input_space.hpp"

namespace gauntlet {

// In seconds. Infinite where a count ends the search.
struct Budget {
  double usual = HUGE_VAL;
  double longest = HUGE_VAL;  // for the essential stages, and while new behaviour appears
  bool is_users = false;      // then a wait for a build counts too
};

class Timetable {
 public:
  // The search starts now.
  Timetable(const Budget& budget, std::span<const Stage> stages);

  // Is asked of each stage in turn. False if there is no time for it.
  bool begin(std::size_t at, double news_at);
  Deadline deadline() const { return deadline_; }
  // How long a stage may wait for a build.
  double patience() const { return patience_; }
  // Takes note of such a wait, and returns how much of it does not count.
  double excuse(double waited);

 private:
  Budget budget_;
  std::span<const Stage> stages_;
  std::size_t essential_ = 0;  // so many stages
  double began_, stage_began_;
  double patience_;
  Deadline deadline_;         // of the stage that has begun
  double kept_share_ = 0;     // for the stages to come
  double large_seconds_ = 0;  // so far
  double spared_ = 0;         // of the essential stages' time, what the usual time does not count
};

}  // namespace gauntlet
