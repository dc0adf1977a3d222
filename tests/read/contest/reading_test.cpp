// One statement, saved in each site's markup and copied in each browser's way, must read the same.
#include <gmock/gmock.h>

#include "checker/read/contest/contest.hpp"
#include "checker/read/markup/latex.hpp"
#include "checker/read/markup/limits.hpp"
#include "checker/read/markup/maths.hpp"
#include "checker/read/markup/plain_text.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

using testing::ElementsAre;
using testing::EndsWith;

std::string saved_contest(const std::string& name) {
  return read_file(fs::path(GAUNTLET_SAVED_CONTESTS) / name);
}

// A bar stands for a line end, and Z for the space of no width under a subscript of KaTeX's.
std::string as_copied(const std::string& text) {
  return replace_all(replace_all(text, "|", "\n"), "Z", "\u200B");
}

void expect_lanterns(const std::string& text) {
  const ContestStatement statement = read_contest_statement(text).value();
  EXPECT_THAT(statement.title, EndsWith("Lanterns"));
  EXPECT_EQ(statement.legend, "Find the mean brightness of the lanterns.\n");
  EXPECT_EQ(statement.input,
            "The first line has n (1 <= n <= 2 * 10^5).\n"
            "The second has a_1, ..., a_n (a_i != a_{i+1}).\n");
  EXPECT_THAT(statement.samples,
              ElementsAre(ContestSample{"2\n1 4\n", "2.5\n"}, ContestSample{"1\n7\n", "7.0\n"}));
  EXPECT_EQ(statement.seconds, 1.5);
  EXPECT_EQ(statement.memory_bytes, 512 << 20);
  EXPECT_EQ(statement.output_rules.relative_tolerance, 1e-6);
}

TEST(ContestMarkup, ReadsTheSameInEachForm) {
  for (const char* name : {"codeforces.html", "atcoder.html", "cses.html", "kattis.html",
                           "fenced.md", "polygon.tex", "pdf.txt"}) {
    SCOPED_TRACE(name);
    expect_lanterns(saved_contest(name));
    expect_lanterns("\uFEFF" + replace_all(saved_contest(name), "\n", "\r\n"));
  }
}

TEST(ContestMarkup, ReadsMathJaxAsBrowsersCopyIt) {
  for (const std::string input :
       {"The first line has n| (1≤n≤2⋅105|).||The second has a1,…,an| (ai≠ai+1|).",
        "The first line has 𝑛 (1≤𝑛≤2⋅105).||The second has 𝑎1,…,𝑎𝑛 (𝑎𝑖≠𝑎𝑖+1).",
        "The first line has nn (1≤n≤2⋅1051≤n≤2⋅105).||"
        "The second has a1,…,ana1,…,an (ai≠ai+1ai≠ai+1)."}) {
    SCOPED_TRACE(input);
    const std::string text = as_copied(
        "Home|Tutorial|B. Lanterns|time limit per test1.5 seconds|"
        "memory limit per test512 megabytes|input|standard input|output|standard output|"
        "Find the mean brightness of the lanterns.||Input|" +
        input +
        "||Output|Print the mean. Its absolute or relative error may be at most 10−6.||"
        "Examples|InputCopy|2|1 4|OutputCopy|2.5|InputCopy|1|7|OutputCopy|7.0|"
        "Codeforces (c) Copyright|The platform");
    expect_lanterns(text);
    EXPECT_TRUE(read_contest_statement(text).value().may_be_flattened);
  }
}

TEST(ContestMarkup, RestoresOnlyTheSubscriptsThatACopyShows) {
  const auto statement = read_contest_statement(
      as_copied("Input|Take p2,p3,…,pn| (1≤pi≤n2|, pn=1|), bi,1,…,bi,ki| and characters + and "
                "-.||Output|Print it.|Example|Input|1|Output|1"));
  EXPECT_EQ(statement.value().input,
            "Take p_2, p_3, ..., p_n (1 <= p_i <= n2, p_n = 1), b_{i,1}, ..., b_{i,k_i} and "
            "characters \"+\" and \"-\".\n");
}

