// Constraints on the columns, as texts for --where.
#pragma once

#include "checker/read/constraints/trial.hpp"
#include "checker/read/samples/columns.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::guess {

// The trial has the layout and the samples.
Words bounds_of(const Steps& steps, const std::vector<Column>& columns, RuleTrial trial);
Words string_bounds(const Column& column, const Steps& steps, const std::vector<Column>& columns);

// The next power of ten, from 10 on.
std::string round_bound(double magnitude);
// One of its values, such as x or a[i].
std::string subject_of(const Column& column, const Steps& steps);

}  // namespace gauntlet::guess
