// A line break may end a paragraph, as in pasted text, or only wrap it, as in a comment.
#include "checker/read/leetcode/prose.hpp"

#include "checker/read/leetcode/notation.hpp"
#include "checker/read/markup/maths.hpp"
#include "checker/read/markup/pattern.hpp"
#include "checker/read/markup/plain_text.hpp"

namespace gauntlet {
namespace {

bool take_bullet(std::string_view& line) {
  static const Pattern bullet(R"((?:[-*+]|\d{1,2}\.)(?:[ \t]++|$)|(?:•|·|◦)[ \t]*+)");
  return bullet.take(line).has_value();
}

// What is copied or saved along with a statement, but is no part of it.
bool is_page_furniture(std::string_view line) {
  static const Pattern furniture(
      R"(#+ |https?://\S++$|@lc |(?:easy|medium|hard|solved|attempted|topics|companies|hint ?\d*)"
      R"(|premium lock icon|accepted|submissions|similar questions|中文文档|english version|简单)"
      R"(|中等|困难|已解答|相关标签|相关企业|提示 ?\d*|通过次数.*)$|seen this question|related topics)"
      R"(|面试中遇到过|来源：|definition for |leetcode submit region)");
  return furniture.take(line).has_value();
}

bool continues(std::string_view previous, std::string_view line) {
  static const Pattern finished(R"((?:[.:?!]|。|：|？|！)\z)");
  static const Pattern formula(R"(\A[^ ]++ [<>=]=? )");
  constexpr std::size_t kShortestWrappedLine = 60;
  return previous.size() >= kShortestWrappedLine && !formula.is_in(line) &&
         !finished.is_in(previous.substr(previous.size() - 3));
}

void append_wrapped(std::string& paragraph, std::string_view line) {
  const bool is_chinese = !paragraph.empty() && (paragraph.back() & line[0] & 0x80) != 0;
  if (!paragraph.empty() && !is_chinese) paragraph += ' ';
  paragraph += line;
}

// Markdown that people write themselves often has its formulas in TeX.
std::string without_tex(std::string line) {
  if (std::ranges::count(line, '$') < 2 || contains(line, "'$'")) return line;
  static const Pattern subscript(R"(_\{?([ijk\d])\b\}?)");
  return subscript.replace(with_plain_maths(line), "$1");
}

}  // namespace

std::string take_title(std::string_view& opening) {
  static const Pattern title(R"(^[ \t]*+(?:#+ ++(?!description|problem$|题目)(.+))"
                             R"(|((?:\d++\.|\[\d++\]) .{1,100})$))");
  static const Pattern sentence(R"([a-z]{2}\.$|。)");
  const auto found = title.find(opening);
  if (!found || sentence.is_in(opening.substr(0, found->begin))) return "";
  opening.remove_prefix(found->end);
  return std::string(trim(found->groups.back()));
}

Words paragraphs_of(std::string_view text) {
  Words paragraphs;
  for (std::string_view previous; !text.empty();) {
    const std::string_view whole = trim(take_line(text));
    std::string_view line = whole;
    const bool is_item = take_bullet(line);
    if (line.empty() || is_page_furniture(line)) {
      previous = {};
      continue;
    }
    if (is_item || !continues(previous, line)) paragraphs.emplace_back();
    append_wrapped(paragraphs.back(), line);
    previous = whole;
  }
  return paragraphs;
}

Words sentences_of(const Words& paragraphs) {
  static const Pattern chinese_stop("(。|！|？) *+");
  static const Pattern space_in_chinese(R"((?<=[\x80-\xBF]) ++(?=[\xE3-\xEF]))");
  // Phrases with several gaps take more than linear time to look for.
  constexpr std::size_t kMaxSentenceBytes = 1000;
  Words sentences;
  for (const std::string& paragraph : paragraphs) {
    const std::string joined = space_in_chinese.replace(paragraph, "");
    for (const std::string& sentence : split_sentences(chinese_stop.replace(joined, "$1\n")))
      sentences.push_back(sentence.substr(0, kMaxSentenceBytes));
  }
  return sentences;
}

Words constraint_lines(std::string_view text) {
  static const Pattern like_a_constraint(R"([<>=]=|≤| < |\w\[i\]|consists? of|unique|guaranteed)");
  static const Pattern new_sentence(
      R"(\A(?:(?-i)[A-Z]|[\xE4-\xE9]|\S++ (?:is|are|consists?|contains?) ))");
  Words lines;
  bool in_bullets = false;
  bool after_gap = true;
  for (std::string_view previous; !text.empty();) {
    const std::string_view whole = trim(take_line(text));
    std::string_view line = whole;
    const bool is_item = take_bullet(line);
    if (line.empty()) {
      after_gap = true;
      continue;
    }
    if (is_page_furniture(line)) break;
    const bool is_apart = after_gap && !is_item && !lines.empty();
    if (is_apart && (in_bullets || !like_a_constraint.is_in(line))) break;
    const bool is_wrapped = in_bullets || (continues(previous, line) && !new_sentence.is_in(line));
    if (is_item || after_gap || !is_wrapped) lines.emplace_back();
    append_wrapped(lines.back(), line);
    in_bullets = is_item || (in_bullets && !after_gap);
    after_gap = false;
    previous = whole;
  }
  for (std::string& line : lines) line = without_tex(std::move(line));
  return lines;
}

}  // namespace gauntlet
