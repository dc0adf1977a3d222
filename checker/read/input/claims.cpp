// Reads a sentence that states rules. It is offered to the reader of rules as it is, then in other
// words, then as a subject with attributes, and at last clause by clause.
#include "checker/read/input/claims.hpp"

#include <fmt/format.h>

#include "checker/read/input/formulas.hpp"

namespace gauntlet::described {
namespace {

constexpr int kMaxClauses = 100;  // that are tried of one sentence

// "1 <= a, b <= n, a != b" has two chains. A comma goes on with a chain only between two variables
// that nothing has bounded yet.
Words chains_in(const std::string& text, const Claims& claims) {
  static const Pattern kLast = phrase(R"((^|[<>]=? )\|?(=<name>)\|?$)"),
                       kFirst = phrase(R"(^\|?(=<name>)\|?($| [<>]))"),
                       kOpen = phrase(R"(^[-\d ^*.()]+ <=? [^<>=]+$)"),
                       kClause = phrase(R"(\b(is|are|consists?|contains?|denotes)\b)");
  const Words pieces = split_outside(text, ",");
  Words chains;
  std::string earlier;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    const auto is_free = [&](const std::optional<Pattern::Match>& match) {
      const auto mention = match
                               ? claims.variables.find(symbol_of(match->groups[0]), claims.sentence)
                               : std::nullopt;
      if (!match || !mention) return match.has_value();
      const Subjects seen = claims.named_in(earlier);
      return std::ranges::count(seen, mention->variable, &Subject::variable) == 0 &&
             (!claims.kind.empty() || !claims.has_rule("<", mention->variable));
    };
    const auto first = kFirst.find(pieces[at]);
    const bool goes_on = at > 0 && ((!has_relation(chains.back()) &&
                                     !(kClause.is_in(chains.back()) && has_relation(pieces[at]))) ||
                                    (first && kOpen.is_in(chains.back())) || pieces[at] == "..." ||
                                    chains.back().ends_with("...") ||
                                    (is_free(first) && is_free(kLast.find(pieces[at - 1]))));
    if (goes_on) {
      chains.back() += ", " + pieces[at];
      continue;
    }
    if (at > 0) earlier += chains.back() + " ; ";
    chains.push_back(pieces[at]);
  }
  return chains;
}

// A number too large for 64 bits is a string of digits, and its bounds limit its length.
std::string as_digits(const std::string& claim, const Claims& claims) {
  static const Pattern kRange =
      phrase(R"(^(=\d) (=<=?) (=<symbols>) <=? (=10|2)\^(=\d{2,9})( - 1)?$)");
  const auto match = kRange.find(claim);
  const Subjects subjects = match ? claims.named_in(group(*match, 3)) : Subjects{};
  if (subjects.empty() || !subjects[0].is(About::text) || group(*match, 1) > "1") return claim;
  Words parts;
  for (const Subject& subject : subjects) {
    parts.push_back(fmt::format("{0} consists of {1}; {0} has no leading zeros; 1 <= |{0}| <= {2}",
                                subject.text, group(*match, 4) == "2" ? R"("0" and "1")" : "digits",
                                group(*match, 5)));
    if (group(*match, 1) == "1" || group(*match, 2) == "<")
      parts.push_back(subject.text + R"( != "0")");
  }
  return join(parts, "; ");
}

// Takes "for each query of type 2" out of the text, and returns that kind's first token.
std::string take_kind(std::string& text, const Variables& variables) {
  static const Pattern kScope = phrase(
      R"((^| )(for|in) ((each|an?|every|all|any|the) )*((quer\w+|operations?|events?) (of|in|with) (the )?)?)"
      R"(((type|kind|form|format)[- ]"?(=[^ ",]+)( [^"]*")?"?|(=first|second|third|fourth) (type|kind))( (of )?(quer\w+|operations?))?(, |$))");
  const auto match = kScope.find(text);
  if (!match) return "";
  const Words ordinals = {"first", "second", "third", "fourth"};
  std::string kind =
      group(*match, 2).empty()
          ? group(*match, 1)
          : std::to_string(std::ranges::find(ordinals, lower_case(group(*match, 2))) -
                           ordinals.begin() + 1);
  if (std::ranges::count(variables.all, kind, &Variable::kind) == 0) return "";
  text.erase(match->begin, match->end - match->begin);
  return kind;
}

}  // namespace

