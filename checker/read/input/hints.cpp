// Text that mostly explains, but may restrict the input in passing: what follows a name, a remark,
// a sentence of the legend. A trait that it mentions counts only if every sample has that trait.
#include <fmt/format.h>

#include "checker/read/input/claims.hpp"
#include "checker/read/input/formulas.hpp"

namespace gauntlet::described {
namespace {

bool promises(std::string_view text) {
  static const Pattern kPromise = phrase(
      R"((?<!not |no |n't |to )\b(gua?r[ae]n?te+d|(guarantees?|ensure[sd]),? that)\b|additional constrain|\b(tests?|inputs?)( \w+)? (are|is) (\w+ )?(generated|constructed|designed|chosen|such)|)"
      R"(\b(may|can) (safely |also )?assume\b.*\b(no|all|always|exists?|distinct|never|at (least|most)|unique|connected|valid)\b|)"
      R"(\b(it is (also )?known|made sure),? that\b.*\b(no two|at (least|most))\b|\bno three\b.*\b(line|coll?inear)\b|\bassume that <term> is divisible)");
  return kPromise.is_in(text);
}

// Words with which a sentence of the input's section seldom does anything but restrict.
bool restricts(std::string_view text) {
  static const Pattern kRestricts = phrase(
      R"(\b(no two|none of|never|always|at (least|most)|exactly (once|one|two)|exceeds?|(no|not) (more|less|greater) than|there (is|are|will be) no|such that|so that|satisf\w+|valid|divisible|coprime|each (\w+ )?((is|are) )?(either|one of|between|an? (even|odd|prime))|random\w*)\b)");
  return promises(text) || kRestricts.is_in(text);
}

std::string without_permissions(std::string_view text) {
  static const Pattern kPermission = phrase(
      R"(\b(not necessar\w+|possibly|not guaranteed|(may|might|can|could) (not )?(be|have|contain)|number of)\b[^,;.)]*)");
  return kPermission.replace(text, "");
}

// Outside any condition or permission.
bool has_trait(std::string_view text) {
  static const Pattern
      kTrait = phrase(
          R"(\b(<distinct>|sorted|(in|de)creasing|(a|de)scending|permutation|connected|tree|same|all\b.*\b(is|are)|no(?! spaces)|not|only|even|odd|prime|between \S+ and)\b|[<>]|!=)"),
      kExplained = phrase(
          R"(^(if|when|otherwise)\b[^,:]*([^<]*$)?|\bif [^,]*([^<]*$)?|not be processed|.*\b(correspond|represent|denote|stand|share|means?)s? .*|<quoted>)");
  return kTrait.is_in(without_permissions(kExplained.replace(text, "")));
}

}  // namespace

bool Claims::read_traits(std::string text, const Subjects& subjects) {
  static const Pattern kDenial = phrase(R"(\b(is|are) not\b[^,;.)]*)");
  // Traits of points and of graphs that no rule can state.
  static const Pattern kUnsayable = phrase(
      R"(polygon|convex|coll?inear|clockwise|bipartite|planar graph|cactus|strongly|binary tree)");
  text = kDenial.replace(without_permissions(text), "");
  bool is_read =
      !kUnsayable.is_in(text) || std::ranges::count_if(variables.all, &Variable::is_many) < 2;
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
  static const Pattern
      kExplains = phrase(
          R"(\b(denot|represent|describ|descript|indicat|correspond|specif|written|stands? for|means?\b|meaning|follow|numbered|indexed|independent|separat|(arbitrary|any|no particular) order|)"
          R"((un|bi)direct|matter|respectively|without (quotes|spaces)|no spaces|format|(empty|blank) line|(given|listed) (first|by|in (the )?order (from|in|of|they|that))|below|above|process|terminat|ends? (of|with)|per (line|test)|of:$|lines? contains?|otherwise|if\b)|)"
          R"(\b(<tests>|quer(y|ies)|lines?|input|there)\b.*\b(consists?|contains?|has|are)\b.*\b(<tests>|lines|parts)\b|)"
          R"((<symbol>|^each \w+|^(it|this)) (is|are|equals?( to)?) (the|an?) |^<quoted>( —|:| -)|^— |^then$|^(the |here,? )?<ith>|<ith> line|\btypes( of \w+)?:$|numerated|^additional constr.*:$|^the (\w+er|more|less) the)"),
      kBinds = phrase(
          R"(\b(must(?! be processed)|correct|lengths?(?! <symbol>)|propert(y|ies)|belongs? to the set|(consists?|contains?) (only |of )*(<letters>|characters))\b)");
  if (read(text)) return true;
  const Asides parts = without_asides(text);
  return read_asides(parts.asides) && !restricts(parts.rest) && !has_trait(parts.rest) &&
         (!kBinds.is_in(parts.rest) || contains(parts.rest, "denotes")) &&
         (kExplains.is_in(parts.rest) || parts.rest.size() < 2);
}

bool Claims::read_legend(const std::string& sentence_text) {
  static const Pattern
      kGiven = phrase(
          R"(\b(given|ha(s|ve|d)|got|found|received|there (is|are|was|were|exists)|consist\w*|all|no two|is an?|are|forms?)\b)"),
      kTask = phrase(
          R"(\b(find|count|determine|print|output|calculate|compute|if|called|call|example|choose|select|wants?|make|task|help|after|let's|define|recall|note|such that|will|must|should|need|each (operation|query|step))\b|\?|^an? [\w -]+ is )"),
      kWorded = phrase(
          R"(distinct|different|unique|permutation|sorted|creasing|scending|tree|connected|simple|loops|edges|cycl|letters|binary|consist|bracket|leading|reach|travel|at most one|no two|polygon|convex|coll?inear|partite|planar|cactus|is (odd|even|prime))"),
      kSeveral = phrase(
          R"(\b[a-z] different (?!integer|number|value|point|string|word|position|element|cell))"),
      kOfGraph = phrase("graph|tree|edge|road|vert(ex|ices)|node|loop|cycl"),
      kParity = phrase(R"((=<symbol> is (an? )?(odd|even|prime))\b)"),
      kLead = phrase(
          R"(^(?!.*the constraints).*?(?=\b(it('s| is) (also )?guaranteed|you (may|can) assume)))");
  if (promises(sentence_text)) return read(kLead.replace(sentence_text, ""));
  if (!kWorded.is_in(sentence_text)) return true;
  const std::string text =
      with_lists_named(kSeveral.replace(sentence_text, ""), variables, sentence);
  const auto task = kTask.find(text);
  if (task && text.substr(task->begin).starts_with("if")) return true;  // a definition
  const std::string told = text.substr(0, task ? task->begin : text.size());
  const std::string plain = task ? "" : paraphrased(text.substr(0, text.size() - 1));
  if ((plain.starts_with("the graph ") && !edges().empty()) ||
      (plain.starts_with("@point") && !contains(with_subjects(plain), "@"))) {
    return read(text) || was_broken;
  }
  if (!kGiven.is_in(told)) return true;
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
