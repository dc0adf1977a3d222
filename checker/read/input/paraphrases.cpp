// Other words for what the language of rules can say. Each row rewrites what the rows before it
// have left. A sentence of which nothing is left restricts nothing, and a line end parts clauses.
#include "checker/read/input/claims.hpp"

namespace gauntlet::described {
namespace {

// clang-format off
constexpr Wording kParaphrases[] = {
  // Words that lead to the claim, or follow from it.
  {R"(^((also|(do |please )?note|notice|recall|here|additionally|moreover|in addition|finally|furthermore|similarly|however|and|but|where|(an )?additional constra\w+ on the input( data)?)\b[,:]* ?(that )?|)"
   R"((it('s| is)? |we )?(also |additionally )?(gua?r[ae]n?te+d?|ensured|given(?= that)),?( that)?,?:? ?|you (may|can) (also )?assume,?( that)?:? ?|(the )?(given )?(inputs?|tests|test set) (guarantee|ensure)s? that |)"
   R"((in|for) (each|every|any|one|a single) (<tests>|query|i(?=,)|input( file)?\b(?!.*\bsum\b(?!.*\bover\b))),? |in the (given|input) graph, |the following holds: )+)",
   "", "Also, it is guaranteed that n >= 1."},
  {R"( (in|for) (each|every|any) <tests>(?=$| is )| always holds$|(?<=\d) (in|for) (the|one|a) (input|test)$| holds$| as well$| for (each|all|every) (valid )?i$| for queries of (types|kinds) \d(, \d)*,? and \d$|,? inclusive(ly)?\b|(?<=is |are )(always |guaranteed to be )|,? (so(?! (that|is|are|do|on)|.*\b(reach|travel|get)\b)|representing|denoting|meaning|and (represents|denotes)) [^<]*$)", "", "n >= 1 always holds."},

  // Sentences that restrict nothing.
  {R"(^((all|every|each|the|of|given|input|inputs|numeric(al)?|values?|numbers|coordinates|in|other than|<symbol>|and|\.\.\.)[ ,]+)+(is|are) (all |an )?integers?(,? except (for )?<symbols>)?$)", "", "All values in the input are integers."},
  {R"(^((it|we|one) can|it is (easy|possible) to) (be )?(show|prove|see)n?d?\b.*|^\(?((under|by|from) (the |these |given )+constraints|the constraints (of this problem )?guarantee).*)", "", "It can be shown that an answer exists."},
  {R"(^if (an?|the|such an?) (\w+ )?(solution|answer|sequence) exists,.*|^the answer, if it exists,.*)", "", "If an answer exists, then a short one does."},
  {R"(^<alone>.*\b(not (necessar\w+|guaranteed|bounded|limited)|no (additional )?(constraints?|limits?|guarantees?|bounds?) (on|that|for))\b[^,;]*(, even [^,;]*)?$|^.*(\bhack(s|ing)?\b|%lld).*)", "", "The integers are not necessarily distinct."},
  {R"(^<alone>(?!.*\b(not|no|only|most|least|every|reach\w*|assume|but)\b)(it is possible that .*|.*\b(may|might|can|could) (also )?(be(come)? (equal|the same|empty|greater|less|multiple|duplicate|several|more than|repeat|negative|zero|disconnected|self|loops)|(contain|have) (multiple|self|loops|duplicate|leading|equal|the same|cycles|repeat|parallel)|coincide|repeat|appear|(start|begin) (with|from)|overlap|intersect|touch).*))",
   "", "The graph may have multiple edges."},
  {R"(^((all|each|the|of) )*[a-z]+ (in the (same )?\w+ )?(is|are) (all )?(bi-?directional|two-way|(?<=queries are |cases are )independent|(not )?separated (by|with) (a single |any )?(white)?(space|delimiter)s?|numbered (with \w+ )?from \d to <term>)$|)"
   R"(^(both|the) players play optimally\b.*|^(the )?(vertex|node) 1 is the root( of the tree)?$)",
   "", "All corridors are bidirectional."},
  {R"(^(each|every|all|[a-z]{2,}_i)\b.* (is|are|has) (in |of )?(one of )?the (\w+ ){0,2}(formats?|kinds?|forms?|types?)\b[^"]*$)", "", "Every query is in one of the formats above."},
  {R"(^(<symbol>|\|<symbol>\|) (— )?(is|denotes|means) the length of.*)", "", "|s| denotes the length of s."},

