// Other words for what the language of rules can say. Each row rewrites what the rows before it
// have left, and a sentence of which nothing is left restricts nothing.
#include "checker/read/input/claims.hpp"

namespace gauntlet::described {
namespace {

// clang-format off
constexpr Wording kParaphrases[] = {
  // Words that lead to the claim.
  {R"(^((also|(do |please )?note|notice|recall|here|additionally|moreover|in addition|finally|furthermore|similarly|however|and|but|where|(an )?additional constraints? on the input( data)?)\b[,:]* ?(that )?|)"
   R"((it('s| is) |we )?(also |additionally )?(gua?r[ae]n?te+d?|ensured|given(?= that)),?( that)?,?:? ?|you (may|can) (also )?assume( that)?:? ?|(the )?(given )?(inputs?|tests) guarantees? that |(in|for) (each|every|any|one|a single) (<tests>|query|input( file)?),? |the following holds: )+)",
   "", "Also, it is guaranteed that n >= 1."},
  {R"( (in|for) (each|every|any) <tests>$| always holds$| holds$| as well$| for (each|all|every) (valid )?i$| for queries of (types|kinds) \d(, \d)*,? and \d$|,? inclusive(ly)?\b|(?<=is |are )(always |guaranteed to be ))", "", "n >= 1 always holds."},

  // Sentences that restrict nothing.
  {R"(^((all|every|each|the|of|given|input|inputs|values?|numbers|coordinates|in|other than|<symbol>|and|\.\.\.)[ ,]+)+(is|are) (all |an )?integers?$)", "", "All values in the input are integers."},
  {R"(^((it|we|one) can|it is (easy|possible) to) (be )?(show|prove|see)n?d?\b.*|^\(?(under (the |these |given )+constraints|the constraints (of this problem )?guarantee|if (an?|the) (solution|answer) exists,).*)", "", "It can be shown that an answer exists."},
  {R"(^<alone>.*\b(not (necessar\w+|guaranteed|bounded|limited)|no (additional )?(constraints?|limits?|guarantees?|bounds?) (on|that|for))\b[^,;]*$|^.*\bhack(s|ing)?\b.*)", "", "The integers are not necessarily distinct."},
  {R"(^<alone>(?!.*\b(not|no|only|most|least|every|reach\w*|assume|but)\b)(it is possible that .*|.*\b(may|might|can|could) (also )?(be(come)? (equal|the same|empty|greater|less|multiple|duplicate|several|more than|repeat|negative|zero|disconnected|self|loops)|(contain|have) (multiple|self|loops|duplicate|leading|equal|cycles|repeat|parallel)|coincide|repeat|appear|start with|overlap|intersect|touch).*))",
   "", "The graph may have multiple edges."},
  {R"(^(each|every|all|[a-z]{2,}_i)\b.* (is|are) (in |of )?(one of )?the (\w+ )?(formats?|kinds?|forms?|types?)\b[^"]*$)", "", "Every query is in one of the formats above."},
  {R"(^\|<symbol>\| (is|denotes|means) the length of.*)", "", "|s| denotes the length of s."},

