#include "checker/read/constraints/trial.hpp"

#include <fmt/format.h>

#include "checker/read/constraints/reader.hpp"
#include "checker/read/markup/maths.hpp"
#include "checker/spec/evaluate.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace reading {
namespace {

bool has_misplaced_tuple(const Expr& expr) {
  return std::ranges::any_of(expr.args, [&](const Expr& arg) {
    return (arg.op == Op::tuple && expr.op != Op::each && expr.op != Op::several) ||
           has_misplaced_tuple(arg);
  });
}

// Whether something that takes a whole list would be worked out again for each value of a variable.
bool repeats_work(const Expr& expr, int variable) {
  if (expr.op >= Op::sum && expr.op != Op::parsed) return !has_variable(expr, variable);
  return std::ranges::any_of(expr.args, [&](auto& arg) { return repeats_work(arg, variable); });
}

// Whether the variable of a repeat also stands for the rounds of another.
bool mixes_repeats(const Expr& expr, const Loop& loop) {
  if (expr.op == Op::each && expr.id == loop.variable) return false;
  if (expr.op == Op::at && expr.args[1] == index_variable(loop.variable))
    return without_index_names(expr.args[0]) != without_index_names(loop.list);
  return std::ranges::any_of(expr.args, [&](auto& arg) { return mixes_repeats(arg, loop); });
}

// A rule can be checked, and in about linear time, if its loops lie within each other.
bool is_checkable(const Constraint& rule) {
  for (int id = 0; id < kIndexVariables; ++id) {
    if (has_variable(rule.test, id) && std::ranges::count(rule.loops, id, &Loop::variable) == 0) {
      return false;
    }
  }
  for (std::size_t at = 0; at < rule.loops.size(); ++at) {
    const Loop& loop = rule.loops[at];
    if (at > 0 && !has_variable(loop.list, rule.loops[at - 1].variable)) return false;
    if (loop.variable < kFirstLetter && mixes_repeats(rule.test, loop)) return false;
  }
  return !has_misplaced_tuple(rule.test) &&
         (rule.loops.empty() || !repeats_work(rule.test, rule.loops.back().variable));
}

// In "u[i] < v", of two columns, v is that of round i too.
Expr with_one_name_for_a_round(Expr test) {
  const std::vector<Loop> loops = loops_of(test);
  for (const Loop& round : loops) {
    for (const Loop& named : loops) {
      if (round.variable < kFirstLetter && named.variable >= kFirstLetter &&
          round.list == named.list)
        test = substitute(std::move(test), round.variable, index_variable(named.variable));
    }
  }
  return test;
}

std::string with_powers(std::string text, const std::vector<Token>& tokens) {
  for (auto token = tokens.rbegin(); token != tokens.rend(); ++token) {
    if (token->is != Token::Is::number || !contains(token->text, "^")) continue;
    const std::size_t end = text.find_first_not_of("0123456789", token->offset);
    text.replace(token->offset, end - token->offset, token->text);
  }
  return text;
}

}  // namespace
}  // namespace reading

RuleTrial::RuleTrial(const Layout& layout, std::vector<Example> examples, bool may_be_flattened)
    : scope(reading::scope_of(layout, form)),
      examples_(std::move(examples)),
      may_be_flattened_(may_be_flattened) {
  for (Example& example : examples_) example.answer.reset();
}

RuleTrial::RuleTrial(const Signature& signature, std::vector<Example> examples,
                     bool may_be_flattened)
    : scope(reading::scope_of(signature, form)),
      examples_(std::move(examples)),
      may_be_flattened_(may_be_flattened) {
  for (auto& [names, arguments, answer] : examples_) {
    if (signature.is_class()) arguments = unfold_calls(signature, arguments);
    if (signature.is_class() || (answer && !fits(*answer, signature.answer_type()))) answer.reset();
  }
}

bool RuleTrial::examples_keep(const Constraint& rule) const {
  return std::ranges::all_of(examples_, [&](const Example& example) {
    return holds(rule, example.arguments, example.answer ? &*example.answer : nullptr);
  });
}

Values RuleTrial::instances_of(const Expr& term) const {
  Values all;
  for (const Example& example : examples_)
    std::ranges::move(values_of({loops_of(term), term}, example.arguments), back_inserter(all));
  return all;
}

RuleTrial::Reading RuleTrial::read(std::string_view line, Wording wording) const {
  using namespace reading;
  Reading blank{.text = std::string(line)};
  if (line.size() > kMaxLineBytes) {
    blank.fault = fmt::format("it has more than {} bytes", kMaxLineBytes);
    return blank;
  }
  const bool is_tex = contains(line, "\\") && !contains(line, "matches") && !contains(line, "'\\");
  if (is_tex) blank.text = contains(line, "$") ? with_plain_maths(line) : normal_maths(line);
  const std::string plain = blank.text;
  std::vector<Token> tokens = tokenize(plain);
  if (may_be_flattened_ && wording == Wording::statement) blank.powers = restore_powers(tokens);
  blank.text = with_powers(plain, tokens);

  bool is_ambiguous = false;
  const auto read_as = [&](bool second) {
    Reading reading = blank;
    Reader reader{{tokens}, scope, plain, wording == Wording::user, second};
    if (!reader.line()) {
      reading.fault = reader.fault;
      reading.fault_offset = tokens[std::min(reader.fault_at, tokens.size() - 1)].offset;
      return reading;
    }
    is_ambiguous = reader.is_ambiguous;
    for (const auto& [claim, offset] : reader.claims) {
      if (claim.op == Op::equal && claim.args[0] == claim.args[1]) continue;
      const Expr test = with_one_name_for_a_round(claim);
      const Constraint rule{loops_of(test), test, std::string(line), offset};
      if (!is_checkable(rule)) {
        reading = blank;
        reading.fault = "its indices do not follow one list";
        reading.fault_offset = offset;
        return reading;
      }
      (examples_keep(rule) ? reading.kept : reading.broken).push_back(rule);
    }
    reading.bound = reader.bound;
    reading.outcome = reading.broken.empty() ? Outcome::kept : Outcome::broken;
    return reading;
  };
  Reading first = read_as(false);
  if (first.outcome != Outcome::broken || !is_ambiguous) return first;
  Reading second = read_as(true);
  return second.outcome == Outcome::kept ? second : first;
}

void RuleTrial::keep(const Reading& reading) {
  scope.aliases.insert(scope.aliases.end(), reading.bound.begin(), reading.bound.end());
  scope.rules.insert(scope.rules.end(), reading.kept.begin(), reading.kept.end());
}

RuleTrial::Outcome RuleTrial::test(std::string_view rule) const {
  return read(rule, Wording::statement).outcome;
}

RuleTrial::Outcome RuleTrial::add(std::string_view rule) {
  const Reading reading = read(rule, Wording::statement);
  if (reading.outcome == Outcome::kept) keep(reading);
  return reading.outcome;
}

}  // namespace gauntlet
