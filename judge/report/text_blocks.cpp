#include "judge/report/text_blocks.hpp"

#include <fmt/format.h>

#include "judge/report/visible.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kLinesAround = 2;
constexpr std::size_t kLongestPipedLine = 300;
constexpr std::string_view kCut = "...";

struct MarkedLine {
  std::string before;
  std::string marked;
  std::string after;
};

// The line that holds the mark, cut so that the mark is in view.
MarkedLine marked_line(const Excerpt& excerpt, std::size_t room) {
  const std::string_view text = excerpt.text;
  const std::size_t start = text.substr(0, excerpt.mark).rfind('\n') + 1;
  const std::size_t end = std::min(text.find_first_of("\r\n", excerpt.mark), text.size());
  const std::size_t mark_end = std::min(end, excerpt.mark + excerpt.length);
  std::size_t from = start;
  if (end - start > room && excerpt.mark - start > room / 2) {
    from = excerpt.mark - room / 2 + kCut.size();
    while (from < excerpt.mark && (text[from] & 0xc0) == 0x80) ++from;
  }
  MarkedLine line{std::string(from > start ? kCut : "") +
                  one_line(text.substr(from, excerpt.mark - from))};
  room -= std::min(room, width_of(line.before));
  line.marked =
      clipped(one_line(visible(text.substr(excerpt.mark, mark_end - excerpt.mark))), room);
  room -= std::min(room, width_of(line.marked));
  if (room > kCut.size())
    line.after = clipped(one_line(text.substr(mark_end, end - mark_end)), room);
  return line;
}

std::string marked_text(const std::string& margin, const Excerpt& excerpt, bool is_right,
                        const Paint& paint) {
  const auto [before, marked, after] = marked_line(excerpt, paint.columns - margin.size() - 1);
  if (!excerpt.is_marked) return paint.dim(margin) + before + marked + after + "\n";
  return fmt::format(
      "{}{}{}{}\n{}{}\n", paint.dim(margin), before, paint.judged(is_right, marked), after,
      std::string(margin.size() + width_of(before), ' '),
      paint.judged(is_right, std::string(std::max<std::size_t>(1, width_of(marked)), '^')));
}

Words lines_in(std::string_view text) {
  Words lines;
  for (std::size_t end = 0; !text.empty(); text.remove_prefix(std::min(end + 1, text.size()))) {
    end = std::min(text.find('\n'), text.size());
    lines.push_back(replace_all(std::string(text.substr(0, end)), "\r", ""));
  }
  return lines;
}

std::string numbered_text(std::string_view title, const Excerpt& excerpt, bool is_right,
                          const Paint& paint) {
  const Words lines = lines_in(excerpt.text);
  const auto own = static_cast<std::size_t>(
      std::count(excerpt.text.begin(), excerpt.text.begin() + excerpt.mark, '\n'));
  // The first line of an excerpt may be only the end of one.
  const std::size_t first = std::max(own - std::min(own, kLinesAround),
                                     std::min<std::size_t>(own, excerpt.is_start ? 0 : 1));
  const std::size_t last = std::max(own, std::min(own + 1, lines.size() - (lines.empty() ? 0 : 1)));
  const std::size_t digits = std::to_string(excerpt.line + 1).size();
  std::string text = "  " + paint.dim(title) + "\n";
  for (std::size_t at = first; at <= last; ++at) {
    const std::string margin = fmt::format("    {:>{}} | ", excerpt.line + at - own, digits);
    text += at == own ? marked_text(margin, excerpt, is_right, paint)
                      : paint.dim(margin) +
                            clipped(one_line(lines[at]), paint.columns - margin.size() - 1) + "\n";
  }
  return text;
}

// Without its middle: the end of a frame in a traceback is its file and line.
std::string shortened(const std::string& line, std::size_t width) {
  if (width_of(line) <= width) return line;
  std::size_t end = line.size() - width / 3;
  while (end < line.size() && (line[end] & 0xc0) == 0x80) ++end;
  return clipped(line, width - width / 3) + line.substr(end);
}

bool is_one_line(const Excerpt& excerpt) {
  return excerpt.line == 1 && !contains(trim(excerpt.text), "\n");
}

}  // namespace

std::string paragraph(std::string_view text, const Paint& paint) {
  std::string lines;
  std::size_t used = 0;
  for (const std::string& word : split(printable(text), " ")) {
    if (used > 0) lines += used + width_of(word) < paint.columns - 4 ? ' ' : '\n';
    used = lines.ends_with('\n') ? width_of(word) : used + width_of(word) + 1;
    lines += word;
  }
  return indented(lines, 2);
}

std::string block(std::string_view title, std::string_view text, std::size_t lines,
                  const Paint& paint) {
  if (trim(text).empty()) return {};
  Words shown = lines_in(text);
  const std::size_t more = shown.size() - std::min(shown.size(), lines);
  shown.resize(shown.size() - more);
  for (std::string& line : shown) {
    line = shortened(replace_all(printable(line), "\t", "    "),
                     paint.is_terminal ? paint.columns - 5 : kLongestPipedLine);
  }
  if (more > 0) shown.emplace_back("[...]");
  return fmt::format("\n  {}\n{}", paint.dim(title), indented(join(shown, "\n"), 4));
}

std::string paste_text(std::string_view label, std::string_view paste, const Paint& paint) {
  const std::size_t depth = label.size() + 5;
  return fmt::format("  {}  {}", paint.dim(std::string(label) + ":"),
                     indented(printable(paste), depth).substr(depth));
}

std::string difference_text(const Difference& difference, const Paint& paint) {
  const auto& [expected, actual] = difference;
  if (is_one_line(expected) && is_one_line(actual) && !trim(actual.text).empty()) {
    // Where the two marks stand in one column, the second says it for both.
    std::string first = marked_text("  Expected: ", expected, true, paint);
    if (expected.mark == actual.mark && actual.is_marked) first.resize(first.find('\n') + 1);
    return "\n" + first + marked_text("  Got:      ", actual, false, paint);
  }
  return "\n" + numbered_text("Expected:", expected, true, paint) +
         (trim(actual.text).empty() && actual.is_start
              ? "  " + paint.dim("Got:") + " (nothing)\n"
              : numbered_text("Got:", actual, false, paint));
}

}  // namespace gauntlet
