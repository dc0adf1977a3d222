#include "judge/stress/space.hpp"

#include <fmt/format.h>

#include "checker/read/samples/guess.hpp"
#include "checker/spec/literal.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kSamplesToGuessFrom = 30;
constexpr std::size_t kLargestSample = 64 << 10;

// Unwinds the shrinker when its budget is spent.
struct ShrinkingStopped : std::exception {};

Space space_of(Spec spec, const Opening& opening, GroupOptions options,
               const std::optional<note::GuessedLayout>& layout) {
  Space space{values::make_plan(std::move(spec), opening.painters)};
  space.layout = layout ? layout->input : opening.inputs.layout;
  const Account& account = space.spec().account;
  const auto add = [&](Finding::Level level, const char* subject, Note note) {
    space.findings.push_back({level, subject, std::move(note)});
  };
  std::vector<Guess> guesses = account.guesses;
  if (layout) {
    add(Finding::Level::note, "layout", *layout);
    // The layout's own note has shown these, as flags.
    std::erase_if(guesses, [](const Guess& guess) { return guess.from == Guess::From::samples; });
  }
  if (!account.understood.empty()) {
    add(Finding::Level::note, "constraints", note::Understood{account.understood});
  }
  if (!guesses.empty()) add(Finding::Level::note, "guessed", note::Guessed{guesses});
  if (!account.powers_left.empty())
    add(Finding::Level::warning, "constraints", note::TakenAsWritten{account.powers_left});
  for (const Unread& unread : account.unread) add(Finding::Level::warning, "constraints", unread);
  Group group{.name = "drawn", .options = std::move(options)};
  if (layout || !guesses.empty() || !account.unread.empty()) {
    group.caveats = {note::MayBeInvalid{account.unread, guesses, layout}};
  }
  space.group = make_group(std::move(group));
  return space;
}

}  // namespace

std::optional<Values> Space::values_of(const Data& input) const {
  try {
    if (spec().layout) return read_input(*spec().layout, input.text());
    Values arguments = read_literals(input.text());
    if (fits(arguments, *spec().signature)) return arguments;
  } catch (const LayoutMismatch&) {
    return std::nullopt;
  }
  return std::nullopt;
}

Size Space::size_of(const Values& input) const {
  values::Size size = values::measure(*plan, input);
  return {static_cast<std::uint64_t>(size.count), std::move(size.label)};
}

Case Space::case_of(std::string name, const Values& input) const {
  const Data text(spec().layout ? render_input(*spec().layout, input) : to_lines(input));
  return {std::move(name), group, text, std::nullopt, size_of(input)};
}

bool Space::keeps_promises(const Values& input, const std::optional<Data>& answer) const {
  if (!answer || spec().answer_rules.empty()) return true;
  const Value value = read_literals(answer->text()).at(0);
  // An integer too large for its type is just what a promise is there to rule out.
  Type type = spec().signature->answer_type();
  if (type.base == Kind::int32 || type.base == Kind::int64) type.base = Kind::real;
  return fits(value, type) && broken_answer_rule(spec(), input, value) == nullptr;
}

std::vector<Figure> Space::figures_in(const Case& test) const {
  const std::optional<Values> input =
      test.input.size() > kLargestSample ? std::nullopt : values_of(test.input);
  if (!input) return {};
  GraphHints hints = graph_hints;
  hints.graphs = graphs_in(spec(), *input);
  return spec().layout ? figures_of(*spec().layout, *input, hints)
                       : figures_of(*spec().signature, *input, hints);
}

void Space::offer_simpler(const Case& failing, const Offer& offer) const {
  const std::optional<Values> input = values_of(failing.input);
  if (!input) return;
  // It is checked as the case was that it comes from.
  Group own = *failing.group;
  own.caveats = group->caveats;
  const SharedGroup shared = make_group(std::move(own));
  try {
    values::shrink(*plan, *input, [&](const Values& simpler) {
      Case test = case_of(failing.name, simpler);
      test.group = shared;
      test.seed = failing.seed;
      const Choice choice = offer(std::move(test));
      if (choice == Choice::stop) throw ShrinkingStopped();
      return choice == Choice::taken;
    });
  } catch (const ShrinkingStopped&) {
    return;
  }
}

Space function_space(const Problem& problem, const Statement& statement, const Opening& opening) {
  if (!opening.inputs.layout.empty()) {
    throw UsageError("--input is for programs; a function's input follows from its signature");
  }
  SpecSources sources{.constraints = statement.constraints,
                      .description = statement.description,
                      .may_be_flattened = statement.may_be_flattened,
                      .where = opening.inputs.constraints,
                      .where_is_all = opening.inputs.are_all};
  for (const Case& test : problem.tests) {
    // Cases of the user's own may lie outside the constraints, and must not overrule them.
    if (!statement.examples.empty() && !test.name.starts_with("example ")) continue;
    Example example{.arguments = read_literals(test.input.text())};
    if (test.answer) example.answer = read_literals(test.answer->text()).at(0);
    sources.examples.push_back(std::move(example));
  }
  Space space =
      space_of(make_spec(problem.function->signature, sources), opening, {}, std::nullopt);
  space.graph_hints = graph_hints_in(statement.description);
  return space;
}

std::optional<Space> program_space(const std::vector<Case>& samples, const Opening& opening) {
  SpecSources sources{.where = opening.inputs.constraints, .where_is_all = opening.inputs.are_all};
  std::optional<note::GuessedLayout> guessed;
  if (opening.inputs.layout.empty()) {
    Words texts;
    for (const Case& sample : samples) texts.push_back(sample.input.text());
    const std::optional<LayoutGuess> guess = texts.empty() ? std::nullopt : guess_layout(texts);
    if (!guess) return std::nullopt;
    guessed = {guess->input};
    sources.guessed = guess->where;
  }
  const Layout layout = parse_layout(guessed ? guessed->input : opening.inputs.layout);
  for (const Case& sample : samples) {
    try {
      sources.examples.push_back({.arguments = read_input(layout, sample.input.text())});
    } catch (const LayoutMismatch& error) {
      throw UsageError(fmt::format("the layout does not fit {}: {}", sample.name, error.what()));
    }
  }
  try {
    Spec spec = make_spec(layout, sources);
    for (const Guess& guess : spec.account.guesses) {
      if (guess.from == Guess::From::samples) guessed.value().where.push_back(guess.text);
    }
    return space_of(std::move(spec), opening,
                    samples.empty() ? GroupOptions() : samples[0].group->options, guessed);
  } catch (const UsageError& error) {
    if (!guessed) throw;
    throw UsageError(
        fmt::format("{}\nThe layout was guessed as --input '{}'", error.what(), guessed->input));
  }
}

std::vector<Case> small_samples(const std::vector<Case>& tests) {
  std::vector<Case> samples = tests;
  std::ranges::stable_sort(samples, {}, [](const Case& test) { return test.input.size(); });
  while (samples.size() > kSamplesToGuessFrom ||
         (samples.size() > 1 && samples.back().input.size() > kLargestSample)) {
    samples.pop_back();
  }
  return samples;
}

}  // namespace gauntlet
