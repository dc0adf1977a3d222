#include "judge/problem/problem.hpp"

#include "judge/problem/admit.hpp"

namespace gauntlet {
namespace {

class TokenChecker : public Checker {
 public:
  Judgement check(const Case& test, const Data& output, const Cancel& /*cancel*/) const override {
    const auto difference = compare_tokens(output, *test.answer, test.group->options.comparison);
    return difference ? Judgement{Verdict::WA, *difference} : Judgement{};
  }
};

}  // namespace

std::unique_ptr<Checker> token_checker() { return std::make_unique<TokenChecker>(); }

Program build_for(const Problem& problem, const Submission& submission, Role role,
                  const Cancel& cancel) {
  BuildOptions options = problem.build;
  if (role == Role::sanitized) {
    options.sanitize = true;
    options.optimise = false;
  }
  if (role == Role::traced) {
    options.sanitize = false;
    options.traced = true;
  }
  if (role == Role::voter) {
    options.flags = options.flags + Words{"-fsanitize=signed-integer-overflow",
                                          "-fsanitize-undefined-trap-on-error"};
  }
  if (role == Role::reference || role == Role::voter) {
    options.form.reset();
    options.sanitize = false;
  }
  options.function = problem.function ? &problem.function->signature : nullptr;
  Program program = problem.prepare ? problem.prepare(submission, options, cancel)
                                    : build(load_source(submission), options, cancel);
  program.may_use_streams = role == Role::reference || role == Role::voter;
  return program;
}

std::vector<Case> typed_cases(const Problem& problem, const std::string& name,
                              const std::string& text, const Cancel& cancel,
                              const fs::path& answer) {
  std::vector<Case> cases = problem.inputs->read(name, text);
  if (!answer.empty() && cases.size() == 1)
    cases[0].answer = problem.inputs->read_answer(cases[0], answer);
  for (Case& test : cases) {
    test.origin = Origin::given;
    if (const Admission admission = admit(problem, test, cancel); !admission.is_admitted())
      throw UsageError(test.name + " is not a valid input: " + admission.fault);
    try {
      if (!test.answer && problem.oracle) test.answer = problem.oracle->answer_afresh(test, cancel);
    } catch (const ProblemFault& silence) {
      throw UsageError("there is no answer for " + test.name + ": " + silence.what());
    }
  }
  return cases;
}

}  // namespace gauntlet
