// What a problem's statement says of its inputs. Few files include this, since it brings the Spec.
#pragma once

#include "checker/spec/spec.hpp"

namespace gauntlet {

struct StatedInputs {
  std::string layout;  // a program's; empty if the statement gives none that reads its samples
  std::string tests;   // the name of the count of tests, where an input holds several
  std::vector<std::string> samples;  // a program's
  SpecSources sources;               // a function's come with their examples
};

}  // namespace gauntlet
