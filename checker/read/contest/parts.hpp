// The steps by which a contest statement is read.
#pragma once

#include <span>

#include "checker/read/contest/contest.hpp"
#include "checker/read/markup/blocks.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::contest {

enum class Label : std::uint8_t {
  legend,
  input,   // a section, or within the examples a sample
  output,  // the same
  constraints,
  interaction,
  notes,
  examples,
  sample_input,
  sample_output,
  end,  // of the statement: a solution or the site's footer follows
};

// What a line announces, if the whole of it is a heading.
std::optional<Label> label_of(std::string_view line);
// The same for a row of blocks or lines, in which "Input" means a sample once the sections are
// over.
class Labeller {
 public:
  std::optional<Label> operator()(std::string_view line);

 private:
  bool has_input_ = false;
  bool in_examples_ = false;
};

struct CopiedText {
  Blocks blocks;
  bool may_be_flattened = false;
  Words joined_samples;
  Words unread_samples;
};
// Text without markup: typed, copied from a browser, or taken from a PDF.
CopiedText read_copied_text(std::string_view text);

// How the formulas of such a text came to look.
struct Renderer {
  bool is_katex = false;    // each script has a line of its own
  bool is_flat = false;     // the scripts are on the line, unmarked
  bool has_mathml = false;  // before each formula, a token to a line
  bool is_doubled = false;  // each formula is straight after itself
};
Renderer renderer_of(std::string_view text);
// A line for each paragraph, in normal maths.
Words repaired_lines(std::string_view copied, const Renderer& renderer);
// How many of the first lines are the MathML of the formula that follows them.
std::size_t mathml_length(std::span<const std::string> lines);
// With the empty ones.
Words lines_of(std::string_view text);

OutputRules output_rules_of(const ContestStatement& statement);
// The sentence of the output's that leaves a choice without saying so; empty if there is none.
std::string asks_for_a_witness(const ContestStatement& statement, const Words& output,
                               bool is_in_any_order);

}  // namespace gauntlet::contest
