#include "judge/cli/problems.hpp"

#include "judge/cli/invocation.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/formats/leetcode/find.hpp"
#include "judge/formats/leetcode/function_problem.hpp"
#include "judge/formats/open.hpp"
#include "judge/formats/samples.hpp"
#include "judge/language/toolchain.hpp"
#include "judge/problem/save.hpp"
#include "judge/source/signature.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kMaxOwnCaseBytes = 256 * kMiB;

Opening opening_for(const ProblemOptions& options, const Wish& wish) {
  Opening opening = options.opening;
  opening.brings_inputs = wish.draws || (wish.own && wish.own->text);
  opening.only_runs = wish.own && !wish.own->wants_answer && !wish.draws;
  opening.draws = wish.draws;
  opening.painters = safe_walk_painters();
  opening.cancel = wish.cancel;
  opening.on_timing = [] {
    print_error("Timing the package's solutions once, to infer its time limit...\n");
  };
  return opening;
}

std::vector<Case> own_cases(const Problem& problem, const OwnCases& own, const Cancel& cancel) {
  if (!own.text) {
    const auto stored = std::ranges::find(problem.tests, own.name, &Case::name);
    if (stored != problem.tests.end()) return {*stored};
    // What is neither a file nor a name may be a function's one argument.
    if (problem.function && !problem.function->append_request && !own.name.ends_with(".in")) {
      try {
        return typed_cases(problem, "your case", own.name, cancel);
      } catch (const UsageError&) {
      }
    }
    throw UsageError("cannot read " + own.name +
                     ": there is no such file, and no stored case of that name");
  }
  if (own.text->size() > problem.inputs->max_typed_bytes()) {
    throw UsageError(own.name + " is larger than the limit of " +
                     format_bytes(problem.inputs->max_typed_bytes()));
  }
  std::vector<Case> cases = typed_cases(problem, own.name, *own.text, cancel, own.answer);
  for (Case& test : cases) {
    const auto is_same = [&](const Case& stored) {
      return stored.input.size() == test.input.size() && stored.input.text() == test.input.text();
    };
    const auto stored = std::ranges::find_if(problem.tests, is_same);
    if (!test.answer && stored != problem.tests.end() && own.wants_answer)
      test.answer = stored->answer;
  }
  return cases;
}

std::unique_ptr<Problem> as_wished(std::unique_ptr<Problem> problem, const ProblemOptions& options,
                                   const Wish& wish) {
  if (const fs::path& folder = options.safe_walk.regression; wish.saves && !folder.empty()) {
    problem->save = saver_in(folder);
  }
  if (wish.saves && !problem->save) {
    throw UsageError(
        "--save needs --regression DIR here, as an archive, a package that lists its cases and an "
        "installed gauntlet are never written to");
  }
  if (wish.equip) wish.equip(*problem);
  if (wish.own) {
    problem->tests = own_cases(*problem, *wish.own, wish.cancel);
    problem->scoring.reset();
  }
  return problem;
}

std::unique_ptr<Problem> open_safe_walk(const ProblemOptions& options, const Wish& wish) {
  SafeWalkOptions own = options.safe_walk;
  for (const fs::path& folder : {own.testdata, own.solutions, wish.saves ? "" : own.regression}) {
    if (!folder.empty() && !fs::is_directory(folder))
      throw UsageError(folder.string() + " is not a folder");
  }
  if (wish.draws || (wish.own && wish.own->text)) own.stored = SafeWalkOptions::Stored::unread;
  std::unique_ptr<Problem> problem = safe_walk(own);
  add_users_parts(*problem, opening_for(options, wish));
  return as_wished(std::move(problem), options, wish);
}

void refuse_safe_walk_options(const SafeWalkOptions& own, const Wish& wish) {
  if (own.leetcode_limits || !own.testdata.empty() || !own.solutions.empty() ||
      (!own.regression.empty() && !wish.saves) || own.max_side || own.exhaustive_cells) {
    throw UsageError(
        "--limits, --testdata, --regression, --solutions, --max-side and --exhaustive are Safe "
        "Walk's; leave them out for another problem");
  }
}