bool Claims::has_rule(std::string_view word, const Variable* about) const {
  const Words choices = split(word, "|");
  return std::ranges::any_of(rules, [&](const StatedRule& rule) {
    return std::ranges::any_of(choices,
                               [&](auto& choice) { return contains(rule.text, choice); }) &&
           (about == nullptr || is_among(about->name, split(rule.text, " ,()[]|+-*/^")));
  });
}

bool Claims::add(const std::string& claim) {
  for (const std::string& part : split_outside(as_digits(with_subjects(claim), *this), "; ")) {
    const Words texts = in_rule_language(part, variables, sentence);
    const Subjects subjects = kind.empty() ? Subjects{} : named_in(part);
    const bool is_of_kind = std::ranges::any_of(
        subjects, [](auto& subject) { return !subject.variable->kind.empty(); });
    for (std::string text : texts) {
      if (is_of_kind)
        text += " for queries of kind " + (is_numeral(kind) ? kind : "'" + kind + "'");
      if (std::ranges::count(rules, text, &StatedRule::text) > 0) continue;
      const RuleTrial::Outcome outcome = trial.add(text);
      was_broken = outcome == RuleTrial::Outcome::broken;
      if (outcome != RuleTrial::Outcome::kept) return false;
      rules.push_back({text, said});
    }
    if (texts.empty()) return false;
  }
  return true;
}

bool Claims::add_of_graph(const Attribute& attribute) {
  const bool is_tree = attribute.wording->trait == "tree";
  const auto all = edges();
  int added = 0;
  for (const auto& [from, to] : all) {
    // A tree has all the other traits, and only a tree's size tells which pairs are meant.
    const bool is_known = has_rule("tree", from);
    std::string claim =
        replace_all(replace_all(attribute.meaning, "@from", from->any()), "@to", to->any());
    claim = replace_all(claim, "@", fmt::format("({}, {})", from->any(), to->any()));
    if (is_directed)
      claim = replace_all(replace_all(claim, "has no repeated edges", "are distinct"),
                          "has no cycles", "is a DAG");
    if (is_tree && added > 0 && !from->rounds.back().count.ends_with("- 1")) continue;
    if (is_known || (!(is_directed && contains(claim, "connected")) && add(claim))) ++added;
    if (!is_tree) break;
  }
  // Parents that come before their children form a tree too.
  return added > 0 || (is_tree && has_rule("< i +|<= i +|<= (i +"));
}

bool Claims::add(const Attribute& attribute, const Subjects& subjects) {
  if (attribute.wording->about == About::graph) return add_of_graph(attribute);
  if (attribute.meaning.ends_with("same length") && subjects.size() > 1) {
    const auto is_added = [&](const Subject& other) {
      return add(fmt::format("|{}| = |{}|", subjects[0].text, other.text));
    };
    return std::all_of(subjects.begin() + 1, subjects.end(), is_added);
  }
  Words together;
  for (const Subject& subject : subjects) {
    if (contains(attribute.meaning, "distinct") && subjects.size() > 1)
      together.push_back(subject.text);
    if (!together.empty() || !subject.is(attribute.wording->about)) continue;
    // "positive" adds nothing to a lower bound.
    const auto bounds_below = [&](const StatedRule& rule) {
      return is_numeral(rule.text.substr(0, 1)) && rule.text[0] != '0' &&
             is_among(subject.variable->name, split(rule.text, " ,["));
    };
    if (attribute.meaning.starts_with("0 <") && std::ranges::any_of(rules, bounds_below)) continue;
    if (!add(replace_all(attribute.meaning, "@", subject.text))) return false;
  }
  if (together.empty()) return true;
  const bool has_many = std::ranges::any_of(subjects, [](auto& subject) {
    return subject.variable->is_list() || subject.text.ends_with("_i");
  });
  if (has_many) return add(join(together, ", ") + " combined are distinct");
  Words pairs;
  for (std::size_t second = 1; second < together.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first)
      pairs.push_back(together[first] + " != " + together[second]);
  }
  return add(join(pairs, "; "));
}

