// Small text routines.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace gauntlet {

using Words = std::vector<std::string>;

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

inline bool is_utf16(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

// Bytes that are not UTF-8 become U+FFFD.
char32_t take_character(std::string_view& bytes);  // the first; there must be one
std::string valid_utf8(std::string_view bytes);
// Valid UTF-8 that is safe in a terminal, JSON and XML: control characters, those of writing
// direction included, become escapes such as \x1b. Tabs and line ends stay.
std::string printable(std::string_view bytes);
// The start of a text, with a mark where it was cut.
std::string excerpt(std::string_view text, std::size_t max_bytes, std::size_t max_lines);

std::string lower_case(std::string_view text);
std::string_view trim(std::string_view text);
// Leaves out empty pieces.
std::vector<std::string> split(std::string_view text, std::string_view separators = " \t\r\n");
// The words of each line that has any.
std::vector<Words> words_by_line(std::string_view text);
std::string join(const Words& words, std::string_view separator);
Words operator+(Words first, const Words& second);
std::string replace_all(std::string text, std::string_view from, std::string_view to);
inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != text.npos;
}
inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> choices) {
  return std::ranges::find(choices, word) != choices.end();
}
inline bool is_among(std::string_view word, const Words& words) {
  return std::ranges::find(words, word) != words.end();
}

// The word that is at most two slips of the hand from this one; empty if there is none.
std::string nearest_word(std::string_view typed, const Words& words);

std::string format_bytes(double bytes);
std::string format_seconds(double seconds);
// "1 case", "576,650 cases".
std::string count_of(unsigned long long count, std::string_view noun);

}  // namespace gauntlet
