// Tries rules on the samples, one after another.
#pragma once

#include "checker/spec/spec.hpp"

namespace gauntlet::described {

class RuleTrial {
 public:
  enum class Outcome : std::uint8_t { kept, unread };

  RuleTrial(Layout layout, std::vector<Example> examples, bool may_be_flattened)
      : layout_(std::move(layout)) {
    sources_.examples = std::move(examples);
    sources_.may_be_flattened = may_be_flattened;
  }

  Outcome add(const std::string& rule) {
    sources_.stated.push_back({rule, rule});
    if (make_spec(layout_, sources_).account.unread.empty()) return Outcome::kept;
    sources_.stated.pop_back();
    return Outcome::unread;
  }

 private:
  Layout layout_;
  SpecSources sources_;
};

}  // namespace gauntlet::described
