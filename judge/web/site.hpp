// The local page: one more display of grading's events.
#pragma once

#include "judge/stress/engine.hpp"

namespace gauntlet::web {

// What one press of a button needs of its problem.
struct Need {
  Submission solution;
  std::string typed;  // the user's case, if that is to be run
  bool draws = false;
  std::optional<std::string> layout;
  std::optional<Words> constraints;  // in place of the statement's
  Files pasted;                      // a statement and samples, as they would be saved in a folder
  Cancel cancel;
};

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
