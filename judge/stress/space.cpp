#include "judge/stress/space.hpp"

#include "checker/spec/answers.hpp"
#include "checker/spec/literal.hpp"
#include "judge/stress/capacity.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kLargestFigure = 64 << 10;

// Unwinds the shrinker when its budget is spent.
struct ShrinkingStopped : std::exception {};

bool keeps_promises(const Spec& spec, const Values& input, const Data& answer) {
  const Value value = read_literals(answer.text()).at(0);
  // An integer too large for its type is just what a promise is there to rule out.
  Type type = spec.signature->answer_type();
  if (type.base == Kind::int32 || type.base == Kind::int64) type.base = Kind::real;
  return fits(value, type) && broken_answer_rule(spec, input, value) == nullptr;
}

PromiseCheck ask_about_answer(const Space& space, const Values& input, const Data& answer,
                              const Oracle& oracle) {
  constexpr double kPatience = 1;
  const auto ask = [&](const Values& other) -> std::optional<Value> {
    const auto given = answer_within(kPatience, oracle, space.case_of("", other), false, {});
    return given ? std::optional(read_literals(given->text()).at(0)) : std::nullopt;
  };
  return check_answer_promises(space.spec(), input, read_literals(answer.text()).at(0), ask);
}

OpenRule open_rule(const Question& question) {
  const auto kind = question.is_about_answer                  ? OpenRule::Kind::promise
                    : question.kind == Question::Kind::unread ? OpenRule::Kind::unread
                    : question.kind == Question::Kind::guess  ? OpenRule::Kind::guess
                                                              : OpenRule::Kind::trait;
  return {kind, question.text, question.where.empty() ? Words() : Words{question.where}};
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
  return {std::move(name), group, text, std::nullopt, size_of(input), 0, Origin::drawn};
}

Admission Space::admission_of(const Values& input, const std::optional<Data>& answer,
                              const Oracle* oracle) const {
  const bool has_promises = spec().signature && !spec().answer_rules.empty();
  if (has_promises && answer && !keeps_promises(spec(), input, *answer))
    return {Admission::Kind::invalid, "its answer breaks a promise"};
  std::vector<Question> questions = open_questions(spec(), input);
  if (spec().signature && answer && oracle != nullptr &&
      std::ranges::any_of(questions, &Question::is_about_answer)) {
    const PromiseCheck check = ask_about_answer(*this, input, *answer, *oracle);
    if (check == PromiseCheck::broken) return {Admission::Kind::invalid, "it has several answers"};
    if (check == PromiseCheck::kept)
      std::erase_if(questions, std::mem_fn(&Question::is_about_answer));
  }
  std::vector<OpenRule> unchecked;
  const bool is_guessed = terms.layout_source == RuleLine::Source::guessed;
  if (is_guessed) {
    OpenRule& layout = unchecked.emplace_back(OpenRule{OpenRule::Kind::layout, terms.layout});
    for (const RuleLine& rule : terms.rules) {
      if (rule.source > RuleLine::Source::given) layout.where.push_back(rule.text);
    }
  }
  for (const Question& question : questions) {
    // No problem forbids an input of one test.
    if (question.kind == Question::Kind::guess && !tests.empty() &&
        input.at(0) == Value{std::int64_t{1}} && is_among(tests, split(question.text)))
      continue;
    // Guessed bounds are a part of a guessed layout.
    if (!is_guessed || question.kind == Question::Kind::unread)
      unchecked.push_back(open_rule(question));
  }
  if (has_promises && !answer)
    unchecked.push_back({OpenRule::Kind::promise, spec().answer_rules[0].source});
  if (unchecked.empty()) return {};
  return {Admission::Kind::possible, "", std::move(unchecked)};
}

std::vector<Figure> Space::figures_in(const Case& test) const {
  const std::optional<Values> input =
      test.input.size() > kLargestFigure ? std::nullopt : values_of(test.input);
  if (!input) return {};
  GraphHints hints = graph_hints;
  hints.graphs = graphs_in(spec(), *input);
  return spec().layout ? figures_of(*spec().layout, *input, hints)
                       : figures_of(*spec().signature, *input, hints);
}

void Space::offer_simpler(const Case& failing, Values input, const Offer& offer) const {
  // It is checked and measured as the case was that it comes from.
  const SharedGroup own = make_group({failing.group->name, {}, failing.group->options});
  const bool is_in_bytes = failing.size.label == size_in_bytes(failing.input).label;
  try {
    values::shrink(*plan, std::move(input), [&](const Values& simpler) {
      Case test = case_of(failing.name, simpler);
      test.group = own;
      test.seed = failing.seed;
      if (is_in_bytes) test.size = size_in_bytes(test.input);
      const Choice choice = offer(std::move(test));
      if (choice == Choice::stop) throw ShrinkingStopped();
      return choice == Choice::taken;
    });
  } catch (const ShrinkingStopped&) {
    return;
  }
}

}  // namespace gauntlet
