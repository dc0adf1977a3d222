// `gauntlet generate`: a problem's stored cases, made again.
#include <fmt/format.h>

#include "judge/base/installation.hpp"
#include "judge/builtin/generate.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/problems.hpp"
#include "judge/cli/settings_file.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/formats/identity.hpp"
#include "judge/formats/sample_files.hpp"
#include "judge/formats/yaml.hpp"
#include "judge/problem/admit.hpp"
#include "judge/problem/reference.hpp"
#include "judge/report/wording.hpp"
#include "judge/stress/find_space.hpp"
#include "judge/stress/generator.hpp"
#include "judge/stress/oracle.hpp"
#include "judge/stress/suite.hpp"

namespace gauntlet {
namespace {

struct Suite {
  std::string problem;
  fs::path root;
  SuiteFiles files;
  std::string summary;
  std::vector<Finding> findings;
  Files answers;  // by path, to inputs of the user's own; once written, these are the user's too
};

Suite suite_of_safe_walk(const GenerateOptions& options) {
  const UsersInputs& inputs = options.judging.problem.inputs;
  if (!inputs.layout.empty() || !inputs.constraints.empty() || !options.generator.empty() ||
      !options.reference.empty()) {
    throw UsageError(
        "generate needs --problem DIR for any problem but Safe Walk; . is this folder");
  }
  if (options.out.empty() && !options.check) {
    if (!installation().is_checkout) {
      throw UsageError("generate needs --out DIR, as an installed gauntlet is never written to");
    }
    if (options.seed) {
      throw UsageError("--seed needs --out DIR, so that the standard test data stays as it is");
    }
  }
  auto [files, summary] = safe_walk_suite(options.seed);
  return {"Safe Walk", installation().root / "testdata", std::move(files), std::move(summary)};
}

// A test group's own settings add to the problem's.
GenerateOptions for_group(GenerateOptions options, const fs::path& folder) {
  const Yaml yaml = read_yaml(folder / kSettingsFile);
  for (const Yaml& entry : yaml.entries()) {
    Words& constraints = options.judging.problem.inputs.constraints;
    if (entry.key == "where") {
      constraints = constraints + entry.items();
    } else if (entry.key == "generator") {
      options.generator = (folder / entry.text()).lexically_normal();
    } else if (entry.key == "count" && entry.positive() >= 1 &&
               entry.positive() <= kMostSuiteCases) {
      options.count = static_cast<std::uint64_t>(*entry.positive());
    } else {
      entry.reject(fmt::format(
          "is not one of a test group's settings: where, generator, and a count of up to {}",
          kMostSuiteCases));
    }
  }
  return options;
}

Words generators_of(const GenerateOptions& options, std::vector<Finding>& findings) {
  if (!options.generator.empty()) return {options.generator};
  const fs::path folder = options.judging.problem.folder / "generators";
  const auto leave_out = [&](const fs::path& path, const std::string& reason) {
    if (std::ranges::count(findings, path.string(), &Finding::subject) == 0)
      findings.push_back({Finding::Level::warning, path, say(Says::not_run, reason)});
  };
  Words programs;
  if (const fs::path plan = folder / "generators.yaml"; fs::exists(plan)) {
    leave_out(plan, "it is for BAPCtools, and its programs take more than a seed");
    return programs;
  }
  for (const fs::path& path : list_folder(folder)) {
    const Identity identity = identify(path);
    if (identity.language != nullptr) programs.push_back(path);
    if (identity.language == nullptr && !other_language_of(path).empty())
      leave_out(path, identity.obstacle);
  }
  return programs;
}

class SuiteMaker {
 public:
  SuiteMaker(const GenerateOptions& options, Cancel cancel)
      : options_(options), cancel_(std::move(cancel)), problem_(open(options)) {}

  Suite make() && {
    suite_.problem = problem_->facts.title;
    if (problem_->regenerate) {
      const UsersInputs& inputs = options_.judging.problem.inputs;
      if (options_.seed || !options_.generator.empty() || !inputs.layout.empty()) {
        throw UsageError(
            "this package's own script makes its tests; leave out --seed, --generator and --input");
      }
      suite_.files = problem_->regenerate();
    } else {
      choose_oracle();
      add_all_cases();
      add_missing_answers();
    }
    std::size_t files = 0, bytes = 0;
    for (const auto& [folder, own] : suite_.files) {
      files += own.size();
      for (const auto& [name, text] : own) bytes += text.size();
    }
    suite_.summary = fmt::format(
        "{}, {}", problem_->regenerate ? count_of(files, "file") : count_of(cases_, "case"),
        format_bytes(bytes));
    if (!problem_->regenerate) suite_.summary += fmt::format(", from seed {}", seed_);
    return std::move(suite_);
  }

