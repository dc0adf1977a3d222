// A statement's own words for its variables and their values: "rooks", "worker locations", "a water
// cell". A word counts only where the description has tied it to the input, and never in a --where.
#include "checker/read/constraints/promises.hpp"
#include "checker/read/constraints/reader.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::reading {
namespace {

constexpr int kMostWords = 8;
constexpr std::string_view kVerbs =
    "is|are|be|will|can|no|has|have|with|share|occupy|contain|contains|consist|consists|occur|"
    "occurs|appear|appears|represent|represents|coincide|overlap|intersect; in|on|at same";
constexpr std::string_view kDefining =
    "==|is|for|represents|represented|representing|marks|marked|means|denotes|denoted|indicates";
constexpr std::string_view kPlaces =
    "cell|cells|square|squares|space|spaces|position|positions|location|locations|point|points|"
    "coordinate|coordinates|place|pair|pairs";

// "rook" and "rooks", or "slots" and "slots2".
bool is_same_noun(std::string_view word, std::string_view name) {
  const auto stem = [](std::string_view noun) {
    std::string plain = lower_case(noun.substr(0, noun.find_last_not_of("0123456789") + 1));
    for (const std::string_view end : {"s", "e", "i", "y"}) {
      if (plain.size() > 2 && plain.ends_with(end)) plain.pop_back();
    }
    return plain;
  };
  return word.size() > 1 && stem(word) == stem(name);
}

bool has_noun(std::span<const Token> tokens, std::string_view word) {
  return std::ranges::any_of(tokens, [&](const Token& token) {
    return token.is == Token::Is::word && is_same_noun(word, token.plain);
  });
}

Terms called(const Terms& terms, std::string_view word) {
  Terms found;
  std::ranges::copy_if(terms, back_inserter(found), [&](const Term& term) {
    return is_same_noun(word, term.text) && (term.has_elements() || !loops_of(term.expr).empty());
  });
  return found;
}

// The lists that a sentence introduces with that word.
Terms introduced_as(std::string_view word, const Scope& scope) {
  Terms found;
  for (const Sentence& sentence : scope.story) {
    if (!sentence.introduces) continue;
    for (Cursor cursor = sentence.telling; !cursor.ended() && found.empty(); ++cursor.at) {
      if (has_noun({&cursor.peek(), 1}, word)) found = described(cursor, scope);
    }
  }
  return found;
}

// The literal of the first clause that has the word and just one, as in "1 marks a building".
std::optional<Token> value_called(std::string_view word, const Scope& scope) {
  for (const Sentence& sentence : scope.story) {
    // The comma after a condition parts nothing.
    bool is_supposed = sentence.whole.sees("if");
    std::vector<Token> clause, literals;
    int depth = 0;
    for (Cursor cursor = sentence.whole; cursor.at < cursor.tokens.size(); ++cursor.at) {
      depth += cursor.sees("(|[") - cursor.sees(")|]");
      const bool parts = depth == 0 && cursor.sees(",|;|:|and|or|while|where") &&
                         !std::exchange(is_supposed, false);
      if (parts || cursor.ended()) {
        Cursor defining{clause};
        defining.tokens.emplace_back();
        if (literals.size() == 1 && has_noun(clause, word) && defining.sees_later(kDefining) &&
            !defining.sees_later("from|than|least|most|must"))
          return has_noun(clause, "no") ? std::nullopt : std::optional(literals[0]);
        clause.clear();
        literals.clear();
      }
      const Token& token = clause.emplace_back(cursor.peek());
      if (token.is == Token::Is::quoted ||
          (token.is == Token::Is::number && cursor.peek(1).plain != "-"))
        literals.push_back(token);
    }
  }
  return std::nullopt;
}

}  // namespace

Terms Reader::only_one(const std::function<bool(const Term&)>& is_meant) const {
  Terms found;
  std::ranges::copy_if(scope.variables, back_inserter(found), is_meant);
  return found.size() == 1 ? found : Terms{};
}

