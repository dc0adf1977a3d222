#include "judge/stress/stages.hpp"

#include "judge/base/lazy.hpp"
#include "judge/problem/stated_inputs.hpp"
#include "judge/stress/guide.hpp"
#include "judge/stress/heaviest.hpp"
#include "judge/stress/kinds.hpp"
#include "judge/stress/own_answers.hpp"

namespace gauntlet {
namespace {

constexpr std::uint64_t kTiniestCases = 200, kBeyondAll = 30, kLongestRound = 1ULL << 36;
// Past the landmark 2^16, and quick to run.
constexpr std::int64_t kMediumSize = 70'000;
constexpr std::uint64_t kWorstTurns = 3, kFirstExtremes = 2;
constexpr std::int64_t kSizeInPacks = 24, kLeastScouted = 40;

// The fault is told as each submission's result.
class FaultyCases : public CaseSource {
 public:
  explicit FaultyCases(std::string fault) : fault_(std::move(fault)) {}
  std::uint64_t size() const override { return UINT32_MAX; }  // one for every shard
  CaseOrGap at(std::uint64_t, const Cancel&) const override { throw ProblemFault(fault_); }

 private:
  std::string fault_;
};

// What the stages of all solutions share.
struct SharedDrawing {
  DrawingContext whole;
  DrawingContext single;  // the same with one test in each input, where there may be several
  std::optional<std::uint64_t> all;  // so many cases are all that there are
  std::string statement;
  Lazy<values::Caps> answerable;

  bool has_tests() const { return single.space != whole.space; }
};

// One kind of case, and how many of them have their place.
struct Lane {
  std::shared_ptr<const CaseSource> cases;  // null if the problem has none
  Stage terms;
  std::uint64_t taken = 0;
};

class Schedule {
 public:
  Schedule(std::shared_ptr<const SharedDrawing> shared, Subject& subject, std::uint64_t count)
      : shared_(std::move(shared)), subject_(subject), left_(count) {}

  std::vector<Stage> stages() {
    Lane stream = lane(whole_, stream_kind(whole_), Asking::in_bulk);
    if (const std::optional<std::uint64_t> all = shared_->all) {
      add(stream, *all, {.is_essential = true, .sanitized = Sanitized::at_the_end});
      add(own_, kBeyondAll, {.is_essential = true, .sanitized = Sanitized::at_once});
      add(extremes_, kBeyondAll, {.is_essential = true});
    }
    // The essential stages lie within the first thousand cases.
    add(stream, kTiniestCases / 2, {.is_essential = true, .sanitized = Sanitized::at_the_end});
    add(capped_, 8, {.is_essential = true});  // so that even a short run has some
    // Where a start is slow, these are most of the small cases that there is time for.
    Lane first_packs = packs_.cases ? packs_of(std::min<int>(packs_.terms.tests_each, 50)) : Lane();
    add(first_packs, 4, {.is_essential = true});
    add(stream, kTiniestCases / 2, {.is_essential = true, .sanitized = Sanitized::at_the_end});
    add(capped_, 37, {.is_essential = true});
    add(mixed_, is_function_ ? 300 : 200,
        {.is_essential = true, .sanitized = Sanitized::at_the_end});
    add(extremes_, kFirstExtremes, {.is_essential = true});
    add(guided_, is_function_ ? 400 : is_sanitized_ ? 32 : 120, {.is_essential = true});
    add(medium_, 12, {.is_essential = true});
    add(heaviest_, 2, {.is_essential = true});
    add(most_tests_, 2, {.is_essential = true});
    add(worst_, worst_names_.size(), {.is_essential = true});
    add(extremes_, aim::kPlainRows - kFirstExtremes, {.is_essential = true});
    add(own_, 60, {.is_essential = true, .sanitized = Sanitized::at_once});
    add(own_extremes_, is_sanitized_ ? 6 : 0,
        {.is_essential = true, .sanitized = Sanitized::at_once});
    add(patient_, 3, {.is_essential = true});
    for (std::uint64_t round = is_function_ ? 4000 : 1400; left_ > 0 && round < kLongestRound;
         round *= is_function_ ? 4 : 2) {
      add_round(round);
    }
    add(mixed_, left_);
    return std::move(stages_);
  }

