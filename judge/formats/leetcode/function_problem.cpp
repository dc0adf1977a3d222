#include "judge/formats/leetcode/function_problem.hpp"

#include <fmt/format.h>

#include "checker/read/leetcode/cases.hpp"
#include "checker/spec/literal.hpp"
#include "judge/formats/leetcode/find.hpp"
#include "judge/formats/leetcode/literal_inputs.hpp"
#include "judge/formats/leetcode/pictures.hpp"
#include "judge/formats/leetcode/value_checker.hpp"
#include "judge/formats/samples.hpp"
#include "judge/problem/save.hpp"
#include "judge/problem/stated_inputs.hpp"
#include "judge/source/signature.hpp"

namespace gauntlet {
namespace {

// An integer of an answer takes eight bytes on the wire.
constexpr std::int64_t kAnswerBytes = 256 * kMiB;

struct NamedExample {
  std::string name;
  Example example;
};

struct Gathered {
  std::vector<NamedExample> examples;
  std::vector<Finding> remarks;

  void leave_out(const std::string& name, const std::string& reason) {
    remarks.push_back({Finding::Level::warning, name, note::NotJudged{reason}});
  }

  void add_statement(const Statement& statement) {
    std::size_t number = 0;
    for (const Example& example : statement.examples) {
      while (std::ranges::count(statement.unread, ++number, &UnreadExample::number) > 0) {
      }
      examples.push_back({fmt::format("example {}", number), example});
    }
    for (const UnreadExample& unread : statement.unread) {
      leave_out(fmt::format("example {}", unread.number), unread.reason);
    }
  }

  void add_file(const std::string& name, const std::function<std::string()>& text) {
    try {
      std::vector<Example> read = read_testcases(text());
      for (std::size_t at = 0; at < read.size(); ++at) {
        examples.push_back(
            {read.size() == 1 ? name : fmt::format("{} #{}", name, at + 1), std::move(read[at])});
      }
    } catch (const UsageError& error) {
      leave_out(name, error.what());
    }
  }

