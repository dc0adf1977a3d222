#include "judge/grading/judge.hpp"

#include "judge/base/clock.hpp"
#include "judge/source/signature.hpp"

namespace gauntlet {
namespace {

int status_of(const Event& event) {
  if (const auto* finding = std::get_if<Finding>(&event)) {
    return finding->level == Finding::Level::failed ? 1 : 0;
  }
  const auto* result = std::get_if<Result>(&event);
  if (result == nullptr || result->passed()) return 0;
  return result->reach == Reach::unjudged ? 2 : result->verdict() == Verdict::JE ? 3 : 1;
}

bool is_function(const Problem& problem, const Submission& submission) {
  if (!problem.function || !language_of(submission).has_sanitizers) return false;
  return problem.build.form ? problem.build.form == Form::function
                            : defines_function(load_source(submission));
}

// A package may name a solution's language and entry point, and every command should follow it.
Submission as_the_jury_has_it(const Jury& jury, Submission submission) {
  if (submission.language != nullptr || submission.text) return submission;
  for (const JurySolution& solution : jury.solutions) {
    std::error_code absent;
    if (!fs::equivalent(solution.submission.path, submission.path, absent)) continue;
    submission.language = solution.submission.language;
    submission.entry_point = solution.submission.entry_point;
  }
  return submission;
}

}  // namespace

std::vector<Entrant> entrants_for(const Problem& problem,
                                  const std::vector<Submission>& submissions) {
  const std::shared_ptr<const Problem> borrowed(std::shared_ptr<void>(), &problem);
  std::vector<Entrant> entrants;
  entrants.reserve(submissions.size());
  for (const Submission& submission : submissions) {
    entrants.push_back({submission, [borrowed] { return std::shared_ptr(borrowed); }});
  }
  return entrants;
}

void Judge::grade(const Entrant& entrant, const Policy& policy,
                  const std::function<bool()>& is_shown, const Cancel& cancel, Result& result) {
  double began = now();
  const ShowProgress show = [&](Activity activity, std::uint64_t done, std::uint64_t total) {
    if (is_shown()) emit(Progress{result.file, activity, done, total, now() - began});
  };
  result.language = entrant.submission.language != nullptr ? entrant.submission.language
                                                           : language_of(entrant.submission.path);
  const std::shared_ptr<const Problem> problem = entrant.problem();
  const Submission submission = as_the_jury_has_it(problem->jury, entrant.submission);
  result.language = &language_of(submission);
  result.problem = problem->facts.title;
  if (problem.get() != shared_) result.remarks = problem->facts.remarks;

  if (is_on_stored_cases()) {
    result.stored_cases = problem->tests.size();
    if (problem->scoring) result.score = Score{Verdict::CE, 0, problem->scoring->best};
  }

  std::optional<Slots::Held> slot(std::in_place, slots_, 1, cancel);
  show(Activity::building, 0, 0);
  const SanitizedBuild sanitized(*problem, submission,
                                 runs_sanitized() && is_function(*problem, submission), cancel);
  const Program program = build_for(*problem, submission, Role::submission, cancel);
  slot.reset();
  result.form = program.form;
  result.limits = problem->limits.in(*program.language);
  if (!program.omissions.empty()) result.notes.emplace_back(note::LeftOut{program.omissions});

  began = now();
  Grader grader({*problem, program, result.limits}, sanitized, slots_, show, cancel);
  const std::optional<Confirmation> failure = policy(grader, result);
  result.measures.wall_seconds = now() - began;
  grader.conclude(failure, task_.settings, result);
  if (program.excuse && result.failure && result.judgement.verdict != Verdict::JE) {
    if (const std::string why = program.excuse(result.failure->run.errors); !why.empty())
      result.judgement = {Verdict::JE, reason::Unjudgeable{why, false}};
  }
  if (program.outdated && result.verdict() != Verdict::AC)
    result.notes.emplace_back(
        say(Says::outdated, std::to_string(program.outdated->line), program.outdated->what));
}

void Judge::grade_all(const std::vector<Entrant>& entrants, const Policy& policy, int at_once,
                      const std::function<void(std::size_t, Result&)>& finish) {
  std::atomic<std::uint64_t> reported = 0;
  const auto work = [&](std::uint64_t index, const Cancel& cancel) -> Piece {
    Result result{.file = entrants[index].submission.name};
    if (shared_ != nullptr && is_on_stored_cases()) result.stored_cases = shared_->tests.size();
    try {
      // Only the earliest that is not yet reported shows its progress.
      grade(
          entrants[index], policy, [&] { return index == reported; }, cancel, result);
    } catch (const CompileError& error) {
      result.judgement = {Verdict::CE, error.what()};
      result.diagnostics = error.diagnostics;
    } catch (const Unjudgeable& obstacle) {
      result.judgement = {Verdict::JE,
                          reason::Unjudgeable{obstacle.what(), obstacle.is_the_problems}};
    } catch (const UsageError& error) {
      result.judgement = {Verdict::JE, error.what()};
      result.reach = Reach::unjudged;
    } catch (const ProblemFault& fault) {
      result.judgement = {Verdict::JE, fault.what()};
    }
    if (result.verdict() == Verdict::JE) result.score.reset();
    return {[&, index, result = std::move(result)]() mutable {
      if (finish) finish(index, result);
      emit(std::move(result));
      ++reported;
    }};
  };
  in_order(entrants.size(), at_once, work, task_.cancel);
}

void Judge::emit(const Event& event) {
  const std::lock_guard lock(sink_mutex_);
  exit_status_ = std::max(exit_status_, status_of(event));
  task_.sink(event);
}

int Judge::report(Started started, const Problem* shared, const std::vector<Entrant>& entrants,
                  const std::function<void()>& work) {
  const double began = now();
  shared_ = shared;
  command_ = started.command;
  const Facts facts = shared != nullptr ? shared->facts : Facts{};
  started.problem = facts.title;
  started.size_unit = facts.size_unit;
  started.confined = task_.settings.confined;
  for (const Entrant& entrant : entrants) started.files.push_back(entrant.submission.name);
  emit(started);
  for (Finding remark : facts.remarks) {
    // A fault in the problem's files is for `verify` to fail, not for a solution.
    if (started.command != Subcommand::verify) {
      remark.level = std::min(remark.level, Finding::Level::warning);
    }
    emit(remark);
  }
  bool interrupted = false;
  try {
    work();
    throw_if(task_.cancel);
  } catch (const Cancelled&) {
    interrupted = true;
  }
  const int status = interrupted ? kInterruptedStatus : exit_status_;
  emit(Finished{status, interrupted, now() - began});
  return status;
}

}  // namespace gauntlet
