// Finds the variables that a sentence speaks of, whether it names them or says "the string".
#include <fmt/format.h>

#include <functional>
#include <set>

#include "checker/read/input/claims.hpp"

namespace gauntlet::described {
namespace {

// The character that stands for "empty", if each clause with that word and a character agrees.
std::string character_for(const std::string& word, std::string_view story) {
  static const Pattern
      kJoint = phrase(
          R"((<quoted>|<subscript>|<brackets>|\bif (<quoted>|<subscript>|<brackets>|[^,.])*+,(?! and))(*SKIP)(*FAIL)|[.,;]| and | or )"),
      kCharacter = phrase(R"(["'](=.)["'])"), kDenial = phrase(R"(\b(no|not|non|otherwise)\b|n't)");
  const Pattern mention = phrase(R"(\b)" + word + R"(\b)");
  std::set<std::string> meant;
  for (const std::string& clause : split(kJoint.replace(story, "\n"), "\n")) {
    const Words shown = mention.is_in(clause) ? captures_of(kCharacter, clause) : Words{};
    if (!shown.empty() && kDenial.is_in(clause)) return "@";
    meant.insert(shown.begin(), shown.end());
  }
  return meant.size() == 1 ? "\"" + *meant.begin() + "\"" : "@";
}

}  // namespace

bool Subject::is(About about) const {
  if (variable == nullptr) return about >= About::graph;
  if (about == About::many) return !is_length && !is_each_character && variable->is_many();
  const bool is_text = variable->is_text() && !is_length;
  return about <= About::characters ? is_text : about <= About::sign && !is_text;
}

Subjects Claims::named_in(const std::string& text) const {
  static const Pattern kName = phrase("<other>|(=<name>)");
  Subjects found;
  for (const std::string& written : captures_of(kName, text)) {
    const Symbol symbol = symbol_of(written);
    if (const auto mention = variables.find(symbol, sentence)) {
      found.push_back({written, mention->variable});
      continue;
    }
    for (const std::string& member : variables.family_of(symbol)) {
      const Symbol own{symbol.base, {member}};
      if (const auto mention = variables.find(own, sentence))
        found.push_back({text_of(own), mention->variable});
    }
  }
  return found;
}

// Those of the sentence just before, or else the only ones of the input.
Subjects Claims::latest(About about) const {
  Subjects all;
  for (const Variable& variable : variables.all) {
    const Subject subject{variable.any(), &variable};
    if (subject.is(about) && variable.sentence <= sentence) all.push_back(subject);
  }
  if (all.size() < 2) return all;
  const int last = all.back().variable->sentence;
  std::erase_if(all, [&](const Subject& subject) { return subject.variable->sentence != last; });
  const bool is_near = last + 1 >= sentence || variables.all.back().sentence > sentence;
  return last >= 0 && is_near ? all : Subjects{};
}

// The one variable that its line calls so: "n integers, the heights of the towers".
Subjects Claims::described_as(const std::string& words) const {
  const Pattern called = phrase(R"((?<!of |in |at |on |for |of the |in the |on the )\b)" +
                                replace_all(words, " ", " (the |each )?") + "s?\\b");
  Subjects found;
  for (const Variable& variable : variables.all) {
    if (called.is_in(variable.description)) found.push_back({variable.any(), &variable});
  }
  return found.size() == 1 ? found : Subjects{};
}

Subjects Claims::subjects_of(const std::string& noun_phrase) const {
  static const Pattern
      kPhrase = phrase(
          R"(^( *(all|each|every|both|the|these|those|this|given|of|in|on|board|table|for|among|and|input|two|three|also|its?|coordinates|points|multiset|set|they|there|\.\.\.|lengths?|sizes?|strings?|words?|names?|lines?|characters?|letters?|digits?|symbols?|)"
          R"(numbers?|integers?|values?|elements?|arrays?|sequences?|permutations?|matrix|grid|graph|network|road|edges|roads|resulting|<tests>|<symbol>)\b'?[ ,]*)+$)"),
      kGraph = phrase(R"(\b(graph|network|edges|roads|there)\b)"),
      kLength = phrase(R"(\b(length|size)s?\b|number of (char|lett|digit))"),
      kText = phrase(
          R"(\b(strings?|words?|names?|lines?|characters?|letters?|digits?|symbols?|its?)\b)"),
      kCharacter = phrase("character|letter|digit|symbol"),
      kAll = phrase(R"(\b(all|both|each|three|two)\b.* (strings?|words?)|strings$)"),
      kMany = phrase(
          R"(\b(numbers|integers|values|elements|array|sequence|(?<=each )(number|integer|element|value))\b)");
  static const Pattern
      kNoun = phrase(
          R"(^(all |each |of |the |these )*([a-z]{3,} )?(=[a-z]{3,}?)(=s?)( of the [a-z]+| in the input)?$)"),
      kSubscript = phrase("<subscript>|<brackets>");
  if (!kPhrase.is_in(kSubscript.replace(noun_phrase, "") + " ")) {
    const auto noun = kNoun.find(noun_phrase);
    if (!noun || kLength.is_in(noun_phrase)) return {};
    // Whatever the statement calls them, they can only be the input's one list.
    const bool is_the_list =
        noun->group(2) == "s" && std::ranges::count_if(variables.all, &Variable::is_many) == 1;
    return is_the_list ? latest(About::many) : described_as(noun->group(1));
  }
  static const Pattern kCount = phrase(R"(\b(the|all|of) <term> (?=[a-z]{3,}s\b))");
  Subjects subjects = named_in(kCount.replace(noun_phrase, "the "));
  for (const Variable& variable : variables.all) {
    if (is_one_of(lower_case(noun_phrase), {"both", "they"}) && variable.sentence == sentence)
      subjects.push_back({variable.any(), &variable});
  }
  if (subjects.empty() && kGraph.is_in(noun_phrase)) return {Subject{}};
  if (subjects.empty() && kAll.is_in(noun_phrase)) {
    for (const Variable& variable : variables.all) {
      if (variable.sort == Sort::text && variable.sentence <= sentence)
        subjects.push_back({variable.any(), &variable});
    }
  }
  if (subjects.empty() && kText.is_in(noun_phrase)) subjects = latest(About::text);
  if (subjects.empty() && kMany.is_in(noun_phrase)) {
    // After the last line, "all numbers" may mean more than those of that line.
    const bool is_general =
        lower_case(noun_phrase).starts_with("all") && variables.all.back().sentence < sentence;
    subjects = latest(About::many);
    if (is_general &&
        std::ranges::count_if(variables.all, &Variable::is_many) > std::ssize(subjects))
      return {};
  }
  for (Subject& subject : subjects) {
    subject.is_each_character =
        subject.variable->sort >= Sort::text && kCharacter.is_in(noun_phrase);
    if (!kLength.is_in(noun_phrase)) continue;
    if (!subject.variable->is_text()) return {};
    subject = {"|" + subject.text + "|", subject.variable, true};
  }
  return subjects;
}

// Two columns side by side that are bounded by a variable, as vertices are. First come those that
// the sentence before has declared.
std::vector<std::pair<const Variable*, const Variable*>> Claims::edges() const {
  const auto is_vertex = [&](const Variable& variable) {
    if (!variable.is_column() || variable.sort != Sort::integer || variable.is_list() ||
        !variable.kind.empty())
      return false;
    const Pattern bounded =
        phrase(fmt::format(R"((?-i)\b{}\b.* <=? [^<]*[A-Za-z][^<]*$)", variable.name));
    return !has_rule("<", &variable) ||
           std::ranges::any_of(rules, [&](auto& rule) { return bounded.is_in(rule.text); });
  };
  std::vector<std::pair<const Variable*, const Variable*>> pairs;
  for (std::size_t at = 1; at < variables.all.size(); ++at) {
    const Variable &from = variables.all[at - 1], &to = variables.all[at];
    const bool is_taken = !pairs.empty() && pairs.back().first->repeat == from.repeat;
    if (!is_taken && from.repeat == to.repeat && is_vertex(from) && is_vertex(to))
      pairs.emplace_back(&from, &to);
  }
  return pairs;
}

// @text, @grid and @list are the string and the list that are meant, @lengths the sum of all
// strings' lengths, @point the coordinates of one round, and @place its only one. @{number of rods}
// is the variable, and @[empty] the character, that the statement describes so.
std::string Claims::with_subjects(const std::string& claim) const {
  static const Pattern kDescribed = phrase(R"(@\{(=[a-z ]+)\})"),
                       kMeant = phrase(R"(@\[((=<quoted>)|(=[a-z]+))\])");
  if (!contains(claim, "@")) return claim;
  std::string text = replace_all(claim, " @tests", has_tests ? " over all tests" : "");
  text = kDescribed.rewrite(text, [&](const Pattern::Match& match) {
    const Subjects found = described_as(match.group(1));
    return found.empty() ? "@" : found[0].text;
  });
  text = kMeant.rewrite(text, [&](const Pattern::Match& match) {
    return match.group(2).empty() ? match.group(1) : character_for(match.group(2), story);
  });
  if (const Subjects found = latest(About::text); found.size() == 1) {
    text = replace_all(text, "@text", found[0].text);
    if (found[0].is(About::many)) text = replace_all(text, "@grid", found[0].variable->symbol.base);
  }
  if (const Subjects found = latest(About::many); found.size() == 1)
    text = replace_all(text, "@list", found[0].text);
  Words lengths, points;
  const Step* repeat = nullptr;
  for (const Variable& variable : variables.all) {
    if (variable.sort == Sort::text) lengths.push_back("|" + variable.any() + "|");
    if (!variable.is_column() || variable.sentence > sentence ||
        (repeat != nullptr && repeat != variable.repeat && variable.sentence < 0))
      continue;
    if (std::exchange(repeat, variable.repeat) != variable.repeat) points.clear();
    points.push_back(variable.any());
  }
  const auto is_axis = [](const std::string& name) {
    return contains("xyzXYZ", name.substr(0, 1));
  };
  const auto is_said = [&](const Pattern& words) {
    return std::ranges::any_of(variables.all, [&](const Variable& each) {
      return each.repeat == repeat && words.is_in(each.description);
    });
  };
  // In "x and p, the strength and the position" the name misleads.
  static const Pattern kPlaceLast = phrase(R"(^(?!.*(<places>).* and ).* and .*\b(<places>))");
  if (!points.empty() && is_axis(points.front()) && !is_axis(points.back()) && is_said(kPlaceLast))
    return text;
  if (points.size() > 2 || std::ranges::any_of(points, is_axis))
    std::erase_if(points, std::not_fn(is_axis));
  if (!lengths.empty()) text = replace_all(text, "@lengths", "(" + join(lengths, " + ") + ")");
  // On a line, a point is one number. So it may be in "the position and the height".
  static const Pattern kOneOfTwo = phrase(R"(\b(position|coordinate|location)\b.* and )");
  if (points.empty()) {
    const Subjects places = described_as("(position|coordinate|location)");
    if (places.size() == 1) points = {places[0].text};
  }
  if (points.empty() && std::ranges::count_if(variables.all, &Variable::is_many) == 1 &&
      latest(About::text).empty() && !latest(About::many).empty())
    points = {latest(About::many)[0].text};
  if (points.size() == 1)
    return replace_all(replace_all(text, "@place", points[0]), "@point", points[0]);
  if (!points.empty() && !is_axis(points[0]) && is_said(kOneOfTwo)) return text;
  return points.empty() ? text : replace_all(text, "@point", "(" + join(points, ", ") + ")");
}

}  // namespace gauntlet::described
