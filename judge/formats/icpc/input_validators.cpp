#include "judge/formats/icpc/input_validators.hpp"

#include "judge/base/installation.hpp"
#include "judge/formats/icpc/validator_calls.hpp"
#include "judge/problem/work_folder.hpp"

namespace gauntlet {
namespace {

constexpr const char* kValidatorFolders[] = {"input_validators", "input_format_validators"};

bool is_script(const fs::path& validator) { return validator.extension() == ".ctd"; }

// A script is given to the judge's own interpreter.
Tool validator_at(const fs::path& path, const Constants& constants, const BuildOptions& options,
                  const Cancel& cancel) {
  if (!is_script(path)) return build_tool(path, "input validator", constants, options, cancel);
  const fs::path interpreter = installation().root / "checker/checktestdata";
  Tool tool = build_tool(interpreter, "interpreter of", {}, options, cancel);
  tool.path = path;
  tool.label = "the input validator " + path.filename().string();
  return tool;
}

}  // namespace

bool InputValidators::are_any() const {
  Remarks ignored;
  return std::ranges::any_of(kValidatorFolders, [&](const char* folder) {
    return !programs_in(metadata_.root / folder, ignored).empty();
  });
}

InputValidators::Built InputValidators::build_all(const Cancel& cancel) const {
  Built built;
  Remarks ignored;
  for (const char* folder : kValidatorFolders) {
    for (const fs::path& path : programs_in(metadata_.root / folder, ignored)) {
      try {
        built.tools.push_back(
            validator_at(path, metadata_.constants, {.confined = confined_}, cancel));
      } catch (const UsageError& error) {
        built.unusable.push_back(say(Says::not_verified, error.what()));
      }
    }
  }
  for (const Finding& entry : ignored) {
    built.unusable.push_back(say(Says::validator_badly_named, entry.subject));
  }
  return built;
}

std::string InputValidators::fault_in(const Case& test, const Cancel& cancel) const {
  const GroupOptions& options = test.group->options;
  for (const Tool& validator : built(cancel).tools) {
    Words arguments = arguments_for(options.input_validators, validator.path);
    arguments.insert(arguments.end(), options.arguments.begin(), options.arguments.end());
    Job job{.command = validator.command(kToolLimits, arguments), .input = test.input};
    WorkFolder work;
    if (is_script(validator.path)) {
      const Data script(with_constants(read_file(validator.path), metadata_.constants));
      job.command = validator.command(kToolLimits, {".script"});
      work.enter_with(".script", script.as_unix_text(), job.command);
    }
    if (fs::is_directory(validator.path)) {
      const bool is_built = validator.is_scripted;
      work.enter_with(is_built ? fs::path(job.command.readable.front()) : validator.path,
                      job.command);
    }
    work.enter_with(options.files, job.command);
    Outcome outcome = run(job, cancel);
    if (exited_with(outcome.execution, kAccepted)) continue;
    if (is_script(validator.path) && !exited_with(outcome.execution, kRejected))
      throw ProblemFault(validator.describe_failure(outcome, kToolLimits));
    outcome.errors += outcome.output.head(2000);
    return validator.describe_failure(outcome, kToolLimits) +
           (outcome.execution.succeeded() ? " (it must exit with 42 to accept)" : "");
  }
  return {};
}

}  // namespace gauntlet