  // One thing that is said of two.
  {R"(^(=.*?) (=is|are) (=.*), (and so (is|are)|(and )?the same (goes|holds) for) (=<symbol>)$)", "$1 $2 $3\n$4 $2 $3", "n is odd, and so is a_1."},
  {R"(^(=<symbol>) contains (all|each|both)( of)? (=<quoted>),?( and)? (=<quoted>.*)$)", "$1 contains all of $2\n$1 contains all of $3", R"(s contains both "0" and "1".)"},
  {R"( contains all of (?=<quoted>$))", " contains at least one ", R"(s contains all of "1".)"},
  {R"(^(each of )?(=<quoted>),? and (=<quoted>) (each )?(=(occur|appear).*?)( each)?$)", "$1 $3\n$2 $3", R"("0" and "1" occur at least once in s.)"},

  // Sums.
  {R"(\b(the )?(total |overall )?(sums?|total( value)?) of (all |the )*(values? (of )?(all |the )*)?|^sum (?=<term> over ))", "sum of ", "The total sum of the values of a_i is at most 9."},
  {R"((sum of|(the )?total) (string |word )?(lengths?|number of (characters|letters))( (of|in))? (all |the |given |of )*(strings? |words? )?(=<symbol>) )", "sum of |$1| ", "The total length of all strings w_i is at most 99."},
  {R"((sum of|(the )?total) (string |word )?(lengths?|number of (characters|letters))( (of|in) (all |the |these |given |input |bracket )*(strings|words|sequences|names))? (?!of ))", "sum of @lengths ", "The total length of the strings is at most 99."},
  {R"((sum of|(the )?total) (=(number|length|size))s? of (all |the )*(=[a-z]{3,})s )", "sum of @{$1 of $2} ", "The total number of rods is at most 99."},
  {R"(^(in (one|each|a single) input( file)?, (=sum.*?)(?= <atmost>)|(=sum.*?)( values)?(,? (specified |given )?(over(all)?|across|in|for|on|from|among|of|by) (all |the |one |a |single |of |given |each (?=input)|[a-z] )*(<tests>|queries|input( data| file)?|(?<=all )[a-z]{3,}s?)\b)+)(=.*))",
   "$1$2$3 @tests", "The sum of a_i over all test cases does not exceed 99."},
  {R"(^(=sum of .*? <atmost> <term>)(,? and|,) (=sum of .* <atmost> <term>) @tests$)", "$1 @tests\n$2 @tests", "The sum of n over all tests is at most 9 and the sum of m is at most 8."},
  {R"(^sum of (=<term>)( values)?(,? (and|as well as)|,) (sum of |that of )?(=<term>.*?) (each |both )?(=<atmost> <term>( @tests)*)$)", "sum of $1 $3\nsum of $2 $3", "The sum of n and the sum of m do not exceed 99."},
  {R"(^sum of (=<term>|@lengths|@\{.*\})( values)? (<atmost>|<=) (=<term>)(= @tests)*$)", "sum of $1$3 <= $2", "The sum of a_i doesn't exceed 99."},
  {R"(^sum of (=<term>|@\w+) is (strictly )?less than (=<term>)(= @tests)?$)", "sum of $1$3 < $2", "The sum of a_i is less than 99."},
  {R"(^sum_\{i=1\}\^(?-i:[tT]) (=\|?[a-z])(_i)?(=\|?) <=)", "sum of $1$2 @tests <=", "sum_{i=1}^t |s_i| <= 99."},
  {R"(sum of (=<atom> [-+] <term>))", "sum of ($1)", "The sum of n + m is at most 99."},

