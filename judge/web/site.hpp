// The local page: one more display of grading's events.
#pragma once

#include "judge/stress/engine.hpp"
#include "judge/web/need.hpp"

namespace gauntlet::web {

// A problem that the page offers. It is read afresh at each use, so that it follows its files.
struct Listing {
  std::string id;  // lasts from one start to the next, as the drafts are kept under it
  std::string title;
  std::string place;
  // As much as is known without a solution. Only its facts, limits, tests, starter and explorer are
  // used.
  std::function<std::shared_ptr<const Problem>()> outline;
  std::function<std::unique_ptr<Problem>(const Need&)> open;
  bool is_package = false;  // its tests are secret, unless they are named as samples
  // Under which earlier releases kept its drafts.
  Words former_ids;
  std::string former_title;
};

struct Site {
  Listing built_in;
  Listing pasted;
  std::function<std::vector<Listing>()> others;  // the page opens the only one, or lists them
  Settings settings;
};

// Tells `announce` the page's address, then serves until `stop`.
void serve(const Site& site, std::optional<int> port,
           const std::function<void(const std::string&)>& announce, const Cancel& stop);

}  // namespace gauntlet::web
