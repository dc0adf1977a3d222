// What a description says about the input, put as lines of constraints.
#pragma once

#include "checker/read/constraints/scope.hpp"
#include "checker/read/constraints/tokens.hpp"

namespace gauntlet::reading {

struct Sentence {
  std::string text;
  Cursor telling;           // its part before it asks, supposes or defines anything
  bool introduces = false;  // the input, as in "You are given ..."
  bool is_unread = false;
};
std::vector<Sentence> sentences_in(std::string_view description);

// The variables that the word at the cursor names, and those that any of its words do.
Terms named_at(const Cursor& cursor, const Scope& scope);
Terms named_in(const Cursor& cursor, const Scope& scope);
// Those with elements that a word at the cursor may describe: the ones in its own noun phrase, such
// as "two sorted arrays a and b", or if that names none, all.
Terms described(const Cursor& cursor, const Scope& scope);

// Sizes and columns, such as "an m x n matrix grid" and "edges[i] = [ui, vi]". Constraints may use
// the names that these bind. One is taken only if every example keeps it, so they may overshoot.
std::vector<StatedRule> definitions_in(const std::vector<Sentence>& sentences, const Scope& scope);

// Whether a sentence of the description restricts the input.
bool is_promise(const Sentence& sentence, const Scope& scope);
// Whether a line of the constraints restricts nothing, as "the graph may be disconnected" does not.
bool is_remark(std::string_view line);
// Other ways to put a line that is not understood as it stands.
std::vector<std::string> paraphrases_of(const std::string& line, const Scope& scope);

}  // namespace gauntlet::reading