TEST(ContestMarkup, ReadsKaTeXAsBrowsersCopyIt) {
  const auto page = [](const std::string& input, const std::string& error,
                       const std::string& explanation) {
    return as_copied(
        "Tasks|Editorial|B - Lanterns Editorial|Time Limit: 1.5 sec / Memory Limit: 512 MB||"
        "Problem Statement|Find the mean brightness of the lanterns.||Input|" +
        input + "||Output|Print the mean. Its absolute or relative error may be at most |" + error +
        " .||Sample Input 1|Copy|2|1 4|Sample Output 1|Copy|2.5|" + explanation +
        " is the sum.||Sample Input 2|Copy|1|7|Sample Output 2|Copy|7.0|Rule|Glossary");
  };
  expect_lanterns(
      page("The first line has |n (|1≤n≤2×10 |5| ).||"
           "The second has |a |1|Z| ,…,a |n|Z|  (|a |i|Z| |\uE020|=a |i+1|Z| ).",
           "10 |−6|", "1+4"));
  expect_lanterns(
      page("The first line has |n|n (|1|≤|n|≤|2|×|10|5|1≤n≤2×10 |5| ).||"
           "The second has |a|1|,|…|,|a|n|a |1|Z| ,…,a |n|Z|  "
           "(|a|i|≠|a|i|+|1|a |i|Z| |\uE020|=a |i+1|Z| ).",
           "10|−|6|10 |−6|", "1|+|4|1+4"));
}

TEST(ContestMarkup, ReadsACopyOfCses) {
  for (const std::string input :
       {"The first line has n (1≤n≤2⋅10^5).||The second has a1,…,an (ai≠ai+1).",
        "The first line has n (1 \\le n \\le 2 \\cdot 10^5).|"
        "The second has a_1, \\dots, a_n (a_i \\ne a_{i+1})."}) {
    expect_lanterns(as_copied(
        "Lanterns|Task|Statistics|Time limit: 1.50 s Memory limit: 512 MB|"
        "Find the mean brightness of the lanterns.|Input|" +
        input +
        "|Output|Print the mean. Its absolute or relative error may be at most 10^-6.|"
        "Example|Input:||2|1 4|Output:||2.5|Input:||1|7|Output:||7.0|Introductory Problems"));
  }
}

TEST(ContestMarkup, KeepsTheLinesOfAFormat) {
  const std::string samples = "<h3>Sample Input</h3><pre>1</pre><h3>Sample Output</h3><pre>1</pre>";
  const std::string expected = "Given in this format:\n```\nH W\nS_{1,1}...S_{1,W}\n...\n```\n";
  for (const std::string& text :
       {"<h3>Input</h3><p>Given in this format:</p><pre><var>H</var> <var>W</var>\n"
        "<var>S_{1,1}\\ldots S_{1,W}</var>\n<var>\\vdots</var>\n</pre>" +
            samples,
        "## Input\nGiven in this format:\n\n> $H$ $W$\n>\n> $S_{1,1}\\ldots S_{1,W}$\n>\n"
        "> $\\vdots$\n\n" +
            samples,
        as_copied("Input|Given in this format:||H |W|S |1,1|Z| …S |1,W|Z| |⋮|"
                  "Sample Input|1|Sample Output|1")}) {
    EXPECT_EQ(read_contest_statement(text).value().input, expected);
  }
}

TEST(ContestMarkup, LeavesSamplesAsTheyAre) {
  const auto samples = [](const std::string& text) {
    return read_contest_statement(text).value().samples;
  };
  const std::string sample = "$a$ **b** `c`\n\nstory\n";
  const ContestSample same{sample, sample};
  EXPECT_THAT(samples("```input1\n" + sample + "```\n```output1\n" + sample + "```\n"),
              ElementsAre(same));
  EXPECT_THAT(samples("Input\nA text.\nExample\nInput\n" + sample + "Output\n" + sample),
              ElementsAre(same));
  EXPECT_THAT(samples("Sample Input 1\n2\nSample Output 1\nCase 1: no way\nCase 2: no way\n"
                      "Both roads are closed.\n"),
              ElementsAre(ContestSample{"2\n", "Case 1: no way\nCase 2: no way\n"}));
}

// A copy has no gap between an output and the words after it.
ContestStatement copy_with(const std::string& output, const std::string& after) {
  return read_contest_statement(
             as_copied("Problem Statement|The rule: a |i|Z|  is kept.|Input|One number.|Output|" +
                       output + "|Sample Input 1|1|Sample Output 1|" + after))
      .value();
}

TEST(ContestMarkup, EndsACopiedOutputWhereItsExplanationStarts) {
  for (const char* after : {"Rule|Glossary", "No |X is good enough.", "A level-|2 board is shown.",
                            "3 |2| =9, as was said."}) {
    EXPECT_THAT(copy_with("Print N lines.", std::string("No|") + after).samples,
                ElementsAre(ContestSample{"1\n", "No\n"}))
        << after;
  }
}

