#include "checker/read/input/line.hpp"

namespace gauntlet::described {

Sort sort_of(const std::string& words) {
  static const Pattern kReal = phrase("real|floating"),
                       kText = phrase("string|word|name|text|bracket|binary (number|integer)"),
                       kCharacter = phrase("digit|character|letter|symbol"),
                       kInteger = phrase("integer");
  if (kReal.is_in(words)) return Sort::real;
  if (kText.is_in(words)) return Sort::text;
  if (kCharacter.is_in(words)) return Sort::character;
  return kInteger.is_in(words) ? Sort::integer : Sort::unknown;
}

std::string count_of_lines(std::string_view text) {
  static const Pattern kCount = phrase(
      R"((?<![\w-])(=<term>|<spelled>) ((more|subsequent|following|next|additional|other) )?(lines|rows)\b)");
  const auto count = kCount.find(text);
  return count ? in_digits(count->group(1)) : "";
}

void place(Line& line, std::string_view head) {
  static const Pattern kEach = phrase(R"(\b(each|every)( of| (\w+ )?(line|row))|<ith>|\blines\b)"),
                       kFirst = phrase(
                           R"(\bfirst (input )?(line|of)|each [a-z ]+ (starts|begins) with)");
  line.count = count_of_lines(head);
  line.is_first = kFirst.is_in(head);
  line.is_each = kEach.is_in(head) || !line.count.empty();
}

bool Named::is_declared(const Symbol& symbol) const {
  return std::ranges::any_of(declared, [&](const Symbol& known) {
    const bool is_fixed =
        !known.subscripts.empty() && std::ranges::count(known.subscripts, "") == 0;
    return known.base == symbol.base && (!is_fixed || known == symbol);
  });
}

std::vector<Symbol> Named::new_symbols(std::string_view text) const {
  static const Pattern kSymbol = phrase("<other>|(=<symbol>)");
  std::vector<Symbol> found;
  for (const std::string& written : captures_of(kSymbol, text)) {
    const Symbol symbol = symbol_of(written);
    if (!is_one_of(written, {"i", "j"}) && !is_declared(symbol) &&
        std::ranges::count(found, symbol) == 0) {
      found.push_back(symbol);
    }
  }
  return found;
}

Asides Named::with_bounds_aside(Asides parts) const {
  static const Pattern kBounded =
      phrase(R"((?<=integer |integers |number |numbers |and )(?!\S+ = )(\w, (?=-?\d))?(=<chain>))");
  if (!has_relation(parts.rest)) return parts;
  parts.rest = kBounded.rewrite(parts.rest, [&](const Pattern::Match& match) {
    Words names;
    for (const Symbol& symbol : new_symbols(match.groups[0])) names.push_back(text_of(symbol));
    if (!names.empty()) parts.asides.push_back(match.group(1));
    return names.empty() ? match.group(1) : join(names, ", ");
  });
  return parts;
}

}  // namespace gauntlet::described
