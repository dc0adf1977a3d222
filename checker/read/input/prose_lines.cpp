// The grammar of a sentence about a line:
//
//   sentence   head item {link item}
//   head       words that place the line, such as "the i-th of the next m lines", and any others
//   item       [count] {adjective} noun [names] description  |  verb names description
#include "checker/read/input/prose_lines.hpp"

#include <fmt/format.h>

namespace gauntlet::described {
namespace {

constexpr std::string_view kPlacing =
    "you|given|then|next|finally|lastly|after|that|this|these|those|them|is|are|it|followed|by|"
    "there|will|be|"
    "follows?|following|comes?|the|each|every|of|an?|in|on|for|and|only|single|subsequent|other|"
    "remaining|further|another|such|input|exactly|more|additional|<ordinal>|<spelled>|<ith>|<tests>"
    "|<term>";
constexpr std::string_view kAdjectives =
    "single|only|more|exactly|space|separated|space-separated|(non-?)?(negative|zero|empty)|"
    "positive|<distinct>|even|odd|prime|binary|decimal|real|floating[- "
    "]point|integer|whole|natural|"
    "lower-?case|upper-?case|small|capital|english|latin|sorted|(regular |balanced "
    ")?bracket|query|given";
constexpr std::string_view kNouns =
    "integers?|numbers?|values?|elements?|reals?|digits?|characters?|letters?|symbols?|strings?|"
    "words?|parameters|vertices|indices|coordinates|permutation|sequence|array|list";
constexpr std::string_view kNames =
    R"(("(?=[^" ]+ [^"]+"))?(<symbol>|[a-z]{2,8}\d?\b)((,? and |, ?| ?)(\.\.\.|<symbol>|(?<=\w)[a-z]<subscript>|(?<= )(?!and\b)[a-z]{2,8}\d?\b))*"?)";

const Pattern& item_pattern() {
  static const Pattern kItem = phrase(fmt::format(
      R"((?<![\w-])((an?|the|one) )?(({0}),? )*((sequence|array|list|pair|row|line) of )?(exactly )?)"
      R"(((\w = )?(=an?|the|<spelled>|<term>) )?(=(({0}),? )*)(={1})\b(?! of (({0}|<spelled>|<term>) )*(integers|numbers)\b(?<!number of integers)))",
      kAdjectives, kNouns));
  return kItem;
}

struct LineReader : Named {
  const std::vector<Sentence>& sentences;
  Line line;
  Words bounded;  // the words in the formulas of the sentence

  // Takes the names with which the text starts.
  std::vector<Field> take_names(std::string_view& text) const {
    static const Pattern
        kRun = phrase(fmt::format(R"(( each)?(:|,| —| -)? (={}))", kNames)),
        kWord = phrase(
            R"((,? and |, | |^)(=[a-z]{2,}\d?|a(?= (?!(and|of|with|consist\w*|contain\w*|denot\w*|describ\w*|represent\w*|respectively)\b)[a-z]{2}))\b(?!'?_))");
    static const Pattern kAgain = phrase(R"((?-i)\b(=[A-Za-z]+)[_,].*?(=,? \g{1}(_i)?)$)");
    std::string_view rest = text;
    const auto match = kRun.take(rest);
    if (!match) return {};
    std::string_view run = match->groups[0];
    // A longer word is a name only if a formula has it.
    for (const Pattern::Match& word : kWord.find_all(text.substr(run.data() - text.data()))) {
      if (word.begin >= run.size()) break;
      if ((word.group(1) == "and" && word.begin > 0) ||
          (word.group(1) != "a" && is_among(word.group(1), bounded)))
        continue;
      run = run.substr(0, word.begin);
      break;
    }
    // In "n, n is even" the second n starts a remark.
    if (const auto again = kAgain.find(run))
      run = run.substr(0, again->groups[1].data() - run.data());
    std::vector<Field> fields =
        fields_in(replace_all(replace_all(std::string(run), " and ", " "), "\"", ""));
    // After a comma or a dash, a known symbol starts a remark.
    if (fields.empty() || (run.data() > text.data() + 1 && is_declared(fields[0].symbol)))
      return {};
    text.remove_prefix(run.data() + run.size() - text.data());
    return fields;
  }