bool Claims::read_clause(const std::string& whole) {
  static const Pattern
      kVerb = phrase(
          R"( (?=(<is>|will|can be|has|have|(may |can )?(only |each |both |all )?(consists?|contains?)|forms?|do|does|(are|do|does)n't)\b))"),
      kIdle = phrase(
          R"(^(\W|\b(is|are|be|will|an?|the|strings?|words?|consist\w*|contain\w*|composed|comprised|made|up|formed|of|by|only|and|with|ha(s|ve)|having|inclusive|integers?|numbers?|values?|each|every|which|that|where|all|both|also|always|either|one|characters?|letters?|symbols?|in|given|guaranteed|to|forms?|valid|correct|graph|(un)?directed|weighted|rooted|sequence|array|exactly|order|long|it|its|kinds|there|edges|from|real|two|digits?|arbitrary|road|network|them|could|can|may|exists?)\b)*$)"),
      kConditional = phrase(
          R"(\b(if|when|unless|except|not|no|either|neither|such that|exists?|for|at least|otherwise)\b(?! exceed)|->| or )"),
      kJoint = phrase(
          R"(<quoted>(*SKIP)(*FAIL)|<brackets>(*SKIP)(*FAIL)|(, and|, but|, while| and|,)( that)? )"),
      kGuarded = phrase(
          R"(\b(if|when|for|forall|or|such|exists?|satisf\w+|guaranteed|also|in)\b(?! \{)|->|= \d, \d)"),
      kMeaning = phrase(R"(,? (representing|denoting|meaning)\b.*)"),
      kPlainChain = phrase(R"(^(?!.*([a-z]{2}|\.\.)).* <=? )"),
      kPositions = phrase(R"(^<term> <=? (=[ijk](, [ijk])?) <=? <term>$)");
  if (++clauses > kMaxClauses) return false;
  if (has_relation(whole) && contains(whole, ", ") && !kGuarded.is_in(whole)) {
    const Words chains = chains_in(whole, *this);
    const auto is_read = [&](const std::string& chain) { return read_clause(chain); };
    if (chains.size() > 1) return std::ranges::count_if(chains, is_read) == std::ssize(chains);
  }
  if (const auto range = kPositions.find(whole); range && named_in(group(*range, 1)).empty())
    return true;
  // Most clauses are one chain, which needs no other words.
  if (kPlainChain.is_in(whole) && add(whole)) return true;
  const std::string text = paraphrased(whole);
  if (text.empty()) return true;
  if (has_relation(text) && add(text)) return true;
  const auto verb = kVerb.find(text);
  if (verb) {
    const Subjects subjects = subjects_of(text.substr(0, verb->begin));
    std::string rest = kMeaning.replace(text.substr(verb->end), "");
    const std::vector<Attribute> found = take_attributes(rest, subjects);
    for (const Subject& subject : subjects)
      rest = replace_all(rest, "string " + subject.text + " ", "");
    const auto is_added = [&](const Attribute& attribute) { return add(attribute, subjects); };
    if (!found.empty() && kIdle.is_in(rest) && std::ranges::all_of(found, is_added)) return true;
  }
  if (!has_relation(text) &&
      (contains(text, "@") || contains(text, " kind ") || !named_in(text).empty()) && add(text))
    return true;
  // A condition that was worth keeping covers all that follows it.
  if (lower_case(text).starts_with("if ")) return false;
  const std::string& joined = lower_case(whole).starts_with("if ") ? text : whole;
  for (const Pattern::Match& joint : matches_of(kJoint, joined)) {
    const std::string left = joined.substr(0, joint.begin), right = joined.substr(joint.end);
    const auto own = kVerb.find(left);
    if ((!own && !has_relation(left) && !contains(left, "exceed")) ||
        (kConditional.is_in(left) && !own))
      continue;
    const bool parts_chain =
        joint.end - joint.begin == 2 && !own &&
        chains_in(left + ", " + right.substr(0, right.find(',')), *this).size() ==
            chains_in(left, *this).size();
    if (parts_chain || !read_clause(left)) continue;
    // "The graph is connected and has no loops."
    const auto next = kVerb.find(" " + right);
    const bool lacks_subject = own && (next ? next->begin == 0 : !has_relation(right));
    return read_clause(lacks_subject ? left.substr(0, own->end) + (next ? "" : "is ") + right
                                     : right);
  }
  return false;
}