TEST(ContestMarkup, LeavesOutACopiedSampleWhoseEndIsInDoubt) {
  const char* const rows[][2] = {{"Print the answer.", "4|7|These are the sums."},
                                 {"Print the answer.", "When |x=1, all is erased."},
                                 {"Print N lines.", "4|(1,2)||These are the pairs."},
                                 {"Print N lines.", "x..|xo.|..."},
                                 {"Print N lines.", "Copy||H|H has no doors.|"}};
  for (const auto& [output, after] : rows) {
    const ContestStatement statement = copy_with(output, after);
    EXPECT_THAT(statement.samples, testing::IsEmpty()) << after;
    EXPECT_THAT(statement.unread_samples, testing::SizeIs(1));
  }
}

TEST(ContestMarkup, DecodesEntitiesInFencesOnlyAmongHtml) {
  const std::string fences = "```input1\n1\n```\n```output1\n&lt;&amp;\n```\n";
  EXPECT_EQ(read_contest_statement("<p>Compare.</p>\n\n" + fences).value().samples.at(0).answer,
            "<&\n");
  for (const std::string legend : {"", "Compare 10<sup>5</sup>.<br>\n\n"})
    EXPECT_EQ(read_contest_statement(legend + fences).value().samples.at(0).answer, "&lt;&amp;\n");
}

TEST(ContestMarkup, TakesAnIndentedSampleAsCode) {
  for (const std::string line : {"abc", "<b>x</b>", "`$a$`", "&lt;"}) {
    const auto statement = read_contest_statement("# Task\n\n## Sample Input 1\n\n    " + line +
                                                  "\n    2\n\n## Sample Output 1\n\n    3\n");
    EXPECT_EQ(statement.value().samples.at(0).input, line + "\n2\n");
  }
}

TEST(Sentences, EndOutsideQuotesAndBrackets) {
  EXPECT_THAT(
      split_sentences("Use \". \" (or not. Never) e.g. here. n! is big! Take a_1 ... a_n.\nDone"),
      ElementsAre("Use \". \" (or not. Never) e.g. here.", "n! is big!", "Take a_1 ... a_n.",
                  "Done"));
}

TEST(ContestMarkup, SaysWhenSamplesDoNotPair) {
  const auto statement = read_contest_statement("```input1\n1\n```\n").value();
  EXPECT_THAT(statement.unread_samples,
              ElementsAre("it shows 1 sample input and 0 sample outputs"));
}

TEST(ContestMarkup, IsNoOtherText) {
  for (const char* text :
       {"", "# Tool\n## Input\nA file of names.\n## Output\nThe names, sorted.\n",
        "Example 1:\nInput: n = 2\nOutput: 4\nConstraints:\n1 <= n <= 9\n",
        "Input\n[\"Stack\", \"pop\"]\n[[], []]\nOutput\n[null, 1]\nConstraints:\n1 <= n <= 9\n",
        "Input:\nA number up to 9.\nOutput:\nTwice that.\nExample 1:\nInput: n = 2\nOutput: 4\n"}) {
    EXPECT_FALSE(read_contest_statement(text).has_value()) << text;
  }
}

TEST(ContestMarkup, RefusesWhatItCannotRead) {
  EXPECT_THROW(read_contest_statement(saved_contest("fenced.md") + saved_contest("fenced.md")),
               StatementError);
  EXPECT_THROW(read_contest_statement(std::string(kMaxPageBytes + 1, 'a')), StatementError);
  std::string powers;
  for (int depth = 0; depth < 300; ++depth) powers += "2^{";
  EXPECT_THROW(normal_maths(powers), StatementError);
}

TEST(Maths, HasOneSpelling) {
  const std::pair<const char*, const char*> rows[] = {
      {R"(-10^{18}\leqq x,y\lt 200\,000)", "-10^18 <= x, y < 200000"},
      {R"(M \le \frac{N(N-1)}2)", "M <= (N(N - 1)) / 2"},
      {R"(\displaystyle\sum_{i=1}^N\lvert S_i\rvert \le 2{,}000)", "sum_{i=1}^N|S_i| <= 2000"},
      {R"(\sum{n} \le 2^{n-1})", "sum n <= 2^(n - 1)"},
      {R"(\mathrm{query}_i \in \{1,100\})", "query_i in {1, 100}"},
      {R"(\left\lfloor n/2 \right\rfloor)", "floor(n / 2)"},
      {R"(S_1S_2\dots S_N)", "S_{1}S_2...S_N"},
  };
  for (const auto& [tex, plain] : rows) EXPECT_EQ(normal_maths(tex), plain);
  EXPECT_EQ(with_plain_maths("from $5 to $10"), "from $5 to $10");
}

TEST(Latex, WhatIsRemovedEndsACommand) {
  EXPECT_EQ(visible_latex("\\le%\nn \\dots\\iffalse x\\fi\\iftrue\\fi{} a%\nb \\\\c%\nd", {}, {}),
            "\\le n \\dots{} ab \\\\cd");
}

}  // namespace
}  // namespace gauntlet
