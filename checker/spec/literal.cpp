#include "checker/spec/literal.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <limits>

#include "checker/spec/json_string.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

[[noreturn]] void expected(std::string_view what, std::string_view text) {
  throw LiteralError(fmt::format("expected {}, found {}", what,
                                 text.empty() ? "the end" : "'" + excerpt(text, 20, 1) + "'"));
}

bool take(std::string_view& text, std::string_view word) {
  const bool found = text.starts_with(word);
  if (found) text.remove_prefix(word.size());
  return found;
}

bool take_any(std::string_view& text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](std::string_view word) { return take(text, word); });
}

Value take_number(std::string_view& text) {
  const char* const begin = text.data();
  const char* const end = begin + text.size();
  std::int64_t integer = 0;
  double real = 0;
  // It may be meant as binary.
  if (text.size() > 1 && text[0] == '0' && text[1] >= '0' && text[1] <= '9') {
    expected("a number without leading zeros", text);
  }
  const auto [whole_end, whole_error] = std::from_chars(begin, end, integer);
  if (whole_error == std::errc() && (whole_end == end || !contains(".eE", {whole_end, 1}))) {
    text.remove_prefix(whole_end - begin);
    return {integer};
  }
  // from_chars would read "nan" and "inf" at the start of any word.
  const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0, 1);
  if (digits.empty() || !contains("0123456789.", digits)) expected("a value", text);
  const auto [real_end, real_error] = std::from_chars(begin, end, real);
  if (real_error != std::errc()) expected("a number", text);
  if (real_end == whole_end) expected("an integer of at most 64 bits", text);
  text.remove_prefix(real_end - begin);
  return {real};
}

Value take_string(std::string_view& text) {
  const char quote = text[0];
  std::size_t close = 1;
  while (close < text.size() && text[close] != quote && text[close] != '\n') {
    close += text[close] == '\\' ? 2 : 1;
  }
  if (close >= text.size() || text[close] != quote) expected("a closing quote on this line", text);
  const std::string_view body = text.substr(1, close - 1);
  Value value{std::string(body)};
  if (contains(body, "\\")) {
    std::string quoted = "\"";
    for (std::size_t at = 0; at < body.size(); ++at) {
      if (body[at] == '"') quoted += '\\';
      if (body[at] == '\\' && body[++at] != '\'') quoted += '\\';
      quoted += body[at];
    }
    auto parsed = from_json_string(quoted + '"');
    if (!parsed) expected("a string with JSON's escapes", text);
    value = {std::move(*parsed)};
  }
  text.remove_prefix(close + 1);
  return value;
}

// As word processors and Chinese keyboards write it. They do not always turn the quotes rightly.
Value take_curly_string(std::string_view& text) {
  for (std::string_view rest = text; !rest.empty() && rest[0] != '\n'; rest.remove_prefix(1)) {
    const std::string_view body = text.substr(0, text.size() - rest.size());
    if (take_any(rest, {"”", "“", "’", "\""})) {
      text = rest;
      return {std::string(body)};
    }
  }
  expected("a closing quote on this line", text);
}

Value take_value(std::string_view& text, int depth) {
  skip_space(text);
  if (text.starts_with('"') || text.starts_with('\'')) return take_string(text);
  if (!text.empty() && text[0] >= '0' && text[0] <= '9') return take_number(text);
  if (take_any(text, {"[", "［", "【"})) {
    if (depth == kMaxLiteralDepth) {
      throw LiteralError(fmt::format("lists nest more than {} deep", kMaxLiteralDepth));
    }
    Values items;
    for (skip_space(text); !take_any(text, {"]", "］", "】"}); skip_space(text)) {
      items.push_back(take_value(text, depth + 1));
      skip_space(text);
      if (take_any(text, {",", "，"})) continue;
      if (take_any(text, {"]", "］", "】"})) break;
      expected("',' or ']'", text);
    }
    return {std::move(items)};
  }
  if (take_any(text, {"“", "”", "‘"})) return take_curly_string(text);
  if (take(text, "true") || take(text, "True")) return {true};
  if (take(text, "false") || take(text, "False")) return {false};
  if (take(text, "null") || take(text, "None")) return {};
  if (take(text, "NaN")) return {std::numeric_limits<double>::quiet_NaN()};
  if (take(text, "Infinity")) return {HUGE_VAL};
  if (take(text, "-Infinity")) return {-HUGE_VAL};
  return take_number(text);
}

std::string real_text(double real) {
  if (std::isnan(real)) return "NaN";
  if (std::isinf(real)) return real > 0 ? "Infinity" : "-Infinity";
  const std::string shortest = fmt::format("{}", real);
  return shortest.find_first_of(".e") == shortest.npos ? shortest + ".0" : shortest;
}

void append_literal(std::string& text, const Value& value) {
  if (value.is<std::int64_t>()) {
    text += fmt::format_int(value.integer()).c_str();
  } else if (value.is<Values>()) {
    text += '[';
    for (const Value& item : value.items()) {
      if (&item != value.items().data()) text += ',';
      append_literal(text, item);
    }
    text += ']';
  } else if (value.is<std::string>()) {
    text += to_json_string(value.text());
  } else if (value.is<double>()) {
    text += real_text(value.real());
  } else {
    text += value.is_null() ? "null" : value.truth() ? "true" : "false";
  }
}

}  // namespace

void skip_space(std::string_view& text) {
  do {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
  } while (!text.empty() && (text[0] & 0x80) != 0 &&
           take_any(text, {"\u00A0", "\u3000", "\u200B", kByteOrderMark}));
}

Value take_literal(std::string_view& text) { return take_value(text, 0); }

Values read_literals(std::string_view text) {
  Values values;
  for (skip_space(text); !text.empty(); skip_space(text)) values.push_back(take_literal(text));
  return values;
}

std::string to_literal(const Value& value) {
  std::string text;
  append_literal(text, value);
  return text;
}

std::string to_lines(const Values& values) {
  std::string text;
  for (const Value& value : values) {
    append_literal(text, value);
    text += '\n';
  }
  return text;
}

}  // namespace gauntlet
