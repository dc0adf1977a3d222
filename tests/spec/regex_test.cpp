// The automaton against std::regex, on all short strings.
#include "checker/spec/regex.hpp"

#include <gtest/gtest.h>

#include <regex>

namespace gauntlet {
namespace {

TEST(Regex, MatchesAsTheStandardLibraryDoes) {
  std::vector<std::string> texts = {""};
  for (std::size_t at = 0; texts[at].size() < 5; ++at) {
    for (const char c : {'a', 'b', '1', '-'}) texts.push_back(texts[at] + c);
  }
  for (const char* source :
       {"a*b", "(a|b1)+", "(a*b)?1", "(a+b)*", "a{2,3}-?", "(ab?){2,}", "a{0}b", "[^a]{0,2}",
        "[a-b-]\\d", "\\w+\\-.", "^a|b$", "(?:a|)1*", "(a*)*b", "(a?b*){2}1", "[\\d-]\\D"}) {
    const Regex own(source);
    const std::regex standard(source);
    for (const std::string& text : texts)
      ASSERT_EQ(own.matches(text), std::regex_match(text, standard)) << source << " on " << text;
  }
}

TEST(Regex, KnowsItsLengthsAndItsAlphabet) {
  const Regex both = Regex("[a-c]{2,9}") & Regex("(ab|x)*");
  EXPECT_EQ(both.shortest(), 2);
  EXPECT_EQ(both.longest(), 8);
  EXPECT_EQ(both.alphabet(), "ab");
  EXPECT_EQ(Regex("ab*").longest(), std::nullopt);
}

TEST(Regex, RefusesWhatItWouldNotObey) {
  for (const char* source : {"(a", "a)", "[a", "a**", "a+?", "(?=a)a", "(a)\\1", "\\bx", "a{3,2}",
                             "a^b", "[[:alpha:]]", "é", "(a{99}){999}", ".*a.{20}"}) {
    EXPECT_THROW(Regex{source}, RegexError) << source;
  }
}

}  // namespace
}  // namespace gauntlet