  // Sums.
  {R"(\b(the )?(total |overall )?(sum|total) of (all |the )*(values? (of )?(all |the )*)?)", "sum of ", "The total sum of the values of a_i is at most 9."},
  {R"(^sum ?\(?(=<term>)\)?(?= over| across| does))", "sum of $1", "sum(n) over all test cases does not exceed 99."},
  {R"((sum of|(the )?total) (string |word )?(lengths?|number of (characters|letters))( (of|in))? (all |the |given |of )*(strings? |words? )?(=<symbol>) )", "sum of |$1| ", "The total length of all strings w_i is at most 99."},
  {R"((sum of|(the )?total) (lengths?|sizes?) of (all |the |given )*arrays )", "sum of @count ", "The total length of all arrays is at most 99."},
  {R"((sum of|(the )?total) (string |word )?(lengths?|number of (characters|letters))( (of|in) (all |the |given |input |bracket )*(strings|words|sequences))? )", "sum of @lengths ", "The total length of the strings is at most 99."},
  {R"(^(=sum.*?)( values)?(,? (specified |given )?(over|across|in|for|on|from|among|of) (all |the |one |a |single |of |given |[a-z] )*(<tests>|queries|input( data| file)?|(?<=all )[a-z]{3,}s)\b)+(=.*))", "$1$2 @tests", "The sum of a_i over all test cases does not exceed 99."},
  {R"(^sum of (=<term>)( values)?,? (and|as well as) (sum of )?(=<term>) (=<atmost> )(=<term>) and (=<term>),? respectively(=.*))", "sum of $1 $3$4$6; sum of $2 $3$5$6", "The sum of n and m do not exceed 98 and 99, respectively."},
  {R"(^sum of (=<term>)( values)?,? (and|as well as) (sum of )?(=<term>) (each |both )?(=<atmost> .*))", "sum of $1 $3; sum of $2 $3", "The sum of n and the sum of m do not exceed 99."},
  {R"(sum of (=<term>|@\w+)( values)? (<atmost>|<=) (=<term>)(= @tests)?(?=$|;))", "sum of $1$3 <= $2", "The sum of a_i doesn't exceed 99."},
  {R"(^sum of (=<term>|@\w+) is (strictly )?less than (=<term>)(= @tests)?$)", "sum of $1$3 < $2", "The sum of a_i is less than 99."},
  {R"(^sum_\{i=1\}\^(?-i:[tT]) (=\|?[a-z])(_i)?(=\|?) <=)", "sum of $1$2 @tests <=", "sum_{i=1}^t |s_i| <= 99."},
  {R"(sum of (=<atom> [-+] <term>))", "sum of ($1)", "The sum of n + m is at most 99."},

  // Formulas.
  {R"(^(=<symbol>|\|<symbol>\|) (in \{(=[^{}.]*)\}|[=] (=-?\d+(, -?\d+)+))$)", "$1 is one of $2$3", "a_i in {1, 2, 3}."},
  {R"(^for (every|each|all) i in \[(=<term>)[,;] (=<term>)\],? )", "for $1 <= i <= $2, ", "For every i in [1, n - 1] a_i <= a_{i+1}."},
  {R"(^(=<symbol>) in (\{(=<term>), (\d, )*\.\.\., (=<term>)\}|\[(=<term>)[,;] (=<term>)\])$)", "$2$4 <= $1 <= $3$5", "a_i in [1, n]."},
  {R"(^(=<term>) = (=<symbol>)(= <=? .*\.\.\..*))", "$1 = $2; $2$3", "1 = a_1 < a_2 < ... < a_n <= 9."},
  {R"(^(=.*\.\.\. <=? )(=<symbol>) = (=<term>)$)", "$1$2; $2 = $3", "1 <= a_1 < ... < a_n = 3."},
  {R"(^(=<symbol>) is an integer (such that|satisfying) )", "", "n is an integer such that 0 <= n <= 9."},
  {R"(\(?(the )?length of (the string )?(=<symbol>)\)?(?= [<>=]))", "|$1|", "1 <= (the length of s) <= 9."},
  {R"(^the length of (=<symbol>) <atmost> (that|the length) of (=<symbol>)$)", "|$1| <= |$2|", "The length of s is at most that of z."},
  {R"(^the lengths of (=<symbol>) and (=<symbol>) are (equal|the same),? and (are )?)", "|$1| = |$2| and the length of $1 is ", "The lengths of s and z are equal and at most 9."},
  {R"(^\((=<symbol>)\) )", "$1 ", "(a_i) is a permutation."},
  {R"(^if i != j,? (then )?(?=\(<symbols>\) != ))", "", "If i != j, then (u_i, v_i) != (u_j, v_j) and v_i != v_j."},
  {R"(^(each|every) (integer|number|value) (between |from |from \{)1(, \.\.\.,| and| to) (=<term>)\}? (occurs|appears)( in (the |this )?\w+( \w)?)? exactly once( in (the |this )?[\w{}]+( \w)?)?$)",
   "@list is a permutation of 1 to $1", "Each integer from 1 to n occurs exactly once."},
  {R"(^the first (digit|character)( of (the )?\w+)? is not (equal to )?(=<quoted>|\d)$)", "@text_1 != $1", "The first digit is not \"0\"."},
  {R"(^the first (digit|character)( of (the )?\w+)? is (equal to )?(=<quoted>|\d)$)", "@text_1 = $1", "The first character is \"a\"."},
  {R"(^there (is|are) no (pairs?|two)( of)? ind\w+ i != j such that (=<symbol>) = \w_j$)", "$1 are distinct", "There is no pair of indices i != j such that a_i = a_j."},
  {R"(^(it is not the case that all|not all)( the| elements| values| of)* (=<symbol>) are (equal|the same)$)", "min($1) < max($1)", "Not all a_i are equal."},
  {R"((?<=of )(the )?strings? (?=<quoted>|<symbol>))", "", "The length of the string s is n."},
  {R"(\beither (?=<symbol> !?= )|,(?= or <symbol> !?= ))", "", "Either n = 3, or m = 3."},
  {R"(^((if|for( all)?) i != j,? (then )?)?(=[a-z]+)_i != \g{1}_j or (=[a-z]+)_i != \g{2}_j(,? \(?(for( all)?|if) i != j\)?)?$|)"
   R"(^there (is|are) no (pairs?|two)\b[^=]* such that (=[a-z]+)_i = \g{3}_j and (=[a-z]+)_i = \g{4}_j$)",
   "($1$3_i, $2$4_i) are distinct", "u_i != u_j or v_i != v_j for all i != j."},
  {R"(^(all )?(the )?(pairs|points|triples|tuples) (?=\())", "", "All pairs (u_i, v_i) are distinct."},
  {R"(^(=\(<symbols>\)) are (all )?<distinct>$)", "$1 are distinct", "(u_i, v_i) are pairwise different."},
  {R"(^(=<symbol>) is (=.*), and so is (=<symbol>)$)", "$1 is $2; $3 is $2", "n is odd, and so is a_1."},
  {R"(^each of (=<symbols>) is )", "$1 is ", "Each of u_i and v_i is 1, 2 or 3."},
  {R"(^(=<symbol>),? and (=<symbol>) are (=<quoted>)$)", "$1 = $3; $2 = $3", R"(s_1 and s_4 are "1".)"},
  {R"(^(=<symbol>) is (=<quoted>)$)", "$1 = $2", R"(s_1 is "1".)"},
  {R"((?<=")(, <quoted>)*, ?\.\.\.,? (or |and )?(?="))", " to ", R"(s consists of "a", "b", ..., and "z".)"},
  {R"(^only (=.*) (can|may) (appear|occur) in (=<symbol>)$)", "$2 consists of $1", R"(Only characters "0" and "1" can appear in s.)"},

