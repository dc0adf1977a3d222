// A class: the table, and the spreadsheet.
#include "tests/formats/packages/package.hpp"

namespace support {
namespace {

class Marks : public Package {
 protected:
  Marks() {
    add({{"problem.yaml", kModern}});
    add_cases("secret", {1, 2, 3, 4});
    folder.write("class/ada/main.py", kSum);
    folder.write("class/bo/main.py", wrong_if("a == 1"));
    folder.write("class/cy/hw.zip", "");
  }
};

TEST_F(Marks, TheTableComesFirstAndFitsEightyColumns) {
  folder.write("class/" + std::string(60, 'x') + "/main.py", "def");
  for (const char* command : {"submit", "test"}) {
    const std::string text = on_problem({command, "class"}).out;
    const std::string table = text.substr(0, text.find("\n\n"));
    EXPECT_THAT(table, AllOf(testing::ContainsRegex("verdict +passed +total +score"),
                             testing::ContainsRegex("ada/main.py +AC +4 +4"),
                             testing::ContainsRegex("bo/main.py +WA +3 +4"),
                             testing::ContainsRegex("\n +CE +0 +4"),
                             testing::ContainsRegex("cy/hw.zip +JE +0 +4"),
                             Not(testing::ContainsRegex("[^\n]{81}"))));
    EXPECT_THAT(text.substr(table.size()), HasSubstr("Wrong answer on secret/1"));
  }
}

TEST_F(Marks, EveryStudentHasARowOfPlainText) {
  folder.write("=1+1,\"x\".py", "print('=2+2')");
  const Ended run = on_problem({"submit", "class", "=1+1,\"x\".py", "--format", "csv"});
  EXPECT_THAT(run.out, AllOf(testing::StartsWith("file,verdict,passed,total,score,message\n"),
                             HasSubstr("\nclass/ada/main.py,AC,4,4,,Accepted on 4 cases\n"),
                             HasSubstr("\nclass/bo/main.py,WA,3,4,,"),
                             HasSubstr("\nclass/cy/hw.zip,JE,0,4,,"),
                             HasSubstr("\n\"'=1+1,\"\"x\"\".py\",WA,0,4,,")));
  EXPECT_EQ(std::ranges::count(run.out, '\n'), 5);
}

TEST_F(Marks, NobodyIsLostToALooseFileOrToAFolderThatLooksLikeOneProgram) {
  folder.write("class/template.py", "pass");
  folder.write("class/di/hw.pdf", "");
  folder.write("class/ed.docx", "");
  const Ended loose = on_problem({"submit", "class", "--format", "csv"});
  EXPECT_THAT(loose.out, HasSubstr("\nclass/di,JE,"));
  EXPECT_THAT(loose.err, HasSubstr("class/ed.docx: is not judged"));

  folder.write("0012/ada.py", kSum);
  folder.write("0012/bo.py", "def solve(a, b):\n    return a + b\n");
  EXPECT_THAT(on_problem({"submit", "0012"}).out, HasSubstr("built as one program"));
  EXPECT_THAT(on_problem({"submit", "0012", "--format", "csv"}).out,
              AllOf(HasSubstr("ada.py,AC"), HasSubstr("bo.py,WA")));
  EXPECT_THAT(on_problem({"submit", "0012", "class/ada", "--format", "csv"}).out,
              HasSubstr("\n'0012,AC"));
}

TEST(SafeWalkMarks, ACountThatStoppedEarlySaysSo) {
  const Words command = {"submit", in_checkout("solutions/accepted/zero_one_bfs.py"),
                         in_checkout("solutions/wrong_answer/right_down_only.py")};
  EXPECT_THAT(gauntlet(command).out,
              AllOf(testing::ContainsRegex("WA +[0-9]+\\+ "), HasSubstr("--every-case")));
  EXPECT_THAT(gauntlet(command + Words{"--every-case"}).out, Not(HasSubstr("--every-case")));
}

}  // namespace
}  // namespace support
