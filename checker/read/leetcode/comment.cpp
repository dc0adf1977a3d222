// The comments at the top of a source. Their marks do not clash between the languages, so one
// reader serves them all. Imports may come before or between them.
#include "checker/read/leetcode/statement.hpp"
#include "checker/read/markup/pattern.hpp"
#include "checker/read/markup/plain_text.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

// Where every line has a star in the margin, that is no bullet.
std::string without_margin(std::string_view block) {
  static const Pattern line_without_star(R"(\n[ \t]*+[^\s*])");
  static const Pattern margin(R"(^[ \t]*+\* ?)");
  return line_without_star.is_in(block) ? std::string(block) : margin.replace(block, "");
}

}  // namespace

Statement read_comment(std::string_view source) {
  static const Pattern preamble(
      R"((?-i)(?:import|from .* import) *\([^)]*+\)|#!.*|# ?(?:include|define|pragma)\b.*)"
      R"(|(?:import|from|package|use|using|extern crate) .*|["']use strict.*)");
  static const Pattern line_comment(R"((?://[/!]?|#) ?(.*))");
  static const Pattern block_start(R"(/\*[*!]?(?!/)|r?("""|'''))");
  static const Pattern empty_lines(R"([ \t]*+\n\s*+)");
  static const Pattern indent(R"([ \t]*+\n?[ \t]*+)");

  const std::string lines = with_plain_lines(source);
  std::string_view rest = trim(lines);
  std::string text;
  while (!rest.empty()) {
    if (preamble.take(rest)) {
      text += '\n';
    } else if (const auto line = line_comment.take(rest)) {
      text.append(line->groups[0]) += '\n';
    } else if (const auto start = block_start.take(rest)) {
      const std::string_view closer = start->groups.empty() ? "*/" : start->groups[0];
      const std::string_view block = rest.substr(0, rest.find(closer));
      text += "\n" + without_margin(block) + "\n\n";
      rest.remove_prefix(std::min(rest.size(), block.size() + closer.size()));
    } else {
      break;
    }
    indent.take(rest);
    if (empty_lines.take(rest)) text += '\n';
  }
  return read_statement(text);
}

}  // namespace gauntlet
