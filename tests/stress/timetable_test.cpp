// The shares of a search's time.
#include "judge/stress/timetable.hpp"

#include <gtest/gtest.h>

#include "judge/base/clock.hpp"

namespace gauntlet {
namespace {

struct SoManyCases : CaseSource {
  explicit SoManyCases(std::uint64_t its_count) : count(its_count) {}
  std::uint64_t size() const override { return count; }
  CaseOrGap at(std::uint64_t, const Cancel&) const override { return Gap::undrawn; }
  std::uint64_t count;
};

// A small stage, a large one, and one that is not essential.
std::vector<Stage> stages_ending_with(std::uint64_t count) {
  std::vector<Stage> stages;
  stages.push_back({.cases = std::make_unique<SoManyCases>(100), .is_essential = true});
  stages.push_back(
      {.cases = std::make_unique<SoManyCases>(2), .is_essential = true, .is_large = true});
  stages.push_back({std::make_unique<SoManyCases>(count)});
  return stages;
}

// In hours, so that the test's own time does not matter.
constexpr double kHour = 3600;
double hours_until(double deadline) { return std::round((deadline - now()) / kHour); }

TEST(Timetable, ALargeStageBeginsCasesOnlyForItsShareButFinishesThem) {
  const std::vector<Stage> stages = stages_ending_with(kEndless);
  Timetable timetable({5 * kHour, 20 * kHour}, stages);
  for (const std::size_t at : {0, 1}) {
    ASSERT_TRUE(timetable.begin(at, 0));
    EXPECT_EQ(hours_until(timetable.deadline().to_begin), 3);
    EXPECT_EQ(hours_until(timetable.deadline().to_answer), 20);
  }
  ASSERT_TRUE(timetable.begin(2, 0));
  EXPECT_EQ(hours_until(timetable.deadline().to_begin), 5);
}

TEST(Timetable, FewInputsAreAllRunWithinTheLongestTime) {
  const std::vector<Stage> stages = stages_ending_with(30);
  Timetable timetable({5 * kHour, 20 * kHour}, stages);
  ASSERT_TRUE(timetable.begin(0, 0));
  EXPECT_EQ(hours_until(timetable.deadline().to_begin), 20);
}

TEST(Timetable, AWaitForABuildCountsOnlyAgainstTheUsersSeconds) {
  const std::vector<Stage> stages = stages_ending_with(kEndless);
  for (const bool is_users : {false, true}) {
    Timetable timetable({20 * kHour, 20 * kHour, is_users}, stages);
    timetable.begin(0, 0);
    timetable.excuse(2 * kHour);
    EXPECT_EQ(hours_until(timetable.deadline().to_answer), is_users ? 20 : 22);
    EXPECT_EQ(timetable.patience(), is_users ? kHour : HUGE_VAL);
  }
}

TEST(Timetable, ACountIsNeverCutShort) {
  const std::vector<Stage> stages = stages_ending_with(kEndless);
  Timetable timetable({}, stages);
  for (const std::size_t at : {0, 1, 2}) {
    ASSERT_TRUE(timetable.begin(at, 0));
    EXPECT_EQ(timetable.deadline().to_begin, HUGE_VAL);
  }
}

}  // namespace
}  // namespace gauntlet
