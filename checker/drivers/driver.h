// Calls a C function with LeetCode's arguments. The judge appends GAUNTLET_MAIN to the solution.
#pragma once

#include "gauntlet_protocol.h"

// Each row is allocated by itself, as on LeetCode, so that a sanitizer sees a step outside it.
static inline void gauntlet_serve(const char* (*call)(int**, int, int*, int)) {
  gauntlet_begin();
  for (;;) {
    const int rows = gauntlet_next();
    const int columns = *gauntlet_take(1);
    const int health = *gauntlet_take(1);
    const size_t allocated = gauntlet_allocated();
    int* owned[256];
    int** grid = malloc(rows * sizeof(int*));
    int* sizes = malloc(rows * sizeof(int));
    for (int row = 0; row < rows; ++row) {
      const unsigned char* cells = gauntlet_take(columns);
      grid[row] = owned[row] = malloc(columns * sizeof(int));
      sizes[row] = columns;
      for (int column = 0; column < columns; ++column) grid[row][column] = cells[column];
    }
    gauntlet_say(call(grid, rows, sizes, health));
    for (int row = 0; row < rows; ++row) free(owned[row]);
    free(grid);
    free(sizes);
    gauntlet_end_line(allocated);
  }
}

typedef int gauntlet_int;
typedef const char* gauntlet_text;

// clang-format off
#define GAUNTLET_MAIN(function)                                                                  \
  static gauntlet_text gauntlet_answer(gauntlet_int** gauntlet_grid, gauntlet_int gauntlet_rows, \
                                       gauntlet_int* gauntlet_sizes,                             \
                                       gauntlet_int gauntlet_health) {                           \
    __auto_type gauntlet_result =                                                                \
        function(gauntlet_grid, gauntlet_rows, gauntlet_sizes, gauntlet_health);                 \
    return _Generic(gauntlet_result, _Bool: gauntlet_result ? "true" : "false",                  \
                    default: "!a value whose type is not bool");                                 \
  }                                                                                              \
  void __wrap_main(void) { gauntlet_serve(gauntlet_answer); }
// clang-format on
