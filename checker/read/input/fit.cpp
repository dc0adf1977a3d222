// Tries an outline on the samples. They are first read with every field as a word, which shows
// whether the lines agree, and then the words that each field got show its type.
#include <fmt/format.h>

#include <charconv>
#include <map>

#include "checker/read/input/variables.hpp"
#include "judge/base/errors.hpp"

namespace gauntlet::described {
namespace {

template <class Visit>
void each_field(Steps& steps, const Visit& visit) {
  for (Step& step : steps) {
    for (Field& field : step.fields) {
      if (field.sort != Sort::literal) visit(field);
    }
    for (Steps& kind : step.kinds) each_field(kind, visit);
  }
}

// Kinds of query may share a name, but a rule could not tell any other two apart.
void give_names(Steps& steps, Words& taken) {
  for (Step& step : steps) {
    for (Field& field : step.fields) {
      if (field.sort == Sort::literal) continue;
      std::string stem = replace_all(field.symbol.base, "'", "p");
      for (const std::string& subscript : field.symbol.subscripts) {
        if (!subscript.empty()) stem += "_" + join(split(subscript, " (){}+-*/^,'"), "");
      }
      // Rules keep these letters for positions.
      if (is_one_of(stem, {"i", "j", "I", "J"})) stem += stem;
      field.name = stem;
      for (int copy = 2; is_among(field.name, taken); ++copy)
        field.name = stem + std::to_string(copy);
      taken.push_back(field.name);
    }
    const Words outside = taken;
    for (Steps& kind : step.kinds) {
      Words inside = outside;
      give_names(kind, inside);
      taken.insert(taken.end(), inside.begin() + std::ssize(outside), inside.end());
    }
  }
}

struct LayoutWriter {
  Variables variables;
  Words counts;  // the names that lengths use

  std::string length(const std::string& count, int sentence) {
    static const Pattern kName = phrase("<name>"), kTouching = phrase(R"((=[\w)])\()");
    const std::string text = replace_all(count, "floor(", "(");
    const std::string named = kName.rewrite(text, [&](const Pattern::Match& match) {
      const std::string written(match.text);
      const auto mention = variables.find(symbol_of(written), sentence);
      std::string name = mention ? mention->variable->name : variables.spelled_out(written);
      counts = counts + split(name, " *");
      return name;
    });
    return kTouching.replace(named, "$1*(");
  }

  std::string field(const Field& field) {
    if (field.sort == Sort::literal) {
      return is_numeral(field.symbol.base) ? field.symbol.base : "'" + field.symbol.base + "'";
    }
    std::string text = field.name;
    for (const Axis& axis : field.axes)
      text += "[" + length(axis.count, field.sentence - (field.item == 0 ? 1 : 0)) + "]";
    if (field.is_joined) return text + ":char";
    if (field.sort == Sort::integer) return text;
    if (field.sort == Sort::line) return text + ":line";
    if (field.decimals > 0) return fmt::format("{}:real({})", text, field.decimals);
    if (field.sort == Sort::real) return text + ":real";
    if (!field.axes.empty()) return text + ":word";
    return text + (field.sort == Sort::character ? ":char" : ":string");
  }

