// In text without markup only the labels show where a sample starts, and only the look of a line
// shows where the last output ends and its explanation, or the rest of the page, begins.
#include <set>

#include "checker/read/contest/parts.hpp"
#include "checker/read/markup/maths.hpp"
#include "checker/read/markup/pattern.hpp"
#include "checker/read/markup/plain_text.hpp"

namespace gauntlet::contest {
namespace {

// A label, and the lines up to the next.
struct Stretch {
  std::optional<Label> label;
  std::string heading;
  Words lines;
  bool has_button = false;
  bool may_be_empty = false;  // an empty line follows its button
};

const Pattern& side_by_side() {
  static const Pattern pair(R"(\A\s*+sample input(?: \d+)?\s++(sample output(?: \d+)?)\s*+\z)");
  return pair;
}

bool is_sample(const Stretch& stretch) {
  return stretch.label == Label::sample_input || stretch.label == Label::sample_output;
}

std::vector<Stretch> stretches_of(std::string_view text) {
  static const Pattern button(R"(\A(?:copy(?: code)?)?\s*+\z)");
  static const Pattern furniture(
      R"(^[ \t]*+(in|out)put(?: file)?:?\s*+(?:standard \1put|std\1|\w+\.(?:txt|\1))$)"
      R"(|^Rule\nGlossary$(?s:.*))");
  std::vector<Stretch> stretches(1);
  Labeller labeller;
  for (std::string& line : lines_of(furniture.replace(text, ""))) {
    Stretch& last = stretches.back();
    if (is_sample(last) && last.lines.empty() && button.is_in(line)) {
      last.may_be_empty = last.has_button && trim(line).empty();
      last.has_button = last.has_button || !trim(line).empty();
      continue;
    }
    std::optional<Label> label = side_by_side().is_in(line) ? Label::examples : labeller(line);
    if (last.label == Label::sample_input && label != Label::sample_output) label.reset();
    // A word of an output, such as "story", is no heading.
    if (last.label == Label::sample_output && label != Label::sample_input &&
        lower_case(line) == line)
      label.reset();
    if (label) {
      stretches.push_back({label, std::move(line)});
    } else {
      last.lines.push_back(std::move(line));
    }
  }
  return stretches;
}

bool has_prose(std::string_view line) {
  static const Pattern words(R"((?-i)(?<![\w\\])[a-zA-Z][a-z]+,? [a-z]{2,}\b)");
  return words.is_in(line);
}

// Tells an output's lines from the words after them.
class OutputEnd {
 public:
  OutputEnd(const std::vector<Stretch>& stretches, const Renderer& renderer) : renderer_(renderer) {
    for (const Stretch& stretch : stretches) {
      if (stretch.label == Label::output) told_ += skeleton(join(stretch.lines, " "));
      if (stretch.label == Label::sample_output && !stretch.lines.empty())
        openings_.insert(skeleton(stretch.lines[0]));
    }
  }

  // With `needs_gap`, no words follow an output without an empty line before them.
  std::size_t operator()(std::span<const std::string> lines, bool needs_gap) const {
    static const Pattern sentence(R"([.:,] *\z|[a-z] \z|[\x80-\xFF])");
    std::size_t end = 0;
    for (; end < lines.size(); ++end) {
      if (needs_gap && (end == 0 || !trim(lines[end - 1]).empty())) continue;
      if (end == 0 ? has_prose(lines[0]) && sentence.is_in(lines[0]) && !is_told(lines[0])
                   : is_words(lines[end], lines[0]) ||
                         (!needs_gap && starts_formula(lines.subspan(end))))
        break;
    }
    // The words may start with a formula, and that with its MathML.
    for (std::size_t start = 1; renderer_.has_mathml && end < lines.size() && start < end;
         ++start) {
      if (end - start < 50 && start + mathml_length(lines.subspan(start)) >= end) return start;
    }
    return end;
  }

