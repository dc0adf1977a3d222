// Texts past the limits, and texts that are scrambled.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "tests/read/soundness.hpp"

namespace gauntlet {
namespace {

using testing::HasSubstr;

std::string repeated(std::string_view piece, int count) {
  std::string text;
  while (count-- > 0) text += piece;
  return text;
}

std::string refusal_of(const std::string& text) {
  try {
    read_statement(text);
  } catch (const StatementError& error) {
    return error.what();
  }
  return "";
}

TEST(StatementLimits, AreNamedWhenPassed) {
  EXPECT_THAT(refusal_of(std::string(kMaxStatementBytes + 1, 'a')), HasSubstr("1 MiB"));
  EXPECT_THAT(refusal_of(repeated("<p>a</p>", 5001)), HasSubstr("10,000 tags"));
  EXPECT_EQ(refusal_of(repeated("<div>", kMaxStatementDepth) + "</div>"), "");
  EXPECT_THAT(refusal_of(repeated("<div>", kMaxStatementDepth + 1) + "</div>"),
              HasSubstr("200 deep"));
  EXPECT_THAT(refusal_of(repeated("> ", 300) + "`a`"), HasSubstr("200 deep"));
  // The end tags close nothing, which a count of them cannot see.
  EXPECT_THAT(refusal_of(repeated("<span><div></span></div>", 500)), HasSubstr("200 deep"));
  EXPECT_THAT(refusal_of(std::string("\xFF\xFEI\0n\0", 6)), HasSubstr("UTF-16"));
}

TEST(StatementLimits, CountOnlyWhatNests) {
  for (const char* flat : {"<wbr><input type=checkbox><col><source>", "<!-- <div> -->",
                           "<script>if (a<b) write('<div>')</script>"})
    EXPECT_EQ(refusal_of("<p>a</p>" + repeated(flat, 300)), "") << flat;
  EXPECT_EQ(refusal_of("<p>a</p><svg>" + repeated("<path/>", 300)), "");
}

TEST(StatementMarkup, LeavesCodeBlocksLiteral) {
  for (const char* block : {"    Input: s = \"&amp;\\\\\"\n    Output: 6\n",
                            "```\nInput: s = \"&amp;\\\\\"\nOutput: 6\n```\n"}) {
    const Statement statement = read_statement(std::string("Measure `s`.\n\n") + block);
    EXPECT_THAT(write_case(statement.examples.at(0)), HasSubstr("\"&amp;\\\\\""));
  }
}

TEST(StatementLimits, ListsThatNestTooDeepAreUnread) {
  const Statement statement = read_statement("Input: a = " + repeated("[", 9999) + "\nOutput: 1");
  ASSERT_EQ(statement.unread.size(), 1U);
  EXPECT_THAT(statement.unread[0].reason, HasSubstr("32 deep"));
}

RC_GTEST_PROP(ScrambledText, IsReadSoundly, ()) {
  const std::vector<std::string> pieces = {"\nInput: ",
                                           "\nOutput: ",
                                           "\nInput: a = [1,\"x\"]\nOutput: 2",
                                           "\nExample 1:",
                                           "\n输入：",
                                           "\nConstraints:\n",
                                           "\n- ",
                                           "\n",
                                           " ",
                                           "a = ",
                                           "[",
                                           "]",
                                           ",",
                                           "，",
                                           "\"",
                                           "“",
                                           "'",
                                           "\\",
                                           "1",
                                           "-",
                                           ".",
                                           "e9",
                                           "null",
                                           "<p>",
                                           "</p>",
                                           "<li>",
                                           "<sup>",
                                           "<table>",
                                           "**",
                                           "`",
                                           "```",
                                           "# ",
                                           "/*",
                                           "*/",
                                           "//",
                                           "$",
                                           "⁵",
                                           "\xE4",
                                           "\x01",
                                           "return any order",
                                           "also accepted"};
  std::string text;
  for (const std::string& piece :
       *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces))) {
    text += piece;
  }
  RC_ASSERT(is_read_soundly(text));
}

}  // namespace
}  // namespace gauntlet
