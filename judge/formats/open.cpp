#include "judge/formats/open.hpp"

#include <fmt/format.h>

#include "judge/formats/cph.hpp"
#include "judge/formats/leetcode/find.hpp"
#include "judge/formats/leetcode/function_problem.hpp"
#include "judge/formats/packages.hpp"
#include "judge/formats/samples.hpp"
#include "judge/source/shape.hpp"
#include "judge/source/signature.hpp"
#include "judge/stress/drawn_inputs.hpp"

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

// With no arguments to call it on, a function that has a main is run through that.
bool runs_by_itself(const Submission& submission, const std::string& typed,
                    const Opening& opening) {
  const bool has_arguments = !opening.brings_inputs || !trim(typed).empty();
  if (!opening.only_runs || has_arguments || opening.build.form || !opening.function.empty())
    return false;
  const Source source = load_source(submission);
  return shape_of(source.text, *source.language, nullptr).main.has_value();
}

// What a problem without cases has to say of the files that were left out.
std::string remarks_of(const Problem& problem) {
  std::string text;
  for (const Finding& remark : problem.facts.remarks) {
    if (const auto* said = std::get_if<std::string>(&remark.note))
      text += fmt::format("\n{}: {}", remark.subject, *said);
  }
  return text;
}

}  // namespace

std::unique_ptr<Problem> open_folder(const fs::path& folder, const Opening& opening) {
  refuse_what_is_no_folder(folder);
  std::unique_ptr<Problem> problem = open_as_it_is(folder, opening);
  if (problem->tests.empty() && !opening.brings_inputs) {
    const bool has_generators = fs::exists(folder / "generators/generators.yaml");
    throw UsageError(fmt::format(
        "{} has no test cases: {}{}", folder.string(),
        has_generators
            ? "generators/generators.yaml describes them for BAPCtools, so run `bt generate` first"
        : fs::exists(folder / "problem.yaml")
            ? "there are no .in files in data/sample or data/secret"
            : "there are no .in files, or others named as inputs, in it",
        remarks_of(*problem)));
  }
  draw_by_layout(*problem, opening);
  add_users_parts(*problem, opening);
  return problem;
}

bool is_function_for(const fs::path& folder, const Submission& submission, const Opening& opening) {
  if (!(folder.empty() ? package_around(submission.path).empty() : !is_problem_package(folder)))
    return false;
  if (opening.build.form) return opening.build.form == Form::function;
  try {
    const Source source = load_source(submission);
    if (!opening.function.empty()) return true;
    if (!defines_function(source)) return false;
    // One that has a main too, and samples, is a function only where a statement says so.
    const fs::path place = folder.empty() ? folder_with(submission.path) : folder;
    const bool has_samples =
        folder.empty() ? has_cases_beside(submission.path) : !samples_below(folder).pairs.empty();
    return !has_samples || !shape_of(source.text, *source.language, nullptr).main ||
           fs::exists(place / "testcases.txt") ||
           find_statement(place, submission.path, source, "");
  } catch (const CompileError&) {
    return false;  // it is told of when the submission is built
  } catch (const UsageError&) {
    return true;  // and a fault of the statement's when the problem is opened
  }
}

std::unique_ptr<Problem> open_for(const Submission& submission, const fs::path& folder,
                                  const std::string& typed, const Opening& opening) {
  std::unique_ptr<Problem> problem;
  if (!folder.empty()) refuse_what_is_no_folder(folder);
  if (is_function_for(folder, submission, opening) && !runs_by_itself(submission, typed, opening)) {
    problem = open_function_problem(folder.empty() ? folder_with(submission.path) : folder,
                                    submission, typed, opening);
  } else if (const fs::path named = folder.empty() ? package_around(submission.path) : folder;
             !named.empty()) {
    return open_folder(named, opening);
  } else {
    problem = open_samples_beside(submission.path);
    if (problem->tests.empty() && !opening.brings_inputs) {
      load_source(submission);  // what is no source at all is told that first
      throw NoExamples("found no samples for " + submission.name +
                       ": save them beside it as 1.in and 1.out, or in a folder such as tests/, or "
                       "name their folder with --problem" +
                       remarks_of(*problem));
    }
    draw_by_layout(*problem, opening);
  }
  add_users_parts(*problem, opening);
  return problem;
}

bool has_statement_for(const Submission& submission) {
  try {
    return has_statement(folder_with(submission.path));
  } catch (const UsageError&) {
    return true;  // what is wrong with it is told of in the submission's result
  }
}

bool has_cases_beside(const fs::path& source) {
  return !samples_beside(source).pairs.empty() || !package_around(source).empty() ||
         !cph_files(folder_with(source), source.filename()).empty();
}

}  // namespace gauntlet
