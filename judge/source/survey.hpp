// What a source declares, and which of it may be the thing to judge.
#pragma once

#include "judge/source/shape.hpp"

namespace gauntlet {

struct Survey {
  explicit Survey(const Source& surveyed);

  // Whether a function other than itself and the demos calls it, or with `or_named` mentions it.
  bool is_used(const Declaration& function, bool or_named = false) const;
  // The functions that nothing else calls: those of `Solution`, else the free ones, else the rest.
  std::vector<const Declaration*> roots() const;
  // Without constructors, and only the last of several attempts.
  std::vector<const Declaration*> methods_of(const Declaration& constructor) const;

  const Source& source;
  const Tokens tokens;
  const Outline outline;
  const bool is_dynamic;
  std::vector<Declaration> all;  // without demos, and without parameters that carry sizes
};

}  // namespace gauntlet
