#include "judge/formats/testlib.hpp"

#include "checker/read/markup/pattern.hpp"
#include "judge/problem/work_folder.hpp"

namespace gauntlet {
namespace {

constexpr int kWrongAnswer = 1;
constexpr int kPresentationError = 2;
constexpr int kPoints = 7;
constexpr int kUnexpectedEnd = 8;

// testlib's own line comes last, after whatever else the program has printed.
std::optional<double> number_in_last(const Pattern& pattern, std::string_view text) {
  std::optional<double> number;
  for (auto found = pattern.find(text); found; found = pattern.find(text, found->end))
    number = parse_number(std::string(found->groups.at(0)));
  return number;
}

Judgement testlib_judgement(const Tool& tool, const Outcome& outcome, const Limits& limits,
                            TestlibPoints points) {
  static const Pattern kPartly(R"(partially correct \((\d+)\).*)");
  static const Pattern kGiven(R"(points (\d\S*).*)");
  const Execution& end = outcome.execution;
  const std::string printed = outcome.output.head(2000);
  const std::string said = excerpt(trim(outcome.errors + printed), 2000, 20);
  const std::string all = printed + "\n" + outcome.errors;
  const int status = end.signal == 0 && end.exceeded == Exceeded::nothing ? end.exit_code : -1;
  // _pc(N) exits with N, above a base that each judge sets, as it does what N is worth.
  if (const std::optional<double> part = number_in_last(kPartly, all)) {
    for (const int base : {0, 16, 50}) {
      if (std::fmod(*part + base, 256) != status) continue;
      if (part == 0) return {Verdict::WA, said};
      return {Verdict::JE, tool.label + " gave a partial verdict, whose worth is unknown: " + said};
    }
  }
  if (end.succeeded()) return {Verdict::AC, said};
  if (const std::optional<double> given = number_in_last(kGiven, all);
      given && status == kPoints && points != TestlibPoints::not_allowed) {
    const bool is_share = points == TestlibPoints::percent;
    const double amount = *given / (is_share ? 100 : 1);
    return {amount > 0 ? Verdict::AC : Verdict::WA, said, std::nullopt, Award{amount, is_share}};
  }
  const bool rejects = status == kWrongAnswer || status == kPresentationError ||
                       (status == kUnexpectedEnd && contains(all, "unexpected eof"));
  // An uncaught exception ends Python, Java, Node and Go with one of the same two statuses.
  if (!rejects || tool.has_crashed(outcome)) {
    return {Verdict::JE, tool.describe_failure(outcome, limits)};
  }
  return {Verdict::WA, said.empty() ? tool.label + " rejected the output" : said};
}

// testlib seeks in its files and measures them, so they are real ones.
Job job_with_files(const Tool& tool, const Limits& limits, const Case& test, const Data& output,
                   WorkFolder& work) {
  Job job{.command = tool.command(limits, {"input", "output", "answer"})};
  work.enter_with("input", test.input, job.command);
  work.enter_with("output", output, job.command);
  work.enter_with("answer", test.answer.value_or(Data()), job.command);
  return job;
}

class TestlibChecker : public Checker {
 public:
  TestlibChecker(Tool tool, TestlibPoints points) : tool_(std::move(tool)), points_(points) {}

  Judgement check(const Case& test, const Data& output, const Cancel& cancel) const override {
    WorkFolder work;
    Job job = job_with_files(tool_, kToolLimits, test, output, work);
    const ValidatorArguments& given = test.group->options.output_validators;
    if (given.contains(kTestlibChecker))
      job.command.arguments = job.command.arguments + given.at(kTestlibChecker);
    return testlib_judgement(tool_, run(job, cancel), kToolLimits, points_);
  }

 private:
  Tool tool_;
  TestlibPoints points_;
};

}  // namespace

std::unique_ptr<Checker> testlib_checker(Tool tool, TestlibPoints points) {
  return std::make_unique<TestlibChecker>(std::move(tool), points);
}

Interactor testlib_interactor(Tool tool, std::shared_ptr<const Checker> then,
                              TestlibPoints points) {
  return [tool = std::move(tool), then = std::move(then), points](
             const Program&, const Job& solution, const Case& test, const Cancel& cancel) {
    const Limits limits = interactor_limits(kToolLimits, solution);
    WorkFolder work;
    Dialogue dialogue = converse(solution, job_with_files(tool, limits, test, {}, work), 0, cancel);
    Judgement judgement = testlib_judgement(tool, dialogue.interactor, limits, points);
    dialogue.solution.output = work.file_named("output").value_or(Data());
    if (judgement.verdict == Verdict::AC && !judgement.award && then != nullptr && test.answer)
      judgement = then->check(test, dialogue.solution.output, cancel);
    return first_to_fail(std::move(dialogue), std::move(judgement));
  };
}

void add_testlib_programs(Problem& problem, const Opening& opening) {
  const auto& [checker, interactor, validator] = opening.programs;
  const auto tool = [&](const fs::path& path, std::string_view role) {
    return build_tool(path, role, {}, opening.build, opening.cancel);
  };
  if (!checker.empty()) problem.checker = testlib_checker(tool(checker, "checker"));
  if (!interactor.empty()) {
    if (problem.function) throw UsageError("--interactor is for programs, and this is a function");
    problem.interactor =
        testlib_interactor(tool(interactor, "interactor"),
                           checker.empty() ? nullptr : testlib_checker(tool(checker, "checker")));
    for (Case& test : problem.tests) test.answer = test.answer.value_or(Data());
  }
  if (!validator.empty()) {
    problem.unusable_validators = nullptr;
    problem.validate = [built = tool(validator, "validator")](const Case& test,
                                                              const Cancel& cancel) {
      const Outcome outcome = run({built.command(kToolLimits, {}), test.input}, cancel);
      return outcome.execution.succeeded() ? "" : built.describe_failure(outcome, kToolLimits);
    };
    for (const Case& test : problem.tests) {
      const std::string fault = problem.validate(test, opening.cancel);
      if (fault.empty()) continue;
      problem.facts.remarks.push_back({Finding::Level::warning, "case " + test.name, fault});
    }
  }
}

}  // namespace gauntlet