  // Where no gap sets an explanation apart, the lines on both sides of the cut must be plain.
  bool is_doubtful(std::span<const std::string> lines, std::size_t end) const {
    static const Pattern several(
        R"(\b(?:(?<!a |one |single )lines?|newline|each|format|order|follow\w*|then)\b)"),
        words(R"(. .*[.:,?!] *\z|[ (-]\z|[=\x80-\xFF])"), formula("[(),]");
    if (lines.empty() || (end == lines.size() && !trim(lines.back()).empty())) return false;
    const auto rows = words_by_line(join({lines.begin(), lines.begin() + end}, "\n"));
    const bool has_stray_line =
        rows.size() > 1 && ((!told_.empty() && !several.is_in(told_)) ||
                            (formula.is_in(rows.back()[0]) && !formula.is_in(rows[0][0])));
    const bool is_cut_short =
        end < lines.size() && !words.is_in(lines[end]) && mathml_length(lines.subspan(end)) == 0;
    return starts_formula(lines) || has_stray_line || is_cut_short;
  }

 private:
  // KaTeX breaks the line before a formula, and on both sides of a script.
  static bool starts_formula(std::span<const std::string> lines) {
    static const Pattern start(
        R"(\A(?:.*(?:[a-z][ -]|[)(,] |\()\n.|.+ (?:\n\S+){1,2}\n(?: |\xE2\x80\x8B)))");
    lines = lines.first(std::min<std::size_t>(lines.size(), 4));
    return start.is_in(join({lines.begin(), lines.end()}, "\n"));
  }

  static std::string skeleton(std::string_view line) {
    static const Pattern other("[^a-z]++");
    return std::string(trim(lower_case(other.replace(line, " "))));
  }

  bool is_told(std::string_view line) const { return contains(told_, skeleton(line)); }

  bool is_words(std::string_view line, std::string_view first) const {
    static const Pattern sentence(
        R"((?-i)[\x80-\xFF]|[a-z].* .*[.:,] *\z|[a-z]{2}[.:,] *\z(?<![#.]{2})|\w=\S)");
    static const Pattern name(R"((?-i)\b[A-Z][a-z]{2})");
    if (!skeleton(line).empty() && !has_prose(line) && skeleton(line) == skeleton(first))
      return false;
    if (has_prose(line))
      return !openings_.contains(skeleton(line)) &&
             (sentence.is_in(line) || line.ends_with(' ') || !is_told(line));
    return sentence.is_in(line) ||
           (name.is_in(line) && !is_told(line) && !openings_.contains(skeleton(line)) &&
            (is_told(first) || !name.is_in(first)));
  }

