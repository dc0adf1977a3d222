#include "judge/cli/problems.hpp"

#include "judge/cli/invocation.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/formats/archive.hpp"
#include "judge/formats/leetcode/find.hpp"
#include "judge/formats/leetcode/function_problem.hpp"
#include "judge/formats/open.hpp"
#include "judge/formats/samples.hpp"
#include "judge/language/toolchain.hpp"
#include "judge/problem/save.hpp"
#include "judge/report/wording.hpp"
#include "judge/source/signature.hpp"
#include "judge/stress/oracle.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kMaxOwnCaseBytes = 256 * kMiB;

Opening opening_for(const ProblemOptions& options, const ProblemRequest& request) {
  Opening opening = options.opening;
  opening.cancel = request.cancel;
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

// A setting from outside a package does not change how that checks an output.
Opening under_its_own_rules(const ProblemOptions& options, Problem& problem,
                            const ProblemRequest& request) {
  Opening opening = opening_for(options, request);
  const fs::path& package = problem.facts.package;
  const auto drop = [&](const std::string& key, auto& setting) {
    const auto file = options.settings.find(key);
    if (package.empty() || file == options.settings.end() ||
        is_within(file->second, unpacked_problem(package)))
      return;
    setting = std::remove_reference_t<decltype(setting)>();
    problem.facts.remarks.push_back(
        {Finding::Level::note, file->second, say(Says::not_applied, key)});
  };
  drop("tolerance", opening.comparison.tolerance);
  drop("any-order", opening.comparison.any_order);
  drop("ignore-case", opening.comparison.ignore_case);
  drop("exact", opening.comparison.exact);
  drop("checker", opening.programs.checker);
  drop("interactor", opening.programs.interactor);
  drop("interactive", opening.is_interactive);
  return opening;
}

void choose_saver(Problem& problem, const fs::path& regression) {
  if (!regression.empty()) problem.save = saver_in(regression);
  if (problem.save) return;
  throw UsageError(
      "--save needs --regression DIR here, as an archive, a package that lists its cases and an "
      "installed gauntlet are never written to");
}

Use use_of(const ProblemRequest& request) {
  if (!request.own) return request.use;
  return request.own->text ? std::max(request.use, Use::trying) : Use::judging;
}

std::unique_ptr<Problem> open_safe_walk(const ProblemOptions& options,
                                        const ProblemRequest& request) {
  SafeWalkOptions own = options.safe_walk;
  for (const fs::path& folder :
       {own.testdata, own.solutions, request.saves ? "" : own.regression}) {
    if (!folder.empty() && !fs::is_directory(folder))
      throw UsageError(folder.string() + " is not a folder");
  }
  if (use_of(request) == Use::trying || use_of(request) == Use::running)
    own.stored = SafeWalkOptions::Stored::unread;
  return made_usable(safe_walk(own), options, request);
}

void refuse_safe_walk_options(const SafeWalkOptions& own, const ProblemRequest& request) {
  if (own.leetcode_limits || !own.testdata.empty() || !own.solutions.empty() ||
      (!own.regression.empty() && !request.saves) || own.max_side || own.exhaustive_cells) {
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
                                  const ProblemRequest& request) {
  const ProblemOptions options = problem_options_in(folder_with(submission.path), usual);
  refuse_safe_walk_options(options.safe_walk, request);
  const std::string typed = request.own ? request.own->text.value_or("") : "";
  return made_usable(open_for(submission, options.folder, typed, opening_for(options, request)),
                     options, request);
}

// A problem without cases also tells which files were left out.
[[noreturn]] void refuse_stored_cases(const Problem& problem) {
  std::string text;
  for (const Finding& remark : problem.facts.remarks) {
    if (problem.tests.empty() && remark.note.is<Remark>())
      text += fmt::format("\n{}: {}", remark.subject, sentence_of(remark.note));
  }
  try {
    std::rethrow_exception(problem.obstacles.to_stored_cases);
  } catch (UsageError& error) {
    error = UsageError(error.what() + text);
    throw;
  }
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

std::unique_ptr<Problem> made_usable(std::unique_ptr<Problem> problem,
                                     const ProblemOptions& options, const ProblemRequest& request) {
  const Use use = use_of(request);
  if (use != Use::describing && problem->make_ready) problem->make_ready();
  add_users_parts(*problem, under_its_own_rules(options, *problem, request));
  const auto& [to_stored_cases, to_comparing] = problem->obstacles;
  if (use <= Use::trying && to_comparing) std::rethrow_exception(to_comparing);
  if (use == Use::judging && to_stored_cases) refuse_stored_cases(*problem);
  if (use == Use::trying && problem->unusable_validators) {
    for (const Remark& reason : problem->unusable_validators(request.cancel))
      problem->facts.remarks.push_back({Finding::Level::warning, "inputs", reason});
  }
  UsersInputs inputs = options.inputs;
  inputs.painters = safe_walk_painters();
  add_input_space(*problem, inputs);
  if (request.saves) choose_saver(*problem, options.safe_walk.regression);
  if (use == Use::running) problem->oracle.reset();
  if (request.reference)
    use_reference(*problem, *request.reference, kReferenceLimits, request.cancel);
  if (request.own) {
    problem->tests = own_cases(*problem, *request.own, request.cancel);
    problem->scoring.reset();
  }
  return problem;
}

std::unique_ptr<Problem> problem_named(const ProblemOptions& options,
                                       const ProblemRequest& request) {
  if (options.folder.empty()) return open_safe_walk(options, request);
  refuse_safe_walk_options(options.safe_walk, request);
  return made_usable(open_folder(options.folder, opening_for(options, request)), options, request);
}

std::unique_ptr<Problem> problem_for(const Submission& submission, const ProblemOptions& options,
                                     const ProblemRequest& request) {
  return means_safe_walk(submission, options, request.otherwise)
             ? open_safe_walk(options, request)
             : open_own(submission, options, request);
}

std::vector<FoundProblem> problems_at(const fs::path& path) {
  if (!fs::exists(path)) throw UsageError(path.string() + " does not exist");
  if (fs::is_directory(path) && !is_problem_package(path)) return problems_below(path);
  return {{path.filename(), path, is_problem_package(path)}};
}

std::unique_ptr<Problem> problem_found(const FoundProblem& found, const ProblemOptions& usual,
                                       const Cancel& cancel) {
  const ProblemRequest request{.use = Use::describing, .cancel = cancel};
  if (language_of(found.path) != nullptr && !found.is_package)
    return problem_for({found.path, found.path}, usual, request);
  const fs::path path = found.statement.empty() || found.is_package ? found.path : found.statement;
  ProblemOptions options = problem_options_in(found.is_package ? path : folder_with(path), usual);
  if (!found.is_package)
    return made_usable(open_without_solution(path, opening_for(options, request)), options,
                       request);
  options.folder = path;
  return problem_named(options, request);
}

Field field_of(const std::vector<Submission>& submissions, const ProblemOptions& options,
               const ProblemRequest& request) {
  Field field;
  bool all_share = true;
  for (const Submission& submission : submissions) {
    const bool shares = options.folder.empty()
                            ? request.otherwise == Default::safe_walk &&
                                  means_safe_walk(submission, options, request.otherwise)
                            : !is_function_for(options.folder, submission, options.opening);
    if (shares && !field.shared) field.shared = problem_named(options, request);
    all_share = all_share && shares;
    field.entrants.push_back({submission, [=, &options, shared = shares ? field.shared : nullptr] {
                                return shared ? shared : problem_for(submission, options, request);
                              }});
  }
  if (submissions.empty() && request.otherwise == Default::safe_walk)
    field.shared = problem_named(options, request);
  if (!all_share) field.shared.reset();
  return field;
}

std::optional<ReferenceSource> reference_at(const fs::path& path) {
  if (path.empty()) return std::nullopt;
  if (!fs::exists(path)) throw UsageError("the reference " + path.string() + " does not exist");
  const Submission submission{path, path};
  toolchain(language_of(submission));
  return {{submission, "the reference " + path.filename().string()}};
}

bool takes_functions(const ProblemOptions& options) {
  const fs::path folder = unpacked_problem(options.folder);
  return folder.empty() || (fs::is_directory(folder) && has_statement(folder));
}

}  // namespace gauntlet
