#include "judge/formats/icpc/package.hpp"

#include <algorithm>

#include "judge/base/text.hpp"
#include "judge/formats/icpc/audit.hpp"
#include "judge/formats/icpc/output_validators.hpp"
#include "judge/formats/icpc/scores.hpp"
#include "judge/formats/icpc/sources.hpp"
#include "judge/formats/icpc/submissions.hpp"
#include "judge/formats/icpc/test_data.hpp"
#include "judge/formats/icpc/time_limit.hpp"
#include "judge/formats/package_parts.hpp"
#include "judge/formats/text_inputs.hpp"
#include "judge/language/cache.hpp"

namespace gauntlet {
namespace {

const Words kParts = {"problem.yaml",
                      ".timelimit",
                      "domjudge-problem.ini",
                      "data",
                      "graders",
                      "generators",
                      "include",
                      "submissions",
                      "statement",
                      "problem_statement",
                      "input_validators",
                      "input_format_validators",
                      "output_validator",
                      "output_validators"};

// Source before a PDF, and English before another language.
void read_statement(const Metadata& metadata, Facts& facts) {
  const auto rank = [](const fs::path& file) {
    return std::pair(file.extension() != ".pdf", file.stem() == "problem.en");
  };
  fs::path& chosen = facts.statement_file;
  for (const char* folder : {"problem_statement", "statement"}) {
    for (const fs::path& file : list_folder(metadata.root / folder)) {
      const std::string name = file.filename();
      if (!name.starts_with("problem.") ||
          !is_one_of(file.extension().native(), {".md", ".tex", ".pdf"}))
        continue;
      if (chosen.empty() || rank(file) > rank(chosen)) chosen = file;
    }
  }
  if (chosen.empty() || chosen.extension() == ".pdf") return;
  facts.constants = metadata.constants;
  facts.statement = with_constants(read_file(chosen), metadata.constants);
}

// A folder in the cache with those files, which stays for as long as the program does.
fs::path folder_of(const Files& files, Program& program, const Cancel& cancel) {
  Words parts = {"working files"};
  for (const auto& [name, text] : files) parts.insert(parts.end(), {name, text});
  const auto fill = [&](const fs::path& folder) {
    for (const auto& [name, text] : files) write_file(folder / name, text);
  };
  const std::string key = digest(parts);
  const auto leases = std::make_shared<std::pair<decltype(program.lease), decltype(program.lease)>>(
      program.lease, cached(key, fill, cancel));
  program.lease = {leases, leases->first.get()};
  return cache_folder(key);
}

Program build_submission(const Submission& submission, const Metadata& metadata,
                         const BuildOptions& options, const Cancel& cancel) {
  const Source source = load_submission(submission, metadata);
  Program program = build(source, options, cancel);
  Files files = source.companions;
  if (metadata.is_modern() && !metadata.output_validators.empty()) {
    Files all = files;
    all[fs::path(source.file_name).filename()] = source.text;
    program.submitted = folder_of(all, program, cancel);
  }
  // A program may open the files that came with it by their relative names. Each run gets its own
  // copy of the directory named here.
  std::erase_if(files, [](const auto& file) {
    return language_of(file.first) != nullptr ||
           is_one_of(fs::path(file.first).extension().native(), {".h", ".hh", ".hpp"});
  });
  if (!files.empty()) program.pattern.directory = folder_of(files, program, cancel);
  return program;
}

void add_checker(Problem& problem, const Metadata& metadata, const Opening& opening) {
  std::vector<Tool> validators;
  validators.reserve(metadata.output_validators.size());
  for (const fs::path& path : metadata.output_validators) {
    validators.push_back(
        build_tool(path, "output validator", metadata.constants, opening.build, opening.cancel));
  }
  if (metadata.needs_interactor())
    problem.interactor = validator_interactor(validators[0], metadata);
  problem.checker =
      validators.empty() ? token_checker() : validator_checker(std::move(validators), metadata);
}

void add_jury(Problem& problem, const Metadata& metadata, bool is_graded, const Opening& opening) {
  const auto validators = std::make_shared<InputValidators>(metadata, opening.build.confined);
  if (validators->are_any()) {
    problem.validate = [validators](const Case& test, const Cancel& cancel) {
      return validators->fault_in(test, cancel);
    };
  }
  problem.unusable_validators = [validators](const Cancel& cancel) {
    return validators->built(cancel).unusable;
  };

  Remarks on_solutions;  // these concern only verify
  problem.jury.solutions = read_submissions(metadata, problem.tests, is_graded, on_solutions);
  problem.jury.margins = metadata.margins;
  problem.jury.audit = [&problem, metadata, validators, on_solutions](const Cancel& cancel) {
    Remarks findings = audit_package(problem, metadata, *validators, cancel);
    findings.insert(findings.end(), on_solutions.begin(), on_solutions.end());
    return findings;
  };
  problem.oracle = first_to_answer(problem, accepted_solutions(problem.jury));
}

void require_answer(const Case& test) {
  const fs::path input = test.input.path();
  const fs::path answer = fs::path(input).replace_extension(".ans");
  if (!fs::exists(answer))
    throw UsageError(input.string() + " has no answer: " + answer.filename().string() +
                     " is missing");
}

}  // namespace

// The oldest packages may have no problem.yaml, as all its keys have defaults.
bool is_icpc_package(const fs::path& root) {
  return fs::exists(root / "problem.yaml") ||
         (fs::is_directory(root / "data/secret") && fs::is_directory(root / "submissions"));
}

std::unique_ptr<Problem> open_icpc_package(const fs::path& root, const Opening& opening) {
  for (const std::string& part : kParts) refuse_outside_links(root / part, root);
  auto problem = std::make_unique<Problem>();
  Facts& facts = problem->facts;
  const Metadata metadata = read_metadata(root, facts.remarks);
  facts.title = metadata.title.empty() ? fs::canonical(root).filename().string() : metadata.title;
  read_statement(metadata, facts);
  problem->limits = {.cpu_seconds = metadata.time_limit,
                     .memory_bytes = metadata.memory_bytes,
                     .output_bytes = metadata.output_bytes.value_or(Limits{}.output_bytes),
                     .output_is_fixed = metadata.output_bytes.has_value(),
                     .errors_are_output = metadata.is_modern(),
                     .files_are_output = metadata.allows_files};
  problem->build = {.confined = opening.build.confined,
                    .compile_seconds = metadata.compile_seconds};
  auto [cases, tree, usual, folders] = read_test_data(metadata, facts.remarks);
  problem->tests = std::move(cases);
  problem->case_folders = std::move(folders);
  problem->save = package_saver(*problem);
  const bool is_graded = metadata.is_scored && has_graders(tree, metadata);
  if (metadata.is_scored) {
    problem->scoring = is_graded ? graded_tree(tree, metadata, opening)
                                 : aggregated_tree(tree, metadata, facts.remarks);
  }
  problem->inputs = std::make_unique<TextInputs>(std::move(usual));
  problem->prepare = [metadata](const Submission& submission, const BuildOptions& options,
                                const Cancel& cancel) {
    return build_submission(submission, metadata, options, cancel);
  };
  add_jury(*problem, metadata, is_graded, opening);
  add_checker(*problem, metadata, opening);
  problem->make_ready = [&ready = *problem, metadata, opening] {
    if (!metadata.interactive) std::ranges::for_each(ready.tests, require_answer);
    if (!metadata.time_limit && !opening.limits.cpu_seconds)
      infer_time_limit(ready, metadata, opening);
  };
  return problem;
}

}  // namespace gauntlet