  // Formulas.
  {R"(^(=<symbol>) in \{(=<symbol>), (=<symbol>)\}$)", "$1 = $2 or $1 = $3", "a_i in {n, m}."},
  {R"(^(=<symbol>|\|<symbol>\|) (in \{(=[^{}.]*)\}|[=] (=-?\d+(, -?\d+)+))$)", "$1 is one of $2$3", "a_i in {1, 2, 3}."},
  {R"(^(=<symbol>) in (\{(=<term>), (\d, )*\.\.\., (=<term>)\}|\[(=<term>)[,;] (=<term>)\])$)", "$2$4 <= $1 <= $3$5", "a_i in [1, n]."},
  {R"(^(=<term>) = (=<symbol>)(= <=? .*\.\.\..*))", "$1 = $2\n$2$3", "1 = a_1 < a_2 < ... < a_n <= 9."},
  {R"(^(=.*\.\.\..* <=? )(=<symbol>) = (=<term>)$)", "$1$2\n$2 = $3", "1 <= a_1 < ... < a_n = 3."},
  {R"(^(=<symbol>) is an integer (such that|satisfying) )", "", "n is an integer such that 0 <= n <= 9."},
  {R"( ([=]|is of (the )?form) 2\^[a-z] for some (non-?negative )?integer [a-z]( >= 0)?$)", " is a power of 2", "n = 2^k for some integer k."},
  {R"(^\((=<symbols>)\) (?=is a ))", "$1 ", "(a_i) is a permutation."},
  {R"(^if i != j,? (then )?(?=\(<symbols>\) != ))", "", "If i != j, then (u_i, v_i) != (u_j, v_j) and v_i != v_j."},
  {R"(^(each|every) (integer|number|value) (between |from |from \{)1(, \.\.\.,| and| to) (=<term>)\}? (occurs|appears)( in (the |this )?\w+( \w)?)? exactly once( in (the |this )?[\w{}]+( \w)?)?$)",
   "@list is a permutation of 1 to $1", "Each integer from 1 to n occurs exactly once."},
  {R"(^the (first|initial) (digit|character)( of (the )?\w+)? (=is( not)?) (equal to |an? )?(=<quoted>|\d)$)", "@text_1 $1 equal to $2", "The first digit is not \"0\"."},
  {R"((?<=of )(the )?strings? (?=<quoted>|<symbol>)|^((the|a) )?string (?=<symbol> (has|contains)))", "", "The length of the string s is n."},
  {R"(\beither (?=<symbol> !?= )|,(?= or <symbol> !?= ))", "", "Either n = 3, or m = 3."},
  {R"(^((if|for( all)?) \w != \w[,:]? (then )?)?(=[a-z]+)_[ik] != \g{1}_[jl] or (=[a-z]+)_[ik] != \g{2}_[jl](,? \(?(for( all)?|if) i != j\)?)?$|)"
   R"(^there (is|are) no (pairs?|two)\b[^_]* such that (=[a-z]+)_i = \g{3}_j and (=[a-z]+)_i = \g{4}_j$)",
   "($1$3_i, $2$4_i) are distinct", "u_i != u_j or v_i != v_j for all i != j."},
  {R"(^(all )?(the )?((<term> )?(pairs|points|triples|tuples) )?(=\(<symbols>\)) are (all )?<distinct>$)", "$1 are distinct", "All pairs (u_i, v_i) are different."},
  {R"(^(each |every )?(=<symbol>) is (either )?(=-?\d+) or (an integer )?between (=<term>) and (=<term>)$)", "$1 = $2 or $3 <= $1 <= $4", "Each a_i is -1 or an integer between 1 and n."},
  {R"(^each of (=<symbols>) is )", "$1 is ", "Each of u_i and v_i is 1, 2 or 3."},
  {R"(^(=<symbols>) (is|are) (=<quoted>)$)", "$1 is equal to $2", R"(s_1 and s_4 are "1".)"},
  {R"((?<=")(, <quoted>)*, ?\.\.\.,? (or |and )?(?="))", " to ", R"(s consists of "a", "b", ..., and "z".)"},
  {R"(^(the )?(\w+ )?(cell|square) \((=<term>), (=<term>)\) is (an? )?<cell>$)", "@grid_{$1,$2} = @[$3]", "The cell (1, 1) is empty."},

