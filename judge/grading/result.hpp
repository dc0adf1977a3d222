// One submission, judged.
#pragma once

#include "judge/problem/problem.hpp"

namespace gauntlet {

// Longer inputs and answers are cut, and marked so.
inline constexpr std::size_t kMaxShownBytes = 64 << 10;

// The part of a text around a difference.
struct Excerpt {
  std::string text;
  std::size_t mark = 0;    // where the difference starts in it
  std::size_t length = 0;  // of the token or element there; 0 at the end of the text
  std::size_t line = 1;    // of the mark, in the whole text
  bool is_start = true;    // whether nothing comes before it
  bool is_marked = true;
};

struct Difference {
  Excerpt expected;
  Excerpt actual;
};

// A case and one run on it, as far as a report shows them.
struct ShownRun {
  std::string input;
  std::optional<std::string> expected;
  std::string actual;
  std::string prints;  // the start of a function's own
  std::string errors;  // standard error: a traceback, a sanitizer's report
  Explanation explanation;
  std::optional<Difference> difference;
  std::optional<Transcript> transcript;
  std::optional<Data> uncut_input;  // only if `input` is cut
};

// What speaks against a solution.
enum class Evidence : std::uint8_t {
  plain,
  // With no reference, its own answer changes:
  other_tests,  // after those
  second_run,
  fresh_memory,  // with what that holds
  overflow,      // or a like fault of arithmetic, which may do no harm
};

struct Failure {
  std::string name;  // of the case that failed first
  Size original_size;
  Size size;  // after shrinking, like the run
  bool shrunk = false;
  ShownRun run;
  std::vector<ShownRun> earlier_calls;  // where state leaks: those to make first
  bool repeats = true;
  Evidence evidence = Evidence::plain;
  std::vector<Note> caveats;
  std::vector<OpenRule> unchecked;  // of the input that is shown
  // Whether it fails on a certain input: that one or, if that has unchecked rules, the first.
  bool is_certain = true;
  std::optional<Size> largest_passed;  // for TLE and MLE
  std::string saved_as;
};

struct CaseResult {
  std::string name;
  Judgement judgement;
  double cpu_seconds = 0;
  SharedGroup group;
  std::optional<std::string> unchecked_output;  // its start, if the case has no answer

  bool passed() const { return judgement.verdict == Verdict::AC && !unchecked_output; }
};

struct Measures {
  std::uint64_t cases = 0;
  std::optional<double> slowest_seconds;  // of one case; unknown where cases ran in batches
  double wall_seconds = 0;                // spent on the cases
  std::int64_t peak_bytes = 0;
  std::map<std::uint64_t, double> timings;  // the slowest timed case of each size
};

// How a solution breaks one of its rules.
struct Breach {
  enum class Kind : std::uint8_t {
    not_run,
    forbidden_verdict,
    missing_verdict,
    missing_message,
    forbidden_grade,
    no_group,
    other_score,
    best_score
  };
  Kind kind = Kind::not_run;
  Rule rule;
  CaseResult on;      // the case with a forbidden verdict
  GroupScore scored;  // the group with another score; the whole has no name
};

// What `verify` holds a jury's solution to.
struct Expectation {
  std::string label;  // "wrong_answer"
  std::optional<Breach> breach;
  std::map<std::string, int> kills;  // failed cases by group
};

struct SlowestInput {
  std::string shape;
  Size size;
  double seconds = 0;
  std::map<std::uint64_t, double> timings;  // of the slowest input of each size
  std::optional<double> exponent;           // of n; absent where the data do not fix it
  bool is_counted = false;                  // it is that of the counted work, and not of the time
  std::string saved_as;
};

// How far a search for a failure went.
struct Searched {
  std::uint64_t compared = 0;  // cases that had an answer
  Size largest_compared;
  std::uint64_t only_run = 0;
  Size largest;
  std::uint64_t self_checked = 0;    // of those only run: held against the solution's own answers
  std::uint64_t sanitized = 0;       // also run under the sanitizers
  std::string overflow;              // what those said of a case whose answer was right
  std::uint64_t traced = 0;          // cases whose way through the source was followed
  std::vector<int> unreached_lines;  // by any of those
  std::string untraced;              // why there are none, in a language that can be traced
  // With these the search runs again just so.
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> count;
};

enum class Reach : std::uint8_t {
  whole,
  interrupted,  // the verdict covers only the cases run so far
  unjudged,     // its file, its problem or its language's tools were out of reach: JE
};

struct Result {
  std::string file;
  std::string problem;
  const Language* language = nullptr;  // null if unknown
  std::optional<Form> form;            // absent unless it was built
  Limits limits;

  Judgement judgement;
  Reach reach = Reach::whole;
  std::string diagnostics;  // the compiler's output, for CE
  std::optional<Failure> failure;
  std::vector<Note> notes;
  std::vector<Finding> remarks;  // on its problem, if that is its own
  Measures measures;
  std::uint64_t stored_cases = 0;  // of its problem, where it was judged on those
  std::optional<Score> score;      // absent unless the problem is scored

  std::vector<CaseResult> by_case;            // from `test` and `verify`, as far as they were run
  std::optional<ShownRun> passing_run;        // from `run`
  std::optional<Searched> searched;           // from `stress`
  std::optional<SlowestInput> slowest_input;  // from `stress --slowest`
  std::optional<Expectation> expectation;     // from `verify`

  std::uint64_t total_cases() const { return std::max(stored_cases, measures.cases); }
  std::uint64_t passed_cases() const {
    if (!by_case.empty()) return std::ranges::count_if(by_case, &CaseResult::passed);
    return measures.cases - (failure && measures.cases > 0 ? 1 : 0);
  }
  bool is_only_possible() const { return failure && !failure->is_certain; }
  Verdict verdict() const { return is_only_possible() ? Verdict::JE : judgement.verdict; }
  bool passed() const { return expectation ? !expectation->breach : verdict() == Verdict::AC; }
};

}  // namespace gauntlet
