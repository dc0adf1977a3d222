// Whatever its format, a statement is first turned into the text that a browser would show.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gauntlet {

// An empty line parts paragraphs, a heading starts with "# ", and an item with "- " or "1. ".
struct PlainText {
  std::string text;
  bool had_markup = false;
};

enum class Markup : std::uint8_t { none, html, markdown, markdown_with_html };
Markup markup_of(std::string_view text);
// With `has_formulas`, a text between dollars becomes an <x-equation>.
std::string markdown_to_html(std::string_view markdown, bool has_html, bool has_formulas);

// Tells the format from the text itself. Leaves out front matter and the author's solution.
PlainText to_plain_text(std::string_view saved);

// Without front matter and the author's solution.
std::string_view without_surroundings(std::string_view text);

std::string html_to_text(std::string_view html);

// Without a byte order mark, and with "\n" for each kind of line end.
std::string with_plain_lines(std::string_view saved);
// With ordinary spaces, and ASCII for the superscripts and subscripts of Unicode.
std::string with_plain_characters(std::string_view text);
// With ASCII for the italic letters of mathematics.
std::string with_plain_letters(std::string_view text);
// A line end parts sentences too, and a stop within quotes or brackets does not.
std::vector<std::string> split_sentences(std::string_view text);
// How a superscript is written on the line: "^5", "^(n-1)", or the "th" of "ith".
std::string superscript(std::string_view raised);

}  // namespace gauntlet
