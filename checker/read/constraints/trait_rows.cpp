// The traits, the narrower before the wider, and what in an input each may be about.
#include <fmt/format.h>

#include <cctype>
#include <map>
#include <set>

#include "checker/read/constraints/traits.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::reading {
namespace {

using Of = Trait::Of;
using enum Trait::Weight;

constexpr int kNever = 1'000'000'000;
constexpr std::string_view kSorted =
    "sorted; nondecreasing|nonincreasing; in "
    "ascending|descending|increasing|decreasing|chronological order";
constexpr std::string_view kDistinct =
    "distinct|unique; no duplicate|duplicates|repeats; pairwise different";
constexpr std::string_view kConnectedWords =
    "connected ,? undirected|weighted* graph; is connected; reach|reached|reachable "
    "directly|or|indirectly* from? "
    "any|every|all|each|another";
constexpr std::string_view kSimple =
    "simple ,? undirected|weighted|connected* graph; most|than one "
    "road|edge|cable|path|connection|flight; repeated|duplicate|multiple|parallel "
    "edges|roads|connections; no be|contain|have? any? multiple|parallel";
constexpr std::string_view kDag = "dag; directed acyclic";

// clang-format off
constexpr Trait kTraits[] = {
    {Of::sequence, "{0} is strictly increasing", "strictly increasing|ascending", kNever, {"", "[1,2]", "[1,1]"}, binds},
    {Of::sequence, "{0} is non-decreasing", kSorted, 18, {"", "[1,1,2]", "[2,1]"}, binds, "", "rotated"},
    {Of::sequence, "{0} is non-increasing", kSorted, 18, {"", "[2,2,1]", "[1,2]"}, binds, "", "rotated"},
    {Of::numbers, "{0} is sorted and rotated", "sorted", 0, {"", "[3,1,2]", "[1,3,2,4]"}, hints, "rotated"},
    {Of::table, "each row of {0} is sorted", "sorted|nondecreasing|nonincreasing|ascending", 48, {"", "[[1,2],[0,3]]", "[[2,1]]"}, hints, "row"},
    {Of::table, "each column of {0} is sorted", "sorted|nondecreasing|nonincreasing|ascending", 48, {"", "[[2,1],[3,1]]", "[[2,1],[1,3]]"}, hints, "column"},
    {Of::numbers, "{0} is a permutation", "permutation|permutations", 24, {"", "[2,1,3]", "[1,3]"}, binds},
    {Of::anything, "{0} has distinct values", kDistinct, kNever, {"", "[1,2]", "[1,1]"}},
    {Of::letters, "{0} has distinct characters", "exactly once", 50, {"", "'ab'", "'aba'"}},
    {Of::pairs, "{0} are distinct", kDistinct, kNever, {"", "[[0,1],[0,2]]", "[[0,1],[0,1]]"}},
    {Of::numbers, "each value of {0} occurs twice", "twice", 12, {"", "[1,2,1,2]", "[1,2]"}},
    {Of::numbers, "each value of {0} occurs twice except for one", "twice", 12, {"", "[1,2,1]", "[1,2,3]"}},
    {Of::numbers, "each value of {0} occurs twice except for two", "twice", 12, {"", "[1,2,1,3]", "[1,1]"}},
    {Of::numbers, "each value of {0} occurs three times except for one", "three times", 10, {"", "[1,2,1,1]", "[1,1,2,2]"}},
    {Of::pairs, "{0} are disjoint", "nonoverlapping|disjoint; no overlap|overlaps|intersect", 0, {"", "[[2,3],[0,1]]", "[[0,2],[1,3]]"}, binds},

    {Of::pairs, "{0} form a tree", "tree|trees", 6, {"", "[[0,1],[2,1],[1,3]]", "[[0,1],[1,0],[2,3]]"}, binds},
    {Of::pairs, "{0} are directed away from the root", "parent|child|children|manager", 0, {"", "[[0,1],[1,2],[1,3]]", "[[0,1],[2,1],[1,3]]"}, hints, "", "undirected bidirectional"},
    {Of::pairs, "{0} form a forest", "forest", 0, {"", "[[0,1]]", "[[0,1],[1,2],[2,0]]"}, binds},
    {Of::pairs, "{0} is a DAG", kDag, 0, {"", "[[0,1],[0,2],[1,2]]", "[[0,1],[1,0]]"}, binds},
    {Of::pairs, "{0} is connected", kConnectedWords, kNever, {"", "[[0,1],[2,1],[1,3]]", "[[0,1],[1,0],[2,3]]"}, suffices},
    {Of::pairs, "{0} has no repeated edges", kSimple, kNever, {"", "[[0,1]]", "[[0,1],[0,1]]"}, suffices},
    {Of::pairs, "{0} has no self-loops", "simple ,? undirected|weighted|connected* graph; self loop|loops; itself", kNever, {"", "[[0,1]]", "[[1,1]]"}},
    {Of::neighbours, "{0} is a tree", "tree|trees", 0, {"", "[[1],[0,2],[1]]", "[[1,2],[0,2],[0,1]]"}},
    {Of::neighbours, "{0} is a DAG", kDag, 0, {"", "[[1,2],[2],[]]", "[[1],[0]]"}},
    {Of::neighbours, "{0} is connected", kConnectedWords, 0, {"", "[[1],[0]]", "[[],[]]"}},
    {Of::neighbours, "{0} is an undirected graph", "undirected|bidirectional", 0, {"", "[[1],[0],[]]", "[[1],[]]"}},
    {Of::numbers, "{0} represents a tree", "tree|trees", kNever, {"", "[-1,2,0]", "[-1,2,1]"}, hints, "parent"},

    {Of::tree, "{0} is a binary search tree", "binary search tree|trees; bst", 16, {"", "[2,1]", "[1,2]"}, binds},
    {Of::tree, "{0} is a perfect binary tree", "perfect binary tree", 0, {"", "[1,2,3]", "[1,2]"}, binds},
    {Of::tree, "{0} is a complete binary tree", "complete binary tree", 0, {"", "[1,2]", "[1,null,2]"}, binds},
    {Of::tree, "{0} is a full binary tree", "full binary tree", 0, {"", "[1,2,3]", "[1,2]"}, binds},

    {Of::anything, "{0} is a binary string", "binary string|strings", 0, {"", "'01'", "'2'"}},
    {Of::anything, "{0} is 0 or 1", "binary array|arrays|matrix|matrices|grid", 0, {"", "[0,1]", "[2]"}},
    {Of::anything, "{0} is positive", "positive integers|numbers", 0, {"", "[1]", "[0]"}},
    {Of::anything, "{0} is non-negative", "nonnegative integers|numbers", 0, {"", "[0]", "[-1]"}},
    {Of::sequence, "{0}[i] have the same length", "same|equal length|lengths|size", 0, {"", "[[1],[2]]", "[[1],[1,2]]"}},
    {Of::anything, "{0} has even length", "even length", 0, {"", "[1,2]", "[1]"}},
    {Of::text, "{0} consists of lowercase letters", "lowercase english? letters", 0, {"", "'a'", "'A'"}},
    {Of::text, "{0} is a palindrome", "palindromic|palindrome string", 0, {"", "'aba'", "'ab'"}},
    {Of::text, "{0} has no leading zeros", "leading zero|zeros|zeroes", 0, {"", "'10'", "'01'"}},
    {Of::text, "{0} is a valid parentheses string", "balanced|valid|regular|well formed? parentheses|bracket", 0, {"", "'()'", "')('"}, binds},
    {Of::mixed_text, "{0} is a valid parentheses string", "expression|formula", 3, {"", "'(a)'", "'(a'"}},
    {Of::mixed_text, "{0} is a valid integer", "integer", 3, {"", "'-10'", "'1-'"}},
    {Of::mixed_text, "{0} is a valid time", "time|times|hour", 2, {"", "'23:59'", "'24:00'"}},
    {Of::mixed_text, "{0} is a valid date", "date|dates", 1, {"", "'2019-01-31'", "'2019-02-29'"}},
    {Of::mixed_text, "{0} is a valid IPv4 address", "ip|ipv4", 1, {"", "'1.1.1.1'", "'1.1.1'"}},
    {Of::mixed_text, "{0} is a valid email", "email|emails", 2, {"", "'a@b.c'", "'a@b'"}},
    {Of::mixed_text, "{0} is an absolute path", "path|paths|folder|folders", 3, {"", "'/a/b'", "'a/b'"}},
    {Of::mixed_text, "{0} is a valid expression", "expression", 3, {"", "'1+2*3-4'", "'1+'"}},
    {Of::mixed_text, "{0} is separated by single spaces", "single space|spaces", 4, {"", "'a b'", "'a  b'"}},

    {Of::method, "only the first call is {0}", "once", 3, {}},
    {Of::method, "the first call is {0}", "first|before", 3, {}},
    {Of::method, "all calls to {0} are valid", "valid|nonempty", 0, {}},

    {Of::two_lists, "{0}.length == {1}.length", "same|equal length|lengths|size", 1, {}},
};
// clang-format on

bool is_column(const Term& term) {
  const std::vector<Loop> loops = loops_of(term.expr);
  return !term.is_container() && !loops.empty();
}

// The width that all the examples' rows have, or 0.
std::size_t width_of(const Term& table, const RuleTrial& trial) {
  std::set<std::size_t> widths;
  for (const Value& row : trial.instances_of(any_element(table).expr))
    widths.insert(row.items().size());
  return widths.size() == 1 ? *widths.begin() : 0;
}

// A letter, a digit, or the sign itself.
char class_of(char c) {
  return std::isalpha(c & 0x7F) != 0 ? 'a' : std::isdigit(c & 0x7F) != 0 ? '0' : c;
}

std::string regex_of_class(char kind) {
  return kind == 'a' ? "[A-Za-z]" : kind == '0' ? "[0-9]" : regex_literal({&kind, 1});
}

Words different_texts(const Term& term, const RuleTrial& trial) {
  std::set<std::string> texts;
  for (const Value& text : trial.instances_of(term.expr)) texts.insert(text.text());
  return {texts.begin(), texts.end()};
}

bool are_mixed(const Words& texts) {
  std::set<char> kinds;
  for (const std::string& text : texts) {
    for (const char c : text) kinds.insert(std::isalnum(c & 0x7F) != 0 ? class_of(c) : '-');
  }
  return kinds.size() > 1;
}

// Without any of the signs that its example has, strings keep a form only in an empty way.
bool has_signs_of(const Trait& trait, const Words& texts) {
  return std::ranges::any_of(trait.example.kept, [&](char c) {
    return c != '\'' && std::isalnum(c) == 0 && contains(join(texts, ""), {&c, 1});
  });
}

// Each string variable, or each column of a narrow table of strings.
Terms strings_in(const Term& variable, const RuleTrial& trial) {
  if (variable.type.base != Kind::string) return {};
  const std::size_t width = variable.type.depth == 2 ? width_of(variable, trial) : 0;
  if (width < 2 || width > 4) return {leaves_of(variable)};
  Terms columns;
  for (std::size_t at = 0; at < width; ++at) {
    columns.push_back(element_at(any_element(variable), constant(at)));
    columns.back().text = fmt::format("{}[i][{}]", variable.text, at);
  }
  return columns;
}

std::string prefix_form(const Words& texts) {
  const std::string &first = texts.front(), &last = texts.back();
  const std::string prefix(first.begin(), std::ranges::mismatch(first, last).in1);
  // People who make up examples start with "aaa" and "abc".
  const bool is_telling =
      prefix.size() > 3 ||
      (!prefix.empty() && std::ispunct(prefix[0] & 0x7F) != 0 && are_mixed(texts));
  return is_telling && texts.size() >= 3 ? regex_literal(prefix) + ".*" : "";
}

// The classes of the characters are the same in each string, or repeat in each with a period of
// two.
std::string positional_form(const Words& texts) {
  std::string longest = std::ranges::max(texts, {}, &std::string::size);
  std::ranges::transform(longest, longest.begin(), class_of);
  const auto fits = [&](std::size_t period, bool whole) {
    return std::ranges::all_of(texts, [&](const std::string& text) {
      for (std::size_t at = 0; at < text.size(); ++at) {
        if (class_of(text[at]) != longest[at % period]) return false;
      }
      return !whole || text.size() == period;
    });
  };
  std::string regex;
  if (longest.size() > 3 && fits(2, false))
    return fmt::format("({0}{1})*{0}?", regex_of_class(longest[0]), regex_of_class(longest[1]));
  for (const char kind : longest) regex += regex_of_class(kind);
  return longest.size() < 30 && fits(longest.size(), true) ? regex : "";
}

// The same runs of letters and of digits, between the same signs.
std::string skeleton_form(const Words& texts) {
  std::set<std::string> forms;
  for (const std::string& text : texts) {
    std::string form;
    for (std::size_t at = 0; at < text.size(); ++at) {
      const char kind = class_of(text[at]);
      if (kind != 'a' && kind != '0')
        form += regex_of_class(kind);
      else if (at == 0 || class_of(text[at - 1]) != kind)
        form += regex_of_class(kind) + "+";
    }
    forms.insert(form);
  }
  return forms.size() == 1 ? *forms.begin() : "";
}

bool is_about(Of of, const Term& variable, const RuleTrial& trial) {
  const bool has_integers = Type{variable.type.base}.is_integer();
  const bool is_table = has_integers && variable.type.depth == 2;
  const auto has_pairs = [&] {
    const std::size_t width = is_table ? width_of(variable, trial) : 0;
    return width == 2 || width == 3;
  };
  switch (of) {
    case Of::sequence:
      return variable.type.depth > 0 || (is_column(variable) && variable.is_number());
    case Of::numbers:
      return has_integers && (variable.type.depth == 1 || is_column(variable));
    case Of::anything:
      return variable.has_elements() || is_column(variable);
    case Of::letters:
      return variable.type.kind() == Kind::string && !is_column(variable);
    case Of::table:
      return is_table;
    case Of::pairs:
      return has_pairs();
    case Of::neighbours:
      return is_table && !variable.text.starts_with("edge");
    default:
      return of == Of::tree && variable.is_tree();
  }
}

}  // namespace

