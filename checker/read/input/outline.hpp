// An outline is a layout in the statement's own notation, before the samples have given it types.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "checker/read/input/wording.hpp"
#include "checker/spec/layout.hpp"

namespace gauntlet::described {

// The positions in a list, or the rounds of a repeat.
struct Axis {
  std::string count;  // empty if it is left open
  long first = 1;     // the subscript of the first

  std::string last() const { return shifted(count, first - 1); }
};

enum class Sort : std::uint8_t { unknown, integer, real, character, text, line, literal };

struct Field {
  Symbol symbol;  // a subscript that runs is empty: a_{i,j} has two such, and x_1 has none
  std::vector<Axis> axes;
  Sort sort = Sort::unknown;
  bool is_joined = false;   // its last axis runs over the characters of one token
  std::string length_name;  // of a string, if the statement has one that is not in the input
  int decimals = 0;
  int sentence = -1;        // of the input's section, in which it is declared
  int item = 0;             // which part of that sentence describes it
  std::string description;  // that part, without counts and names: "distinct integers, an edge."
  std::string name;         // in the layout
};

struct Step;
using Steps = std::vector<Step>;

// A line of fields, or a repeat.
struct Step {
  std::vector<Field> fields;
  Axis rounds;
  std::vector<Steps> kinds;
  bool is_tests = false;
  std::string counter;  // its name in the layout, if a length depends on it
};

inline Step repeated(Axis rounds, Steps body) {
  return {.rounds = std::move(rounds), .kinds = {std::move(body)}};
}

// The fields of one line of a template, such as `k a_1 a_2 ... a_k` or `"add" x`. None if it has
// anything else.
std::vector<Field> fields_in(std::string_view line);
// Empties each subscript that is one of the letters. "ij" and "i1" are two subscripts.
void let_letters_run(Symbol& symbol, std::string_view letters);
// The kinds of query that a section lists, as in `- "1 x": add x`.
std::vector<Steps> listed_kinds(const std::vector<Sentence>& sentences, int from, bool is_input);

// Outlines, the most literal first.
std::vector<Steps> outlines_of_blocks(const Section& input, const Section& legend);

struct Fit {
  Steps steps;  // with names and sorts
  std::string text;
  Layout layout;
  std::vector<Example> examples;
};

// Nothing unless it reads each sample, line for line. `said` tells text from numbers.
std::optional<Fit> fit_to_samples(Steps steps, const Words& samples, std::string_view said);

}  // namespace gauntlet::described
