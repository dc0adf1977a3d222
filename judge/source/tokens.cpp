#include "judge/source/tokens.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <span>

#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
constexpr std::string_view kZeroWidthSpace = "\xE2\x80\x8B";

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool is_letter(char letter) {
  return std::isalpha(letter & 0x7f) != 0 || letter == '_' || letter == '$' || (letter & 0x80) != 0;
}

// Each of these measures what starts the text, and gives 0 if it is something else.

std::size_t through(std::string_view text, std::string_view close, std::size_t from) {
  const std::size_t at = text.find(close, from);
  return at == text.npos ? text.size() : at + close.size();
}

std::size_t space_length(std::string_view text) {
  for (const std::string_view space : {kNoBreakSpace, kZeroWidthSpace}) {
    if (text.starts_with(space)) return space.size();
  }
  return std::isspace(text[0] & 0xff) != 0 ? 1 : 0;
}

std::size_t comment_length(std::string_view text, Syntax syntax) {
  if (text.starts_with(syntax == Syntax::python ? "#" : "//")) {
    return std::min(text.find('\n'), text.size());
  }
  if (syntax == Syntax::python || !text.starts_with("/*")) return 0;
  const bool nests = syntax == Syntax::rust || syntax == Syntax::kotlin;
  std::size_t at = 2;
  for (int depth = 1; depth > 0 && at < text.size();) {
    const std::string_view pair = text.substr(at, 2);
    const int change = pair == "*/" ? -1 : pair == "/*" && nests ? 1 : 0;
    depth += change;
    at += change == 0 ? 1 : 2;
  }
  return at;
}

// A literal that may not span lines ends with its line, so that a stray quote does little harm.
std::size_t quoted_length(std::string_view text, std::string_view quote, bool spans_lines) {
  for (std::size_t at = quote.size(); at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    if (text.substr(at).starts_with(quote)) return at + quote.size();
    if (text[at] == '\n' && !spans_lines) return at;
  }
  return text.size();
}

