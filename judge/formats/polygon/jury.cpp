#include <fmt/format.h>

#include "judge/base/lazy.hpp"
#include "judge/formats/package_parts.hpp"
#include "judge/formats/polygon/parts.hpp"
#include "judge/problem/work_folder.hpp"

namespace gauntlet::polygon {
namespace {

using enum Verdict;

// By a solution's tag: one case has one of these verdicts, and the others have that or AC.
const std::map<std::string, std::set<Verdict>> kFailures = {
    {"main", {}},
    {"accepted", {}},
    {"rejected", {WA, TLE, MLE, OLE, RTE}},
    {"wrong-answer", {WA}},
    {"presentation-error", {WA}},
    {"time-limit-exceeded", {TLE}},
    {"time-limit-exceeded-or-accepted", {TLE}},
    {"time-limit-exceeded-or-memory-limit-exceeded", {TLE, MLE}},
    {"memory-limit-exceeded", {MLE}},
    {"failed", {RTE}},
    {"runtime-error", {RTE}},
};

std::vector<JurySolution> solutions_of(const Description& package, std::vector<Finding>& remarks) {
  std::vector<JurySolution> solutions;
  for (const Source& source : package.solutions) {
    const auto& [path, type, tag] = source;
    const std::string name = path.lexically_relative(package.root);
    const Identity identity = !kFailures.contains(tag) ? Identity{nullptr, "its tag is " + tag}
                              : !fs::exists(path)      ? Identity{nullptr, "its file is missing"}
                                                       : identity_of(source);
    if (identity.language == nullptr) {
      remarks.push_back({Finding::Level::warning, name, note::NotJudged{identity.obstacle}});
      continue;
    }
    if (contains(type, "pypy") && identity.language->name != "pypy")
      remarks.push_back({Finding::Level::warning, name, say(Says::no_pypy)});
    Rule rule{tag, kFailures.at(tag), kFailures.at(tag)};
    rule.permitted.insert(AC);
    if (tag.ends_with("-or-accepted")) rule.required.clear();
    solutions.push_back({{name, path, std::nullopt, identity.language}, {rule}, tag == "main"});
  }
  return solutions;
}

class Validators {
 public:
  Validators(Description package, Opening opening)
      : package_(std::move(package)), opening_(std::move(opening)) {}

  // What the first to reject the input says. testlib's log of the bounds that it meets is added
  // to `log`, if that is given.
  std::string fault_in(const Case& test, const Cancel& cancel, std::string* log = nullptr) const {
    const ValidatorArguments& given = test.group->options.input_validators;
    Words arguments = given.empty() ? Words() : given.begin()->second;
    if (log != nullptr) arguments = arguments + Words{"--testOverviewLogFileName", "overview"};
    for (const Tool& tool : tools_.get([&] { return build_all(); })) {
      Job job{tool.command(kToolLimits, arguments), test.input};
      WorkFolder work;
      if (log != nullptr) work.enter(job.command);
      const Outcome outcome = run(job, cancel);
      if (!outcome.execution.succeeded()) return tool.describe_failure(outcome, kToolLimits);
      if (log != nullptr) *log += work.file_named("overview").value_or(Data()).text();
    }
    return {};
  }

 private:
  std::vector<Tool> build_all() const {
    std::vector<Tool> tools;
    try {
      for (const Source& source : package_.validators)
        tools.push_back(build_program(package_, source, "validator", opening_));
    } catch (const UsageError& error) {
      throw ProblemFault(error.what());
    }
    return tools;
  }

  Description package_;
  Opening opening_;
  Lazy<std::vector<Tool>> tools_;
};

// Its lines are such as `"n": min-value-hit max-value-hit`.
void report_unreached(const std::string& log, std::vector<Finding>& findings) {
  std::map<std::string, std::string> hits;
  for (const std::string& line : split(log, "\n")) {
    const std::size_t end = line.rfind("\":");
    if (line.starts_with('"') && end != line.npos)
      hits[line.substr(1, end - 1)] += line.substr(end);
  }
  for (const auto& [name, hit] : hits) {
    for (const bool is_upper : {false, true}) {
      if (contains(hit, is_upper ? "max-value-hit" : "min-value-hit")) continue;
      findings.push_back({Finding::Level::warning, "bounds",
                          say(Says::bound_not_hit, is_upper ? "largest" : "smallest", name)});
    }
  }
}

// A program's own tests, as cases that are named after their files.
void audit_program(const Description& package, const std::vector<Test>& tests,
                   const std::string& subject,
                   const std::function<std::string(const Test&, Case)>& fault_in,
                   std::vector<Finding>& findings) {
  std::vector<Case> cases;
  std::map<std::string, const Test*> by_name;
  for (const Test& test : tests) {
    cases.push_back(
        {test.input.lexically_relative(package.root), group_of(package, test.testset, test.group)});
    by_name[cases.back().name] = &test;
  }
  const auto check = [&](Case own) -> std::string {
    const Test& test = *by_name.at(own.name);
    for (const fs::path& file : {test.input, test.answer, test.output}) {
      if (!file.empty() && !fs::exists(file)) return file.filename().string() + " is missing";
    }
    own.input = text_in(test.input);
    return fault_in(test, std::move(own));
  };
  audit_cases(cases, subject, say(Says::all_as_expected), check, findings);
}

void audit(const Problem& problem, const Description& package, const Validators& validators,
           const Cancel& cancel, std::vector<Finding>& findings) {
  if (package.validators.empty()) {
    findings.push_back({Finding::Level::warning, "inputs", say(Says::no_validator)});
  } else {
    std::string log;
    audit_cases(
        problem.tests, "inputs",
        say(Says::all_accepted_by, count_of(package.validators.size(), "validator")),
        [&](const Case& test) { return validators.fault_in(test, cancel, &log); }, findings);
    report_unreached(log, findings);
  }
  const auto of_validator = [&](const Test& test, const Case& own) -> std::string {
    const std::string fault = validators.fault_in(own, cancel);
    return test.verdict == "valid" ? fault : fault.empty() ? "no validator rejects it" : "";
  };
  audit_program(package, package.validator_tests, "the validator's tests", of_validator, findings);
  const auto of_checker = [&](const Test& test, Case own) -> std::string {
    own.answer = text_in(test.answer);
    const Judgement got = problem.checker->check(own, text_in(test.output), cancel);
    const Verdict wanted = test.verdict == "ok" ? AC : test.verdict == "crashed" ? JE : WA;
    return got.verdict == wanted
               ? ""
               : fmt::format("gets {}, not {}", code_of(got.verdict), test.verdict);
  };
  audit_program(package, package.checker_tests, "the checker's tests", of_checker, findings);
}

}  // namespace

void add_jury(Problem& problem, const Description& package, const Opening& opening) {
  const auto validators = std::make_shared<Validators>(package, opening);
  if (!package.validators.empty()) {
    problem.validate = [validators](const Case& test, const Cancel& cancel) {
      return validators->fault_in(test, cancel);
    };
  }
  std::vector<Finding> on_solutions;
  problem.jury.solutions = solutions_of(package, on_solutions);
  problem.jury.audit = [&problem, package, validators, on_solutions](const Cancel& cancel) {
    std::vector<Finding> findings = on_solutions;
    audit(problem, package, *validators, cancel, findings);
    return findings;
  };
  problem.oracle = first_to_answer(problem, accepted_solutions(problem.jury));
}

}  // namespace gauntlet::polygon
