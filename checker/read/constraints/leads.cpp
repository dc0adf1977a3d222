// Of the rows of one lead, the first that has the words is taken.
#include "checker/read/constraints/leads.hpp"

namespace gauntlet::reading {

std::span<const LeadRow> leads() {
  using enum Lead;
  // clang-format off
  static constexpr LeadRow kRows[] = {
    {promise, "it is also? guaranteed that?", {"It is guaranteed that n is odd", "3", "2"}},
    {promise, "you may|can also? assume that?", {"You may assume n is odd", "3", "2"}},
    {promise, "given? input|inputs|test|tests|testcases cases|data? is|are|will be? generated such|so? that",
     {"The tests are generated so that n is odd", "3", "2"}},

    {distinct, "distinct|unique|different", {"a has distinct values", "[1,2]", "[1,1]"}},
    {distinct, "no contain|have? any? duplicate|duplicates|repeated|repeats", {"a has no duplicates", "[1,2]", "[1,1]"}},
    {distinct, "occur|occurs|appear|appears at most once|one time? in? input?",
     {"each value of a occurs at most once", "[1,2]", "[1,1]"}},
    {disjoint, "nonoverlapping|disjoint intervals?", {"g has disjoint intervals", "[[1,2],[3,4]]", "[[1,3],[2,4]]"}},
    {apart, "no overlap|intersect with? each? other?",
     {"g[i].length == 2; g[i][0] < g[i][1]; g does not overlap", "[[1,2],[3,4]]", "[[1,3],[2,4]]"}},
    {ascending, "increasing|ascending|nondecreasing|nondescending|chronological", {"a is non-decreasing", "[1,1,2]", "[2,1]"}},
    {descending, "decreasing|descending|nonincreasing|nonascending", {"a is strictly descending", "[2,1]", "[2,2]"}},
    {rotated, "order? array? and|that? is? possibly? rotated", {"a is sorted and possibly rotated", "[3,1,2]", "[1,3,2]"}},
    {permutation, "permutation|permutations", {"a is a permutation", "[2,1]", "[1,3]"}},
    {member, "appear|appears|occur|occurs|exist|exists|present at? least? once?", {"n occurs in a", "2 [1,2]", "3 [1,2]"}},
    {member, "equals|equal? to? an? element|value of? one?", {"n equals an element of a", "2 [1,2]", "3 [1,2]"}},
    {lacks, "no contain|include any? value|character|letter?", {"a does not contain 2", "[1]", "[1,2]"}},
    {coprime, "coprime", {"n and k are coprime", "4 9", "6 9"}},
    {anagrams, "anagrams of each other", {"s and t are anagrams of each other", "'ab' 'ba'", "'ab' 'aa'"}},
    {same_length, "same|equal length|lengths|size", {"s and t have the same length", "'a' 'b'", "'a' 'bb'"}},
    {occurs, "appear|appears|occur|occurs exactly|only?", {"each value of a occurs exactly twice", "[1,1]", "[1,2]"}},
    {variety, "distinct|unique|different values|elements|integers|characters|letters",
     {"a has at most 2 distinct values", "[1,2,1]", "[1,2,3]"}},
    {no_repeated_letter, "no letter|character occurs|appears more than once in",
     {"no character occurs more than once in s", "'ab'", "'aa'"}},
    {no_two, "there? is|are|will? be? no two|2", {"no two values of a are equal", "[1,2]", "[1,1]"}},
    {adjacent, "adjacent|consecutive|neighboring|neighbouring", {"no two adjacent values of a are equal", "[1,2,1]", "[1,1]"}},
    {equal, "equal|identical|coincide|same", {"no two elements of a are the same", "[1,2]", "[1,1]"}},

    {starts, "starts|start|begins|begin with a? character?", {"s starts with 'a'", "'ab'", "'ba'"}},
    {ends, "ends|end with a? character?", {"s ends with 'a'", "'ba'", "'ab'"}},
    {decimals, "decimals; decimal place|places", {"x has at most 2 decimal places", "0.25", "0.125"}},

    {node_count, "total? number|count of nodes", {"the number of nodes in root is odd", "[1]", "[1,2]"}},
    {node_value, "node|nodes|treenode|listnode . val|value", {"root.length > 0; Node.val > 0", "[1]", "[0]"}},
    {node_value, "node|nodes value|values; value|values of each|all|every? node|nodes",
     {"the value of each node in root is positive", "[1]", "[0]"}},
    {total_length, "total? sum of lengths|length of all?; total length of all?",
     {"the total length of g[i] is at most 3", "[[1],[2,3]]", "[[1,2],[3,4]]"}},
    {length, "length|lengths|size of each|every|all? string|array?", {"the length of s is odd", "'a'", "'ab'"}},
    {length, "number of elements|characters in|of", {"the number of elements in a is odd", "[1]", "[1,2]"}},
    {sum, "total? sum of all?; total of all?", {"the sum of a is at most 3", "[1,2]", "[2,2]"}},
    {product, "product of all?", {"a[i] >= 1; the product of a is at most 6", "[2,3]", "[2,4]"}},
    {all_tests, "over|across|in|for all test? cases|tests|testcases|queries",
     {"the sum of n over all tests is at most 3", "3", "4"}},
    {answer, "final|correct? answer|answers|result|output", {"the answer is less than n", "3", "0"}},

    {call_count, "total? number of calls; total calls", {"the number of calls is at most 1", "put", "put get"}},
    {some_call, "there|will|be* at least one call will|be|is|made|to*", {"at least one call is made to get", "put get", "put"}},
    {first_call, "first function? call is|will always? be? to?", {"the first call is put", "put get", "get put"}},
    {rising, "increasing|nondecreasing|chronological", {"calls have strictly increasing n", "put get", "put put"}},
  };
  // clang-format on
  return kRows;
}

}  // namespace gauntlet::reading
