// Many statements never say that several answers are right. They ask for a witness, such as the
// moves or the edges that reach a goal, and single out none of those that do.
#include "checker/read/contest/output_phrases.hpp"
#include "checker/read/contest/parts.hpp"

namespace gauntlet::contest {

std::string asks_for_a_witness(const ContestStatement& statement, const Words& output,
                               bool is_in_any_order) {
  // A list that need only meet a condition.
  static const Pattern list(
      R"(\b(?:print|output)\b(?:(?!number of|(?:one|single) integer|the m(?:ax|in)imum).)*(?:_[01], .*\.\.\.|\b(?:permutations?|pairs)\b))");
  // Only what the solver may choose needs a range, unless that is of a position, as in "the k-th".
  static const Pattern range(
      R"(\A(?!.*\b(?:([a-z])-th|each ([a-z])\b).*?< ?=? ?(?:\1|\2) ?<))"
      R"(.*\(\w[^()]{0,12}? ?<=? ?(?![ij](?:, ?[ij])? ?<)[a-z][^()]*<|\bin (?:the )?\w-th (?:operation|move)\b)");
  static const Pattern yes(R"(\byes\b)");
  static const Pattern row(R"(\S \S)"), row_after_yes(R"(^yes\n-?\d+\s+-?\d)");
  const auto samples_show = [&](const Pattern& shape) {
    return std::ranges::any_of(statement.samples,
                               [&](const ContestSample& each) { return shape.is_in(each.answer); });
  };
  if (output_phrases()[OfOutput::singled_out].is_in(statement.output) ||
      contains(statement.legend, "lexicographically"))
    return "";
  for (const std::string& sentence : output) {
    if ((!is_in_any_order && list.is_in(sentence) &&
         output_phrases()[OfOutput::condition].is_in(statement.output)) ||
        (range.is_in(sentence) && samples_show(row)) ||
        (yes.is_in(sentence) && samples_show(row_after_yes)))
      return sentence;
  }
  return "";
}

}  // namespace gauntlet::contest
