// Rewrites a claim in four steps: runs with dots, sums, quantifiers, and then each subscript. It
// parses no expression, which is left to the reader of rules.
#include "checker/read/input/formulas.hpp"

#include <fmt/format.h>

#include <map>

namespace gauntlet::described {
namespace {

struct Untranslatable {};

bool is_index(std::string_view text) { return is_one_of(text, {"i", "j", "k", "l", "q", "v"}); }

// "(u_i, v_i) != (u_j, v_j)" and its like say that no two rounds are the same.
std::optional<std::string> as_distinct(const std::string& text) {
  static const Pattern
      kDiffers = phrase(R"(^(=\(?([a-z]+_[ik](, )?)+\)?) != (=.*))"),
      kCells = phrase(R"(^(=[a-z]+)_\{(i,j|i_1,j_1)\} != \g{1}_\{([k-z],[k-z]|i',j'|i_2,j_2)\}$)"),
      kReversed = phrase(
          R"(^[({](=[a-z]+)_i, (=[a-z]+)_i(\) != \(\g{2}_j, \g{1}_j\)|\} != \{\g{1}_j, \g{2}_j\})$)");
  if (kReversed.is_in(text)) return kReversed.replace(text, "($1_i, $2_i) has no repeated edges");
  if (kCells.is_in(text)) return kCells.replace(text, "$1_{i,j} are distinct");
  const auto match = kDiffers.find(text);
  if (!match ||
      replace_all(replace_all(match->group(1), "_i", "_j"), "_k", "_l") != match->group(2))
    return {};
  return match->group(1) + " are distinct";
}

struct Translator {
  const Variables& variables;
  int sentence = 0;
  Words implied;                      // further claims, as "a is increasing" of a_1 < ... < a_n
  std::map<std::string, Axis> along;  // the first axis on which each letter runs
  Words positioned;                   // the letters whose rounds must be named

  // A letter that runs over positions, unlike a variable that stands in a subscript.
  bool runs(const std::string& letter) const {
    return is_one_of(letter, {"i", "j"}) ||
           (is_index(letter) && !variables.find({letter}, sentence));
  }

  std::vector<Mention> mentions_in(const std::string& text) const {
    static const Pattern kSubscripted = phrase(R"((?<![a-z])(=[a-z]+'?<subscript>))");
    std::vector<Mention> all;
    for (const std::string& written : captures_of(kSubscripted, text)) {
      if (const auto mention = variables.find(symbol_of(written), sentence))
        all.push_back(*mention);
    }
    return all;
  }

  // The symbol with a letter for the subscript that runs from `first` to `last`, if that is all.
  std::optional<std::string> whole_list(Symbol first, const Symbol& last) const {
    static const Pattern kInRound = phrase(R"(_(\{[i1]\}|[i1]))");
    if (first.base != last.base || first.subscripts.size() != last.subscripts.size()) return {};
    const auto from = variables.find(first, sentence), to = variables.find(last, sentence);
    if (!from || !to || from->variable != to->variable) return {};
    for (std::size_t at = 0; at < from->positions.size(); ++at) {
      const Position& start = from->positions[at];
      const std::string& end = to->positions[at].subscript;
      if (start.subscript == end) continue;
      const bool is_all =
          start.subscript == std::to_string(start.axis.first) &&
          (same_term(kInRound.replace(end, ""), kInRound.replace(start.axis.last(), "")));
      if (!is_all) return {};
    }
    for (std::size_t at = 0; at < first.subscripts.size(); ++at) {
      if (first.subscripts[at] != last.subscripts[at]) first.subscripts[at] = at == 0 ? "i" : "j";
    }
    return replace_all(text_of(first), "{i}", "i");
  }

  // "S_1, S_2, and S_3" of a list of three.
  std::string without_enumerations(const std::string& text) const {
    static const Pattern kAll =
        phrase(R"(\b(=(=[a-z]+)_[01])(, \g{2}_\d)+,? (and )?(=\g{2}_\d)\b)");
    return kAll.rewrite(text, [&](const Pattern::Match& match) {
      const std::string written(match.text);
      const Symbol first = symbol_of(match.groups[0]), last = symbol_of(match.groups[2]);
      const bool skips =
          std::ranges::count(written, '_') != last.subscripts[0][0] - first.subscripts[0][0] + 1;
      return skips ? written : whole_list(first, last).value_or(written);
    });
  }

