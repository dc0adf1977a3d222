// Runs the example of every row of wordings.
#include <gmock/gmock.h>

#include "checker/read/input/claims.hpp"
#include "checker/read/input/input.hpp"

namespace gauntlet::described {
namespace {

// The inputs that the examples speak of. They have no samples, which could break a rule.
constexpr std::string_view kInputs[] = {
    ("The first line contains integers n and m and a real number r. The second line contains n "
     "integers a_1, ..., a_n."),
    "The first line contains n. The second line contains a string s.",
    "The first line contains two strings s and z.",
    "The first line contains n. Each of the next n lines contains a word w_i.",
    ("The first line contains n and m. Each of the next n - 1 lines contains two integers u_i and "
     "v_i (1 <= u_i, v_i <= n)."),
    ("The first line contains t, the number of test cases. The first line of each test case "
     "contains n and m. The second line contains n integers a_1, ..., a_n. The third line "
     "contains a string s."),
    ("The first line contains n. Each of the next n lines contains an integer k, the number of "
     "rods."),
    ("The first line contains n. Each of the next n lines contains n characters. A '.' is an empty "
     "cell."),
    ("The first line contains an integer q. Each of the next q lines contains a query:\n- \"1 "
     "x\"\n- \"2 x\"\n- \"3\""),
};

bool is_read(std::string_view example) {
  return std::ranges::any_of(kInputs, [&](std::string_view input) {
    const InputReading reading =
        read_input_format({.input = std::string(input), .constraints = std::string(example)});
    return !reading.layout.empty() && std::ranges::count(reading.unread, example) == 0;
  });
}

TEST(Wordings, EachParaphraseReadsItsExample) {
  for (const Wording& row : paraphrases()) {
    const std::string example(row.example.substr(0, row.example.size() - 1));
    const std::size_t place = &row - paraphrases().data();
    EXPECT_NE(paraphrased(example, place), paraphrased(example, place + 1)) << row.pattern;
    EXPECT_TRUE(is_read(row.example)) << row.example;
  }
}

TEST(Wordings, EachAttributeReadsItsExample) {
  for (const Wording& row : attributes()) {
    EXPECT_TRUE(phrase(row.pattern).is_in(row.example)) << row.pattern;
    EXPECT_TRUE(is_read(row.example)) << row.example;
  }
}

}  // namespace
}  // namespace gauntlet::described
