// How a submission's cases add up to its score: a fold over a tree of groups.
#pragma once

#include <functional>
#include <span>

#include "judge/problem/case.hpp"

namespace gauntlet {

// What a case or a group comes to.
struct Grade {
  Verdict verdict = Verdict::AC;
  double points = 0;
};

// A group, or a single case. Its functions throw a ProblemFault where the problem's own programs
// break the rules of its format.
struct ScoreTree {
  std::string name;

  std::optional<std::size_t> test;  // a case's position among the problem's tests
  std::function<double(const Judgement&)> points_for;
  bool failure_ends_all = false;  // no later group counts if this case fails

  std::vector<ScoreTree> parts;
  std::function<Grade(std::span<const Grade>, const Cancel&)> combine;
  Words needs;                    // earlier groups that must pass, or this one gets 0 unseen
  bool stops_at_failure = false;  // the parts after one that fails do not count
  std::optional<double> best;     // the points of a perfect solution, if there is a bound
};

struct GroupScore {
  std::string name;
  std::optional<Verdict> verdict;  // absent if its cases did not count
  double points = 0;
  std::optional<double> best;
};

struct Score {
  Verdict verdict = Verdict::AC;  // of the whole tree, which may accept in spite of failed cases
  double points = 0;
  std::optional<double> best;
  std::vector<GroupScore> groups;  // a group comes before those within it

  bool is_best() const;
};

// `judgement_of` is asked only for the cases that count, in their order. Absent if one of those is
// a JE.
std::optional<Score> score_of(const ScoreTree& tree,
                              const std::function<Judgement(std::size_t test)>& judgement_of,
                              const Cancel& cancel);

// The usual ways to combine. Each takes the verdict of the first part that fails.
Grade sum_of(std::span<const Grade> parts, const Cancel& cancel = {});
Grade least_of(std::span<const Grade> parts, const Cancel& cancel = {});

// Its parts all pass and it gets the points, or it gets none.
ScoreTree all_or_nothing(std::string name, double points, std::vector<ScoreTree> parts);
// A case that gets the points if it passes.
ScoreTree case_worth(std::size_t test, double points);

// Points that were added up in another order still count as the same.
bool are_same_points(double a, double b);

}  // namespace gauntlet
