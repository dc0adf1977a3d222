// Constraints that the samples make likely. A guess that is too narrow only tests less, while one
// that is too wide blames a solution for an input that cannot occur. So values keep their signs and
// their order of magnitude, and a structure is kept once chance is a poor account of it.
#include "checker/read/samples/bounds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace gauntlet::guess {
namespace {

std::int64_t value_of(const Cell& cell) { return integer_in(cell.token).value_or(0); }
std::int64_t value_of(int variable, const Cell& cell) {
  return (*cell.variables)[variable].value_or(-1);
}

std::string range_of(const Column& column, const Steps& steps) {
  double least = HUGE_VAL;
  double most = -HUGE_VAL;
  for (const Cell& cell : column.cells) {
    const double value = std::strtod(std::string(cell.token).c_str(), nullptr);
    least = std::min(least, value);
    most = std::max(most, value);
  }
  const bool counts_gaps = std::ranges::any_of(steps, [&](const Step& step) {
    return column.is_length && step.count && step.count->x == column.variable &&
           step.count->is == Count::Is::plus && step.count->number < 0;
  });
  const bool is_exponent = std::ranges::any_of(steps, [&](const Step& step) {
    return step.count && step.count->x == column.variable &&
           step.count->is == Count::Is::power_of_two;
  });
  constexpr std::size_t kEnoughForAFlag = 8;
  const bool is_flag = !column.is_length && column.cells.size() >= kEnoughForAFlag && least >= 0 &&
                       most <= 3 && column.type == TokenType::integer;
  const std::string bound = round_bound(std::max(most, -least));
  const std::string low = least < 0                  ? "-" + bound
                          : least < 1                ? "0"
                          : counts_gaps && least > 1 ? "2"
                                                     : "1";
  const std::string high = most < 0                 ? (most > -1 ? "0" : "-1")
                           : is_flag || is_exponent ? fmt::format("{}", most)
                                                    : bound;
  return fmt::format("{} <= {} <= {}", low, subject_of(column, steps), high);
}

// The values of some columns lie between `first` and a variable, as indexes do.
struct IndexRange {
  int variable = -1;
  int first = 1;
};

// Small samples have small values anyway. It takes either the bound being reached in pairs, as by
// the ends of edges, or large values only where the variable is large.
std::optional<IndexRange> index_range(const std::vector<Cell>& cells, const Column& column) {
  std::int64_t least = 1;
  std::int64_t most = 0;
  for (const Cell& cell : cells) {
    least = std::min(least, value_of(cell));
    most = std::max(most, value_of(cell));
  }
  if (least < 0 || most < 2 || cells.size() < 4) return std::nullopt;
  const bool are_pairs = cells.size() > column.cells.size();
  for (const int variable : column.scope) {
    double chance = 1;
    bool is_reached = false;
    const bool fits = std::ranges::all_of(cells, [&](const Cell& cell) {
      const std::int64_t size = value_of(variable, cell);
      if (size < 0 || size > 100'000'000) return false;
      chance *= std::min(1.0, static_cast<double>(size) / static_cast<double>(most + 1 - least));
      is_reached |= value_of(cell) == size - 1 + least;
      return value_of(cell) <= size - 1 + least;
    });
    if (fits && is_reached && (are_pairs || chance < 0.01)) {
      return IndexRange{variable, static_cast<int>(least)};
    }
  }
  return std::nullopt;
}

std::string range_text(const IndexRange& range, const std::string& subject,
                       const std::vector<Column>& columns) {
  return fmt::format("{} <= {} <= {}{}", range.first, subject,
                     column_of(range.variable, columns).name, range.first == 0 ? " - 1" : "");
}

bool is_kept(RuleTrial& trial, const std::string& rule) {
  return trial.add(rule) == RuleTrial::Outcome::kept;
}

// Two neighbours on a repeated line, as the ends of edges or of ranges. Empty if they are neither.
Words pair_bounds(const Column& from, const Column& to, const Steps& steps,
                  const std::vector<Column>& columns, RuleTrial& trial) {
  const auto is_end = [](const Column& column) {
    return column.is_row && column.type == TokenType::integer && !column.is_list &&
           !column.is_length && !column.is_tag;
  };
  if (from.step != to.step || !is_end(from) || !is_end(to)) return {};
  std::vector<Cell> cells = from.cells;
  cells.insert(cells.end(), to.cells.begin(), to.cells.end());
  const auto is_flag = [](const Cell& cell) { return value_of(cell) <= 2; };
  const bool starts_query = steps[from.step].scalars > 2 && from.cells.size() >= 8 &&
                            std::ranges::all_of(from.cells, is_flag);
  const std::optional<IndexRange> range = index_range(cells, from);
  if (!range || starts_query) return {};

  const Count rounds = steps[from.step - 1].count.value_or(Count{});
  const std::string pair = from.name + ", " + to.name, ends = range_text(*range, pair, columns);
  const auto forms = [&](std::string_view kind) {
    return fmt::format("({}) form a {}", pair, kind);
  };
  if (from.tag.empty() && rounds.x >= 0 && is_kept(trial, ends)) {
    if (rounds.x == range->variable && is_kept(trial, forms("tree"))) return {ends, forms("tree")};
    // Where the variable is a list's length, the pairs are more often ranges in that list.
    if (!column_of(range->variable, columns).is_length && is_kept(trial, forms("simple graph")))
      return {ends,
              forms(is_kept(trial, forms("connected graph")) ? "connected graph" : "simple graph")};
  }
  for (const char* sign : {" < ", " <= "}) {
    const std::string order = from.name + sign + to.name;
    if (is_kept(trial, order)) return {range_text(*range, order, columns)};
  }
  const std::string differ = from.name + " != " + to.name;
  return is_kept(trial, differ) ? Words{ends, differ} : Words{ends};
}

Words integer_bounds(const Column& column, const Steps& steps, const std::vector<Column>& columns,
                     RuleTrial& trial) {
  const bool is_sequence = column.is_list != column.is_row && column.tag.empty();
  if (is_sequence && !column.is_length) {
    const Count size = steps[column.step - (column.is_row ? 1 : 0)].count.value_or(Count{});
    // Values that merely count upward show nothing.
    if (size.is == Count::Is::plus && std::ranges::count(column.scope, size.x) > 0 &&
        column.cells.size() >= 5 && !is_kept(trial, column.name + " is ascending")) {
      const std::string rule =
          column.name + " is a permutation of 1 to " + column_of(size.x, columns).name;
      if (is_kept(trial, rule)) return {rule};
    }
  }
  if (column.is_list || column.is_row) {
    const std::optional<IndexRange> range = index_range(column.cells, column);
    if (range) return {range_text(*range, subject_of(column, steps), columns)};
    return {range_of(column, steps)};
  }
  // As in "choose k of the n".
  Words bounds = {range_of(column, steps)};
  const Column& first = column_of(steps[column.step].variable, columns);
  const auto is_within = [&](const Cell& cell) {
    return value_of(cell) >= 0 && value_of(cell) <= value_of(first.variable, cell);
  };
  if (!column.is_length && first.is_length && std::ranges::all_of(column.cells, is_within)) {
    bounds.push_back(column.name + " <= " + first.name);
  }
  return bounds;
}

}  // namespace

