// A document as a row of blocks, whether it came as HTML, Markdown or TeX.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gauntlet {

struct Block {
  enum class Kind : std::uint8_t { paragraph, item, heading, preformatted };
  Kind kind = Kind::paragraph;
  std::string text;         // one line in normal maths, unless it is preformatted
  std::string label;        // what follows the backticks that open a block of code
  bool is_outside = false;  // it is on a site's page, but no part of the statement
};
using Blocks = std::vector<Block>;

// Throws a StatementError if the document is too large or too deep.
Blocks html_blocks(std::string_view html);

}  // namespace gauntlet
