// DMOJ's init.yml.
#include "tests/formats/packages/package.hpp"

namespace support {
namespace {

class Dmoj : public Package {
 protected:
  Dmoj() {
    for (const int a : {1, 2, 3, 4}) {
      add({{std::to_string(a) + ".in", std::to_string(a) + " 1\r\n"},
           {std::to_string(a) + ".out", std::to_string(a + 1) + "\r\n"}});
    }
  }
};

TEST_F(Dmoj, CasesAndBatchesHaveTheirPoints) {
  add({{"init.yml", R"(points: 5
test_cases:
- {in: 1.in, out: 1.out}
- batched: [{in: 2.in, out: 2.out}, {in: 3.in, out: 3.out}]
  points: 30
- batched: [{in: 4.in, out: 4.out}]
  points: 65
  dependencies: [1]
)"}});
  EXPECT_EQ(score_of(kSum), 100);
  EXPECT_EQ(score_of(wrong_if("a == 1")), 95);
  EXPECT_EQ(score_of(wrong_if("a == 4")), 35);
  EXPECT_EQ(score_of(wrong_if("a == 3")), 5);
}

TEST_F(Dmoj, NothingCountsAfterAFailedCaseWithoutPoints) {
  add({{"init.yml",
        "pretest_test_cases: [{in: 1.in, out: 1.out}]\ntest_cases: [{in: 2.in, out: 2.out}]\n"}});
  EXPECT_EQ(score_of(kSum), 1);
  EXPECT_EQ(score_of(wrong_if("a == 1")), 0);
}

TEST_F(Dmoj, AnArchivesNamesTellItsCases) {
  zip("sum/data.zip",
      "[z.write(f'sum/{a}.{x}', f'sum.{n}.{x}') for x in ('in', 'out') for a, n in ((1, '1'), (2, "
      "'2.1'), (3, '2.2'))]");
  add({{"init.yml", "archive: data.zip\ntest_cases: {case_points: [10, 90]}\n"}});
  EXPECT_EQ(score_of(kSum), 100);
  EXPECT_EQ(score_of(wrong_if("a == 3")), 10);
}

TEST_F(Dmoj, ItsCheckersCompareAndTheRestIsNamed) {
  const std::string cases = "test_cases: [{in: 1.in, out: 1.out}]\n";
  add({{"init.yml", cases + "checker: {name: floatsabs, args: {precision: 2}}\n"}});
  expect_result(judged("print(2.009)"), "AC");
  expect_result(judged("print(2.011)"), "WA");
  add({{"init.yml", cases}, {"1.out", "a b\n"}});
  expect_result(judged("print('a  b ')"), "AC");
  expect_result(judged("print('a\\nb')"), "WA");
  expect_result(judged("print('A b')"), "WA");
  for (const char* key :
       {"checker: mine.py", "generator: gen.cpp", "custom_judge: a.py", "file_io: {input: a}"}) {
    add({{"init.yml", cases + key}});
    EXPECT_THAT(refusal(), AllOf(HasSubstr("DMOJ's"), HasSubstr("not supported")));
  }
  add({{"init.yml", "test_cases: [{in: 1.in, output: 1.out}]\n"}});
  EXPECT_THAT(refusal(), HasSubstr("case 1 has no `out`"));
  add({{"init.yml", "test_cases: [{in: ../mine.py, out: 1.out}]\n"}});
  EXPECT_THAT(refusal(), HasSubstr("leaves the package"));
}

}  // namespace
}  // namespace support
