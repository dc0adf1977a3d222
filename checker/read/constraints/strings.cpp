// How a value is written: the alphabet and the form of a string, and the decimals of a real.
#include <fmt/format.h>

#include <bitset>
#include <cmath>

#include "checker/read/constraints/phrases.hpp"
#include "checker/read/constraints/reader.hpp"
#include "judge/base/text.hpp"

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
  // "letters of the English alphabet in lower case" is narrowed by its last words.
  if (cursor.sees("english|latin? letter|letters of|(|in") &&
      cursor.sees_later("lowercase|uppercase|lower|upper|small|capital")) {
    return {};
  }
  for (const CharacterClass& row : character_classes()) {
    if (!cursor.take(row.words)) continue;
    cursor.take("english|latin|letter|letters|alphabet|alphabets|character|characters*");
    cursor.take("of|from|in english|latin alphabet");
    return characters_of(Regex(row.characters).alphabet());
  }
  return {};
}

// Of "HH:MM" and its like. Empty if it has other letters.
std::string regex_of_format(std::string_view format) {
  constexpr std::string_view kFourth = "(0[48]|[2468][048]|[13579][26])";
  static const std::pair<std::string_view, std::string> kFields[] = {
      {"yyyy-mm-dd",
       fmt::format(R"(([1-9]\d{{3}}-((0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])|(0[13-9]|1[0-2])-(29|30))"
                   R"(|(0[13578]|1[02])-31)|([1-9]\d{0}|([2468][048]|[13579][26])00)-02-29))",
                   kFourth)},
      {"mm-dd",
       R"(((0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31))"},
      {"hh", R"(([01]\d|2[0-3]))"},
      {"mm", R"([0-5]\d)"},
      {"ss", R"([0-5]\d)"},
  };
  const std::string lower = lower_case(format);
  std::string regex;
  for (std::string_view rest = lower; !rest.empty();) {
    const auto* field =
        std::ranges::find_if(kFields, [&](auto& each) { return rest.starts_with(each.first); });
    const bool is_field = field != std::end(kFields);
    if (!is_field && rest[0] >= 'a' && rest[0] <= 'z') return "";
    regex += is_field ? field->second : regex_literal(rest.substr(0, 1));
    rest.remove_prefix(is_field ? field->first.size() : 1);
  }
  return regex;
}

}  // namespace

bool Reader::alphabet(const Subject& about) {
  constexpr std::string_view kBetween =
      ",|and|or|/|either|both|only|a|an|one|of|in|from|range|following|character|characters|"
      "special|english|alphabet|:|(|)|[|]|{|}";
  if (sees(",|and|or")) return false;
  const bool only_contains =
      at > 0 && tokens[at - 1].plain.starts_with("contain") && !sees_later("only");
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
    if (more.none() && all.any() && sees("exactly; at least|most")) {
      const std::size_t counted = at;
      if (!attempt([&] { return occurrences(about); })) break;
      for (Cursor literals{tokens, counted + 2}; literals.at < at; ++literals.at) {
        if (literals.peek().is == Token::Is::quoted) more |= characters_of(literals.peek().plain);
      }
    } else if (more.none()) {
      take(kNamesOfSigns);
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
  // "s contains 'a'" says nothing of its other characters.
  if (all.none() || (all.count() == 1 && only_contains)) return false;
  Expr test{Op::made_of};
  for (int c = 0; c < 128; ++c) {
    if (all[c]) test.text += static_cast<char>(c);
  }
  for (const Term& term : about.terms) {
    if (!leaves_of(term).is_text()) return false;
    test.args = {leaves_of(term).expr};
    claim(test);
  }
  return true;
}

bool Reader::claim_match(const Terms& terms, std::string_view source) {
  Expr test{Op::matches};
  try {
    test.regex = Regex(source);
  } catch (const RegexError& error) {
    fault_at = tokens.size();
    fault = error.what();
    return false;
  }
  const std::string alphabet = test.regex.alphabet();
  for (const Term& whole : terms) {
    const Term term = leaves_of(whole);
    if (term.type.base != Kind::string) {
      fail(fmt::format("{} is no string", whole.text));
      return false;
    }
    test.args = {term.expr};
    claim(test);
    // A phrase such as "no leading zeros" leaves the alphabet and the length open.
    if (is_meaning && alphabet.size() > 90) continue;
    claim({.op = Op::made_of, .args = {term.expr}, .text = alphabet});
    const Expr length = length_of(term).expr;
    if (!is_meaning || test.regex.shortest() > 0)
      claim(make(Op::at_most, constant(test.regex.shortest()), length));
    if (const auto longest = test.regex.longest())
      claim(make(Op::at_most, length, constant(*longest)));
  }
  return true;
}

// "s represents an integer in the range [1, 10^12]". Past 18 digits, only a length is exact.
bool Reader::numerals(const Subject& about) {
  if (at < 3 || !Cursor{tokens, at - 3}.sees("represents|represent a|an integer|number"))
    return false;
  const auto ends = range();
  if (!ends) return false;
  const Expr &least = ends->first[0].expr, &most = ends->second[0].expr;
  if (least.op != Op::number || most.op != Op::number || least.number < 0 || most.number < 1)
    return false;
  const bool is_huge = most.number > 1e18L;
  const int digits =
      static_cast<int>(std::min(std::log10(most.number) + 1e-9L, 1000.0L)) + !is_huge;
  return expand(fmt::format("x.length <= {}; {} <= int(x) <= {}; x matches {}[1-9][0-9]*", digits,
                            least.number, is_huge ? "int(x)" : fmt::format("{:.0f}", most.number),
                            least.number < 1 ? "0|" : ""),
                about.terms, {});
}

// "has the format "HH:MM"", "starts with '/'"
bool Reader::string_form(const Subject& about) {
  const bool starts = take(Lead::starts);
  const bool is_end = starts || take(Lead::ends);
  if (!is_end) take("format|form of|:?");
  if (peek().is != Token::Is::quoted) return false;
  const bool is_named = at > 0 && !is_end && tokens[at - 1].plain.starts_with("form");
  const std::string literal = tokens[at++].plain;
  if (!is_end && !is_named && !take("format")) return false;
  const std::string regex = !is_end  ? regex_of_format(literal)
                            : starts ? regex_literal(literal) + ".*"
                                     : ".*" + regex_literal(literal);
  return !regex.empty() && expand("x matches " + regex, about.terms, {});
}

// "has at most 2 decimals"
bool Reader::decimals(const Subject& about) {
  take("at most");
  const Terms count = amount();
  if (count.size() != 1 || !take(Lead::decimals)) return false;
  const Expr& most = count[0].expr;
  if (most.op != Op::number || most.number < 0 || most.number > 18) return false;
  for (const Term& term : about.terms) {
    if (leaves_of(term).type.base != Kind::real) return false;
    claim({Op::decimals, {leaves_of(term).expr}, static_cast<int>(most.number)});
  }
  return !about.terms.empty();
}

}  // namespace gauntlet::reading
