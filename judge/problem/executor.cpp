#include "judge/problem/executor.hpp"

#include "checker/spec/literal.hpp"
#include "checker/spec/wire.hpp"
#include "judge/base/folder.hpp"
#include "judge/base/frames.hpp"
#include "judge/language/cache.hpp"
#include "judge/language/crash.hpp"
#include "judge/problem/work_folder.hpp"
#include "judge/process/session.hpp"
#include "judge/process/warm.hpp"

namespace gauntlet {
namespace {

// Python's driver adds this to the status where it took a result for a boolean by its truth.
constexpr char kByTruth = 0x40;

Verdict verdict_of(Exceeded exceeded) {
  switch (exceeded) {
    case Exceeded::cpu:
    case Exceeded::wall:
      return Verdict::TLE;
    case Exceeded::memory:
      return Verdict::MLE;
    case Exceeded::output:
    case Exceeded::disk:
      return Verdict::OLE;
    default:
      return Verdict::RTE;
  }
}

Judgement judge_end(const Solution& solution, const Execution& end, const Limits& limits,
                    const std::string& errors) {
  if (end.exceeded != Exceeded::nothing) {
    return {verdict_of(end.exceeded), reason::Ended{end, limits}};
  }
  if (contains(errors, "No space left")) rule_out_full_disk(errors);
  const Crash crash = read_crash(solution.program, errors);
  if (!crash.missing_library.empty()) {
    return {Verdict::JE, reason::MissingLibrary{crash.missing_library}};
  }
  if (crash.out_of_memory) return {Verdict::MLE, reason::OutOfMemory{limits.memory_bytes}};
  return {Verdict::RTE, reason::Ended{end, limits, crash.line}};
}

class ProgramExecutor : public Executor {
 public:
  ProgramExecutor(const Solution& solution, bool watched)
      : solution_(solution),
        warm_(watched || solution.problem.interactor ? nullptr : solution.program.warm.get()) {}

  Run run(const Case& test, const Cancel& cancel) override {
    WorkFolder work;
    const Job job = job_for(test, work);
    const bool counts_files = solution_.problem.limits.files_are_output;
    const std::int64_t given_bytes = counts_files ? measure_folder(job.command.directory).bytes : 0;
    const Interactor& interactor = solution_.problem.interactor;
    Interaction ended = interactor ? interactor(solution_.program, job, test, cancel)
                                   : Interaction{gauntlet::run(job, cancel)};
    Outcome& outcome = ended.solution;
    Execution& end = outcome.execution;
    if (counts_files) {
      const std::int64_t written = measure_folder(job.command.directory).bytes - given_bytes;
      const auto printed = static_cast<std::int64_t>(outcome.output.size() + outcome.error_bytes);
      if (written + printed > job.command.limits.output_bytes) end.exceeded = Exceeded::output;
    }
    if (warm_ != nullptr) warm_->observe(end, job.command.limits);
    return run_of(std::move(ended), job, work);
  }

  Run run_judged(const Case& test, const Judging& judge, const Cancel& cancel) override {
    const std::optional<Run> first = run_warm(test, judge, cancel);
    if (!first) return judge(run(test, cancel));
    if (first->verdict() == Verdict::AC) return *first;
    // The skipped start is to blame only if the case fails each time with it, and never without.
    constexpr int kRoundsToForgive = 5;
    Run again;
    for (int round = 0; round < kRoundsToForgive; ++round) {
      again = judge(run(test, cancel));
      if (again.verdict() != Verdict::AC) {
        warm_->back_off();
        return again;
      }
      const std::optional<Run> repeated = round < 2 ? run_warm(test, judge, cancel) : first;
      if (repeated && repeated->verdict() == Verdict::AC) return *first;
    }
    warm_->give_up();
    again.judgement.note = say(Says::passed_afresh);
    return again;
  }

 private:
  std::optional<Run> run_warm(const Case& test, const Judging& judge, const Cancel& cancel) const {
    if (warm_ == nullptr || !warm_->is_due()) return std::nullopt;
    WorkFolder work;
    const Job job = job_for(test, work);
    std::optional<Outcome> outcome = warm_->run(job, cancel);
    if (!outcome) return std::nullopt;
    return judge(run_of({std::move(*outcome)}, job, work));
  }

  Run run_of(Interaction&& ended, const Job& job, const WorkFolder& work) const {
    auto& [outcome, judgement, transcript] = ended;
    const Execution& end = outcome.execution;
    Run run{.judgement = judgement.value_or(Judgement{}),
            .output = std::move(outcome.output),
            .errors = solution_.program.in_users_terms(std::move(outcome.errors)),
            .cpu_seconds = end.cpu_seconds,
            .peak_bytes = end.peak_bytes,
            .transcript = std::move(transcript)};
    const NamedStreams& streams = solution_.problem.streams;
    std::optional<Data> written;
    if (!streams.output.empty()) written = work.file_named(streams.output);
    if (written) run.output = std::move(*written);
    if (run.verdict() == Verdict::AC && !end.succeeded()) {
      run.judgement = judge_end(solution_, end, job.command.limits, run.errors);
    }
    if (!needs_files()) return run;
    if (run.verdict() == Verdict::AC && !streams.output.empty() && !written) {
      run.prints = std::exchange(run.output, {}).head(kMiB);
      run.judgement = {Verdict::WA, reason::NoOutputFile{streams.output}};
    }
    if (run.verdict() != Verdict::AC && !streams.input.empty())
      run.judgement.note = say(Says::input_in_file, streams.input);
    return run;
  }

