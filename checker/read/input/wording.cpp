// Takes a statement's sections apart, and holds the productions that all of its phrases share.
#include "checker/read/input/wording.hpp"

#include <fmt/format.h>

#include "checker/read/markup/plain_text.hpp"

namespace gauntlet::described {
namespace {

// Each may use those after it.
constexpr std::pair<std::string_view, std::string_view> kProductions[] = {
    {"<letters>",
     R"((<letter>)((,? (and/or|and|or)|,| to| through|-|/|( \w+)? from( the)?| of( the)?|:)? ?(the |an? )?((characters?|letters?|digits?|symbols?) )?<letter>)*+)"},
    {"<letter>",
     R"("[^"]"|'[^']'|\b((lower|upper)[- ]?case|small|capital|english|latin|alphabet(s|ic)?|letters?(?! ["'A-Z](?![a-z]))|digits?(?! ["'\d])|spaces(?<!without spaces|by spaces|no spaces))\b|(?<![\w.^-])(?-i:[A-Z]|\d)(?=(,| and| or| to| through)+ (?-i:[A-Z]|\d)\b)|(?<=and |or |, |to |through )(?-i:[A-Z]|\d)\b(?![_^]))"},
    {"<none>",
     "(no|without|aren't|cannot (contain|have)|((does|do|will) )?(not|n't) "
     "(contain|have|be)|(doesn't|don't) "
     "(contain|have))( "
     "any)?"},
    {"<repeats>", "(multiple|parallel|duplicated?|repeated|multi)[- ]?(edges?|roads?)"},
    {"<from>", "between|from|at least|not? less than|in (the )?(range|interval)( from| of)?"},
    {"<to>", "(and|to|through)( <atmost>)?"},
    // These three capture: a comparison and an amount; a character; a character or a word for one.
    {"<howmany>", "(=exactly|at least|at most) (=<spelled>|once|twice|<term>)( times)?"},
    {"<mark>",
     "(the )?((occurrences? of|characters?|letters?|symbols?|digits?) )*(=<quoted>)('?s)?( "
     "characters?)?"},
    {"<cell>", "(=[a-z]+|<quoted>)( (cell|square|character|symbol)s?)?"},
    {"<places>", "point|cell|pair|position|coordinate|location|square"},
    {"<grid>",
     "(the|this) (given |whole )?(grid|maze|field|board|table|map|input)|[a-z]_[{]i,j[}]"},
    // What looks like a symbol and is none: the article, "i-th", "it's", and quoted text.
    {"<other>",
     R"((<quoted>|<ith>|'\w\b|\bi\. ?e\.|(?<=\d)e\d|\ba (?!(and|or|of|is|are|has|have|with|over|for|in|does|consist\w*|contain\w*|denot\w*)\b)[a-z"]{2})(*SKIP)(*FAIL))"},
    {"<name>", R"((?<![a-z])[a-z]+\d?'?<subscript>?)"},
    // At the start of a sentence that permits something: it makes no other claim beside that.
    {"<alone>",
     R"((?!.*(<|\b(is|are|has|have|consists?|contains?)\b.*(,|\b(and|but|however|which)\b).*\b(may|might|can|could|not)\b|(,| and) (is|are|has|it|there|all)\b)))"},
    {"<chain>", R"(<terms>( <relation> <terms>)+)"},
    {"<terms>", R"(<term>(, <term>)*)"},
    {"<term>", R"(-?<atom>(( ?[-+*/^] ?|(?=\())-?<atom>)*+)"},
    {"<atom>",
     R"(\d+(\.\d+)?([a-z]{1,2}<subscript>?(?![a-z]))?|(min|max|floor|ceil|sum)?<brackets>|)"
     R"(\|[^|]+\||<symbol>|\b(?-i:[A-Z]{2,3}|nm|mn|nk)\b)"},
    {"<symbols>", R"(<symbol>((,| and|, and) <symbol>)*+)"},
    {"<symbol>", R"(\b([a-z]+\d?'?<subscript>|[a-z]\d?('(?!\w))?(?![\w']|-[a-z]{2})))"},
    {"<subscript>", R"(_(\{([^{}]|\{[^{}]*\})*+\}|\d++|[a-z]))"},
    {"<brackets>", R"(\(([^()]|\(([^()]|\([^()]*\))*+\))*+\))"},
    {"<relation>", R"(<=|>=|!=|<|>|=)"},
    {"<quoted>", R"("[^"]+"|'[^' ]+'|' ')"},
    {"<spelled>", "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"},
    {"<ordinal>", R"(first|second|third|fourth|fifth|sixth|seventh|last|final|\d-?(st|nd|rd|th))"},
    {"<ith>", R"((\([^()]*\)|\b[a-z])(-| |')?th\b)"},
    {"<tests>",
     R"(tests?[ -]?cases?|tests?|cases?|(input )?data ?sets?|sets? of input( data)?|scenarios?)"},
    {"<distinct>", "(pairwise |mutually |all )?(distinct|different|unique)"},
    {"<is>", "is|are|will be|must be"},
    {"<atmost>",
     "((does|do|will|would|can|must) ?)?(not|n't) (exceeds?|be (more|greater|larger) than)|won't "
     "exceed|"
     "never exceeds?|(is |are |will be )?(at most|not exceeding|(no|not) (more|greater|larger|"
     "bigger) than|(less|smaller)( than)? or equal( to| than)?|up to|bounded by)"},
};

// The place after the quoted text or the character that starts here.
std::size_t past_quote(std::string_view text, std::size_t at) {
  if (text[at] == '\'' && at + 2 < text.size() && text[at + 2] == '\'') return at + 3;
  const std::size_t end = text[at] == '"' ? text.find('"', at + 2) : text.npos;
  return (end == text.npos ? at : end) + 1;
}

// The same, but brackets that are closed are passed as a whole too.
std::size_t past_brackets(std::string_view text, std::size_t start) {
  int depth = 0;
  for (std::size_t at = start; at < text.size();) {
    depth += contains("([{", text.substr(at, 1)) - contains(")]}", text.substr(at, 1));
    at = past_quote(text, at);
    if (depth <= 0) return at;
  }
  return start + 1;
}

std::string in_one_notation(std::string_view section) {
  static const std::pair<Pattern, std::string_view> kSpellings[] = {
      {phrase(R"((?<![\w"])(=[a-z]{1,3})\[(=[^][;,]+)\]\[(=[^][]+)\])"), "$1_{$2,$3}"},
      {phrase(R"((?<![\w"])(?!in)(=[a-z]{1,3})\[(=[^][;]+)\])"), "$1_{$2}"},
      {phrase(R"(\b(=min|max) ?\{ ?(=([^{}]|\{[^{}]*\})*?) ?\})"), "$1($2)"},
      {phrase(R"(\b(=[a-z])\((=[1i]|2(?=\), \.\.)|(?<=\.\.\., \w\()[^()]+)\))"), "$1_{$2}"},
      {phrase(R"((?<=[(/*] |\()(=[a-z]) (?=\(\g{1} [-+] \d\)))"), "$1"},
      {phrase(R"(\( ?(the )?length of (=<symbol>)\)(?= <))"), "|$1|"},
      {phrase(
           R"((?<=\d)(?<!\^\d|_\d)( |, (?=\d{3}\)))(?=000\b|999\b)|(?<=<= \d|<= \d\d|<= \d\d\d) (?=\d{3}\b))"),
       ""},
      {phrase(R"((?<= )[=](?="))"), "= "},
      {phrase(R"(\| (=<symbol>) \|)"), "|$1|"},
      {phrase(R"re("'(=.)'")re"), "\"$1\""},
      {phrase(" (–|--) "), " — "},
      {phrase(R"("&lt;")"), R"("<")"},
      {phrase(R"("&gt;")"), R"(">")"},
      {phrase(R"(</?span\b[^<>]*>)"), ""},
      {phrase(R"( ?\(( ?[=] [\d^ *]+|or both|and (the )?only|denoted (as|by) \S+)\))"), ""},
      {phrase("(?-i)\\b(between )?(=[Aa0])–(=[A-Za-z\\d])\\b"), R"("$1" to "$2")"},
  };
  static const Pattern kLengthGiven = phrase(R"(integer \|(=[a-z])\|)");
  std::string text(section);
  for (const std::string& name : captures_of(kLengthGiven, section))
    text = replace_all(text, "|" + name + "|", "n_" + name);
  for (const auto& [pattern, spelling] : kSpellings) text = pattern.replace(text, spelling);
  return text;
}

}  // namespace

