// Constraints on the columns, as texts for --where.
#pragma once

#include "checker/read/samples/columns.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::guess {

Words bounds_of(const Steps& steps, const std::vector<Column>& columns);
Words string_bounds(const Column& column, const Steps& steps, const std::vector<Column>& columns);

// The next power of ten, from 10 on.
std::string round_bound(double magnitude);
// One of its values, such as x or a[i].
std::string subject_of(const Column& column, const Steps& steps);

}  // namespace gauntlet::guess
