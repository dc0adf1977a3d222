// The local page: one more display of grading's events.
#pragma once

#include "judge/grading/grading.hpp"

namespace gauntlet::web {

struct Family {
  std::string name;
  std::string kills;
};

// The grid explorer's side of the server. Cases travel as text, as a user would type them.
struct Explorer {
  std::vector<Family> families;
  std::function<std::string(const std::string& family, int rows, int columns, std::uint64_t seed)>
      generate;
  // A JSON object with the grid and the steps of the search.
  std::function<std::string(const std::string& text)> search;
};

// What the page offers. It leaves out whatever is empty here.
struct Site {
  const Problem& problem;
  Settings settings;
  std::function<std::string(const Language&)> starter;
  std::function<std::unique_ptr<CaseSource>(std::uint64_t seed)> stress_cases;
  std::optional<Explorer> explorer;
};

// Tells `announce` the page's address, then serves until `stop`. Port 0 asks for a free one.
void serve(const Site& site, int port, const std::function<void(const std::string&)>& announce,
           const Cancel& stop);

}  // namespace gauntlet::web
