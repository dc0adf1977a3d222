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
#include "judge/source/signature.hpp"
#include "judge/stress/drawn_inputs.hpp"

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

void refuse_a_special_judge(const Statement& statement, const Opening& opening) {
  if (!statement.doubt || !opening.programs.checker.empty()) return;
  const auto& [kind, sentence] = *statement.doubt;
  if (kind == Doubt::Kind::special_judge) {
    throw Unjudgeable(
        fmt::format("it needs a special judge, as the statement says \"{}\"", sentence));
  }
  if (kind == Doubt::Kind::hidden_api) {
    throw Unjudgeable(fmt::format("it needs a hidden API, as the statement says \"{}\"", sentence));
  }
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

}  // namespace

std::unique_ptr<Problem> open_function_problem(const fs::path& folder, const Submission& submission,
                                               const std::string& typed, const Opening& opening) {
  const Source source = load_source(submission);
  const fs::path& path = submission.path;
  const std::optional<FoundStatement> found =
      find_statement(folder, path, source, opening.function);
  const Statement statement = found ? found->statement : Statement();
  if (!opening.only_runs) refuse_a_special_judge(statement, opening);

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
  if (examples.empty() && !opening.draws) {
    throw NoExamples(fmt::format(
        "found no examples for {}: save its statement in {} as a .md or .txt file, or in a comment "
        "at its top, or pass --case",
        submission.name, is_beside ? "its folder" : folder.string()));
  }
  const Signature signature = signature_of(source, examples, opening.function);

  problem->facts.title = statement.title.empty() ? signature.entry.name : statement.title;
  problem->limits.output_bytes = kAnswerBytes;
  problem->function = {signature};
  add_tests(*problem, gathered);
  problem->facts.remarks = std::move(gathered.remarks);
  remark_on(files.left_out, problem->facts);
  if (statement.order_is_guessed && !opening.comparison.exact && !opening.comparison.any_order) {
    problem->facts.remarks.push_back(
        {Finding::Level::note, "order",
         "the statement names none, so any is accepted; --exact holds it to the examples' own"});
  }
  problem->inputs = std::make_unique<LiteralInputs>(signature);
  problem->explain = explainer_of_calls(signature, statement.description);
  draw_arguments(*problem, statement, opening);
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

}  // namespace gauntlet