  std::string without_dots(const std::string& text, bool only_commas = false) {
    static const Pattern
        kRun = phrase(
            R"((=(?<![\w|])(\|?[a-z]+<subscript>\|?)(=, | (<=?|>=?|\+|\*) | ?)(\|?[a-z]+<subscript>\|?\g{2})*)\.\.\.(\g{2}| |,)(and )?(=(\|?[a-z]+<subscript>\|?\g{2})*\|?[a-z]+(?!_1\b)<subscript>\|?))"),
        kMember = phrase("(=[a-z]+<subscript>)");
    if (!contains(text, "...")) return without_enumerations(text);
    return kRun.rewrite(text, [&](const Pattern::Match& match) {
      std::string written(match.text);
      const std::string sign(trim(match.groups[1]));
      if (only_commas && sign != "," && !sign.empty()) return written;
      std::vector<Symbol> before, after;
      for (const std::string& member : captures_of(kMember, match.groups[0]))
        before.push_back(symbol_of(member));
      for (const std::string& member : captures_of(kMember, match.groups[2]))
        after.push_back(symbol_of(member));
      // In "A_1 < B_1 < ... < B_n < T" two lists take turns, and T only follows them.
      Words lists;
      for (auto first = before.begin(); first != before.end(); ++first) {
        if (std::ranges::find(before, first->base, &Symbol::base) != first) continue;
        const auto last =
            std::ranges::find(after.rbegin(), after.rend(), first->base, &Symbol::base);
        const auto list = last == after.rend() ? std::nullopt : whole_list(*first, *last);
        if (!list) return written;
        lists.push_back(written.starts_with('|') ? "|" + *list + "|" : *list);
      }
      const auto is_listed = [&](const Symbol& symbol) {
        return std::ranges::count(before, symbol.base, &Symbol::base) > 0;
      };
      if (!std::ranges::all_of(after, is_listed)) return written;
      if (sign == "+" || sign == "*")
        return fmt::format("{}({})", sign == "+" ? "sum" : "product",
                           join(lists, " " + sign + " "));
      if (sign == "," || sign.empty()) return join(lists, ", ");
      if (lists.size() == 1) {
        implied.push_back(fmt::format("{} is {}{}", lists[0], sign.size() == 1 ? "strictly " : "",
                                      sign[0] == '<' ? "ascending" : "descending"));
      } else {
        implied.push_back(
            fmt::format("{} {} {}", lists.back(), sign, replace_all(lists[0], "_i", "_{i+1}")));
      }
      return join(lists, " " + sign + " ");
    });
  }

  void find_axes(const std::string& text) {
    static const Pattern kShifted = phrase(R"(^(=[a-z])([-+]\d+)?$)");
    for (const Mention& mention : mentions_in(text)) {
      for (const Position& position : mention.positions) {
        const auto match = kShifted.find(position.subscript);
        if (match && runs(match->group(1))) along.try_emplace(match->group(1), position.axis);
      }
    }
  }

  bool covers(const std::string& letter, const std::string& from, const std::string& to,
              const std::string& text) const {
    const auto axis = along.find(letter);
    if (axis == along.end()) return true;
    const bool looks_ahead = contains(text, letter + "+1"),
               looks_back = contains(text, letter + "-1");
    const std::string last = axis->second.last();
    return is_numeral(from) && std::stol(from) <= axis->second.first + (looks_back ? 1 : 0) &&
           (same_term(to, last) || same_term(to, shifted(last, 1)) ||
            (looks_ahead && same_term(to, shifted(last, -1))));
  }

  std::string without_sums(const std::string& text) const {
    static const Pattern kSum = phrase(
        R"(\b(=sum|prod)(_\{(=[a-z])=(=\d)\}\^(=<atom>) ?| )((sum_\S+ )?)(?!of\b|over\b)(=<term>))");
    return kSum.rewrite(text, [&](const Pattern::Match& match) {
      if (!match.group(2).empty() && !covers(match.group(2), match.group(3), match.group(4), ""))
        throw Untranslatable();
      return fmt::format("{}({})", match.group(1) == "sum" ? "sum" : "product", match.group(5));
    });
  }