  void add_pair(const SamplePair& pair) {
    add_file(pair.name, [&] {
      const Data input = read_sample_file(pair.input);
      return pair.answer.empty() ? input.text() : as_one_case(input, read_sample_file(pair.answer));
    });
  }
};

// Null if a plain call can judge it.
std::exception_ptr special_judge_of(const Statement& statement) {
  if (!statement.doubt) return nullptr;
  const auto& [kind, sentence] = *statement.doubt;
  if (kind != Doubt::Kind::special_judge && kind != Doubt::Kind::hidden_api) return nullptr;
  return std::make_exception_ptr(Unjudgeable(
      fmt::format("it needs {}, as the statement says \"{}\"",
                  kind == Doubt::Kind::hidden_api ? "a hidden API" : "a special judge", sentence)));
}

AnswerTerms answer_terms(const Statement& statement, const Signature& signature) {
  AnswerTerms terms{.letter_case = LetterCase::counts, .any_order = statement.comparison.any_order};
  if (!signature.is_class() && signature.answer_type().base == Kind::real)
    terms.absolute_tolerance = terms.relative_tolerance = statement.comparison.tolerance;
  if (statement.doubt) terms.several_answers = statement.doubt->sentence;
  return terms;
}

StatedInputs inputs_stated_in(const Statement& statement, const std::vector<Case>& tests) {
  StatedInputs stated{.sources = {.constraints = statement.constraints,
                                  .description = statement.description,
                                  .may_be_flattened = statement.may_be_flattened}};
  for (const Case& test : tests) {
    // Cases of the user's own may lie outside the constraints, and must not overrule them.
    if (!statement.examples.empty() && !test.name.starts_with("example ")) continue;
    Example example{.arguments = read_literals(test.input.text())};
    if (test.answer) example.answer = read_literals(test.answer->text()).at(0);
    stated.sources.examples.push_back(std::move(example));
  }
  return stated;
}

// Throws a UsageError that says which argument does not fit.
Example fitted(Example example, const Signature& signature) {
  const Values arguments = arguments_in_order(example, signature);
  if (!fits(arguments, signature)) return read_typed_cases(write_case(example), signature).at(0);
  return {{}, arguments, std::move(example.answer)};
}

// A case that stands in two places runs once.
void add_tests(Problem& problem, Gathered& gathered) {
  const Signature& signature = problem.function->signature;
  const SharedGroup group = make_group({"examples"});
  std::set<std::string> seen;
  std::string first_fault;
  for (const auto& [name, example] : gathered.examples) {
    try {
      Case test = function_case(name, group, fitted(example, signature), signature);
      const std::string input = test.input.text();
      const bool is_new = seen.insert(input + test.answer.value_or(Data()).text()).second;
      seen.insert(input);
      if (is_new) problem.tests.push_back(std::move(test));
    } catch (const UsageError& error) {
      if (first_fault.empty()) first_fault = name + " does not fit the source: " + error.what();
      gathered.leave_out(name, error.what());
    }
  }
  if (problem.tests.empty() && !first_fault.empty()) throw Unjudgeable(first_fault);
}

// Another solution of the same problem may call its function something else.
Program build_function(const Submission& submission, BuildOptions options,
                       const std::vector<Example>& examples, const Cancel& cancel) {
  const Source source = load_source(submission);
  Signature own = *options.function;
  if (!defines(source, own.entry.name) && defines_function(source)) {
    own.entry.name = signature_of(source, examples, "").entry.name;
    options.function = &own;
  }
  if (!options.form) options.form = Form::function;
  return build(source, options, cancel);
}

std::unique_ptr<Problem> problem_of(const std::optional<FoundStatement>& found,
                                    const fs::path& folder, const Submission& submission,
                                    const Source& source, const std::string& typed,
                                    const Opening& opening) {
  const fs::path& path = submission.path;
  Statement statement = found ? found->statement : Statement();
  if (statement.doubt && statement.doubt->kind == Doubt::Kind::hidden_api) statement.doubt.reset();
  auto problem = std::make_unique<Problem>();
  Gathered gathered;
  gathered.add_statement(statement);
  if (const fs::path file = folder / "testcases.txt"; fs::exists(file)) {
    gathered.add_file(file.filename(), [&] { return read_file(file); });
  }
  const bool is_beside = folder == folder_with(path);
  const SampleFiles files = is_beside ? samples_beside(path) : samples_below(folder);
  for (const SamplePair& pair : files.pairs) gathered.add_pair(pair);

  std::vector<Example> examples;
  for (const NamedExample& each : gathered.examples) examples.push_back(each.example);
  // A class gets only the methods that its examples call.
  const bool shows_a_class = !examples.empty() && !typed.empty() &&
                             signature_of(source, examples, opening.function).is_class();
  if (!typed.empty() && (examples.empty() || shows_a_class)) {
    std::ranges::move(read_testcases(typed), std::back_inserter(examples));
  }
  if (examples.empty() && found) {
    throw Unjudgeable("no example of " + found->path.string() +
                      " can be read: " + statement.unread.at(0).reason);
  }
  if (examples.empty()) {
    problem->obstacles.to_stored_cases = std::make_exception_ptr(NoExamples(fmt::format(
        "found no examples for {}: save its statement in {} as a .md or .txt file, or in a comment "
        "at its top, or pass --case",
        submission.name, is_beside ? "its folder" : folder.string())));
  }
  Signature signature;
  try {
    signature = signature_of(source, examples, opening.function);
  } catch (const Unjudgeable&) {
    if (examples.empty()) std::rethrow_exception(problem->obstacles.to_stored_cases);
    throw;
  }

  if (found) problem->facts.statement_file = found->path;
  problem->facts.answers = answer_terms(statement, signature);
  problem->facts.title = statement.title.empty() ? signature.entry.name : statement.title;
  problem->limits.output_bytes = kAnswerBytes;
  problem->function = {signature};
  add_tests(*problem, gathered);
  problem->facts.remarks = std::move(gathered.remarks);
  remark_on(files.left_out, problem->facts);
  if (statement.order_is_guessed && !opening.comparison.exact && !opening.comparison.any_order) {
    problem->facts.remarks.push_back({Finding::Level::note, "order", say(Says::order_guessed)});
  }
  problem->inputs = std::make_unique<LiteralInputs>(signature);
  problem->explain = explainer_of_calls(signature, statement.description);
  problem->read_inputs = [statement, tests = problem->tests] {
    return inputs_stated_in(statement, tests);
  };
  problem->checker = value_checker(statement, opening.comparison, signature);
  problem->prepare = [examples](const Submission& each, const BuildOptions& options,
                                const Cancel& cancel) {
    return build_function(each, options, examples, cancel);
  };
  const bool owns_folder = !is_beside || (found && found->is_the_folders);
  if (owns_folder) problem->case_folders = {{folder / "tests", make_group({"cases"})}};
  problem->save = saver_beside(folder, owns_folder ? "" : path.stem().string() + "-");
  return problem;
}

}  // namespace

std::unique_ptr<Problem> open_function_problem(const fs::path& folder, const Submission& submission,
                                               const std::string& typed, const Opening& opening) {
  const Source source = load_source(submission);
  const std::optional<FoundStatement> found =
      find_statement(folder, submission.path, source, opening.function);
  const std::exception_ptr special_judge = found ? special_judge_of(found->statement) : nullptr;
  try {
    std::unique_ptr<Problem> problem =
        problem_of(found, folder, submission, source, typed, opening);
    // A hidden API shows in a signature that the examples do not fit, whatever the statement says.
    if (special_judge && found->statement.doubt->kind != Doubt::Kind::hidden_api)
      problem->obstacles.to_comparing = special_judge;
    return problem;
  } catch (const Unjudgeable&) {
    if (special_judge) std::rethrow_exception(special_judge);  // it says more
    throw;
  }
}

}  // namespace gauntlet
