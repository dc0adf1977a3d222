#include "checker/read/leetcode/answer_phrases.hpp"

namespace gauntlet {

const Phrasebook<OfAnswer>& answer_phrases() {
  using enum OfAnswer;
  // clang-format off
  static constexpr Saying<OfAnswer> kRows[] = {
    {hidden_api, R"(interactive problem|交互(?:式)?(?:问)?题)", "This is an interactive problem."},
    {hidden_api, R"(not passed as|not (?:given|provided) to your (?:program|function)|不作为参数)", "The key is not passed as a parameter."},
    {hidden_api, R"(used? internally|to initialize .* internally|系统内部)", "The key is only used internally."},
    {hidden_api, R"(\b(?:the|an|defined) API\b|预(?:先)?定义(?:好)?的(?:接口|API))", "Ask the API for each lamp."},
    {hidden_api, R"(not directly available|hidden (?:formula|function|from you))", "The row is hidden from you."},
    {hidden_api, R"((?:not|n't) (?:be given |have |given )?(?:direct )?access\b.*\b(?:direct|interface|API|call))", "You cannot access the row directly."},
    {hidden_api, R"((?:不能|无法|不可以)直接(?:访问|获取)|无法访问.{0,12}节点)", "你不能直接访问这些灯。"},
    {hidden_api, R"(\b(?:different|kinds of|separate) threads|线程(?:将|会|中|调用)|个不同的线程)", "Two different threads light the lamps."},

    {special_judge, R"(custom judge|the judge (?:will|has)|code will be (?:judged|tested) |判题(?:标准|程序)|评测机|自定义(?:评测|判题))", "The judge will walk along your row."},
    {special_judge, R"(return (?:the|its) new length|first k (?:elements|slots) of \w+ (?:contain|should)|返回.{0,30}新长度)", "Pack the row, and return its new length."},
    {special_judge, R"(\bdeep copy|return (?:a|the) reference|深拷贝|返回.{0,60}的引用)", "Make a deep copy of the row."},
    {special_judge, R"(no restrictions? on how|不(?:限定|限制).{0,60}算法|算法.{0,30}没有(?:任何)?限制)", "There is no restriction on how you encode it."},

    {random_result, R"(\b(?:returns?|generates?) (?:an? |the )?(?:uniform(?:ly)? )?random|返回.{0,12}随机|均匀随机)", "Return a random lamp."},

    {choice, R"(\b(?<!not |n't )(?:return|output|print|construct|build|find)s? (?:\w+ ){0,2}?(?<!of |in |for |from |by |after |to |at |with |if |when |whether |on |that ))"
             R"((?:any|an arbitrary|whichever)\b(?! (?:arbitrary )?order| number of))", "Find any row that adds up to n."},
    {choice, R"(\b(?:return|output) (?:only |just )?(?:one|either) of (?:them|the (?:valid|possible|answers))|\breturn either(?: one)?\.)", "Return just one of them."},
    {choice, R"(\breturn .*\bany (?:one )?of (?:them|these|those))", "Return the place of any of those."},
    {choice, R"(\b(?:any|both|either)\b.*\b(?:is|are|be) (?:also )?(?:considered |judged as |a )?(?:accept|correct\b|valid answer))", "Any shortest row will be accepted."},
    {choice, R"(\b(?:are|exist|has|have|be|contains) (?:multiple|several|many|more than one) .*\b(?:return|output|print)\b.{0,24}\bany\b(?! order))", "If it has several peaks, return the place of any peak."},
    {choice, R"(\b(?:multiple|several|many) (?:\w+ )?(?:answers|solutions)\b.*\bany\b(?! order))", "Of several answers, any will do."},
    {choice, R"((?:返回|输出|找到|构造)(?:其中|它们中|他们中)?(?:的)?(?:任一|任(?:意|何)(?!(?:的)?(?:顺|次)序|两|次| ?\d)))", "请构造任意合法的灯列。"},
    {choice, R"(返回.{0,18}(?:的|中)(?:任意可能|任一)|返回满足.{0,60}的任(?:意|何)一|返回.{0,30}任(?:意|何)一(?:个|种)(?:。|$))", "返回满足条件的灯的任意一种排列。"},
    {choice, R"(任(?:意|何)一(?:个|种).{0,18}(?:即可|可以通过|均可)|返回(?:其中)?一(?:个|种)即可)", "返回其中一个即可。"},
    {settled_choice, R"(10\^?-\d|1e-\d|\berror\b|误差)", "Any answer within 10^-5 will be accepted."},
    {settled_choice, R"(\bany order\b.*accept)", "The lamps in any order will be accepted."},
    {settled_choice, R"(\bfind any two\b)", "Find any two equal lamps, and count them."},
    {settled_choice, R"(不.{0,12}返回任何|返回任(?:意|何).*最(?:大|小|长|短).{0,15}$)", "不需要返回任何内容。"},

    {another_answer, R"(\b(?:also|still) (?:be |been )?(?:considered |judged as )?(?:an? |the )?(?:accept|correct|(?:valid|possible|right) (?:answer|output|result)))", "Its mirror is also a valid answer."},
    {another_answer, R"(\b(?:one|another|other) (?:valid|correct|accepted|acceptable|possible) (?:answer|output)|\banother (?:accepted|answer)|一(?:个|种)可能的答案)", "This is one possible answer."},
    {another_answer, R"(\b(?:is|are|be) (?:all |both )?accept(?:ed|able)\.?$)", "The two rows are both acceptable."},
    {another_answer, R"(\b(?:can|may) return (?:any|either)\b|可以返回任(?:意|何))", "You may return either."},
    {another_answer, R"(也.{0,24}(?:正确(?:的)?(?:答案|结果|输出)|是正确|为正确|被接受|可接受|的答案|(?:有效|可行|合法)答案))", "反过来也是正确答案。"},
    {another_thing, R"(\b(?:also|another|other|both)\b.*\b(?:valid|correct|solution|works?)|也.*(?:有效|满足|可行|符合))", "The row [2,1] also works."},

    // A clause of its own between the result and the order may speak of steps.
    {free_order, R"(\b(?:return|output|print|answer|result)(?:(?!\b(?:after|if|when|while|by|where|once)\b(?![^,]*+, (?:and )?in\b)).)*)"
                 R"(\b(?:any|arbitrary|(?:no|any|n[o']t(?: \w+){0,4} an?) (?:particular|specific)) order)", "Return the lamps in no particular order."},
    {free_order, R"(\border\b.*\b(?:output|answer|result|return).*n[o']t (?:matter|important))", "The order of the output does not matter."},
    {free_order, R"(\b(?:return|output|answer|result).*\border\b.*n[o']t (?:matter|important))", "Return the lamps; their order is not important."},
    {free_order, R"(\b(?:any|regardless of the) order\b.*(?:accepted|the (?:output|answer|result)))", "The lamps in any order will be accepted."},
    {free_order, R"((?:返回|答案|结果|输出).*(?:任(?:意|何)(?:的)?(?:顺|次)序|顺序.{0,24}(?:不限|任意|不重要|无关))|(?:数组|列表)的顺序不限)", "答案的顺序不重要。"},
    {free_order, R"(任(?:意|何)(?:的)?(?:顺|次)序.{0,12}(?:返回|输出))", "你可以按任意顺序返回这些灯。"},
    {free_order, R"(不考虑.*(?:输出|结果|答案).*顺序|(?:返回|输出).*不要求.{0,12}顺序)", "输出这些灯，不要求按特定顺序。"},
    {free_order_of_it, R"(\A(?:they|it|the(?: \w+){1,5}?) (?:can|may) (?:be|appear|come)(?: listed| arranged| placed)? in (?:any|arbitrary) order)", "They can be listed in any order."},
    {free_order_of_it, R"(\A(?:they|it|the(?: \w+){1,5}?) (?:do(?:es)? ?n[o']t (?:need|have) to|need not) be (?:sorted|ordered|in order))", "The list need not be sorted."},
    {fixed_order, R"(\bany order\b.*\bbut\b.*\b(?:return|output|answer|result|list)\w*.*\b(?:order|sorted))", "Light them in any order, but return them in the order given."},
    {fixed_order, R"((?:not|n't|never) (?:be )?(?:return|output|print)\w* (?:\w+ ){0,4}in (?:just )?any order)", "You may not return them in any order."},
    {inside_rows, R"(\b(?:in|within|inside|of) (?:the lists|each|every)\b.*\b(?:any|arbitrary) order|分别以|列表中的.*任)", "The lamps of each row may be in any order."},
    {rows_are_sets, R"(\b(?:combinations|subsets|triplets|quadruplets|groups?|anagrams|components)\b|组合|子集|(?:三|四)元组|分组|异位词)", "Return the groups of lamps."},
    {rows_are_sequences, R"((?<!file )\bpaths?\b(?! of the files)|permutation|subsequence|sorted order|条路径|排列|子序列)", "Each is a path from the door."},

    {asks_for_all, R"(\b(?:return|find|generate|list|output)s? (?:(?:an?|the) (?:\w+ )?(?:list|array) \w+ )?(?:all\b|the IDs))", "Return a list of all dark lamps."},
    {asks_for_all, R"((?:返回|找出|找到|生成|列出|给出)(?:其中|它们|[ -~]*+(?:的)?)所有|(?:返回|生成|列出).*所有(?:可能|不同|有效|不重复))", "找出所有熄灭的灯。"},
    {names_an_order, R"((?:return|output|answer|result|\blist).*(?:order|sort|(?:in|de)creas|(?:a|de)scend)|\bsort\b|顺序(?!不)|排序|升序|降序|有序|字典序|序遍历)", "The list is increasing."},
    {names_an_order, R"(\bfrom (?:the )?(?:\w+est|left|right|top|bottom|first|last|most|least|high|low|start)\b.* to |从.{1,18}到)", "Go from the darkest to the brightest."},
    {names_an_order, R"(\b\w+(?:est|er)(?: \w+)? (?:comes? |goes )?(?:first|last)\b|\b(?:starting|beginning) (?:with|from)|\b(?:come|go|appear)\w* (?:before|after)\b|\bprecede)", "The brightest comes first."},
    {names_an_order, R"(\b(?:rank|alphabetical|lexicographic|chronological|revers|arrang|rotat|shift))", "They are ranked by brightness."},
    {names_an_order, R"(\bas they\b|\bin turn\b|\bfollowed by\b|\bby (?:row|column|level)\b)", "Take them row by row."},
    {names_an_order, R"(\bquer|\bith\b|\b(?:ans|res)\w*\[|查询|第 ?i)", "There is one for each query."},
  };
  // clang-format on
  static const Phrasebook<OfAnswer> book(kRows);
  return book;
}

}  // namespace gauntlet
