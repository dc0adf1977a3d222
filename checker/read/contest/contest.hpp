// The statement of a problem that a program solves, as Codeforces, AtCoder, Kattis, CSES and
// problem packages write one, and in whatever form it was saved.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gauntlet {

struct ContestSample {
  std::string input;   // each ends in a line end, unless it is empty
  std::string answer;  // and has no spaces at the ends of its lines
  bool operator==(const ContestSample&) const = default;
};

// Each text is the sentence that states the rule, or empty if the statement has none.
struct OutputRules {
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
  std::string tolerance;
  std::string ignore_case;
  bool case_is_free_in_part = false;  // only that of words such as YES and NO
  std::string any_order;
  bool order_is_in_doubt = false;  // that sentence may speak of something else than the output
  std::string several_answers;
  std::string interactive;

  // What all right outputs have in common, where there are several.
  std::vector<std::string> refusals;  // the words for "there is none", in lower case: "no", "-1"
  bool starts_with_optimum = false;
};

// A section is plain UTF-8, with a line for each paragraph, and for each item, which starts with
// "- ". A preformatted block keeps its lines, between two lines of "```". Text in the font of code
// is in quotes, and formulas are written as markup/maths.hpp says.
struct ContestStatement {
  std::string title;
  std::string legend;
  std::string input;
  std::string constraints;
  std::string output;
  std::string notes;  // with the samples' explanations, and whatever has another heading
  // It was copied from a browser that put its powers on the line, so 105 may stand for 10^5.
  bool may_be_flattened = false;

  std::vector<ContestSample> samples;
  std::vector<std::string> unread_samples;  // why each sample that is not among those was left out
  // Those copied from a table: an input and its answer, with no sign of where the one ends.
  std::vector<std::string> joined_samples;
  std::optional<double> seconds;
  std::optional<std::uint64_t> memory_bytes;
  OutputRules output_rules;
};

// Nothing for any other text, such as a function's statement or a README. Throws a StatementError
// if the text is past a limit of markup/limits.hpp.
std::optional<ContestStatement> read_contest_statement(std::string_view text);

}  // namespace gauntlet
