#include "judge/stress/ruled_inputs.hpp"

#include "judge/stress/engine.hpp"
#include "judge/stress/kinds.hpp"
#include "judge/stress/stages.hpp"

namespace gauntlet {

RuledInputs::RuledInputs(const Problem& problem, UsersInputs users, Samples samples)
    : problem_(problem),
      users_(std::move(users)),
      samples_(std::move(samples)),
      groups_(group_rules(problem, users_)) {
  if (!users_.layout.empty() && !problem.function) users_layout_ = parse_layout(users_.layout);
}

const std::optional<Space>& RuledInputs::own() const {
  const auto& found = own_.get([&] { return find_space(problem_, users_, samples_()); });
  is_read_ = true;
  return found;
}

const Space& RuledInputs::space() const {
  if (own()) return *own();
  throw UsageError(
      "stress cannot tell this problem's inputs from its samples; save its statement beside the "
      "solution, or pass --input with their layout, or --generator");
}

RuledInputs::Fit RuledInputs::fit_of(const Case& test) const {
  std::vector<const Space*> spaces;
  if (own()) spaces.push_back(&*own());
  if (const std::lock_guard lock(mutex_); !others_.empty()) {
    for (const Space& other : others_) spaces.push_back(&other);
  }
  for (const Space* space : spaces) {
    std::optional<Values> input = space->values_of(test.input);
    if (input && obeys(space->spec(), *input)) return {space, std::move(*input)};
  }
  return {};
}

Admission RuledInputs::check(const Case& test) const {
  for (const GroupRules& rules : groups_) {
    if (std::string fault = rules.covers(test) ? rules.fault_in(test) : ""; !fault.empty())
      return {Admission::Kind::invalid, "it " + fault};
  }
  if (test.origin != Origin::drawn) {
    try {
      if (users_layout_ && test.origin == Origin::given)
        read_input(*users_layout_, test.input.text());
    } catch (const LayoutMismatch& error) {
      return {Admission::Kind::invalid, std::string("it does not fit the layout: ") + error.what()};
    }
    return {};
  }
  const Fit fit = fit_of(test);
  if (fit.space == nullptr) return {Admission::Kind::invalid, "it breaks a rule"};
  Admission admission = fit.space->admission_of(fit.input, test.answer, problem_.oracle.get());
  return users_.are_valid && admission.is_admitted() ? Admission() : admission;
}

std::string RuledInputs::broken_rule(const Case& test) const {
  if (!own()) return {};
  const Spec& spec = own()->spec();
  try {
    if (spec.layout) read_input(*spec.layout, test.input.text());
  } catch (const LayoutMismatch& error) {
    return std::string("the layout: ") + error.what();
  }
  const std::optional<Values> input = own()->values_of(test.input);
  if (!input) return "the signature";
  const auto is_guessed = [&](const Constraint& rule) {
    return std::ranges::any_of(own()->terms.rules, [&](const RuleLine& line) {
      return line.source > RuleLine::Source::given && line.text == rule.source;
    });
  };
  std::vector<Constraint> known = spec.rules;
  std::erase_if(known, is_guessed);
  const Constraint* broken = first_broken(spec, known, *input);
  return broken == nullptr ? "" : broken->source;
}

std::optional<InputTerms> RuledInputs::terms() const {
  return own() ? std::optional(own()->terms) : std::nullopt;
}

Drawn RuledInputs::draw(const Drawing& drawing, const Cancel& cancel) const {
  return draw_stages(problem_, space(), drawing, cancel);
}

bool RuledInputs::offer_by_layout(const Case& failing, const Offer& offer) const {
  constexpr std::size_t kLargestInput = 16 * kMiB;
  if (failing.input.size() > kLargestInput) return false;
  Fit fit;
  try {
    // A case that has shrunk keeps its layout, though by itself it might suggest another.
    fit = fit_of(failing);
    if (fit.space == nullptr) {
      std::optional<Space> other =
          problem_.function ? own() : find_space(problem_, users_, samples_(), &failing);
      if (!other) return false;
      const std::lock_guard lock(mutex_);
      fit = {nullptr, other->values_of(failing.input).value()};
      fit.space = problem_.function ? &*own() : &others_.emplace_back(std::move(*other));
    }
  } catch (const UsageError&) {
    return false;  // the failure in hand stands without them
  }
  fit.space->offer_simpler(failing, std::move(fit.input), offer);
  return true;
}

void RuledInputs::offer_simpler(const Case& failing, const Offer& offer, const Cancel&) const {
  offer_by_layout(failing, offer);
}

std::vector<Figure> RuledInputs::figures_in(const Case& test) const {
  return is_read_ && own() ? own()->figures_in(test) : std::vector<Figure>();
}

std::uint64_t RuledInputs::largest_size() const { return values::largest_size(*space().plan); }

std::vector<ShapedCase> RuledInputs::shapes_at(std::uint64_t size, std::uint64_t seed) const {
  const std::optional<Space>& single = single_.get([&] { return with_one_test(space()); });
  return gauntlet::shapes_at(space(), single ? *single : space(), size, seed);
}

std::optional<Case> RuledInputs::mutate(const Case& test, std::uint64_t seed) const {
  Random random(seed);
  std::optional<Values> input = space().values_of(test.input);
  if (input) input = values::mutate(*space().plan, *input, random, {values::kMostElements});
  return input ? std::optional(space().case_of(test.name, *input)) : std::nullopt;
}

void add_input_space(Problem& problem, const UsersInputs& users) {
  if (problem.space) return;
  // The user's own cases may yet replace the problem's.
  auto space = std::make_unique<RuledInputs>(
      problem, users, [samples = small_samples(problem.tests)] { return samples; });
  problem.explain = [plain = problem.explain, &ruled = *space](const Case& test,
                                                               const Data& output) {
    Explanation explanation = plain ? plain(test, output) : Explanation();
    if (std::vector<Figure> figures = ruled.figures_in(test); !figures.empty())
      explanation.figures = std::move(figures);
    return explanation;
  };
  problem.space = std::move(space);
  add_bounds_audit(problem, users);
}

}  // namespace gauntlet
