#include "judge/formats/icpc/output_validators.hpp"

#include <fmt/format.h>

#include "judge/formats/icpc/validator_calls.hpp"
#include "judge/problem/work_folder.hpp"

namespace gauntlet {
namespace {

// Hidden, so that no submitted file has their names.
constexpr char kInputFile[] = ".case.in";
constexpr char kAnswerFile[] = ".case.ans";
constexpr char kFeedbackFolder[] = ".feedback";
constexpr std::size_t kMessageBytes = 4096;

// One validator on one case. Its feedback folder lasts through all passes.
class Validation {
 public:
  Validation(const Tool& validator, const Metadata& metadata, const Limits& limits,
             const fs::path& submitted, const Case& test)
      : job{.command = validator.command(limits, {}), .limit_errors = true},
        validator_(validator),
        metadata_(metadata) {
    work_.enter(job.command);
    work_.enter_with(submitted, job.command);
    work_.enter_with(kInputFile, test.input, job.command);
    work_.enter_with(kAnswerFile, test.answer.value_or(Data()), job.command);
    // A script may change its directory, so the names are absolute.
    const fs::path folder = job.command.directory;
    feedback_ = folder / kFeedbackFolder;
    fs::create_directory(feedback_);
    const Words files = {folder / kInputFile, folder / kAnswerFile, feedback_ / ""};
    job.command.arguments = job.command.arguments + files + metadata.validator_flags +
                            arguments_for(test.group->options.output_validators, validator.path);
  }

  Judgement judgement_of(const Outcome& outcome) const {
    const std::string message(
        trim(feedback("judgemessage.txt").value_or(Data()).head(kMessageBytes)));
    if (exited_with(outcome.execution, kAccepted)) return with_award({Verdict::AC, message});
    if (exited_with(outcome.execution, kRejected)) {
      const std::string said =
          message.empty() ? excerpt(trim(outcome.errors + all_feedback()), 2000, 20) : message;
      return with_award(
          {Verdict::WA, said.empty() ? validator_.label + " rejected the output" : said});
    }
    std::string fault = validator_.describe_failure(outcome, job.command.limits);
    if (outcome.execution.succeeded())
      fault += " (it must exit with 42 to accept, or 43 to reject)";
    return {Verdict::JE, fault + all_feedback()};
  }

  // The input of another pass, which is then the validator's too.
  std::optional<Data> take_next_input() {
    std::optional<Data> next = feedback("nextpass.in");
    if (!next) return next;
    fs::remove(feedback_ / "nextpass.in");
    work_.enter_with(kInputFile, *next, job.command);
    return next;
  }

  Judgement fault(const std::string& text) const {
    return {Verdict::JE, validator_.label + " " + text};
  }

  Job job;

 private:
  std::optional<Data> feedback(const std::string& name) const {
    if (!fs::is_directory(fs::symlink_status(feedback_))) return std::nullopt;
    return work_.file_named(fs::path(kFeedbackFolder) / name);
  }

  // Each file that is not empty, on a new line and after its name.
  std::string all_feedback() const {
    std::string text;
    if (!fs::is_directory(fs::symlink_status(feedback_))) return text;
    for (const fs::path& file : list_folder(feedback_)) {
      const std::string said = feedback(file.filename()).value_or(Data()).head(kMessageBytes);
      if (!trim(said).empty() && text.size() < kMessageBytes)
        text += fmt::format("\n{}: {}", file.filename().string(), trim(said));
    }
    return text;
  }

  Judgement with_award(Judgement judgement) const {
    const std::optional<Data> points = feedback("score.txt");
    const std::optional<Data> share =
        metadata_.is_modern() ? feedback("score_multiplier.txt") : std::nullopt;
    if (!points && !share) return judgement;
    if (!metadata_.is_scored) return fault("gave a score, which needs \"type: scoring\"");
    if (points && share) return fault("wrote both score.txt and score_multiplier.txt");
    if (judgement.verdict != Verdict::AC) return fault("gave a score to an output that it rejects");
    const std::string text(trim((points ? points : share)->head(200)));
    const std::optional<double> amount = parse_number(text);
    if (!amount || (share && (*amount < 0 || *amount > 1))) {
      return fault(fmt::format("wrote \"{}\" to {}", text,
                               share ? "score_multiplier.txt, which takes a number from 0 to 1"
                                     : "score.txt, which takes a number"));
    }
    judgement.award = {*amount, share.has_value()};
    return judgement;
  }

