// Weighs each trait that the examples keep. It is promised if the sentence that introduces the
// input, or one that was not read, has its words. It is suspected if another sentence about that
// variable has them, or if the examples are too many to have it by chance.
#include "checker/read/constraints/traits.hpp"

#include <map>

#include "judge/base/text.hpp"

namespace gauntlet::reading {
namespace {

using Standing = FoundTrait::Standing;

bool is_bounded(const Expr& quantity, const Scope& scope) {
  return std::ranges::any_of(scope.rules,
                             [&](auto& rule) { return has_part(rule.test, quantity); });
}

bool is_short(const Cursor& cursor) {
  constexpr std::size_t kMostTokens = 22;
  return cursor.tokens.size() <= kMostTokens &&
         !cursor.sees_later(",|and|but|except|if|only|exactly");
}

// Whether the trait's words at the cursor are all that a sentence says of its subject. Any subject
// will do for a graph or a numeral, but what is sorted or distinct must be a variable.
bool says_only(Cursor cursor, const Trait& trait, const Scope& scope) {
  constexpr std::string_view kLinks =
      "is|are|be|will|form|forms|has|have|contain|contains|there|no|a|an|any|all|pairwise|valid|"
      "rooted|undirected|extra|given|in|sorted|strictly";
  std::size_t verb = cursor.at;
  while (verb > 0 && cursor.end_of(kLinks, verb - 1)) --verb;
  const bool denies = trait.line.ends_with("zeros");
  const auto is_denial = [](const Token& token) { return token.plain == "no"; };
  if (verb == cursor.at || std::ranges::any_of(cursor.tokens, is_denial) != denies ||
      !is_short({cursor.tokens}))
    return false;
  const bool is_named = verb > 0 && !named_at({cursor.tokens, verb - 1}, scope).empty();
  const bool is_of_graph = trait.line.ends_with("a tree") &&
                           cursor.end_of("graph|edges|roads|connectivity", verb - (verb > 0));
  const bool is_modified = verb > 1 && cursor.end_of("of|in|+|-|*", verb - 2) && !is_of_graph;
  cursor.take(trait.says);
  cursor.take("order|integers|numbers|.*");
  if (denies && cursor.take("in") && !named_at(cursor, scope).empty()) ++cursor.at;
  return (denies || is_of_graph || (is_named && !is_modified)) && cursor.take(".?") &&
         cursor.ended();
}

struct Hint {
  const Sentence* sentence;
  Terms variables;      // that it may speak of
  bool is_all = false;  // that it says
};

std::vector<Hint> hints_at(const Trait& trait, const std::vector<Sentence>& sentences,
                           const Scope& scope) {
  const bool of_graph = trait.of == Trait::Of::pairs || trait.of == Trait::Of::neighbours ||
                        trait.says.starts_with("tree");
  const auto is_said = [&](std::string_view word) {
    return std::ranges::any_of(sentences, [&](auto& each) { return contains(each.text, word); });
  };
  if (!is_said(trait.needs) || std::ranges::any_of(split(trait.bars), is_said)) return {};
  std::vector<Hint> hints;
  for (const Sentence& sentence : sentences) {
    const auto may_have = [&](const Token& token) {
      return token.plain.size() > 1 && contains(trait.says, token.plain);
    };
    if (std::ranges::none_of(sentence.telling.tokens, may_have)) continue;
    for (Cursor cursor = sentence.telling; !cursor.ended(); ++cursor.at) {
      const bool is_denied = cursor.at > 0 && cursor.tokens[cursor.at - 1].plain == "no" &&
                             cursor.sees("sorted|distinct|unique|connected");
      if (!may_have(cursor.peek()) || is_denied || !cursor.sees(trait.says)) continue;
      Terms variables = sentence.introduces ? described(cursor, scope) : named_in(cursor, scope);
      // A graph is seldom called by its variable's name.
      const bool is_graph_word =
          of_graph && !cursor.sees("distinct|unique|no|pairwise|nonoverlapping|disjoint");
      if (is_graph_word || (variables.empty() && sentence.is_unread)) variables = scope.variables;
      for (const Token& token : cursor.tokens) {
        if (trait.of == Trait::Of::method && sentence.is_unread)
          variables.push_back({.text = token.text});
      }
      // To be reached along directed edges is more than to be connected.
      const bool suffices =
          trait.weight == Trait::Weight::suffices && is_short(sentence.whole) &&
          (scope.direction != Direction::one_way || !contains(trait.line, "connected"));
      hints.push_back({&sentence, std::move(variables),
                       sentence.is_unread && (suffices || says_only(cursor, trait, scope))});
    }
  }
  return hints;
}

}  // namespace

FoundTraits find_traits(const RuleTrial& trial, const std::vector<Sentence>& sentences) {
  FoundTraits found;
  std::map<std::pair<const Sentence*, Op>, bool> is_explained;
  for (const Trait& trait : traits()) {
    const std::vector<Hint> hints = hints_at(trait, sentences, trial.scope);
    if (hints.empty() && trait.evidence == 0) continue;
    for (const Candidate& candidate : candidates_for(trait, trial)) {
      // Lengths that are alike show nothing if each has bounds of its own.
      const bool is_free =
          trait.of != Trait::Of::two_lists || !is_bounded(candidate.element, trial.scope);
      if (hints.empty() && !is_free) continue;
      const RuleTrial::Reading reading = trial.read(candidate.line, RuleTrial::Wording::literal);
      if (reading.kept.empty() && reading.broken.empty()) continue;
      const bool is_kept = reading.outcome == RuleTrial::Outcome::kept;
      // Lists of neighbours come with their bounds first.
      const std::vector<Constraint>& rules = is_kept ? reading.kept : reading.broken;
      const Op fact = rules.back().test.op == Op::adjacency ? Op::adjacency : rules[0].test.op;
      if (trait.of == Trait::Of::pairs && fact == Op::adjacency) continue;
      // People count upwards in their examples, but have no such habit with only two values.
      const Values instances = trial.instances_of(candidate.element);
      const auto is_bit = [](const Value& value) {
        return value == Value{0.0} || value == Value{1.0};
      };
      const auto elements =
          std::ssize(instances) *
          (trait.of == Trait::Of::table && std::ranges::all_of(instances, is_bit) ? 2 : 1);
      FoundTrait each{candidate.line, reading.kept};
      const bool is_evident = is_free && trait.evidence > 0 && elements >= trait.evidence;
      if (is_evident) each.standing = Standing::suspected;
      for (const auto& [sentence, variables, is_all] : hints) {
        const auto is_meant = [&variables = variables](const Term& own) {
          return std::ranges::count(variables, own.text, &Term::text) > 0;
        };
        if (std::ranges::none_of(candidate.variables, is_meant)) continue;
        const bool promises = sentence->introduces || sentence->is_unread ||
                              (is_evident && trait.weight == Trait::Weight::binds);
        const Op family = fact == Op::adjacency ? Op::graph : fact;
        if (sentence->introduces && (trait.weight == Trait::Weight::binds || is_kept))
          is_explained[{sentence, family}] |= is_kept;
        if (is_kept && is_all) found.explained.push_back(sentence->text);
        if (each.standing == Standing::promised) continue;
        each = {candidate.line, reading.kept, promises ? Standing::promised : Standing::suspected,
                sentence->text};
      }
      const bool is_worth_keeping =
          each.standing != Standing::chance || (is_free && trait.evidence > 0 && elements > 0);
      if (is_kept && is_worth_keeping) found.kept.push_back(each);
    }
  }
  for (const std::string& line : shared_forms(trial) + shared_marks(trial)) {
    const RuleTrial::Reading reading = trial.read(line, RuleTrial::Wording::literal);
    if (reading.outcome == RuleTrial::Outcome::kept)
      found.kept.push_back({line, reading.kept, Standing::suspected});
  }
  for (const auto& [key, explained] : is_explained) {
    if (!explained) found.unexplained.push_back(key.first->text);
  }
  return found;
}

}  // namespace gauntlet::reading