  // Takes out "(1 <= i <= n)" and "for i != j". Returns the conditions that they really set.
  Words take_quantifiers(std::string& text) const {
    constexpr std::string_view kFrame =
        R"((^|,? |(?=\())(=\()?((for|where|if|when|forall) )?((all|each|every|any) )?((integers?|pairs?|ind\w+) )?)"
        R"((\(?(?-i:[ijkl])((, | and )[a-z])?\)?,? (such that |with |where |satisfying |(?=\()))?(=\()?({})(?(2)\))(?(1)\)|(?=$|[,:]| (and|then|->|it|we|the)\b| ->))(, inclusive)?(^|[,:]( then)?| ->| then)?)";
    static const Pattern
        kRange = phrase(fmt::format(
            kFrame, R"((=<term>) (=<=?) (=[a-z]((,| <=?| !=) [a-z])?) (=<=?) (=<term>))")),
        kListed = phrase(fmt::format(
            kFrame, R"((=)(=[a-z]) ([=] (=\d), (\d, )*\.\.\.,?|from (=\d) to) (=<term>))")),
        kApart = phrase(fmt::format(
            kFrame, R"((=[a-z]) (!=|<) (=[a-z])|\(i(_1)?, j(_1)?\) != \(\w(_2|')?, \w(_2|')?\))"));
    Words conditions;
    const auto limit = [&](const std::string& letter, const std::string& from,
                           const std::string& to) {
      if (!covers(letter, from, to, text))
        conditions.push_back(fmt::format("{0} >= {1} and {0} <= {2}", letter, from, to));
    };
    const auto take = [&](const Pattern& pattern, const auto& read) {
      text = std::string(trim(pattern.rewrite(
          text, [&](const Pattern::Match& match) { return read(match) ? "" : match.text; })));
    };
    take(kRange, [&](const Pattern::Match& match) {
      const Words letters = split(match.group(5), ", <=!");
      if (!std::ranges::all_of(letters, [&](auto& letter) { return along.contains(letter); }))
        return false;
      for (const std::string& letter : letters) {
        limit(letter, shifted(match.group(3), match.group(4) == "<" ? 1 : 0),
              shifted(match.group(7), match.group(6) == "<" ? -1 : 0));
      }
      if (letters.size() == 2 && !contains(match.group(5), ","))
        conditions.push_back(match.group(5));
      return true;
    });
    take(kListed, [&](const Pattern::Match& match) {
      if (along.contains(match.group(4)))
        limit(match.group(4), match.group(5) + match.group(6), match.group(7));
      return along.contains(match.group(4));
    });
    take(kApart, [&](const Pattern::Match& match) {
      const bool are_letters = along.contains(match.group(3)) && along.contains(match.group(4));
      if (are_letters)
        conditions.push_back(text.substr(match.groups[2].data() - text.data(),
                                         match.groups[3].data() + 1 - match.groups[2].data()));
      return are_letters || match.group(3).empty();
    });
    return conditions;
  }

  std::string position_of(const Position& position) {
    static const Pattern kShifted = phrase(R"(^(=[a-z])(=[-+]\d{1,9})?$)");
    const auto match = kShifted.find(position.subscript);
    if (position.axis.first < 0 && !(match && match->groups.size() == 1)) throw Untranslatable();
    if (!match || !along.contains(match->group(1)))
      return shifted(with_names(position.subscript, true), -position.axis.first);
    const long step = match->groups.size() > 1 ? std::stol(match->group(2)) : 0;
    return shifted(match->group(1), step + along.at(match->group(1)).first - position.axis.first);
  }

  std::string name_of(const Mention& mention, bool is_formula) {
    const Variable& variable = *mention.variable;
    const auto is_plain = [&](const Position& position) {
      return position.subscript.empty() ||
             (runs(position.subscript) && !is_among(position.subscript, positioned));
    };
    const std::size_t rounds = variable.rounds.size();
    std::string text = variable.name;
    const bool is_whole = !is_formula && !variable.is_text() && variable.axes.size() == 1;
    for (std::size_t at = 0; at < mention.positions.size(); ++at) {
      const Position& position = mention.positions[at];
      if (is_plain(position) && (at < rounds || is_whole)) continue;
      if (at + 1 < rounds) throw Untranslatable();
      if (!position.subscript.empty()) {
        text += "[" + position_of(position) + "]";
      } else if (at + 1 < mention.positions.size() &&
                 (variable.is_text() || !mention.positions.back().subscript.empty())) {
        text += along.contains("i") ? "[r]" : "[i]";
      }
    }
    return text;
  }