Pattern phrase(std::string_view expression) {
  std::string text(expression);
  for (const auto& [name, meaning] : kProductions) {
    if (contains(text, name)) text = replace_all(text, name, fmt::format("({})", meaning));
  }
  int groups = 0;
  for (std::size_t at = 0; (at = text.find("(=", at)) != text.npos; ++at) {
    text.replace(at, 2, fmt::format("(?<g{}>", ++groups));
  }
  return Pattern("(?n)" + text);
}

Words captures_of(const Pattern& pattern, std::string_view text) {
  Words found;
  for (const Pattern::Match& match : pattern.find_all(text)) found.push_back(match.group(1));
  return found;
}

Section take_apart(std::string_view section) {
  Section parts;
  bool in_block = false;
  for (const std::string& line : split(in_one_notation(section), "\n")) {
    if (line == "```") {
      in_block = !in_block;
      if (in_block) parts.blocks.emplace_back();
    } else if (in_block) {
      parts.blocks.back().push_back(line);
      parts.sentences.push_back({line, true, true});
    } else {
      const bool is_listed = line.starts_with("- ");
      bool first = true;
      for (const std::string& text : split_sentences(line.substr(is_listed ? 2 : 0))) {
        parts.sentences.push_back({text, std::exchange(first, false), is_listed});
      }
    }
  }
  return parts;
}

