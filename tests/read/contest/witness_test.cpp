// Statements that have several right answers, and do not say so.
#include <gtest/gtest.h>

#include "checker/read/contest/contest.hpp"

namespace gauntlet {
namespace {

bool leaves_a_choice(const std::string& output, const std::string& answer) {
  return !read_contest_statement("A story.\n## Input\nA number.\n## Output\n" + output +
                                 "\n```input1\n1\n```\n```output1\n" + answer + "\n```\n")
              .value()
              .output_rules.several_answers.empty();
}

TEST(Witness, IsToldByARangeOnWhatIsPrinted) {
  const std::string doors =
      "Print k, and then the k doors $d_i$ ($1 \\le d_i \\le n$) that you open";
  EXPECT_TRUE(leaves_a_choice(doors + ".", "2\n4 1"));
  EXPECT_FALSE(leaves_a_choice(doors + ", in increasing order.", "2\n1 4"));
  EXPECT_FALSE(leaves_a_choice("Count the pairs ($1 \\le l \\le r \\le n$) that match.", "7"));
  EXPECT_FALSE(leaves_a_choice("The s-th ($1 \\le s \\le n$) number is the cost of day s.", "7 9"));
}

TEST(Witness, IsToldByWhatFollowsAYes) {
  const std::string verdict =
      "Print NO if they cannot all sit. Otherwise print YES and their seats.";
  EXPECT_TRUE(leaves_a_choice(verdict, "YES\n2 1 3"));
  EXPECT_FALSE(leaves_a_choice("Print NO, or else YES and the least cost.", "YES\n12\nNO"));
}

}  // namespace
}  // namespace gauntlet
