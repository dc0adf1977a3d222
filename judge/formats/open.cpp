#include "judge/formats/open.hpp"

#include <fmt/format.h>

#include "checker/read/leetcode/cases.hpp"
#include "judge/formats/archive.hpp"
#include "judge/formats/contest/contest_problem.hpp"
#include "judge/formats/editors.hpp"
#include "judge/formats/leetcode/find.hpp"
#include "judge/formats/leetcode/function_problem.hpp"
#include "judge/formats/leetcode/stand_in.hpp"
#include "judge/formats/packages.hpp"
#include "judge/formats/samples.hpp"
#include "judge/source/shape.hpp"
#include "judge/source/signature.hpp"

namespace gauntlet {
namespace {

void refuse_what_is_no_folder(const fs::path& folder) {
  if (fs::is_directory(folder) || is_problem_package(folder)) return;
  throw UsageError(fmt::format(
      "the problem {} {}", folder.string(),
      fs::exists(folder) ? "is not a folder, or a .zip or .kpp archive" : "does not exist"));
}

// The package that a source lies in, at its top or among its submissions; empty if there is none.
fs::path package_around(const fs::path& source) {
  fs::path folder = folder_with(source);
  if (is_problem_package(folder)) return folder;
  fs::path above = (fs::absolute(folder).lexically_normal() / "").parent_path();
  if (above.filename() != "solutions") above = above.parent_path();
  const bool is_submission = is_one_of(above.filename().native(), {"solutions", "submissions"}) &&
                             is_problem_package(above.parent_path());
  return is_submission ? above.parent_path() : fs::path();
}

bool has_contest(const fs::path& folder, const fs::path& source) {
  std::vector<Finding> remarks;  // they are made again when the problem is opened
  return find_contest(folder, source, remarks).has_value();
}

// Whether a sample could be the arguments of a function that the source has.
bool could_call(const Source& source, const SamplePair& sample) {
  try {
    const std::string text = read_sample_file(sample.input).text();
    const std::vector<Example> examples = read_testcases(text);
    const Signature signature = signature_of(source, examples, "");
    return !read_typed_cases(text, signature).empty();
  } catch (const UsageError&) {
    return false;
  } catch (const Unjudgeable&) {
    return false;
  }
}

}  // namespace

std::unique_ptr<Problem> open_folder(const fs::path& folder, const Opening& opening) {
  refuse_what_is_no_folder(folder);
  std::unique_ptr<Problem> problem = open_as_it_is(folder, opening);
  if (is_problem_package(unpacked_problem(folder))) {
    problem->facts.package = folder;
    add_package_statement(*problem);
  }
  if (problem->tests.empty() && !problem->obstacles.to_stored_cases) {
    const bool has_generators = fs::exists(folder / "generators/generators.yaml");
    problem->obstacles.to_stored_cases = std::make_exception_ptr(UsageError(fmt::format(
        "{} has no test cases: {}", folder.string(),
        has_generators
            ? "generators/generators.yaml describes them for BAPCtools, so run `bt generate` first"
        : fs::exists(folder / "problem.yaml")
            ? "there are no .in files in data/sample or data/secret"
            : "there are no .in files, or others named as inputs, in it")));
  }
  return problem;
}

bool is_function_for(const fs::path& given, const Submission& submission, const Opening& opening) {
  const fs::path folder = unpacked_problem(given);
  if (!(folder.empty() ? package_around(submission.path).empty() : !is_problem_package(folder)))
    return false;
  if (opening.build.form) return opening.build.form == Form::function;
  try {
    const Source source = load_source(submission);
    if (!opening.function.empty()) return true;
    if (!defines_function(source)) return false;
    // Beside samples, it is a function only where a statement says so, or they are its arguments.
    const fs::path place = folder.empty() ? folder_with(submission.path) : folder;
    const SampleFiles samples =
        folder.empty() ? samples_beside(submission.path) : samples_below(folder);
    const bool has_samples =
        !samples.pairs.empty() || (folder.empty() ? has_cases_beside(submission.path)
                                                  : has_contest(folder, folder / "solution"));
    if (!has_samples || fs::exists(place / "testcases.txt") ||
        find_statement(place, submission.path, source, ""))
      return true;
    return !shape_of(source.text, *source.language, nullptr).main &&
           std::ranges::any_of(samples.pairs,
                               [&](const SamplePair& each) { return could_call(source, each); });
  } catch (const CompileError&) {
    return false;  // it is told of when the submission is built
  } catch (const UsageError&) {
    return true;  // and a fault of the statement's when the problem is opened
  }
}

std::unique_ptr<Problem> open_for(const Submission& submission, const fs::path& folder,
                                  const std::string& typed, const Opening& opening) {
  if (!folder.empty()) refuse_what_is_no_folder(folder);
  if (is_function_for(folder, submission, opening)) {
    auto problem = open_function_problem(
        folder.empty() ? folder_with(submission.path) : unpacked_problem(folder), submission, typed,
        opening);
    if (is_archive(folder)) {
      problem->save = nullptr;
      problem->case_folders.clear();
    }
    return problem;
  }
  const fs::path named = folder.empty() ? package_around(submission.path) : folder;
  if (!named.empty()) return open_folder(named, opening);
  std::unique_ptr<Problem> problem = open_samples_beside(submission.path);
  try {
    if (problem->tests.empty()) {
      load_source(submission);  // what is no source at all is told that first
      throw NoExamples("found no samples for " + submission.name +
                       ": save its statement beside it, or the samples as 1.in and 1.out or in a "
                       "folder such as tests/, or name their folder with --problem");
    }
  } catch (const std::runtime_error&) {
    problem->obstacles.to_stored_cases = std::current_exception();
  }
  return problem;
}

std::unique_ptr<Problem> open_without_solution(const fs::path& path, const Opening& opening) {
  if (const std::optional<Submission> function = function_for_statement(path))
    return open_function_problem(folder_with(path), *function, "", opening);
  return open_samples_beside(path);
}

bool has_statement_for(const Submission& submission) {
  try {
    return has_statement(folder_with(submission.path));
  } catch (const UsageError&) {
    return true;  // what is wrong with it is told of in the submission's result
  }
}

bool holds_a_problem(const fs::path& folder) {
  return is_problem_package(folder) || has_cases_beside(folder / "solution");
}

bool has_contest_beside(const fs::path& source) { return has_contest(folder_with(source), source); }

bool has_cases_beside(const fs::path& source) {
  return !samples_beside(source).pairs.empty() || !package_around(source).empty() ||
         !editor_files(folder_with(source), source.filename()).empty() ||
         has_contest_beside(source);
}

}  // namespace gauntlet
