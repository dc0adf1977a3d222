// A failure is run again before it is believed.
#pragma once

#include "judge/grading/shrink.hpp"
#include "judge/grading/sweep.hpp"

namespace gauntlet {

struct Confirmation {
  // The verdict is AC if the suspect is cleared. There are several calls if state leaks between
  // them, and none if the case itself could not be made.
  Counterexample outcome;
  bool repeats = true;
  std::string note;
};

Confirmation confirm(const Subject& subject, const CaseSource& cases, const Suspect& suspect,
                     bool without_caveats, const Cancel& cancel);

}  // namespace gauntlet
