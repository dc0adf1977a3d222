// Whatever its wording, a sentence that bounds new symbols brings them in, in the order in which it
// names them. The samples then show whether that was so.
#include "checker/read/input/prose_lines.hpp"

namespace gauntlet::described {
namespace {

std::optional<Line> line_by_bounds(const std::string& whole, int sentence, bool is_announced,
                                   Named& named) {
  static const Pattern
      kRun =
          phrase(R"(\b(=[a-z]+)<subscript>(,? ?\g{1}<subscript>)*,? ?\.\.\.,? ?\g{1}<subscript>)"),
      kTelling = phrase(R"(^(\w+ )?(tells|describes|the (number|length|size))\b)"),
      kLength =
          phrase(R"((?<![\w-])(=<term>) ([a-z-]+ ){0,4}(integers|numbers|elements|values)\b)");
  const Asides parts = named.with_bounds_aside(without_asides(whole));
  Line line{.sentence = sentence, .asides = parts.asides};
  std::string formulas;
  for (const std::string& aside : parts.asides)
    formulas += contains(aside, "<") || contains(aside, ">") ? aside + " ; " : "";
  const std::vector<Symbol> wanted = named.new_symbols(formulas);
  const std::string text = kRun.replace(parts.rest + " ; " + formulas, "$1_i");
  if (wanted.empty()) return std::nullopt;
  place(line, parts.rest.substr(0, parts.rest.find(" —")));
  line.is_each = line.is_each || is_announced;
  for (const Symbol& symbol : named.new_symbols(text)) {
    Field field{.symbol = symbol, .sentence = sentence, .description = parts.rest};
    let_letters_run(field.symbol, "ij");
    if (!contains(formulas, "|" + symbol.base) && sort_of(parts.rest) != Sort::real)
      field.sort = Sort::integer;
    const auto is_it = [&](const Symbol& other) { return other.base == symbol.base; };
    if (std::ranges::none_of(wanted, is_it) || named.is_declared(field.symbol)) continue;
    for (const Pattern::Match& run : kRun.find_all(parts.rest)) {
      const std::vector<Field> list =
          run.group(1) == symbol.base ? fields_in(run.text) : std::vector<Field>();
      if (list.size() == 1)
        std::tie(field.symbol, field.axes) = std::pair(list[0].symbol, list[0].axes);
    }
    let_letters_run(field.symbol, "ij");
    if (field.axes.empty() &&
        std::ranges::count(field.symbol.subscripts, "") > (line.is_each ? 1 : 0)) {
      const auto length = kLength.find(parts.rest);
      field.axes = {{length                                    ? length->group(1)
                     : line.is_each && !named.declared.empty() ? text_of(named.declared.back())
                                                               : ""}};
    }
    named.declared.push_back(field.symbol);
    line.fields.push_back(field);
  }
  // An item starts with its adjectives. What lies before them is the head.
  if (line.fields.empty()) return std::nullopt;
  const auto first =
      phrase(R"(([\w-]+ ){0,2}\b)" + line.fields[0].symbol.base + R"((?![a-z]))").find(parts.rest);
  line.head = parts.rest.substr(0, first ? first->begin : 0);
  line.items = {kTelling.replace(parts.rest.substr(line.head.size()), "")};
  return line;
}

}  // namespace

std::vector<Line> lines_by_bounds(const std::vector<Sentence>& sentences) {
  Named named;
  std::vector<Line> lines;
  for (int at = 0; at < std::ssize(sentences); ++at) {
    const std::string &text = sentences[at].text, count = count_of_lines(text);
    const bool is_announced =
        !lines.empty() && lines.back().fields.empty() && !lines.back().count.empty();
    const bool goes_on = !lines.empty() && lines.back().is_each && !lines.back().fields.empty() &&
                         !contains(text, "line") && contains(text, " follow");
    std::optional<Line> line = line_by_bounds(text, at, is_announced || goes_on, named);
    if (line && goes_on) {
      std::ranges::move(line->fields, back_inserter(lines.back().fields));
      continue;
    }
    // "The next n lines list the roads" leaves their names to the next sentence.
    const bool announces = !count.empty() && at + 1 < std::ssize(sentences) &&
                           contains(sentences[at + 1].text, "<") &&
                           count_of_lines(sentences[at + 1].text).empty();
    if (!line && !announces) line = line_in(sentences, at, named);
    if (!line && !count.empty())
      line = {.sentence = at, .count = count, .is_each = true, .head = text};
    if (line) lines.push_back(std::move(*line));
  }
  return lines;
}

}  // namespace gauntlet::described
