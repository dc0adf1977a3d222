#include "judge/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <numeric>

namespace gauntlet {
namespace {

constexpr char32_t kReplacement = 0xfffd;

// These characters reorder the text around them, and so could make a report say something else.
int direction_mark_size(std::string_view text) {
  if (text.starts_with("\xD8\x9C")) return 2;
  if (text.size() < 3 || text[0] != '\xE2') return 0;
  const int code = 0x2000 | (text[1] & 0x3f) << 6 | (text[2] & 0x3f);
  const bool is_mark = code == 0x200e || code == 0x200f || (code >= 0x202a && code <= 0x202e) ||
                       (code >= 0x2066 && code <= 0x2069);
  return is_mark ? 3 : 0;
}

}  // namespace

char32_t take_character(std::string_view& bytes) {
  namespace utf = boost::locale::utf;
  auto at = bytes.begin();
  const utf::code_point letter = utf::utf_traits<char>::decode(at, bytes.end());
  const bool is_valid = letter != utf::illegal && letter != utf::incomplete;
  // The decoder has also taken the byte that cut the sequence short.
  if (!is_valid && at - bytes.begin() > 1 && (at[-1] & 0xc0) != 0x80) --at;
  bytes = {at, bytes.end()};
  return is_valid ? letter : kReplacement;
}

std::string valid_utf8(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const auto start = bytes.begin();
    const bool is_replaced = take_character(bytes) == kReplacement;
    text += is_replaced ? "\xEF\xBF\xBD" : std::string_view(start, bytes.begin());
  }
  return text;
}

std::string printable(std::string_view bytes) {
  const std::string text = replace_all(valid_utf8(bytes), "\r\n", "\n");
  std::string safe;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    const auto next = static_cast<unsigned char>(text[at + 1]);
    if ((byte < 0x20 && byte != '\n' && byte != '\t') || byte == 0x7f) {
      safe += fmt::format("\\x{:02x}", byte);
    } else if (byte == 0xc2 && next < 0xa0) {  // the C1 controls, U+0080 to U+009F
      safe += fmt::format("\\u{:04x}", next);
      ++at;
    } else if (const int size = direction_mark_size(std::string_view(text).substr(at)); size > 0) {
      const int last = text[at + size - 1] & 0x3f;
      safe +=
          fmt::format("\\u{:04x}", size == 2 ? 0x600 | last : 0x2000 | (next & 0x3f) << 6 | last);
      at += size - 1;
    } else {
      safe += text[at];
    }
  }
  // XML has no U+FFFE or U+FFFF.
  return replace_all(replace_all(safe, "\xEF\xBF\xBE", "\\ufffe"), "\xEF\xBF\xBF", "\\uffff");
}

std::string excerpt(std::string_view text, std::size_t max_bytes, std::size_t max_lines) {
  std::size_t end = 0;
  for (std::size_t lines = 0; end < std::min(text.size(), max_bytes) && lines < max_lines; ++end) {
    lines += text[end] == '\n' ? 1 : 0;
  }
  return std::string(text.substr(0, end)) + (end < text.size() ? "[...]" : "");
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = static_cast<char>(std::tolower(letter & 0xff));
  return lower;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n\v\f";
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(kSpace)));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
  std::vector<std::string> pieces;
  for (std::size_t at = 0; (at = text.find_first_not_of(separators, at)) != text.npos;) {
    pieces.emplace_back(text.substr(at, text.find_first_of(separators, at) - at));
    at += pieces.back().size();
  }
  return pieces;
}

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::vector<Words> words_by_line(std::string_view text) {
  std::vector<Words> lines;
  for (const std::string& line : split(text, "\n")) {
    if (Words words = split(line); !words.empty()) lines.push_back(std::move(words));
  }
  return lines;
}

std::string join(const Words& words, std::string_view separator) {
  std::string text;
  for (const std::string& word : words) {
    if (&word != words.data()) text += separator;
    text += word;
  }
  return text;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  if (from.empty() || !contains(text, from)) return text;
  std::string result;
  std::size_t done = 0;
  for (std::size_t at = 0; (at = text.find(from, done)) != text.npos; done = at + from.size()) {
    result.append(text, done, at - done).append(to);
  }
  return result.append(text, done);
}

std::string nearest_word(std::string_view typed, const Words& words) {
  std::string nearest;
  std::size_t least = 3;
  for (const std::string& word : words) {
    std::vector<std::size_t> distances(word.size() + 1);
    std::iota(distances.begin(), distances.end(), 0);
    for (const char letter : typed) {
      std::size_t diagonal = distances[0]++;
      for (std::size_t at = 1; at <= word.size(); ++at) {
        const std::size_t changed = diagonal + (word[at - 1] == letter ? 0 : 1);
        diagonal = distances[at];
        distances[at] = std::min({changed, distances[at] + 1, distances[at - 1] + 1});
      }
    }
    if (distances.back() < least) std::tie(least, nearest) = std::pair(distances.back(), word);
  }
  return nearest;
}

std::string format_bytes(double bytes) {
  if (bytes < 1024) return fmt::format("{:.0f} B", bytes);
  if (bytes < 1 << 20) return fmt::format("{:.0f} KiB", bytes / 1024);
  return fmt::format("{:.0f} MiB", bytes / (1 << 20));
}

std::string format_seconds(double seconds) {
  if (seconds >= 100) return fmt::format("{:.0f} s", seconds);
  if (seconds >= 1) return fmt::format("{:.3g} s", seconds);
  return fmt::format("{:.{}f} ms", seconds * 1000, seconds < 0.01 ? 1 : 0);
}

std::string count_of(unsigned long long count, std::string_view noun) {
  std::string digits = std::to_string(count);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, 1, ',');
  return noun.empty() ? digits : fmt::format("{} {}{}", digits, noun, count == 1 ? "" : "s");
}

}  // namespace gauntlet
