// The lengths and the alphabets that the samples' strings make likely.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "checker/read/samples/bounds.hpp"
#include "checker/spec/literal.hpp"

namespace gauntlet::guess {
namespace {

// A few letters are the whole alphabet, as in "LR"; many stand for all of their kind.
std::string alphabet_of(const std::set<char>& seen) {
  constexpr std::size_t kFewLetters = 4;
  const auto count = [&](char low, char high) {
    return static_cast<std::size_t>(std::distance(seen.lower_bound(low), seen.upper_bound(high)));
  };
  const bool starts_the_alphabet = count('a', 'c') >= 3;
  if (count('a', 'z') == seen.size() && (seen.size() > kFewLetters || starts_the_alphabet)) {
    return "lowercase letters";
  }
  if (seen.size() > kFewLetters + 2 && count('A', 'Z') == seen.size()) return "uppercase letters";
  if (seen.size() > kFewLetters && count('0', '9') == seen.size()) return "digits";
  return to_literal({std::string(seen.begin(), seen.end())});
}

}  // namespace

Words string_bounds(const Column& column, const Steps& steps, const std::vector<Column>& columns) {
  std::set<std::string_view> words;
  std::set<std::size_t> sizes;
  std::set<char> letters;
  for (const Cell& cell : column.cells) {
    words.insert(cell.token);
    sizes.insert(cell.token.size());
    letters.insert(cell.token.begin(), cell.token.end());
  }
  const std::string subject = subject_of(column, steps);
  // A constraint has no way to quote the other characters.
  const bool can_be_quoted = std::ranges::all_of(letters, [](char letter) {
    return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
  });
  if (column.type == TokenType::line) {
    std::map<const Variables*, std::size_t> lines;
    for (const Cell& cell : column.cells) {
      sizes.insert(lines[cell.variables.get()] += cell.token.size() + 1);
    }
    letters.insert(' ');
  } else if (can_be_quoted && column.width < 0 && words.size() <= 4 &&
             column.cells.size() >= 2 * words.size() + 1) {
    Words quoted;
    for (const std::string_view word : words) quoted.push_back(to_literal({std::string(word)}));
    return {subject + " is one of " + join(quoted, ", ")};
  }
  const std::string length =
      column.width >= 0 ? subject + ".length == " + column_of(column.width, columns).name
      : sizes.size() == 1 && column.cells.size() > 2
          ? fmt::format("{}.length == {}", subject, *sizes.begin())
          : fmt::format("1 <= {}.length <= {}", subject, round_bound(*sizes.rbegin()));
  if (!can_be_quoted) return {length};
  return {length, subject + " consists of " + alphabet_of(letters)};
}

}  // namespace gauntlet::guess
