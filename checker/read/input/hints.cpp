// Text that mostly explains, but may restrict the input in passing: what follows a name, a remark,
// a sentence of the legend. A trait that it mentions counts only if every sample has that trait.
#include <fmt/format.h>

#include "checker/read/input/claims.hpp"
#include "checker/read/input/formulas.hpp"
#include "checker/read/input/hint_phrases.hpp"

namespace gauntlet::described {
namespace {

bool hints(std::string_view text, Hint hint) { return hint_phrases()[hint].is_in(text); }
bool promises(std::string_view text) { return hints(text, Hint::promise); }
bool restricts(std::string_view text) { return promises(text) || hints(text, Hint::restriction); }

std::string without_permissions(std::string_view text) {
  return hint_phrases()[Hint::permission].replace(text, "");
}

// Outside any condition or permission.
bool has_trait(std::string_view text) {
  static const Pattern kExplained = phrase(
      R"(^(if|when|otherwise)\b[^,:]*([^<]*$)?|\bif [^,]*([^<]*$)?|not be processed|.*\b(correspond|represent|denote|stand|share|means?)s? .*|<quoted>)");
  return hints(without_permissions(kExplained.replace(text, "")), Hint::trait);
}

}  // namespace

bool Claims::read_traits(std::string text, const Subjects& subjects) {
  static const Pattern kDenial = phrase(R"(\b(is|are) not\b[^,;.)]*)");
  text = kDenial.replace(without_permissions(text), "");
  bool is_read = !hints(text, Hint::unsayable_trait) ||
                 std::ranges::count_if(variables.all, &Variable::is_many) < 2;
  for (const Attribute& attribute : take_attributes(text, subjects)) {
    const Wording& row = *attribute.wording;
    for (const Subject& subject : subjects) {
      if (row.trait.empty() || !subject.is(row.about) || has_rule(row.trait, subject.variable))
        continue;
      was_broken = false;
      if (add(attribute, {subject}) || was_broken || row.about < About::graph) continue;
      // The samples allow it, but it cannot be said of this input's graph.
      if (row.about == About::tree ? std::ranges::any_of(variables.all, &Variable::may_be_parents)
                                   : !edges().empty())
        is_read = false;
    }
  }
  return is_read;
}

bool Claims::read_item(std::string description, const Subjects& subjects) {
  static const Pattern
      kGloss = phrase(
          R"(<quoted>(*SKIP)(*FAIL)| —|:| - |,? \b(where|which (?!consists?|contains?|is an? (power|prime|even|odd))|(denot|represent|describ|indicat|correspond|specify|stand|defin|mean|tell)(ing|e?s)|the (<ith>|number|length|size))\b|, the |, <ith>)"),
      kChain = phrase(R"((?<!if |when |means that )(?<![\w(])(?!\w, \d)(=<chain>))"),
      kEach = phrase(
          R"(\b(each|every)( of (them|which|these \w+)| \w+)?( of \w+( \w+)?)? ((is|being|are|equal to) |(?=between|at most|either))(?!the\b|an? (?!lower|upper|digit))(=[^—]*?)(?=,? (repr|denot|mean|desc)| —|\.?$))");
  const auto start = kGloss.find(description);
  std::string gloss = start ? description.substr(start->begin) : "";
  description.resize(description.size() - gloss.size());
  bool is_read = true;
  description = replace_all(without_permissions(description), "guaranteed to be", "");
  for (const Attribute& attribute : take_attributes(description, subjects)) {
    is_read = add(attribute, subjects) && is_read;
  }
  std::string rest = description + gloss;
  for (const std::string& chain : captures_of(kChain, rest)) {
    if (contains(chain, "<") && !contains(rest, " if ")) is_read = read(chain) && is_read;
  }
  if (const auto each = kEach.find(rest); each && !subjects.empty()) {
    const std::string claim = subjects[0].text + " is " + each->group(1);
    if (read_clause(claim) || has_rule("consists", subjects[0].variable))
      rest.erase(each->begin, each->text.size());
  }
  const bool is_single = std::ranges::none_of(
      subjects, [](auto& subject) { return subject.is(About::many) || subject.is(About::text); });
  if (is_single) return is_read && !promises(rest) && !restricts(description);
  Subjects with_graph = subjects;
  with_graph.emplace_back();
  return read_traits(gloss, with_graph) && is_read && !restricts(rest);
}

bool Claims::read_asides(const Words& asides) {
  const auto is_read = [&](const std::string& text) {
    return read(text) ||
           (!restricts(text) && !has_trait(text) && text.find_first_of("<>") == text.npos &&
            (!contains(text, "=") || contains(text, " if ")));
  };
  return std::ranges::count_if(asides, is_read) == std::ssize(asides);
}

bool Claims::read_remark(const std::string& text) {
  if (read(text)) return true;
  const Asides parts = without_asides(text);
  return read_asides(parts.asides) && !restricts(parts.rest) && !has_trait(parts.rest) &&
         (!hints(parts.rest, Hint::obligation) || contains(parts.rest, "denotes")) &&
         (hints(parts.rest, Hint::explanation) || parts.rest.size() < 2);
}

bool Claims::read_legend(const std::string& sentence_text) {
  static const Pattern
      kSeveral = phrase(
          R"(\b[a-z] different (?!integer|number|value|point|string|word|position|element|cell))"),
      kOfGraph = phrase("graph|tree|edge|road|vert(ex|ices)|node|loop|cycl"),
      kParity = phrase(R"((=<symbol> is (an? )?(odd|even|prime))\b)"),
      kLead = phrase(
          R"(^(?!.*the constraints).*?(?=\b(it('s| is) (also )?guaranteed|you (may|can) assume)))");
  if (promises(sentence_text)) return read(kLead.replace(sentence_text, ""));
  if (!hints(sentence_text, Hint::worded_trait)) return true;
  const std::string text =
      with_lists_named(kSeveral.replace(sentence_text, ""), variables, sentence);
  const auto task = hint_phrases()[Hint::task].find(text);
  if (task && text.substr(task->begin).starts_with("if")) return true;  // a definition
  const std::string told = text.substr(0, task ? task->begin : text.size());
  const std::string plain = task ? "" : paraphrased(text.substr(0, text.size() - 1));
  if ((plain.starts_with("the graph ") && !edges().empty()) ||
      (plain.starts_with("@point") && !contains(with_subjects(plain), "@"))) {
    return read(text) || was_broken;
  }
  if (!hints(told, Hint::given)) return true;
  if (const auto parity = kParity.find(told); parity && !task) add(parity->group(1));
  Subjects subjects = named_in(told);
  std::erase_if(subjects, [](const Subject& subject) {
    return !subject.is(About::many) && !subject.is(About::text);
  });
  if (subjects.empty()) {
    // Of what it does not name, it may mean any list.
    Claims scratch = *this;
    Subjects lists;
    for (const Variable& variable : variables.all) {
      if (variable.is_many() && !variable.is_text()) lists.push_back({variable.any(), &variable});
    }
    if (!has_rule("distinct|permutation|scending")) scratch.read_traits(told, lists);
    if (scratch.rules.size() > rules.size()) return false;
    if (const Subjects texts = latest(About::text); texts.size() == 1 && contains(told, "string"))
      subjects = texts;
  }
  if (kOfGraph.is_in(told)) subjects.emplace_back();
  return read_traits(told, subjects);
}

// "n, the length of the string" has too many wordings, but the samples show what it means.
void Claims::tie_lengths() {
  const auto has_length = [&](const Variable& text) {
    const Pattern limited =
        phrase(fmt::format(R"((?-i)^(?!sum).*\|{}(\[i\])?\|.* (<=?|=) |^{} is (one of |either )?")",
                           text.name, text.name));
    return std::ranges::any_of(rules,
                               [&](const StatedRule& rule) { return limited.is_in(rule.text); });
  };
  for (const Variable& text : variables.all) {
    if (text.sort != Sort::text || text.is_joined || has_length(text)) continue;
    for (const Variable* before = &text; before != variables.all.data();) {
      const Variable& count = *--before;
      if (count.sort != Sort::integer || count.is_list() ||
          (count.is_column() && count.repeat != text.repeat))
        continue;
      sentence = text.sentence;
      said = "The samples show the length of " + text.name + ".";
      if (add(fmt::format("|{}| = {}", text.any(), count.any()))) break;
    }
  }
}

// A statement often gives an alphabet by telling what each character stands for.
void Claims::add_shown_alphabets(const std::vector<Sentence>& sentences) {
  static const Pattern kShown = phrase(R"((="[^"]"|'[^']'))");
  for (const Variable& variable : variables.all) {
    if (!variable.is_text() || has_rule("consists|one of| is \"", &variable)) continue;
    Words shown;
    said.clear();
    for (std::size_t at = std::max(variable.sentence, 0); at < sentences.size(); ++at) {
      const auto is_later = [&](const Variable& other) {
        return other.sentence == static_cast<int>(at) && other.sentence > variable.sentence;
      };
      if (!shown.empty() && std::ranges::any_of(variables.all, is_later)) break;
      for (const std::string& character : captures_of(kShown, sentences[at].text)) {
        if (said.empty()) said = sentences[at].text;
        if (!is_among(character, shown)) shown.push_back(character);
      }
    }
    sentence = variable.sentence;
    if (shown.size() > 1) add(fmt::format("{} consists of {}", variable.any(), join(shown, ", ")));
  }
}

}  // namespace gauntlet::described