std::size_t raw_string_length(std::string_view text, Syntax syntax) {
  if (syntax == Syntax::go && text[0] == '`') return through(text, "`", 1);
  if ((syntax == Syntax::csharp || syntax == Syntax::kotlin) && text.starts_with(R"(""")"))
    return through(text, R"(""")", 3);
  if (syntax == Syntax::csharp && text.starts_with("@\"")) {
    std::size_t end = through(text, "\"", 2);
    while (text.substr(end).starts_with('"')) end = through(text, "\"", end + 1);
    return end;
  }
  if (syntax == Syntax::c && text.starts_with("R\"")) {
    const std::size_t open = text.substr(0, 19).find('(');
    if (open == text.npos) return 0;
    return through(text, ")" + std::string(text.substr(2, open - 2)) + "\"", open);
  }
  if (syntax != Syntax::rust || text[0] != 'r') return 0;
  const std::size_t quote = text.find_first_not_of('#', 1);
  if (quote == text.npos || text[quote] != '"') return 0;
  return through(text, "\"" + std::string(quote - 1, '#'), quote + 1);
}

std::size_t string_length(std::string_view text, Syntax syntax, std::string_view previous) {
  if (const std::size_t raw = raw_string_length(text, syntax)) return raw;
  const std::string_view triple = text.substr(0, 3);
  if ((syntax == Syntax::python || syntax == Syntax::java) &&
      (triple == R"(""")" || triple == "'''")) {
    return quoted_length(text, triple, true);
  }
  const char quote = text[0];
  if (syntax == Syntax::rust && quote == '\'' && triple.size() == 3 && triple[1] != '\\' &&
      triple[2] != '\'' && (triple[1] & 0x80) == 0) {
    return 0;  // a lifetime or a label
  }
  const bool is_script = syntax == Syntax::javascript;
  const bool is_pattern =
      is_script && quote == '/' &&
      is_one_of(previous, {"(", ",", "=", ":", "[", "!", "&", "|", "?", "{", ";", ">", "return"});
  if (quote != '"' && quote != '\'' && !is_pattern && !(is_script && quote == '`')) return 0;
  return quoted_length(text, text.substr(0, 1), quote == '`' || syntax == Syntax::rust);
}

std::size_t word_length(std::string_view text, Syntax syntax) {
  const bool has_separators = syntax == Syntax::c && is_digit(text[0]);  // 1'000
  std::size_t at = 0;
  while (at < text.size() && space_length(text.substr(at)) == 0 &&
         (is_letter(text[at]) || is_digit(text[at]) || (has_separators && text[at] == '\''))) {
    ++at;
  }
  return at;
}

std::vector<Token> scan(std::string_view source, Syntax syntax) {
  std::vector<Token> tokens;
  std::size_t line_start = 0;
  bool starts_line = true;
  for (std::size_t at = 0, length = 0; at < source.size(); at += length) {
    const std::string_view rest = source.substr(at);
    if (rest[0] == '\n') {
      line_start = at + 1;
      starts_line = true;
    }
    length = rest.starts_with("\\\n") ? 2 : space_length(rest) + comment_length(rest, syntax);
    if (length > 0) continue;
    length = string_length(rest, syntax, tokens.empty() ? ";" : tokens.back().text);
    if (length == 0) length = std::max<std::size_t>(1, word_length(rest, syntax));
    tokens.push_back({rest.substr(0, length), static_cast<int>(at - line_start), starts_line});
    starts_line = false;
  }
  return tokens;
}

// The value of `#if 0`, `#ifdef LOCAL`, `#if !defined(ONLINE_JUDGE)` and their like.
std::optional<bool> condition(std::span<const Token> line,
                              const std::set<std::string_view>& macros) {
  bool negated = line[1] == "ifndef";
  std::vector<std::string_view> operands;
  for (const Token& token : line.subspan(2)) {
    negated = negated != (token == "!");
    if (!is_one_of(token.text, {"!", "defined", "(", ")"})) operands.push_back(token.text);
  }
  if (operands.size() != 1) return std::nullopt;
  const std::string_view name = operands[0];
  if (name == "ONLINE_JUDGE" || name == "1") return !negated;
  if (name.starts_with("__") || macros.contains(name)) return std::nullopt;
  return negated;
}

std::vector<Token> live_tokens(std::span<const Token> tokens) {
  std::vector<Token> live;
  std::set<std::string_view> macros;
  std::vector<std::optional<bool>> open;
  int dead = 0;  // how many of the open conditions are false
  for (std::size_t at = 0, end = 0; at < tokens.size(); at = end) {
    for (end = at + 1; end < tokens.size() && !tokens[end].starts_line;) ++end;
    const std::span<const Token> line = tokens.subspan(at, end - at);
    const std::string_view directive = line.size() > 1 && line[0] == "#" ? line[1].text : "";
    std::optional<bool> closed;
    if (is_one_of(directive, {"else", "elif", "endif"}) && !open.empty()) {
      closed = open.back();
      dead -= closed == false ? 1 : 0;
      open.pop_back();
    }
    if (is_one_of(directive, {"if", "ifdef", "ifndef", "else", "elif"})) {
      const std::optional<bool> opposite = closed ? std::optional(!*closed) : std::nullopt;
      open.push_back(directive == "else" || closed == true ? opposite : condition(line, macros));
      dead += open.back() == false ? 1 : 0;
    } else if (dead == 0 && directive != "endif") {
      if (directive == "define" && line.size() > 2) macros.insert(line[2].text);
      live.insert(live.end(), line.begin(), line.end());
    }
  }
  return live;
}

}  // namespace

bool Token::is_word() const { return !text.empty() && is_letter(text[0]); }

Tokens::Tokens(std::string_view source, Syntax syntax)
    : source_(source), list_(scan(source, syntax)), end_{source.substr(source.size()), 0, true} {
  if (syntax == Syntax::c) list_ = live_tokens(list_);
  partners_.assign(list_.size(), size());
  std::vector<int> open[3];
  for (int at = 0; at < size(); ++at) {
    const std::size_t kind = std::string_view("([{)]}").find(list_[at].text[0]);
    if (kind < 3) {
      open[kind].push_back(at);
    } else if (kind < 6 && !open[kind - 3].empty()) {
      partners_[at] = open[kind - 3].back();
      partners_[partners_[at]] = at;
      open[kind - 3].pop_back();
    }
  }
}

bool Tokens::match(int at, std::string_view phrase) const {
  for (;; ++at) {
    const std::size_t space = phrase.find(' ');
    if ((*this)[at].text != phrase.substr(0, space)) return false;
    if (space == phrase.npos) return true;
    phrase.remove_prefix(space + 1);
  }
}

bool Tokens::match_any(int at, Phrases phrases) const {
  return std::ranges::any_of(phrases, [&](std::string_view phrase) { return match(at, phrase); });
}

int Tokens::find(Phrases phrases) const {
  for (int at = 0; at < size(); ++at) {
    if (match_any(at, phrases)) return at;
  }
  return -1;
}

int Tokens::next(int at, std::string_view text) const {
  while (at < size() && list_[at].text != text) ++at;
  return at;
}

int Tokens::line(int at) const {
  return 1 + static_cast<int>(std::ranges::count(source_.substr(0, offset(at)), '\n'));
}

std::string_view Tokens::gap_before(int at) const {
  const std::size_t start = at > 0 ? offset(at - 1) + (*this)[at - 1].text.size() : 0;
  return source_.substr(start, offset(at) - start);
}

bool Tokens::is_balanced() const {
  for (int at = 0; at < size(); ++at) {
    if (partners_[at] == size() && contains("([{)]}", list_[at].text.substr(0, 1))) return false;
  }
  return true;
}

void Tokens::blank(std::string& copy, int first, int last) const {
  for (int at = first; at <= last && at < size(); ++at) {
    for (char& letter : std::span(copy).subspan(offset(at), list_[at].text.size())) {
      if (letter != '\n') letter = ' ';
    }
  }
}

std::string with_plain_spaces(std::string_view source, Syntax syntax) {
  if (!contains(source, kNoBreakSpace) && !contains(source, kZeroWidthSpace)) {
    return std::string(source);
  }
  std::vector<Token> tokens = scan(source, syntax);
  tokens.push_back({source.substr(source.size())});
  std::string result;
  const char* done = source.data();
  for (const Token& token : tokens) {
    const std::string gap(done, token.text.data());
    result += replace_all(replace_all(gap, kNoBreakSpace, " "), kZeroWidthSpace, "");
    result += token.text;
    done = token.text.data() + token.text.size();
  }
  return result;
}

}  // namespace gauntlet