 private:
  std::unique_ptr<Problem> open(const GenerateOptions& options) const {
    const ProblemRequest request{.use = Use::describing, .cancel = cancel_};
    std::unique_ptr<Problem> problem =
        reference_ ? problem_for(reference_->submission, options.judging.problem, request)
                   : problem_named(options.judging.problem, request);
    if (problem->obstacles.to_comparing) std::rethrow_exception(problem->obstacles.to_comparing);
    return problem;
  }

  void choose_oracle() {
    problem_->facts.remarks.clear();
    if (reference_) {
      use_reference(*problem_, *reference_, kReferenceLimits, cancel_);
    } else {
      use_majority(*problem_, accepted_voters(problem_->jury), kReferenceLimits, cancel_);
    }
    suite_.findings = problem_->facts.remarks;
    if (!problem_->oracle) {
      throw UsageError(
          "generate needs an accepted submission that runs here, or --reference FILE, for the "
          "answers");
    }
  }

  void add_all_cases() {
    const std::vector<CaseFolder>& folders = problem_->case_folders;
    if (folders.empty())
      throw UsageError("generate cannot add cases to an archive, or to a DMOJ package");
    for (const CaseFolder& folder : folders) {
      if (folders.size() == 1 || fs::exists(folder.path / kSettingsFile)) {
        add_cases(folder, for_group(options_, folder.path));
      } else {
        suite_.findings.push_back(
            {Finding::Level::note, folder.group->name, say(Says::no_settings)});
      }
    }
    if (suite_.files.empty()) {
      throw UsageError(
          "this problem has test groups; put a gauntlet.yaml in each that is to be "
          "generated, with its own constraints under `where`");
    }
  }

  void add_cases(const CaseFolder& folder, const GenerateOptions& options) {
    const std::unique_ptr<Problem> problem = open(options);
    UsersInputs inputs = options.judging.problem.inputs;
    inputs.painters = safe_walk_painters();
    const Words generators = generators_of(options, suite_.findings);
    std::uint64_t rejected = 0;
    std::string first_fault;
    const auto is_valid = [&](Case test) {
      test.group = folder.group;
      const std::string fault = admit(*problem, test, cancel_).fault;
      if (!fault.empty() && rejected++ == 0) first_fault = "on " + test.name + ", " + fault;
      return fault.empty();
    };
    std::vector<Case> cases;
    const std::optional<Space> space = find_space(*problem, inputs, small_samples(problem->tests));
    // Where a generator makes the cases, a layout that the statement gives adds none.
    const bool is_given = problem->function || !inputs.layout.empty();
    if (space && (is_given ||
                  (generators.empty() && space->terms.layout_source == RuleLine::Source::stated))) {
      for (const Finding& finding : space->terms.findings())
        suite_.findings.push_back({finding.level, folder.group->name, finding.note});
      cases = draw_suite(*space, seed_, options.count, is_valid, cancel_);
    } else if (generators.empty()) {
      refuse_to_guess(space);
    }
    for (const std::string& generator : generators) {
      for (Case& test : printed_by(generator, options)) {
        if (is_valid(test)) cases.push_back(std::move(test));
      }
    }
    if (cases.empty())
      throw UsageError("no case for " + folder.group->name + " is valid: " + first_fault);
    if (rejected > 0) {
      suite_.findings.push_back(
          {Finding::Level::warning, folder.group->name,
           say(Says::invalid_left_out, count_of(rejected, "invalid case"), first_fault)});
    }
    store(cases, folder, *problem);
  }

