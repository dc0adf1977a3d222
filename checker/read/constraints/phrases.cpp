// The first row that has the words and whose meaning fits the subject's type is taken.
#include "checker/read/constraints/phrases.hpp"

#include "checker/spec/rule.hpp"

namespace gauntlet::reading {
namespace {

constexpr std::string_view kNoLeadingZero =
    "no|without contain|have? any? leading zero|zeros|zeroes";

// clang-format off
constexpr Phrase kProperties[] = {
    // Comparisons.
    {"at most", "x <= y", {"n is at most 5", "5", "6"}},
    {"less|smaller than or equal to", "x <= y", {"n is less than or equal to 5", "5", "6"}},
    {"no|never exceed|exceeds", "x <= y", {"n does not exceed 5", "5", "6"}},
    {"no more|greater|larger than", "x <= y", {"n is no more than 5", "5", "6"}},
    {"at least", "x >= y", {"n is at least 5", "5", "4"}},
    {"greater|larger than or equal to", "x >= y", {"n is greater than or equal to 5", "5", "4"}},
    {"no less|smaller than", "x >= y", {"n is not less than 5", "5", "4"}},
    {"strictly? less|smaller than", "x < y", {"n is smaller than 5", "4", "5"}},
    {"strictly? greater|larger than", "x > y", {"n is strictly greater than 5", "6", "5"}},
    {"no equal to", "x != y", {"n is not equal to 5", "4", "5"}},
    {"equal|equals|exactly to?", "x == y", {"n equals 5", "5", "4"}},
    {"fit|fits|stored in|on|inside|within|into a|an? signed? 32 -? bit|bits", "-2^31 <= x < 2^31",
     {"n * 2 fits in a 32-bit integer", "1073741823", "1073741824"}},
    {"fit|fits|stored in|on|inside|within|into a|an? signed? 64 -? bit|bits", "-2^63 <= x < 2^63",
     {"n^3 fits in 64 bits", "2097151", "2097152"}},

    // Numbers and lengths.
    {"even length", "x.length % 2 == 0", {"a has even length", "[1,2]", "[1]"}},
    {"nonempty; no empty", "x.length > 0", {"a is non-empty", "[1]", "[]"}},
    {"even", "x % 2 == 0", {"n is even", "2", "3"}},
    {"odd", "x % 2 == 1", {"n is odd", "-3", "2"}},
    {"multiple|multiples|divisible of|by", "x % y == 0", {"n is a multiple of 3", "6", "7"}},
    {"divides|divisor|factor of?", "y % x == 0", {"n divides 12", "4", "5"}},
    {"prime|primes", "prime(x)", {"n is prime", "7", "9"}},
    {"nonnegative? power|powers of 2|two", "power_of_two(x)", {"n is a power of 2", "8", "6"}},
    {"positive", "x > 0", {"a has positive integers", "[1]", "[1,0]"}},
    {"nonnegative", "x >= 0", {"n is non-negative", "0", "-1"}},
    {"negative", "x < 0", {"n is negative", "-1", "0"}},
    {"nonzero", "x != 0", {"n is non-zero", "-1", "0"}},

    // Binary trees.
    {"bst", "search_tree(x)", {"root is a BST", "[2,1]", "[1,2]"}, "loose_search_tree(x)"},
    {"binary search tree|trees", "search_tree(x)", {"root is a binary search tree", "[2,1]", "[1,1]"},
     "loose_search_tree(x)"},
    {"complete binary? tree", "complete_tree(x)", {"root is a complete tree", "[1,2]", "[1,null,2]"}},
    {"perfect binary? tree", "complete_tree(x), power_of_two(x.length + 1)",
     {"root is a perfect binary tree", "[1,2,3]", "[1,2]"}},
    {"full binary? tree", "full_tree(x), x.length % 2 == 1",
     {"root is a full binary tree", "[1,2,3]", "[1,2,null,3]"}},

    // Strings.
    {"palindrome|palindromic|palindromes", "palindrome(x)", {"s is a palindrome", "'aba'", "'ab'"}},
    {"balanced|valid|regular parentheses|bracket string|sequence", "balanced(x)",
     {"s is a valid parentheses string", "'(())'", "')('"}},
    {"binary string|strings", "x matches [01]*", {"s is a binary string", "'01'", "'2'"}},
    {kNoLeadingZero, "x matches (0|[^0].*)?", {"s has no leading zeros", "'0'", "'01'"}},
    {kNoLeadingZero, "x.length == 1 or x[0] != 0", {"a has no leading zeros", "[0]", "[0,1]"}},
    {"no|without contain|have? any? leading or|and trailing spaces", "x matches ([^ ](.*[^ ])?)?",
     {"s has no leading or trailing spaces", "'a  b'", "'a '"}},
    {"separated|joined by a|one? single? space|spaces", "x matches ([^ ]+( [^ ]+)*)?",
     {"the words in s are separated by a single space", "'a b'", "'a  b'"}, "x matches  ?([^ ]+ ?)*"},
    {"valid representation? of? an? integer", R"(x matches 0|-?[1-9]\d*)",
     {"s is a valid integer", "'-10'", "'1-0'"}},
    {"valid|decimal decimal? number", R"(x matches -?(0|[1-9]\d*)(\.\d+)?)",
     {"s is a decimal number", "'0.50'", "'1.'"}},
    {"valid time|times", R"(x matches ([01]\d|2[0-3]):[0-5]\d)",
     {"s is a valid time", "'23:59'", "'24:00'"}, R"(x matches ([01]\d|2[0-3])(:?[0-5]\d){1,2})"},
    {"date|dates", R"(x has the format "YYYY-MM-DD")",
     {"s is a valid date", "'2020-02-29'", "'2100-02-29'"}},
    {"ip|ipv4 address|addresses?",
     R"(x matches ((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))",
     {"s is a valid IPv4 address", "'10.0.255.1'", "'10.0.256.1'"}},
    {"email address|addresses?", R"(x matches \w[\w.+]*@[A-Za-z0-9]+(\.[A-Za-z0-9]+)+)",
     {"s is a valid email", "'a.b@c.de'", "'a@c'"}},
    {"absolute unix? path|paths", "x matches /|(/[^/ ]+)+",
     {"s is an absolute path", "'/a/b'", "'a/b'"}, "x matches /[^ ]*"},
    {"valid|arithmetic arithmetic|math? expression",
     R"(balanced(x), x matches [( ]*(0|[1-9]\d*)[) ]*([-+*/][( ]*(0|[1-9]\d*)[) ]*)*)",
     {"s is a valid expression", "'(1+20)*3'", "'1+*2'"},
     R"(balanced(x), x matches  *(- *)?(\( *(- *)?)*\d+[) ]*([-+*/] *(\( *(- *)?)*\d+[) ]*)*)"},
};

constexpr CharacterClass kClasses[] = {
    {"english|latin? lowercase|lower|small case?", "[a-z]",
     {"s consists of lower-case English letters", "'az'", "'A'"}},
    {"english|latin? uppercase|upper|capital case?", "[A-Z]",
     {"s consists of capital letters of the Latin alphabet", "'AZ'", "'a'"}},
    {"english|latin? letter|letters|alphabet|alphabets", "[A-Za-z]",
     {"s consists of English letters", "'aZ'", "'1'"}},
    {"numeric|decimal? digit|digits", "[0-9]", {"s consists of digits", "'09'", "'a'"}},
    {"alphanumeric", "[0-9A-Za-z]", {"s is alphanumeric", "'a0Z'", "'_'"}},
    {"space|spaces", " ", {"s consists of digits and spaces", "'1 2'", "'a'"}},
    {"any? valid? printable? ascii", "[ -~]", {"s consists of printable ASCII", "'a ~'", "'\\t'"}},
    {"parentheses", "[()]", {"s consists of parentheses", "'()'", "'['"}},
    {"symbol|symbols", R"([^\w\s]|_)", {"s consists of symbols", "'#_'", "'a'"}},
};

constexpr GraphPhrase kGraphKinds[] = {
    {"tree|trees", kTreeGraph,
     {"edges form a tree", "[[0,1],[2,1],[1,3]]", "[[0,1],[1,2],[2,0]]"}},
    {"forest", kForest, {"edges form a forest", "[[0,1],[2,3]]", "[[0,1],[1,2],[2,0]]"}},
    {"connected", kConnected, {"edges is connected", "[[0,1],[2,1],[1,3]]", "[[0,1],[2,3],[3,2]]"}},
    {"simple", kNoLoops | kNoRepeats, {"edges is a simple graph", "[[0,1]]", "[[0,1],[1,0]]"}},
    {"dag", kNoDirectedCycle | kNoLoops, {"edges is a DAG", "[[0,1]]", "[[0,1],[1,0]]"}},
    {"directed acyclic", kNoDirectedCycle | kNoLoops,
     {"edges is a directed acyclic graph", "[[0,1],[0,2],[1,2]]", "[[0,1],[1,2],[2,0]]"}},
    {"acyclic", kNoCycle, {"edges is acyclic", "[[0,1]]", "[[0,1],[0,2],[1,2]]"}},
    {"directed away from root", kTreeGraph | kFromRoot,
     {"edges are directed away from the root", "[[0,1],[1,2],[1,3]]", "[[0,1],[2,1],[1,3]]"}},
};

constexpr GraphPhrase kGraphLacks[] = {
    {"self? loop|loops; self edges", kNoLoops, {"there are no self-loops", "[[0,1]]", "[[1,1]]"}},
    {"repeated|duplicate|duplicated|multiple|parallel|multi", kNoRepeats,
     {"there are no repeated edges", "[[0,1],[1,2]]", "[[0,1],[1,0]]"}},
    {"cycle|cycles", kNoCycle, {"edges has no cycles", "[[0,1]]", "[[0,1],[0,2],[1,2]]"}},
};
// clang-format on

}  // namespace

std::span<const Phrase> property_phrases() { return kProperties; }
std::span<const CharacterClass> character_classes() { return kClasses; }
std::span<const GraphPhrase> graph_kinds() { return kGraphKinds; }
std::span<const GraphPhrase> graph_lacks() { return kGraphLacks; }

}  // namespace gauntlet::reading
