// Puts a spec together: the constraints, the description's promises and the examples' traits, in
// that order, each yielding to what came before. Keeps the account of all that.
#include <fmt/format.h>

#include "checker/read/constraints/traits.hpp"
#include "checker/read/constraints/unread.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::reading {
namespace {

using Outcome = RuleTrial::Outcome;
using Wording = RuleTrial::Wording;

// From `description` on, a line is only an attempt, and is dropped if an example breaks it.
enum class Origin : std::uint8_t { statement, user, description, examples, samples };

struct Line {
  std::string text;
  Origin origin = Origin::statement;
  std::string said;
  bool is_quoted = false;  // the user has pasted it from the statement
};

// Whether `known` makes a guess needless: it says as much, or limits the same thing from that side.
bool supersedes(const Expr& known, const Expr& guess, bool is_users) {
  if (is_users && (known.op == Op::either || known.op == Op::both))
    return std::ranges::any_of(known.args, [&](auto& part) {
      return is_order(guess.op) && supersedes(part, guess, true);
    });
  const Expr a = without_index_names(known), b = without_index_names(guess);
  if (a.op == b.op && (a.op == Op::made_of || a.op == Op::sorted)) return a.args == b.args;
  if (a.op == Op::graph && b.op == Op::graph) return a.args == b.args && (b.id & ~a.id) == 0;
  if (!is_order(a.op) || !is_order(b.op)) return a == b;
  const int side = b.args[0].op == Op::number ? 1 : 0;
  return b.args[1 - side].op == Op::number ? a.args[side] == b.args[side] : a == b;
}

// The half of a guessed "1 <= n <= 9" that gives this bound.
std::string side_of(const std::string& range, const Expr& bound) {
  constexpr std::string_view kSign = " <= ";
  const std::size_t first = range.find(kSign), last = range.rfind(kSign);
  if (first == last) return range;
  return bound.args[0].op == Op::number ? range.substr(0, last)
                                        : range.substr(first + kSign.size());
}

bool writes_powers(std::string_view text) {
  return std::ranges::any_of(tokenize(text), [](const Token& token) {
    return token.plain == "^" || (token.is == Token::Is::number && contains(token.text, "e"));
  });
}

bool may_be_flattened(const SpecSources& sources) {
  return sources.may_be_flattened && !contains(sources.description, "^") &&
         std::ranges::none_of(sources.constraints, writes_powers);
}

struct Builder {
  Spec& spec;
  const SpecSources& sources;
  RuleTrial trial;
  Account& account = spec.account;
  const std::vector<Sentence>& sentences = trial.scope.story;

  std::size_t drop_superseded(std::vector<Constraint>& guesses) const {
    return std::erase_if(guesses, [&](const Constraint& guess) {
      return std::ranges::any_of(trial.scope.rules, [&](const Constraint& known) {
        return supersedes(known.test, guess.test, known.from_user);
      });
    });
  }

  bool is_withdrawn(const std::string& text) const { return is_among(text, sources.withdrawn); }

  void leave_unread(Unread::Why why, const std::string& sentence) {
    if (!is_withdrawn(sentence) && std::ranges::count(account.unread, sentence, &Unread::line) == 0)
      account.unread.push_back({why, sentence, "", subject_of(sentence)});
  }

  RuleTrial::Reading read(const Line& line) const {
    const bool is_users = line.origin == Origin::user;
    return trial.read(line.text, is_users && !line.is_quoted ? Wording::user
                                 : is_users || line.origin >= Origin::examples
                                     ? Wording::literal
                                     : Wording::statement);
  }

  // An input is safe from the guess if it keeps the line with its numbers as they are written.
  void assume_powers(const Line& line, const RuleTrial::Reading& reading) {
    const RuleTrial::Reading literal = trial.read(line.text, Wording::literal);
    spec.assumptions.push_back({{Question::Kind::guess, reading.text, reading.text}, literal.kept});
  }

