// What the samples hold at each place of a layout, with the type and the name that it is given.
#pragma once

#include <memory>
#include <string>

#include "checker/read/samples/steps.hpp"
#include "checker/spec/layout.hpp"

namespace gauntlet::guess {

struct Cell {
  std::string_view token;
  std::shared_ptr<const Variables> variables;  // when its line was read
  std::size_t group = 0;  // the same for the cells of one list, or of one run of a repeat
};

struct Column {
  std::size_t step = 0;
  std::string_view tag;  // of the kind of query that it belongs to
  int variable = -1;     // only a line's scalar has one
  bool is_tag = false;
  bool is_list = false;
  bool is_row = false;  // its line is all that a repeat holds
  bool is_length = false;
  std::vector<int>
      scope;  // the variables that are read before it, and hold one value for all of it
  std::vector<Cell> cells;

  TokenType type = TokenType::integer;
  int width = -1;  // the variable that gives the length of each of its strings
  std::string name;
};

// In the order of the steps. A query's tag has a column too, the first of its kind.
std::vector<Column> columns_of(const Steps& steps, const std::vector<Sample>& samples);

const Column& column_of(int variable, const std::vector<Column>& columns);
// Whether its repeat is written as a dimension, as in g[n][m] and rows[n]:string.
bool is_table(const Column& column, const Steps& steps);

}  // namespace gauntlet::guess
