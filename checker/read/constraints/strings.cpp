// Properties of strings: their alphabet, their spaces, their leading zeros.
#include <fmt/format.h>

#include <bitset>
#include <cctype>

#include "checker/read/constraints/reader.hpp"

namespace gauntlet::reading {
namespace {

using Characters = std::bitset<128>;

Characters span_of(unsigned char first, unsigned char last) {
  Characters all;
  for (int c = first; c <= last && c < 128; ++c) all.set(c);
  return all;
}

Characters characters_of(std::string_view text) {
  Characters all;
  for (const char c : text) all |= span_of(c, c);
  return all;
}

// One character, quoted or a bare digit; or -1.
int single(const Token& token) {
  const bool literal = token.is == Token::Is::quoted || token.is == Token::Is::number;
  return literal && token.plain.size() == 1 ? token.plain[0] & 0x7F : -1;
}

Characters take_literal(Cursor& cursor) {
  const Token& token = cursor.peek();
  const int first = single(token);
  if (first < 0 && token.is != Token::Is::quoted) return {};
  const bool in_range = cursor.at >= 2 && cursor.tokens[cursor.at - 2].plain == "range";
  ++cursor.at;
  if (const int last = single(cursor.peek(1));
      first >= 0 && last >= 0 && cursor.take(in_range ? "," : "to|through|-|...")) {
    ++cursor.at;
    return span_of(first, last);
  }
  return characters_of(token.plain);
}

Characters take_class(Cursor& cursor) {
  const Characters lower = span_of('a', 'z'), upper = span_of('A', 'Z');
  const Characters digits = span_of('0', '9'), printable = span_of(' ', '~');
  constexpr std::string_view kLetters =
      "english|latin|letter|letters|alphabet|alphabets|character|characters*";
  // "letters of the English alphabet in lower case" is narrowed by its last words.
  const bool cased = cursor.sees_later("lowercase|uppercase|lower|upper|small|capital");
  if (cursor.take("english|latin? lowercase|lower|small case?")) {
    return cursor.take(kLetters), lower;
  }
  if (cursor.take("english|latin? uppercase|upper|capital case?")) {
    return cursor.take(kLetters), upper;
  }
  if (cursor.sees("english|latin? letter|letters|alphabet|alphabets")) {
    if (cased && cursor.sees("english|latin? letter|letters of|(|in")) return {};
    return cursor.take(kLetters), lower | upper;
  }
  if (cursor.take("numeric|decimal? digit|digits")) return digits;
  if (cursor.take("alphanumeric")) return lower | upper | digits;
  if (cursor.take("space|spaces")) return characters_of(" ");
  if (cursor.take("any? valid? printable? ascii")) return printable;
  if (cursor.take("square bracket|brackets")) return characters_of("[]");
  if (cursor.take("round bracket|brackets") || cursor.take("parentheses")) {
    return characters_of("()");
  }
  if (cursor.take("symbol|symbols")) return printable & ~(lower | upper | digits | span_of(32, 32));
  return {};
}

// "[0-9a-z]"
std::string shown(const Characters& all) {
  std::string text;
  for (int first = 0; first < 128; ++first) {
    if (!all[first]) continue;
    int last = first;
    while (last < 127 && all[last + 1]) ++last;
    text += static_cast<char>(first);
    if (last - first < 3) continue;
    text += {'-', static_cast<char>(last)};
    first = last;
  }
  return "[" + text + "]";
}

}  // namespace

bool Reader::alphabet(const Subject& about) {
  constexpr std::string_view kBetween =
      ",|and|or|/|either|both|only|a|an|one|of|in|from|range|following|character|characters|"
      "special|english|alphabet|:|(|)|[|]|{|}";
  // These count only where the character itself follows.
  constexpr std::string_view kNames =
      "letter|letters|operator|operators|plus|minus|negative|sign|dot|dots|period|slash|comma|"
      "commas|vertical|bars|"
      "asterisk|asterisks|star|stars|underscore|underscores|hyphen|hyphens|dash|bracket|brackets*";
  if (sees(",|and|or")) return false;
  Characters all;
  std::size_t end = at;
  int open = 0;
  for (std::size_t next = at; !ended();) {
    Characters more = take_class(*this);
    next = at;
    // In "digits from 1 to 9" the literals say which of the class are meant.
    take("from|in|range|:|(|[*");
    const Characters narrower = more.any() ? take_literal(*this) : Characters{};
    if (narrower.any() && (narrower & ~more).none()) more = narrower;
    at = next;
    if (more.none()) {
      take(kNames);
      more = take_literal(*this);
      if (more.none()) at = next;
    }
    if (more.any()) {
      all |= more;
      take("character|characters|letter|letters|digits?");
      end = at;
      continue;
    }
    open += sees("(|[|{") - sees(")|]|}");
    if (open == 0 && sees(")|]|}")) end = at + 1;
    if (open < 0 || !(take(kBetween) || take("letter|letters"))) break;
  }
  at = end;
  if (all.none()) return false;
  Expr test{Op::made_of};
  for (int c = 0; c < 128; ++c) {
    if (all[c]) test.text += static_cast<char>(c);
  }
  for (const Term& term : about.terms) {
    if (!leaves_of(term).is_text()) return false;
    test.args = {leaves_of(term).expr};
    claim(test);
  }
  summaries.push_back(fmt::format("{} of {}", text_of(about.terms), shown(all)));
  return true;
}

bool Reader::string_form(const Subject& about) {
  Expr test;
  std::string_view summary;
  const bool denies = take("does|do? not contain|have any?") || take("no|without any?");
  if (denies && take("leading zero|zeros|zeroes")) {
    take(",? except for? number? zero|0 itself");
    test.op = Op::numeral;
    summary = "without leading zeros";
  } else if (denies && take("leading or|and trailing spaces")) {
    test = {.op = Op::spaced, .id = kTrimmed};
    summary = "without spaces at the ends";
  } else if (denies) {  // NOLINT(bugprone-branch-clone): it keeps the rest from being tried
    return false;
  } else if (take("separated by a|one? single? space|spaces")) {
    test = {.op = Op::spaced, .id = kSingleSpaces | (prefers_second() ? 0 : kTrimmed)};
    summary = "with single spaces";
  } else if (take("balanced|valid|regular parentheses|bracket string|sequence")) {
    test.op = Op::balanced;
    summary = "balanced";
  } else if (take("palindrome|palindromic|palindromes")) {
    test.op = Op::palindrome;
    summary = "a palindrome";
  } else if (take("binary string|strings")) {
    test = {.op = Op::made_of, .text = "01"};
    summary = "of [01]";
  } else {
    return false;
  }
  for (const Term& term : about.terms) {
    if (test.op == Op::numeral && term.is_number()) continue;
    if (test.op == Op::numeral && term.type.depth == 1 && term.type.element().is_integer()) {
      claim(make(Op::either, make(Op::equal, length_of(term).expr, constant(1)),
                 make(Op::differs, element_at(term, constant(0)).expr, constant(0))));
      continue;
    }
    if (leaves_of(term).type.base != Kind::string) return false;
    test.args = {leaves_of(term).expr};
    claim(test);
  }
  summaries.push_back(fmt::format("{} {}", text_of(about.terms), summary));
  return true;
}

}  // namespace gauntlet::reading
