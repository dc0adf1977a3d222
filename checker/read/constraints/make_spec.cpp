// Puts a spec together: reads each line, tries it on the examples, and keeps the account.
#include "checker/spec/spec.hpp"

#include <fmt/format.h>

#include "checker/read/constraints/promises.hpp"
#include "checker/read/constraints/reader.hpp"
#include "checker/spec/evaluate.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::reading {
namespace {

constexpr std::size_t kMaxLineBytes = 1000;

enum class Origin : std::uint8_t { statement, user, description, examples, samples };

struct Line {
  std::string text;
  Origin origin = Origin::statement;
  std::string said;  // the sentence, where the text is not the statement's own
  std::string fault;
  std::size_t fault_offset = 0;
};

bool has_misplaced_tuple(const Expr& expr) {
  return std::ranges::any_of(expr.args, [&](const Expr& arg) {
    return (arg.op == Op::tuple && expr.op != Op::each) || has_misplaced_tuple(arg);
  });
}

// Whether something that takes a whole list would be worked out again for each value of a variable.
bool repeats_work(const Expr& expr, int variable) {
  if (expr.op >= Op::sum && expr.op != Op::parsed) return !has_variable(expr, variable);
  return std::ranges::any_of(expr.args, [&](auto& arg) { return repeats_work(arg, variable); });
}

// A rule can be checked, and in about linear time, if its loops lie within each other.
bool is_checkable(const Constraint& rule) {
  for (int id = 0; id < kIndexVariables; ++id) {
    if (has_variable(rule.test, id) && std::ranges::count(rule.loops, id, &Loop::variable) == 0) {
      return false;
    }
  }
  for (std::size_t at = 1; at < rule.loops.size(); ++at) {
    if (!has_variable(rule.loops[at].list, rule.loops[at - 1].variable)) return false;
  }
  return !has_misplaced_tuple(rule.test) &&
         (rule.loops.empty() || !repeats_work(rule.test, rule.loops.back().variable));
}

// Whether `known` makes a guess needless: it says the same, or limits the same thing from that
// side.
bool supersedes(const Expr& known, const Expr& guess) {
  const Expr a = without_index_names(known), b = without_index_names(guess);
  if (a.op == Op::made_of && b.op == Op::made_of) return a.args == b.args;
  const auto bounds = [](const Expr& test) {
    return test.op == Op::less || test.op == Op::at_most;
  };
  if (!bounds(a) || !bounds(b)) return a == b;
  const int side = b.args[0].op == Op::number ? 1 : 0;
  return b.args[1 - side].op == Op::number ? a.args[side] == b.args[side] : a == b;
}

// The half of a guessed "1 <= n <= 9" that gives this bound.
std::string side_of(const std::string& range, const Expr& bound) {
  constexpr std::string_view kSign = " <= ";
  const std::size_t first = range.find(kSign), last = range.rfind(kSign);
  if (first == last) return range;
  return bound.args[0].op == Op::number ? range.substr(0, last)
                                        : range.substr(first + kSign.size());
}

struct Builder {
  Spec& spec;
  Scope scope;
  std::vector<Values> inputs;  // of the examples, as rules see them
  bool has_powers = false;     // whether the statement kept its superscripts
  bool where_is_all = false;

  bool examples_keep(const Constraint& rule) const {
    for (std::size_t at = 0; at < inputs.size(); ++at) {
      const std::optional<Value>& answer = spec.examples[at].answer;
      const bool typed = answer && spec.signature && !spec.signature->is_class() &&
                         fits(*answer, spec.signature->answer_type());
      if (!holds(rule, inputs[at], typed ? &*answer : nullptr)) return false;
    }
    return true;
  }

  struct Reading {
    std::vector<Constraint> kept;
    bool is_broken = false;
    bool is_ambiguous = false;
    Terms bound;
    Words summaries;
  };

  std::optional<Reading> read(Line& line, const std::vector<Token>& tokens, bool second) const {
    Reader reader{{tokens}, scope, second};
    if (!reader.line()) {
      line.fault = reader.fault;
      line.fault_offset = tokens[std::min(reader.fault_at, tokens.size() - 1)].offset;
      return std::nullopt;
    }
    Reading reading{{}, false, reader.is_ambiguous, reader.bound, reader.summaries};
    for (const auto& [test, offset] : reader.claims) {
      if (test.op == Op::equal && test.args[0] == test.args[1]) continue;
      const Constraint rule{loops_of(test), test, line.text, offset, line.origin == Origin::user};
      if (!is_checkable(rule)) {
        line.fault = "its indices do not follow one list";
        line.fault_offset = offset;
        return std::nullopt;
      }
      const bool kept = examples_keep(rule);
      reading.is_broken = reading.is_broken || !kept;
      if (kept || rule.from_user) reading.kept.push_back(rule);
    }
    return reading;
  }

  void note(Guess::From from, const std::string& text) {
    std::vector<Guess>& guesses = spec.account.guesses;
    if (std::ranges::count(guesses, text, &Guess::text) == 0) guesses.push_back({from, text});
  }

