#include "judge/stress/drawn_inputs.hpp"

#include "judge/stress/bounds.hpp"
#include "judge/stress/stages.hpp"
#include "judge/stress/suite.hpp"

namespace gauntlet {
namespace {

void add_caveat(Case& test, Note caveat) {
  Group group = *test.group;
  group.caveats.push_back(std::move(caveat));
  test.group = make_group(std::move(group));
}

class DrawnInputs : public InputSpace {
 public:
  DrawnInputs(const Problem& problem, std::unique_ptr<InputSpace> typed, Space space)
      : problem_(problem), typed_(std::move(typed)), space_(std::move(space)) {}

  std::vector<Case> read(const std::string& name, const std::string& text) const override {
    std::vector<Case> cases = typed_->read(name, text);
    for (Case& test : cases) {
      const std::optional<Values> input = space_.values_of(test.input);
      if (!input) continue;
      const Constraint* broken = broken_rule(space_.spec(), *input);
      if (broken != nullptr && (broken->from_user || problem_.function))
        add_caveat(test, note::Breaks{broken->source});
      if (broken == nullptr || problem_.function) test.size = space_.size_of(*input);
    }
    return cases;
  }
  Data read_answer(const Case& test, const fs::path& file) const override {
    return typed_->read_answer(test, file);
  }

  std::vector<Finding> findings() const override { return space_.findings; }
  std::optional<InputTerms> terms() const override {
    return {{space_.layout, space_.spec().account.lines}};
  }
  bool can_draw() const override { return true; }
  Drawn draw(const Drawing& drawing, const Cancel& cancel) const override {
    return draw_stages(problem_, space_, drawing, cancel);
  }
  std::vector<Case> suite(std::uint64_t seed, std::uint64_t count,
                          const std::function<bool(const Case&)>& valid,
                          const Cancel& cancel) const override {
    return draw_suite(space_, seed, count, valid, cancel);
  }

  void offer_simpler(const Case& failing, const Offer& offer, const Cancel& cancel) const override {
    // An input that a user brings may not fit what was guessed without it.
    const std::optional<Values> input = space_.values_of(failing.input);
    if (!problem_.function && !(input && obeys(space_.spec(), *input))) {
      return typed_->offer_simpler(failing, offer, cancel);
    }
    space_.offer_simpler(failing, offer);
  }
  bool keeps_promises(const Case& test) const override {
    if (space_.spec().answer_rules.empty()) return true;
    const std::optional<Values> input = space_.values_of(test.input);
    return !input || space_.keeps_promises(*input, test.answer);
  }

  std::uint64_t largest_size() const override { return values::largest_size(*space_.plan); }
  std::vector<Case> shapes_at(std::uint64_t size, std::uint64_t seed) const override {
    const auto amount = static_cast<std::int64_t>(std::min<std::uint64_t>(size, INT64_MAX));
    const values::Caps caps{amount, values::has_lists(*space_.plan) ? INT64_MAX : amount};
    const std::vector<std::string_view> shapes = values::shapes_of(*space_.plan);
    std::vector<Case> cases;
    Values input;
    for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
      if (values::draw_shape(*space_.plan, shape, caps, derive_seed(seed, shape), input)) {
        cases.push_back(space_.case_of(std::string(shapes[shape]), input));
      }
    }
    return cases;
  }
  std::optional<Case> mutate(const Case& test, std::uint64_t seed) const override {
    Random random(seed);
    std::optional<Values> input = space_.values_of(test.input);
    if (input) input = values::mutate(*space_.plan, *input, random, {values::kMostElements});
    return input ? std::optional(space_.case_of(test.name, *input)) : std::nullopt;
  }

 private:
  const Problem& problem_;
  std::unique_ptr<InputSpace> typed_;
  Space space_;
};

// Guesses no layout until something fails, and then with the failing input in view.
class ShrinkableInputs : public InputSpace {
 public:
  ShrinkableInputs(const Problem& problem, std::unique_ptr<InputSpace> typed,
                   const Opening& opening)
      : typed_(std::move(typed)),
        samples_(small_samples(problem.tests)),
        shrinker_(opening),
        is_asked_(opening.draws) {
    if (!opening.inputs.layout.empty()) layout_ = parse_layout(opening.inputs.layout);
  }

  std::vector<Case> read(const std::string& name, const std::string& text) const override {
    try {
      if (layout_) read_input(*layout_, text);
    } catch (const LayoutMismatch& error) {
      throw UsageError(name + " does not fit the layout: " + error.what());
    }
    return typed_->read(name, text);
  }
  void offer_simpler(const Case& failing, const Offer& offer, const Cancel&) const override {
    // A stored case that is read at a glance says more than a smaller one that may be invalid.
    constexpr std::size_t kGlance = 40;
    const bool is_stored = failing.group->caveats.empty();
    if (!is_asked_ && !layout_ && is_stored && failing.input.size() <= kGlance) return;
    shrinker_.offer_simpler(
        failing, [&] { return samples_; }, offer);
  }

 private:
  std::unique_ptr<InputSpace> typed_;
  std::vector<Case> samples_;
  std::optional<Layout> layout_;
  LayoutShrinker shrinker_;
  bool is_asked_;
};

void use(Problem& problem, Space space) {
  problem.facts.size_unit = "elements";
  problem.explain = [plain = problem.explain, space](const Case& test, const Data& output) {
    Explanation explanation = plain ? plain(test, output) : Explanation();
    explanation.figures = space.figures_in(test);
    return explanation;
  };
  problem.inputs =
      std::make_unique<DrawnInputs>(problem, std::move(problem.inputs), std::move(space));
}

}  // namespace

bool LayoutShrinker::offer_simpler(const Case& failing,
                                   const std::function<std::vector<Case>()>& samples,
                                   const Offer& offer) const {
  constexpr std::size_t kLargestInput = 16 * kMiB;
  if (failing.input.size() > kLargestInput) return false;
  const Space* space = nullptr;
  {
    const std::lock_guard lock(mutex_);
    // A case that has shrunk keeps its layout, though by itself it might suggest another.
    for (const Space& known : spaces_) {
      const std::optional<Values> input = known.values_of(failing.input);
      if (input && obeys(known.spec(), *input)) space = &known;
    }
    if (space == nullptr) {
      std::vector<Case> all = samples();
      all.push_back(failing);
      std::optional<Space> guessed = program_space(all, opening_);
      if (!guessed) return false;
      space = &spaces_.emplace_back(std::move(*guessed));
    }
  }
  space->offer_simpler(failing, [&](Case simpler) {
    simpler.size = size_in_bytes(simpler.input);  // as the case that it comes from is measured
    return offer(std::move(simpler));
  });
  return true;
}

void draw_arguments(Problem& problem, const Statement& statement, const Opening& opening) {
  if (opening.draws) use(problem, function_space(problem, statement, opening));
}

void draw_by_layout(Problem& problem, const Opening& opening) {
  problem.inputs = std::make_unique<ShrinkableInputs>(problem, std::move(problem.inputs), opening);
  add_users_constraints(problem, opening);
  if (!opening.draws) return;
  std::vector<Case> samples = problem.tests;
  // A suite must not depend on the one before it.
  std::erase_if(samples, [&](const Case& test) {
    return opening.writes_tests && contains(test.name, kGeneratedPrefix);
  });
  if (auto space = program_space(small_samples(samples), opening)) use(problem, std::move(*space));
}

}  // namespace gauntlet
