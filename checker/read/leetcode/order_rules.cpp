// Which orders are free. "Any order" counts only in a sentence about the result, because steps and
// choices are often free in their order too. Statements seldom say that the order inside a row is
// free; it is where the rows are sets by their name, unless an example has one row in two orders.
#include <algorithm>

#include "checker/read/leetcode/answer_rules.hpp"

namespace gauntlet {
namespace {

const Pattern& free_order() {
  static const Pattern phrase(
      R"(\b(?:return|output|print|answer|result))"
      // A clause of its own between the two may speak of steps.
      R"((?:(?!\b(?:after|if|when|while|by|where|once)\b(?![^,]*+, (?:and )?in\b)).)*)"
      R"(\b(?:any|arbitrary|(?:no|any|n[o']t(?: \w+){0,4} an?) (?:particular|specific)) order)"
      R"(|\border\b.*\b(?:output|answer|result|return).*n[o']t (?:matter|important))"
      R"(|\b(?:return|output|answer|result).*\border\b.*n[o']t (?:matter|important))"
      R"(|\b(?:any|regardless of the) order\b.*(?:accepted|the (?:output|answer|result)))"
      R"(|(?:返回|答案|结果|输出).*(?:任(?:意|何)(?:的)?(?:顺|次)序|顺序.{0,24}(?:不限|任意|不重要|无关)))"
      R"(|任(?:意|何)(?:的)?(?:顺|次)序.{0,12}(?:返回|输出)|不考虑.*(?:输出|结果|答案).*顺序)"
      R"(|(?:数组|列表)的顺序不限|(?:返回|输出).*不要求.{0,12}顺序)");
  return phrase;
}

bool has_a_row_in_two_orders(const Example& example) {
  constexpr std::size_t kMaxRowsCompared = 50;
  if (!example.answer || !example.answer->is<Values>()) return false;
  const Values& rows = example.answer->items();
  for (std::size_t a = 0; a < std::min(rows.size(), kMaxRowsCompared); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      const auto difference = compare_values(rows[a], rows[b], {});
      if (difference && difference->equal_in_any_order) return true;
    }
  }
  return false;
}

// An explanation gives an example's answer again, with its rows turned round.
bool shows_rows_reordered(const AnswerClues& clues) {
  static const Pattern accepted("accept|correct|valid answer|接受|正确");
  const std::string* const remark = first_with(clues.remarks, accepted);
  if (remark == nullptr) return false;
  return std::ranges::any_of(literals_in(*remark), [&](const Value& other) {
    return std::ranges::any_of(clues.examples, [&](const Example& example) {
      const auto difference = compare_values(other, example.answer.value(), {});
      return difference && difference->equal_in_any_inner_order;
    });
  });
}

bool has_sets_for_rows(const AnswerClues& clues) {
  static const Pattern sets(
      R"(\b(?:combinations|subsets|triplets|quadruplets|groups?|anagrams|components)\b)"
      R"(|组合|子集|(?:三|四)元组|分组|异位词)");
  static const Pattern sequences(
      R"((?<!file )\bpaths?\b(?! of the files)|permutation|subsequence|sorted order)"
      R"(|条路径|排列|子序列)");
  return clues.depth > 1 && first_with(clues.rules, sets) != nullptr &&
         first_with(clues.rules, sequences) == nullptr &&
         std::ranges::none_of(clues.examples, has_a_row_in_two_orders);
}

}  // namespace

bool read_stated_order(const AnswerClues& clues, ValueComparison& comparison) {
  static const Pattern inside_rows(
      R"(\b(?:in|within|inside|of) (?:the lists|each|every)\b.*\b(?:any|arbitrary) order)"
      R"(|分别以|列表中的.*任)");
  static const Pattern numbers(R"(\b(?:indices|integers|values|numbers) [^,.]{0,20}any order)");
  if (clues.depth == 0) return false;
  const std::string* said = first_with(clues.rules, free_order());
  if (said == nullptr) said = first_with(clues.remarks, free_order());
  if (said == nullptr) return false;
  // A class's results follow its calls, so only the lists among them can be meant.
  if (clues.is_class) return comparison.any_inner_order = true;

  const bool are_sets = has_sets_for_rows(clues);
  comparison.any_order = clues.depth == 1 || are_sets || !inside_rows.is_in(*said) ||
                         first_with(clues.rules, free_order(), &inside_rows) != nullptr;
  comparison.any_inner_order =
      clues.depth > 1 && (are_sets || first_with(clues.rules, inside_rows) != nullptr ||
                          numbers.is_in(*said) || shows_rows_reordered(clues));
  return true;
}

bool guess_free_order(const AnswerClues& clues, ValueComparison& comparison) {
  static const Pattern asks_for_all(
      R"(\b(?:return|find|generate|list|output)s? (?:(?:an?|the) (?:\w+ )?(?:list|array) \w+ )?)"
      R"((?:all\b|the IDs)|(?:返回|找出|找到|生成|列出|给出)(?:其中|它们|[ -~]*+(?:的)?)所有)"
      R"(|(?:返回|生成|列出).*所有(?:可能|不同|有效|不重复))");
  static const Pattern names_an_order(
      R"((?:return|output|answer|result|\blist).*(?:order|sort|(?:in|de)creas|(?:a|de)scend))"
      R"(|\bfrom (?:the )?(?:\w+est|left|right|top|bottom|first|last|most|least|high|low|start)\b.* to )"
      R"(|\b\w+(?:est|er)(?: \w+)? (?:comes? |goes )?(?:first|last)\b|\b(?:starting|beginning) (?:with|from))"
      R"(|\b(?:rank|alphabetical|lexicographic|chronological|revers|arrang)|\bas they\b|\bin turn\b)"
      R"(|\bfollowed by\b|\bby (?:row|column|level)\b|从.{1,18}到)"
      R"(|\bsort\b|\bquer|\bith\b|\b(?:ans|res)\w*\[|顺序(?!不)|排序|升序|降序|有序|字典序|序遍历)"
      R"(|查询|第 ?i)");
  if (clues.depth < (clues.is_class ? 2 : 1)) return false;
  if (first_with(clues.rules, asks_for_all) == nullptr) return false;
  if (first_with(clues.rules, names_an_order) != nullptr) return false;
  comparison.any_order = !clues.is_class;
  comparison.any_inner_order = clues.is_class || has_sets_for_rows(clues);
  return true;
}

}  // namespace gauntlet
