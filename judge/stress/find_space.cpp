#include "judge/stress/find_space.hpp"

#include <fmt/format.h>

#include "checker/read/samples/guess.hpp"
#include "judge/problem/stated_inputs.hpp"
#include "judge/stress/renaming.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kLargestSample = 64 << 10;

template <class Form>
Space space_of(const Form& form, SpecSources sources, const UsersInputs& users) {
  sources.where = users.constraints;
  sources.where_is_all = users.are_all;
  sources.withdrawn = users.withdrawn;
  Space space{values::make_plan(make_spec(form, sources), users.painters)};
  space.plan_with = [form, sources, painters = users.painters](const Words& more) {
    SpecSources narrower = sources;
    narrower.where = narrower.where + more;
    try {
      return values::make_plan(make_spec(form, narrower), painters);
    } catch (const UsageError&) {
      return std::shared_ptr<const values::Plan>();
    }
  };
  space.group = make_group({"drawn"});
  const Account& account = space.spec().account;
  space.terms = {
      .rules = account.rules, .unread = account.unread, .powers_left = account.powers_left};
  return space;
}

std::vector<Example> examples_in(const Layout& layout, const std::vector<Case>& samples) {
  std::vector<Example> examples;
  for (const Case& sample : samples) {
    try {
      Values input = read_input(layout, sample.input.text());
      // Each rule and trait is tried on each example, which a huge one would make slow.
      if (sample.input.size() <= kLargestSample)
        examples.push_back({.arguments = std::move(input)});
    } catch (const LayoutMismatch& error) {
      throw UsageError(fmt::format("the layout does not fit {}: {}", sample.name, error.what()));
    }
  }
  return examples;
}

// As in "t; repeat t { ... }".
std::string count_of_tests_in(const Layout& layout) {
  const LayoutBlock& items = layout.items;
  const bool has_tests = items.size() > 2 && is_one_of(items[0].name, {"t", "T", "tests"}) &&
                         items[2].is == LayoutItem::Is::repeat;
  return has_tests ? items[0].name : "";
}

Space program_space(const std::string& text, RuleLine::Source source, StatedInputs stated,
                    const UsersInputs& users, const std::vector<Case>& samples) {
  const Layout layout = parse_layout(text);
  const Renaming renaming = renaming_between(stated.layout, text);
  for (StatedRule& rule : stated.sources.stated) rule.text = renamed(rule.text, renaming);
  stated.sources.examples = examples_in(layout, samples);
  Space space = space_of(layout, std::move(stated.sources), users);
  space.terms.layout = text;
  space.terms.layout_source = source;
  space.tests = source == RuleLine::Source::stated ? stated.tests : count_of_tests_in(layout);
  if (!renaming.empty()) space.tests = renamed(stated.tests, renaming);
  return space;
}

// Cases of the user's own may lie outside the constraints, and must not overrule them.
std::vector<Case> own_samples(const StatedInputs& stated, const Case* brought) {
  std::vector<Case> samples;
  for (const std::string& text : stated.samples) samples.push_back({"a sample", {}, Data(text)});
  if (brought != nullptr) samples.push_back(*brought);
  return samples;
}

std::optional<Space> stated_space(StatedInputs stated, const UsersInputs& users,
                                  const Case* brought) {
  if (stated.layout.empty()) return std::nullopt;
  const std::vector<Case> samples = own_samples(stated, brought);
  const auto read = [&](const UsersInputs& with) -> std::optional<Space> {
    try {
      return program_space(stated.layout, RuleLine::Source::stated, stated, with, samples);
    } catch (const UsageError&) {
      return std::nullopt;
    }
  };
  if (std::optional<Space> space = read(users)) return space;
  // If the statement is sound by itself, the user's rules are at fault, and this says how.
  if (!users.constraints.empty() && read({}))
    return program_space(stated.layout, RuleLine::Source::stated, stated, users, samples);
  // Rules that no input can obey were misread.
  for (const StatedRule& rule : std::exchange(stated.sources.stated, {})) {
    if (!is_among(rule.said, stated.sources.unread)) stated.sources.unread.push_back(rule.said);
  }
  return read(users);
}

std::optional<LayoutGuess> guess_from(const std::vector<Case>& samples) {
  Words texts;
  for (const Case& sample : samples) texts.push_back(sample.input.text());
  return texts.empty() ? std::nullopt : guess_layout(texts);
}

// None unless the layout is the guessed one, with these names or others.
Words guessed_rules(const std::string& layout, const std::vector<Case>& samples) {
  const LayoutGuess guess = guess_from(samples).value_or(LayoutGuess());
  const Renaming renaming = renaming_between(guess.input, layout);
  Words rules = renaming.empty() ? Words() : guess.where;
  for (std::string& rule : rules) rule = renamed(rule, renaming);
  return rules;
}

std::optional<Space> guessed_space(StatedInputs stated, const UsersInputs& users,
                                   const std::vector<Case>& samples) {
  const std::optional<LayoutGuess> guess = guess_from(samples);
  if (!guess) return std::nullopt;
  // A guessed name may mean something else in the statement.
  stated = {.sources = {.unread = stated.sources.unread, .guessed = guess->where}};
  try {
    return program_space(guess->input, RuleLine::Source::guessed, stated, users, samples);
  } catch (const UsageError& error) {
    throw UsageError(
        fmt::format("{}\nThe layout was guessed as --input '{}'", error.what(), guess->input));
  }
}

}  // namespace

std::optional<Space> find_space(const Problem& problem, const UsersInputs& users,
                                const std::vector<Case>& samples, const Case* brought) {
  StatedInputs stated = problem.read_inputs ? problem.read_inputs() : StatedInputs();
  if (problem.function) {
    if (!users.layout.empty())
      throw UsageError("--input is for programs; a function's input follows from its signature");
    Space space = space_of(problem.function->signature, stated.sources, users);
    space.graph_hints = graph_hints_in(stated.sources.description);
    return space;
  }
  std::vector<Case> all = samples;
  if (brought != nullptr) all.push_back(*brought);
  std::optional<Space> space;
  if (!users.layout.empty()) {
    examples_in(parse_layout(users.layout), all);
    if (stated.layout.empty() && users.carries_guesses)
      stated.sources.guessed = guessed_rules(users.layout, all);
    space = program_space(users.layout, RuleLine::Source::given, stated, users,
                          stated.samples.empty() ? all : own_samples(stated, brought));
  } else {
    space = stated_space(stated, users, brought);
  }
  if (!space) space = guessed_space(stated, users, all);
  if (space && !all.empty()) space->group = make_group({"drawn", {}, all[0].group->options});
  return space;
}

std::vector<Case> small_samples(const std::vector<Case>& tests, std::size_t most) {
  std::vector<Case> samples = tests;
  std::erase_if(samples, [](const Case& test) { return contains(test.name, kGeneratedPrefix); });
  std::ranges::stable_sort(samples, {}, [](const Case& test) { return test.input.size(); });
  while (samples.size() > most ||
         (samples.size() > 1 && samples.back().input.size() > kLargestSample)) {
    samples.pop_back();
  }
  return samples;
}

}  // namespace gauntlet
