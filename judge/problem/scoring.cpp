#include "judge/problem/scoring.hpp"

#include <cmath>

namespace gauntlet {
namespace {

struct Fold {
  const std::function<Judgement(std::size_t)>& judgement_of;
  const Cancel& cancel;
  std::vector<GroupScore> groups;
  bool has_judge_error = false;
  bool has_ended = false;

  bool has_passed(const std::string& name) const {
    const auto found = std::ranges::find(groups, name, &GroupScore::name);
    return found != groups.end() && found->verdict == Verdict::AC;
  }

  void pass_over(const ScoreTree& tree) {
    if (!tree.test) groups.push_back({tree.name, std::nullopt, 0, tree.best});
    for (const ScoreTree& part : tree.parts) pass_over(part);
  }

  Grade grade_of(const ScoreTree& tree) {
    if (tree.test) {
      const Judgement judgement = judgement_of(*tree.test);
      has_judge_error = judgement.verdict == Verdict::JE;
      has_ended = has_ended || (tree.failure_ends_all && judgement.verdict != Verdict::AC);
      return {judgement.verdict, has_judge_error ? 0 : tree.points_for(judgement)};
    }
    if (has_ended ||
        !std::ranges::all_of(tree.needs, [&](const auto& name) { return has_passed(name); })) {
      pass_over(tree);
      return {Verdict::WA, 0};
    }
    const std::size_t row = groups.size();
    groups.push_back({tree.name, std::nullopt, 0, tree.best});
    std::vector<Grade> grades;
    for (const ScoreTree& part : tree.parts) {
      if (tree.stops_at_failure && !grades.empty() && grades.back().verdict != Verdict::AC) {
        pass_over(part);
      } else {
        grades.push_back(grade_of(part));
      }
      if (has_judge_error) return {};
    }
    const Grade grade = grades.empty() ? Grade{} : tree.combine(grades, cancel);
    groups[row].verdict = grade.verdict;
    groups[row].points = grade.points;
    return grade;
  }
};

Verdict first_failure_among(std::span<const Grade> parts) {
  const auto failed = [](const Grade& part) { return part.verdict != Verdict::AC; };
  const auto found = std::ranges::find_if(parts, failed);
  return found == parts.end() ? Verdict::AC : found->verdict;
}

}  // namespace

bool are_same_points(double a, double b) {
  return std::abs(a - b) <= 1e-6 * std::max({1.0, std::abs(a), std::abs(b)});
}

bool Score::is_best() const { return best && are_same_points(points, *best); }

std::optional<Score> score_of(const ScoreTree& tree,
                              const std::function<Judgement(std::size_t test)>& judgement_of,
                              const Cancel& cancel) {
  Fold fold{judgement_of, cancel};
  const Grade grade = fold.grade_of(tree);
  if (fold.has_judge_error) return std::nullopt;
  fold.groups.erase(fold.groups.begin());  // the whole
  Score score{grade.verdict, grade.points, tree.best, std::move(fold.groups)};
  // Thirty cases of 100/30 points make 100.
  const auto tidy = [](double& points) { points = std::round(points * 1e9) / 1e9; };
  tidy(score.points);
  for (GroupScore& group : score.groups) tidy(group.points);
  return score;
}

Grade sum_of(std::span<const Grade> parts, const Cancel& /*cancel*/) {
  Grade sum{first_failure_among(parts)};
  for (const Grade& part : parts) sum.points += part.points;
  return sum;
}

Grade least_of(std::span<const Grade> parts, const Cancel& /*cancel*/) {
  return {first_failure_among(parts), std::ranges::min(parts, {}, &Grade::points).points};
}

ScoreTree all_or_nothing(std::string name, double points, std::vector<ScoreTree> parts) {
  const auto combine = [points](std::span<const Grade> grades, const Cancel& /*cancel*/) {
    const Verdict verdict = first_failure_among(grades);
    return Grade{verdict, verdict == Verdict::AC ? points : 0};
  };
  return {.name = std::move(name),
          .parts = std::move(parts),
          .combine = combine,
          .stops_at_failure = true,
          .best = points};
}

ScoreTree case_worth(std::size_t test, double points) {
  const auto points_for = [points](const Judgement& judgement) {
    return judgement.verdict == Verdict::AC ? points : 0;
  };
  return {.test = test, .points_for = points_for, .best = points};
}

}  // namespace gauntlet
