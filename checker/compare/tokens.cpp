#include "checker/compare/tokens.hpp"

#include <cmath>
#include <cstdlib>

#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kKeptBytes = 4096;  // of a token; a longer one is never a number

bool is_space(int c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
int folded(int c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }

// One of the two texts, and the start of its latest token.
struct TokenScanner {
  TokenScanner(const Data& data, bool skips_mark)
      : reader(data), offset(skips_mark ? reader.skip_prefix(kByteOrderMark) : 0) {}

  bool at_end() { return reader.peek() == DataReader::kEnd; }
  bool at_space() { return is_space(reader.peek()); }
  void skip_one_space() {
    line += reader.peek() == '\n';
    reader.skip();
    ++offset;
  }
  // The token's next byte, or kEnd after its last.
  int take() {
    const int c = reader.peek();
    if (c == DataReader::kEnd || is_space(c)) return DataReader::kEnd;
    if (token.size() <= kKeptBytes) token += static_cast<char>(c);
    reader.skip();
    ++offset;
    return c;
  }
  void begin_token() {
    token.clear();
    token_offset = offset;
  }
  TokenPlace at_token() const { return {token_offset, line, token}; }
  TokenPlace at_next_byte() {
    return {offset, line, at_end() ? "" : std::string(1, static_cast<char>(reader.peek()))};
  }

  DataReader reader;
  std::size_t offset;
  std::size_t token_offset = 0;
  std::size_t line = 1;
  std::string token;
};

// Reads a token from each side. Returns the position, from 1, of the first difference, or 0.
std::size_t read_tokens(TokenScanner& got, TokenScanner& wanted, bool case_sensitive) {
  got.begin_token();
  wanted.begin_token();
  std::size_t difference = 0;
  for (std::size_t position = 1;; ++position) {
    const int a = got.take();
    const int b = wanted.take();
    if (a == DataReader::kEnd && b == DataReader::kEnd) return difference;
    const bool same = case_sensitive ? a == b : folded(a) == folded(b);
    if (!same && difference == 0) difference = position;
  }
}

bool is_same_verdict(const TokenScanner& got, const TokenScanner& wanted) {
  const std::string word = lower_case(wanted.token);
  return is_one_of(word, {"yes", "no", "true", "false", "possible", "impossible"}) &&
         lower_case(got.token) == word;
}

bool close_enough(double got, double wanted, const TokenComparison& how) {
  const double error = std::abs(got - wanted);
  return (how.absolute_tolerance && error <= *how.absolute_tolerance) ||
         (how.relative_tolerance && error <= *how.relative_tolerance * std::abs(wanted));
}

// How two tokens that differ as text differ; absent if they are numbers within the tolerance.
std::optional<TokenDifference::Kind> kind_of(const TokenScanner& got, const TokenScanner& wanted,
                                             const TokenComparison& how) {
  const bool tolerant = how.absolute_tolerance || how.relative_tolerance;
  const std::optional<double> target = tolerant ? parse_number(wanted.token) : std::nullopt;
  if (!target || got.token.empty()) return TokenDifference::Kind::text;
  const std::optional<double> value = parse_number(got.token);
  if (!value) return TokenDifference::Kind::not_a_number;
  if (close_enough(*value, *target, how)) return std::nullopt;
  return TokenDifference::Kind::number;
}

}  // namespace

std::optional<double> parse_number(const std::string& token) {
  // These characters leave strtod no way to read "inf", "nan" or hexadecimal.
  if (token.empty() || token.size() > kKeptBytes ||
      token.find_first_not_of("0123456789+-.eE") != token.npos) {
    return std::nullopt;
  }
  char* end = nullptr;
  const double value = std::strtod(token.c_str(), &end);
  if (*end != '\0' || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::optional<TokenDifference> compare_tokens(const Data& output, const Data& answer,
                                              const TokenComparison& how) {
  TokenScanner wanted(answer, true);
  TokenScanner got(output, !how.mark_sensitive || wanted.offset > 0);
  for (std::size_t number = 1;; ++number) {
    while (how.space_change_sensitive && (got.at_space() || wanted.at_space())) {
      if (got.reader.peek() != wanted.reader.peek()) {
        return TokenDifference{TokenDifference::Kind::spacing, number, 1, got.at_next_byte(),
                               wanted.at_next_byte()};
      }
      got.skip_one_space();
      wanted.skip_one_space();
    }
    const std::size_t lines[] = {got.line, wanted.line};
    while (got.at_space()) got.skip_one_space();
    while (wanted.at_space()) wanted.skip_one_space();
    if (got.at_end() && wanted.at_end()) return std::nullopt;
    const bool got_break = got.line > lines[0], wanted_break = wanted.line > lines[1];
    const bool has_both = !got.at_end() && !wanted.at_end();

    const std::size_t position = read_tokens(got, wanted, how.case_sensitive);
    if (how.line_sensitive && number > 1 && has_both && got_break != wanted_break) {
      return TokenDifference{
          got_break ? TokenDifference::Kind::extra_break : TokenDifference::Kind::missing_break,
          number, 1, got.at_token(), wanted.at_token()};
    }
    if (position == 0 || (how.verdicts_in_any_case && is_same_verdict(got, wanted))) continue;
    if (const auto kind = kind_of(got, wanted, how)) {
      return TokenDifference{*kind, number, position, got.at_token(), wanted.at_token()};
    }
  }
}

}  // namespace gauntlet
