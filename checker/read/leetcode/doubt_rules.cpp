// Why an example's answer may not be the only right one. That several answers exist is no reason:
// most statements go on to say which is wanted. The choice must be left to the solution.
#include <algorithm>

#include "checker/read/leetcode/answer_rules.hpp"

namespace gauntlet {
namespace {

const std::string* hides_an_api(const AnswerClues& clues) {
  static const Pattern phrase(
      R"(interactive problem|not passed as|used? internally|to initialize .* internally)"
      R"(|\b(?:the|an|defined) API\b|not directly available|hidden (?:formula|function|from you))"
      R"(|(?:not|n't) (?:be given |have |given )?(?:direct )?access\b.*\b(?:direct|interface|API|call))"
      R"(|\b(?:different|kinds of|separate) threads|not (?:given|provided) to your (?:program|function))"
      R"(|交互(?:式)?(?:问)?题|不作为参数|系统内部|(?:不能|无法|不可以)直接(?:访问|获取)|无法访问.{0,12}节点)"
      R"(|线程(?:将|会|中|调用)|个不同的线程|预(?:先)?定义(?:好)?的(?:接口|API))");
  return first_with(clues.rules, phrase);
}

const std::string* needs_a_judge(const AnswerClues& clues) {
  static const Pattern phrase(
      R"(custom judge|the judge (?:will|has)|code will be (?:judged|tested) )"
      R"(|return (?:the|its) new length|first k (?:elements|slots) of \w+ (?:contain|should))"
      R"(|\bdeep copy|return (?:a|the) reference|no restrictions? on how)"
      R"(|判题(?:标准|程序)|评测机|自定义(?:评测|判题)|返回.{0,30}新长度|深拷贝|返回.{0,60}的引用)"
      R"(|不(?:限定|限制).{0,60}算法|算法.{0,30}没有(?:任何)?限制)");
  return first_with(clues.rules, phrase);
}

// A function about chance usually returns a probability, which is not random itself.
const std::string* draws_at_random(const AnswerClues& clues) {
  static const Pattern any_mention("random|随机");
  static const Pattern result(
      R"(\b(?:returns?|generates?) (?:an? |the )?(?:uniform(?:ly)? )?random|返回.{0,12}随机|均匀随机)");
  static const Pattern measure("probability|expected|number of|概率|期望");
  if (clues.is_class) return first_with(clues.rules, any_mention);
  const std::string* const sentence = first_with(clues.rules, result);
  return sentence != nullptr && first_with(clues.rules, measure) == nullptr ? sentence : nullptr;
}

const std::string* offers_a_choice(const AnswerClues& clues) {
  static const Pattern choice(
      R"(\b(?<!not |n't )(?:return|output|print|construct|build|find)s? (?:\w+ ){0,2}?)"
      R"((?<!of |in |for |from |by |after |to |at |with |if |when |whether |on |that ))"
      R"((?:any|an arbitrary|whichever)\b(?! (?:arbitrary )?order| number of))"
      R"(|\b(?:return|output) (?:only |just )?(?:one|either) of (?:them|the (?:valid|possible|answers)))"
      R"(|\breturn .*\bany (?:one )?of (?:them|these|those)|\breturn either(?: one)?\.)"
      R"(|\b(?:any|both|either)\b.*\b(?:is|are|be) (?:also )?(?:considered |judged as |a )?)"
      R"((?:accept|correct\b|valid answer))"
      R"(|\b(?:are|exist|has|have|be|contains) (?:multiple|several|many|more than one) .*)"
      R"(\b(?:return|output|print)\b.{0,24}\bany\b(?! order))"
      R"(|\b(?:multiple|several|many) (?:\w+ )?(?:answers|solutions)\b.*\bany\b(?! order))"
      R"(|(?:返回|输出|找到|构造)(?:其中|它们中|他们中)?(?:的)?)"
      R"((?:任一|任(?:意|何)(?!(?:的)?(?:顺|次)序|两|次| ?\d)))"
      R"(|返回.{0,18}(?:的|中)(?:任意可能|任一)|任(?:意|何)一(?:个|种).{0,18}(?:即可|可以通过|均可))"
      R"(|返回满足.{0,60}的任(?:意|何)一)"
      R"(|返回(?:其中)?一(?:个|种)即可|返回.{0,30}任(?:意|何)一(?:个|种)(?:。|$))");
  static const Pattern settled(
      R"(10\^?-\d|1e-\d|\berror\b|误差|不.{0,12}返回任何|返回任(?:意|何).*最(?:大|小|长|短).{0,15}$)"
      R"(|\bany order\b.*accept|\bfind any two\b)");
  return clues.is_boolean ? nullptr : first_with(clues.rules, choice, &settled);
}

std::size_t length_of(const Value& value) {
  return value.is<Values>() ? value.items().size() : value.text().size();
}

// Whether a quoted list or string could be an answer to one of the examples.
bool resembles_an_answer(const Value& quoted, const std::vector<Example>& examples) {
  const auto is_answer = [&](const Example& example) { return example.answer == quoted; };
  return std::ranges::none_of(examples, is_answer) &&
         std::ranges::any_of(examples, [&](const Example& example) {
           const Value& answer = example.answer.value();
           return answer.held.index() == quoted.held.index() &&
                  length_of(answer) == length_of(quoted);
         });
}

}  // namespace

std::optional<Doubt> stated_doubt(const AnswerClues& clues) {
  using Rule = const std::string* (*)(const AnswerClues&);
  constexpr std::pair<Doubt::Kind, Rule> kRules[] = {
      {Doubt::Kind::hidden_api, hides_an_api},
      {Doubt::Kind::special_judge, needs_a_judge},
      {Doubt::Kind::random_answer, draws_at_random},
      {Doubt::Kind::several_answers, offers_a_choice},
  };
  for (const auto& [kind, rule] : kRules) {
    if (const std::string* sentence = rule(clues)) return Doubt{kind, *sentence};
  }
  return std::nullopt;
}

std::optional<Doubt> shown_doubt(const AnswerClues& clues) {
  static const Pattern another_answer(
      R"(\b(?:also|still) (?:be |been )?(?:considered |judged as )?(?:an? |the )?)"
      R"((?:accept|correct|(?:valid|possible|right) (?:answer|output|result)))"
      R"(|\b(?:one|another|other) (?:valid|correct|accepted|acceptable|possible) (?:answer|output))"
      R"(|\banother (?:accepted|answer)|\b(?:is|are|be) (?:all |both )?accept(?:ed|able)\.?$)"
      R"(|\b(?:can|may) return (?:any|either)\b|可以返回任(?:意|何)|一(?:个|种)可能的答案)"
      R"(|也.{0,24}(?:正确(?:的)?(?:答案|结果|输出)|是正确|为正确|被接受|可接受|的答案|(?:有效|可行|合法)答案))");
  static const Pattern another_thing(
      R"(\b(?:also|another|other|both)\b.*\b(?:valid|correct|solution|works?)|也.*(?:有效|满足|可行|符合))");
  static const Pattern tolerance(R"(10\^?-\d|1e-\d)");
  // Beside a count, a quoted string or list is only another way to reach it.
  static const Pattern way_or_tolerance(R"(["\[(]|10\^?-\d|1e-\d)");
  if (clues.is_boolean) return std::nullopt;
  for (const std::string& sentence : clues.remarks) {
    const bool says_so = another_answer.is_in(sentence) &&
                         !(clues.is_number ? way_or_tolerance : tolerance).is_in(sentence);
    const auto is_like = [&](const Value& it) { return resembles_an_answer(it, clues.examples); };
    if (says_so || (!clues.is_number && another_thing.is_in(sentence) &&
                    std::ranges::any_of(literals_in(sentence), is_like))) {
      return Doubt{Doubt::Kind::several_answers, sentence};
    }
  }
  return std::nullopt;
}

}  // namespace gauntlet