  const Tool& validator_;
  const Metadata& metadata_;
  WorkFolder work_;
  fs::path feedback_;
};

class ValidatorChecker : public Checker {
 public:
  ValidatorChecker(std::vector<Tool> validators, Metadata metadata)
      : validators_(std::move(validators)), metadata_(std::move(metadata)) {}

  Judgement check(const Case& test, const Data& output, const Cancel& cancel) const override {
    return check_from({}, test, output, cancel);
  }

  Judgement check_from(const Program& author, const Case& test, const Data& output,
                       const Cancel& cancel) const override {
    Judgement judgement;
    for (const Tool& validator : validators_) {
      Validation validation(validator, metadata_, metadata_.validation, author.submitted, test);
      validation.job.input = output;
      const std::optional<Award> earlier = judgement.award;
      judgement = validation.judgement_of(run(validation.job, cancel));
      if (judgement.verdict != Verdict::AC) break;
      if (!judgement.award) judgement.award = earlier;
    }
    return judgement;
  }

 private:
  std::vector<Tool> validators_;
  Metadata metadata_;
};

Interaction dialogue_pass(const Job& solution, Validation& validation, const Cancel& cancel) {
  Dialogue dialogue = converse(solution, validation.job, kAccepted, cancel);
  Judgement judgement = validation.judgement_of(dialogue.interactor);
  return first_to_fail(std::move(dialogue), std::move(judgement));
}

Interaction batch_pass(const Job& solution, Validation& validation, const Cancel& cancel) {
  Interaction pass{.solution = run(solution, cancel), .transcript = Transcript()};
  pass.transcript->add(Side::interactor, solution.input.head(kMessageBytes));
  pass.transcript->add(Side::solution, pass.solution.output.head(kMessageBytes));
  if (!pass.solution.execution.succeeded()) return pass;
  validation.job.input = pass.solution.output;
  pass.judgement = validation.judgement_of(run(validation.job, cancel));
  return pass;
}

// The later pass comes to stand for both.
void carry_over(const Interaction& earlier, int number, Interaction& later) {
  Execution& end = later.solution.execution;
  end.cpu_seconds = std::max(end.cpu_seconds, earlier.solution.execution.cpu_seconds);
  end.peak_bytes = std::max(end.peak_bytes, earlier.solution.execution.peak_bytes);
  Transcript both = earlier.transcript.value();
  both.lines.push_back({Side::interactor, fmt::format("[pass {} starts]", number), true});
  for (const Transcript::Line& line : later.transcript.value().lines)
    both.add(line.from, line.text + "\n");
  later.transcript = std::move(both);
}

Interaction run_passes(const Job& first, Validation& validation, const Metadata& metadata,
                       const Cancel& cancel) {
  const auto run_pass = metadata.interactive ? dialogue_pass : batch_pass;
  if (metadata.passes == 1) return run_pass(first, validation, cancel);
  Interaction all;
  Data input = first.input;
  for (int number = 1; number <= metadata.passes; ++number) {
    // Each pass starts from the same files, so that none can leave a note for the next.
    Job job = first;
    WorkFolder work;
    work.enter_with(std::exchange(job.command.directory, {}), job.command);
    job.input = input;
    Interaction pass = run_pass(job, validation, cancel);
    if (number > 1) carry_over(all, number, pass);
    all = std::move(pass);
    const std::optional<Data> next = validation.take_next_input();
    if (!next || !all.judgement || all.judgement->verdict > Verdict::WA) return all;
    if (all.judgement->verdict == Verdict::WA) {
      all.judgement = validation.fault("wrote nextpass.in for an output that it rejects");
      return all;
    }
    input = *next;
  }
  all.judgement = validation.fault(fmt::format(
      "asks for more than the {} passes that validation_passes allows", metadata.passes));
  return all;
}

}  // namespace

std::unique_ptr<Checker> validator_checker(std::vector<Tool> validators, const Metadata& metadata) {
  return std::make_unique<ValidatorChecker>(std::move(validators), metadata);
}

Interactor validator_interactor(Tool validator, const Metadata& metadata) {
  return [validator = std::move(validator), metadata](const Program& program, const Job& solution,
                                                      const Case& test, const Cancel& cancel) {
    const Limits limits = interactor_limits(metadata.validation, solution);
    Validation validation(validator, metadata, limits, program.submitted, test);
    return run_passes(solution, validation, metadata, cancel);
  };
}

}  // namespace gauntlet
