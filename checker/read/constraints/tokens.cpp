// Splits a line into tokens, whether it came from a browser or from a keyboard.
#include "checker/read/constraints/tokens.hpp"

#include <fmt/format.h>

#include <cctype>
#include <cmath>

#include "judge/base/text.hpp"

namespace gauntlet::reading {
namespace {

// Where one spelling starts another, the longer comes first. An empty meaning is a space.
constexpr std::pair<std::string_view, std::string_view> kSpellings[] = {
    {"<=", "<="},   {">=", ">="}, {"==", "=="},   {"!=", "!="},   {"=", "=="},    {"**", "^"},
    {"&&", "and"},  {"||", "or"}, {"...", "..."}, {"..", "..."},  {"…", "..."},   {"≤", "<="},
    {"≦", "<="},    {"⩽", "<="},  {"≥", ">="},    {"≧", ">="},    {"≠", "!="},    {"×", "*"},
    {"·", "*"},     {"⋅", "*"},   {"−", "-"},     {"–", "-"},     {"∑", "sum"},   {"Σ", "sum"},
    {"$", ""},      {"`", ""},    {"\u00A0", ""}, {"\u2009", ""}, {"\u202F", ""}, {"\u200B", ""},
    {"\uFEFF", ""}, {"•", ""},
};
constexpr std::string_view kSuperscripts[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
constexpr std::pair<std::string_view, std::string_view> kQuotes[] = {
    {"'", "'"}, {"\"", "\""}, {"‘", "’"}, {"“", "”"}};

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; }

struct Tokenizer {
  std::string_view line;
  std::size_t at = 0;
  std::size_t start = 0;
  bool spaced = false;
  int square_brackets = 0;
  bool in_subscript = false;
  std::vector<Token> tokens;

  char ahead(std::size_t by = 0) const { return at + by < line.size() ? line[at + by] : '\0'; }

  bool take(std::string_view text) {
    if (!line.substr(at).starts_with(text)) return false;
    at += text.size();
    return true;
  }

  void add(Token::Is is, std::string_view text, std::string_view plain, Number number = 0) {
    tokens.push_back({is, std::string(text), std::string(plain), number, start, spaced});
    spaced = false;
  }

  void symbol(std::string_view text) {
    square_brackets += (text == "[") - (text == "]");
    add(is_letter(text[0]) ? Token::Is::word : Token::Is::symbol, text, text);
  }

  void number() {
    std::string digits;
    const auto run = [&] {
      do digits += line[at++];
      while (is_digit(ahead()));
    };
    run();
    // Within brackets, [1,100] is two numbers.
    while (square_brackets == 0 && ahead() == ',' && is_digit(ahead(1)) && is_digit(ahead(2)) &&
           is_digit(ahead(3)) && !is_digit(ahead(4))) {
      ++at;
      run();
    }
    if (ahead() == '.' && is_digit(ahead(1))) run();
    if (ahead() == 'e' || ahead() == 'E') {
      if (contains("+-", std::string(1, ahead(1))) && is_digit(ahead(2))) digits += line[at++];
      if (is_digit(ahead(1))) run();
    }
    add(Token::Is::number, digits, digits, std::strtold(digits.c_str(), nullptr));
    if (take("-bit")) symbol("bit");
  }

  // "does not have" is "no have".
  void denial() {
    if (!tokens.empty() && is_one_of(tokens.back().plain, {"do", "does"})) tokens.pop_back();
    symbol("no");
  }

  void word() {
    std::string text;
    while (true) {
      while (is_letter(ahead()) || is_digit(ahead()) || (ahead() == '_' && ahead(1) != '{')) {
        text += line[at++];
      }
      const bool joins = lower_case(text) == "non" && (take("-") || take(" "));
      if (!joins && !take("\u200B")) break;
    }
    const std::string plain = lower_case(text);
    if (plain.ends_with('n') && (take("'t") || take("’t"))) {
      add(Token::Is::word, text, plain.substr(0, plain.size() - 1));
      return denial();
    }
    if (plain == "not") return denial();
    if (plain != "the") add(Token::Is::word, text, plain);
    if (is_one_of(plain, {"lower", "upper", "self", "linked", "follow", "multi", "well"})) {
      spaced = take("-");
    }
  }

  bool quoted() {
    for (const auto& [open, close] : kQuotes) {
      if (!line.substr(at).starts_with(open)) continue;
      const std::size_t inside = at + open.size();
      if (line.substr(inside).starts_with('\\') && contains("\"'\\", line.substr(inside + 1, 1)) &&
          line.size() > inside + 2 && line.substr(inside + 2).starts_with(close)) {
        at = inside + 2 + close.size();
        add(Token::Is::quoted, line.substr(start, at - start), line.substr(inside + 1, 1));
        return true;
      }
      // The first character may be a quote itself.
      const std::size_t end = line.find(close, inside + 1);
      if (end == line.npos) return false;
      at = end + close.size();
      add(Token::Is::quoted, line.substr(start, at - start), line.substr(inside, end - inside));
      if (ahead() == 's' && !is_letter(ahead(1))) ++at;
      return true;
    }
    return false;
  }

