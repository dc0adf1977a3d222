// The words for how a problem's inputs were read and drawn.
#pragma once

#include "judge/grading/result.hpp"

namespace gauntlet {

std::string_view name_of(RuleLine::Source source);

std::string words_for(const note::Understood& understood);
std::string words_for(const note::Guessed& guessed);
std::string words_for(const note::GuessedLayout& layout);
std::string words_for(const note::SlowPast& slow);
std::string words_for(const note::TakenAsWritten& taken);
std::string words_for(const note::Breaks& breaks);
std::string words_for(note::NotShrunk kept);
std::string words_for(const Unread& unread);
// What a person has to check.
std::string words_for(const OpenRule& rule);

// The flags that would settle it, as a shell takes them.
std::string settling_flags(const OpenRule& rule);
// "--where '1 <= n'"
std::string where_flags(const Words& constraints);
// "--seed 7 --cases 120"; may be empty.
std::string repeat_flags(const Searched& searched);
// What was compared, up to which size, and what was only run.
std::string worth_of(const Searched& searched);

}  // namespace gauntlet
