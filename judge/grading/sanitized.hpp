// A second build of a submission, under its language's sanitizers. It finds the faults that a plain
// build survives by luck, and names the line of a crash.
#pragma once

#include "judge/grading/background.hpp"
#include "judge/grading/confirm.hpp"

namespace gauntlet {

class SanitizedBuild {
 public:
  // One that will surely be wanted is made meanwhile, beside the plain one.
  SanitizedBuild(const Problem& problem, const Submission& submission, bool is_wanted,
                 const Cancel& cancel);

  // False where the language has no sanitizers, or the plain build is under them already.
  bool is_possible() const { return program_.has_value(); }
  // Whether `beside` would not wait. It starts the build.
  bool is_ready() const { return !program_ || program_->is_ready(); }
  // Waits for it. Absent if it does not build.
  std::optional<Solution> beside(const Solution& plain, const Cancel& cancel) const;

 private:
  std::optional<Background<std::optional<Program>>> program_;
};

// The first of the source's cases, without the large ones. Refers to the source.
std::unique_ptr<CaseSource> small_cases_of(const CaseSource& cases);

// Has a crash's reason name the first place in the submission's own file that its errors name.
void name_the_line(Run& run, const std::string& file);

inline std::string report_of(const reason::Ended& ended) {
  return ended.place.empty() ? ended.error_line : ended.place + ": " + ended.error_line;
}

// The numbers of that file's lines in a traceback or a sanitizer's report, in their order.
Words lines_named(const std::string& errors, const std::string& file);

}  // namespace gauntlet