  void assume_bounds(const RuleTrial::Reading& reading) {
    for (const Constraint& rule : reading.kept) {
      const bool is_lower = rule.test.args[0].op == Op::number;
      if (rule.test.op != Op::at_most || (!is_lower && rule.test.args[1].op != Op::number))
        continue;
      const BoundSide side = is_lower ? BoundSide::lower : BoundSide::upper;
      spec.assumptions.push_back({{Question::Kind::guess, reading.text, reading.text},
                                  {needs_no_guess(spec, rule.test.args[is_lower], side)}});
    }
  }

  void list(const Line& line, const std::string& text) {
    using enum RuleLine::Source;
    constexpr RuleLine::Source kSources[] = {stated, given, stated, inferred, guessed};
    if (line.origin == Origin::user ||
        std::ranges::count(account.rules, text, &RuleLine::text) == 0)
      account.rules.push_back({text, kSources[static_cast<int>(line.origin)], line.said});
  }

  // As in "cuont == 5", which is a slip of the hand and no definition.
  bool names_an_unused_constant(const std::string& text) const {
    const Words sides = split(text, " =");
    if (sides.size() != 2 || !contains("-0123456789", sides[1].substr(0, 1))) return false;
    const auto has_it = [&](const std::string& line) { return contains(line, sides[0]); };
    return std::ranges::count_if(sources.where + sources.constraints, has_it) == 1;
  }

  // False if the line is not understood so far, or is an attempt that an example breaks.
  bool take(const Line& line) {
    RuleTrial::Reading reading = read(line);
    const bool is_users = line.origin == Origin::user,
               is_attempt = line.origin >= Origin::description;
    const bool is_broken = reading.outcome == Outcome::broken && !is_users;
    if (reading.outcome == Outcome::not_understood || (is_attempt && is_broken)) return false;
    if (is_users && reading.kept.empty() && !reading.bound.empty() &&
        names_an_unused_constant(line.text))
      return false;
    if (is_broken) leave_unread(Unread::Why::broken_by_example, line.said);
    if (sources.where_is_all && !is_users && !is_broken) return true;
    if (is_users) std::ranges::move(reading.broken, back_inserter(reading.kept));
    if (is_attempt && drop_superseded(reading.kept) == 1 && reading.kept.size() == 1 &&
        line.origin == Origin::samples) {
      reading.text = side_of(reading.text, reading.kept[0].test);
    }
    // Other lines may still need the names that it binds.
    if (!is_users && is_withdrawn(reading.text)) return trial.keep({.bound = reading.bound}), true;
    for (Constraint& rule : reading.kept) {
      rule.from_user = is_users;
      rule.is_guess = is_attempt;
      if (is_attempt) rule.source = reading.text;
    }
    if (!reading.powers.empty()) assume_powers(line, reading);
    if (line.origin == Origin::samples) assume_bounds(reading);
    trial.keep(reading);
    if (!is_broken && (!is_attempt || !reading.kept.empty() || !reading.bound.empty()))
      list(line, reading.text);
    return true;
  }

  // A line may use names that a later one binds. Leaves those that are not understood.
  void take_all(std::vector<Line>& lines) {
    while (std::erase_if(lines, [&](const Line& line) { return take(line); }) > 0) continue;
  }

  bool take_paraphrase(const std::string& sentence) {
    return std::ranges::any_of(paraphrases_of(sentence, trial.scope), [&](const std::string& text) {
      return take({text, Origin::description, sentence});
    });
  }

  bool is_quoted(const std::string& text) const {
    const auto has_it = [&](const std::string& line) {
      return contains(replace_all(line, "^", ""), replace_all(text, "^", ""));
    };
    return has_it(sources.description) || std::ranges::any_of(sources.constraints, has_it);
  }

