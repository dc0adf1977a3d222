#include "checker/read/contest/output_phrases.hpp"

namespace gauntlet::contest {

const Phrasebook<OfOutput>& output_phrases() {
  using enum OfOutput;
  // clang-format off
  static constexpr Saying<OfOutput> kRows[] = {
    {any_case, R"((?<=[\w")(] |\()in (?:an? )?(?:any|arbitrary|either|whatever) (?:letter )?(?:case|register)\b)", "You may print each letter in any case."},
    {any_case, R"(case.insensitive|(?:\b(?:is|are) ?)?(?:not|n't) case.sensitive)", "The output is not case sensitive."},
    {any_case, R"(case (?:of .{0,30})?(?:does not|doesn't) matter)", "The case of the letters does not matter."},
    {any_case, R"(\b(?:can|may) (?:print|output)\b.{0,40}\b(?:lower.?(?:case)? or upper.?case|upper.?(?:case)? or lower.?case))", "You can print upper or lower case."},
    {case_in_part, R"((?<!not |n't )case.sensitive)", "The names are case-sensitive."},
    {case_in_part, R"(\b(?:of|output|print|word) ["']?(?:yes|no)["']? (?:and|or|/) ["']?(?:yes|no)["']? in )", "You can print YES and NO in any case."},

    {any_order, R"(\bin (?:an? )?(?:any|arbitrary|whatever) order)", "Print the lamps in any order."},
    {any_order, R"(\border\b.{0,40} (?:does not|doesn't) matter)", "The order of the lamps does not matter."},
    {printed_in_any_order, R"(\b(?:print|output) (?:them|the(?: \w+){1,2}) in (?:any|arbitrary) order)", "Find the lamps, and print them in any order."},
    {order_of_steps, R"(\b(?:print|output)\b.*\b(?:to|if|when|by|after|(?:he|she|they|you|we) (?:can|may|should|must)) (?!print|output)(?:(?!print|output)[^,()])* in (?:any|arbitrary) order)",
     "Print the cost to visit the towns in any order."},
    {order_of_steps, R"(\bgiven in (?:any|arbitrary) order)", "They may be given in any order."},
    {interactive, R"(\b(?:is an interactive|(?:problem|task) is interactive)\b|\Ainteractive (?:problem|task)\b)", "This problem is interactive."},

    {choice, R"(\b(?:print|output|report|produce|construct|(?:\A|(?<=you to |are to |task is to |please |please, )|help .{1,30} )(?:find|restore)) (?:just |out )?)"
             R"((?:any|anyone|an arbitrary|whichever)\b(?! (?:order|case|letter case|register|leading|extra|spaces?)\b))", "Print any shortest route."},
    {choice, R"(\bany\b.{0,50} (?:will be|is|are) (?:also )?(?:accepted|acceptable|(?:considered|judged)(?: as)? correct)\b(?!.*\berror\b))", "Any shortest route will be accepted."},
    {choice, R"(\b(?:print|output|find|construct) one (?:such|of them|possible|way|valid|instance|example))", "Print one such route."},
    {choice, R"((?:not|n't) (?:have|need|required|necessary|asked) to (?:be )?(?:minimi|maximi|optim|the (?:short|small|min)))", "You do not need to minimize the moves."},
    {choice, R"(\b(?:other|another|several|multiple|many) (?:\w+ )?(?:answers?|outputs?|solutions?)\b.{0,40}\b(?:accepted|possible|correct|valid)\b(?<!not accepted))", "Other answers are possible."},
    {choice, R"(\b(?:answers?|outputs?)\b.{0,60}\b(?:also|too,?) (?:be )?(?:accepted|(?:considered |judged )?(?:as )?correct)\b(?!.*\berror\b))", "The output 3 would also be accepted."},
    {choice_in_output, R"((?:\b(?:contain|be|and|or|index of|choose|-)|\A-) any\b(?! (?:order|case|letter case|register|leading|extra|spaces?)\b))", "The line should contain any shortest route."},
    {choice_in_output, R"(\b(?:if|case)\b.*(?:multiple|several|many|more than one)\b.*\b(?:any|either)\b(?! (?:order|case)))", "If there are several, either will do."},
    {choice_in_output, R"(\b(?:print|output) (?:a|an|one|some) (?:valid|suitable|possible|such)\b)", "Print a suitable route."},

    {singled_out, R"(unique|lexicographically|(?:increasing|ascending) order|should (?:be (?:equal|the|\d)|equal)\b)", "The route is unique."},
    {condition, R"(such that|satisf|(?:answer|solution) exists|there is no (?:such|solution|answer))", "It must satisfy the rules."},
  };
  // clang-format on
  static const Phrasebook<OfOutput> book(kRows);
  return book;
}

}  // namespace gauntlet::contest