std::span<const Trait> traits() { return kTraits; }

std::vector<Candidate> candidates_for(const Trait& trait, const RuleTrial& trial) {
  std::vector<Candidate> all;
  const auto add = [&](const Terms& variables, const Expr& element, const std::string& first,
                       const std::string& second = "") {
    const std::string line = fmt::format(fmt::runtime(trait.line), first, second);
    if (std::ranges::count(all, line, &Candidate::line) == 0)
      all.push_back({line, variables, element});
  };
  const Terms& variables = trial.scope.variables;
  for (auto variable = variables.begin(); variable != variables.end(); ++variable) {
    const Term element =
        variable->is_container() || trait.of == Of::letters ? any_element(*variable) : *variable;
    const bool of_cells = trait.of == Of::table || trait.of == Of::neighbours;
    if (is_about(trait.of, *variable, trial))
      add({*variable}, (of_cells ? leaves_of(element) : element).expr, variable->text);
    const auto next = variable + 1;
    if (trait.of == Of::pairs && next != variables.end() && is_column(*variable) &&
        variable->type.is_integer() && next->type.is_integer() &&
        next->expr.args[0] == variable->expr.args[0]) {
      add({*variable, *next}, variable->expr, fmt::format("({}, {})", variable->text, next->text));
    }
    for (const Term& text : trait.of == Of::text || trait.of == Of::mixed_text
                                ? strings_in(*variable, trial)
                                : Terms{}) {
      if (trait.of == Of::text || has_signs_of(trait, different_texts(text, trial)))
        add({*variable}, text.expr, text.text);
    }
    for (auto other = next; trait.of == Of::two_lists && other != variables.end(); ++other) {
      if (variable->has_elements() && other->has_elements() && other->kind == variable->kind)
        add({*variable}, length_of(*other).expr, variable->text, other->text);
    }
  }
  for (const QueryKind& method : trial.scope.kinds) {
    if (trait.of == Of::method && trial.scope.calls)
      add({{.text = method.tag}}, trial.scope.calls->expr, method.tag);
  }
  return all;
}