  std::string block(const Steps& steps) {
    Words statements;
    for (const Step& step : steps) {
      Words parts;
      for (const Field& each : step.fields) parts.push_back(field(each));
      for (const Steps& kind : step.kinds) parts.push_back(block(kind));
      if (step.kinds.empty()) {
        statements.push_back(join(parts, " "));
        continue;
      }
      const Step* first = &step;
      while (first->fields.empty()) first = first->kinds[0].data();
      const std::string count = length(step.rounds.count, first->fields[0].sentence - 1);
      statements.push_back(fmt::format("repeat {}{}{}{}{{ {} }}", count,
                                       step.counter.empty() ? "" : " as ", step.counter,
                                       count.empty() ? "" : " ", join(parts, " | ")));
    }
    return join(statements, "; ");
  }
};

using Tokens = std::map<const Field*, Words>;

void gather(const Value& value, Words& tokens) {
  if (value.is<std::string>()) tokens.push_back(value.text());
  if (!value.is<Values>()) return;
  for (const Value& item : value.items()) gather(item, tokens);
}

void gather(const Steps& steps, const Values& values, Tokens& tokens) {
  auto value = values.begin();
  for (const Step& step : steps) {
    for (const Field& field : step.fields) {
      if (field.sort != Sort::literal) gather(*value++, tokens[&field]);
    }
    if (step.kinds.empty()) continue;
    for (const Value& round : value++->items()) {
      for (std::size_t kind = 0; kind < step.kinds.size(); ++kind) {
        const Value& block = step.kinds.size() == 1 ? round : round.items()[kind];
        if (!block.is_null()) gather(step.kinds[kind], block.items(), tokens);
      }
    }
  }
}

bool is_integer(const std::string& token) {
  std::int64_t number = 0;
  std::from_chars(token.data(), token.data() + token.size(), number);
  return std::to_string(number) == token;
}

// What the statement's sentences call the field, if its declaration did not say.
Sort sort_said(const Field& field, std::string_view said) {
  static const Pattern kText = phrase(
      R"((=<symbols>) (<is> (an? |each )?([\w-]+ ){0,3}?strings?|consists? (only )?of (?!\S+ (integer|number|element)))|)"
      R"((lengths?|characters?) (of|in) (each of )?(=<symbols>))");
  static const Pattern kLarge =
      phrase(R"((=<symbols>) <=? (\d \* )?(10\^(19|[2-9]\d|\d{3,})|2\^(6[4-9]|[7-9]\d|\d{3,})))");
  const auto names_it = [&](const Pattern& pattern) {
    for (const Pattern::Match& match : pattern.find_all(said)) {
      for (const std::string& word : split(match.group(1) + match.group(2), ", ")) {
        if (symbol_of(word).base == field.symbol.base) return true;
      }
    }
    return false;
  };
  if (field.sort == Sort::unknown && names_it(kText)) return Sort::text;
  return field.sort <= Sort::integer && names_it(kLarge) ? Sort::text : field.sort;
}

// False if the tokens are not of the sort that the statement declared.
bool settle_sort(Field& field, const Words& tokens, std::string_view said) {
  static const Pattern kNumber = phrase(R"(^-?\d+(\.\d+)?$)"), kDigits = phrase(R"(^-?\d+$)");
  static const Pattern kUpTo = phrase(R"(<atmost> \w+ (digits after|decimal))");
  const auto all = [&](const auto& test) { return std::ranges::all_of(tokens, test); };
  const auto decimals = [](const std::string& token) {
    return contains(token, ".") ? static_cast<int>(token.size() - token.find('.')) - 1 : 0;
  };
  if (field.is_joined || field.sort == Sort::line) {
    if (field.sort < Sort::character) field.sort = Sort::character;
    return true;
  }
  const bool are_digits = all([](auto& token) { return kDigits.is_in(token); });
  const bool are_numbers = all([](auto& token) { return kNumber.is_in(token); });
  if ((field.sort == Sort::integer && !are_digits) || (field.sort == Sort::real && !are_numbers))
    return false;
  field.sort = sort_said(field, said);
  const bool are_single = all([](auto& token) { return token.size() == 1; });
  if (field.sort == Sort::character && !are_single) return false;
  if (field.sort == Sort::character && are_digits && !tokens.empty()) field.sort = Sort::integer;
  if (field.sort >= Sort::character) return true;
  if (field.sort != Sort::real && all(is_integer)) {
    field.sort = Sort::integer;
  } else if (are_numbers && (field.sort == Sort::real || !are_digits)) {
    field.sort = Sort::real;
    const auto is_alike = [&](auto& token) { return decimals(token) == decimals(tokens[0]); };
    if (!tokens.empty() && all(is_alike) && !kUpTo.is_in(said) && decimals(tokens[0]) <= 18)
      field.decimals = decimals(tokens[0]);
  } else {
    field.sort = are_single ? Sort::character : Sort::text;
  }
  return true;
}

// `repeat n { a[m] }` is the grid a[n][m], if the statement counts its rows so too.
void fold_grids(Steps& steps) {
  for (Step& step : steps) {
    for (Steps& kind : step.kinds) fold_grids(kind);
    if (step.kinds.size() != 1 || step.kinds[0].size() != 1 || step.kinds[0][0].fields.size() != 1)
      continue;
    Field field = step.kinds[0][0].fields[0];
    const bool counts_rows =
        std::ranges::count(field.symbol.subscripts, "") > (field.sort == Sort::text ? 0 : 1);
    if (step.is_tests || !step.counter.empty() || step.rounds.count.empty() ||
        field.axes.size() != 1 || !counts_rows)
      continue;
    field.axes.insert(field.axes.begin(), step.rounds);
    step = {{field}};
  }
}

std::optional<Fit> try_on(Steps steps, const Words& samples, std::string_view said) {
  LayoutWriter first{Variables(steps)};
  first.block(steps);
  Steps probe = steps;
  each_field(probe, [&](Field& field) {
    if (field.sort != Sort::line)
      field.sort = is_among(field.name, first.counts) ? Sort::integer : Sort::text;
  });
  const Layout words = parse_layout(LayoutWriter{Variables(probe)}.block(probe));
  Tokens tokens;
  for (const std::string& sample : samples) {
    const Values input = read_input(words, sample);
    if (words_by_line(render_input(words, input)) != words_by_line(sample)) return std::nullopt;
    gather(steps, input, tokens);
  }
  bool agrees = true;
  each_field(steps, [&](Field& field) {
    if (is_among(field.name, first.counts)) {
      field.sort = Sort::integer;
    } else {
      agrees = agrees && settle_sort(field, tokens[&field], said);
    }
  });
  if (!agrees) return std::nullopt;
  fold_grids(steps);
  Fit fit{steps, LayoutWriter{Variables(steps)}.block(steps)};
  fit.layout = parse_layout(fit.text);
  for (const std::string& sample : samples)
    fit.examples.push_back({.arguments = read_input(fit.layout, sample)});
  return fit;
}

}  // namespace

std::optional<Fit> fit_to_samples(Steps steps, const Words& samples, std::string_view said) {
  Words taken = {"repeat", "row"};
  give_names(steps, taken);
  if (Variables(steps).all.empty()) return std::nullopt;
  // Dots do not always show whether the values of a list have spaces between them.
  int lists = 0;
  each_field(steps, [&](const Field& field) { lists += field.axes.empty() ? 0 : 1; });
  for (int flipped = 0; flipped <= lists + (lists > 1 ? 1 : 0); ++flipped) {
    Steps variant = steps;
    int list = 0;
    each_field(variant, [&](Field& field) {
      if (field.axes.empty() || (++list != flipped && flipped <= lists)) return;
      if (field.sort == Sort::unknown || field.sort == Sort::character)
        field.is_joined = !field.is_joined;
    });
    try {
      if (auto fit = try_on(std::move(variant), samples, said)) return fit;
    } catch (const UsageError&) {
      return std::nullopt;  // a length names what the input does not have
    } catch (const LayoutMismatch&) {
      continue;
    }
  }
  return std::nullopt;
}

}  // namespace gauntlet::described