  // Counts.
  {R"(\b(=<spelled>|\d+) or more\b)", "at least $1", R"(s contains two or more "1"s.)"},
  {R"(^(=there (is|are)|.* (has|contains)) (?!.* in )(?=<howmany>.*(,| and) <howmany>)(=.*?),? (and )?(?=<howmany>)(=.*))", "$1 $6\n$1 $9", R"(s contains exactly one "a" and at least two "b"s.)"},
  {R"(^<mark> (occurs?|appears?|is found)(= in (the \w+|<symbol>))? <howmany>(= (in|among) (the \w+|<symbol>))?$)", "there is $3 $4 $1$2$5", R"("1" occurs at least once in s.)"},
  {R"(^(?!there is at.*["']$)(there (is|are|exists?) |(=<grid>) (has|contains) )?<howmany> <cell>( exists?)?(?(1)|( (in|on|among) <grid>|(?<=cell|cells|square|squares|cell exists|["'])))$)", "count(@grid_{i,j} = @[$4]) is $2 $3", "There are at least two empty cells."},
  {R"(^there (is|are) <howmany> (=.*) (in|among) ((=<symbol>)|(the|this) (given )?(string|sequence))$)", "the string $4 contains $1 $2 $3", R"(There is exactly one "a" in the string.)"},
  {R"((?<=has |contains )<howmany> <mark>$)", "$1 $2 $3", R"(s has at least one occurrence of "1".)"},
  {R"(^there (always )?(exists|is) (an? (index |integer )?)?(?=i such that))", "there is at least one ", "There exists i such that a_i = 1."},
  {R"(^(there (is|are|exists?) )?<howmany>( (pairs?|cells?|ind\w+|of|integers?|\(i, j\)|i|1 <= [ij] <= \w,?))+ (satisf\w+|such that|with) (=<symbol> <relation> \S+)$)", "count($3) is $1 $2", R"(Exactly two indices i satisfy s_i = "1".)"},
  {R"(^(there (is|are|will be) )?<howmany> (quer(y|ies)|operations?|events?) (of|in|has) (the )?((type|kind|format|form) "?(=[^ "]+)( [^"]*")?"?|(=first|second|third|\d)(-?(st|nd|rd|th))? (type|kind))( is given)?( in (the input|each test ?case)( data)?)?$)",
   "$1 $2 query of kind $3$4", "There is at least one query of the second type."},

  // Points and graphs.
  {R"(^((all|the)( the| given| of| these| all|\s[a-z])*( [a-z]+(?<!ing|unordered))? (<places>)s( of( the| all)* [a-z]+( [a-z]+s)?| in the input)? <is> <distinct>( integers)?|)"
   R"(no (two )?(given )?[a-z]+( [a-z]+s| of the [a-z]+)? (coincide|are equal|(have|share(?! the same point)|occupy|are (located )?(at|in|on)( the point with)?) the same (<places>)s?)|)"
   R"(no (location|position|cell) (appears|occurs) (twice|more than once)( in the input)?|all [a-z]+ are (located )?(in|at) <distinct> (<places>)s)$)",
   "@point are distinct", "No two points coincide."},
  {R"(^(the )?(<places>)s( of( the| all)* [a-z]+)? are (given )?in (the )?(=\w+creasing|\w+scending) order$)", "@place is $1", "The points are given in increasing order."},
  {R"(^(an?|each|every) (road|edge) (always )?connects two <distinct> \w+$|^no (road|edge) connects (an? |the )?\w+ (to|with) itself$)", "the graph has no loops", "Each road connects two different cities."},
  {R"(^((the|this|these) [^,_]+|(?-i:[GT])) (forms?|describes?|represents?|defines?) (?=an? (\w+ ){0,3}(tree|graph),?( rooted at (vertex )?1)?$)|^((?-i:[GT])(?= is (a tree|connected|simple))|the (\w+ )?graph( given as input| (defined|described|formed) (by|in) .*?)?) is )",
   "the graph is ", "The roads of the country form a tree."},
  {R"(^(?=.*\b(any|every|each|all)\b.*\b(any|every|each|other)\b|.*\b(any|every|each) (two|pair))(?=.*\b((possible to|can|could|able to) (be )?(reach\w*|travel|get|go|move)|reachable|(is|exists) (a|some) (\w+ )?(path|route|way)|(are|is) connected))(?!.*\b(not|no|most|exactly|unique|if|direct(ly)?(?! or)|length|cost|only one|shortest|query|after|so that)\b).*)",
   "the graph is connected", "It is possible to travel between any two cities using some roads."},
  {R"(^(?=.*\b(any|every|each|all|same|a(?= pair))\b.*\b(two|pair)\b)(?=.*\b(at most|no more than) (one|1) (direct )?(road|edge|bridge|street|\w+(?= between| connecting))\b)(?!.*\b(if|and|path)\b).*|^(all (the )?(<term> )?)?unordered pairs (<brackets> |\{[^{}]*\} )?are <distinct>$|)"
   R"(^(no (\w+ )?pair( \S+ \S+)? (appears|will appear|occurs|meets|is listed) (twice|more than once)|(each|every) (\w+ )?pair( of \w+| \(.*\))? (<is> \w+ed|appears|will appear)( in the [a-z ]+)? <atmost> once)( in the input)?$|^no two (roads|edges) (will )?connect the same pair of \w+$)",
   "the graph has no multiple edges", "There is at most one road between each pair of cities."},
};
// clang-format on

}  // namespace

std::span<const Wording> paraphrases() { return kParaphrases; }

std::string filled_in(std::string_view meaning, const Pattern::Match& match) {
  static const Pattern kGroup = phrase(R"(\$(=\d))");
  return kGroup.rewrite(meaning, [&](const Pattern::Match& number) {
    const std::string part = match.group(std::stoul(number.group(1)));
    return is_one_of(part, {"Exactly", "At least", "At most"}) ? lower_case(part) : in_digits(part);
  });
}

std::string paraphrased(std::string text, std::size_t rows) {
  static const std::vector<Pattern> kPatterns = patterns_of(kParaphrases);
  for (std::size_t at = 0; at < std::min(rows, kPatterns.size()) && !contains(text, "\n"); ++at) {
    text = kPatterns[at].rewrite(
        text, [&](auto& match) { return filled_in(kParaphrases[at].meaning, match); });
  }
  return std::string(trim(text));
}

}  // namespace gauntlet::described
