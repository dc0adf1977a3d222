// Standard output, the progress line, and Ctrl-C.
#pragma once

#include "judge/report/report.hpp"

namespace gauntlet {

void print(std::string_view text);
bool wants_colour();

// The report in that format on standard output, and progress on standard error if it is a terminal.
Sink open_display(const std::string& format);

// Shows the findings of a command that judges nothing, and returns its exit status.
int show_findings(const std::string& command, const std::string& format,
                  const std::function<void(const Sink&)>& find);

// From now on the first Ctrl-C only makes the returned function true. A second one ends the judge.
Cancel catch_interrupts();

}  // namespace gauntlet
