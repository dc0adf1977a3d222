// Gathers the columns, and names them as statements would: n for a length, a for a list.
#include "checker/read/samples/columns.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <set>

namespace gauntlet::guess {
namespace {

bool is_real(std::string_view token) {
  double real = 0;
  const auto [end, error] = std::from_chars(token.begin(), token.end(), real);
  const std::size_t point = token.find('.');
  return error == std::errc() && end == token.end() && point != token.npos && point > 0 &&
         point + 1 < token.size();
}

// The variable that equals the length of every token. Of two, a grid's is the later one.
int width_of(const Column& column) {
  for (auto id = column.scope.rbegin(); id != column.scope.rend(); ++id) {
    const auto is_as_long = [&](const Cell& cell) {
      return (*cell.variables)[*id] == std::ssize(cell.token);
    };
    if (std::ranges::all_of(column.cells, is_as_long)) return *id;
  }
  return -1;
}

void give_type(Column& column, const Steps& steps) {
  const auto all = [&](auto holds) {
    return std::ranges::all_of(column.cells, holds, &Cell::token);
  };
  const auto is_integer = [](std::string_view token) { return integer_in(token).has_value(); };
  const int width = column.is_length || column.is_list ? -1 : width_of(column);
  const bool is_digit_string = width >= 0 && steps[column.step].scalars == 1 &&
                               !all([](std::string_view token) { return token.size() < 3; }) &&
                               (column.is_row || column.cells.size() > 1);
  if (all(is_integer) && !is_digit_string) return;
  if (!all(is_integer) && all([&](auto token) { return is_integer(token) || is_real(token); })) {
    column.type = TokenType::real;
    return;
  }
  const std::optional<Count>& count = steps[column.step].count;
  const bool is_sentence = column.is_list && count && count->is == Count::Is::open;
  column.type = is_sentence      ? TokenType::line
                : column.is_list ? TokenType::word
                                 : TokenType::string;
  column.width = width;
}

// One letter for each name, from the first choice on.
std::string_view letters_for(const Column& column, const Steps& steps) {
  const bool is_text = column.type != TokenType::integer && column.type != TokenType::real;
  if (column.is_length) {
    for (std::size_t at = 0; at + 2 < steps.size(); ++at) {
      if (steps[at].is == Step::Is::repeat && steps[at].count->x == column.variable &&
          steps[at + 2].is != Step::Is::end) {
        return "tq";
      }
    }
    return "nmqkh";
  }
  if (is_text) return "swcz";
  if (column.is_list) return column.is_row ? "gbcd" : "abcdp";
  if (!column.is_row) return "xyzkpr";
  return steps[column.step].scalars == 1 ? "abcdp" : "uvwxyzlr";
}

void give_names(std::vector<Column>& columns, const Steps& steps) {
  std::set<std::string> taken;
  // Such as a graph's number of vertices, which is the length of nothing.
  const bool opens_with_a_size =
      !columns.empty() && !columns[0].is_length && columns[0].variable == 0 &&
      columns[0].type == TokenType::integer && std::ranges::any_of(columns, &Column::is_length);
  if (opens_with_a_size) taken.insert(columns[0].name = "n");
  for (const bool lengths : {true, false}) {
    for (Column& column : columns) {
      if (column.is_length != lengths || column.is_tag || !column.name.empty()) continue;
      const std::string_view letters = letters_for(column, steps);
      for (std::size_t at = 0; column.name.empty() || !taken.insert(column.name).second; ++at) {
        column.name = letters[at % letters.size()];
        if (at >= letters.size()) column.name += std::to_string(at / letters.size() + 1);
      }
    }
  }
}

// A column for each step, with all but what differs between the columns of one line.
std::vector<Column> patterns_of(const Steps& steps) {
  std::vector<Column> patterns(steps.size());
  std::vector<std::vector<int>> scopes(1);
  for (std::size_t at = 0; at < steps.size(); ++at) {
    const Step& step = steps[at];
    if (step.is == Step::Is::repeat) scopes.push_back(scopes.back());
    if (step.is == Step::Is::end) scopes.pop_back();
    const bool is_row =
        at > 0 && steps[at - 1].is == Step::Is::repeat && steps[at + 1].is == Step::Is::end;
    patterns[at] = {.step = at, .is_row = is_row, .scope = scopes.back()};
    for (int k = 0; k < step.scalars; ++k) scopes.back().push_back(step.variable + k);
  }
  return patterns;
}

// Of a long sample: each step's first lines, and those with the least and greatest of each place.
void watch_telling_lines(const Steps& steps, const Sample& sample, const Watcher& watch) {
  constexpr std::size_t kMostTokens = 50'000;  // for each step
  constexpr std::size_t kPlaces = 8;           // the last stands for the rest of its line
  struct Record {
    std::int64_t size = 0;
    Tokens tokens;
    Variables variables;
  };
  std::vector<std::size_t> seen(steps.size());
  std::vector<std::array<Record, 2 * kPlaces>> records(steps.size());
  watch_all(steps, sample, [&](std::size_t step, const Tokens& tokens, const Variables& variables) {
    if (seen[step] < kMostTokens) {
      seen[step] += tokens.size();
      return watch(step, tokens, variables);
    }
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const std::int64_t size = integer_in(tokens[at]).value_or(std::ssize(tokens[at]));
      for (const bool is_least : {true, false}) {
        Record& record = records[step][2 * std::min(at, kPlaces - 1) + (is_least ? 0 : 1)];
        if (record.tokens.empty() || (is_least ? size < record.size : size > record.size))
          record = {size, tokens, variables};
      }
    }
  });
  for (std::size_t step = 0; step < steps.size(); ++step) {
    std::set<const void*> shown;
    for (const Record& record : records[step]) {
      if (!record.tokens.empty() && shown.insert(record.tokens.data()).second)
        watch(step, record.tokens, record.variables);
    }
  }
}

}  // namespace

