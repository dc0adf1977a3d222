#include "judge/stress/kinds.hpp"

#include <map>

#include "judge/base/lazy.hpp"

namespace gauntlet {
namespace {

constexpr std::uint64_t kPilotCalls = 600, kPilotRuns = 60;
constexpr std::size_t kGlance = 24;  // so many answers mostly show that none prevails
// Past the tiniest cases, whose answers are not typical.
constexpr std::uint64_t kFirstTypical = 20'000;
constexpr std::int64_t kPilotSize = 12;
constexpr int kGenerations = 3;
constexpr values::Caps kNoCaps{values::kMostElements, INT64_MAX};

std::optional<Made> made_if(bool is_drawn, std::string_view shape) {
  return is_drawn ? std::optional(Made{shape}) : std::nullopt;
}

// A boolean that is false 99% of the time tests little. A pilot finds the cases with other answers,
// and their mutants lie on both sides of the line.
struct RareAnswers {
  explicit RareAnswers(DrawingContext its) : context(std::move(its)) {}

  DrawingContext context;
  Lazy<bool> is_piloted;
  std::vector<Values> rare;  // none where no answer prevails

  std::optional<Values> mutant(std::uint64_t key, values::Caps caps) const {
    if (rare.empty()) return std::nullopt;
    Random random(derive_seed(~context.seed, key));
    const Values& parent = rare[random.below(static_cast<int>(rare.size()))];
    std::optional<Values> child = values::mutate(*context.space->plan, parent, random, caps);
    while (child && random.one_in(3))
      child = values::mutate(*context.space->plan, *child, random, caps);
    return child;
  }

