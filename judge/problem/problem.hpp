// A problem is parts, put together by a format. Each may be used from several threads at once.
// Parts may refer to their problem, so it stays where it was made.
#pragma once

#include "judge/problem/explanation.hpp"
#include "judge/problem/input_space.hpp"
#include "judge/problem/jury.hpp"
#include "judge/problem/save.hpp"
#include "judge/problem/scoring.hpp"
#include "judge/problem/suite_files.hpp"
#include "judge/process/run.hpp"

namespace gauntlet {

struct StatedInputs;

enum class LetterCase : std::uint8_t {
  counts,
  free_in_verdicts,  // only in words such as "yes" and "impossible"; where nothing tells
  free,
  by_group,  // as the options of a package's group say
};

// Which answers a problem's statement or package allows.
struct AnswerTerms {
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
  LetterCase letter_case = LetterCase::by_group;
  bool any_order = false;
  std::string several_answers;  // the sentence that says so, or empty
  bool interactive = false;
};

struct Facts {
  std::string title;
  std::string statement;    // Markdown or LaTeX source; may be empty
  fs::path statement_file;  // that it came from, or a PDF in its place; may be empty
  fs::path package;         // its folder or archive; empty if it is none
  std::map<std::string, std::string> constants;  // for the files that the statement includes
  std::string size_unit = "bytes";               // of a Size
  std::optional<double> time_limit;              // as the statement gives them
  std::optional<std::int64_t> memory_limit;
  AnswerTerms answers;
  std::vector<Finding> remarks;  // faults that do not stop judging, for every command to report
};

struct ProblemLimits {
  std::optional<double> cpu_seconds;  // default: the language's
  std::int64_t memory_bytes = Limits{}.memory_bytes;
  std::int64_t output_bytes = Limits{}.output_bytes;
  bool output_is_fixed = false;  // otherwise there is always room for twice a case's answer
  bool errors_are_output = false;
  bool files_are_output = false;  // those that a program writes

  Limits in(const Language& language) const {
    return {cpu_seconds.value_or(language.cpu_seconds), memory_bytes, output_bytes};
  }
};

// The files that a program reads and writes in place of its standard streams, where they are named.
struct NamedStreams {
  std::string input;
  std::string output;
};

// How a solution may be a function. Its answer reaches the Checker as a literal.
struct ProblemFunction {
  Signature signature;
  // Appends a case's arguments as wire bytes. Default: its input is their literals.
  std::function<void(std::string& bytes, const Data& input)> append_request;
};

// The one judge of what a program printed or a function returned.
class Checker {
 public:
  virtual ~Checker() = default;
  // AC, WA or JE. The case has an answer. May throw a ProblemFault.
  virtual Judgement check(const Case& test, const Data& output, const Cancel& cancel) const = 0;
  // The same, for a checker that may look at the files of the program whose output it is.
  virtual Judgement check_from(const Program& /*author*/, const Case& test, const Data& output,
                               const Cancel& cancel) const {
    return check(test, output, cancel);
  }
};

struct Interaction {
  Outcome solution;
  // Absent if the solution failed first. Otherwise a rejection stands however the solution ended.
  std::optional<Judgement> judgement;
  std::optional<Transcript> transcript;
};
// Runs the job, once or in several passes, and judges it.
using Interactor =
    std::function<Interaction(const Program&, const Job&, const Case&, const Cancel&)>;

// A reference ran and gave no answer.
struct NoAnswer : ProblemFault {
  NoAnswer(const std::string& message, Verdict its_verdict)
      : ProblemFault(message), verdict(its_verdict) {}
  Verdict verdict;
};

// Knows the answer to any valid case. Its members throw a ProblemFault where it does not.
class Oracle {
 public:
  virtual ~Oracle() = default;
  virtual Data answer(const Case& test, const Cancel& cancel) const = 0;
  // Slower, but safe from state that leaks between a reference's calls.
  virtual Data answer_afresh(const Case& test, const Cancel& cancel) const {
    return answer(test, cancel);
  }
  // Sets the answers of a batch. Returns false if its cases must be asked one by one.
  virtual bool answer_all(Batch& /*batch*/, const Cancel& /*cancel*/) const { return false; }
  // The reference whose overflow may be why the case's answer is not that output; empty if none.
  virtual std::string overflowed(const Case& /*test*/, const Data& /*output*/,
                                 const Cancel& /*cancel*/) const {
    return {};
  }
};

// A folder in which new cases may be stored, and the group that they then belong to.
struct CaseFolder {
  fs::path path;
  SharedGroup group;
};

// What keeps a problem from some of its uses. A command that has such a use throws it.
struct Obstacles {
  std::exception_ptr to_stored_cases;  // it has none
  std::exception_ptr to_comparing;     // its answers need a judge that it lacks
};

struct Problem {
  std::vector<std::shared_ptr<Descriptor>> leases;  // keep its files in the cache
  Facts facts;
  ProblemLimits limits;
  BuildOptions build;
  bool checks_small_cases = true;  // a function also runs on those under its language's sanitizers
  NamedStreams streams;
  std::vector<Case> tests;  // in the order in which they run
  Obstacles obstacles;
  std::unique_ptr<InputNotation> inputs;
  std::unique_ptr<Checker> checker;

  // Any of the rest may be absent.
  // Does what is too slow for each opening, such as making missing cases or inferring a time limit.
  std::function<void()> make_ready;
  // Adds what the statement says of several right answers to a comparison.
  std::function<std::unique_ptr<Checker>(std::unique_ptr<Checker>)> wrap_checker;
  std::function<StatedInputs()> read_inputs;
  std::unique_ptr<InputSpace> space;
  Interactor interactor;                    // judges in place of the checker
  std::optional<ProblemFunction> function;  // without one, every submission is a program
  std::unique_ptr<Oracle> oracle;
  std::optional<ScoreTree> scoring;  // over `tests`
  // What a validator has against a case's input; empty if nothing. Ask admit() instead.
  std::function<std::string(const Case&, const Cancel&)> validate;
  // Why each of a package's validators that cannot run here cannot.
  std::function<std::vector<Remark>(const Cancel&)> unusable_validators;
  // Builds a submission with whatever the problem adds to it.
  std::function<Program(const Submission&, const BuildOptions&, const Cancel&)> prepare;
  std::function<Explanation(const Case&, const Data& output)> explain;
  Saver save;
  std::vector<CaseFolder> case_folders;
  // Makes its stored cases again, where its format says how.
  std::function<SuiteFiles()> regenerate;
  std::function<std::string(const Language&)> starter;
  std::optional<Explorer> explorer;
  Jury jury;
};

// Throws as `build` does. A reference is built in the form that it has, and never sanitized. A
// voter is a reference that, in C and C++, crashes where it would overflow.
enum class Role : std::uint8_t { submission, sanitized, traced, reference, voter };
Program build_for(const Problem& problem, const Submission& submission, Role role,
                  const Cancel& cancel);

// What a user typed, validated, and answered by that file or else by any oracle. Throws a
// UsageError.
std::vector<Case> typed_cases(const Problem& problem, const std::string& name,
                              const std::string& text, const Cancel& cancel,
                              const fs::path& answer = {});

// Compares by the options of each case's group.
std::unique_ptr<Checker> token_checker();

}  // namespace gauntlet
