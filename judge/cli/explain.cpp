// `gauntlet explain`: what was understood of each problem.
#include "judge/base/clock.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/problems.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/report/reading_report.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kLongestDrawn = 64 << 10;
constexpr std::size_t kLongestChecked = 256 * kMiB;

std::vector<FoundProblem> problems_named(const ExplainOptions& options) {
  const JudgingOptions& judging = options.judging;
  if (judging.paths.empty() && judging.problem.folder.empty())
    throw UsageError("PATH is required, unless --problem names one; see `gauntlet explain --help`");
  std::vector<FoundProblem> found;
  for (const fs::path path :
       judging.paths.empty() ? Words{judging.problem.folder} : judging.paths) {
    const std::vector<FoundProblem> below = problems_at(path);
    if (below.empty())
      throw UsageError("found no statement, samples or package in " + path.string());
    found.insert(found.end(), below.begin(), below.end());
  }
  return found;
}

void read_into(Reading& reading, const FoundProblem& found, const ExplainOptions& options,
               const Cancel& cancel) {
  const std::unique_ptr<Problem> problem = problem_found(found, options.judging.problem, cancel);
  problem->oracle.reset();
  if (problem->tests.empty() && problem->facts.statement_file.empty() &&
      options.judging.problem.inputs.layout.empty() && problem->facts.package.empty())
    throw UsageError("found no statement or samples for " + found.path.string());
  reading = reading_of(*problem);
  if (!options.checks.empty()) {
    problem->space->largest_size();  // says so if nothing is known to check by
    reading.checked.emplace();
  }
  for (const std::string& file : options.checks)
    reading.checked->push_back(
        check_input(*problem, file, read_file(file, kLongestChecked), cancel));
  if (options.draws > 0) {
    reading.drawn.emplace();
    reading.drawn =
        draw_inputs(*problem, options.draws, options.seed.value_or(1), kLongestDrawn, cancel);
  }
}

}  // namespace

int execute(const ExplainOptions& options) {
  const double began = now();
  const Cancel cancel = catch_interrupts();
  const std::vector<FoundProblem> problems = problems_named(options);
  const bool is_json = options.judging.format == Format::json;
  Words readings;
  std::string title = count_of(problems.size(), "problem");
  int status = 0;
  for (const FoundProblem& found : problems) {
    throw_if(cancel);
    Reading reading{found.title, found.statement};
    try {
      read_into(reading, found, options, cancel);
    } catch (const std::runtime_error& error) {
      // Among many, one that cannot be read is told of in its place.
      if (problems.size() == 1 && dynamic_cast<const UsageError*>(&error) != nullptr) throw;
      reading.fault = error.what();
    }
    if (problems.size() == 1) title = reading.problem;
    for (const CheckedInput& each : reading.checked.value_or(std::vector<CheckedInput>()))
      status = each.broken.empty() ? status : 1;
    if (is_json) {
      readings.push_back(reading_json(reading));
    } else {
      print((&found == problems.data() ? "" : "\n") +
            reading_text(reading, paint_for(STDOUT_FILENO)));
    }
  }
  if (is_json) {
    const Sink report = json_report(print, &readings);
    report(Started{.command = Subcommand::explain, .problem = title});
    report(Finished{status, false, now() - began});
  }
  return status;
}

}  // namespace gauntlet
