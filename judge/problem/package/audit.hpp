// What `verify` checks in a package apart from its submissions' verdicts.
#pragma once

#include "judge/problem/package/package.hpp"

namespace gauntlet {

Remarks audit_package(const Package& package, const Cancel& cancel);

}  // namespace gauntlet
