// Reads templates of lines, in which a statement shows its input by symbols and dots.
#include "checker/read/input/outline.hpp"

namespace gauntlet::described {
namespace {

struct Piece {
  Symbol symbol;  // has no base if it is dots
  bool is_literal = false;
  bool touches = false;  // the symbol before it
};

std::vector<Piece> pieces_of(std::string_view line) {
  static const Pattern kPiece = phrase(
      R"re((=\.{2,})|(=[a-z][a-z\d]*'?<subscript>?)|"(=[^" ]+)"|(=-?\d+\b|[-+*?!#^](?= |$)))re");
  std::vector<Piece> pieces;
  for (bool touches = false; !line.empty();) {
    if (line[0] == ' ' || line[0] == ',') {
      line.remove_prefix(1);
      touches = false;
      continue;
    }
    const auto match = kPiece.take(line);
    if (!match) return {};
    const std::string literal = match->group(3) + match->group(4);
    const std::string symbol = match->group(2);
    pieces.push_back({literal.empty() ? symbol_of(symbol) : Symbol{literal}, !literal.empty(),
                      touches && !symbol.empty()});
    touches = !symbol.empty();
  }
  return pieces;
}

// X_{11} ... X_{1D} has lost its commas.
void part_subscripts(Symbol& first, Symbol& last) {
  if (first.subscripts.size() != 1 || last.subscripts.size() != 1) return;
  const std::string from = first.subscripts[0], to = last.subscripts[0];
  if (from.size() != 2 || to.size() < 2 || from[0] != to[0] || !contains("01", from.substr(1)))
    return;
  first.subscripts = {from.substr(0, 1), from.substr(1)};
  last.subscripts = {to.substr(0, 1), to.substr(1)};
}

std::optional<Field> list_between(Symbol first, Symbol last) {
  part_subscripts(first, last);
  for (std::size_t at = first.subscripts.size(); at-- > 0;) {
    std::string& from = first.subscripts[at];
    if (from == last.subscripts[at]) continue;
    if (!is_numeral(from)) return std::nullopt;
    const Axis axis{shifted(last.subscripts[at], 1 - std::stol(from)), std::stol(from)};
    from.clear();
    return Field{first, {axis}};
  }
  return std::nullopt;
}

}  // namespace

std::vector<Field> fields_in(std::string_view line) {
  const std::vector<Piece> pieces = pieces_of(line);
  std::vector<Field> fields;
  for (std::size_t at = 0, end = 0; at < pieces.size(); at = end) {
    const Symbol& first = pieces[at].symbol;
    if (first.base.empty() || pieces[at].touches) return {};
    bool has_dots = false, is_joined = false;
    for (end = at + 1; end < pieces.size() && !first.subscripts.empty(); ++end) {
      const Symbol& next = pieces[end].symbol;
      const bool is_alike =
          next.base == first.base && next.subscripts.size() == first.subscripts.size();
      if (!is_alike && !next.base.empty()) break;
      // a_1 ... a_n a_1 ... a_m are two lists.
      if (has_dots && is_alike && next.subscripts.back() == first.subscripts.back()) break;
      has_dots = has_dots || !is_alike;
      is_joined = is_joined || pieces[end].touches;
    }
    const Symbol& last = pieces[end - 1].symbol;
    if (last.base.empty()) return {};
    std::optional<Field> list = list_between(first, last);
    const bool is_spelled_out = list && list->axes[0].count == std::to_string(end - at) &&
                                (end - at > 2 || is_joined ||
                                 (first.subscripts.size() > 1 && is_numeral(first.subscripts[0])));
    if (has_dots && !list) return {};
    if (has_dots || is_spelled_out) {
      list->is_joined = is_joined;
      fields.push_back(*list);
    } else {
      end = at + 1;
      fields.push_back(
          {.symbol = first, .sort = pieces[at].is_literal ? Sort::literal : Sort::unknown});
    }
  }
  return fields;
}

void let_letters_run(Symbol& symbol, std::string_view letters) {
  Words& all = symbol.subscripts;
  if (all.size() == 1 && all[0].size() == 2 && all[0][0] == 'i') all = {"i", all[0].substr(1)};
  for (std::string& subscript : all) {
    if (subscript.size() == 1 && contains(letters, subscript)) subscript.clear();
  }
}

std::vector<Steps> listed_kinds(const std::vector<Sentence>& sentences, int from, bool is_input) {
  static const Pattern kQuoted = phrase(
      R"re((^|: |\b(form|format|either|or|as|line|query|type \d) |, )"(=[^" ]+)(=( [^"]+)?)"(=( <symbol>)*+))re");
  static const Pattern kBare = phrase(
      R"(^(=\d|[-+?!*](?= ))(=( (<symbol>|\.\.\.|[a-z]{2,3}(?=( \w+)* \()))*+)(?=$|\.$|[:,]| [-(]| —))");
  std::vector<Steps> kinds;
  for (int at = from; at < std::ssize(sentences); ++at) {
    const std::string& text = sentences[at].text;
    const Pattern& form = kBare.is_in(text) && sentences[at].starts_item ? kBare : kQuoted;
    for (const Pattern::Match& match : form.find_all(text)) {
      const std::string tag = match.group(1), rest = match.group(2) + match.group(3);
      const bool heads_item = match.begin == 0 && sentences[at].starts_item;
      std::vector<Field> fields = fields_in("\"" + tag + "\"" + rest);
      const auto is_known = [&](const Steps& kind) { return kind[0].fields[0].symbol.base == tag; };
      if (fields.empty() || (rest.empty() && !heads_item) || std::ranges::any_of(kinds, is_known))
        continue;
      for (Field& field : fields) {
        field.sentence = is_input ? at : -1;
        field.item = -1;
        let_letters_run(field.symbol, "ij");
      }
      kinds.push_back({{fields}});
    }
  }
  return kinds;
}

}  // namespace gauntlet::described
