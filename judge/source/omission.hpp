// What the judge left out of a source, or rewrote, so that it could be called.
#pragma once

#include <string>
#include <vector>

namespace gauntlet {

struct Omission {
  std::string what;  // a noun phrase: "main", "the header util.h"
  int line = 0;
  bool operator==(const Omission&) const = default;
};

using Omissions = std::vector<Omission>;

}  // namespace gauntlet
