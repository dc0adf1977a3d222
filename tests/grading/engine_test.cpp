// The engine's loops, called directly. The problem is to double a number, and solutions are real
// processes.
#include <gmock/gmock.h>

#include <atomic>
#include <thread>

#include "checker/spec/wire.hpp"
#include "judge/base/frames.hpp"
#include "judge/grading/confirm.hpp"
#include "judge/grading/search.hpp"

namespace gauntlet {
namespace {

using testing::ElementsAre;

TEST(InOrder, CommitsInOrderThoughWorkEndsOutOfOrder) {
  std::atomic<bool> second_is_done = false;
  std::vector<std::uint64_t> committed;
  const auto work = [&](std::uint64_t index, const Cancel&) -> Piece {
    while (index == 0 && !second_is_done) std::this_thread::yield();
    if (index == 2) second_is_done = true;
    return {[&, index] { committed.push_back(index); }};
  };
  in_order(4, 2, work, {});
  EXPECT_THAT(committed, ElementsAre(0, 1, 2, 3));
}

TEST(InOrder, ALastPieceCancelsAndDropsTheLaterOnes) {
  std::atomic<bool> later_has_begun = false;
  std::vector<std::uint64_t> committed;
  const auto work = [&](std::uint64_t index, const Cancel& dropped) -> Piece {
    if (index == 2) later_has_begun = true;
    while (index == 1 ? !later_has_begun : index == 2 && !dropped()) std::this_thread::yield();
    return {[&, index] { committed.push_back(index); }, index == 1};
  };
  in_order(1000, 3, work, {});
  EXPECT_THAT(committed, ElementsAre(0, 1));
}

TEST(InOrder, AnExceptionComesAfterTheEarlierPieces) {
  int committed = 0;
  const auto work = [&](std::uint64_t index, const Cancel&) -> Piece {
    if (index >= 3) throw JudgeError("piece " + std::to_string(index));
    return {[&] { ++committed; }};
  };
  EXPECT_THAT([&] { in_order(9, 4, work, {}); }, testing::ThrowsMessage<JudgeError>("piece 3"));
  EXPECT_EQ(committed, 3);
}

Case case_of(std::int64_t number) {
  return {std::to_string(number),
          make_group({}),
          Data(std::to_string(number)),
          Data(std::to_string(2 * number)),
          {static_cast<std::uint64_t>(number)}};
}

TEST(Search, TakesBetterNeighboursToAFixedPointAndTriesNoInputTwice) {
  std::vector<std::string> tried;
  const auto neighbours = [](const Case& best, const Offer& offer) {
    for (const std::int64_t number :
         {std::uint64_t{0}, best.size.amount / 2, best.size.amount - 1}) {
      if (offer(case_of(number)) != Choice::refused) return;
    }
  };
  const auto is_large = [&](const Case& each) {
    tried.push_back(each.name);
    return each.size.amount >= 9;
  };
  EXPECT_EQ(search_from(case_of(40), {neighbours, is_large, [] { return true; }}).name, "9");
  EXPECT_THAT(tried, ElementsAre("0", "20", "10", "5", "9", "4", "8"));
  int budget = 2;
  EXPECT_EQ(search_from(case_of(40), {neighbours, is_large, [&] { return budget-- > 0; }}).name,
            "20");
}

const Signature kTwice{{"twice", {{"x", {Kind::int32}}}, {Kind::int32}}};

class Numbers : public CaseSource {
 public:
  std::uint64_t size() const override { return 5000; }
  CaseOrGap at(std::uint64_t index, const Cancel& /*cancel*/) const override {
    return case_of(static_cast<std::int64_t>(index));
  }
  bool pack(std::span<const std::uint64_t> indexes, Batch& batch,
            const Cancel& /*cancel*/) const override {
    for (std::uint32_t at = 0; at < indexes.size(); ++at) {
      const auto number = static_cast<std::int64_t>(indexes[at]);
      append_frame(batch.requests, [&] { wire::append_case(batch.requests, {{number}}, kTwice); });
      append_frame(batch.answers,
                   [&] { wire::append_answer(batch.answers, {2 * number}, {}, kTwice); });
      batch.count(at, number, [] { return ""; });
    }
    return true;
  }
};

class EitherSign : public Checker {
 public:
  Judgement check(const Case& test, const Data& output, const Cancel& /*cancel*/) const override {
    return {std::abs(std::stoi(output.text())) == std::stoi(test.answer->text()) ? Verdict::AC
                                                                                 : Verdict::WA};
  }
};

class Engine : public testing::TestWithParam<Pace> {
 protected:
  Engine() {
    problem.function = {kTwice};
    problem.checker = token_checker();
  }

