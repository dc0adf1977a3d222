// One result, as text.
#pragma once

#include "judge/grading/event.hpp"
#include "judge/report/paint.hpp"

namespace gauntlet {

std::string result_text(const Result& result, const Paint& paint);
// The picture, its caption, and the case to paste.
std::string explanation_text(const Explanation& explanation, const Paint& paint);
// "1.2 million cases/s"
std::string format_rate(std::uint64_t cases, double seconds);

}  // namespace gauntlet
