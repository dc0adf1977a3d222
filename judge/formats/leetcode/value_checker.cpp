#include "judge/formats/leetcode/value_checker.hpp"

#include "checker/read/leetcode/right_answers.hpp"
#include "checker/spec/literal.hpp"

namespace gauntlet {
namespace {

class ValueChecker : public Checker {
 public:
  ValueChecker(const ValueComparison& comparison, const Statement& statement, bool is_exact)
      : comparison_(comparison), doubt_(is_exact ? std::nullopt : statement.doubt) {
    if (doubt_ && doubt_->kind == Doubt::Kind::several_answers) right_.emplace(statement);
  }

  Judgement check(const Case& test, const Data& output, const Cancel& /*cancel*/) const override {
    // No spelling of the same value is this much longer.
    if (!doubt_ && output.size() > kMiB + 16 * test.answer->size())
      return {Verdict::WA, reason::TooLong{output.size()}};
    const Value got = read_literals(output.text()).at(0);
    const Value expected = read_literals(test.answer->text()).at(0);
    const std::optional<ValueDifference> difference = compare_values(got, expected, comparison_);
    if (!difference) return {};
    if (!doubt_ ||
        (right_ && right_->exclude_each_other(read_literals(test.input.text()), expected, got)))
      return {Verdict::WA, *difference};
    return {Verdict::JE, reason::Undecided{doubt_->sentence}};
  }

 private:
  ValueComparison comparison_;
  std::optional<Doubt> doubt_;
  std::optional<RightAnswers> right_;
};

}  // namespace

std::unique_ptr<Checker> value_checker(const Statement& statement, const UsersComparison& users,
                                       const Signature& signature) {
  ValueComparison comparison = users.exact ? ValueComparison{.tolerance = 0} : statement.comparison;
  comparison.tolerance = users.tolerance.value_or(comparison.tolerance);
  comparison.any_order = comparison.any_order || users.any_order || users.any_inner_order;
  comparison.any_inner_order = comparison.any_inner_order || users.any_inner_order;
  // Calls keep their order, and so do the entries of a tree.
  if (signature.is_class())
    comparison.any_inner_order = comparison.any_inner_order || users.any_order;
  if (signature.is_class() || signature.answer_type().kind() >= Kind::tree)
    comparison.any_order = false;
  return std::make_unique<ValueChecker>(comparison, statement, users.exact);
}

}  // namespace gauntlet