 private:
  // Its lanes take about as long as each other.
  void add_round(std::uint64_t round) {
    const std::uint64_t packs = std::max(round / 20, round * 10 / packs_.terms.tests_each / 4);
    add(packs_, packs);
    add(mixed_, packs_.cases ? round / 8 : round,
        {.block = std::clamp<std::uint64_t>(round / 4, 2000, 64000)});
    add(guided_, is_function_ ? std::min(round / 16, 1000 + round / 256) : round / 8);
    add(own_, std::min<std::uint64_t>(round / 8, 400), {.sanitized = Sanitized::at_once});
    if (is_sanitized_ && !is_function_) {
      // A reference finds most of what the sanitizers would, so it leaves them little.
      add(packs_.cases ? packs_ : mixed_, packs_.cases ? 2 : 60, {.sanitized = Sanitized::at_once});
      if (problem_.oracle) add(medium_, 3, {.sanitized = Sanitized::at_once});
    }
    // A small case takes as long as so many elements of a large one.
    elements_ += round * (!is_function_ ? 600 : subject_.solution.program.is_native ? 3 : 10);
    if (is_within_caps_) return;
    const std::uint64_t cost = std::max(largest_, is_slow_ ? kMediumSize : 4000);
    const std::uint64_t turns = elements_ / (2 * cost);
    elements_ %= 2 * cost;
    for (Lane* large : {&extremes_, &full_, &medium_}) add(*large, turns);
    add(most_tests_, turns / 2);
    add(heaviest_, 1);
    add(worst_, std::min(turns, kWorstTurns * worst_names_.size() - worst_.taken));
  }

  void add(Lane& from, std::uint64_t count, Stage stage = {}) {
    if (!from.cases) return;
    const std::uint64_t each = from.terms.tests_each, whole = std::min(count, left_ / each);
    if (whole > 0) {
      stage.cases = stretch_of(from.cases, from.taken, whole);
      stage.has_own_answers = from.terms.has_own_answers;
      stage.is_guided = from.terms.is_guided;
      stage.is_large = from.terms.is_large;
      if (stage.is_large) stage.block = 1;
      stage.tests_each = each;
      stages_.push_back(std::move(stage));
    }
    from.taken += whole;
    left_ -= whole * each;
    // What is too little for a pack goes into a smaller one.
    if (whole == count || left_ == 0) return;
    Lane rest = packs_of(static_cast<std::uint32_t>(left_));
    rest.taken = from.taken * each / left_;
    add(rest, 1);
  }

  static Lane lane(const DrawingContext& context, InputKind kind, Asking asking, Stage terms = {}) {
    return {std::make_shared<DrawnSource>(context, std::move(kind), asking), std::move(terms)};
  }

  static Lane large(Lane cases) {
    cases.terms.is_large = true;
    return cases;
  }

  Lane packs_of(std::uint32_t count) const {
    return lane(whole_, packed_kind(whole_, small_tests_, count), Asking::one_by_one,
                {.tests_each = count});
  }

  DrawingContext within_packs() const {
    DrawingContext small = single_;
    std::int64_t& size = small.capacity.caps.size;
    size = std::min(kSizeInPacks, is_slow_ ? size * 2 / 3 : size);
    return small;
  }

  // As many tests as the rules allow, and the reference answers in a moment.
  Lane packs() const {
    if (!shared_->has_tests()) return {};
    Values input;
    for (const std::uint32_t count : {1000, 500, 200, 100, 50, 20, 10, 5, 2}) {
      if (count > 100 && is_slow_ && (caps_.size < 100 || caps_.magnitude < INT64_MAX)) continue;
      const auto made = packed_kind(whole_, stream_kind(within_packs()), count)(99, input, {});
      if (made && made->tests == count) return packs_of(count);
    }
    return {};
  }

