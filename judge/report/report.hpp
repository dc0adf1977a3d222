// The displays. Each is a Sink that hands its text to a Writer.
#pragma once

#include <string_view>

#include "judge/grading/event.hpp"

namespace gauntlet {

using Writer = std::function<void(std::string_view)>;

// Writes each result as it comes.
Sink text_report(Writer write, bool colour);
// One line that rewrites itself, and clears itself for every other event.
Sink progress_line(Writer write, int columns);

// Each of these writes one document.
Sink json_report(Writer write);
Sink junit_report(Writer write);
Sink html_report(Writer write);

}  // namespace gauntlet
