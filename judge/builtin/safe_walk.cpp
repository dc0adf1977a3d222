#include "judge/builtin/safe_walk.hpp"

#include "generators/safe_walk/exhaustive.hpp"
#include "generators/safe_walk/families.hpp"
#include "judge/base/installation.hpp"
#include "judge/builtin/explorer.hpp"
#include "judge/builtin/grid_cases.hpp"
#include "judge/builtin/grid_inputs.hpp"
#include "judge/builtin/picture.hpp"
#include "judge/builtin/testdata.hpp"
#include "judge/language/folders.hpp"
#include "judge/problem/save.hpp"

namespace gauntlet {
namespace {

using enum Verdict;

// The folders of solutions/. A search that keeps every path runs out of time or memory.
std::vector<Rule> folder_rules() {
  return {{"accepted", {AC}, {}},
          {"wrong_answer", {AC, WA}, {WA}},
          {"time_limit_exceeded", {AC, TLE, MLE}, {TLE, MLE}},
          {"run_time_error", {AC, RTE, MLE}, {RTE, MLE}}};
}

std::vector<JurySolution> jury_solutions(const fs::path& folder, const Signature& signature) {
  std::vector<JurySolution> found;
  for (const Rule& rule : folder_rules()) {
    for (Submission& submission : submissions_in(folder / rule.label, &signature)) {
      submission.name = submission.path.lexically_relative(folder);
      found.push_back({std::move(submission), {rule}});
    }
  }
  if (found.empty()) {
    throw UsageError(folder.string() + " has no solutions in folders such as accepted/");
  }
  return found;
}

std::vector<Finding> audit(const SafeWalkOptions& options) {
  std::vector<Finding> findings = audit_cases(options);
  const std::vector<Rule> rules = folder_rules();
  for (const fs::path& entry : list_folder(options.solutions)) {
    const bool is_known = std::ranges::count(rules, entry.filename().string(), &Rule::label) > 0;
    if (!is_known && (fs::is_directory(entry) || language_of(entry) != nullptr)) {
      findings.push_back({Finding::Level::failed, entry, say(Says::no_verdict_folder)});
    }
  }
  return findings;
}

// Empty where there is nowhere to save: an installed copy is never written to.
fs::path regression_folder(const SafeWalkOptions& options) {
  if (!options.regression.empty()) return options.regression;
  if (!options.testdata.empty()) return options.testdata / "regression";
  return installation().is_checkout ? installation().root / "testdata/regression" : fs::path();
}

std::string starter(const Language& language) {
  const fs::path path =
      installation().root / "checker/safe_walk/starters" / ("solution." + language.extension());
  return fs::exists(path) ? read_file(path) : "";
}

}  // namespace

const int kSafeWalkMaxSide = safewalk::kMaxSide;
const int kSafeWalkMaxExhaustiveCells = safewalk::kMaxExhaustiveCells;

std::unique_ptr<Problem> safe_walk(SafeWalkOptions options) {
  auto problem = std::make_unique<Problem>();
  if (const fs::path folder = regression_folder(options); !folder.empty()) {
    problem->save = saver_in(folder);
  }
  if (options.testdata.empty()) options.testdata = installation().root / "testdata";
  if (options.solutions.empty()) options.solutions = installation().root / "solutions";

  problem->facts = {.title = "Safe Walk",
                    .statement = read_file(installation().root / "docs/problem.md"),
                    .size_unit = "cells"};
  const Method function{std::string(kSafeWalkFunction),
                        {{"grid", {Kind::int32, 2}}, {"health", {Kind::int32}}},
                        {Kind::boolean}};
  problem->function = {{function}, append_request};
  problem->inputs = grid_notation(options);
  problem->space = grid_inputs(options);
  problem->checker = token_checker();
  problem->oracle = grid_oracle();
  problem->explain = [](const Case& test, const Data&) {
    return explain_case(grid_case(test.input));
  };
  problem->starter = starter;
  problem->explorer = grid_explorer();
  problem->jury = {.audit = [options](const Cancel&) { return audit(options); },
                   .limit_ends_a_run = true,
                   .wants_several_kills = true};
  if (options.stored != SafeWalkOptions::Stored::unread) problem->tests = load_cases(options);
  if (options.stored >= SafeWalkOptions::Stored::with_jury) {
    problem->jury.solutions = jury_solutions(options.solutions, problem->function->signature);
  }
  return problem;
}

std::vector<values::Painter> safe_walk_painters() {
  std::vector<values::Painter> painters;
  for (const safewalk::Family& family : safewalk::families()) {
    const auto paint = [&family](int rows, int columns, std::uint64_t seed) {
      const safewalk::Grid grid = safewalk::make_grid(family, rows, columns, seed);
      std::vector<bool> cells(grid.cells());
      for (int at = 0; at < grid.cells(); ++at) cells[at] = grid.unsafe(at / columns, at % columns);
      return cells;
    };
    painters.push_back({std::string(family.name), safewalk::kMaxSide, paint});
  }
  return painters;
}

std::optional<fs::path> safe_walk_solution(const Language& language) {
  const fs::path path =
      installation().root / "solutions/accepted" / ("zero_one_bfs." + language.extension());
  return fs::exists(path) ? std::optional(path) : std::nullopt;
}

}  // namespace gauntlet
