// Finds the field that a symbol means, and the axis of each of its subscripts.
#include "checker/read/input/variables.hpp"

namespace gauntlet::described {
namespace {

void declare(const Steps& steps, const Variable& around, std::vector<Variable>& all) {
  for (const Step& step : steps) {
    for (const Field& field : step.fields) {
      if (field.sort != Sort::literal) static_cast<Field&>(all.emplace_back(around)) = field;
    }
    for (const Steps& kind : step.kinds) {
      Variable inside = around;
      inside.rounds.push_back(step.rounds);
      inside.repeat = &step;
      inside.is_per_test = step.is_tests;
      if (step.kinds.size() > 1) inside.kind = kind[0].fields[0].symbol.base;
      declare(kind, inside, all);
    }
  }
}

// The subscripts that run, if the others are those of the declaration.
std::optional<Words> running_subscripts(const Symbol& declared, Words given) {
  if (given.size() == 1 && given[0].size() == 2 && declared.subscripts.size() == 2) {
    given = {given[0].substr(0, 1), given[0].substr(1)};
  }
  for (std::size_t at = declared.subscripts.size(); at-- > 0;) {
    if (declared.subscripts[at].empty()) continue;
    if (at >= given.size() || !same_term(given[at], declared.subscripts[at])) return std::nullopt;
    given.erase(given.begin() + static_cast<std::ptrdiff_t>(at));
  }
  return given;
}

std::optional<Mention> mention_of(const Variable& variable, const Words& subscripts) {
  Mention mention{&variable};
  for (const Axis& axis : variable.rounds) mention.positions.push_back({"", axis});
  for (const Axis& axis : variable.axes) mention.positions.push_back({"", axis});
  const long values = std::ssize(mention.positions) - (variable.is_joined ? 1 : 0);
  if (variable.sort >= Sort::text && !variable.is_joined) mention.positions.emplace_back();
  // The subscripts start where those of the declaration did, unless there are too many for that.
  const Words& declared = variable.symbol.subscripts;
  const bool spells_characters = variable.is_joined && variable.sort == Sort::character;
  const long lists = std::ssize(variable.axes) - (variable.is_joined && !spells_characters ? 1 : 0);
  const long running = std::max<long>(std::ranges::count(declared, ""), lists);
  const long start = std::min(std::max(0L, values + (spells_characters ? 1 : 0) - running),
                              std::ssize(mention.positions) - std::ssize(subscripts));
  if (start < 0) return std::nullopt;
  for (std::size_t at = 0; at < subscripts.size(); ++at) {
    mention.positions[start + at].subscript = subscripts[at];
  }
  return mention;
}

}  // namespace

std::string Variable::any() const {
  Symbol written = symbol;
  char letter = 'i';
  for (std::string& subscript : written.subscripts) {
    if (subscript.empty()) subscript = letter++;
  }
  return text_of(written);
}

Variables::Variables(const Steps& steps) { declare(steps, {}, all); }

void Variables::name_lengths(std::string_view text) {
  static const Pattern kNamed = phrase(
      R"(\b(=[a-z]) (— )?is the length of|\|[a-z]\| = (=[a-z])\b(?! ?[-+*/])|has (a )?length (=[a-z])\b(?! ?[-+*/]))");
  const auto match = kNamed.find(text);
  const std::string name = match ? match->group(1) + match->group(2) + match->group(3) : "";
  if (match && !find({name}, 0) && std::ranges::count_if(all, &Variable::is_text) == 1)
    std::ranges::find_if(all, &Variable::is_text)->length_name = name;
}

std::optional<Mention> Variables::find(const Symbol& symbol, int sentence) const {
  // A statement may slip from S to s, where there is no other.
  const bool is_exact =
      std::ranges::any_of(all, [&](auto& variable) { return variable.symbol.base == symbol.base; });
  const auto is_called = [&](const Variable& variable) {
    if (is_exact || !variable.is_text() || lower_case(symbol.base) == "a")
      return variable.symbol.base == symbol.base;
    return lower_case(variable.symbol.base) == lower_case(symbol.base);
  };
  std::optional<Mention> best;
  std::tuple<bool, long, bool> best_rank;
  for (const Variable& variable : all) {
    if (!is_called(variable)) continue;
    const auto subscripts = running_subscripts(variable.symbol, symbol.subscripts);
    const auto mention = subscripts ? mention_of(variable, *subscripts) : std::nullopt;
    if (!mention) continue;
    const Words& declared = variable.symbol.subscripts;
    const bool is_known = variable.sentence <= sentence;
    const std::tuple rank(declared.size() == symbol.subscripts.size(),
                          -std::ranges::count(declared, ""), is_known);
    if (!best || rank > best_rank || (rank == best_rank && is_known && variable.sentence >= 0)) {
      best = mention;
      best_rank = rank;
    }
  }
  return best;
}

Words Variables::family_of(const Symbol& symbol) const {
  Words members;
  if (symbol.subscripts.empty() || !is_one_of(symbol.subscripts[0], {"i", "j", "k"})) return {};
  for (const Variable& variable : all) {
    const Words& declared = variable.symbol.subscripts;
    if (variable.symbol.base == symbol.base && declared.size() == symbol.subscripts.size() &&
        !declared[0].empty()) {
      members.push_back(declared[0]);
    }
  }
  return members;
}

std::string Variables::spelled_out(const std::string& word) const {
  const auto measured = std::ranges::find(all, word, &Variable::length_name);
  if (measured != all.end()) return "|" + measured->name + "|";
  if (word.size() < 2 || word.size() > 3 || find({word}, 0) ||
      is_one_of(lower_case(word), {"an",  "as",  "at",  "be",  "by",  "if",  "in",  "is",
                                   "it",  "no",  "of",  "on",  "or",  "to",  "all", "and",
                                   "any", "are", "can", "has", "max", "min", "not", "sum"})) {
    return word;
  }
  Words factors;
  for (const char letter : word) {
    const auto factor = find({std::string(1, letter)}, 0);
    if (!factor || factor->variable->is_text() || factor->variable->is_list()) return word;
    factors.push_back(factor->variable->name);
  }
  return join(factors, " * ");
}

}  // namespace gauntlet::described
