#include "checker/read/contest/parts.hpp"
#include "checker/read/markup/maths.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::contest {

CopiedText read_copied_text(std::string_view text) {
  CopiedText read;
  for (const std::string& line : split(text, "\n"))
    read.blocks.push_back({Block::Kind::paragraph, with_plain_maths(line)});
  return read;
}

}  // namespace gauntlet::contest
