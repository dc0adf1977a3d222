// A statement's own words for its variables and their values: "rooks", "worker locations", "a water
// cell". A word counts only where the description has tied it to the input, and never in a --where.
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

// Whether its rows are a point's two coordinates. Of any others, nothing says which part is a
// place.
bool has_points(const Term& term, const Scope& scope) {
  if (term.type.depth != 2) return term.type.depth < 2;
  const auto is_called = [&](int column, std::string_view initials) {
    const Expr cell = without_index_names(element_at(any_element(term), constant(column)).expr);
    return std::ranges::any_of(scope.aliases, [&](const Term& alias) {
      return without_index_names(alias.expr) == cell && contains(initials, alias.text.substr(0, 1));
    });
  };
  return is_called(0, "xr") && is_called(1, "yc") && !is_called(2, "abcdefghijklmnopqrstuvwxyz");
}

bool all_have_points(const Terms& terms, const Scope& scope) {
  return std::ranges::all_of(terms, [&](const Term& term) { return has_points(term, scope); });
}

// The literal of each clause that defines the word, as in "1 marks a building", if they agree.
std::optional<Token> value_called(std::string_view word, const Scope& scope) {
  std::optional<Token> meant;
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
            !defining.sees_later("from|than|least|most|must")) {
          if (has_noun(clause, "no") || (meant && meant->plain != literals[0].plain))
            return std::nullopt;
          meant = literals[0];
        }
        clause.clear();
        literals.clear();
      }
      const Token& token = clause.emplace_back(cursor.peek());
      if (token.is == Token::Is::quoted ||
          (token.is == Token::Is::number && cursor.peek(1).plain != "-"))
        literals.push_back(token);
    }
  }
  return meant;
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
      std::ranges::move(terms, back_inserter(found.terms));
    } else if (!is_one_of(word, {"number", "numbers"})) {
      return false;
    }
  }
  found.of_members = true;
  found.of_leaves = !of_places && !is_own_name;
  return !found.terms.empty() && (!of_places || all_have_points(found.terms, scope));
}

Terms Reader::story_value() {
  if (is_users || peek().is != Token::Is::word || sees(kPlaces)) return {};
  const std::optional<Token> literal = value_called(peek().plain, scope);
  if (!literal || !called(scope.variables, peek().plain).empty()) return {};
  // A noun alone may mean a region of such cells, so they cannot be counted by it.
  const bool is_uncounted =
      at > 1 && (end_of("least one|1", at - 2) || end_of("is|are|adjacent|consecutive", at - 1));
  ++at;
  if (sees(kPlaces) || !called(scope.variables, peek().plain).empty()) {
    ++at;
  } else if (!is_uncounted) {
    return {};
  }
  return Reader{{{*literal, Token()}}, scope, ""}.primary();
}

// "no two rooks are in the same cell", "there are no two adjacent zeros in a"
bool Reader::no_two() {
  if (take(Lead::no_repeated_letter)) {
    const bool is_each = take("any string|word of|in");
    Terms texts = term_list();
    for (Term& text : texts) {
      if (text.is_container() && !is_each) return false;
      text = leaves_of(text);
    }
    return !second_reading && claim_distinct({texts, true, true});
  }
  if (!take(Lead::no_two)) return false;
  const bool are_adjacent = take(Lead::adjacent);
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
  if (!are_adjacent && take("overlap|intersect with? each? other?"))
    return have_ends(about) && claim_disjoint(about);
  if (value.empty() && are_adjacent && take("node? .? val|value of|==?")) value = term();
  if (value.empty()) {
    if (!take(Lead::equal)) return false;
    // A column by its name, or the whole of a pair, or else any of the values.
    bool of_places = false;
    for (; peek().is == Token::Is::word; ++at) {
      const Terms named = called(scope.aliases, peek().plain);
      if (named.empty() && !sees(kPlaces) && !sees("value|values")) break;
      of_places |= named.empty() && sees(kPlaces);
      if (!named.empty()) about = {named};
    }
    if (of_places && !are_adjacent && !all_have_points(about.terms, scope)) return false;
    if (!of_places && tokens[at - 1].plain.starts_with("value"))
      about.of_leaves = about.of_members = true;
    if (!are_adjacent) return !second_reading && claim_distinct(about);
  }
  const Term& whole = about.terms[0];
  const bool is_grid = any_element(whole).has_elements();
  const auto wraps = [](const Sentence& sentence) {
    return sentence.whole.sees_later("circular|circle|cyclic|ring");
  };
  if (std::ranges::any_of(scope.story, wraps) || whole.is_tree() ||
      (is_grid && whole.type.base == Kind::string))
    return false;
  const std::string here = is_grid ? "x[i][j]" : "x[i]";
  return std::ranges::all_of(
      is_grid ? Words{"x[i][j + 1]", "x[i + 1][j]"} : Words{"x[i + 1]"},
      [&](const std::string& next) {
        return expand(here + (value.empty() ? " != " + next : " != y or " + next + " != y"),
                      about.terms, value);
      });
}

}  // namespace gauntlet::reading