  std::vector<Line> given_lines() {
    std::vector<Line> lines;
    for (const std::string& whole : sources.constraints) {
      const std::string lower = lower_case(whole);
      const std::size_t end = std::min(lower.find("follow up"), lower.find("follow-up"));
      const std::string text(trim(whole.substr(0, end)));
      if (!text.empty()) lines.push_back({text, Origin::statement, text});
      if (end != lower.npos) break;
    }
    for (const auto& [text, said] : sources.stated)
      lines.push_back({text, Origin::statement, said});
    for (const std::string& text : sources.where) {
      lines.push_back({text, Origin::user, "", is_quoted(text)});
      if (text.size() > RuleTrial::kMaxLineBytes || writes_powers(text) ||
          contains(text, "matches"))
        continue;
      std::vector<Token> tokens = tokenize(text);
      std::ranges::move(restore_powers(tokens), back_inserter(account.powers_left));
    }
    return lines;
  }

  void take_constraints() {
    // Whether pairs form a graph can be read only once their bounds are, so sentences come last.
    std::vector<Line> lines, in_words;
    for (const Line& line : given_lines())
      (line.text.find_first_of("<=>≤\\") == line.text.npos ? in_words : lines).push_back(line);
    take_all(lines);
    for (const auto& [text, said] : definitions_in(sentences, trial.scope))
      take({text, Origin::description, said});
    take_all(lines);
    for (const Line& line : lines) {
      for (const auto& [text, said] : columns_for(line.text, trial.scope))
        take({text, Origin::description, said});
    }
    take_all(lines);
    // An n that nothing defines is the length of the only list.
    Terms lists = trial.scope.variables;
    std::erase_if(lists, [](const Term& variable) { return !variable.has_elements(); });
    const auto has_n = [](const Line& line) {
      return line.origin == Origin::statement && Cursor{tokenize(line.text)}.sees_later("<= n");
    };
    if (lists.size() == 1 && trial.scope.find("n").empty() && std::ranges::any_of(lines, has_n))
      take({"n == " + lists[0].text + ".length", Origin::examples});
    lines.insert(lines.end(), in_words.begin(), in_words.end());
    take_all(lines);
    for (const std::string& text : sources.guessed) take({text, Origin::samples});
    take_all(lines);
    for (const Line& line : lines) {
      if (line.origin == Origin::user) {
        const RuleTrial::Reading reading = read(line);
        throw UsageError(pointing_at("cannot read this constraint: " + reading.fault,
                                     reading.text.substr(0, RuleTrial::kMaxLineBytes),
                                     reading.fault_offset));
      }
      const bool is_translated =
          std::ranges::count(sources.stated, line.text, &StatedRule::text) > 0;
      const auto take_renamed = [&] {
        const std::string text = with_own_names(line.text, sources.constraints, trial.scope);
        return text != line.text && take({text, Origin::description, line.said});
      };
      if (is_translated || !(is_remark(line.text) || take_paraphrase(line.text) || take_renamed()))
        leave_unread(Unread::Why::not_understood, line.said);
    }
    for (const std::string& sentence : sources.unread)
      leave_unread(Unread::Why::not_understood, sentence);
  }

  void take_promises() {
    for (const Sentence& sentence : sentences) {
      const std::string& text = sentence.text;
      if (is_promise(sentence, trial.scope) && !take({text, Origin::description, text}) &&
          !take_paraphrase(text))
        leave_unread(Unread::Why::promise, text);
    }
    // Where an answer is promised, the reference's way to say that it has none shows an invalid
    // input.
    if (std::ranges::count(account.unread, Unread::About::input, &Unread::about) ==
        std::ssize(account.unread))
      return;
    take({"answer.length > 0", Origin::examples});
    if (!contains(sources.description, "-1")) take({"answer != -1", Origin::examples});
  }