  // The caps that the reference answers in a fraction of a second, with the size so many times.
  Lane beyond_the_bulk(std::int64_t times, Asking asking) const {
    if (is_within_caps_) return {};
    const auto find = [shared = shared_, times](const Cancel& cancel) {
      const DrawingContext& single = shared->single;
      const Oracle* oracle = single.problem.oracle.get();
      values::Caps caps = shared->answerable.get([&] {
        return oracle ? largest_answerable(*single.space, *oracle, single.capacity, kMediumSize,
                                           cancel)
                      : values::Caps{kMediumSize};
      });
      // A reference that stops at a few dozen is exponential.
      caps.size = caps.size < 50 ? caps.size + times - 1 : std::min(caps.size * times, kMediumSize);
      if (caps.magnitude < INT64_MAX && caps.magnitude >= 100) caps.magnitude *= times;
      return caps;
    };
    return lane(single_, large_kind(single_, landmarks_, caps_.size, find), asking);
  }

  Lane with_own_answers(InputKind kind, std::uint32_t tests = 1) const {
    if (!subject_.own_answers) return {};
    Lane own = lane(whole_, std::move(kind), Asking::never,
                    {.has_own_answers = true, .tests_each = tests});
    own.cases = answered_by(subject_.own_answers, own.cases, problem_);
    return own;
  }

  Lane guided() const {
    const InputKind stream = stream_kind(single_, kEndless / 2),
                    aimed = aimed_kind(single_, landmarks_);
    const InputKind fresh = [=](std::uint64_t index, Values& input, const Cancel& cancel) {
      return (index % 4 == 3 ? aimed : stream)(index, input, cancel);
    };
    return lane(single_, guided_kind(single_, fresh, subject_), Asking::in_bulk,
                {.is_guided = true});
  }

  std::shared_ptr<const SharedDrawing> shared_;
  Subject& subject_;
  std::uint64_t left_;
  std::uint64_t elements_ = 0;  // that the rounds have earned for large cases
  std::vector<Stage> stages_;

  const DrawingContext &whole_ = shared_->whole, &single_ = shared_->single;
  const Problem& problem_ = whole_.problem;
  const values::Plan& plan_ = *single_.space->plan;
  const Language& language_ = *subject_.solution.program.language;
  bool is_function_ = problem_.function.has_value();
  bool is_sanitized_ = language_.has_sanitizers;
  values::Caps caps_ = whole_.capacity.caps;
  std::int64_t largest_ = values::has_lists(plan_) ? values::largest_size(plan_) : 1;
  bool is_slow_ = caps_.size < values::Caps().size || caps_.magnitude < INT64_MAX;
  bool is_within_caps_ = !is_slow_ && largest_ <= caps_.size;
  Asking at_limits_ =
      caps_.size < std::min(largest_ / 4, values::Caps().size) || caps_.magnitude < INT64_MAX
          ? Asking::never
          : Asking::patiently;
  std::string text_ = load_source(subject_.submission).text + "\n" + shared_->statement;
  SharedLandmarks landmarks_ = std::make_shared<aim::Landmarks>(text_);
  std::vector<std::string_view> worst_names_ =
      aim::worst_cases(plan_, language_.name == "pypy" ? "python" : language_.name, text_);
  InputKind small_tests_ = mixed_kind(within_packs(), landmarks_, 0);

