// A file's name says little about its format: a README.md may hold HTML, Markdown or pasted text.
// So each parser runs only on a text that shows its markup, since it would eat the stars,
// backslashes and angle brackets of any other.
#include "checker/read/markup/plain_text.hpp"

#include <md4c-html.h>

#include <algorithm>

#include "checker/read/markup/pattern.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {

std::string_view without_surroundings(std::string_view text) {
  static const Pattern front_matter(R"(---\n(?:[\w-]+:.*\n)(?:.*\n){0,100}?---\n)");
  static const Pattern first_output("output|输出");
  static const Pattern solution(
      R"(^(?:#{1,6} |<h\d>)[* ]*+(?:my )?)"
      R"((?:solutions?\b|approach|intuition|code\b|解法|题解|解题|思路|代码))");
  front_matter.take(text);
  const auto output = first_output.find(text);
  const auto end = output ? solution.find(text, output->end) : std::nullopt;
  return end ? text.substr(0, end->begin) : text;
}

namespace {

// An indented block under the heading of a sample, which is code whatever it holds.
const std::string kIndentedSample = R"(^#{1,6} .*(?:sample|example).*\n\n++(?:(?: {4}|\t).*\n?)++)";

// People do not escape the stars of "a*b*" or of m*n*k, and mean no emphasis by them. While md4c
// runs, control characters stand in for such marks; unlike escapes, they work in code blocks too.
constexpr std::string_view kMarks = "*_`";
constexpr std::string_view kStandIns = "\x01\x02\x03";

std::string with_marks_hidden(std::string_view markdown) {
  static const Pattern literal(R"("[^"\n]*+"|(?<=[a-z0-9)\]])\*\*?(?=[a-z0-9(]))");
  static const Pattern code_or_bold(R"(\A"(`|\*\*)\w[^*`]*\1"\z)");
  std::string text(markdown);
  for (const Pattern::Match& found : literal.find_all(markdown)) {
    if (code_or_bold.is_in(found.text)) continue;
    for (std::size_t at = found.begin + (found.text[0] == '"' ? 1 : 0); at < found.end; ++at) {
      const std::size_t mark = kMarks.find(text[at]);
      if (mark != kMarks.npos && text[at - 1] != '\\') text[at] = kStandIns[mark];
    }
  }
  return text;
}

}  // namespace

std::string markdown_to_html(std::string_view markdown, bool has_html, bool has_formulas) {
  // Converters and people also indent what is no code, and that shows by the markup in it.
  static const Pattern indented_markup(
      kIndentedSample +
      R"((*SKIP)(*FAIL)|^(?: {4}| {0,3}\t)(?:"[^"\n]*+"|[^"\n])*?(?:</?[a-z]\w*+[ />]|\*\*|`|\$))");
  const std::string source = with_marks_hidden(markdown);
  std::string html;
  const auto append = [](const MD_CHAR* piece, MD_SIZE size, void* whole) {
    static_cast<std::string*>(whole)->append(piece, size);
  };
  md_html(source.data(), source.size(), append, &html,
          (indented_markup.is_in(markdown) ? MD_FLAG_NOINDENTEDCODEBLOCKS : 0) |
              (has_html ? 0 : MD_FLAG_NOHTML) |
              (has_formulas ? MD_FLAG_LATEXMATHSPANS | MD_FLAG_TABLES : 0),
          0);
  for (std::size_t mark = 0; mark < kMarks.size(); ++mark) {
    std::ranges::replace(html, kStandIns[mark], kMarks[mark]);
  }
  return html;
}

Markup markup_of(std::string_view text) {
  // A tag inside quotes is an example's string.
  static const Pattern html_mark(
      kIndentedSample +
      R"((*SKIP)(*FAIL)|"[^"\n]*+"(*SKIP)(*FAIL)|(?-i)</(?:p|pre|div|li|h\d|strong|b|code|su[pb])>|<br ?/?>)");
  static const Pattern markdown_mark(kIndentedSample +
                                     R"(|^(?:```|~~~|[ >#-]*+\*\*[^\s*])|(?<!")`[^`\n]++`)");
  static const Pattern heading_mark(R"(^#{1,6} )");
  if (!html_mark.is_in(text)) return markdown_mark.is_in(text) ? Markup::markdown : Markup::none;
  return markdown_mark.is_in(text) || heading_mark.is_in(text) ? Markup::markdown_with_html
                                                               : Markup::html;
}

Words split_sentences(std::string_view text) {
  static const Pattern gap(
      R"((?:'.'|".[^"\n]*+"|\((?:[^()\n]|\([^()\n]*+\))*+\))(*SKIP)(*FAIL))"
      R"(|(?:(?<!\.\.|\b[ie]|e\.g|e\. g|resp|etc|vs)\.|[.?!](?-i)(?= +[A-Z][a-z ]))\K ++)");
  return split(gap.replace(text, "\n"), "\n");
}

PlainText to_plain_text(std::string_view saved) {
  const std::string lines = with_plain_lines(saved);
  std::string text = valid_utf8(without_surroundings(lines));
  const Markup markup = markup_of(text);
  if (markup == Markup::none) return {with_plain_characters(text), false};
  if (markup != Markup::html) text = markdown_to_html(text, markup != Markup::markdown, false);
  return {with_plain_characters(html_to_text(text)), true};
}

}  // namespace gauntlet