std::vector<std::string> shared_forms(const RuleTrial& trial) {
  Words lines;
  for (const Term& variable : trial.scope.variables) {
    for (const Term& term : strings_in(variable, trial)) {
      const Words texts = different_texts(term, trial);
      if (texts.size() < 2) continue;
      std::string form = are_mixed(texts) ? positional_form(texts) : "";
      if (form.empty() && are_mixed(texts) && texts.size() > 2) form = skeleton_form(texts);
      for (const std::string& regex : {prefix_form(texts), form}) {
        if (!regex.empty()) lines.push_back(fmt::format("{} matches \"{}\"", term.text, regex));
      }
    }
  }
  return lines;
}

std::vector<std::string> shared_marks(const RuleTrial& trial) {
  Words lines;
  for (const Term& grid : trial.scope.variables) {
    Term cell = leaves_of(grid);
    if (!cell.is_text() || !grid.is_container() || !loops_of(grid.expr).empty()) continue;
    if (!any_element(grid).has_elements()) continue;
    if (grid.type.depth == 1) cell = any_element(cell);
    const std::size_t grids = trial.instances_of(grid.expr).size();
    std::map<std::string, std::size_t> counts;
    for (const Value& each : trial.instances_of(cell.expr)) ++counts[each.text()];
    for (const auto& [mark, count] : counts) {
      const auto is_shown = [&mark = mark](const Sentence& sentence) {
        return contains(sentence.text, "'" + mark + "'");
      };
      if (count != grids || grids < 2 || std::ranges::none_of(trial.scope.story, is_shown))
        continue;
      for (const char* line : {"count({0}[i][j] == '{1}') == 1", "{0}[0][0] == '{1}'",
                               "{0}[{0}.length - 1][{0}[0].length - 1] == '{1}'"})
        lines.push_back(fmt::format(fmt::runtime(line), grid.text, mark));
    }
  }
  return lines;
}

}  // namespace gauntlet::reading