  std::vector<Case> printed_by(const std::string& generator, const GenerateOptions& options) const {
    const std::unique_ptr<Problem> problem = open(options);
    problem->oracle.reset();
    problem->validate = nullptr;  // the group's own is asked
    problem->case_folders.clear();
    draw_from_generator(*problem, generator, options.judging.problem.inputs, cancel_);
    const Drawn drawn = problem->space->draw({seed_, options.count}, cancel_);
    const auto printed = [&](std::uint64_t at) {
      return std::get<Case>(drawn.stages.at(0).cases->at(at, cancel_));
    };
    if (const Case first = printed(0); printed(0).input.text() != first.input.text())
      throw ProblemFault("the generator " + generator + " prints different cases for one seed");
    std::vector<Case> cases;
    for (std::uint64_t at = 0; at < options.count; ++at) {
      Case test = printed(at);
      test.name = split(fs::path(generator).filename().native(), ". ").at(0) + " " + test.name;
      const auto is_same = [&](const Case& other) {
        return other.input.text() == test.input.text();
      };
      if (std::ranges::none_of(cases, is_same)) cases.push_back(std::move(test));
    }
    return cases;
  }

  // A stored case that is invalid would give false verdicts for good.
  [[noreturn]] static void refuse_to_guess(const std::optional<Space>& space) {
    std::string text =
        "generate needs the input's layout and constraints, as `input` and `where` in the "
        "problem's gauntlet.yaml or as flags, or else a generator";
    for (const Finding& finding : space ? space->terms.findings() : std::vector<Finding>()) {
      if (finding.note.is<note::GuessedLayout>())
        text += "\nThe layout is " + sentence_of(finding.note);
    }
    throw UsageError(text);
  }

  std::string answer_to(const Case& test) const {
    try {
      return problem_->oracle->answer_afresh(test, cancel_).text();
    } catch (const ProblemFault& fault) {
      throw ProblemFault(fmt::format("on {}, {}", test.name, fault.what()));
    }
  }

  void store(std::vector<Case>& cases, const CaseFolder& folder, const Problem& problem) {
    Files& files = suite_.files[folder.path.lexically_relative(suite_.root)];
    for (Case& test : cases) {
      std::string label = lower_case(test.name);
      std::ranges::replace_if(
          label, [](unsigned char c) { return std::isalnum(c) == 0; }, ' ');
      test.name = fmt::format("{}{:03}-{}", kGeneratedPrefix, files.size() / 2 + 1,
                              join(split(label), "-"));
      test.group = folder.group;
      test.answer = Data(answer_to(test));
      if (problem.function && !admit(problem, test, cancel_).is_admitted()) continue;
      files[test.name + ".in"] = test.input.text();
      files[test.name + ".ans"] = test.answer->text();
      ++cases_;
    }
  }

  void add_missing_answers() {
    for (const Case& test : problem_->tests) {
      const fs::path input = test.input.path();
      const fs::path answer = fs::path(input).replace_extension(".ans");
      if (input.extension() == ".in" && test.answer.value_or(Data()).size() == 0 &&
          !fs::exists(answer) && !generated_in(input.parent_path()).contains(input.filename()) &&
          answer_beside(input).empty()) {
        suite_.answers[fs::proximate(answer)] = answer_to(test);
      }
    }
  }

  const GenerateOptions& options_;
  Cancel cancel_;
  std::optional<ReferenceSource> reference_ = reference_at(options_.reference);
  std::unique_ptr<Problem> problem_;
  std::uint64_t seed_ = options_.seed.value_or(1);
  std::size_t cases_ = 0;
  Suite suite_{.root = options_.judging.problem.folder};
};

}  // namespace

int execute(const GenerateOptions& options) {
  const Cancel cancel = catch_interrupts();
  Suite suite = options.judging.problem.folder.empty() ? suite_of_safe_walk(options)
                                                       : SuiteMaker(options, cancel).make();
  const fs::path root = options.out.empty() ? suite.root : options.out;
  if (options.check) {
    std::ranges::move(check_suite(root, std::move(suite.files), suite.summary),
                      std::back_inserter(suite.findings));
  } else {
    suite.findings.push_back(write_suite(root, std::move(suite.files), suite.summary, cancel));
  }
  for (const auto& [path, answer] : options.out.empty() ? suite.answers : Files()) {
    if (!options.check) replace_file(path, answer);
    suite.findings.push_back({options.check ? Finding::Level::failed : Finding::Level::passed, path,
                              say(options.check ? Says::missing : Says::answer_written)});
  }
  return show_findings(Subcommand::generate, suite.problem, options.judging.format,
                       [&](const Sink& show) { std::ranges::for_each(suite.findings, show); });
}

}  // namespace gauntlet
