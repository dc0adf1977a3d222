// Calls a C++ function with LeetCode's arguments. The judge appends GAUNTLET_MAIN to the solution.
#pragma once

#include <iostream>
#include <type_traits>
#include <vector>

#include "gauntlet_protocol.h"

// On the heap, as a solution may have large arrays as members.
template <class Owner>
struct gauntlet_new {
  gauntlet_new() = default;
  gauntlet_new(const gauntlet_new&) = delete;
  ~gauntlet_new() { delete object; }
  Owner* operator->() const { return object; }
  Owner* object = new Owner();
};

template <class Number, class Call>
void gauntlet_answer(Call call, int rows) {
  const int columns = *gauntlet_take(1);
  Number health = *gauntlet_take(1);
  std::vector<std::vector<Number>> grid(rows);
  for (std::vector<Number>& row : grid) {
    const unsigned char* cells = gauntlet_take(columns);
    row = std::vector<Number>(cells, cells + columns);
  }
  if constexpr (std::is_same_v<std::decay_t<decltype(call(grid, health))>, bool>) {
    gauntlet_say(call(grid, health) ? "true" : "false");
  } else {
    call(grid, health);
    gauntlet_say("!a value whose type is not bool");
  }
}

template <class Call>
void gauntlet_serve(Call call) {
  // After `#define int long long` the function takes a wider grid.
  using Wide = long long;
  constexpr bool is_wide = !std::is_invocable_v<Call, std::vector<std::vector<int>>&, int&>;
  static_assert(!is_wide || std::is_invocable_v<Call, std::vector<std::vector<Wide>>&, Wide&>,
                "the function must take (vector<vector<int>>& grid, int health)");
  if (gauntlet_begin()) std::cout << std::unitbuf;
  for (;;) {
    const int rows = gauntlet_next();
    const size_t allocated = gauntlet_allocated();
    gauntlet_answer<std::conditional_t<is_wide, Wide, int>>(call, rows);
    gauntlet_end_line(allocated);
  }
}

#define GAUNTLET_MAIN(...)                                                                   \
  extern "C" void __wrap_main() {                                                            \
    gauntlet_serve(                                                                          \
        [](auto& gauntlet_grid,                                                              \
           auto& gauntlet_health) -> decltype(__VA_ARGS__(gauntlet_grid, gauntlet_health)) { \
          return __VA_ARGS__(gauntlet_grid, gauntlet_health);                                \
        });                                                                                  \
  }
