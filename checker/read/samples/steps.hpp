// A layout while it is being guessed: a flat list of steps, which can be run over a sample's lines
// even when it is unfinished.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace gauntlet::guess {

using Tokens = std::span<const std::string_view>;
using Sample = std::vector<Tokens>;  // without its empty lines
// Each variable's latest value, if that is an integer.
using Variables = std::vector<std::optional<std::int64_t>>;

// Only as a program would print it: 007 is a string.
std::optional<std::int64_t> integer_in(std::string_view token);

// A length, made of the variables x and y and a number.
struct Count {
  enum class Is : std::uint8_t {
    open,
    number,
    plus,
    times,
    power_of_two,
    sum,
    difference,
    product
  };
  Is is = Is::open;
  int x = -1;
  int y = -1;
  std::int64_t number = 0;

  // Absent if it is open, negative, or far too large.
  std::optional<std::int64_t> value(const Variables& variables) const;
};

struct Step {
  enum class Is : std::uint8_t { line, query, repeat, end };
  Is is = Is::line;
  int scalars = 0;             // a line starts with these
  std::optional<Count> count;  // of the list that ends a line, or of a repeat's rounds
  int variable = 0;            // the first scalar's, or the repeat's counter
};
using Steps = std::vector<Step>;

struct Position {
  std::size_t line = 0;
  Variables variables;
  bool is_skipping = false;  // it stands in an unfinished repeat that has no rounds
};

// Sees each line as it is read.
using Watcher = std::function<void(std::size_t step, const Tokens&, const Variables&)>;

// Goes on from a step that is in no repeat, and says whether the sample fits. A repeat that has no
// end yet stops in its first round.
bool run(const Steps& steps, std::size_t first, const Sample& sample, Position& position,
         const Watcher& watch = {});
void watch_all(const Steps& steps, const Sample& sample, const Watcher& watch);

// The plainest steps that read all the samples to their ends, in search.cpp.
std::optional<Steps> find_steps(const std::vector<Sample>& samples);

}  // namespace gauntlet::guess
