// What grading tells the displays. Text in an event is raw: a display makes it safe for its medium.
#pragma once

#include <map>
#include <variant>

#include "judge/problem/problem.hpp"

namespace gauntlet {

// Longer inputs and answers are cut, and marked so.
inline constexpr std::size_t kMaxShownBytes = 64 << 10;

struct Started {
  std::string command;  // submit, stress or verify
  std::string problem;
  std::string size_unit;
  std::vector<std::string> files;
  std::vector<std::string> groups;  // of the stored cases, in verify
  std::optional<std::uint64_t> seed;
  std::string scope;  // of a stress run: "all 26 grids of up to 3 cells"
  bool confined = true;
};

struct Progress {
  std::string file;
  std::string activity;  // building, judging, confirming, shrinking
  std::uint64_t done = 0;
  std::uint64_t total = 0;  // 0: unknown
  double seconds = 0;       // since the activity began
};

struct Failure {
  std::string name;  // of the case that failed first
  std::string original_size;
  std::string size;  // after shrinking, like all that follows
  bool shrunk = false;
  std::string input;
  std::string expected;
  std::string actual;
  std::string detail;  // "was killed by SIGSEGV (Segmentation fault)"
  std::string output;  // the start of a function's own prints
  std::string errors;  // standard error: a traceback, a sanitizer's report
  Explanation explanation;
  // Where state leaks: the calls to make first, as inputs and in the form to paste.
  std::vector<std::string> earlier_inputs;
  std::vector<std::string> earlier_pastes;
  std::string largest_passed;  // for TLE and MLE: a size label
  std::string saved_as;
};

struct CaseRecord {
  Verdict verdict = Verdict::AC;
  double cpu_seconds = 0;
  std::string detail;
};

// One submission, judged.
struct Result {
  std::string file;
  std::string language;  // empty if unknown
  std::optional<Form> form;
  Verdict verdict = Verdict::AC;
  std::string message;      // the result in a sentence or two
  std::string diagnostics;  // the compiler's output, for CE
  std::vector<std::string> notes;
  std::optional<Failure> failure;
  bool unjudged = false;  // its file or its language's tools were out of reach; the verdict is JE
  bool interrupted = false;  // the verdict covers only the cases run so far

  std::uint64_t cases = 0;
  Limits limits;
  double slowest_seconds = 0;  // CPU time of one case; 0 where cases ran in batches
  double wall_seconds = 0;     // spent on the cases
  std::int64_t peak_bytes = 0;
  std::map<std::uint64_t, double> timings;  // the slowest case of each size

  // In verify only.
  std::vector<CaseRecord> records;   // by case, as far as they were run
  std::map<std::string, int> kills;  // failed cases by group
  std::string expectation;           // "wrong_answer"
  std::string unmet;                 // why it does not earn that; empty if it does

  bool as_it_should_be() const {
    return expectation.empty() ? verdict == Verdict::AC : unmet.empty();
  }
};

struct Finished {
  int exit_status = 0;
  bool interrupted = false;
  double seconds = 0;
};

// Started comes first and Finished last. Results come in the order of the files.
using Event = std::variant<Started, Progress, Result, Finding, Finished>;
// Is never called from two threads at once.
using Sink = std::function<void(const Event&)>;

}  // namespace gauntlet
