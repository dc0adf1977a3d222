// submit, test, run and verify.
#include "judge/cli/advice.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/problems.hpp"
#include "judge/cli/strays.hpp"
#include "judge/cli/submissions.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/formats/open.hpp"
#include "judge/formats/sample_files.hpp"
#include "judge/source/shape.hpp"
#include "judge/source/signature.hpp"

namespace gauntlet {
namespace {

std::optional<OwnCases> own_cases_of(const std::string& given, const JudgingOptions& options,
                                     bool with_answer = true) {
  if (given == "-" && is_among("-", options.paths)) {
    throw UsageError("standard input can hold the solution or the case, not both");
  }
  return given.empty() ? std::nullopt : std::optional(OwnCases::named(given, with_answer));
}

// With no arguments to call it on, a function that has a main is run through that.
bool runs_by_itself(const Submission& submission, const OwnCases& own, const Opening& opening) {
  if (!own.text || !trim(*own.text).empty() || opening.build.form || !opening.function.empty())
    return false;
  try {
    const Source source = load_source(submission);
    return shape_of(source.text, *source.language, nullptr).main.has_value();
  } catch (const CompileError&) {
    return false;  // it is told of when the submission is built
  }
}

bool has_answer(const Case& test) { return test.answer.has_value(); }

// What keeps a lone file from having a problem is wrong usage, and not a result.
void open_if_alone(Field& field) {
  if (field.shared || field.entrants.size() != 1) return;
  Entrant& entrant = field.entrants[0];
  try {
    entrant.problem = [problem = entrant.problem()] { return std::shared_ptr(problem); };
  } catch (const Unjudgeable&) {
    return;  // these two are its result, when it is opened again
  } catch (const CompileError&) {
    return;
  }
}

// In a folder, a program without samples is more often a tool than a solution.
std::vector<Finding> leave_out_tools(std::vector<Submission>& submissions,
                                     const JudgingOptions& options) {
  std::vector<Finding> findings;
  std::erase_if(submissions, [&](const Submission& each) {
    if (is_among(each.name, options.paths) || !options.problem.folder.empty() ||
        is_function_for({}, each, options.problem.opening) || has_cases_beside(each.path) ||
        has_statement_for(each)) {
      return false;
    }
    findings.push_back({Finding::Level::warning, each.name,
                        note::NotJudged{"no samples or statement lie beside it"}});
    return true;
  });
  if (submissions.empty())
    throw UsageError("found no source with samples or a statement beside it in " +
                     join(options.paths, ", "));
  return findings;
}

}  // namespace

int execute(const SubmitOptions& options) {
  const JudgingOptions& judging = options.judging;
  const std::vector<Submission> submissions =
      submissions_of(judging, takes_functions(judging.problem));
  Task task = task_for(Subcommand::submit, judging);
  const ProblemRequest request{.otherwise = Default::safe_walk,
                               .own = own_cases_of(options.own_case, judging),
                               .saves = task.settings.save,
                               .cancel = task.cancel};
  Field field = field_of(in_shard(submissions, options.shard), judging.problem, request);
  open_if_alone(field);
  if (field.shared && std::ranges::none_of(field.shared->tests, has_answer)) {
    throw UsageError("there is no answer for " + field.shared->tests.at(0).name +
                     ": none lies beside it, and the problem has no accepted submission in a "
                     "supported language; `gauntlet run` needs none");
  }
  if (request.own) task.settings.shrink = false;  // the user asked about this case
  const bool is_builtin = field.shared && judging.problem.folder.empty() && !request.own;
  task.sink = with_advice(task.sink, judging, is_builtin);
  std::ranges::move(in_shard(strays_among(submissions, judging), options.shard),
                    std::back_inserter(field.entrants));
  // Marks need every case. A table of them shows no counterexample.
  const bool is_table = judging.format == Format::csv;
  const bool is_class = field.entrants.size() > 1 && !judging.problem.folder.empty();
  if (is_table && !task.settings.save) task.settings.shrink = false;
  const auto judge = options.every_case || is_table || is_class ? mark : submit;
  return judge(task, field.shared.get(), field.entrants, doubts_about(submissions, judging));
}

int execute(const TestOptions& options) {
  const JudgingOptions& judging = options.judging;
  std::vector<Submission> submissions = submissions_of(judging, takes_functions(judging.problem));
  std::vector<Finding> findings = leave_out_tools(submissions, judging);
  Task task = task_for(Subcommand::test, judging);
  task.settings.shrink = false;
  task.sink = with_advice(task.sink, judging);
  const ProblemRequest request{.own = own_cases_of(options.own_case, judging),
                               .cancel = task.cancel};
  Field field = field_of(in_shard(submissions, options.shard), judging.problem, request);
  open_if_alone(field);
  if (judging.problem.folder.empty()) {
    std::ranges::move(other_languages_in(judging), std::back_inserter(findings));
  } else {
    std::ranges::move(in_shard(strays_among(submissions, judging), options.shard),
                      std::back_inserter(field.entrants));
  }
  return test(task, field.shared.get(), field.entrants, findings);
}

int execute(const RunOptions& options) {
  const JudgingOptions& judging = options.judging;
  const Submission submission = submissions_of(judging, false).at(0);
  const bool is_case = !options.own_case.empty();
  const std::string given = is_case                 ? options.own_case
                            : options.input.empty() ? "-"
                                                    : options.input;
  if (given == "-" && ::isatty(STDIN_FILENO) != 0)
    print_error("Type or paste the input, then press Ctrl-D.\n");
  ProblemRequest request{.own = own_cases_of(given, judging, is_case)};
  const Task task = task_for(Subcommand::run, judging);
  request.cancel = task.cancel;
  ProblemOptions wanted = judging.problem;
  if (!is_case) request.use = Use::running;
  if (!is_case && runs_by_itself(submission, *request.own, wanted.opening))
    wanted.opening.build.form = Form::program;
  const std::unique_ptr<Problem> problem = problem_for(submission, wanted, request);
  const bool is_terminal = ::isatty(STDOUT_FILENO) != 0;
  const auto show = [&](const Run& run) {
    if (judging.format != Format::text) return;
    if (::isatty(STDERR_FILENO) != 0) print_error("\r\x1b[K");  // the progress line
    std::string text = run.prints;
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    if (!run.judgement.reason.is<reason::OtherType>()) text += run.output.text();
    print(is_terminal ? printable(text) + (text.empty() || text.ends_with('\n') ? "" : "\n")
                      : text);
    print_error(printable(run.errors));
  };
  return run_once(task, *problem, submission, problem->tests, show);
}

int execute(const VerifyOptions& options) {
  Task task = task_for(Subcommand::verify, options.judging);
  ProblemOptions wanted = options.judging.problem;
  wanted.safe_walk.stored = SafeWalkOptions::Stored::to_audit;
  const std::unique_ptr<Problem> problem = problem_named(wanted, {.cancel = task.cancel});
  // A case is worth shrinking only where it is drawn, which the other formats never do.
  const Format format = options.judging.format;
  task.settings.shrink = problem->explorer && (format == Format::html || format == Format::json);
  return verify(task, *problem, options.thorough);
}

}  // namespace gauntlet
