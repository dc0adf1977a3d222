#include "judge/stress/reading.hpp"

#include <bit>

#include "generators/random.hpp"
#include "judge/problem/admit.hpp"

namespace gauntlet {
namespace {

constexpr std::uint64_t kTriesForEachInput = 12;
constexpr std::uint64_t kSmallForEachLarge = 3;
constexpr int kLeastSizeBits = 4;

// A package's other cases are secret.
std::vector<Case> samples_in(const Problem& problem) {
  std::vector<Case> samples = problem.tests;
  if (problem.facts.package.empty() && problem.jury.solutions.empty()) return samples;
  std::erase_if(samples,
                [](const Case& test) { return !lower_case(test.name).starts_with("sample"); });
  return samples;
}

struct InputDrawer {
  const Problem& problem;
  std::uint64_t seed;
  std::size_t most_bytes;
  const Cancel& cancel;
  Drawn drawn = problem.space->draw({seed, kEndless}, cancel);
  Random random{seed};
  std::uint64_t next_small = 0;

  std::optional<Case> small_case() {
    // The steps grow, so that a few inputs are not only the tiniest.
    std::uint64_t index = next_small;
    next_small += 1 + std::min<std::uint64_t>(next_small, 6);
    for (const Stage& stage : drawn.stages) {
      if (index >= stage.cases->size()) {
        index -= stage.cases->size();
      } else if (CaseOrGap found = stage.cases->at(index, cancel);
                 std::holds_alternative<Case>(found)) {
        return std::get<Case>(std::move(found));
      } else {
        break;
      }
    }
    return std::nullopt;
  }

  std::optional<Case> large_case() {
    const int most_bits = std::max<int>(kLeastSizeBits, std::bit_width(most_bytes) - 2);
    const std::uint64_t size =
        std::min(std::uint64_t{1} << random.between(kLeastSizeBits, most_bits),
                 problem.space->largest_size());
    const std::vector<ShapedCase> shapes = problem.space->shapes_at(size, random.next());
    return shapes.at(random.below(static_cast<int>(shapes.size()))).draw();
  }

  std::optional<std::string> input(bool is_large) {
    std::optional<std::string> possible;
    for (std::uint64_t tries = 0; tries < kTriesForEachInput; ++tries) {
      throw_if(cancel);
      const std::optional<Case> test =
          is_large && tries < kTriesForEachInput / 2 ? large_case() : small_case();
      if (!test || test->input.size() > most_bytes) continue;
      const Admission admission = admit(problem, *test, cancel);
      if (!admission.is_admitted()) continue;
      if (std::ranges::all_of(admission.unchecked, &OpenRule::holds_for_all))
        return test->input.text();
      if (!possible) possible = test->input.text();
    }
    return possible;
  }
};

}  // namespace

Reading reading_of(const Problem& problem) {
  const Facts& facts = problem.facts;
  Reading reading{.problem = facts.title,
                  .statement = facts.statement_file,
                  .is_function = problem.function.has_value(),
                  .samples = samples_in(problem),
                  .time_limit = facts.time_limit,
                  .memory_limit = facts.memory_limit,
                  .answers = facts.answers,
                  .terms = problem.space->terms(),
                  .remarks = facts.remarks};
  if (!facts.package.empty()) {
    if (problem.limits.cpu_seconds) reading.time_limit = problem.limits.cpu_seconds;
    reading.memory_limit = problem.limits.memory_bytes;
  }
  if (AnswerTerms& answers = reading.answers; answers.letter_case == LetterCase::by_group) {
    const TokenComparison how =
        problem.tests.empty() ? TokenComparison() : problem.tests[0].group->options.comparison;
    answers.letter_case = how.case_sensitive ? LetterCase::counts : LetterCase::free;
    if (!answers.absolute_tolerance) answers.absolute_tolerance = how.absolute_tolerance;
    if (!answers.relative_tolerance) answers.relative_tolerance = how.relative_tolerance;
  }
  return reading;
}

Words draw_inputs(const Problem& problem, std::uint64_t count, std::uint64_t seed,
                  std::size_t most_bytes, const Cancel& cancel) {
  InputDrawer drawer{problem, seed, most_bytes, cancel};
  Words inputs;
  for (std::uint64_t turn = 0; inputs.size() < count && turn < 4 * count; ++turn) {
    const bool is_large = turn % (kSmallForEachLarge + 1) == kSmallForEachLarge;
    if (std::optional<std::string> text = drawer.input(is_large))
      inputs.push_back(std::move(*text));
  }
  return inputs;
}

CheckedInput check_input(const Problem& problem, const std::string& file, const std::string& text,
                         const Cancel& cancel) {
  std::vector<Case> cases;
  try {
    cases = problem.inputs->read(file, text);
  } catch (const UsageError& error) {
    return {file, error.what()};
  }
  for (const Case& test : cases) {
    std::string broken = problem.space->broken_rule(test);
    if (broken.empty()) broken = admit(problem, test, cancel).fault;
    if (!broken.empty()) return {file, std::move(broken)};
  }
  return {file};
}

}  // namespace gauntlet