  void pilot(const Cancel& cancel) {
    const Spec& spec = context.space->spec();
    const std::uint64_t length = context.problem.function ? kPilotCalls : kPilotRuns;
    values::Caps caps = context.capacity.caps;
    caps.size = std::min(caps.size, kPilotSize);
    std::vector<std::pair<Values, std::string>> cases;
    std::map<std::string, std::size_t> counts;
    const Values* asked = nullptr;
    const DrawnSource source(
        context, [&](auto, Values& input, auto&) { return input = *asked, Made(); },
        Asking::in_bulk);
    const auto ask = [&](const Values& input) {
      asked = &input;
      const CaseOrGap found = source.at(0, cancel);
      if (const Case* test = std::get_if<Case>(&found))
        ++counts[cases.emplace_back(input, test->answer.value().text()).second];
    };
    rare.clear();
    Values input;
    const auto commonest = [&] {
      return std::ranges::max_element(counts, {}, [](auto& each) { return each.second; });
    };
    for (std::uint64_t index = 0; index < length; ++index) {
      if (values::draw(*context.space->plan, ~context.seed, kFirstTypical + index, caps, input))
        ask(input);
      if (cases.size() == kGlance && 3 * commonest()->second < kGlance) return;
    }
    if (counts.empty() || 3 * commonest()->second < 2 * cases.size()) return;
    const std::string common = commonest()->first;
    for (const Example& example : spec.examples) {
      if (obeys(spec, example.arguments)) ask(example.arguments);
    }
    for (std::uint64_t generation = 0, key = kEndless * 2;; ++generation) {
      for (auto& [each, answer] : std::exchange(cases, {})) {
        if (answer != common && std::ranges::count(rare, each) == 0)
          rare.push_back(std::move(each));
      }
      if (generation == kGenerations) return;
      for (std::uint64_t index = 0; index < length / 2; ++index) {
        if (const std::optional<Values> child = mutant(key++, caps)) ask(*child);
      }
    }
  }
};

bool raises_no_question(const Spec& spec, const Values& input) {
  return spec.assumptions.empty() ||
         std::ranges::all_of(open_questions(spec, input), [](const Question& question) {
           return question.kind == Question::Kind::unread;
         });
}

}  // namespace

InputKind stream_kind(const DrawingContext& context, std::uint64_t first) {
  return [=](std::uint64_t index, Values& input, const Cancel&) {
    const auto shape = values::draw(*context.space->plan, context.seed, first + index,
                                    context.capacity.caps, input);
    return made_if(shape.has_value(), shape.value_or(""));
  };
}

InputKind aimed_kind(const DrawingContext& context, const SharedLandmarks& landmarks) {
  const values::Plan& plan = *context.space->plan;
  const std::int64_t most = std::min(context.capacity.caps.size, values::largest_size(plan));
  const std::vector<std::int64_t> counts = landmarks->sizes(0, values::has_lists(plan) ? most : 0);
  return [=, &plan](std::uint64_t index, Values& input, const Cancel&) {
    Random random(derive_seed(context.seed + 1, index));
    aim::Request request{plan, context.capacity.caps, random.next()};
    input.clear();
    if (!counts.empty() && random.one_in(8)) {
      const std::int64_t count = counts[random.below(static_cast<int>(counts.size()))];
      return made_if(landmarks->draw_count(request, count, false, input), "a landmark count");
    }
    const int longest = random.one_in(4) ? 64 : 8;
    request.caps.size = std::min<std::int64_t>(request.caps.size, random.between(1, longest));
    if (index % 3 != 0) return made_if(landmarks->draw_values(request, input), "landmark values");
    return made_if(aim::draw_extremes(request, index / 3 % (8 * aim::kCrossedRows), input),
                   "crossed extremes");
  };
}

InputKind mixed_kind(const DrawingContext& context, const SharedLandmarks& landmarks,
                     std::uint64_t first_of_stream) {
  // There are far fewer aimed inputs than others, so their share falls.
  constexpr std::uint64_t kWhileAimed = 20'000;
  const InputKind stream = stream_kind(context, first_of_stream),
                  aimed = aimed_kind(context, landmarks);
  const auto answers = std::make_shared<RareAnswers>(context);
  return [=](std::uint64_t index, Values& input, const Cancel& cancel) {
    // Not by the index's last digits, on which the stream and the shards have their own rhythms.
    const std::uint64_t lot = derive_seed(0, index) % 64;
    if (lot < (index < kWhileAimed ? 12 : 1)) return aimed(index, input, cancel);
    if (lot >= 48 && context.problem.oracle) {
      answers->is_piloted.get([&] {
        answers->pilot(cancel);
        return true;
      });
      if (std::optional<Values> near = answers->mutant(index, context.capacity.caps)) {
        input = std::move(*near);
        return made_if(true, "near a rare answer");
      }
    }
    return stream(index, input, cancel);
  };
}

InputKind large_kind(const DrawingContext& context, const SharedLandmarks& landmarks,
                     std::int64_t least, const FindCaps& caps) {
  return [=](std::uint64_t index, Values& input, const Cancel& cancel) {
    const values::Plan& plan = *context.space->plan;
    const aim::Request request{plan, caps(cancel), derive_seed(context.seed + least, ~index)};
    const std::uint64_t turn = index / 3;
    if (index % 3 == 0) return made_if(aim::draw_extremes(request, turn, input), "extremes");
    if (index % 3 == 2) {
      const std::vector<std::string_view> shapes = values::shapes_of(plan);
      const std::size_t shape = request.seed % shapes.size();
      return made_if(values::draw_shape(plan, shape, request.caps, request.seed, input),
                     shapes[shape]);
    }
    const std::int64_t most = std::min(request.caps.size, values::largest_size(plan));
    const std::vector<std::int64_t> counts = landmarks->sizes(least, most);
    if (counts.empty() || !values::has_lists(plan) || (turn >= counts.size() && turn % 2 == 0))
      return made_if(landmarks->draw_values(request, input), "landmark values");
    const std::int64_t count = counts[(turn < counts.size() ? turn : turn / 2) % counts.size()];
    return made_if(landmarks->draw_count(request, count, turn < counts.size(), input),
                   "a landmark count");
  };
}

InputKind extreme_kind(const DrawingContext& context) {
  return [=](std::uint64_t index, Values& input, const Cancel&) {
    const aim::Request request{*context.space->plan, kNoCaps, derive_seed(context.seed, index)};
    return made_if(aim::draw_extremes(request, index, input), "extremes at the limits");
  };
}

InputKind most_tests_kind(const DrawingContext& context) {
  return [=](std::uint64_t index, Values& input, const Cancel&) {
    const aim::Request request{*context.space->plan, kNoCaps, derive_seed(context.seed, index)};
    return made_if(aim::draw_most_tests(request, index, input), "the most tests");
  };
}

InputKind worst_kind(const DrawingContext& context, const std::vector<std::string_view>& names) {
  return [=](std::uint64_t index, Values& input, const Cancel&) {
    const std::string_view name = names[index % names.size()];
    const aim::Request request{*context.space->plan, kNoCaps, derive_seed(context.seed, index)};
    return made_if(aim::draw_worst(request, name, input, index / names.size()), name);
  };
}

std::vector<ShapedCase> shapes_at(const Space& whole, const Space& single, std::uint64_t size,
                                  std::uint64_t seed) {
  const values::Plan& plan = *single.plan;
  const auto amount = static_cast<std::int64_t>(std::min<std::uint64_t>(size, INT64_MAX));
  const aim::Request request{plan, {amount, values::has_lists(plan) ? INT64_MAX : amount}, seed};
  std::vector<ShapedCase> cases;
  const auto add = [&](std::string_view shape, const std::function<bool(Values&)>& draw) {
    const std::string name(shape);
    cases.push_back({name, [&single, name, draw] {
                       Values input;
                       return draw(input) ? std::optional(single.case_of(name, input))
                                          : std::nullopt;
                     }});
  };
  const std::vector<std::string_view> shapes = values::shapes_of(plan);
  for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
    add(shapes[shape], [=](Values& input) {
      return values::draw_shape(request.plan, shape, request.caps, derive_seed(seed, shape), input);
    });
  }
  for (std::uint64_t row = 0; row < aim::kPlainRows; ++row) {
    add("extremes " + std::to_string(row + 1),
        [=](Values& input) { return aim::draw_extremes(request, row, input); });
  }
  for (const std::string_view name : aim::worst_cases(plan))
    add(name, [=](Values& input) { return aim::draw_worst(request, name, input); });
  if (const aim::Request most{*whole.plan, request.caps, seed}; &whole != &single)
    add("the most tests", [=](Values& input) { return aim::draw_most_tests(most, 0, input); });
  return cases;
}