  void leave_unread(Unread::Why why, const std::string& sentence) {
    std::vector<Unread>& unread = spec.account.unread;
    if (std::ranges::count(unread, sentence, &Unread::line) == 0) unread.push_back({why, sentence});
  }

  void list(const Line& line, const std::string& text) {
    using enum RuleLine::Source;
    constexpr RuleLine::Source kSources[] = {stated, given, stated, inferred, guessed};
    const bool is_said = line.origin == Origin::statement && line.said.empty();
    spec.account.rules.push_back(
        {text, kSources[static_cast<int>(line.origin)], is_said ? line.text : line.said});
  }

  // An input is safe if it keeps the line with its numbers taken as they are written.
  void assume_powers(Line line, const std::string& text) {
    const std::optional<Reading> literal = read(line, tokenize(line.text), false);
    if (literal) spec.assumptions.push_back({{Question::Kind::guess, text, text}, literal->kept});
  }

  void assume_bounds(const std::string& text, const std::vector<Constraint>& rules) {
    for (const Constraint& rule : rules) {
      const Expr& test = rule.test;
      if (test.op != Op::at_most) continue;
      const bool is_lower = test.args[0].op == Op::number;
      if (!is_lower && test.args[1].op != Op::number) continue;
      spec.assumptions.push_back(
          {{Question::Kind::guess, text, text},
           {within_examples(spec, test.args[is_lower],
                            is_lower ? BoundSide::lower : BoundSide::upper)}});
    }
  }

  // False if the line is not understood so far, or is a guess that an example breaks.
  bool take(Line& line) {
    if (line.text.size() > kMaxLineBytes) {
      line.fault = fmt::format("it has more than {} bytes", kMaxLineBytes);
      return false;
    }
    std::vector<Token> tokens = tokenize(line.text);
    const bool is_guess = line.origin >= Origin::description;
    const bool flattened =
        line.origin != Origin::user && line.origin < Origin::examples && !has_powers;
    const Words powers = flattened ? restore_powers(tokens) : Words{};
    std::optional<Reading> reading = read(line, tokens, false);
    if (reading && reading->is_broken && reading->is_ambiguous) {
      if (auto other = read(line, tokens, true); other && !other->is_broken) reading = other;
    }
    if (!reading || (is_guess && reading->is_broken)) return false;
    if (where_is_all && line.origin != Origin::user && !reading->is_broken) return true;
    scope.aliases.insert(scope.aliases.end(), reading->bound.begin(), reading->bound.end());
    const auto superseded = std::erase_if(reading->kept, [&](const Constraint& rule) {
      const auto covers = [&](const Constraint& known) {
        return supersedes(known.test, rule.test);
      };
      return is_guess && std::ranges::any_of(scope.rules, covers);
    });
    if (line.origin == Origin::samples && superseded == 1 && reading->kept.size() == 1)
      line.text = side_of(line.text, reading->kept[0].test);
    scope.rules.insert(scope.rules.end(), reading->kept.begin(), reading->kept.end());
    for (const std::string& power : powers) note(Guess::From::flattened_power, power);
    if (reading->is_broken && line.origin == Origin::statement) {
      leave_unread(Unread::Why::broken_by_example, line.said.empty() ? line.text : line.said);
      return true;
    }
    const std::string text = with_powers(line.text, tokens);
    if (!is_guess || !reading->kept.empty() || !reading->bound.empty()) {
      spec.account.lines.push_back(text);
      list(line, text);
    }
    if (!powers.empty()) assume_powers(line, text);
    if (line.origin == Origin::samples) {
      assume_bounds(text, reading->kept);
      if (!reading->kept.empty()) note(Guess::From::samples, line.text);
      return true;
    }
    for (const std::string& summary : reading->summaries) {
      if (!is_guess) {
        spec.account.understood.push_back(summary);
      } else if (!reading->kept.empty()) {
        note(line.origin == Origin::examples ? Guess::From::examples : Guess::From::description,
             summary);
      }
    }
    return true;
  }

  // The text with those powers that its tokens have got back.
  static std::string with_powers(std::string text, const std::vector<Token>& tokens) {
    for (auto token = tokens.rbegin(); token != tokens.rend(); ++token) {
      if (token->is != Token::Is::number || !contains(token->text, "^")) continue;
      const std::size_t end = text.find_first_not_of("0123456789", token->offset);
      text.replace(token->offset, end - token->offset, token->text);
    }
    return text;
  }

  static bool writes_powers(std::string_view text) {
    return std::ranges::any_of(tokenize(text), [](const Token& token) {
      return token.plain == "^" || (token.is == Token::Is::number && contains(token.text, "e"));
    });
  }

  // A line may use names that a later one binds. Leaves those that are not understood.
  void take_all(std::vector<Line>& lines) {
    for (std::size_t before = 0; before != lines.size();) {
      before = lines.size();
      std::vector<Line> left;
      for (Line& line : lines) {
        if (!take(line)) left.push_back(line);
      }
      lines = left;
    }
  }

  void take_promises(const std::vector<Promise>& promises, Origin origin) {
    for (const Promise& promise : promises) {
      bool taken = false;
      for (const std::string& text : promise.lines) {
        Line line{text, origin, promise.sentence};
        taken = take(line) || taken;
      }
      if (!taken && !promise.sentence.empty()) leave_unread(Unread::Why::promise, promise.sentence);
    }
  }

