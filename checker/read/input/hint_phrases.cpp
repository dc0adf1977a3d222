#include "checker/read/input/hint_phrases.hpp"

#include "checker/read/input/wording.hpp"

namespace gauntlet::described {

const Phrasebook<Hint>& hint_phrases() {
  using enum Hint;
  // clang-format off
  static constexpr Saying<Hint> kRows[] = {
    {promise, R"((?<!not |no |n't |to )\b(gua?r[ae]n?te+d|(guarantees?|ensure[sd]),? that)\b|additional constrain)", "It is guaranteed that a way exists."},
    {promise, R"(\b(tests?|inputs?)( \w+)? (are|is) (\w+ )?(generated|constructed|designed|chosen|such))", "The tests are chosen so that a way exists."},
    {promise, R"(\b(may|can) (safely |also )?assume\b.*\b(no|all|always|exists?|distinct|never|at (least|most)|unique|connected|valid)\b|\bassume that <term> is divisible)", "You may assume that a way exists."},
    {promise, R"(^assume\b.*\b(always|exists?|distinct|unique|connected|valid)\b)", "Assume that a way exists."},
    {promise, R"(\b(it is (also )?known|made sure),? that\b.*\b(no two|at (least|most))\b)", "It is known that no two lamps touch."},
    {promise, R"(\bno three\b.*\b(line|coll?inear)\b)", "No three lamps are on one line."},

    {restriction, R"(\b(no two|none of|never|always|there (is|are|will be) no)\b)", "The lamps never touch."},
    {restriction, R"(\b(at (least|most)|exactly (once|one|two)|exceeds?|(no|not) (more|less|greater) than)\b)", "At least one lamp burns."},
    {restriction, R"(\b(such that|so that|satisf\w+|valid|divisible|coprime|random\w*)\b)", "The lamps are placed randomly."},
    {restriction, R"(\beach (\w+ )?((is|are) )?(either|one of|between|an? (even|odd|prime))\b)", "Each lamp is either lit or dark."},
    {obligation, R"(\b(must(?! be processed)|correct|lengths?(?! <symbol>)|propert(y|ies)|belongs? to the set|(consists?|contains?) (only |of )*(<letters>|characters))\b)", "The row must begin with a lamp."},
    {permission, R"(\b(not necessar\w+|possibly|not guaranteed|(may|might|can|could) (not )?(be|have|contain)|number of)\b[^,;.)]*)", "They are not necessarily distinct."},

    {trait, R"(\b(<distinct>|sorted|(in|de)creasing|(a|de)scending|permutation|connected|tree|same|even|odd|prime)\b)", "They are sorted."},
    {trait, R"(\b(all\b.*\b(is|are)|no(?! spaces)|not|only|between \S+ and)\b|[<>]|!=)", "All the lamps are lit."},
    {unsayable_trait, R"(polygon|convex|coll?inear|clockwise|bipartite|planar graph|cactus|strongly|binary tree)", "They form a convex polygon."},

    {explanation, R"(\b(denot|represent|describ|descript|indicat|correspond|specif|written|stands? for|means?\b|meaning|respectively|otherwise|if\b))", "A star denotes a lamp."},
    {explanation, R"(\b(numbered|indexed|independent|(un|bi)direct|matter|(arbitrary|any|no particular) order|(given|listed) (first|by|in (the )?order (from|in|of|they|that)))|numerated)", "The lamps are numbered."},
    {explanation, R"(\b(follow|separat|without (quotes|spaces)|no spaces|format|(empty|blank) line|below|above|process|terminat|ends? (of|with)|per (line|test)|of:$|lines? contains?))", "Then the lamps follow."},
    {explanation, R"(\b(<tests>|quer(y|ies)|lines?|input|there)\b.*\b(consists?|contains?|has|are)\b.*\b(<tests>|lines|parts)\b)", "A query has two parts."},
    {explanation, R"((<symbol>|^each \w+|^(it|this)) (is|are|equals?( to)?) (the|an?) |^the (\w+er|more|less) the)", "Here k is the brightness."},
    {explanation, R"(^<quoted>( —|:| -)|^— |^then$|^(the |here,? )?<ith>|<ith> line|\btypes( of \w+)?:$|^additional constr.*:$)", "The i-th lamp burns for t_i hours."},

    {worded_trait, R"(distinct|different|unique|permutation|sorted|creasing|scending|at most one|no two|is (odd|even|prime))", "The heights are different."},
    {worded_trait, R"(tree|connected|simple|loops|edges|cycl|reach|travel|partite|planar|cactus|polygon|convex|coll?inear)", "One can travel between the towns."},
    {worded_trait, R"(letters|binary|consist|bracket|leading)", "He has a binary string."},
    {given, R"(\b(given|ha(s|ve|d)|got|found|received|there (is|are|was|were|exists)|consist\w*|all|no two|is an?|are|forms?)\b)", "She received a row of lamps."},
    {task, R"(\b(find|count|determine|print|output|calculate|compute|choose|select|wants?|make|task|help|will|must|should|need|each (operation|query|step))\b|\?)", "She wants distinct heights."},
    {task, R"(\b(if|called|call|example|after|let's|define|recall|note|such that)\b|^an? [\w -]+ is )", "A good row is a sorted one."},
  };
  // clang-format on
  static const Phrasebook<Hint> book(kRows, phrase);
  return book;
}

}  // namespace gauntlet::described
