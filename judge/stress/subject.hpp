// The solution that a search is for, as far as the choice of cases depends on it.
#pragma once

#include "judge/grading/background.hpp"
#include "judge/problem/executor.hpp"
#include "judge/problem/tracer.hpp"

namespace gauntlet {

inline constexpr std::uint64_t kMostTracedWork = 1'000'000;

// Refers to both of its arguments.
class Subject {
 public:
  Subject(const Solution& its_solution, const Submission& its_submission)
      : solution(its_solution), submission(its_submission), tracer_([this](const Cancel& cancel) {
          return tracer_for(solution.problem, submission, solution.limits, cancel);
        }) {}

  // Whether `tracer` would not wait. It starts the build.
  bool is_ready() const { return tracer_.is_ready(); }
  // Null if the solution cannot be traced.
  Tracer* tracer(const Cancel& cancel) const {
    const auto* built = std::get_if<std::unique_ptr<Tracer>>(&tracer_.get(cancel));
    return built != nullptr ? built->get() : nullptr;
  }
  std::string why_untraced() const {
    const auto* why = is_ready() ? std::get_if<std::string>(&tracer_.get({})) : nullptr;
    return why != nullptr ? *why : "";
  }

  const Solution& solution;
  const Submission& submission;
  // Its stages set these.
  std::shared_ptr<const Oracle> own_answers;
  std::atomic<std::uint64_t> traced = 0;  // cases
  std::atomic<double> news_at = 0;        // when a trace last showed new behaviour

 private:
  Background<std::variant<std::unique_ptr<Tracer>, std::string>> tracer_;
};

}  // namespace gauntlet
