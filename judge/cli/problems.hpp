// Which problem a command means. This is the one place that chooses between Safe Walk and others.
#pragma once

#include "judge/cli/options.hpp"
#include "judge/formats/catalogue.hpp"

namespace gauntlet {

// What a submission means when no --problem is given.
enum class Default : std::uint8_t {
  safe_walk,  // unless it is another function, with examples beside it
  beside,     // unless it is Safe Walk's function, with no examples beside it
};

// The cases that a user brings with --case or as an INPUT.
struct OwnCases {
  std::string name;
  std::optional<std::string> text;  // absent if the name can only be a stored case's
  bool wants_answer = false;
  fs::path answer;  // a file that lies beside it, or empty

  // A file, "-" for standard input, a stored case's name, or LeetCode's notation.
  static OwnCases named(const std::string& given, bool with_answer);
};

enum class Use : std::uint8_t {
  judging,     // on its stored cases
  trying,      // on cases that are typed or drawn
  running,     // on such cases, and no answer is compared
  describing,  // nothing runs on it, so its stored cases need not be whole
};

struct ProblemRequest {
  Default otherwise = Default::beside;
  Use use = Use::judging;
  std::optional<OwnCases> own;  // these replace the problem's tests
  bool saves = false;
  std::optional<ReferenceSource> reference;  // answers the user's cases
  Cancel cancel;
};

// Adds what the user says of it, and throws what keeps it from that use.
std::unique_ptr<Problem> made_usable(std::unique_ptr<Problem> problem,
                                     const ProblemOptions& options, const ProblemRequest& request);

// What --problem names, or Safe Walk.
std::unique_ptr<Problem> problem_named(const ProblemOptions& options,
                                       const ProblemRequest& request);
std::unique_ptr<Problem> problem_for(const Submission& submission, const ProblemOptions& options,
                                     const ProblemRequest& request);

// A source, a statement or a package is one problem, and a folder has those below it.
std::vector<FoundProblem> problems_at(const fs::path& path);
// To be described, and not judged on.
std::unique_ptr<Problem> problem_found(const FoundProblem& found, const ProblemOptions& usual,
                                       const Cancel& cancel);

struct Field {
  std::shared_ptr<const Problem> shared;  // of all the entrants, or null
  std::vector<Entrant> entrants;
};
// A problem that is one submission's own is opened only when its turn comes. Refers to the options.
Field field_of(const std::vector<Submission>& submissions, const ProblemOptions& options,
               const ProblemRequest& request);

// What --reference names, if anything. Throws a UsageError if it cannot run here.
std::optional<ReferenceSource> reference_at(const fs::path& path);

// Whether a folder's files are judged one by one, as they may be functions.
bool takes_functions(const ProblemOptions& options);

}  // namespace gauntlet