std::optional<Space> with_one_test(const Space& whole) {
  if (whole.tests.empty() || whole.spec().form.parts.size() != 2) return std::nullopt;
  Space single = whole;
  single.plan = whole.plan_with({whole.tests + " == 1"});
  return single.plan ? std::optional(std::move(single)) : std::nullopt;
}

InputKind packed_kind(const DrawingContext& context, const InputKind& tests, std::uint32_t count) {
  return [=](std::uint64_t index, Values& input, const Cancel& cancel) -> std::optional<Made> {
    const Spec& spec = context.space->spec();
    Values rounds, one;
    for (std::uint64_t nth = 0; nth < 4ULL * count && rounds.size() < count; ++nth) {
      // In place of those that are passed over come others, from far ahead.
      const std::uint64_t at =
          nth < count ? index * count + nth : kEndless + 4 * index * count + nth;
      if (tests(at, one, cancel) && (index % 2 == 1 || raises_no_question(spec, one)))
        rounds.push_back(one.at(1).items().at(0));
    }
    input.assign(2, Value());
    input[1].held = std::move(rounds);
    // A sum over all tests may leave room for fewer.
    for (Values& packed = input[1].items(); !packed.empty(); packed.resize(packed.size() / 2)) {
      input[0].held = std::ssize(packed);
      if (obeys(spec, input)) return Made{"many tests", static_cast<std::uint32_t>(packed.size())};
    }
    return std::nullopt;
  };
}

}  // namespace gauntlet
