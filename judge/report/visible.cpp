#include "judge/report/visible.hpp"

#include <fmt/format.h>

#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

// Unicode's spaces, its format characters, and its fillers and variation selectors.
constexpr std::pair<unsigned, unsigned> kUnseen[] = {
    {0xa0, 0xa0},     {0xad, 0xad},     {0x34f, 0x34f},   {0x115f, 0x1160}, {0x1680, 0x1680},
    {0x180e, 0x180e}, {0x2000, 0x200f}, {0x2028, 0x202f}, {0x205f, 0x206f}, {0x2800, 0x2800},
    {0x3000, 0x3000}, {0x3164, 0x3164}, {0xfe00, 0xfe0f}, {0xfeff, 0xfeff}, {0xffa0, 0xffa0}};

}  // namespace

std::string visible(std::string_view text) {
  const std::string valid = valid_utf8(text);
  std::string shown;
  for (std::string_view rest = valid; !rest.empty();) {
    const std::string_view from = rest;
    const unsigned code = take_character(rest);
    const bool is_unseen = std::ranges::any_of(
        kUnseen, [&](const auto& range) { return range.first <= code && code <= range.second; });
    shown += is_unseen ? fmt::format("\\u{:04x}", code) : from.substr(0, from.size() - rest.size());
  }
  return shown;
}

std::string name_of_character(std::string_view text, std::size_t byte) {
  if (byte >= text.size() || (text[byte] & 0x80) == 0) return {};
  while (byte > 0 && (text[byte] & 0xc0) == 0x80) --byte;
  std::string_view rest = text.substr(byte);
  return fmt::format("U+{:04X}", static_cast<unsigned>(take_character(rest)));
}

}  // namespace gauntlet
