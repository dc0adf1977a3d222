// The characters that browsers, editors and converters put in place of plain ones.
#include <algorithm>
#include <array>
#include <utility>

#include "checker/read/markup/pattern.hpp"
#include "checker/read/markup/plain_text.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

// Each character of `fancy` stands for the byte of `plain` at the same position, or for nothing.
struct Spelling {
  std::u32string_view fancy;
  std::string_view plain;
};
constexpr Spelling kRaised = {U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ",
                              "0123456789+-=()abcdefghijklmnoprstuvwxyz"};
constexpr std::array<Spelling, 3> kOnTheLine = {{
    {U"₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", "0123456789+-=()aehijklmnoprstuvx"},
    {U"\u00A0\u2002\u2003\u2009\u202F\u3000\u2212", "      -"},
    {U"\u00AD\u200B\u200E\u200F\u2060\u2061\u2062\uFEFF", ""},
}};

std::optional<std::string_view> plain_form(char32_t character, const Spelling& spelling) {
  const std::size_t at = spelling.fancy.find(character);
  if (at == std::u32string_view::npos) return std::nullopt;
  return spelling.plain.substr(std::min(at, spelling.plain.size()), 1);
}

}  // namespace

std::string with_plain_lines(std::string_view saved) {
  if (saved.starts_with(kByteOrderMark)) saved.remove_prefix(kByteOrderMark.size());
  return replace_all(replace_all(std::string(saved), "\r\n", "\n"), "\r", "\n");
}

std::string with_plain_letters(std::string_view text) {
  constexpr char32_t kItalicA = 0x1D434;
  constexpr char32_t kItalicH = 0x210E;  // which is older than the rest
  std::string plain;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t character = take_character(text);
    const char32_t letter = character == kItalicH ? 26 + 'h' - 'a' : character - kItalicA;
    if (letter < 52) {
      plain += static_cast<char>(letter < 26 ? 'A' + letter : 'a' + letter - 26);
    } else {
      plain += before.substr(0, before.size() - text.size());
    }
  }
  return plain;
}

std::string superscript(std::string_view raised) {
  static const Pattern one_term(R"(\A-?\w+\z)");
  const std::string text(trim(raised));
  if (text.empty() || is_one_of(text, {"st", "nd", "rd", "th"})) return std::string(raised);
  return (one_term.is_in(text) ? "^" + text : "^(" + text + ")") +
         (raised.ends_with(' ') ? " " : "");
}

std::string with_plain_characters(std::string_view text) {
  std::string plain;
  std::string raised;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t character = take_character(text);
    std::optional<std::string_view> form;
    if (character >= 0x80) {
      if (const auto high = plain_form(character, kRaised)) {
        raised += *high;
        continue;
      }
      for (const Spelling& spelling : kOnTheLine) {
        if (!form) form = plain_form(character, spelling);
      }
    }
    if (!raised.empty()) plain += superscript(std::exchange(raised, {}));
    plain += form.value_or(before.substr(0, before.size() - text.size()));
  }
  return plain + superscript(raised);
}

}  // namespace gauntlet