  // Statements often leave unsaid that a matrix has rows of one length.
  void guess_rows() {
    for (const Term& variable : Terms(scope.variables)) {
      if (variable.type.depth != 2 || inputs.empty() || spec.layout) continue;
      const Expr length = without_index_names(length_of(any_element(variable)).expr);
      const auto limits = [&](const Constraint& rule, bool exactly) {
        return (!exactly || rule.test.op == Op::equal) &&
               std::ranges::count(without_index_names(rule.test).args, length) > 0;
      };
      if (std::ranges::any_of(scope.rules, [&](auto& rule) { return limits(rule, true); }))
        continue;
      const bool free =
          std::ranges::none_of(scope.rules, [&](auto& r) { return limits(r, false); });
      Line line{.origin = Origin::examples};
      bool taken = false;
      for (int width = 2; free && !taken && width <= 5; ++width) {
        line.text = fmt::format("{}[i].length == {}", variable.text, width);
        taken = take(line);
      }
      line.text = variable.text + "[i] have the same length";
      if (!taken) take(line);
    }
  }

  void build(const SpecSources& sources) {
    where_is_all = sources.where_is_all;
    scope.description = lower_case(sources.description);
    has_powers = !sources.may_be_flattened || contains(sources.description, "^") ||
                 std::ranges::any_of(sources.constraints, writes_powers) ||
                 std::ranges::any_of(sources.stated, writes_powers, &StatedRule::text);
    // Whether pairs form a graph can be read only once their bounds are, so sentences come last.
    std::vector<Line> lines, sentences;
    const auto add = [&](const std::string& text, Origin origin, const std::string& said = {}) {
      (text.find_first_of("<=>≤") == text.npos ? sentences : lines).push_back({text, origin, said});
    };
    for (const std::string& whole : sources.constraints) {
      const std::string lower = lower_case(whole);
      const std::size_t end = std::min(lower.find("follow up"), lower.find("follow-up"));
      add(std::string(trim(whole.substr(0, end))), Origin::statement);
      if (end == lower.npos) continue;
      spec.account.remarks.push_back(whole.substr(end));
      break;
    }
    for (const auto& [text, said] : sources.stated) add(text, Origin::statement, said);
    for (const std::string& sentence : sources.unread)
      leave_unread(Unread::Why::not_understood, sentence);
    for (const std::string& text : sources.where) {
      add(text, Origin::user);
      if (text.size() > kMaxLineBytes || writes_powers(text)) continue;
      std::vector<Token> tokens = tokenize(text);
      std::ranges::move(restore_powers(tokens), std::back_inserter(spec.account.powers_left));
    }
    take_all(lines);
    take_promises(definitions_in(sources.description, scope), Origin::description);
    take_all(lines);
    lines.insert(lines.end(), sentences.begin(), sentences.end());
    take_all(lines);
    for (const std::string& text : sources.guessed) take_promises({{{text}}}, Origin::samples);
    take_all(lines);
    for (const Line& line : lines) {
      if (line.origin == Origin::user) {
        throw UsageError(pointing_at("cannot read this constraint: " + line.fault,
                                     line.text.substr(0, kMaxLineBytes), line.fault_offset));
      }
      if (!line.said.empty() || !is_remark(line.text)) {
        leave_unread(Unread::Why::not_understood, line.said.empty() ? line.text : line.said);
      } else if (!line.text.empty()) {
        spec.account.remarks.push_back(line.text);
      }
    }
    take_promises(promises_in(sources.description, scope), Origin::description);
    guess_rows();
    for (Assumption& assumption : spec.assumptions) {
      std::erase_if(assumption.safe, [&](const Constraint& safe) {
        return std::ranges::any_of(scope.rules, [&](const Constraint& rule) {
          return rule.from_user && supersedes(rule.test, safe.test);
        });
      });
    }
    for (Constraint& rule : scope.rules) {
      (mentions(rule.test, Op::answer) ? spec.answer_rules : spec.rules).push_back(std::move(rule));
    }
  }
};

}  // namespace
}  // namespace gauntlet::reading

namespace gauntlet {

Spec make_spec(const Signature& signature, const SpecSources& sources) {
  Spec spec{.signature = signature};
  reading::Builder builder{spec, reading::scope_of(signature, spec.form)};
  for (const Example& example : sources.examples) {
    if (!fits(example.arguments, signature)) continue;
    spec.examples.push_back(example);
    builder.inputs.push_back(signature.is_class() ? unfold_calls(signature, example.arguments)
                                                  : example.arguments);
  }
  builder.build(sources);
  return spec;
}

Spec make_spec(const Layout& layout, const SpecSources& sources) {
  Spec spec{.layout = layout, .examples = sources.examples};
  reading::Builder builder{spec, reading::scope_of(layout, spec.form)};
  for (const Example& example : sources.examples) builder.inputs.push_back(example.arguments);
  builder.build(sources);
  return spec;
}

}  // namespace gauntlet