  bool needs_files() const {
    return !solution_.program.may_use_streams && !solution_.problem.interactor;
  }

  Job job_for(const Case& test, WorkFolder& work) const {
    const ProblemLimits& rules = solution_.problem.limits;
    Limits limits = solution_.limits;
    if (test.answer && !rules.output_is_fixed) {
      limits.output_bytes = std::max<std::int64_t>(limits.output_bytes, 2 * test.answer->size());
    }
    // One file may then pass the output limit.
    if (rules.files_are_output) limits.disk_bytes += 2 * limits.output_bytes;
    Command command = solution_.program.command(limits);
    work.enter_with(std::exchange(command.directory, {}), command);
    work.enter_with(test.group->options.files, command);
    const NamedStreams& streams = solution_.problem.streams;
    if (!streams.input.empty()) work.enter_with(streams.input, test.input, command);
    if (!streams.output.empty() || rules.files_are_output) work.enter(command);
    command.arguments = std::move(command.arguments) + test.group->options.arguments;
    return {.command = std::move(command),
            .input = !streams.input.empty() && needs_files() ? Data() : test.input,
            .limit_errors = rules.errors_are_output};
  }

  Solution solution_;
  WarmStarts* warm_;
};

class FunctionExecutor : public Executor {
 public:
  FunctionExecutor(const Solution& solution, bool watched)
      : solution_(solution), form_(*solution.problem.function), watched_(watched) {}

  Run run(const Case& test, const Cancel& cancel) override {
    const Exchange exchange = call(request_for(form_, test), 1, cancel);
    if (exchange.end) return ended_run(exchange);
    std::string_view frames = exchange.frames;
    Run run = run_from_frame(take_frame(frames).value(), form_.signature);
    run.cpu_seconds = exchange.cpu_seconds;
    return run;
  }

  std::optional<BatchRun> run_batch(const Batch& batch, const Cancel& cancel) override {
    Exchange exchange = call(batch.requests, batch.positions.size(), cancel);
    if (!exchange.end) return BatchRun{std::move(exchange.frames)};
    return BatchRun{std::move(exchange.frames), ended_run(exchange)};
  }

  bool is_fresh() const override { return !session_; }

  void finish(Run& last) override {
    if (!session_) return;
    last.peak_bytes = session_->stop().peak_bytes;
    last.prints = session_->output();
    last.errors = solution_.program.in_users_terms(session_->errors());
    session_.reset();
  }

 private:
  Run ended_run(const Exchange& exchange) {
    Run run{.cpu_seconds = exchange.cpu_seconds};
    finish(run);
    run.judgement = judge_end(solution_, exchange.end.value(), solution_.limits, run.errors);
    return run;
  }

  Exchange call(std::string request, std::size_t frames, const Cancel& cancel) {
    if (!session_) {
      Command command = solution_.program.command(solution_.limits);
      if (watched_) command.environment.emplace_back("GAUNTLET_WATCHED=1");
      // As LeetCode does. A problem with cases in a form of its own has its own rules.
      if (!form_.append_request) command.environment.emplace_back("GAUNTLET_TRUTH=1");
      Exchange start = session_.emplace(std::move(command), watched_).exchange({}, 1, cancel);
      if (start.end) return start;
    }
    return session_->exchange(request.append(kFlushMark), frames, cancel);
  }

  Solution solution_;
  const ProblemFunction& form_;
  bool watched_;
  std::optional<Session> session_;
};

}  // namespace

std::unique_ptr<Executor> executor_for(const Solution& solution, bool watched) {
  if (solution.is_function()) return std::make_unique<FunctionExecutor>(solution, watched);
  return std::make_unique<ProgramExecutor>(solution, watched);
}

std::string request_for(const ProblemFunction& function, const Case& test) {
  std::string request;
  append_frame(request, [&] {
    if (function.append_request) return function.append_request(request, test.input);
    wire::append_case(request, read_literals(test.input.text()), function.signature);
  });
  return request;
}

Run run_from_frame(std::string_view contents, const Signature& signature) {
  if (contents.starts_with(kByTruth)) {
    Run run = run_from_frame('\0' + std::string(contents.substr(1)), signature);
    run.judgement.note = say(Says::taken_by_truth);
    return run;
  }
  const std::optional<wire::Answer> answer = wire::read_answer(contents, signature);
  if (!answer) return {{Verdict::RTE, reason::Garbled{}}};
  Run run;
  switch (answer->status) {
    case wire::Status::value:
      run.output = Data(to_literal(answer->value) + "\n");
      if (answer->leaked) run.judgement.note = say(Says::leaks_memory);
      break;
    case wire::Status::other_type:
      run.output = Data(answer->value.text());
      run.judgement = {Verdict::WA,
                       reason::OtherType{signature.is_class() ? Type{} : signature.answer_type()}};
      break;
    case wire::Status::cycle:
      run.judgement = {Verdict::WA, reason::Cycle{}};
  }
  return run;
}

}  // namespace gauntlet