  // Counts.
  {R"(^(there (is|are|exists?) )?(=exactly|at most|at least) (=<spelled>|\d+) (pairs?|cells?|ind\w+)( of integers)?( \(i, j\)| i| <term> <= [ij] <= <term>,?)* (satisf\w+|such that|with) (=<symbol> = \S+)$)", "count($3) $1 $2", R"(Exactly two indices i satisfy s_i = "1".)"},
  {R"(^each of (=<quoted>) and (=<quoted>) (occurs|appears) (=exactly|at least|at most) once (among|in) (=<symbol>)$)", "count($4 = $1) $3 1; count($4 = $2) $3 1", R"(Each of "0" and "1" occurs at least once among s_i.)"},
  {R"(^(=<quoted>) (occurs|appears) (=exactly|at least|at most) once in (=<symbol>)$)", "$3 contains $2 one $1", R"("1" occurs at least once in s.)"},
  {R"(^there (always )?(exists|is) (an? (index |integer )?)?i such that (=<chain>)$)", "count($1) at least 1", "There exists i such that a_i = 1."},
  {R"(^(=<chain>) for (=exactly|at most|at least) (=<spelled>|\d+) (index |value of )?i$)", "count($1) $2 $3", "a_i = 1 for at least one i."},
  {R"(^(there (is|are|will be) )?at least one (query|operation|event) (of|in|has) (the )?((type|kind|format|form) "?(=[^ "]+)( [^"]*")?"?|(=first|second|third|\d)(-?(st|nd|rd|th))? (type|kind))( is given)?( in (the input|each test ?case).*)?$)",
   "at least one query of kind $1$2", "There is at least one query of type 2."},
  {R"((?<=kind )first$|(?<=exactly |most |least )one$)", "1", "a_i = 1 for exactly one i."},
  {R"((?<=kind )second$|(?<=exactly |most |least )two$)", "2", "There is at least one query of the second type."},
  {R"((?<=kind )third$)", "3", "There is at least one query of the third type."},
  {R"((=count\([^;]*\)) exactly)", "$1 =", "a_i = 2 for exactly one i."},
  {R"((=count\([^;]*\)) at most)", "$1 <=", "a_i = 2 for at most one i."},
  {R"((=count\([^;]*\)) at least)", "$1 >=", "a_i = 2 for at least one i."},
  {R"(^((the|a) )?string (?=<symbol> (has|contains)))", "", R"(The string s has at least one "1".)"},
  {R"(^(the|each) (string|grid|line) (=(has|contains) (exactly|at least|at most) ))", "@text $1", "The string contains exactly one \"a\"."},
  {R"(^there is (=(exactly|at least|at most) one) (character )?(=<quoted>)( and \g{1} (character )?(=<quoted>))? in (the|this) (string|grid|sequence)$)", "@text contains $1 $2, $3", "There is exactly one \"a\" in the string."},
  {R"(, $)", "", "There is exactly one \"b\" in the string."},

