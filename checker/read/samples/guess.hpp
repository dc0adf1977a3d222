// A program's input layout and constraints, guessed from its sample inputs alone.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace gauntlet {

struct LayoutGuess {
  std::string input;               // as for --input; it reads every sample
  std::vector<std::string> where;  // each as for --where; every sample obeys them
};

// Nothing if no plain layout fits all the samples.
std::optional<LayoutGuess> guess_layout(const std::vector<std::string>& samples);

}  // namespace gauntlet