  Swept sweep(const std::string& body, int jobs = 2, std::set<Verdict> known = {}) {
    const std::string text = "calls = []\ndef twice(x):\n  calls.append(x)\n  " + body + "\n";
    program = build_for(problem, {.name = "a.py", .text = text}, Role::submission, {});
    Slots slots(jobs);
    return run_sweep({problem, program, limits}, {numbers, GetParam(), 0, std::move(known)}, slots,
                     [](auto) {}, {});
  }

  Confirmation confirmed(const FailedRun& failed) {
    Slots slots(1);
    return confirm({problem, program, limits}, numbers, failed, slots, {});
  }

  Problem problem;
  Program program;
  Limits limits;
  Numbers numbers;
};

INSTANTIATE_TEST_SUITE_P(Paces, Engine, testing::Values(Pace::timed, Pace::batched),
                         [](const auto& info) {
                           return info.param == Pace::timed ? "timed" : "batched";
                         });

TEST_P(Engine, ASweepStopsAtTheFirstFailureWithAnyNumberOfJobs) {
  for (const int jobs : {1, 4}) {
    const Swept swept = sweep("return 2 * x + (x in (700, 701, 2050))", jobs);
    EXPECT_EQ(swept.failed.value().index, 700);
    EXPECT_EQ(swept.failed->run.output.text(), "1401\n");
    EXPECT_EQ(swept.tally.measures.cases, 700);
  }
}

TEST_P(Engine, UnequalBytesAreForTheCheckerToJudge) {
  problem.checker = std::make_unique<EitherSign>();
  EXPECT_EQ(sweep("return -2 * x - (x == 600)").failed.value().index, 600);
}

TEST_P(Engine, ACrashIsPinnedOnItsCaseAndAKnownOneIsPassedOver) {
  const std::string body = "return 2 * x + 0 // (x - 77) + (x == 90)";
  const FailedRun crash = sweep(body).failed.value();
  EXPECT_EQ(crash.index, 77);
  EXPECT_EQ(crash.run.verdict(), Verdict::RTE);
  EXPECT_THAT(confirmed(crash).found.run.errors, testing::HasSubstr("ZeroDivisionError"));
  EXPECT_EQ(sweep(body, 2, {Verdict::RTE}).failed.value().index, 90);
}

TEST_P(Engine, ConfirmingTellsABugFromLeakedState) {
  const Confirmation bug = confirmed(sweep("return 2 * x + (x == 5)").failed.value());
  EXPECT_EQ(bug.found.calls.size(), 1);
  EXPECT_EQ(bug.found.run.verdict(), Verdict::WA);
  const Confirmation leak = confirmed(sweep("return 2 * x + (len(calls) == 6)").failed.value());
  EXPECT_EQ(leak.found.calls.size(), 6);
  EXPECT_TRUE(leak.repeats);
}

TEST_P(Engine, WhatDoesNotComeAgainStillStands) {
  sweep("return 2 * x + (x == 9)");
  const Confirmation wrong = confirmed({3, 0, {{Verdict::WA}, Data("7")}});
  EXPECT_EQ(wrong.found.run.verdict(), Verdict::WA);
  EXPECT_FALSE(wrong.repeats);
  EXPECT_EQ(confirmed({3, 0, {{Verdict::TLE}}}).found.run.verdict(), Verdict::TLE);
  // The answer that it was first held against was at fault.
  EXPECT_EQ(confirmed({3, 0, {{Verdict::WA}, Data("6")}}).found.run.verdict(), Verdict::AC);
}

}  // namespace
}  // namespace gauntlet