  // Points and graphs.
  {R"(^(all( the| given| of| these|\s[a-z])* (points|cells|pairs|positions|coordinates) are <distinct>|no two (given )?[a-z]+( [a-z]+s)? (coincide|are equal|(have|share|occupy|are (located )?(at|in|on)) the same (coordinates|position|cell|square|point|location))|all [a-z]+ are (located )?(in|at) <distinct> (cells|points|positions))$)",
   "@point are distinct", "No two points coincide."},
  {R"(^(all (the )?(<term> )?)?unordered pairs (<brackets> |\{[^{}]*\} )?are <distinct>$)", "the graph has no multiple edges", "All m unordered pairs are distinct."},
  {R"(^(an?|each|every) (road|edge) (always )?connects two <distinct> \w+$|^no (road|edge) connects an? \w+ (to|with) itself$)", "the graph has no loops", "Each road connects two different cities."},
  {R"(^(the|this|these) [^,_]+ (forms?|describes?|represents?|defines?) (?=an? (\w+ ){0,3}(tree|graph)$))", "the graph is ", "The roads of the country form a tree."},
  {R"(^(?=.*\b(any|every|each|all)\b.*\b(any|every|each|other)\b|.*\b(any|every|each) (two|pair))(?=.*\b((possible to|can|could|able to) (be )?(reach\w*|travel|get|go|move)|reachable|(is|exists) a (\w+ )?(path|route|way)|(are|is) connected))(?!.*\b(not|no|most|exactly|unique|if|direct(ly)?(?! or)|length|cost|only one|shortest|query|after|so that)\b).*)",
   "the graph is connected", "It is possible to travel between any two cities using some roads."},
  {R"(^(?=.*\b(any|every|each|all|same)\b.*\b(two|pair)\b)(?=.*\b(at most|no more than) one (direct )?(road|edge|bridge|\w+(?= between))\b)(?!.*\b(if|and|path)\b).*|^no (unordered )?pair( \S+ \S+)? (appears|occurs|is listed) (twice|more than once)$|^each (\w+ )?pair( of \w+| \(.*\))? (is \w+ed|appears)( in the [a-z ]+)? at most once( in the input)?$|^no two (roads|edges) (will )?connect the same pair of \w+$)",
   "the graph has no multiple edges", "There is at most one road between each pair of cities."},
};
// clang-format on

}  // namespace

std::span<const Wording> paraphrases() { return kParaphrases; }

std::string paraphrased(std::string text, std::size_t rows) {
  static const std::vector<Pattern> kPatterns = patterns_of(kParaphrases);
  static const Pattern kGroup = phrase(R"(\$(=\d))");
  for (std::size_t at = 0; at < std::min(rows, kPatterns.size()) && !text.empty(); ++at) {
    text = rewrite(kPatterns[at], text, [&](const Pattern::Match& match) {
      return rewrite(kGroup, kParaphrases[at].meaning, [&](const Pattern::Match& number) {
        return group(match, std::stoul(group(number, 1)));
      });
    });
  }
  return std::string(trim(text));
}

}  // namespace gauntlet::described
