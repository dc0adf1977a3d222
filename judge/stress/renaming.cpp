#include "judge/stress/renaming.hpp"

#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

bool is_in_a_name(unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; }

// Takes a name or a number, a quoted text, or one other character.
std::string_view take_piece(std::string_view& text) {
  std::size_t size = std::ranges::find_if_not(text, is_in_a_name) - text.begin();
  if (text[0] == '\'' || text[0] == '"')
    size = std::min(text.find(text[0], 1), text.size() - 1) + 1;
  const std::string_view piece = text.substr(0, std::max<std::size_t>(size, 1));
  text.remove_prefix(piece.size());
  return piece;
}

Words layout_pieces(std::string_view layout) {
  Words pieces;
  for (layout = trim(layout); !layout.empty();) {
    const std::string_view piece = take_piece(layout);
    if (piece == "\n" || !trim(piece).empty()) pieces.emplace_back(piece == "\n" ? ";" : piece);
  }
  return pieces;
}

}  // namespace

Renaming renaming_between(std::string_view layout, std::string_view other) {
  const Words from = layout_pieces(layout), to = layout_pieces(other);
  if (from.size() != to.size()) return {};
  Renaming renaming;
  for (std::size_t at = 0; at < from.size(); ++at) {
    const bool is_name = std::isalpha(from[at][0] & 0xff) != 0 && from[at] != "repeat" &&
                         (at == 0 || from[at - 1] != ":");
    if ((is_name ? renaming.emplace(from[at], to[at]).first->second : from[at]) != to[at])
      return {};
  }
  return renaming;
}

std::string renamed(std::string_view rule, const Renaming& renaming) {
  std::string text;
  while (!rule.empty()) {
    const std::string_view piece = take_piece(rule);
    const auto found = renaming.find(piece);
    text += found == renaming.end() ? piece : found->second;
  }
  return text;
}

}  // namespace gauntlet