  std::string with_names(const std::string& text, bool is_formula) {
    static const Pattern kName = phrase("<other>|(=<name>)");
    return kName.rewrite(text, [&](const Pattern::Match& match) {
      const std::string written = match.group(1);
      if (const auto axis = along.find(written); axis != along.end()) {
        if (axis->second.first < 0) throw Untranslatable();
        return axis->second.first == 0 ? written : "(" + shifted(written, axis->second.first) + ")";
      }
      const Symbol symbol = symbol_of(written);
      if (const auto mention = variables.find(symbol, sentence))
        return name_of(*mention, is_formula);
      // The reader of rules would take n for N, and i for a position from 0.
      std::string term = variables.spelled_out(written);
      if (!symbol.subscripts.empty() || term.size() == 1) throw Untranslatable();
      return term;
    });
  }

  // A round goes without saying, unless its number matters or two rounds are compared.
  void find_positioned(const std::string& text) {
    static const Pattern kBare =
        phrase(R"((<subscript>|<quoted>|<ith>)(*SKIP)(*FAIL)|(?<![a-z])(=[a-z])\b(?!_))");
    positioned = contains(text, "count(") || contains(text, "i,i") ? Words{"i", "j"}
                                                                   : captures_of(kBare, text);
    std::map<const Step*, std::string> rounds;
    for (const Mention& mention : mentions_in(text)) {
      if (!mention.variable->is_column()) continue;
      const std::string& subscript =
          mention.positions[mention.variable->rounds.size() - 1].subscript;
      const std::string& before =
          rounds.try_emplace(mention.variable->repeat, subscript).first->second;
      if (before != subscript && !subscript.empty() &&
          (along.contains(before) != along.contains(subscript)
               ? contains(before + subscript, "+") || contains(before + subscript, "-")
               : true)) {
        positioned = positioned + Words{before, subscript};
      }
    }
  }

  std::string translate(std::string text) {
    text = without_dots(text);
    find_axes(text);
    text = without_sums(text);
    Words conditions = take_quantifiers(text);
    const auto is_order = [](const std::string& condition) {
      return !contains(condition, " and ");
    };
    if (const auto distinct = as_distinct(text);
        distinct && std::ranges::all_of(conditions, is_order)) {
      text = *distinct;
      conditions.clear();
      find_axes(text);
    }
    if (!conditions.empty()) text += " for " + join(conditions, " and ");
    find_positioned(text);
    static const Pattern kBothShifted = phrase(R"(\((=\w) \+ 1\) (=<relation>) \((=\w) \+ 1\))"),
                         kEndsShifted =
                             phrase(R"((?<=^|[<=>] |for |and )\((=\w \+ \d)\)(?=$| [<=>]| and ))");
    text = with_names(text, has_relation(text) || contains(text, "|"));
    return kEndsShifted.replace(kBothShifted.replace(text, "$1 $2 $3"), "$1");
  }
};

// A claim about x_i is one about x_1 and one about x_2, if those are variables of their own.
Words instances_of(const std::string& claim, const Variables& variables, int sentence) {
  static const Pattern kSubscripted = phrase("(=[a-z]+<subscript>)");
  for (const std::string& written : captures_of(kSubscripted, claim)) {
    const Symbol symbol = symbol_of(written);
    const Words members = variables.family_of(symbol);
    if (members.empty() || variables.find(symbol, sentence)) continue;
    const Pattern letter = phrase(fmt::format(R"(_(\{{{0}\}}|{0}))", symbol.subscripts[0]));
    Words instances;
    for (const std::string& member : members)
      instances.push_back(letter.replace(claim, "_{" + member + "}"));
    return instances;
  }
  return {claim};
}

}  // namespace

Words in_rule_language(const std::string& claim, const Variables& variables, int sentence) try {
  Words claims = instances_of(claim, variables, sentence), rules;
  for (std::size_t at = 0; at < claims.size(); ++at) {
    Translator translator{variables, sentence};
    // Of "a_1 < ... < a_n" alone, only the order is left.
    const std::string rule = translator.translate(claims[at]);
    if (translator.implied.empty() || has_relation(rule)) rules.push_back(rule);
    claims = claims + translator.implied;
  }
  return rules;
} catch (const Untranslatable&) {
  return {};
}

std::string with_lists_named(const std::string& text, const Variables& variables, int sentence) {
  return Translator{variables, sentence}.without_dots(text, true);
}

}  // namespace gauntlet::described