bool has_examples_beside(const Submission& submission, const Source& source,
                         const Opening& opening) {
  const fs::path& path = submission.path;
  return find_statement(folder_with(path), path, source, opening.function) ||
         fs::exists(folder_with(path) / "testcases.txt");
}

bool means_safe_walk(const Submission& submission, const ProblemOptions& options,
                     Default otherwise) {
  if (!options.folder.empty()) return false;
  try {
    const Source source = load_source(submission);
    const bool has_its_function =
        options.opening.function.empty() && defines(source, std::string(kSafeWalkFunction));
    if (otherwise == Default::beside) {
      return has_its_function && defines_function(source) &&
             !has_examples_beside(submission, source, options.opening);
    }
    return has_its_function || !defines_function(source) ||
           !has_examples_beside(submission, source, options.opening);
  } catch (const CompileError&) {
    return otherwise == Default::safe_walk;  // it is told of when the submission is built
  } catch (const UsageError&) {
    return otherwise == Default::safe_walk && !is_function_for({}, submission, options.opening);
  }
}

std::unique_ptr<Problem> open_own(const Submission& submission, const ProblemOptions& usual,
                                  const Wish& wish) {
  const ProblemOptions options = problem_options_in(folder_with(submission.path), usual);
  refuse_safe_walk_options(options.safe_walk, wish);
  const std::string typed = wish.own ? wish.own->text.value_or("") : "";
  return as_wished(open_for(submission, options.folder, typed, opening_for(options, wish)), options,
                   wish);
}

}  // namespace

OwnCases OwnCases::named(const std::string& given, bool with_answer) {
  std::error_code absent;
  if (given != "-" && !fs::exists(given, absent)) {
    const bool is_notation = given.find_first_of("[=\"\n") != given.npos;
    return is_notation ? OwnCases{"your case", given, with_answer}
                       : OwnCases{given, std::nullopt, with_answer};
  }
  OwnCases own{given, read_file(given, kMaxOwnCaseBytes), with_answer};
  if (is_utf16(*own.text)) throw UsageError(given + " is UTF-16 text; save it as UTF-8");
  if (with_answer && fs::is_regular_file(given, absent)) own.answer = answer_beside(given);
  return own;
}

std::unique_ptr<Problem> problem_named(const ProblemOptions& options, const Wish& wish) {
  if (options.folder.empty()) return open_safe_walk(options, wish);
  refuse_safe_walk_options(options.safe_walk, wish);
  return as_wished(open_folder(options.folder, opening_for(options, wish)), options, wish);
}

std::unique_ptr<Problem> problem_for(const Submission& submission, const ProblemOptions& options,
                                     const Wish& wish) {
  return means_safe_walk(submission, options, wish.otherwise) ? open_safe_walk(options, wish)
                                                              : open_own(submission, options, wish);
}

Field field_of(const std::vector<Submission>& submissions, const ProblemOptions& options,
               const Wish& wish) {
  Field field;
  bool all_share = true;
  for (const Submission& submission : submissions) {
    const bool shares = options.folder.empty()
                            ? wish.otherwise == Default::safe_walk &&
                                  means_safe_walk(submission, options, wish.otherwise)
                            : !is_function_for(options.folder, submission, options.opening);
    if (shares && !field.shared) field.shared = problem_named(options, wish);
    all_share = all_share && shares;
    field.entrants.push_back({submission, [=, &options, shared = shares ? field.shared : nullptr] {
                                return shared ? shared : problem_for(submission, options, wish);
                              }});
  }
  if (submissions.empty() && wish.otherwise == Default::safe_walk)
    field.shared = problem_named(options, wish);
  if (!all_share) field.shared.reset();
  return field;
}

ReferenceSource reference_at(const fs::path& path) {
  if (!fs::exists(path)) throw UsageError("the reference " + path.string() + " does not exist");
  const Submission submission{path, path};
  toolchain(language_of(submission));
  return {submission, "the reference " + path.filename().string()};
}

bool takes_functions(const ProblemOptions& options) {
  return options.folder.empty() ||
         (fs::is_directory(options.folder) && has_statement(options.folder));
}

}  // namespace gauntlet