std::string round_bound(double magnitude) {
  int digits = 1;
  while (std::pow(10.0, digits) < magnitude) ++digits;
  if (digits == 19) return "9223372036854775807";
  return digits < 4 ? "1" + std::string(digits, '0') : fmt::format("10^{}", digits);
}

std::string subject_of(const Column& column, const Steps& steps) {
  const int depth = (is_table(column, steps) ? 1 : 0) +
                    (column.is_list && column.type != TokenType::line ? 1 : 0);
  return column.name + (depth == 2 ? "[i][j]" : depth == 1 ? "[i]" : "");
}

Words bounds_of(const Steps& steps, const std::vector<Column>& columns, RuleTrial trial) {
  Words bounds;
  for (auto column = columns.begin(); column != columns.end(); ++column) {
    if (column->is_tag) continue;
    Words more;
    if (column + 1 != columns.end())
      more = pair_bounds(column[0], column[1], steps, columns, trial);
    if (!more.empty()) {
      ++column;
    } else if (column->type == TokenType::integer) {
      more = integer_bounds(*column, steps, columns, trial);
    } else if (column->type == TokenType::real) {
      more = {range_of(*column, steps)};
    } else {
      more = string_bounds(*column, steps, columns);
    }
    bounds = bounds + more;
  }
  return bounds;
}

}  // namespace gauntlet::guess
