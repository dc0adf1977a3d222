// What a browser leaves of a formula in copied text, with | for a line end and Z for U+200B:
//
//     KaTeX       Given |A |i|Z| ≤10 |5| , ...     starts a line, and so does each script
//     MathJax     Given Ai≤105|, ...               ends a line, and its scripts are flattened
//
// Either may come twice: after its MathML, which has a token on each line, or straight after
// itself.
#include <set>
#include <sstream>

#include "checker/read/contest/parts.hpp"
#include "checker/read/markup/maths.hpp"
#include "checker/read/markup/pattern.hpp"
#include "checker/read/markup/plain_text.hpp"

namespace gauntlet::contest {
namespace {

constexpr std::size_t kMostTokens = 200;  // of a formula

// Without what only places the characters, and with ≠ as KaTeX draws it.
std::string marks_of(std::string_view line) {
  return join(split(replace_all(
                  with_plain_characters(replace_all(std::string(line), "≠", "\uE020=")), "|", "∣")),
              "");
}

std::string without_mathml(std::string_view text) {
  const Words lines = lines_of(text);
  Words marks;
  for (const std::string& line : lines) marks.push_back(marks_of(line));
  std::string result;
  for (std::size_t at = 0; at < lines.size();) {
    const std::size_t tokens = mathml_length(std::span(lines).subspan(at));
    std::size_t size = 0;
    for (const std::size_t end = at + tokens; at < end; ++at) size += marks[at].size();
    for (std::size_t kept = 0; at < lines.size() && kept < std::max<std::size_t>(size, 1); ++at) {
      result += lines[at] + "\n";
      kept += size == 0 ? 1 : marks[at].size();
    }
  }
  return result;
}

// From the inside out. A fraction's denominator comes first, and an editor may have trimmed spaces.
std::string with_scripts(std::string text) {
  static const std::string part = R"(((?:(?!\xE2\x80\x8B).)*[^\s\x8B])\n)";
  static const std::string close = R"((?:\xE2\x80\x8B\n ?|\n ))";
  static const std::pair<Pattern, const char*> kScripts[] = {
      {Pattern(R"((?<=\S) \n)" + part + " "), "^{$1}"},
      {Pattern(R"((?<=\S) \n)" + part + close), "_{$1}"},
      {Pattern(R"((?<=[a-z]|∑|∏) \n)" + part + part + close), "_{$1}^{$2}"},
      {Pattern("^" + part + "(∑|∏)\n" + part + close), "$2_{$1}^{$3}"},
      {Pattern(R"( \n)" + part + part + close), "\\frac{$2}{$1}"},
  };
  static const Pattern trimmed_power(R"((?<=\b10)\n((?:−)?\d\d?)\n(?: |$))");
  static const Pattern trimmed_index(R"((?<=[a-z])\n(\S+)\n\xE2\x80\x8B\n ?)");
  for (int depth = 0; depth < 3; ++depth) {
    for (const auto& [script, tex] : kScripts) text = script.replace(text, tex);
  }
  return trimmed_index.replace(trimmed_power.replace(text, "^{$1}"), "_{$1}");
}

std::string with_lines_joined(std::string_view text, bool is_katex) {
  static const Pattern before_formula(R"((?<=\S |\S  |[(\[]|\w-)\n(?=\S))");
  static const Pattern after_formula(
      R"((?<=\S)\n(?= {1,3}\S|[)\],;!]|\?(?! [a-z]\s)|["'](?!\w)|-[a-z]|\.(?!\.)|: \S))");
  static const Pattern wrapped(
      R"(^(.{60,}+(?<![.:;!?])|.* (?:an?|the|of|and|in|to|is))\n(?=[\w($]))");
  const std::string joined =
      before_formula.replace(replace_all(std::string(text), "\u200B", ""), "");
  return is_katex ? joined : wrapped.replace(after_formula.replace(joined, ""), "$1 ");
}

// A PDF has a space after each script and between dots, and LaTeX's ≠ comes out of it as 6=.
std::string closed_up(std::string_view text) {
  static const Pattern gap(R"((?<=\d|…|\b\w\w) (?=[,.](?: |$)|\)))");
  return gap.replace(replace_all(replace_all(std::string(text), ". . .", "…"), " 6= ", " ≠ "), "");
}

// "ai" and "x1" have subscripts, and so has "an" where there is an "a1", unless it is the word.
std::string with_subscripts(std::string_view text) {
  static const Pattern first(R"((?<![\w'"])([a-z]++)(?:[01](?=[, <=]|\1|…|≤)|2(?=,\1)))");
  static const Pattern dots(R"((?:…|⋯|\.\.\.) ?(?:,|<|≤)? ?\z)"),
      bounded(R"((?:≤|<)([a-z]{2,5})i(?=≤|,|<))");
  static const Pattern word(R"(\A(?:a[mnst]|b[ey]|[dgnst]o|[hmw]e|i[fnst]|my|o[fnr]|u[ps])\z)");
  static const Pattern name(
      R"((?-i)(?<![a-zA-Z_'"\\])(?|([a-zA-Z]+?)(\d++(?:[nN](?:(?:\+|−)1)?\b|,[\dA-Za-z](?!\w))?|[ij],?[ij]\b|(?<=…,.)i,[a-z]i\b))"
      R"(|([a-zA-Z]+)([a-zA-Z](?:,[\dA-Zijnm](?!\w))?(?:(?:\+|−)1\b)?))(?!['"]))");
  std::set<std::string, std::less<>> lists;
  for (const Pattern* member : {&first, &bounded}) {
    for (const Pattern::Match& found : member->find_all(text)) lists.insert(found.group(1));
  }
  return name.rewrite(text, [&](const Pattern::Match& found) {
    const std::string base = found.group(1);
    std::string index = found.group(2);
    const std::string_view before = text.substr(0, found.begin);
    const bool ends_list =
        dots.is_in(before.substr(before.size() - std::min<std::size_t>(before.size(), 8)));
    // Alone, "n2" is a square or a half.
    const bool is_usual =
        base.size() == 1 &&
        contains(contains(text, base + "1") ? "ij0123456789" : "ij01", index.substr(0, 1));
    const bool is_word = word.is_in(base + index[0]) && !text.substr(found.end).starts_with('=');
    if (!is_usual && !(lists.contains(base) && (ends_list || !is_word))) return base + index;
    // In "ai+1", the 1 is part of the subscript only if it is set against another member.
    constexpr std::size_t kNear = 12;
    const std::string_view formula =
        text.substr(found.begin - std::min(found.begin, kNear), 2 * kNear + 4);
    const bool is_alone = formula.find(base + index[0]) == formula.rfind(base + index[0]);
    if (!ends_list && is_alone && (contains(index, "+") || contains(index, "−")))
      return base + "_{" + index[0] + "}" + index.substr(1);
    if (index == "ij" || index == "ji") index.insert(1, ",");
    if (index.size() == 4 && index.starts_with("i,")) index.insert(3, "_");
    return base + "_{" + index + "}";
  });
}

