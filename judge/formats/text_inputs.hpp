// Inputs of which nothing is known but that they are text.
#pragma once

#include "judge/problem/problem.hpp"

namespace gauntlet {

class TextInputs : public InputNotation {
 public:
  // A typed case is run and checked with these options.
  explicit TextInputs(GroupOptions options)
      : group_(make_group({.name = "cases", .options = std::move(options)})) {}

  std::vector<Case> read(const std::string& name, const std::string& text) const override;

 private:
  SharedGroup group_;
};

}  // namespace gauntlet
