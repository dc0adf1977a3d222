#include "judge/cli/listings.hpp"

#include "checker/read/markup/limits.hpp"
#include "judge/cli/invocation.hpp"
#include "judge/cli/problems.hpp"
#include "judge/formats/catalogue.hpp"
#include "judge/formats/leetcode/find.hpp"
#include "judge/formats/leetcode/function_problem.hpp"
#include "judge/formats/leetcode/stand_in.hpp"
#include "judge/formats/open.hpp"
#include "judge/formats/packages.hpp"
#include "judge/formats/samples.hpp"
#include "judge/language/cache.hpp"

namespace gauntlet {
namespace {

std::string id_of(const fs::path& path) {
  return digest({fs::weakly_canonical(path)}).substr(0, 16);
}

// Pasted texts become files, so that they are read just as saved ones are.
struct SavedFiles {
  SavedFiles(const Files& files, const Cancel& cancel) {
    Words parts = {"pasted files"};
    for (const auto& [name, text] : files) parts.insert(parts.end(), {name, text});
    const auto fill = [&](const fs::path& place) {
      for (const auto& [name, text] : files) write_file(place / name, text);
    };
    lease = cached(digest(parts), fill, cancel);
    folder = cache_folder(digest(parts));
  }

  fs::path folder;
  std::shared_ptr<Descriptor> lease;
};

// Returns the lease of the programs' files, if there are any.
std::shared_ptr<Descriptor> add_need(ProblemOptions& options, const web::Need& need) {
  options.opening.cancel = need.cancel;
  need.apply_settings(options.opening);
  UsersInputs& inputs = options.inputs;
  inputs.layout = need.layout.value_or(inputs.layout);
  inputs.constraints = need.constraints.value_or(inputs.constraints);
  inputs.carries_guesses = need.layout.has_value();
  inputs.are_all = need.constraints.has_value();
  inputs.are_valid = inputs.are_valid || need.are_valid;
  for (const auto& [text, replaces, said] : need.edits) {
    inputs.withdrawn.push_back(replaces.empty() ? said : replaces);
    std::erase(inputs.constraints, replaces);
  }
  for (const web::Edit& edit : need.edits) inputs.constraints.push_back(edit.text);
  std::erase_if(inputs.constraints, [](const std::string& line) { return trim(line).empty(); });
  if (need.programs.empty()) return nullptr;
  const SavedFiles saved(need.programs, need.cancel);
  auto& [checker, interactor, validator] = options.opening.programs;
  for (const fs::path& file : list_folder(saved.folder)) {
    if (file.stem() == "checker") checker = file;
    if (file.stem() == "interactor") interactor = file;
    if (file.stem() == "validator") validator = file;
  }
  return saved.lease;
}

// The code tells a function's types, but it may be missing or half written.
std::unique_ptr<Problem> open_to_describe(const fs::path& folder, const Submission& solution,
                                          const Opening& opening) {
  if (!folder.empty() && is_problem_package(folder)) return open_folder(folder, opening);
  try {
    if (is_function_for(folder, solution, opening)) return open_for(solution, folder, "", opening);
  } catch (const std::runtime_error&) {
    throw_if(opening.cancel);
  }
  if (folder.empty()) return open_without_solution(solution.path, opening);
  const fs::path statement = statement_file_in(folder);
  return function_for_statement(statement) ? open_without_solution(statement, opening)
                                           : open_folder(folder, opening);
}

// The problem in the folder or, without one, that which a solution at `path` has beside it.
std::unique_ptr<Problem> open_as_needed(const fs::path& folder, const fs::path& path,
                                        ProblemOptions options, const web::Need& need) {
  using enum web::Need::Use;
  const std::shared_ptr<Descriptor> lease = add_need(options, need);
  Submission solution = need.solution;
  solution.path = path;
  const std::string typed(trim(need.typed));
  auto problem = need.use == reading ? open_to_describe(folder, solution, options.opening)
                                     : open_for(solution, folder, typed, options.opening);
  problem->leases.push_back(lease);
  const Use use = need.use == reading                     ? Use::describing
                  : need.use == drawing || !typed.empty() ? Use::trying
                                                          : Use::judging;
  return made_usable(std::move(problem), options, {.use = use, .cancel = need.cancel});
}

// A problem that is no package has only its samples until a solution gives it a signature.
std::unique_ptr<Problem> with_statement(std::unique_ptr<Problem> problem, const fs::path& file,
                                        Opening opening) {
  opening.programs = {};
  add_users_parts(*problem, opening);
  problem->facts.statement_file = file.empty() ? file : fs::absolute(file);
  if (!file.empty() && lower_case(file.extension().native()) != ".pdf")
    problem->facts.statement = read_file(file, kMaxPageBytes);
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
    if (const std::string title = title_in(problem->facts.statement); !title.empty())
      problem->facts.title = title;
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

std::unique_ptr<Problem> open_pasted(const ProblemOptions& options, const web::Need& need) {
  const SavedFiles saved(need.pasted, need.cancel);
  try {
    auto problem = open_as_needed({}, saved.folder / "statement.md", options, need);
    problem->leases.push_back(saved.lease);
    return problem;
  } catch (const NoExamples&) {
    throw UsageError(
        "There is nothing to judge this code on. Check that it is " +
        std::string(need.solution.language->title) +
        ". Paste a statement with its examples, or add a sample. Run also takes a case of your "
        "own.");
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
  listing.former_title = fs::canonical(options.folder).filename();
  return listing;
}

std::vector<web::Listing> listings_below(const fs::path& folder, const ProblemOptions& usual) {
  std::vector<web::Listing> listings;
  for (const FoundProblem& found : problems_below(folder)) {
    const auto options = [usual, path = found.path] { return problem_options_in(path, usual); };
    listings.push_back(found.is_package ? listing_in(found.path, options)
                                        : listing_beside(found, usual));
    web::Listing& listing = listings.back();
    listing.title = found.title;
    const fs::path place = fs::exists(found.path) ? found.path : found.path.parent_path();
    listing.place = place.lexically_relative(folder);
    for (const fs::path& path : found.other_paths) listing.former_ids.push_back(id_of(path));
    if (!found.is_package) listing.former_title = found.path.parent_path().filename();
  }
  return listings;
}

}  // namespace gauntlet
