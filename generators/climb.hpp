// Seeded hill climbing, for extremes that are hard to construct.
#pragma once

#include "checker/grid.hpp"
#include "generators/random.hpp"

namespace safewalk {

using Measure = long long (*)(const Grid&);

// Makes `tries` small random edits, and keeps each one that does not lower the measure.
Grid climb(Grid grid, Measure measure, int tries, Random& random);

}  // namespace safewalk
