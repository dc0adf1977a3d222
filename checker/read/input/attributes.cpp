// What can be said of a subject, in whatever order and sentence. An earlier row takes its words
// before a later one sees them.
#include "checker/read/input/claims.hpp"

namespace gauntlet::described {
namespace {

// clang-format off
constexpr Wording kAttributes[] = {
  {R"((length|size)s? (of |is )?<from> (=<term>) <to> (=<term>)|<from> (=<term>|<spelled>) <to> (=<term>) (?=(\S+ ){0,2}(characters|letters|digits)))",
   "$1$3 <= |@| <= $2$4", "s is a string of length between 1 and 9."},
  {R"((length|size)s?,? (of |which )?<atmost> (=<term>)|<atmost> (=<term>) (?=(\S+ ){0,2}(characters|letters|digits)))",
   "|@| <= $1$2", "s is a string of at most 9 characters."},
  {R"((length|size)s? (of |is )?(at least|not? less than) (=<term>)|at least (=<term>|<spelled>) (?=characters$))", "$1$2 <= |@|", "s has a length of at least 2."},
  {R"((=even|odd) length)", "|@| is $1", "s is a string of even length."},
  {R"((length|size)[ -](of |is |equal to )?(exactly )?(=<term>)|(=<term>|<spelled>)[- ](?!kinds|types)(?=([a-z-]+ ){0,2}(characters?|letters|digits)\b)(?<!one |a ))",
   "|@| = $1$2", "s is a 4-character string."},
  {R"(non-?empty|(not|n't) empty)", "1 <= |@|", "s is not empty."},
  {R"((the )?(same|equal) lengths?)", "@ have the same length", "All words have the same length.", About::text, "", "|$1| = |$2|"},
  {R"((no|without|(does |do )?(not|n't) (have|contain))( any)?( extra)? leading zeroe?s?)",
   "@ has no leading zeros", "s has no leading zeros.", About::text, "leading"},
  {R"(palindrom\w+)", "@ is a palindrome", "s is a palindrome."},
  {R"((regular|balanced|correct|valid) (bracket|parenthes\w+) (sequence|string))",
   R"x(@ consists of "(" and ")"; @ is a balanced bracket sequence)x", "z is a regular bracket sequence.", About::text, "balanced"},
  {R"((binary( digits)?|(zeroe?s|0'?s) (and|or) (ones|1'?s)|(ones|1'?s) and (zeroe?s|0'?s))(?! (tree|rep)))",
   R"(@ consists of "0" and "1")", "s consists of zeros and ones.", About::text, "consists"},
  {R"((=<letters>))", "@ consists of $1", R"(Each character of s is either "0" or "1".)", About::characters, "consists"},

  {R"(<from> \[?(=<term>)(,| <to>) (=<term>)\]?)",
   "$1 <= @ <= $2", "n is an integer between 1 and 9, inclusive.", About::number},
  {R"((<atmost>|exactly)? ?(=\d+|<spelled>) (digits? after the decimal( point)?|decimal (places?|digits?)|decimals))",
   "@ has at most $1 decimals", "r is given with at most two digits after the decimal point.", About::number},
  {R"(<atmost> (=<term>) (in|by) (their |its )?absolute values?|absolute values? <atmost> (=<term>))", "|@| <= $1$2", "r is at most 9 in absolute value.", About::number},
  {R"(<atmost> (=<term>))", "@ <= $1", "The length of s does not exceed 9.", About::number},
  {R"((at least|(not|no) less than|(more|greater)( than)? or equal (to|than)) (=<term>|<spelled>))",
   "$1 <= @", "The length of each word is at least one.", About::number},
  {R"(\bare (equal|the same)(?=,? and|$))", "@ are equal", "The lengths of s and z are equal and at most 9.", About::number, "", "$1 = $2"},
  {R"(non-?negative)", "0 <= @", "r is non-negative.", About::sign},
  {R"(\bpositive)", "0 < @", "r is positive.", About::sign},
  {R"(non-?zero)", "@ is nonzero", "All a_i are non-zero.", About::number},
  {R"(\b(=even|odd|prime)\b)", "@ is $1", "n is an odd number.", About::number},
  {R"(powers? of (two|2)\b)", "@ is a power of 2", "m is a power of two.", About::number},
  {R"((divisible by|multiple of) (=<term>))", "@ is divisible by $1", "n is divisible by 3.", About::number},

  {R"(permutations? of (the |all )?(integers |numbers |set )?(from |\(|\{|\[)?(=0|1)(, \d)*(, \.\.\.,| to| through| \.\.\.) (=<term>)[)}\]]?)",
   "@ is a permutation of $1 to $2", "a is a permutation of (1, 2, ..., n).", About::many, "permutation|distinct"},
  {R"(permutations?( of (length|size) <term>)?)", "@ is a permutation", "a is a permutation of length n.", About::many, "permutation|distinct"},
  {R"((sorted )?(in )?(strictly increasing|strictly ascending))", "@ is strictly ascending", "a is strictly increasing.", About::many, "ascending"},
  {R"((sorted )?(in )?(strictly decreasing|strictly descending))", "@ is strictly descending", "a is strictly decreasing.", About::many, "descending"},
  {R"((sorted )?(in )?(non-?(increasing|ascending)|(?<!non-|non)(decreasing|descending)))", "@ is descending", "a is sorted in non-increasing order.", About::many, "descending"},
  {R"((sorted )?(in )?(non-?(decreasing|descending)|increasing|ascending)|\bsorted)", "@ is ascending", "a is given in ascending order.", About::many, "ascending"},
  {R"(<distinct>( from each other)?)", "@ are distinct", "All a_i are pairwise different.", About::many, "distinct|permutation|strictly", "$1 != $2"},

  {R"(\btrees?\b)", "@ form a tree", "The given edges form a tree.", About::tree, "tree"},
  {R"((?<!strongly |directly |are |dis|be )connected(?! (by|with|to|component|via|through|if)))", "@ is connected", "The graph is connected.", About::graph, "connected|tree", "", "@ is strongly connected"},
  {R"(\bsimple(?! (path|cycle)))", "@from != @to; @ has no repeated edges", "The graph is simple.", About::graph, "repeated|tree", "", "@from != @to; @ are distinct"},
  {R"(<none> (self[- ]?)?loops?,? (n?or|and)( no)? <repeats>|<none> <repeats>,? (n?or|and)( no)? (self[- ]?)?loops?)",
   "@from != @to; @ has no repeated edges", "There are no loops or multiple edges.", About::graph, "repeated|tree", "", "@from != @to; @ are distinct"},
  {R"(<none> (self[- ]?)?loops?)", "@from != @to", "There are no self-loops.", About::graph, "!=|tree"},
  {R"(<none> <repeats>)", "@ has no repeated edges", "The graph doesn't contain multiple edges.", About::graph, "repeated|tree", "", "@ are distinct"},
  {R"(<none> (cycles|(cyclic|circular) [a-z]+s)|acyclic|\bforest\b|\bDAG\b)", "@ has no cycles", "The graph has no cycles.", About::graph, "cycles|DAG|tree", "", "@ is a DAG"},
};
// clang-format on

}  // namespace

std::span<const Wording> attributes() { return kAttributes; }

std::vector<Attribute> take_attributes(std::string& text, const Subjects& subjects) {
  static const std::vector<Pattern> kPatterns = patterns_of(kAttributes);
  static const Pattern kCapital = phrase(R"((?-i)(?<![\w"'])(=[A-Z])(?![\w"']))");
  std::vector<Attribute> found;
  for (std::size_t at = 0; at < kPatterns.size(); ++at) {
    const Wording& row = kAttributes[at];
    const auto applies = [&](const Subject& subject) {
      return subject.is(row.about) || (row.about == About::many && !row.of_two.empty() &&
                                       subjects.size() > 1 && subject.variable != nullptr);
    };
    const auto match =
        std::ranges::any_of(subjects, applies) ? kPatterns[at].find(text) : std::nullopt;
    if (!match) continue;
    std::string meaning = filled_in(row.meaning, *match);
    if (row.about == About::characters) meaning = kCapital.replace(meaning, "\"$1\"");
    found.push_back({&row, meaning});
    text.replace(match->begin, match->text.size(), " ");
  }
  return found;
}

}  // namespace gauntlet::described