bool Claims::read(const std::string& sentence_text) {
  static const Pattern
      kRestated = phrase(
          R"((^|,? | — )(i\. ?e\.?|that is,|in other words|(more )?formally|which means( that)?),?:? |(: | — )(?=(sum|prod)_|<chain>$))"),
      kQuantifier = phrase(
          R"(^(for |if |where |forall )?(all |each |every )?(<term> <=? (=[ijkl])\b|(=[ijkl]) (!=|<|=) [\dijkl]|\(i_1))"),
      kPlain = phrase(R"(^[-\d ^*]+ <|^\S+ >=? \d+$)"), kEnd = phrase(R"((?<!\.\.)[.;:,]\s*$)");
  std::string text = with_lists_named(kEnd.replace(sentence_text, ""), variables, sentence);
  const std::string outer = kind;
  if (const std::string own = take_kind(text, variables); !own.empty()) kind = own;
  const Asides parts = without_asides(text);
  bool is_read = true;
  Words wordings;
  std::string quantifiers;
  for (const std::string& aside : parts.asides) {
    const auto quantifier = kQuantifier.find(aside);
    if (quantifier && named_in(group(*quantifier, 1) + group(*quantifier, 2)).empty() &&
        !contains(aside, "_i")) {
      quantifiers += " (" + aside + ")";
    } else if (const auto restated = kRestated.find(aside);
               (restated && restated->begin == 0) || aside.starts_with("sum")) {
      wordings.push_back(aside.substr(restated ? restated->end : 0));
    } else {
      is_read = read_aside(aside) && is_read;
    }
  }
  if (parts.asides.size() == 1 && has_relation(parts.asides[0]) && is_read && quantifiers.empty() &&
      wordings.empty() && text.ends_with(")") && !kPlain.is_in(parts.asides[0]) &&
      !contains(parts.rest, " and ")) {
    wordings.emplace_back();  // "They differ (x != y)." says one thing twice
  }
  // One wording of a thing is as good as another.
  const Words sides = split(kRestated.replace(parts.rest, "\n"), "\n");
  wordings.insert(wordings.begin(), sides.begin(), sides.end());
  const auto reads = [&](const std::string& wording) {
    const Words clauses = split_outside(wording, ";");
    const auto reads_clause = [&](const std::string& clause) {
      return (!quantifiers.empty() && has_relation(clause) && read_clause(clause + quantifiers)) ||
             read_clause(clause);
    };
    return std::ranges::count_if(clauses, reads_clause) == std::ssize(clauses);
  };
  is_read = (wordings.empty() || std::ranges::any_of(wordings, reads)) && is_read;
  kind = outer;
  return is_read;
}

}  // namespace gauntlet::described
