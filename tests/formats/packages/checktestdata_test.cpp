// The interpreter of Checktestdata scripts.
#include "tests/formats/packages/package.hpp"

namespace support {
namespace {

// Its exit status, and what it says.
std::string checked(const std::string& script, const std::string& input) {
  const Folder folder;
  const Ended run = Started({"python3", "-B", in_checkout("checker/checktestdata"),
                             folder.write("a.ctd", script)},
                            {input})
                        .wait();
  return std::to_string(run.status) + " " + run.err;
}

TEST(Checktestdata, EachCommandTakesWhatItShouldAndNoMore) {
  struct Example {
    std::string script, valid, invalid;
  };
  const Example examples[] = {
      {"INT(-2^70, 10^2 - 7/2) NEWLINE # a comment", "-1180591620717411303424\n", "98\n"},
      {"INT(-5, 5)", "0", "-0"},
      {"INT(-7/2, -7%4)", "-3", "-4"},
      {"FLOAT(0, 0.1)", "1e-1", "0.10000000000000000001"},
      {"FLOAT(0, 9)", "1.5", "01.5"},
      {"FLOATP(0, 9, 1, 2, x, FIXED) ASSERT(x * 2 == 3)", "1.50", "1.500"},
      {"INT(1, 3, n) REPI(i, n, SPACE) STRING(\"\\t\") INT(0, 9, a[i]) END ASSERT(UNIQUE(a) && i "
       "== n)",
       "2\t1 \t2", "2\t1 \t1"},
      {"WHILE(!ISEOF) IF(MATCH(\"ab\")) REGEX(\"a|a[[:digit:]]+\", s) ASSERT(STRLEN(s) < 4) ELSE "
       "SPACE END END",
       "a12 a", "a123"},
      {"SET(a[0] = 3, a[1] = 4) INT(0, 9, x) ASSERT(INARRAY(x, a) || x < 1) UNSET(a) "
       "ASSERT(!INARRAY(x, a))",
       "4", "5"},
      {"SPACE", " ", " \n"},
  };
  for (const auto& [script, valid, invalid] : examples) {
    EXPECT_EQ(checked(script, valid), "42 ") << script;
    EXPECT_THAT(checked(script, invalid), testing::StartsWith("43 line 1, column")) << script;
  }
}

TEST_F(Package, AChecktestdataScriptValidatesItsInputs) {
  add_cases("secret", {2, 30});
  add({{"problem.yaml", kModern + "constants: {most: 30}"},
       {"submissions/accepted/sum.py", kSum},
       {"input_validators/a.ctd", "\xEF\xBB\xBFINT(1, {{most}})\r\nSPACE INT(1, 1) NEWLINE\r\n"}});
  expect_verified(0, "accepted by 1 input validator");
  add_cases("secret", {31});
  expect_verified(1, "line 1, column 1: 31 is outside 1 to 30");
  add({{"input_validators/a.ctd", "INT(1, 2)\nREP(3) SPACE"}});
  expect_verified(1, "the script is faulty: line 2: expected a command, found the end");
}

}  // namespace
}  // namespace support
