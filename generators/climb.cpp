#include "generators/climb.hpp"

#include "generators/brush.hpp"

namespace safewalk {

Grid climb(Grid grid, Measure measure, int tries, Random& random) {
  long long height = measure(grid);
  for (; tries > 0; --tries) {
    Grid edited = grid;
    // Flipping a few neighbours at once can move a corridor without cutting it.
    Cell cell = random_cell(grid, random);
    for (int flips = random.between(1, 3); flips > 0 && contains(grid, cell); --flips) {
      put(edited, cell, cost_of(grid, cell) == 0);
      cell = cell + kMoves[random.below(4)];
    }
    if (const long long reached = measure(edited); reached >= height) {
      grid = edited;
      height = reached;
    }
  }
  return grid;
}

}  // namespace safewalk