// The examples cannot tell a weaker meaning from the right one, so the strongest is the only one.
bool Reader::story_subject(Subject& found) {
  if (is_users || second_reading) return false;
  Terms named, introduced;
  bool of_places = false, is_own_name = false;
  for (int words = 0; !sees(kVerbs) && !sees(".") && !ended(); ++words) {
    if (words == kMostWords || peek().is != Token::Is::word) return false;
    if (take("and|of|all|each|two|given|in|input|array|represented|by")) continue;
    const std::string word = peek().plain;
    Terms terms =
        take("linked list|lists") ? scope.linked_lists : (++at, called(scope.variables, word));
    is_own_name = !terms.empty();
    if (terms.empty()) terms = called(scope.aliases, word);
    if (Cursor{tokens, at - 1}.sees(kPlaces) && terms.empty()) {
      of_places = true;
    } else if (!terms.empty()) {
      std::ranges::move(terms, back_inserter(named));
    } else if ((introduced = introduced_as(word, scope)).empty() &&
               !is_one_of(word, {"number", "numbers"})) {
      return false;
    }
  }
  found.terms = named.empty() ? introduced : named;
  found.of_members = true;
  found.of_leaves = !of_places && !is_own_name;
  // Of a wider row, nothing says which part is its place.
  return !found.terms.empty() && (!of_places || std::ranges::all_of(found.terms, [&](auto& term) {
    return is_pairs(term);
  }));
}

bool Reader::is_pairs(const Term& term) const {
  if (term.type.depth != 2) return term.type.depth < 2;
  const Expr pair = make(Op::equal, length_of(any_element(term)).expr, constant(2));
  return std::ranges::any_of(scope.rules, [&](const Constraint& rule) {
    return without_index_names(rule.test) == without_index_names(pair);
  });
}

Terms Reader::story_value() {
  if (is_users || peek().is != Token::Is::word || sees(kPlaces)) return {};
  const std::optional<Token> literal = value_called(peek().plain, scope);
  if (!literal || !called(scope.variables, peek().plain).empty()) return {};
  ++at;
  if (!take(kPlaces) && !called(scope.variables, peek().plain).empty()) ++at;
  return Reader{{{*literal, Token()}}, scope, ""}.primary();
}

// "no two rooks are in the same cell", "there are no two adjacent zeros in a"
bool Reader::no_two() {
  if (take("no letter|character occurs|appears more than once in any? string|word? of?")) {
    Terms texts = term_list();
    for (Term& text : texts) text = leaves_of(text);
    return !second_reading && claim_distinct({texts, true, true});
  }
  if (!take("there? is|are|will? be? no two|2")) return false;
  const bool are_adjacent = take("adjacent|consecutive|neighboring|neighbouring");
  Terms value = are_adjacent
                    ? attempt([&] { return peek().is == Token::Is::word ? story_value() : term(); })
                    : Terms{};
  Subject about;
  if (are_adjacent) {
    take("cells|elements|values|integers|numbers|characters|letters|nodes");
    about.terms = take("in|of") ? term() : only_one(&Term::has_elements);
  } else if (const std::optional<Subject> found = subject()) {
    about = *found;
  }
  if (about.terms.empty()) return false;
  take("that|which|will|can|is|are|be|has|have|with|share|occupy|located|placed|in|on|at*");
  if (!are_adjacent && take("overlap|intersect with? each? other?")) return claim_disjoint(about);
  if (value.empty() && are_adjacent && take("node? .? val|value of|==?")) value = term();
  if (value.empty()) {
    if (!take("equal|identical|coincide|same")) return false;
    // A column by its name, or the whole of a pair, or else any of the values.
    bool of_places = false;
    for (; peek().is == Token::Is::word; ++at) {
      const Terms named = called(scope.aliases, peek().plain);
      if (named.empty() && !sees(kPlaces) && !sees("value|values")) break;
      of_places |= named.empty() && sees(kPlaces);
      if (!named.empty()) about = {named};
    }
    if (of_places && !std::ranges::all_of(about.terms, [&](auto& term) { return is_pairs(term); }))
      return false;
    if (!of_places && tokens[at - 1].plain.starts_with("value"))
      about.of_leaves = about.of_members = true;
    if (!are_adjacent) return !second_reading && claim_distinct(about);
  }
  const Term& whole = about.terms[0];
  const bool is_grid = any_element(whole).has_elements();
  if (whole.is_tree() || (is_grid && whole.type.base == Kind::string)) return false;
  const std::string here = is_grid ? "x[i][j]" : "x[i]";
  return std::ranges::all_of(
      is_grid ? Words{"x[i][j + 1]", "x[i + 1][j]"} : Words{"x[i + 1]"},
      [&](const std::string& next) {
        return expand(here + (value.empty() ? " != " + next : " != y or " + next + " != y"),
                      about.terms, value);
      });
}

}  // namespace gauntlet::reading