  // Statements often leave unsaid that a matrix has rows of one length.
  void guess_rows() {
    for (const Term& variable : Terms(trial.scope.variables)) {
      if (variable.type.depth != 2 || spec.examples.empty() || spec.layout) continue;
      const Expr length = length_of(any_element(variable)).expr;
      bool taken = trial.scope.compares(length, Op::equal);
      const bool is_limited =
          trial.scope.compares(length, Op::at_most) || trial.scope.compares(length, Op::less);
      for (int width = 2; !taken && !is_limited && width <= 5; ++width)
        taken = take({fmt::format("{}[i].length == {}", variable.text, width), Origin::examples});
      if (!taken) take({variable.text + "[i] have the same length", Origin::examples});
    }
  }

  void take_traits() {
    std::vector<Sentence> all = sentences;
    for (const Unread& unread : account.unread) {
      const Cursor whole{tokenize(unread.line)};
      if (unread.about == Unread::About::input && !spec.examples.empty())
        all.push_back({unread.line, whole, whole, false, true});
    }
    FoundTraits found = find_traits(trial, all);
    std::ranges::stable_sort(found.kept, std::greater(), &FoundTrait::standing);
    for (auto& [line, rules, standing, said] : found.kept) {
      if (standing == FoundTrait::Standing::promised) {
        const bool is_unread = std::ranges::count(account.unread, said, &Unread::line) > 0;
        take({line, is_unread ? Origin::examples : Origin::description, said});
        continue;
      }
      drop_superseded(rules);
      if (standing == FoundTrait::Standing::chance) {
        std::ranges::move(rules, back_inserter(spec.chance_traits));
      } else if (!rules.empty()) {
        spec.assumptions.push_back({{Question::Kind::trait, line, line}, rules});
      }
    }
    std::erase_if(account.unread,
                  [&](auto& unread) { return is_among(unread.line, found.explained); });
    for (const std::string& sentence : found.unexplained)
      leave_unread(Unread::Why::promise, sentence);
  }

  // The user's own lines answer the questions about what they cover.
  void settle() {
    for (Unread& unread : account.unread) unread.where = nearest_constraint(unread.line, trial);
    std::erase_if(account.unread, [&](const Unread& unread) {
      return std::ranges::any_of(sources.where, [&](const std::string& line) {
        // A list of all the rules has those that were inferred, though the user has not seen to
        // them.
        const bool is_own = !is_quoted(line) && !(sources.where_is_all && line == unread.where) &&
                            std::ranges::count(sources.stated, line, &StatedRule::text) == 0;
        return is_own && settles(line, unread, trial);
      });
    });
    for (auto& [question, safe] : spec.assumptions) {
      std::erase_if(safe, [&](const Constraint& guess) {
        return std::ranges::any_of(trial.scope.rules, [&](const Constraint& rule) {
          return rule.from_user && supersedes(rule.test, guess.test, false);
        });
      });
    }
  }

  void build() {
    trial.scope.story = sentences_in(sources.description);
    trial.scope.direction = direction_in(sources.description);
    take_constraints();
    take_promises();
    guess_rows();
    take_traits();
    settle();
    spec.form = trial.form;
    for (Constraint& rule : trial.scope.rules)
      (mentions(rule.test, Op::answer) ? spec.answer_rules : spec.rules).push_back(std::move(rule));
  }
};

}  // namespace
}  // namespace gauntlet::reading

namespace gauntlet {

Spec make_spec(const Signature& signature, const SpecSources& sources) {
  Spec spec{.signature = signature};
  std::ranges::copy_if(sources.examples, back_inserter(spec.examples),
                       [&](const Example& example) { return fits(example.arguments, signature); });
  reading::Builder{spec, sources, {signature, spec.examples, reading::may_be_flattened(sources)}}
      .build();
  return spec;
}

Spec make_spec(const Layout& layout, const SpecSources& sources) {
  Spec spec{.layout = layout, .examples = sources.examples};
  reading::Builder{spec, sources, {layout, spec.examples, sources.may_be_flattened}}.build();
  return spec;
}

}  // namespace gauntlet
