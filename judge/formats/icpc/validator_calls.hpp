// What input and output validators have in common.
#pragma once

#include "judge/formats/icpc/metadata.hpp"

namespace gauntlet {

inline constexpr int kAccepted = 42;
inline constexpr int kRejected = 43;

inline bool exited_with(const Execution& end, int status) {
  return end.exit_code == status && end.signal == 0 && end.exceeded == Exceeded::nothing;
}

inline Words arguments_for(const ValidatorArguments& arguments, const fs::path& validator) {
  for (const fs::path& name : {fs::path(), validator.filename(), validator.stem()}) {
    if (const auto found = arguments.find(name); found != arguments.end()) return found->second;
  }
  return {};
}

}  // namespace gauntlet
