// The displays. Each is a Sink that hands its text to a Writer.
#pragma once

#include <string_view>

#include "judge/grading/event.hpp"
#include "judge/report/paint.hpp"

namespace gauntlet {

using Writer = std::function<void(std::string_view)>;

// Writes each result as it comes.
Sink text_report(Writer write, const Paint& paint);
// For `test`: a line for each case of one file, or for each of several files, and the verdict last.
Sink test_report(Writer write, const Paint& paint);
// For several submissions on stored cases: a table of their marks, and then their failures.
Sink marks_report(Writer write, const Paint& paint);
// For `run`, whose output the user sees anyway: what it used, and what went wrong.
Sink run_report(Writer write, const Paint& paint);
// One line that rewrites itself, and clears itself for every other event.
Sink progress_line(Writer write, int columns);

// Each of these writes one document.
// `problems` are those of `explain`, each as reading_json has it; they are read at the end.
Sink json_report(Writer write, const std::vector<std::string>* problems = nullptr);
Sink junit_report(Writer write);
Sink html_report(Writer write);
// It has no place for findings.
Sink csv_report(Writer write);

}  // namespace gauntlet