  bool superscript() {
    std::string digits;
    for (int digit = 0; digit < 10; ++digit) {
      if (!take(kSuperscripts[digit])) continue;
      digits += static_cast<char>('0' + digit);
      digit = -1;
    }
    if (digits.empty()) return false;
    symbol("^");
    add(Token::Is::number, digits, digits, std::strtold(digits.c_str(), nullptr));
    return true;
  }

  // a_{i,j} is a[i][j].
  bool subscript() {
    if (take("_{")) {
      in_subscript = true;
      symbol("[");
    } else if (in_subscript && take(",")) {
      symbol("]");
      symbol("[");
    } else if (in_subscript && take("}")) {
      in_subscript = false;
      symbol("]");
    }
    return at > start;
  }

  void next() {
    start = at;
    if (std::isspace(static_cast<unsigned char>(ahead())) != 0) {
      spaced = true;
      ++at;
      return;
    }
    if (is_digit(ahead())) return number();
    if (is_letter(ahead())) return word();
    if (!spaced && at > 0 && std::isalnum(static_cast<unsigned char>(line[at - 1])) != 0 &&
        (take("'s") || take("’s"))) {
      if (!tokens.empty() && tokens.back().plain == "it") symbol("is");
      return;
    }
    if (quoted() || superscript() || subscript()) return;
    for (const auto& [spelling, meaning] : kSpellings) {
      if (!take(spelling)) continue;
      if (!meaning.empty()) return symbol(meaning);
      spaced = true;
      return;
    }
    do ++at;
    while ((ahead() & 0xC0) == 0x80);
    symbol(line.substr(start, at - start));
  }
};

bool is_alternative(const Token& token, std::string_view alternatives) {
  if (token.is == Token::Is::quoted || token.is == Token::Is::end) return false;
  if (alternatives.size() == 1) return token.plain == alternatives;
  for (std::size_t start = 0; start < alternatives.size();) {
    const std::size_t end = std::min(alternatives.find('|', start), alternatives.size());
    if (token.plain == alternatives.substr(start, end - start)) return true;
    start = end + 1;
  }
  return false;
}

}  // namespace

std::vector<Token> tokenize(std::string_view line) {
  Tokenizer tokenizer{line};
  while (tokenizer.at < line.size()) tokenizer.next();
  tokenizer.start = line.size();
  tokenizer.add(Token::Is::end, "", "");
  return std::move(tokenizer.tokens);
}

std::vector<std::string> restore_powers(std::vector<Token>& tokens) {
  std::vector<std::string> changes;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    Token& token = tokens[at];
    if (token.is != Token::Is::number || token.text.find_first_of(".eE") != std::string::npos) {
      continue;
    }
    if (at > 0 && is_one_of(tokens[at - 1].plain, {"==", "!="})) continue;
    const bool of_ten = (token.number >= 103 && token.number <= 109) ||
                        (token.number >= 1010 && token.number <= 1018);
    if (!of_ten && !is_one_of(token.text, {"230", "231", "232", "253", "260", "263"})) continue;
    if (token.text[0] == '0') continue;
    const std::string exponent = token.text.substr(of_ten ? 2 : 1);
    const std::string power = fmt::format("{}^{}", of_ten ? 10 : 2, exponent);
    changes.push_back(fmt::format("{} as {}", token.text, power));
    token.number = calculate(Op::power, of_ten ? 10 : 2, std::stoi(exponent));
    token.text = token.plain = power;
  }
  return changes;
}

std::optional<std::size_t> Cursor::end_of(std::string_view phrases, std::size_t start) const {
  const std::size_t parting = phrases.find("; ");
  std::size_t end = start;
  for (std::string_view phrase = phrases.substr(0, parting); !phrase.empty();) {
    std::string_view word = phrase.substr(0, phrase.find(' '));
    phrase.remove_prefix(std::min(word.size() + 1, phrase.size()));
    const bool repeats = word.size() > 1 && word.back() == '*';
    const bool optional = repeats || (word.size() > 1 && word.back() == '?');
    if (optional) word.remove_suffix(1);
    const std::size_t before = end;
    while (end < tokens.size() && is_alternative(tokens[end], word) && (repeats || end == before))
      ++end;
    if (end == before && !optional)
      return parting == phrases.npos ? std::nullopt : end_of(phrases.substr(parting + 2), start);
  }
  return end;
}

bool Cursor::take(std::string_view phrases) {
  const std::optional<std::size_t> end = end_of(phrases, at);
  at = end.value_or(at);
  return end.has_value();
}

bool Cursor::sees_later(std::string_view phrases) const {
  for (std::size_t start = at; start + 1 < tokens.size(); ++start) {
    if (end_of(phrases, start)) return true;
  }
  return false;
}

bool Cursor::take(Lead lead) {
  return std::ranges::any_of(leads(),
                             [&](auto& row) { return row.lead == lead && take(row.words); });
}

bool Cursor::sees(Lead lead) const {
  return std::ranges::any_of(leads(),
                             [&](auto& row) { return row.lead == lead && sees(row.words); });
}

bool Cursor::sees_later(Lead lead) const {
  return std::ranges::any_of(leads(),
                             [&](auto& row) { return row.lead == lead && sees_later(row.words); });
}

std::string Cursor::text_from(std::size_t start) const {
  std::string text;
  for (std::size_t index = start; index < at; ++index) {
    if (index > start && tokens[index].spaced) text += ' ';
    text += tokens[index].text;
  }
  return text;
}

}  // namespace gauntlet::reading
