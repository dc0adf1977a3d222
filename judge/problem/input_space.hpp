// What a problem's inputs are: how they are typed, and how they are drawn and made smaller.
#pragma once

#include <functional>

#include "judge/problem/case_source.hpp"

namespace gauntlet {

// Every member may be called from several threads at once.
class InputNotation {
 public:
  virtual ~InputNotation() = default;

  // What a user typed. Only answers that the text itself gives are set. Throws a UsageError that
  // starts with the name.
  virtual std::vector<Case> read(const std::string& name, const std::string& text) const = 0;
  virtual Data read_answer(const Case& /*test*/, const fs::path& file) const {
    return Data::from_file(file);
  }
  virtual std::size_t max_typed_bytes() const { return 16 * kMiB; }
};

inline constexpr std::uint64_t kEndless = 1ULL << 60;

struct Drawing {
  std::uint64_t seed = 0;
  std::optional<std::uint64_t> count;  // default: what suits the problem. May be kEndless.
};

// When a stage's cases also run under the sanitizers.
enum class Sanitized : std::uint8_t {
  never,
  at_the_end,  // a function's first small ones
  at_once,     // all of them, before the next stage
};

struct Stage {
  std::unique_ptr<CaseSource> cases;
  double kept_time = 0;       // the share of a time limit that earlier stages must leave to it
  bool is_essential = false;  // a search that chooses its own time does not end before it
  Sanitized sanitized = Sanitized::never;
  bool has_own_answers = false;  // for want of an oracle, they are the solution's
  bool is_guided = false;        // its cases wait for the solution's traced build
  bool is_large = false;         // its cases may take seconds each
  std::uint64_t tests_each = 1;  // that are packed into a case
  std::uint64_t block = 0;       // as in a Sweep
};

class Subject;

struct Drawn {
  std::vector<Stage> stages;  // these run in order
  std::uint64_t count = 0;    // of the cases of all stages, or kEndless
  std::string scope;          // "10,000 cases of up to 6x6"
  bool is_seeded = true;
  bool is_named = true;           // otherwise a case has only its shape for a name, and no number
  std::vector<Finding> findings;  // what the user should know of these cases
  // If it is set, these take the place of the stages in a search of that solution.
  std::function<std::vector<Stage>(Subject&)> stages_for;
  // A count that draws so many of the first endless cases again.
  std::function<std::uint64_t(std::uint64_t)> count_to_repeat = std::identity();
};

// "10,000 cases", or "cases" if they are endless.
inline std::string so_many_cases(std::uint64_t count) {
  return count == kEndless ? "cases" : count_of(count, "case");
}

// What inputs are drawn from, as a user could write it.
struct InputTerms {
  std::string layout;  // empty for a function
  RuleLine::Source layout_source = RuleLine::Source::stated;
  std::vector<RuleLine> rules;
  std::vector<Unread> unread;
  Words powers_left;  // numbers of the user's that a statement would have read as powers

  // What the user should know of them, before any input is drawn or shrunk.
  std::vector<Finding> findings() const;
};

struct Admission {
  enum class Kind : std::uint8_t {
    certain,
    possible,    // it obeys all that is known
    invalid,     // it breaks a rule, or its answer a promise
    unanswered,  // the oracle failed on it, so it is probably invalid
  };
  Kind kind = Kind::certain;
  std::string fault;                // unless it is admitted
  std::vector<OpenRule> unchecked;  // if it is possible

  bool is_certain() const { return kind == Kind::certain; }
  bool is_admitted() const { return kind <= Kind::possible; }
};

// A large case takes time to draw, and may not be wanted.
struct ShapedCase {
  std::string name;
  std::function<std::optional<Case>()> draw;  // it has that name, and no answer
};

enum class Choice : std::uint8_t { refused, taken, stop };
// Is given a case without its answer.
using Offer = std::function<Choice(Case)>;

// Every member may be called from several threads at once. One that cannot tell what the inputs
// are, or finds the user's rules for them faulty, throws a UsageError.
class InputSpace {
 public:
  virtual ~InputSpace() = default;

  // What the rules say of a case and of any answer that it has. Only admit() asks.
  virtual Admission check(const Case& /*test*/) const { return {}; }
  // The first rule of the statement's or the user's that any text breaks; empty if none.
  virtual std::string broken_rule(const Case& /*test*/) const { return {}; }
  // Absent where the rules are built in, or not even a layout is known.
  virtual std::optional<InputTerms> terms() const { return std::nullopt; }

  // The result refers to the problem.
  virtual Drawn draw(const Drawing& drawing, const Cancel& cancel) const = 0;

  // Offers cases that are simpler than this one, the most promising first. Once one is taken it
  // may return, or go on with cases simpler than that one. It is called again with the last one
  // taken, until a whole call takes none.
  virtual void offer_simpler(const Case& failing, const Offer& offer,
                             const Cancel& cancel) const = 0;

  // For the search for the slowest input. A size is the n that a complexity is stated in.
  virtual std::uint64_t largest_size() const = 0;
  // A valid case of about that size for each shape. They refer to the space.
  virtual std::vector<ShapedCase> shapes_at(std::uint64_t size, std::uint64_t seed) const = 0;
  // A valid neighbour, if that seed finds one.
  virtual std::optional<Case> mutate(const Case& test, std::uint64_t seed) const = 0;
};

}  // namespace gauntlet
