// Why a run got its verdict, and what else there is to say of a result. These are data: only
// report/ puts them into words. A string is what a validator, a compiler or an exception said.
#pragma once

#include "checker/compare/tokens.hpp"
#include "checker/compare/values.hpp"
#include "checker/spec/account.hpp"
#include "checker/spec/type.hpp"
#include "judge/base/one_of.hpp"
#include "judge/base/text.hpp"
#include "judge/language/build.hpp"
#include "judge/problem/remark.hpp"
#include "judge/problem/verdict.hpp"

namespace gauntlet {

// A rule that may forbid an input, and that a person has to check.
struct OpenRule {
  enum class Kind : std::uint8_t {
    unread,   // the text is the statement's sentence
    guess,    // it is a rule as it was guessed
    trait,    // it is a rule that all the examples keep, and the input breaks
    promise,  // it is a promise about the answer, which no reference confirmed
    layout,   // it is the layout as it was guessed
    // These two put the answer in doubt, and not the input.
    overflow,    // it is a reference that overflows on the input
    sanitizers,  // it is their report on the solution
  };
  Kind kind = Kind::unread;
  std::string text;
  Words where;  // the nearest constraints to edit and pass

  bool holds_for_all() const { return kind == Kind::unread || kind == Kind::layout; }
};

namespace reason {

// The process crashed, passed a limit, or was a function's and ended without answering.
struct Ended {
  Execution end;
  Limits limits;
  std::string error_line;  // of its standard error
  std::string place;       // "a.cpp:12", if a sanitizer named one
};
struct OutOfMemory {
  std::int64_t limit = 0;
};
struct MissingLibrary {
  std::string remedy;
};
// A function returned something that its signature does not allow.
struct OtherType {
  Type wanted;
};
struct Cycle {};
// A function's answer is so much longer than the expected one that it was not read.
struct TooLong {
  std::size_t bytes = 0;
};
// A program wrote no file of the name that its problem wants.
struct NoOutputFile {
  std::string name;
};
// The solution and the interactor both waited until the wall-clock limit.
struct Deadlock {};
// What came from a function's process is no answer in the drivers' protocol.
struct Garbled {};
// The output differs from the answer, but the statement allows others.
struct Undecided {
  std::string sentence;  // of the statement
};
// Every case passed, and the problem's grader rejects the whole.
struct Graded {};
// Nearly all of the drawn cases were left out, so the rest prove nothing.
struct TooFewCases {};
// No run could tell a right solution from a wrong one.
struct Unjudgeable {
  std::string obstacle;
  bool is_the_problems = true;  // or else only this solution has it
};

}  // namespace reason

using Reason =
    OneOf<std::string, TokenDifference, ValueDifference, reason::Ended, reason::OutOfMemory,
          reason::MissingLibrary, reason::OtherType, reason::Cycle, reason::Deadlock,
          reason::Garbled, reason::Undecided, reason::Graded, reason::TooFewCases,
          reason::Unjudgeable, reason::TooLong, reason::NoOutputFile>;

// Those that a display looks into, or whose words depend on their data. Any other is a Remark.
namespace note {

struct LeftOut {
  std::vector<Omission> omissions;
};
// So many cases had no answer, and could show only crashes and limits.
struct Unchecked {
  std::uint64_t cases = 0;
};
struct NearLimit {
  double seconds = 0;
  double margin = 0;
  double limit = 0;
  bool must_be_below = true;
};
struct BelowBestScore {
  double points = 0;
  double best = 0;
};
struct NotJudged {
  std::string obstacle;
};
// An output and its answer differ in no more than this.
struct OnlyDiffers {
  bool in_case = false;
  bool in_spacing = false;
  bool is_accepted = false;
  bool is_exact = false;  // the user asked for that
};
struct WithinTolerance {
  double tolerance = 0;
};
// A failed program names files, though it is given the standard streams.
struct NamedFiles {
  std::string input;
  std::string output;
};
// The small cases were not all run under the sanitizers.
struct NotSanitized {
  std::optional<Verdict> stopped_by;  // absent if there is no such build
};
struct Majority {
  std::string tie_breaker;
  bool is_alone = false;
};

struct Understood {
  std::vector<std::string> constraints;
};
struct Guessed {
  std::vector<RuleLine> rules;
};
struct GuessedLayout {
  std::string input;
  std::vector<std::string> where;
};
// Numbers of the user's that may have lost a superscript, each as in "105 as 10^5".
struct TakenAsWritten {
  std::vector<std::string> powers;
};
// The user's own input lies outside the constraints.
struct Breaks {
  std::string constraint;
};
// The input that the user wanted shrunk is as it was.
struct NotShrunk {
  enum class Cause : std::uint8_t { passes_a_limit, no_reference, no_simpler_text, is_simplest };
  Cause cause = Cause::is_simplest;
};
// A bound of a constraint that no stored case meets.
struct Unreached {
  std::string constraint;
  std::optional<long double> bound;  // absent if it depends on the input
  std::optional<long double> gap;    // to the case that comes nearest; absent if none has that part
  bool is_upper = true;
};
struct SuiteWritten {
  std::string summary;
  std::size_t changed = 0;
  Words backups;
  Words kept;  // as they were edited by hand
};
// The reference is slow past these, so most cases stay within them.
struct SlowPast {
  std::optional<std::int64_t> length;
  std::optional<std::int64_t> magnitude;
};

}  // namespace note

using Note = OneOf<std::string, Remark, note::SuiteWritten, note::LeftOut, note::Unchecked,
                   note::NearLimit, note::NotJudged, note::OnlyDiffers, note::WithinTolerance,
                   note::NamedFiles, note::NotSanitized, note::Majority, note::Understood,
                   note::Guessed, note::GuessedLayout, note::SlowPast, note::BelowBestScore,
                   note::Unreached, note::TakenAsWritten, note::Breaks, note::NotShrunk, Unread>;

// What a validator gives an output that it accepts.
struct Award {
  double amount = 0;
  bool is_share = false;  // of what the case is worth, from 0 to 1; otherwise points
};

struct Judgement {
  Verdict verdict = Verdict::AC;
  Reason reason;
  std::optional<Note> note;  // of a near miss, on either side of the verdict
  std::optional<Award> award;
};

// The outcome of a check on anything but a submission.
struct Finding {
  enum class Level : std::uint8_t { passed, note, warning, failed };
  Level level = Level::passed;
  std::string subject;  // "test data"
  Note note;
};

}  // namespace gauntlet
