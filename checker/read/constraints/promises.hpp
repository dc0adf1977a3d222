// What a description says about the input, put as lines of constraints.
#pragma once

#include "checker/read/constraints/cues.hpp"
#include "checker/read/constraints/scope.hpp"

namespace gauntlet::reading {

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
// Lines of which any one says all that the sentence does of the input.
std::vector<std::string> paraphrases_of(const std::string& text, const Scope& scope);

}  // namespace gauntlet::reading