  // Names that come later than the noun: in its description, its asides, or the next sentence.
  void find_names(std::vector<Field>& fields, std::size_t wanted, std::string_view description,
                  bool is_list) const {
    static const Pattern kGoesOn = phrase(R"(^(the )?<ith>(?!.*\b(contain|consist)))"),
                         kSpelledOut =
                             phrase(R"(\b(=[a-z])_\{?1\}?[^;]{0,20}\.\.\.,? ?\g{1}<subscript>)");
    std::string text = fmt::format("{} ; {}", description, join(line.asides, " ; "));
    const std::size_t next = line.sentence + 1;
    if (next < sentences.size() && kGoesOn.is_in(sentences[next].text))
      text += " ; " + sentences[next].text;
    std::vector<Symbol> symbols = new_symbols(kSpelledOut.replace(text, is_list ? "$1_i" : "$1"));
    if (is_list)
      std::stable_partition(symbols.begin(), symbols.end(),
                            [](const Symbol& symbol) { return !symbol.subscripts.empty(); });
    for (const Symbol& symbol : symbols) {
      const auto is_it = [&](const Field& field) { return field.symbol == symbol; };
      if (fields.size() < wanted && std::ranges::none_of(fields, is_it)) fields.push_back({symbol});
    }
  }

  Field unnamed(Sort sort, std::size_t subscripts) const {
    for (const char letter : std::string_view(sort >= Sort::character ? "swzgh" : "abcdefgh")) {
      const Symbol symbol{std::string(1, letter), Words(subscripts)};
      if (!is_declared(symbol)) return {symbol};
    }
    return {{"value", Words(subscripts)}};
  }

  // The fields of "three integers" or "n integers", with as many of their names as can be found.
  std::vector<Field> fields_of(const std::string& count, Sort sort, std::string_view& rest) {
    std::vector<Field> fields = take_names(rest);
    if (std::ranges::any_of(fields, [](auto& field) { return !field.axes.empty(); })) {
      if (fields.size() == 1 && !count.empty() && count != "1") fields[0].axes[0].count = count;
      return fields;
    }
    const std::size_t few = is_numeral(count) && count.size() == 1 ? std::stoul(count) : 0;
    find_names(fields, std::max<std::size_t>(few, 1), rest, few == 0);
    line.is_unnamed = line.fields.empty() && fields.empty();
    const bool has_one_name =
        fields.size() == 1 && (few > 4 || !fields[0].symbol.subscripts.empty());
    const bool is_list =
        few == 0 ? !count.empty() || fields.empty() : few > 1 && (fields.empty() || has_one_name);
    if (fields.empty()) fields.push_back(unnamed(sort, (line.is_each ? 1 : 0) + (is_list ? 1 : 0)));
    if (is_list) return {{fields[0].symbol, {{count}}}};
    while (fields.size() < few) fields.push_back({{"value" + std::to_string(fields.size() + 1)}});
    return fields;
  }

  // Declares the fields of one item, and returns its description.
  std::string declare(const std::string& counted, const std::string& words, std::string_view rest) {
    static const Pattern kLength = phrase(fmt::format(
        R"(^[^—:]*?\b(=(of|with|has) (the )?(length|size) (=<term>)(?! *(and|to) <term>)(?! [a-z]+ (and|to) \d)|(?<=of |with |contains )(exactly )?(=<term>|<spelled>) (?=(({}),? )*(characters|letters|digits|symbols))))",
        kAdjectives));
    const Sort sort = sort_of(words);
    const auto length =
        sort == Sort::text || sort == Sort::unknown ? kLength.find(rest) : std::nullopt;
    const std::string size = length ? in_digits(length->group(2) + length->group(3)) : "";
    // In "a string of n characters" n may be new, and is then just another name of the length.
    const bool names_length = size.size() == 1 && !new_symbols(size).empty();
    if (names_length) declared.push_back({size});
    std::string count = in_digits(counted);
    if (is_one_of(lower_case(count), {"a", "an", "the", ""})) {
      // "The next n lines contain these words" means one on each.
      const bool is_plural = (words.ends_with('s') && !(sort == Sort::text && line.is_each)) ||
                             words.ends_with("grid") || words.ends_with("matrix");
      count = contains(words, "pair of") ? "2" : is_plural ? "" : "1";
    }
    for (Field field : fields_of(count, sort, rest)) {
      field.description = words + std::string(rest);
      if (field.sort != Sort::literal) field.sort = sort;
      field.is_joined = !field.axes.empty() && sort == Sort::character;
      if (length && field.axes.empty()) {
        if (!contains(length->group(1), "length")) field.sort = Sort::text;
        if (names_length) field.length_name = size;
        if (!names_length) field.axes = {{size}};
        field.is_joined = !names_length && field.sort == Sort::text;
      }
      let_letters_run(field.symbol, is_declared({"k"}) ? "ij" : "ijk");
      field.sentence = line.sentence;
      field.item = static_cast<int>(line.items.size());
      declared.push_back(field.symbol);
      line.fields.push_back(field);
    }
    std::string description(rest);
    if (length && length->groups[0].data() >= rest.data()) {
      description.erase(length->groups[0].data() - rest.data(), length->groups[0].size());
    }
    return words + description;
  }

