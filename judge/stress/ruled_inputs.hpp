// Inputs that are drawn from their rules, and shrunk by their structure. The rules are read only
// when they are first needed.
#pragma once

#include <atomic>
#include <deque>

#include "judge/base/lazy.hpp"
#include "judge/stress/bounds.hpp"
#include "judge/stress/find_space.hpp"

namespace gauntlet {

class RuledInputs : public InputSpace {
 public:
  using Samples = std::function<std::vector<Case>()>;
  RuledInputs(const Problem& problem, UsersInputs users, Samples samples);

  Admission check(const Case& test) const override;
  std::string broken_rule(const Case& test) const override;
  std::optional<InputTerms> terms() const override;
  Drawn draw(const Drawing& drawing, const Cancel& cancel) const override;
  void offer_simpler(const Case& failing, const Offer& offer, const Cancel& cancel) const override;
  std::uint64_t largest_size() const override;
  std::vector<ShapedCase> shapes_at(std::uint64_t size, std::uint64_t seed) const override;
  std::optional<Case> mutate(const Case& test, std::uint64_t seed) const override;

  // Throws a UsageError if there is none.
  const Space& space() const;
  // As offer_simpler. False if no layout fits the case.
  bool offer_by_layout(const Case& failing, const Offer& offer) const;
  // None until the rules have been read for another reason.
  std::vector<Figure> figures_in(const Case& test) const;

 private:
  struct Fit {
    const Space* space = nullptr;
    Values input;
  };
  const std::optional<Space>& own() const;
  // The first space that the case obeys.
  Fit fit_of(const Case& test) const;

  const Problem& problem_;
  UsersInputs users_;
  Samples samples_;
  std::optional<Layout> users_layout_;
  std::vector<GroupRules> groups_;
  Lazy<std::optional<Space>> own_;
  Lazy<std::optional<Space>> single_;  // with one test in each input
  mutable std::atomic<bool> is_read_ = false;
  mutable std::mutex mutex_;
  mutable std::deque<Space> others_;  // each made for a case that fitted none before it
};

}  // namespace gauntlet
