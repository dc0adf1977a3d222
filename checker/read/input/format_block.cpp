// Outlines from blocks that show the input's format, as AtCoder's do:
//
//   N M
//   A_1 A_2 ... A_N
//   u_1 v_1
//   ...
//   u_M v_M
//
// Rows of one shape around a line of dots are a repeat. A row such as query_1 stands for the blocks
// that follow.
#include <span>

#include "checker/read/input/outline.hpp"

namespace gauntlet::described {
namespace {

constexpr std::size_t kMaxLinesInRound = 4;
constexpr std::string_view kRowCounter = "row";

struct Row {
  std::vector<Field> fields;
  bool follows_dots = false;
};
using Rows = std::span<const Row>;

std::vector<Row> rows_of(const Words& block) {
  static const Pattern kNumbered = phrase(R"(^(=[a-z]{4,}) ?(=\d|(?-i:[A-Z]))$)");
  std::vector<Row> rows;
  bool follows_dots = false;
  for (const std::string& line : block) {
    if (line.find_first_not_of(".: ") == line.npos) {
      follows_dots = follows_dots || !trim(line).empty();
      continue;
    }
    rows.push_back(
        {fields_in(kNumbered.replace(trim(line), "$1_$2")), std::exchange(follows_dots, false)});
    if (rows.back().fields.empty()) return {};
  }
  return rows;
}

bool has_shape_of(const Row& a, const Row& b) {
  return std::ranges::equal(a.fields, b.fields, [](const Field& x, const Field& y) {
    return x.symbol.base == y.symbol.base && !x.symbol.subscripts.empty() &&
           x.symbol.subscripts.size() == y.symbol.subscripts.size();
  });
}

// Makes the subscript run in which the two differ, and returns its axis.
std::optional<Axis> let_run(Field& first, const Field& last) {
  for (std::size_t at = 0; at < first.symbol.subscripts.size(); ++at) {
    std::string& from = first.symbol.subscripts[at];
    const std::string& to = last.symbol.subscripts[at];
    if (from == to || to.empty() || !is_numeral(from)) continue;
    const Axis axis{shifted(to, 1 - std::stol(from)), std::stol(from)};
    from.clear();
    return axis;
  }
  return std::nullopt;
}

// Rows that grow or shrink by one: `full` is the first or the last, and the other is one value.
void make_triangular(Step& repeat, Field& field, const Field& full, bool grows) {
  const std::string count = full.axes[0].count;
  repeat.counter = kRowCounter;
  field.axes = full.axes;
  field.is_joined = full.is_joined;
  field.symbol.subscripts.assign(field.symbol.subscripts.size(), "");
  field.axes[0].count = grows ? repeat.counter : shifted(count, 1) + " - " + repeat.counter;
  // Where a row of the upper triangle starts is not a number, so its elements cannot be named.
  if (!grows) field.axes[0].first = -1;
}

std::optional<Step> repeat_between(Rows first, Rows last) {
  Step repeat = repeated({}, {});
  for (std::size_t row = 0; row < first.size(); ++row) {
    std::vector<Field> fields = first[row].fields;
    for (std::size_t at = 0; at < fields.size(); ++at) {
      Field& field = fields[at];
      const Field& other = last[row].fields[at];
      const std::optional<Axis> axis = let_run(field, other);
      if (!axis) return std::nullopt;
      if (repeat.rounds.count.empty()) repeat.rounds = *axis;
      if (field.axes.size() != other.axes.size()) {
        make_triangular(repeat, field, field.axes.empty() ? other : Field(field),
                        field.axes.empty());
      }
    }
    repeat.kinds[0].push_back({fields});
  }
  return repeat;
}

// Takes a repeat from the start of the rows, if there is one.
std::optional<Step> take_repeat(Rows& rows) {
  for (std::size_t period = 1; period <= kMaxLinesInRound; ++period) {
    std::size_t end = period;
    while (end < rows.size() && has_shape_of(rows[end], rows[end - period])) ++end;
    end -= end % period;
    if (end < 2 * period) continue;
    const bool has_dots = std::ranges::any_of(rows.subspan(1, end - 1), &Row::follows_dots);
    auto repeat = repeat_between(rows.first(period), rows.subspan(end - period, period));
    if (!repeat) continue;
    const bool is_grid = !rows[0].fields[0].axes.empty() && period == 1;
    if (has_dots ||
        (repeat->rounds.count == std::to_string(end / period) && (end > 2 * period || is_grid))) {
      rows = rows.subspan(end);
      return repeat;
    }
  }
  return std::nullopt;
}

bool starts_with_literal(const Steps& steps) {
  return !steps.empty() && !steps[0].fields.empty() && steps[0].fields[0].sort == Sort::literal;
}

Steps steps_of(const Words& block) {
  const std::vector<Row> all = rows_of(block);
  Steps steps;
  for (Rows rows = all; !rows.empty();) {
    if (rows[0].follows_dots) return {};
    if (const std::optional<Step> repeat = take_repeat(rows)) {
      steps.push_back(*repeat);
    } else {
      steps.push_back({rows[0].fields});
      rows = rows.subspan(1);
    }
  }
  return steps;
}

// In a copy, a space at the end of a row joins it to the next, and each cell of a grid has a line.
Words as_before_copying(const Words& block) {
  static const Pattern kJoined = phrase(R"(^(=[a-z ]+(?= [a-z]_(1|\{1))|\.\.\.|:) )"),
                       kCells = phrase(R"(^(=[a-z]_\{?\w,?)1\}?\n(\g{1}2\}?\n)?\.\.\.\n(=\S+)$)");
  const auto as_row = [](const Pattern::Match& cells) {
    return replace_all(std::string(cells.text), "\n", " ");
  };
  return split(kCells.rewrite(kJoined.replace(join(block, "\n"), "$1\n"), as_row), "\n");
}

// In the block of one query, x_i is that query's x.
Steps as_round(Steps steps) {
  for (Step& step : steps) {
    for (Field& field : step.fields) let_letters_run(field.symbol, "ijq");
  }
  return steps;
}

// Puts the later blocks, or else the listed kinds, in place of a row that stands for them.
void expand(Steps& steps, std::span<const Steps> later, const std::vector<Steps>& listed) {
  static const Pattern kTest = phrase("case|test");
  for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
    if (step->kinds.empty() || step->kinds[0].size() != 1) continue;
    const std::vector<Field>& fields = step->kinds[0][0].fields;
    if (fields.size() != 1 || !fields[0].axes.empty()) continue;
    const std::string stand_in = fields[0].symbol.base;
    if (stand_in.size() == 1 && (later.empty() || step != steps.rbegin())) continue;
    step->is_tests = kTest.is_in(stand_in);
    if (later.empty()) {
      if (!listed.empty()) step->kinds = listed;
    } else if (starts_with_literal(later[0])) {
      step->kinds.clear();
      for (const Steps& block : later) {
        if (starts_with_literal(block)) step->kinds.push_back(as_round(block));
      }
    } else {
      step->kinds = {as_round(later[0])};
      expand(step->kinds[0], later.subspan(1), listed);
    }
    return;
  }
}

}  // namespace

std::vector<Steps> outlines_of_blocks(const Section& input, const Section& legend) {
  if (input.blocks.empty()) return {};
  std::vector<Steps> later, outlines;
  for (const Words& block : std::span(input.blocks).subspan(1)) later.push_back(steps_of(block));
  std::erase_if(later, [](const Steps& block) { return block.empty(); });
  // The count of tests may have a block to itself.
  const Words first = input.blocks[0] == Words{"T"} && !later.empty()
                          ? Words{"T", "case_1", "...", "case_T"}
                          : input.blocks[0];
  for (const Words& block : {as_before_copying(first), first}) {
    for (const auto& listed :
         {listed_kinds(input.sentences, 0, true), listed_kinds(legend.sentences, 0, false)})
      expand(outlines.emplace_back(steps_of(block)), later, listed);
  }
  return outlines;
}

}  // namespace gauntlet::described