Words split_outside(std::string_view text, std::string_view separator) {
  Words pieces;
  const auto add = [&](std::string_view piece) {
    if (!trim(piece).empty()) pieces.emplace_back(trim(piece));
  };
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size();) {
    if (text.substr(at).starts_with(separator)) {
      add(text.substr(start, at - start));
      start = at += separator.size();
    } else {
      at = past_brackets(text, at);
    }
  }
  add(text.substr(start));
  return pieces;
}

Asides without_asides(std::string_view sentence) {
  static const Pattern kProse =
      phrase(R"(\b(?!min|max|floor|ceil)(?-i:[a-z]{3,}|[A-Z][a-z]+|is|in)\b(?!_))");
  Asides parts;
  for (std::size_t at = 0, end = 0; at < sentence.size(); at = end) {
    end = sentence[at] == '(' ? past_brackets(sentence, at) : past_quote(sentence, at);
    const std::string_view piece = sentence.substr(at, end - at);
    if (piece.size() > 2 && piece[0] == '(' && (has_relation(piece) || kProse.is_in(piece))) {
      parts.asides.emplace_back(trim(piece.substr(1, piece.size() - 2)));
      if (parts.rest.ends_with(' ')) parts.rest.pop_back();
    } else {
      parts.rest += piece;
    }
  }
  parts.rest = trim(parts.rest);
  return parts;
}

bool has_relation(std::string_view text) {
  static const Pattern kSign = phrase(R"(<quoted>(*SKIP)(*FAIL)|[<>=])");
  return text.find_first_of("<>=") != text.npos && kSign.is_in(text);
}

Symbol symbol_of(std::string_view text) {
  const std::size_t mark = text.find('_');
  Symbol symbol{std::string(text.substr(0, mark))};
  if (mark == text.npos) return symbol;
  std::string_view below = text.substr(mark + 1);
  if (below.starts_with('{')) below = below.substr(1, below.size() - 2);
  for (std::string_view subscript : split_outside(below, ",")) {
    if (subscript.starts_with('{')) subscript = subscript.substr(1, subscript.size() - 2);
    symbol.subscripts.emplace_back(subscript);
  }
  return symbol;
}

std::string text_of(const Symbol& symbol) {
  if (symbol.subscripts.empty()) return symbol.base;
  return fmt::format("{}_{{{}}}", symbol.base, join(symbol.subscripts, ","));
}

bool is_numeral(std::string_view text) {
  return !text.empty() && text.size() < 10 && text.find_first_not_of("0123456789") == text.npos;
}

std::string in_digits(std::string_view word) {
  for (const std::string_view row :
       {"one two three four five six seven eight nine ten eleven twelve",
        "first second third fourth", "once twice"}) {
    const Words words = split(row);
    const auto found = std::ranges::find(words, lower_case(word));
    if (found != words.end()) return std::to_string(found - words.begin() + 1);
  }
  return std::string(word);
}

std::string shifted(std::string_view term, long by) {
  static const Pattern kShift = phrase(R"(^(=.*[\w)|\]]) ?(=[-+]) ?(=\d{1,9})$)");
  if (is_numeral(term)) return std::to_string(std::stol(std::string(term)) + by);
  if (const auto match = kShift.find(term)) {
    by += std::stol(match->group(2) + match->group(3));
    term = match->groups[0];
  }
  if (by == 0) return std::string(term);
  return fmt::format("{} {} {}", term, by < 0 ? '-' : '+', std::abs(by));
}

bool same_term(std::string_view a, std::string_view b) {
  return join(split(a, " *(){}"), "") == join(split(b, " *(){}"), "");
}

}  // namespace gauntlet::described
