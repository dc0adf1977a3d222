// The key words that tell what a sentence is about, where the grammar cannot read it.
#pragma once

#include <span>

#include "checker/read/constraints/tokens.hpp"
#include "checker/spec/account.hpp"

namespace gauntlet::reading {

struct Sentence {
  std::string text;
  Cursor whole;
  Cursor telling;           // its part before it asks, supposes or defines anything
  bool introduces = false;  // the input, as in "You are given ..."
  bool is_unread = false;
};
Sentence sentence_of(const std::string& text);

// Its phrases are as Cursor::sees_later has them.
struct Cue {
  enum class In : std::uint8_t { whole, start, telling, introduction };
  enum class Means : std::uint8_t { nothing, promise, an_answer, one_answer };
  Means means = Means::nothing;
  std::string_view example;
  std::string_view words;
  std::string_view with, without;  // elsewhere in the same part
  In part = In::whole;
};

// For a line of the constraints, a sentence of the description, and an unread one of either kind.
std::span<const Cue> remark_cues();
std::span<const Cue> promise_cues();
std::span<const Cue> answer_cues();
// The first that fits, if any.
const Cue* cue_in(const Sentence& sentence, std::span<const Cue> cues);

// Whether a line of the constraints restricts nothing, as "the graph may be disconnected" does not.
bool is_remark(const std::string& line);
// Whether it promises something of the answer.
Unread::About subject_of(const std::string& sentence);

}  // namespace gauntlet::reading
