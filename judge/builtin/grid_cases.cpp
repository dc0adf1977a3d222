#include "judge/builtin/grid_cases.hpp"

#include <fmt/format.h>

#include <charconv>

#include "checker/safe_walk/format.hpp"
#include "checker/safe_walk/oracle.hpp"

namespace gauntlet {
namespace {

Data answer_to(const safewalk::Case& test) {
  return Data(std::string(answer_text(safewalk::survives(test.health, min_loss(test.grid)))));
}

class GridOracle : public Oracle {
 public:
  Data answer(const Case& test, const Cancel& /*cancel*/) const override {
    return answer_to(grid_case(test.input));
  }
};

// Gives each of the eight lowest bits a byte of its own.
std::uint64_t spread(std::uint64_t bits) {
  const std::uint64_t one_in_each = (bits & 0xff) * 0x0101010101010101 & 0x8040201008040201;
  return (one_in_each + 0x7f7f7f7f7f7f7f7f) >> 7 & 0x0101010101010101;
}

}  // namespace

SharedGroup group_for(std::string family, const safewalk::Case& test) {
  Group group{std::move(family)};
  if (!within(test, safewalk::Bounds::leetcode)) {
    const char* rule = test.grid.cells() == 1 ? "no grid is 1x1" : "health is at most m + n";
    group.caveats = {say(Says::only_outside_leetcode, rule)};
  }
  return make_group(std::move(group));
}

Size size_of(const safewalk::Grid& grid) {
  return {static_cast<std::uint64_t>(grid.cells()), fmt::format("{}x{}", grid.rows, grid.columns)};
}

Case unanswered_case(std::string name, SharedGroup group, const safewalk::Case& test) {
  return {std::move(name), std::move(group), Data(to_text(test)), std::nullopt, size_of(test.grid)};
}

Case make_case(std::string name, std::string family, const safewalk::Case& test) {
  Case made = unanswered_case(std::move(name), group_for(std::move(family), test), test);
  made.answer = answer_to(test);
  return made;
}

// In the canonical text, every second byte after the first line is a cell.
safewalk::Case grid_case(const Data& input) {
  const std::string text = input.text();
  safewalk::Case test;
  const char* next = text.data();
  for (int* number : {&test.grid.rows, &test.grid.columns, &test.health}) {
    next = std::from_chars(next, text.data() + text.size(), *number).ptr + 1;
  }
  for (int row = 0; row < test.grid.rows; ++row) {
    std::uint64_t bits = 0;
    for (int column = 0; column < test.grid.columns; ++column, next += 2) {
      bits |= static_cast<std::uint64_t>(*next & 1) << column;
    }
    test.grid.bits[row] = bits;
  }
  return test;
}

safewalk::Case parse_typed(const std::string& name, const std::string& text,
                           safewalk::Bounds bounds) {
  try {
    const safewalk::Case test = safewalk::parse_case(text);
    if (within(test, bounds)) return test;
    throw UsageError(
        name + " is outside LeetCode's limits, which have no 1x1 grid and no health above m + n");
  } catch (const safewalk::FormatError& error) {
    throw UsageError(fmt::format("{}: {}", name, error.what()));
  }
}

std::string_view answer_text(bool survives) { return survives ? "true\n" : "false\n"; }

std::unique_ptr<Oracle> grid_oracle() { return std::make_unique<GridOracle>(); }

// As wire::append_case would, at a byte a cell. The health comes last, and covers what the last
// row's words wrote past its end.
void append_grid(std::string& bytes, const safewalk::Grid& grid, int health) {
  constexpr std::size_t kRowHead = 5;  // its count and its width
  const std::size_t start = bytes.size();
  bytes.resize(start + 4 + grid.rows * (kRowHead + grid.columns) + 8);
  char* next = &bytes[start];
  const auto put = [&next](std::uint64_t word, std::size_t size) {
    std::memcpy(next, &word, sizeof word);
    next += size;
  };
  put(grid.rows, 4);
  for (int row = 0; row < grid.rows; ++row) {
    put(grid.columns | 1ULL << 32, kRowHead);
    for (int column = 0; column < grid.columns; column += 8) {
      put(spread(grid.bits[row] >> column), std::min(8, grid.columns - column));
    }
  }
  put(health, 8);
}

void append_request(std::string& bytes, const Data& input) {
  const safewalk::Case test = grid_case(input);
  append_grid(bytes, test.grid, test.health);
}

}  // namespace gauntlet
