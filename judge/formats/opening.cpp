#include "judge/formats/opening.hpp"

#include "judge/formats/sample_checker.hpp"
#include "judge/formats/testlib.hpp"

namespace gauntlet {
namespace {

// A function's problem takes the user's comparison into its own checker, and a package keeps its
// checker unless the user says how to compare.
void add_comparison(Problem& problem, const UsersComparison& users) {
  AnswerTerms& terms = problem.facts.answers;
  if (users.exact) terms = {.letter_case = LetterCase::counts, .interactive = terms.interactive};
  if (users.tolerance) terms.absolute_tolerance = terms.relative_tolerance = users.tolerance;
  if (users.ignore_case) terms.letter_case = LetterCase::free;
  terms.any_order = terms.any_order || users.any_order;
  const bool is_said = users.tolerance || users.exact || users.any_order || users.ignore_case;
  if (problem.function || (terms.letter_case == LetterCase::by_group && !is_said)) return;
  // Which orders a statement leaves free is for its own checker to tell.
  AnswerTerms plain = terms;
  plain.any_order = users.any_order;
  problem.checker = sample_checker(plain, users.exact);
  if (problem.wrap_checker) problem.checker = problem.wrap_checker(std::move(problem.checker));
}

}  // namespace

void add_users_parts(Problem& problem, const Opening& opening) {
  const UsersLimits& limits = opening.limits;
  if (limits.cpu_seconds) problem.limits.cpu_seconds = limits.cpu_seconds;
  problem.limits.memory_bytes = limits.memory_bytes.value_or(problem.limits.memory_bytes);
  const double compile_seconds = limits.compile_seconds.value_or(problem.build.compile_seconds);
  problem.build = opening.build;
  problem.build.compile_seconds = compile_seconds;
  problem.checks_small_cases = opening.checks_small_cases;
  if (!opening.streams.input.empty()) problem.streams.input = opening.streams.input;
  if (!opening.streams.output.empty()) problem.streams.output = opening.streams.output;
  for (const std::string& name : {problem.streams.input, problem.streams.output}) {
    if (contains(name, "/") || name.starts_with('.')) {
      throw UsageError("--input-file and --output-file take a plain file name, not '" + name + "'");
    }
  }
  AnswerTerms& terms = problem.facts.answers;
  if (!opening.programs.checker.empty()) problem.obstacles.to_comparing = nullptr;
  if (!opening.programs.checker.empty() || opening.comparison.exact) problem.wrap_checker = nullptr;
  const bool has_interactor = problem.interactor || !opening.programs.interactor.empty();
  // The samples of an interactive problem's statement are dialogues, and no input for an
  // interactor.
  if (terms.interactive && !opening.programs.interactor.empty() && problem.facts.package.empty()) {
    std::erase_if(problem.tests, [](const Case& test) { return test.name.starts_with("sample "); });
    if (problem.tests.empty()) {
      problem.obstacles.to_stored_cases = std::make_exception_ptr(UsageError(
          "the statement's samples are dialogues; save an input for the interactor as 1.in"));
    }
  }
  terms.interactive = terms.interactive || opening.is_interactive || has_interactor;
  if (terms.interactive && !has_interactor) {
    problem.obstacles.to_comparing = std::make_exception_ptr(UsageError(
        "this problem is interactive, so its samples cannot judge; pass --interactor FILE"));
  }
  add_comparison(problem, opening.comparison);
  add_testlib_programs(problem, opening);
}

}  // namespace gauntlet