  const Renderer& renderer_;
  std::string told_;  // the section on the output
  std::set<std::string> openings_;
};

// A title and its limits have no formulas to repair. Returns how many lines they take.
std::size_t add_header(std::span<const std::string> lines, Blocks& blocks) {
  static const Pattern limit(R"(\A\s*+(?:cpu )?(?:time|memory) limit)");
  std::size_t size = 0;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (limit.is_in(lines[at])) size = at + 1;
  }
  for (const std::string& line : lines.first(size)) {
    if (!trim(line).empty())
      blocks.push_back({Block::Kind::paragraph, with_plain_maths(trim(line))});
  }
  return size;
}

void add_prose(std::span<const std::string> copied, bool is_input, const Renderer& renderer,
               Blocks& blocks) {
  static const Pattern bullet(R"(\s*+(?:-|\*|•) ++| {4})"),
      announces(R"(\bformats?\b.*[:.]\s*\z|:\s*\z)");
  bool in_format = false;
  for (const std::string& whole :
       repaired_lines(join({copied.begin(), copied.end()}, "\n") + "\n", renderer)) {
    std::string_view rest = whole;
    const bool is_item = bullet.take(rest).has_value();
    const std::string line = join(split(rest), " ");
    if (line.empty()) continue;
    if (in_format && !has_prose(line)) {
      if (blocks.back().kind != Block::Kind::preformatted)
        blocks.push_back({Block::Kind::preformatted});
      blocks.back().text += line + "\n";
      continue;
    }
    in_format = is_input && announces.is_in(line);
    blocks.push_back({is_item ? Block::Kind::item : Block::Kind::paragraph, line});
  }
}

// A PDF keeps the two columns of a table apart. A browser puts one under the other, with no mark.
void add_table(const Stretch& table, const OutputEnd& output_end, CopiedText& read) {
  const std::size_t column =
      side_by_side().find(table.heading)->groups[0].data() - table.heading.data();
  std::span<const std::string> lines = table.lines;
  while (!lines.empty() && trim(lines[0]).empty()) lines = lines.subspan(1);
  const auto are_empty = [](const std::string& a, const std::string& b) {
    return trim(a + b).empty();
  };
  lines = lines.first(std::ranges::adjacent_find(lines, are_empty) - lines.begin());
  lines = lines.first(output_end(lines, !contains(table.heading, "\t")));
  if (contains(table.heading, "\t")) {
    read.joined_samples.push_back(join({lines.begin(), lines.end()}, "\n"));
    return;
  }
  Block input{Block::Kind::preformatted, "", "input"};
  Block output{Block::Kind::preformatted, "", "output"};
  constexpr std::size_t kSlack = 2;  // by which a cell's text may start before its heading
  for (const std::string& line : lines) {
    std::size_t cut = std::min(line.size(), column);
    while (cut < line.size() && cut + kSlack > column && line[cut - 1] != ' ') --cut;
    if (cut < line.size() && line[cut - 1] != ' ') break;
    input.text.append(trim(line.substr(0, cut))) += '\n';
    output.text.append(trim(line.substr(cut))) += '\n';
  }
  read.blocks.insert(read.blocks.end(), {input, output});
}

}  // namespace

CopiedText read_copied_text(std::string_view text) {
  const std::vector<Stretch> stretches = stretches_of(with_plain_letters(text));
  std::string prose;
  for (const Stretch& stretch : stretches) {
    if (!is_sample(stretch)) prose += join(stretch.lines, "\n") + "\n";
  }
  const Renderer renderer = renderer_of(prose);
  const OutputEnd output_end(stretches, renderer);
  CopiedText read{.may_be_flattened = renderer.is_flat};
  std::size_t sample_start = 0;
  for (const Stretch& stretch : stretches) {
    if (side_by_side().is_in(stretch.heading)) {
      add_table(stretch, output_end, read);
      continue;
    }
    if (stretch.label == Label::sample_input) sample_start = read.blocks.size();
    if (stretch.label) read.blocks.push_back({Block::Kind::heading, stretch.heading});
    std::span<const std::string> lines = stretch.lines;
    if (!stretch.label) lines = lines.subspan(add_header(lines, read.blocks));
    if (is_sample(stretch)) {
      const bool is_gapless = contains(lower_case(stretch.heading), "sample");
      const bool needs_gap = !is_gapless && !contains(stretch.heading, ":");
      const std::size_t end =
          stretch.label == Label::sample_input ? lines.size() : output_end(lines, needs_gap);
      read.blocks.push_back(
          {Block::Kind::preformatted, join({lines.begin(), lines.begin() + end}, "\n")});
      if (stretch.label == Label::sample_output && is_gapless && sample_start > 0 &&
          (output_end.is_doubtful(lines, end) ||
           (stretch.may_be_empty && end > 0 && mathml_length(lines) > 0))) {
        read.blocks.resize(sample_start);
        read.blocks.push_back({Block::Kind::heading, "Notes"});
        read.unread_samples.emplace_back("the copy does not show where its output ends");
      }
      lines = lines.subspan(end);
    }
    add_prose(lines, stretch.label == Label::input, renderer, read.blocks);
  }
  return read;
}

}  // namespace gauntlet::contest