  // Where the next item starts: after "followed by", or after "and" if it brings a new name.
  std::size_t end_of_item(std::string_view text) {
    static const Pattern kLink =
        phrase(R"((=,? (and )?(followed by|then( goes| follows?)?) )|,? and |, )");
    const std::size_t known = declared.size();
    std::string_view after_names = text;
    for (const Field& field : take_names(after_names)) declared.push_back(field.symbol);
    const std::size_t own = text.size() - after_names.size();
    const auto starts_item = [&](const Pattern::Match& link) {
      std::string_view rest = text.substr(link.end);
      const auto item = link.begin < own ? std::nullopt : item_pattern().take(rest);
      if (!item || !link.group(1).empty()) return item.has_value();
      const std::vector<Symbol> later = new_symbols(rest);
      if (link.begin == own)
        return !is_one_of(item->group(1), {"", "the"}) ||
               (own > 0 && !later.empty() && rest.starts_with(" " + later[0].base));
      // Within a gloss, only a bound shows that a new name is part of the input.
      return !later.empty() && is_among(later[0].base, bounded) &&
             sort_of(item->group(3)) != Sort::character &&
             (own > 0 || new_symbols(text.substr(0, link.begin)).size() == 1);
    };
    const std::vector<Pattern::Match> links = kLink.find_all(text);
    const auto link = std::ranges::find_if(links, starts_item);
    declared.resize(known);
    return link == links.end() ? text.size() : link->begin;
  }

  void read_items(std::string_view text) {
    static const Pattern
        kVerb = phrase(
            R"(\b(=contains?|containing|consists? of|has|with|form(at)?|given( as| by)?|is|are):?(?= )|\b[a-z]{2,}(?= ))"),
        kLoose = phrase(
            R"((?<=contains |contain )(an? |the )?(=)(=)((binary|variable|\w+'s) )?(=names?|passwords?|text|grid|matrix)\b)");
    std::optional<Pattern::Match> item = item_pattern().find(text);
    for (const Pattern::Match& verb : kVerb.find_all(text)) {
      std::string_view rest = text.substr(verb.end);
      if (item && item->begin <= verb.end + 1) break;
      const std::vector<Field> names = take_names(rest);
      // After any other word, only a bound shows that a name is part of the input.
      if (names.empty() || rest.starts_with(" line") ||
          (verb.group(1).empty() && (item || !is_among(names[0].symbol.base, bounded))) ||
          (is_declared(names[0].symbol) && names.size() == 1))
        continue;
      item = Pattern::Match{verb.end, verb.end, {"", "", "values"}};
      break;
    }
    if (!item) item = kLoose.find(text);
    line.head += text.substr(0, item ? item->begin : text.size());
    while (item) {
      const std::string count = item->group(1);
      const std::string before(item->text);
      // Adjectives count on either side of the number.
      const std::string words =
          before.empty()  ? "values"
          : count.empty() ? before
                          : before.substr(0, item->groups[0].data() - text.data() - item->begin) +
                                item->group(2) + item->group(3);
      text.remove_prefix(item->end);
      const std::size_t end = end_of_item(text);
      line.items.push_back(declare(count, words, text.substr(0, end)));
      text.remove_prefix(end);
      item = item_pattern().find(text);
    }
  }

