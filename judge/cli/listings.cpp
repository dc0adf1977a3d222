#include "judge/cli/listings.hpp"

#include "checker/read/leetcode/statement.hpp"
#include "judge/cli/invocation.hpp"
#include "judge/cli/problems.hpp"
#include "judge/formats/catalogue.hpp"
#include "judge/formats/leetcode/find.hpp"
#include "judge/formats/leetcode/function_problem.hpp"
#include "judge/formats/open.hpp"
#include "judge/formats/packages.hpp"
#include "judge/formats/samples.hpp"
#include "judge/language/cache.hpp"

namespace gauntlet {
namespace {

std::string id_of(const fs::path& path) {
  return digest({fs::weakly_canonical(path)}).substr(0, 16);
}

// The problem in the folder or, without one, that which a solution at `path` has beside it.
std::unique_ptr<Problem> open_as_needed(const fs::path& folder, const fs::path& path,
                                        ProblemOptions options, const web::Need& need) {
  options.opening.cancel = need.cancel;
  UsersInputs& inputs = options.inputs;
  inputs.layout = need.layout.value_or(inputs.layout);
  if (need.constraints) inputs = {inputs.layout, *need.constraints, true};
  Submission solution = need.solution;
  solution.path = path;
  const std::string typed(trim(need.typed));
  return made_usable(
      open_for(solution, folder, typed, options.opening), options,
      {.use = need.draws || !typed.empty() ? Use::trying : Use::judging, .cancel = need.cancel});
}

// A problem that is no package has only its samples until a solution gives it a signature.
std::unique_ptr<Problem> with_statement(std::unique_ptr<Problem> problem, const fs::path& file,
                                        Opening opening) {
  opening.programs = {};
  add_users_parts(*problem, opening);
  problem->facts.statement_file = file.empty() ? file : fs::absolute(file);
  if (!file.empty() && lower_case(file.extension().native()) != ".pdf")
    problem->facts.statement = read_file(file, kMaxStatementBytes);
  return problem;
}

web::Listing listing_beside(const FoundProblem& found, const ProblemOptions& usual) {
  const auto options = [=] { return problem_options_in(folder_with(found.path), usual); };
  const auto outline = [=] {
    auto problem =
        with_statement(open_samples_beside(found.path), found.statement, options().opening);
    problem->facts.title = found.title;
    problem->starter = [found](const Language& language) {
      return found.is_commented && language_of(found.path) == &language ? read_file(found.path)
                                                                        : "";
    };
    return problem;
  };
  return {.id = id_of(found.path), .outline = outline, .open = [=](const web::Need& need) {
            return open_as_needed({}, found.path, options(), need);
          }};
}

web::Listing listing_in(const fs::path& folder, const std::function<ProblemOptions()>& options) {
  const auto outline = [=]() -> std::unique_ptr<Problem> {
    ProblemOptions own = options();
    own.folder = folder;
    if (is_problem_package(folder)) return problem_named(own, {});
    auto problem = has_statement(folder) ? open_samples(folder) : problem_named(own, {});
    problem = with_statement(std::move(problem), statement_file_in(folder), own.opening);
    const std::string title =
        problem->tests.empty() ? read_statement(problem->facts.statement).title : "";
    if (!title.empty()) problem->facts.title = title;
    return problem;
  };
  return {.id = id_of(folder),
          .outline = outline,
          .open =
              [=](const web::Need& need) {
                return open_as_needed(folder, need.solution.name, options(), need);
              },
          .is_package = is_problem_package(folder)};
}

// The pasted texts become a folder, so that they are read just as saved ones are.
std::unique_ptr<Problem> open_pasted(const ProblemOptions& options, const web::Need& need) {
  Words parts = {"pasted problem"};
  for (const auto& [name, text] : need.pasted) parts.insert(parts.end(), {name, text});
  const std::string key = digest(parts);
  const auto fill = [&](const fs::path& folder) {
    for (const auto& [name, text] : need.pasted) write_file(folder / name, text);
  };
  const std::shared_ptr<Descriptor> lease = cached(key, fill, need.cancel);
  try {
    auto problem = open_as_needed({}, cache_folder(key) / "solution", options, need);
    problem->leases.push_back(lease);
    return problem;
  } catch (const NoExamples&) {
    throw UsageError(
        "There is nothing to judge this code on. Check that it is " +
        std::string(need.solution.language->title) +
        ". A function needs a statement with examples, and a program needs samples. Run also "
        "takes a case of your own.");
  }
}

}  // namespace

web::Listing safe_walk_listing(const ProblemOptions& options) {
  // The explorer asks at each click.
  const std::shared_ptr<const Problem> problem = problem_named(options, {});
  return {
      "safe-walk", problem->facts.title, "built in", [problem] { return std::shared_ptr(problem); },
      [options](const web::Need& need) { return problem_named(options, {.cancel = need.cancel}); }};
}

web::Listing pasted_listing(const ProblemOptions& options) {
  return {.id = "pasted",
          .outline = [] { return plain_problem("Your problem"); },
          .open = [options](const web::Need& need) { return open_pasted(options, need); }};
}

web::Listing named_listing(const ProblemOptions& options) {
  web::Listing listing = listing_in(options.folder, [options] { return options; });
  listing.title = listing.outline()->facts.title;
  listing.place = options.folder;
  return listing;
}

std::vector<web::Listing> listings_below(const fs::path& folder, const ProblemOptions& usual) {
  std::vector<web::Listing> listings;
  for (const FoundProblem& found : problems_below(folder)) {
    const auto options = [usual, path = found.path] { return problem_options_in(path, usual); };
    listings.push_back(found.is_package ? listing_in(found.path, options)
                                        : listing_beside(found, usual));
    listings.back().title = found.title;
    const fs::path place = fs::exists(found.path) ? found.path : found.path.parent_path();
    listings.back().place = place.lexically_relative(folder);
  }
  return listings;
}

}  // namespace gauntlet