// Only where the digits can mean nothing else.
std::string with_powers(std::string_view text) {
  static const Pattern power(
      R"((?|(?<=⋅|×|·|∗|⋅ |× |· )10([1-9]\d?)|\b10(9)(?= ?\+ ?[79]\b))(?!\d))");
  return power.replace(text, "10^{$1}");
}

}  // namespace

Words lines_of(std::string_view text) {
  Words lines;
  std::istringstream stream{std::string(text)};
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::size_t mathml_length(std::span<const std::string> lines) {
  const auto is_token = [](const std::string& line) {
    return !line.empty() && line.size() < 30 && line != "\u200B" &&
           (!line.ends_with(' ') || line.starts_with(' '));
  };
  if (lines.empty() || lines[0].starts_with(' ')) return 0;
  std::size_t tokens = 0;
  while (tokens < std::min(lines.size(), kMostTokens) && is_token(lines[tokens])) ++tokens;
  std::string marks;
  std::vector<std::size_t> ends;
  for (std::size_t at = 0; at < tokens; ++at) ends.push_back((marks += marks_of(lines[at])).size());
  for (std::size_t at = tokens;
       tokens > 0 && at < std::min(lines.size(), 5 * kMostTokens) && marks.size() < 2 * ends.back();
       ++at)
    marks += marks_of(lines[at]);
  // The drawn formula has the same characters, though not always in the same order.
  for (; tokens > 0; --tokens) {
    std::string source = marks.substr(0, ends[tokens - 1]);
    std::string drawn = marks.substr(source.size(), source.size());
    std::ranges::sort(source);
    std::ranges::sort(drawn);
    if (source == drawn && !source.empty()) break;
  }
  return tokens;
}

Renderer renderer_of(std::string_view text) {
  static const Pattern script(R"(\S \n\S+\n\n |\w \n[a-z](?:-th|[,.]| [a-z]{2}))");
  static const Pattern mathml(R"(^(?:≤|<)\n|\w \n([a-z])\n(?:\w\n)?\1\b)");
  static const Pattern doubled(R"(([^\s(]{1,80}≤[^\s]{1,80})\1)");
  static const Pattern sure_script(R"(\n\xE2\x80\x8B\n|10 \n\d++\n )"),
      flat(R"(\S\n[)]|\b[a-z]\n [a-z(])");
  Renderer renderer;
  renderer.has_mathml = mathml.is_in(text);
  renderer.is_doubled = doubled.is_in(text);
  renderer.is_katex =
      sure_script.is_in(text) || (renderer.has_mathml ? !flat.is_in(without_mathml(text))
                                                      : !flat.is_in(text) && script.is_in(text));
  // People put some of the powers back into a copy, which its ≤ still tells from a typed text.
  static const Pattern marked(R"([a-z]_[\w{]|\$\S*\$|\\[a-z]{2})"), raised(R"(\w\^|⁴|⁵|⁶|⁹)");
  renderer.is_flat =
      !renderer.is_katex && !marked.is_in(text) && (contains(text, "≤") || !raised.is_in(text));
  return renderer;
}

Words repaired_lines(std::string_view copied, const Renderer& renderer) {
  static const Pattern unequal("\n?(?:\uE020|\u0338)\n?="), brace("[{}]");
  static const Pattern twice(R"((?<![^\s("'])(\S{1,160}?)\1(?=[\s).,;:"'-]|\z))");
  // KaTeX's formulas start a line, so a character that stands alone within one was code.
  static const Pattern code(
      R"((?-i)(?:(?<=[a-z,] )|(?<==))(?![aA] (?!and |or )|I |[-,:;] |[:;]$|\($|(?<==)\w)([!#-&(-~]|[A-Z]{2,})(?=[,.]?(?: |$)))");
  static const Pattern listed(
      R"((?-i)(?:\bcharacters? |\G(?!\A)(?:,? (?:and/or|and|or)|,) )\K(?!["'\\]|- (?!and|or)|. \n)([[:punct:]A-Z\d])(?=[,.]? |[,.]\n))");
  static const Pattern formula(
      R"((?<!\S)(?=[^\s"'$]*?(?:[_^]\{|\\frac|\w[,+=<>]\w|\xE2[\x88-\x8B]|…|×))([^\s"'$]+?)(?=(?:-[a-z]{2,}[.,]?)?(?!\S)))");
  std::string text = replace_all(std::string(copied), "\u00A0", " ");
  if (renderer.has_mathml) text = without_mathml(text);
  if (renderer.is_doubled) text = twice.replace(text, "$1");
  const bool is_drawn = renderer.is_katex || renderer.is_flat;
  if (is_drawn) text = brace.replace(unequal.replace(text, "≠"), "\\$0");
  if (renderer.is_katex) text = code.replace(with_scripts(text), "\"$1\"");
  if (renderer.is_flat) text = listed.replace(text, "\"$1\"");
  text = with_lines_joined(text, renderer.is_katex);
  if (renderer.is_flat) text = with_subscripts(with_powers(closed_up(text)));
  Words lines = split(text, "\n");
  for (std::string& line : lines) {
    line = with_plain_maths(is_drawn ? formula.replace(line, "\\($1\\)") : line);
    line = replace_all(replace_all(line, "\\{", "{"), "\\}", "}");
  }
  return lines;
}

}  // namespace gauntlet::contest
