// Runs steps over a sample. Unlike a layout's codec it goes by lines, which are most of the
// evidence.
#include "checker/read/samples/steps.hpp"

#include <charconv>

namespace gauntlet::guess {
namespace {

bool read_line(const Step& step, const Tokens& tokens, Variables& variables) {
  if (std::ssize(tokens) < step.scalars) return false;
  for (int at = 0; at < step.scalars; ++at) variables[step.variable + at] = integer_in(tokens[at]);
  if (!step.count) return step.is == Step::Is::query || std::ssize(tokens) == step.scalars;
  return step.count->is == Count::Is::open ||
         step.count->value(variables) == std::ssize(tokens) - step.scalars;
}

std::size_t end_of(const Steps& steps, std::size_t repeat) {
  int depth = 0;
  for (std::size_t at = repeat; at < steps.size(); ++at) {
    if (steps[at].is == Step::Is::repeat) ++depth;
    if (steps[at].is == Step::Is::end && --depth == 0) return at;
  }
  return steps.size();
}

struct Runner {
  const Steps& steps;
  const Sample& sample;
  const Watcher& watch;
  Position& position;

  bool repeat(std::size_t start, std::size_t end) {
    const Count count = steps[start].count.value_or(Count{});
    const bool is_open = count.is == Count::Is::open;
    const auto lines_left = static_cast<std::int64_t>(sample.size() - position.line);
    const std::int64_t rounds = is_open ? lines_left : count.value(position.variables).value_or(-1);
    // The last row of a triangle may be empty.
    if (rounds < 0 || rounds > lines_left + 1) return false;
    if (rounds == 0 && end == steps.size()) position.is_skipping = true;
    for (std::int64_t round = 1; round <= rounds; ++round) {
      position.variables[steps[start].variable] = round;
      if (!block(start + 1, end)) return false;
      if (end == steps.size() || (is_open && position.line == sample.size())) break;
    }
    return true;
  }

  bool block(std::size_t first, std::size_t last) {
    for (std::size_t at = first; at < last; ++at) {
      const Step& step = steps[at];
      if (step.is == Step::Is::repeat) {
        const std::size_t end = end_of(steps, at);
        if (!repeat(at, end)) return false;
        at = end;
      } else if (step.scalars > 0 || !step.count || step.count->value(position.variables) != 0) {
        if (position.line == sample.size()) return false;
        const Tokens& tokens = sample[position.line++];
        if (!read_line(step, tokens, position.variables)) return false;
        if (watch) watch(at, tokens, position.variables);
      }
    }
    return true;
  }
};

}  // namespace

std::optional<std::int64_t> integer_in(std::string_view token) {
  std::int64_t integer = 0;
  const auto [end, error] = std::from_chars(token.begin(), token.end(), integer);
  if (error != std::errc() || end != token.end()) return std::nullopt;
  if (token.starts_with("-0") || (token[0] == '0' && token.size() > 1)) return std::nullopt;
  return integer;
}

std::optional<std::int64_t> Count::value(const Variables& variables) const {
  constexpr std::int64_t kLargest = 100'000'000;
  const std::int64_t a = x < 0 ? 0 : variables[x].value_or(-1);
  const std::int64_t b = y < 0 ? 0 : variables[y].value_or(-1);
  if (is == Is::open || a < 0 || b < 0 || a > kLargest || b > kLargest) return std::nullopt;
  std::int64_t result = a + number;
  if (is == Is::times) result = a * number;
  if (is == Is::power_of_two) result = a < 30 ? (1 << a) + number : -1;
  if (is == Is::sum) result = a + b;
  if (is == Is::difference) result = a - b + number;
  if (is == Is::product) result = a * b;
  return result < 0 ? std::nullopt : std::optional(result);
}

bool run(const Steps& steps, std::size_t first, const Sample& sample, Position& position,
         const Watcher& watch) {
  position.variables.resize(steps.back().variable + steps.back().scalars + 1);
  return Runner{steps, sample, watch, position}.block(first, steps.size());
}

void watch_all(const Steps& steps, const Sample& sample, const Watcher& watch) {
  Position start;
  run(steps, 0, sample, start, watch);
}

}  // namespace gauntlet::guess
