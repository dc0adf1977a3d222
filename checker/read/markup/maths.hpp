// Formulas in one spelling, whether they came as TeX or as Unicode:
//
//     1 <= n, m <= 2 * 10^5    a_i != a_{i+1}    S_{1}S_2...S_N    |s|    sum_{i=1}^N A_i
//     10^-6    2^(n - 1)    (n(n - 1)) / 2    floor(n / 2)    x in {0, 1}    200000
//
// A subscript has braces unless it is one letter or a number, and no letter or digit follows it.
#pragma once

#include <string>
#include <string_view>

namespace gauntlet {

// Removes what a pair of braces holds, or else one token.
std::string_view take_tex_argument(std::string_view& tex);

// One formula, without its dollars. An unknown command is left as a word.
std::string normal_maths(std::string_view formula);

// Prose, with its formulas between dollars or in \( \) made normal, and its signs and quotes plain.
std::string with_plain_maths(std::string_view prose);

}  // namespace gauntlet
