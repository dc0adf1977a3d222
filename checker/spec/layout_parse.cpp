// Reads a layout by recursive descent.
#include <fmt/format.h>

#include <cctype>
#include <charconv>

#include "checker/spec/layout.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

constexpr int kMaxRepeats = 4;  // within each other
constexpr std::size_t kMaxDimensions = 3;
constexpr std::size_t kMaxLayoutBytes = 4000;
constexpr int kMaxBrackets = 20;
constexpr int kMaxDecimals = 18;

bool in_name(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }
bool is_decimal(char c) { return c >= '0' && c <= '9'; }

struct LayoutParser {
  struct Visible {
    std::string name;
    int id;
    bool counts;  // whether it is one integer
  };

  std::string_view text;
  std::size_t at = 0;
  std::vector<Visible> visible;
  int ids = 0;

  [[noreturn]] void fail(std::string_view message, std::size_t where) const {
    throw UsageError(pointing_at(fmt::format("faulty layout: {}", message), text, where));
  }

  char peek() {
    while (at < text.size() && contains(" \t\r", text.substr(at, 1))) ++at;
    return at < text.size() ? text[at] : '\0';
  }

  bool take(char c) {
    if (peek() != c) return false;
    ++at;
    return true;
  }

  void expect(char c) {
    if (!take(c)) fail(fmt::format("expected '{}'", c), at);
  }

  std::string_view run_of(bool (*belongs)(char)) {
    peek();
    const std::size_t start = at;
    while (at < text.size() && belongs(text[at])) ++at;
    return text.substr(start, at - start);
  }

  bool take_word(std::string_view word) {
    const std::size_t start = at;
    if (run_of(in_name) == word) return true;
    at = start;
    return false;
  }

  std::int64_t number() {
    const std::string_view digits = run_of(is_decimal);
    std::int64_t read = 0;
    if (std::from_chars(digits.begin(), digits.end(), read).ec != std::errc()) {
      fail("this number is too large", at - digits.size());
    }
    return read;
  }

  Expr factor(int depth) {
    if (depth > kMaxBrackets) fail("this length is nested too deeply", at);
    Expr base;
    const char first = peek();
    const std::size_t start = at;
    if (take('(')) {
      base = sum(depth + 1);
      expect(')');
    } else if (is_decimal(first)) {
      base = constant(number());
      if (at < text.size() && in_name(text[at])) return make(Op::multiply, base, factor(depth + 1));
    } else {
      const std::string_view name = run_of(in_name);
      if (name.empty()) fail("expected a length", start);
      const auto found = std::ranges::find(visible, name, &Visible::name);
      if (found == visible.end()) fail(fmt::format("{} has not been read yet", name), start);
      if (!found->counts) fail(fmt::format("{} is not an integer", name), start);
      base = index_variable(found->id);
    }
    return take('^') ? make(Op::floor, make(Op::power, base, factor(depth + 1))) : base;
  }

  Expr product(int depth) {
    Expr left = factor(depth);
    while (peek() == '*' || peek() == '/') {
      const Op op = text[at++] == '*' ? Op::multiply : Op::divide;
      left = make(op, std::move(left), factor(++depth));
      if (op == Op::divide) left = make(Op::floor, std::move(left));
    }
    return left;
  }

  Expr sum(int depth) {
    Expr left = product(depth);
    while (peek() == '+' || peek() == '-') {
      const Op op = text[at++] == '+' ? Op::add : Op::subtract;
      left = make(op, std::move(left), product(++depth));
    }
    return left;
  }

  int decimals() {
    const std::size_t start = at;
    const std::int64_t count = is_decimal(peek()) ? number() : 0;
    if (count < 1 || count > kMaxDecimals) {
      fail(fmt::format("expected 1 to {} decimals", kMaxDecimals), start);
    }
    expect(')');
    return static_cast<int>(count);
  }

  TokenType type() {
    peek();
    const std::size_t start = at;
    const std::string_view name = run_of(in_name);
    if (is_one_of(name, {"int", "integer"})) return TokenType::integer;
    if (name == "real") return TokenType::real;
    if (name == "char") return TokenType::character;
    if (name == "string") return TokenType::string;
    if (name == "word") return TokenType::word;
    if (name == "line") return TokenType::line;
    fail("expected int, real, char, string, word or line", start);
  }

  std::string new_name() {
    peek();
    const std::size_t start = at;
    const std::string_view name = run_of(in_name);
    if (name.empty() || is_decimal(name[0])) fail("expected a name", start);
    if (std::ranges::find(visible, name, &Visible::name) != visible.end()) {
      fail(fmt::format("{} is named twice", name), start);
    }
    return std::string(name);
  }