  Lane mixed_ = lane(whole_, mixed_kind(whole_, landmarks_, kTiniestCases), Asking::in_bulk);
  Lane packs_ = packs();
  Lane guided_ = guided();
  Lane capped_ =
      lane(single_, large_kind(single_, landmarks_, 0, [caps = caps_](auto&) { return caps; }),
           Asking::one_by_one);
  Lane medium_ = large(beyond_the_bulk(1, Asking::one_by_one));
  Lane patient_ = is_slow_ ? large(beyond_the_bulk(3, Asking::patiently)) : Lane();
  Lane extremes_ =
      is_within_caps_ ? Lane() : large(lane(single_, extreme_kind(single_), at_limits_));
  Lane full_ = large(lane(single_,
                          large_kind(single_, landmarks_, kMediumSize,
                                     [](auto&) { return values::Caps{values::kMostElements}; }),
                          at_limits_));
  Lane most_tests_ =
      shared_->has_tests() ? large(lane(whole_, most_tests_kind(whole_), at_limits_)) : Lane();
  Lane worst_ =
      large(lane(single_, worst_kind(single_, worst_names_),
                 single_.space->spec().answer_rules.empty() ? Asking::never : at_limits_));
  Lane heaviest_ = largest_ < kLeastScouted
                       ? Lane()
                       : large(lane(single_, heaviest_kind(single_, worst_names_, subject_),
                                    at_limits_, {.is_guided = true}));
  Lane own_ = packs_.cases ? with_own_answers(packed_kind(whole_, small_tests_, 4), 4)
                           : with_own_answers(mixed_kind(whole_, landmarks_, kEndless / 4));
  Lane own_extremes_ = with_own_answers(extreme_kind(single_));
};

std::string text_of_statement(const Problem& problem) {
  if (!problem.function || !problem.read_inputs) return problem.facts.statement;
  const SpecSources sources = problem.read_inputs().sources;
  return sources.description + "\n" + join(sources.constraints, "\n");
}

}  // namespace

Drawn draw_stages(const Problem& problem, const Space& space, const Drawing& drawing,
                  const Cancel& cancel) {
  Drawn drawn{.count = drawing.count.value_or(kEndless), .is_named = false};
  auto whole = std::make_shared<const Space>(space);
  const std::optional<Space> one = with_one_test(space);
  const auto single = one ? std::make_shared<const Space>(*one) : whole;
  // Where answers cannot be compared, that one test has none must not hide among other tests.
  if (problem.wrap_checker) whole = single;
  OracleCapacity capacity;
  try {
    if (problem.oracle) capacity = measure_capacity(*single, *problem.oracle, cancel);
  } catch (const ProblemFault& fault) {
    drawn.stages.push_back({std::make_unique<FaultyCases>(fault.what())});
    drawn.scope = "drawn cases";
    return drawn;
  }
  const values::Caps caps = capacity.caps;
  if (caps.size < values::Caps().size || caps.magnitude < INT64_MAX) {
    drawn.findings.push_back(
        {Finding::Level::note, "reference",
         note::SlowPast{
             caps.size < values::Caps().size ? std::optional(caps.size) : std::nullopt,
             caps.magnitude < INT64_MAX ? std::optional(caps.magnitude) : std::nullopt}});
  }
  const std::optional<std::uint64_t> all = values::count_of_all(*whole->plan, caps);
  const bool is_all_compared = problem.oracle && caps.magnitude == INT64_MAX;
  // With a slow reference, the clock must end the search.
  if (all && !drawing.count && (is_all_compared || !problem.oracle))
    drawn.count = *all + (is_all_compared ? 0 : kBeyondAll);
  drawn.scope = so_many_cases(drawn.count) + " drawn from the constraints";

  const std::shared_ptr<const SharedDrawing> shared(
      new SharedDrawing{{problem, whole, capacity, drawing.seed},
                        {problem, single, capacity, drawing.seed},
                        all,
                        text_of_statement(problem)});
  // For those who only want inputs, as `explain` does.
  drawn.stages.push_back({stretch_of(
      std::make_shared<DrawnSource>(shared->whole, stream_kind(shared->whole), Asking::in_bulk), 0,
      drawn.count)});
  drawn.stages_for = [shared, count = drawn.count](Subject& subject) {
    const Problem& its = shared->whole.problem;
    if (!its.oracle && !its.interactor && its.checker) {
      auto apart = std::make_shared<Space>(*shared->whole.space);
      if (!shared->has_tests()) apart->tests.clear();
      subject.own_answers = own_answers_of(subject.solution, apart);
    }
    return Schedule(shared, subject, count).stages();
  };
  return drawn;
}

}  // namespace gauntlet
