#include "judge/problem/input_space.hpp"

namespace gauntlet {

std::vector<Finding> InputTerms::findings() const {
  using enum Finding::Level;
  using Source = RuleLine::Source;
  note::GuessedLayout guessed_layout{layout};
  note::Understood understood;
  note::Guessed guessed;
  for (const RuleLine& rule : rules) {
    if (rule.source <= Source::given) {
      understood.constraints.push_back(rule.text);
    } else if (layout_source == Source::guessed) {
      guessed_layout.where.push_back(rule.text);
    } else {
      guessed.rules.push_back(rule);
    }
  }
  std::vector<Finding> all;
  if (layout_source == Source::guessed) all.push_back({note, "layout", guessed_layout});
  if (layout_source == Source::stated && !layout.empty()) all.push_back({note, "layout", layout});
  if (!understood.constraints.empty()) all.push_back({note, "constraints", understood});
  if (!guessed.rules.empty()) all.push_back({note, "guessed", guessed});
  if (!powers_left.empty())
    all.push_back({warning, "constraints", note::TakenAsWritten{powers_left}});
  for (const Unread& each : unread) all.push_back({warning, "constraints", each});
  return all;
}

}  // namespace gauntlet