  LayoutItem variable() {
    LayoutItem item{.is = LayoutItem::Is::variable, .name = new_name(), .id = ids++};
    while (take('[')) {
      if (item.lengths.size() == kMaxDimensions) fail("too many dimensions", at - 1);
      if (!item.lengths.empty() && !item.lengths.back()) {
        fail("only the last length may be left out", at - 2);
      }
      item.lengths.push_back(peek() == ']' ? Length{} : sum(0));
      expect(']');
    }
    if (take(':')) item.type = type();
    if (item.type == TokenType::real && take('(')) item.decimals = decimals();
    if (item.type == TokenType::line && !item.lengths.empty() && !item.lengths.back()) {
      fail("lines need a count", at - 1);
    }
    visible.push_back(
        {item.name, item.id, item.lengths.empty() && item.type == TokenType::integer});
    return item;
  }

  LayoutItem literal() {
    const std::size_t start = at;
    if (const char quote = text[at]; quote == '\'' || quote == '"') {
      const std::size_t end = text.find(quote, start + 1);
      if (end == text.npos) fail("this quote is not closed", start);
      at = end + 1;
      const std::string_view token = text.substr(start + 1, end - start - 1);
      if (token.empty() || token.find_first_of(" \t\r\n") != token.npos) {
        fail("expected one token between the quotes", start);
      }
      return {.is = LayoutItem::Is::literal, .name = std::string(token)};
    }
    if (text[at] == '-') ++at;
    const std::size_t digits = at;
    while (at < text.size() && is_decimal(text[at])) ++at;
    if (at == digits || (at < text.size() && in_name(text[at]))) fail("expected a name", start);
    return {.is = LayoutItem::Is::literal, .name = std::string(text.substr(start, at - start))};
  }

  LayoutItem repeat(int depth) {
    if (depth == kMaxRepeats) fail("repeats are nested too deeply", at);
    LayoutItem item{.is = LayoutItem::Is::repeat, .id = ids++};
    item.lengths.push_back(peek() == '{' ? Length{} : sum(0));
    const std::size_t outside = visible.size();
    if (take_word("as")) {
      item.name = new_name();
      visible.push_back({item.name, item.id, true});
    }
    while (take('\n')) continue;
    expect('{');
    const std::size_t inside = visible.size();
    std::vector<std::size_t> starts;
    do {
      peek();
      starts.push_back(at);
      item.kinds.push_back(block(depth + 1));
      visible.resize(inside);
    } while (take('|'));
    expect('}');
    visible.resize(outside);
    for (std::size_t kind = 0; item.kinds.size() > 1 && kind < item.kinds.size(); ++kind) {
      const LayoutItem& first = item.kinds[kind].front();
      if (first.is != LayoutItem::Is::literal) {
        fail("each kind must start with a number or a quoted word", starts[kind]);
      }
      for (std::size_t other = 0; other < kind; ++other) {
        if (item.kinds[other].front().name == first.name) {
          fail("two kinds start alike", starts[kind]);
        }
      }
    }
    return item;
  }

  LayoutBlock block(int depth) {
    LayoutBlock items;
    const auto end_line = [&] {
      if (items.empty()) return;
      const auto last = items.back().is;
      if (last == LayoutItem::Is::variable || last == LayoutItem::Is::literal) items.emplace_back();
    };
    for (char c = peek(); at < text.size() && c != '}' && c != '|'; c = peek()) {
      if (take(';') || take('\n')) {
        end_line();
      } else if (is_decimal(c) || c == '-' || c == '\'' || c == '"') {
        items.push_back(literal());
      } else if (take_word("repeat")) {
        end_line();
        items.push_back(repeat(depth));
      } else {
        items.push_back(variable());
      }
    }
    if (items.empty()) fail("expected a name", at);
    end_line();
    return items;
  }
};

}  // namespace

Layout parse_layout(std::string_view text) {
  if (text.size() > kMaxLayoutBytes) {
    throw UsageError(fmt::format("a layout may have at most {} bytes", kMaxLayoutBytes));
  }
  const std::string plain =
      replace_all(replace_all(std::string(text), kByteOrderMark, ""), "\u00A0", " ");
  LayoutParser parser{plain};
  LayoutBlock items = parser.block(0);
  if (parser.at < plain.size()) parser.fail("this stands outside any repeat", parser.at);
  return {std::move(items), parser.ids};
}

std::span<const LayoutItem> closing_line(const LayoutBlock& items, std::size_t repeat) {
  if (items[repeat].lengths[0]) return {};
  const auto first = items.begin() + static_cast<std::ptrdiff_t>(repeat) + 1;
  auto end = first;
  while (end != items.end() && end->is == LayoutItem::Is::literal) ++end;
  if (end == items.end() || end->is != LayoutItem::Is::line_end) return {};
  return {first, end};
}

std::string pointing_at(std::string_view message, std::string_view text, std::size_t offset) {
  offset = std::min(offset, text.size());
  const std::size_t start = text.substr(0, offset).rfind('\n') + 1;
  const std::string_view line = text.substr(start, text.find('\n', offset) - start);
  const auto shown = [](std::string_view part) { return replace_all(printable(part), "\t", " "); };
  const auto columns = std::ranges::count_if(shown(line.substr(0, offset - start)),
                                             [](char c) { return (c & 0xC0) != 0x80; });
  return fmt::format("{}\n  {}\n  {}^", message, shown(line), std::string(columns, ' '));
}

}  // namespace gauntlet
