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
  const Subjects subjects = match ? claims.named_in(match->group(3)) : Subjects{};
  if (subjects.empty() || !subjects[0].is(About::text) || match->group(1) > "1") return claim;
  Words parts;
  for (const Subject& subject : subjects) {
    parts.push_back(fmt::format("{0} consists of {1}; {0} has no leading zeros; 1 <= |{0}| <= {2}",
                                subject.text, match->group(4) == "2" ? R"("0" and "1")" : "digits",
                                match->group(5)));
    if (match->group(1) == "1" || match->group(2) == "<")
      parts.push_back(subject.text + R"( != "0")");
  }
  return join(parts, "; ");
}

// Takes "for each query of type 2" out of the text, and returns that kind's first token.
std::string take_kind(std::string& text, const Variables& variables) {
  static const Pattern kScope = phrase(
      R"((^| )(for|in) ((each|an?|every|all|any|the) )*((quer\w+|operations?|events?) (of|in|with) (the )?)?)"
      R"(((type|kind|form|format)[- ]"?(=[^ ",]+)( [^"]*")?"?|(=first|second|third|fourth|\d(?=-?(st|nd|rd|th)))(-?(st|nd|rd|th))? (type|kind|format))( (of )?(quer\w+|operations?))?(, |$))");
  const auto match = kScope.find(text);
  if (!match) return "";
  std::string kind = filled_in("$1$2", *match);
  if (std::ranges::count(variables.all, kind, &Variable::kind) == 0) return "";
  text.erase(match->begin, match->text.size());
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
  static const Pattern kIdentity = phrase(R"((?-i)^(=\S+) = \g{1}$)");
  for (const std::string& part : split_outside(as_digits(with_subjects(claim), *this), "; ")) {
    const Words texts = in_rule_language(part, variables, sentence);
    const Subjects subjects = kind.empty() ? Subjects{} : named_in(part);
    const bool is_of_kind = std::ranges::any_of(
        subjects, [](auto& subject) { return !subject.variable->kind.empty(); });
    for (std::string text : texts) {
      if (is_of_kind)
        text += " for queries of kind " + (is_numeral(kind) ? kind : "'" + kind + "'");
      if (std::ranges::count(rules, text, &StatedRule::text) > 0 || kIdentity.is_in(text)) continue;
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
  const Wording& row = *attribute.wording;
  const bool is_tree = row.about == About::tree;
  static const Pattern kEitherWay = phrase(R"(^(?!.*\b(ordered|direct|from\b)).*\bbetween\b)");
  const bool is_one_way = is_directed && !row.one_way.empty() &&
                          !(row.trait.starts_with("repeated") && kEitherWay.is_in(said));
  const std::string meaning(is_one_way ? row.one_way : row.meaning);
  int added = 0;
  for (const auto& [from, to] : edges()) {
    // A tree has all the other traits, and only a tree's size tells which pairs are meant.
    if (is_tree && added > 0 && !from->may_be_parents()) continue;
    const std::string claim =
        replace_all(replace_all(meaning, "@from", from->any()), "@to", to->any());
    if (has_rule("tree", from) ||
        add(replace_all(claim, "@", fmt::format("({}, {})", from->any(), to->any()))))
      ++added;
    if (!is_tree) break;
  }
  if (added > 0 || !is_tree) return added > 0 || (edges().empty() && has_rule("tree"));
  // Parents that come before their children form a tree anyway.
  const Subjects parents = described_as("(ind[a-z]+ of )?(parent|ancestor)|edge between");
  return has_rule("< i +|<= i +|<= (i +|tree") ||
         (!parents.empty() && parents[0].variable->may_be_parents() &&
          add(fmt::format("({}_i, {}) form a tree", parents[0].variable->symbol.base,
                          shifted("i", 2 - parents[0].variable->outer_axis().first))));
}

bool Claims::add(const Attribute& attribute, const Subjects& subjects) {
  const Wording& row = *attribute.wording;
  if (row.about >= About::graph) return add_of_graph(attribute);
  Words claims, texts;
  bool has_list = false;
  for (const Subject& subject : subjects) {
    if (row.of_two.empty() || subjects.size() == 1) {
      // A sign adds nothing to a lower bound.
      const auto bounds_below = [&](const StatedRule& rule) {
        return contains("123456789", rule.text.substr(0, 1)) &&
               is_among(subject.variable->name, split(rule.text, " ,["));
      };
      if (subject.is(row.about) &&
          !(row.about == About::sign && std::ranges::any_of(rules, bounds_below)))
        claims.push_back(replace_all(attribute.meaning, "@", subject.text));
      continue;
    }
    for (const std::string& other : texts)
      claims.push_back(filled_in(row.of_two, {.groups = {other, subject.text}}));
    texts.push_back(subject.text);
    has_list = has_list || subject.variable->is_list() || subject.text.ends_with("_i");
  }
  return add(has_list && row.about == About::many ? join(texts, ", ") + " combined are distinct"
                                                  : join(claims, "; "));
}

bool Claims::read_clauses(const Words& texts) {
  const auto is_read = [&](const std::string& text) { return read_clause(text); };
  return std::ranges::count_if(texts, is_read) == std::ssize(texts);
}

bool Claims::read_clause(const std::string& whole) {
  static const Pattern
      kVerb = phrase(
          R"( (?!are separated)(?=(=<is>|will|can be|has|have|(may |can )?(only |each |both |all )?(consists?|contains?)|forms?|(always )?(starts|ends)|do|does|(are|do|does)n't)\b))"),
      kIdle = phrase(
          R"(^(\W|\b(is|are|be|will|an?|the|strings?|words?|consist\w*|contain\w*|composed|comprised|made|up|formed|of|by|only|and|with|ha(s|ve)|having|inclusive|integers?|numbers?|values?|each|every|which|that|where|whose|all|both|also|always|either|one|characters?|letters?|symbols?|in|input|given|guaranteed|to|forms?|valid|correct|graph|(un|bi)?direct(ed|ional)|weighted|rooted( at (vertex |node )?1)?|sequence|array|exactly|order|long|it|its|(<spelled> )?kinds|there|edges|from|real|two|digits?|arbitrary|road|network|them|could|can|may|exists?)\b)*$)"),
      kConditional = phrase(
          R"(\b(if|when|unless|except|not|no|either|neither|such that|exists?|for|at least|otherwise)\b(?! exceed)|->| or )"),
      kJoint = phrase(
          R"(<quoted>(*SKIP)(*FAIL)|<brackets>(*SKIP)(*FAIL)|(, and|, but|, while| and|,)( that)? )"),
      kGuarded = phrase(
          R"(\b(if|when|for|forall|or|such|exists?|satisf\w+|guaranteed|also|in)\b(?! \{)|->|= \d, \d)"),
      kPlainChain = phrase(R"(^(?!.*([a-z]{2}|\.\.)).* <=? )"),
      kPositions = phrase(R"(^<term> <=? (=[ijk](, [ijk])?) <=? <term>$)");
  if (++clauses > kMaxClauses) return false;
  if (has_relation(whole) && contains(whole, ", ") && !kGuarded.is_in(whole)) {
    const Words chains = chains_in(whole, *this);
    if (chains.size() > 1) return read_clauses(chains);
  }
  if (const auto range = kPositions.find(whole); range && named_in(range->group(1)).empty())
    return true;
  // Most clauses are one chain, which needs no other words.
  if (kPlainChain.is_in(whole) && add(whole)) return true;
  const std::string text = paraphrased(whole);
  if (text.empty() || contains(text, "\n")) return read_clauses(split(text, "\n"));
  if (has_relation(text) && add(text)) return true;
  const auto verb = kVerb.find(text);
  if (verb) {
    const Subjects subjects = subjects_of(text.substr(0, verb->begin));
    std::string rest = text.substr(verb->end);
    const std::vector<Attribute> found = take_attributes(rest, subjects);
    for (const Subject& subject : subjects)
      rest = replace_all(rest, "string " + subject.text + " ", "");
    const auto is_added = [&](const Attribute& attribute) { return add(attribute, subjects); };
    if (!found.empty() && kIdle.is_in(rest) && std::ranges::all_of(found, is_added)) return true;
    // The reader of rules may know the rest, once the subject has its name.
    if (subjects.size() == 1 && subjects[0].variable != nullptr && !subjects[0].is_each_character &&
        add(subjects[0].text + text.substr(verb->begin)))
      return true;
  }
  if (!has_relation(text) &&
      (contains(text, "@") || contains(text, " kind ") || !named_in(text).empty()) && add(text))
    return true;
  // A condition that was worth keeping covers all that follows it.
  if (lower_case(text).starts_with("if ")) return false;
  const std::string& joined = lower_case(whole).starts_with("if ") ? text : whole;
  for (const Pattern::Match& joint : kJoint.find_all(joined)) {
    const std::string left = joined.substr(0, joint.begin), right = joined.substr(joint.end);
    const auto own = kVerb.find(left);
    if ((!own && !has_relation(left) && !contains(left, "exceed")) ||
        (kConditional.is_in(left) && !own))
      continue;
    const bool parts_chain =
        joint.text == ", " && !own &&
        chains_in(left + ", " + right.substr(0, right.find(',')), *this).size() ==
            chains_in(left, *this).size();
    if (parts_chain || !read_clause(left)) continue;
    // "The graph is connected and has no loops."
    const auto next = kVerb.find(" " + right);
    const bool lacks_subject = own && (next ? next->begin == 0 : !has_relation(right));
    return read_clause(lacks_subject
                           ? left.substr(0, own->end) + (next ? "" : own->group(1) + " ") + right
                           : right);
  }
  return false;
}

bool Claims::read(const std::string& sentence_text) {
  static const Pattern
      kRestated = phrase(
          R"((^|,? | — )(i\. ?e\.?|that is,|in other words|(more )?formally|which means( that)?),?:? |(: | — )(?=(sum|prod)_|<chain>$))"),
      kQuantifier = phrase(
          R"(^(for |if |where |forall )?(all |each |every )?(<term> <=? (=[ijkl])\b|(=[ijkl]) (!=|<|=) [\dijkl]|\(i(_1)?, j))"),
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
    if (quantifier && named_in(quantifier->group(1) + quantifier->group(2)).empty() &&
        !contains(aside, "_i")) {
      quantifiers += " (" + aside + ")";
    } else if (const auto restated = kRestated.find(aside);
               (restated && restated->begin == 0) || aside.starts_with("sum")) {
      wordings.push_back(aside.substr(restated ? restated->end : 0));
    } else {
      is_read = read_asides({aside}) && is_read;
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
