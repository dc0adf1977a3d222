// Inputs that are drawn from their constraints, and shrunk by their structure.
#pragma once

#include <deque>
#include <mutex>

#include "judge/stress/space.hpp"

namespace gauntlet {

// Shrinks the inputs of programs by a layout that it guesses when one first fails.
class LayoutShrinker {
 public:
  explicit LayoutShrinker(Opening opening) : opening_(std::move(opening)) {}
  // False if no layout fits the case and the samples.
  bool offer_simpler(const Case& failing, const std::function<std::vector<Case>()>& samples,
                     const Offer& offer) const;

 private:
  Opening opening_;
  mutable std::mutex mutex_;
  mutable std::deque<Space> spaces_;
};

// Each replaces the problem's inputs by ones that read typed cases as before. A faulty layout or
// constraint is a UsageError.
void draw_arguments(Problem& problem, const Statement& statement, const Opening& opening);
void draw_by_layout(Problem& problem, const Opening& opening);

}  // namespace gauntlet
