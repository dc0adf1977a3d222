#include "judge/stress/generator.hpp"

#include <fmt/format.h>

#include "judge/formats/tool.hpp"
#include "judge/problem/admit.hpp"
#include "judge/stress/ruled_inputs.hpp"

namespace gauntlet {
namespace {

constexpr std::string_view kSeedMark = "{seed}";
constexpr std::uint64_t kFurtherSeeds = 200;
constexpr std::uint64_t kSeedsToGuessFrom = 20;

constexpr Limits kGeneratorLimits{
    .cpu_seconds = 60, .memory_bytes = 2048 * kMiB, .output_bytes = 256 * kMiB};

struct Generator {
  Tool tool;
  Words arguments;
  const InputNotation& notation;  // reads what it prints

  Case generate(std::uint64_t seed, const Cancel& cancel) const {
    const std::string number = std::to_string(seed);
    Words words = arguments;
    for (std::string& word : words) word = replace_all(word, kSeedMark, number);
    const Outcome outcome = run({.command = tool.command(kGeneratorLimits, words)}, cancel);
    if (!outcome.execution.succeeded()) {
      throw ProblemFault(tool.describe_failure(outcome, kGeneratorLimits));
    }
    try {
      Case test = notation.read("seed " + number, outcome.output.text()).at(0);
      test.seed = seed;
      test.origin = Origin::given;
      return test;
    } catch (const UsageError& error) {
      throw ProblemFault(tool.label + " made an invalid input: " + error.what());
    }
  }
};

class GeneratedCases : public CaseSource {
 public:
  GeneratedCases(const Problem& problem, const Generator& generator, std::uint64_t first_seed,
                 std::uint64_t count)
      : problem_(problem), generator_(generator), first_seed_(first_seed), count_(count) {}

  std::uint64_t size() const override { return count_; }

  CaseOrGap at(std::uint64_t index, const Cancel& cancel) const override {
    return answered(index, &Oracle::answer, cancel);
  }
  CaseOrGap afresh(std::uint64_t index, const Cancel& cancel) const override {
    return answered(index, &Oracle::answer_afresh, cancel);
  }

 private:
  Case answered(std::uint64_t index, decltype(&Oracle::answer) ask, const Cancel& cancel) const {
    const std::uint64_t seed = first_seed_ + index;
    try {
      Case test = generator_.generate(seed, cancel);
      const AskOracle oracle = [&](const Case& asked) {
        return (*problem_.oracle.*ask)(asked, cancel);
      };
      const Admission admission = admit(problem_, test, problem_.oracle ? oracle : nullptr, cancel);
      if (admission.kind == Admission::Kind::invalid)
        throw ProblemFault(generator_.tool.label + " made an invalid input: " + admission.fault);
      if (!admission.is_admitted()) throw ProblemFault(admission.fault);
      return test;
    } catch (const ProblemFault& fault) {
      if (!generator_.tool.fault.empty()) throw;
      throw ProblemFault(fmt::format("with seed {}, {}", seed, fault.what()));
    }
  }

  const Problem& problem_;
  const Generator& generator_;
  std::uint64_t first_seed_;
  std::uint64_t count_;
};

// Only the drawing is the generator's. A function keeps its problem's rules, and a program's layout
// may now be guessed from what the generator prints.
class GeneratedInputs : public RuledInputs {
 public:
  GeneratedInputs(Problem& problem, Generator generator, const UsersInputs& users,
                  const Cancel& cancel)
      : RuledInputs(problem, users, [this, cancel] { return samples(cancel); }),
        problem_(problem),
        generator_(std::move(generator)),
        before_(std::move(problem.space)) {}

  Admission check(const Case& test) const override {
    return problem_.function ? before_->check(test) : RuledInputs::check(test);
  }
  std::optional<InputTerms> terms() const override { return std::nullopt; }

  Drawn draw(const Drawing& drawing, const Cancel& /*cancel*/) const override {
    const std::uint64_t count = drawing.count.value_or(kEndless);
    Drawn drawn{.count = count,
                .scope = so_many_cases(count) + " from " + generator_.tool.path.string()};
    drawn.stages.push_back(
        {.cases = std::make_unique<GeneratedCases>(problem_, generator_, drawing.seed, count),
         .sanitized = Sanitized::at_the_end});
    return drawn;
  }

  void offer_simpler(const Case& failing, const Offer& offer, const Cancel& cancel) const override {
    if (problem_.function) return before_->offer_simpler(failing, offer, cancel);
    if (offer_by_layout(failing, offer)) return;
    // Of an input whose layout is not known, only another seed can give a smaller one.
    for (std::uint64_t step = 1; step <= kFurtherSeeds; ++step) {
      try {
        Case test = generator_.generate(failing.seed + step, cancel);
        test.size.label += " (" + test.name + ")";
        if (test.size.amount >= failing.size.amount) continue;
        if (offer(std::move(test)) != Choice::refused) return;
      } catch (const ProblemFault&) {
        continue;  // a seed that was not asked for must not hide the failure in hand
      }
    }
  }

 private:
  std::vector<Case> samples(const Cancel& cancel) const {
    std::vector<Case> cases;
    for (std::uint64_t seed = 1; seed <= kSeedsToGuessFrom; ++seed) {
      try {
        cases.push_back(generator_.generate(seed, cancel));
      } catch (const ProblemFault&) {
        continue;
      }
    }
    cases = small_samples(cases);
    std::ranges::copy(small_samples(problem_.tests), std::back_inserter(cases));
    return cases;
  }

  const Problem& problem_;
  Generator generator_;
  std::unique_ptr<InputSpace> before_;
};

}  // namespace

void draw_from_generator(Problem& problem, const std::string& command, const UsersInputs& users,
                         const Cancel& cancel) {
  // The file's own name may have spaces in it, so it is the longest start that exists.
  std::size_t end = command.size();
  for (std::error_code absent;
       end != command.npos && !fs::exists(command.substr(0, end), absent);) {
    end = end == 0 ? command.npos : command.rfind(' ', end - 1);
  }
  Words arguments = split(end == command.npos ? "" : command.substr(end));
  if (!contains(join(arguments, " "), kSeedMark)) arguments.emplace(arguments.begin(), kSeedMark);
  Tool tool = build_tool(command.substr(0, end), "generator", {}, problem.build, cancel);
  auto inputs = std::make_unique<GeneratedInputs>(
      problem, Generator{std::move(tool), std::move(arguments), *problem.inputs}, users, cancel);
  // Only shrinking needs the rules, but one that cannot be used is refused at once.
  if (!users.constraints.empty()) inputs->space();
  problem.space = std::move(inputs);
}

}  // namespace gauntlet
