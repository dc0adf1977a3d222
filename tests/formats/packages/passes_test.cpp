// Multi-pass problems: the first pass doubles the sum, and the second must halve it.
#include "tests/formats/packages/package.hpp"

namespace support {
namespace {

const std::string kBothPasses = R"(words = input().split()
print(int(words[0]) // 2 if len(words) == 1 else 2 * sum(map(int, words)), flush=True)
)";

class Passes : public Package {
 protected:
  void make(const std::string& type, const std::string& last_pass = "") {
    add_cases("secret", {2, 3});
    add({{"problem.yaml", kModern + "type: " + type}, {"output_validator/v.py", R"(import os, sys
_, given, answer, feedback = sys.argv
question = open(given).read()
print(question, end='', flush=True)
got = input()
if len(question.split()) == 2:
    open(feedback + 'nextpass.in', 'w').write(got + '\n')
    open(feedback + 'kept', 'w').write(question)
    sys.exit(42)
assert os.path.exists(feedback + 'kept') and not os.path.exists(feedback + 'nextpass.in')
)" + last_pass + "\nsys.exit(42 if int(got) == int(open(answer).read()) else 43)\n"}});
  }
};

TEST_F(Passes, EachPassGetsTheValidatorsNextInput) {
  for (const char* type : {"multi-pass", "[multi-pass, interactive]"}) {
    make(type);
    expect_result(judged(kBothPasses), "AC");
    expect_result(judged(kSum), "RTE", "ValueError");
    const json wrong = judged("input()\nprint(7)");
    expect_result(wrong, "WA");
    EXPECT_THAT(wrong["failure"]["transcript"].dump(),
                AllOf(HasSubstr("2 1"), HasSubstr("pass 2")));
  }
}

TEST_F(Passes, NoFileLastsFromOnePassToTheNext) {
  make("multi-pass");
  const std::string noting =
      "import os\nassert not os.path.exists('note')\nopen('note', 'w')\n" + kBothPasses;
  expect_result(judged(noting), "AC");
  add({{"include/default/given.txt", "1"}});
  expect_result(judged("open('given.txt')\n" + noting), "AC");
}

TEST_F(Passes, TheValidatorMayNotGoOnPastItsLimitOrARejection) {
  make("multi-pass", "open(feedback + 'nextpass.in', 'w')");
  expect_result(judged(kBothPasses), "JE", "more than the 2 passes");
  expect_result(judged("print(7)"), "JE", "an output that it rejects");
}

TEST_F(Passes, TheLastPassGivesTheScore) {
  make("[multi-pass, scoring]", "open(feedback + 'score.txt', 'w').write(got)");
  EXPECT_EQ(score_of(kBothPasses), 7);
}

}  // namespace
}  // namespace support