  bool read(int sentence) {
    static const Pattern
        kHead = phrase(fmt::format(
            R"((({})[ ,]+)*?(=lines?|rows?|them|input|(?<=first )(?=contains|of each)|(?<=follow |follows |there are |^a single |^one |^you are given )(?=(\S+ ){{0,3}}integer))\b)",
            kPlacing)),
        kGroup = phrase(R"(((then|and),? )?(=each|every|the <ith>|it|for each) )"),
        kCounted = phrase(
            R"(^[^,]*?(follow, each [^,]*?)?\b(contain\w*|(described|denoted|represented|defined|specified|given) (as|by|with)|consists of|^you are given) (an?|<spelled>|\d) ([\w-]+ ){0,2}(integers?|numbers|strings?|pair of \w+) \w)"),
        kWord = phrase("(=[a-z]+\\d?)(?= ?[,<>=_|!)]|$| [-+*])");
    const Asides parts = with_bounds_aside(without_asides(sentences[sentence].text));
    line = {.sentence = sentence, .asides = parts.asides};
    bounded.clear();
    for (const std::string& aside : parts.asides) {
      if (has_relation(aside)) bounded = bounded + captures_of(kWord, aside);
    }
    std::string_view text = parts.rest;
    const bool is_placed = kHead.take(text).has_value();
    const auto owner = is_placed ? std::nullopt : kGroup.take(text);
    // "A query is described by two integers l and r."
    const bool is_counted = kCounted.is_in(text);
    if (!is_placed && !owner && !is_counted) return false;
    line.head = parts.rest.substr(0, parts.rest.size() - text.size());
    const std::size_t known = declared.size();
    place(line, line.head);
    const bool is_each = line.is_each |= !is_placed && known > 0;
    read_items(text);
    place(line, line.head);
    line.is_each = is_each || !line.count.empty();
    // Without the word "line", only what it names shows that a sentence speaks of one.
    const auto is_new = [&](const Field& field) {
      return std::count(declared.begin(), declared.begin() + static_cast<std::ptrdiff_t>(known),
                        field.symbol) == 0;
    };
    static const Pattern kHolds = phrase(
        R"(\b(lines?|follows?|there|single|contains?|consists?|given|\w+ed (as|by|with)|is(?= $)|(begins|starts) with)\b)");
    const bool says_line = (is_placed || owner) &&
                           (contains(lower_case(line.head), "line") || contains(line.head, "row"));
    const bool holds =
        says_line || (kHolds.is_in(line.head) &&
                      (!line.is_unnamed || is_placed ||
                       (!line.fields[0].axes.empty() && !line.fields[0].axes[0].count.empty())) &&
                      std::ranges::all_of(line.fields, is_new));
    if (holds && (!line.fields.empty() || line.is_each)) return !line.fields.empty() || says_line;
    declared.resize(known);
    return false;
  }
};

}  // namespace

Section with_a_line_each(const Section& input) {
  static const Pattern kNextLine = phrase(
      R"((?<=[\w)])([,;] (and |while )?| and )(?=(the (second|third|fourth|next|following)|each of the (next|following)) (<term> )?lines? (of each test case )?(contain|consist|has)))");
  Section parted{.blocks = input.blocks};
  for (const Sentence& sentence : input.sentences) {
    bool starts_item = sentence.starts_item;
    for (const std::string& text : split(kNextLine.replace(sentence.text, "\n"), "\n")) {
      parted.sentences.push_back({text, std::exchange(starts_item, false), sentence.is_listed});
    }
  }
  return parted;
}

std::optional<Line> line_in(const std::vector<Sentence>& sentences, int at, Named& named) {
  LineReader reader{named, sentences};
  if (!reader.read(at)) return std::nullopt;
  named.declared = reader.declared;
  return reader.line;
}

std::vector<Line> lines_in(const std::vector<Sentence>& sentences) {
  Named named;
  std::vector<Line> lines;
  for (int at = 0; at < std::ssize(sentences); ++at) {
    if (const std::optional<Line> line = line_in(sentences, at, named)) lines.push_back(*line);
  }
  return lines;
}

}  // namespace gauntlet::described
