#include "judge/stress/own_answers.hpp"

#include "judge/base/lazy.hpp"
#include "judge/problem/admit.hpp"
#include "judge/stress/oracle.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kMostTestsApart = 32;

class OwnAnswers : public Oracle {
 public:
  OwnAnswers(const Solution& solution, std::shared_ptr<const Space> space)
      : solution_(solution), space_(std::move(space)) {}

  Data answer(const Case& test, const Cancel& cancel) const override {
    const bool are_apart = are_apart_.get([&] { return examples_come_apart(cancel); });
    const std::optional<Data> joined = are_apart ? test_by_test(test, cancel) : std::nullopt;
    return joined ? *joined : Data(output_on(test, cancel));
  }

 private:
  std::string output_on(const Case& test, const Cancel& cancel) const {
    const Run run = executor_for(solution_)->run_judged(test, std::identity(), cancel);
    if (run.verdict() != Verdict::AC) throw NoAnswer("it fails by itself", run.verdict());
    return run.output.text();
  }

  // Absent if the answers do not simply follow each other, as where they are numbered or added up.
  std::optional<Data> test_by_test(const Case& test, const Cancel& cancel) const {
    const std::optional<Values> input = space_->values_of(test.input);
    if (space_->tests.empty() || !input) return std::nullopt;
    const Values& rounds = input->at(1).items();
    if (rounds.size() < 2 || rounds.size() > kMostTestsApart) return std::nullopt;
    Words outputs;
    for (const Value& round : rounds) {
      const Values alone = {{std::int64_t{1}}, {Values(1, round)}};
      outputs.push_back(output_on(space_->case_of("", alone), cancel));
    }
    const std::size_t one = outputs[0].find('1');
    const auto is_numbered = [&](const std::string& output) {
      return one != output.npos && output.starts_with(outputs[0].substr(0, one + 1));
    };
    if (std::ranges::all_of(outputs, is_numbered) ||
        split(output_on(test, cancel)).size() < outputs.size()) {
      return std::nullopt;
    }
    return Data(join(outputs, "\n"));
  }

  bool examples_come_apart(const Cancel& cancel) const {
    const Problem& problem = solution_.problem;
    return std::ranges::all_of(examples_of(problem), [&](const Case& example) {
      const std::optional<Data> joined = test_by_test(example, cancel);
      return !joined || problem.checker->check(example, *joined, cancel).verdict == Verdict::AC;
    });
  }

  const Solution& solution_;
  std::shared_ptr<const Space> space_;
  Lazy<bool> are_apart_;
};

class AnsweredCases : public CaseSource {
 public:
  AnsweredCases(std::shared_ptr<const Oracle> oracle, std::shared_ptr<const CaseSource> cases,
                const Problem& problem)
      : oracle_(std::move(oracle)), cases_(std::move(cases)), problem_(problem) {}

  std::uint64_t size() const override { return cases_->size(); }
  CaseOrGap at(std::uint64_t index, const Cancel& cancel) const override {
    CaseOrGap found = cases_->at(index, cancel);
    Case* test = std::get_if<Case>(&found);
    const AskOracle ask = [&](const Case& asked) { return oracle_->answer(asked, cancel); };
    if (test != nullptr && !admit(problem_, *test, ask, cancel).is_admitted()) test->answer.reset();
    return found;
  }

 private:
  std::shared_ptr<const Oracle> oracle_;
  std::shared_ptr<const CaseSource> cases_;
  const Problem& problem_;
};

}  // namespace

std::shared_ptr<const Oracle> own_answers_of(const Solution& solution,
                                             std::shared_ptr<const Space> space) {
  return std::make_shared<OwnAnswers>(solution, std::move(space));
}

std::shared_ptr<const CaseSource> answered_by(std::shared_ptr<const Oracle> oracle,
                                              std::shared_ptr<const CaseSource> cases,
                                              const Problem& problem) {
  return std::make_shared<AnsweredCases>(std::move(oracle), std::move(cases), problem);
}

}  // namespace gauntlet
