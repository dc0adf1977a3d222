// Pieces of the HTML report that the web page shows too. html/result.css styles them.
#pragma once

#include "judge/grading/event.hpp"

namespace gauntlet {

std::string result_html(const Result& result);
std::string explanation_html(const Explanation& explanation);

}  // namespace gauntlet