std::vector<Column> columns_of(const Steps& steps, const std::vector<Sample>& samples) {
  const std::vector<Column> patterns = patterns_of(steps);
  std::map<std::tuple<std::size_t, std::string_view, int>, Column> found;
  std::size_t group = 0;
  const Watcher gather = [&](std::size_t at, const Tokens& tokens, const Variables& variables) {
    const Step& step = steps[at];
    const bool is_query = step.is == Step::Is::query;
    const auto shared = std::make_shared<const Variables>(variables);
    if (!patterns[at].is_row || variables[steps[at - 1].variable] == 1) ++group;
    for (int k = 0; k < std::ssize(tokens); ++k) {
      const std::string_view tag = is_query ? tokens[0] : "";
      const int place = is_query ? k : std::min(k, step.scalars);
      Column& column = found.try_emplace({at, tag, place}, patterns[at]).first->second;
      column.tag = tag;
      column.is_list = !is_query && k >= step.scalars;
      if (k < step.scalars) column.variable = step.variable + k;
      column.cells.push_back({tokens[k], shared, group});
    }
  };
  for (const Sample& sample : samples) watch_telling_lines(steps, sample, gather);

  std::vector<Column> columns;
  std::set<int> lengths;
  for (const Step& step : steps) {
    if (step.count) lengths.insert({step.count->x, step.count->y});
  }
  for (auto& [place, column] : found) {
    column.is_tag = !column.tag.empty() && std::get<2>(place) == 0;
    column.is_length = column.variable >= 0 && lengths.contains(column.variable);
    give_type(column, steps);
    lengths.insert(column.width);
    columns.push_back(std::move(column));
  }
  for (Column& column : columns) {
    column.is_length = column.variable >= 0 && lengths.contains(column.variable);
  }
  give_names(columns, steps);
  return columns;
}

const Column& column_of(int variable, const std::vector<Column>& columns) {
  return *std::ranges::find(columns, variable, &Column::variable);
}

bool is_table(const Column& column, const Steps& steps) {
  const Step& step = steps[column.step];
  if (!column.is_row || step.is == Step::Is::query) return false;
  const Step& repeat = steps[column.step - 1];
  if (repeat.count.value_or(Count{}).is == Count::Is::open) return false;
  if (!step.count) return step.scalars == 1 && column.type == TokenType::string;
  return step.scalars == 0 && step.count->is != Count::Is::open &&
         step.count->x != repeat.variable && step.count->y != repeat.variable;
}

}  // namespace gauntlet::guess
