// The displays of `explain`.
#pragma once

#include "judge/report/report.hpp"
#include "judge/stress/reading.hpp"

namespace gauntlet {

inline std::optional<double> tolerance_of(const AnswerTerms& terms) {
  return terms.absolute_tolerance ? terms.absolute_tolerance : terms.relative_tolerance;
}

// "2 s, 256 MiB"
std::string limits_words(const Reading& reading);
// "numbers within 1e-06; in any order"
std::string answers_words(const Reading& reading);

std::string reading_text(const Reading& reading, const Paint& paint);
// One element of `problems`.
std::string reading_json(const Reading& reading);

}  // namespace gauntlet
