#include "judge/grading/grader.hpp"

#include "judge/base/clock.hpp"
#include "judge/grading/runner.hpp"
#include "judge/grading/shown_run.hpp"
#include "judge/grading/shrink.hpp"

namespace gauntlet {
namespace {

constexpr double kProgressSeconds = 0.08;

Failure failure_of(const Problem& problem, const Confirmation& confirmed,
                   const Counterexample& smallest) {
  const Case& original = confirmed.found.calls.back();
  const Case& test = smallest.calls.back();
  Failure failure{.name = original.name,
                  .original_size = original.size,
                  .size = test.size,
                  .shrunk = test.input.head(kMaxShownBytes) != original.input.head(kMaxShownBytes),
                  .run = shown_run(problem, test, smallest.run),
                  .repeats = confirmed.repeats,
                  .evidence = confirmed.evidence,
                  .caveats = test.group->caveats,
                  .unchecked = unchecked_in(problem, smallest, {})};
  failure.is_certain =
      failure.unchecked.empty() || unchecked_in(problem, confirmed.found, {}).empty();
  if (confirmed.evidence == Evidence::overflow) {
    const auto& ended = *smallest.run.judgement.reason.as<reason::Ended>();
    failure.unchecked.push_back({OpenRule::Kind::sanitizers, report_of(ended)});
    failure.is_certain = false;
  }
  if (smallest.may_shrink_further) failure.caveats.emplace_back(say(Says::may_shrink_further));
  for (const Case& earlier : std::span(smallest.calls).first(smallest.calls.size() - 1)) {
    failure.earlier_calls.push_back(shown_run(problem, earlier, {}));
  }
  return failure;
}

}  // namespace

void Grader::advance(std::uint64_t cases) {
  const std::uint64_t done = done_ += cases;
  if (cases > 0 && now() < shown_at_ + kProgressSeconds) return;
  shown_at_ = now();
  show_(Activity::judging, done, planned_cases);
}

std::optional<Confirmation> Grader::next_failure(Sweep& sweep) {
  while (sweep.from < sweep.cases.size()) {
    done_ = tally_.measures.cases;
    advance(0);
    auto [tally, failed] = run_sweep(
        solution, sweep, slots_, [this](std::uint64_t cases) { advance(cases); }, cancel_);
    tally_.append(std::move(tally));
    throw_if(cancel_);
    if (!failed) break;

    show_(Activity::confirming, 0, 0);
    Confirmation confirmed = confirm(solution, sweep.cases, *failed, slots_, cancel_);
    const std::vector<Case>& calls = confirmed.found.calls;
    const Run& run = confirmed.found.run;
    if (!calls.empty()) tally_.count(calls.back(), run, sweep.pace == Pace::recorded);
    memory_grows_ = memory_grows_ || confirmed.memory_grows;
    sweep.from = failed->index + 1;
    if (run.verdict() != Verdict::AC) return confirmed;
  }
  return std::nullopt;
}

std::optional<Confirmation> Grader::sanitized_failure(const CaseSource& cases) {
  if (!solution.is_function()) return std::nullopt;
  const std::unique_ptr<CaseSource> small = small_cases_of(cases);
  Sweep sweep{*small, Pace::batched};
  std::optional<Confirmation> failure = next_sanitized(sweep);
  if (!failure || failure->found.run.verdict() == Verdict::RTE) return failure;
  sanitizers_note_ = note::NotSanitized{Verdict::WA};
  return std::nullopt;
}

std::optional<Confirmation> Grader::next_sanitized(Sweep& sweep) {
  if (!sanitized_.is_possible() || sweep.from >= sweep.cases.size()) return std::nullopt;
  const Cancel is_late = [&] { return (cancel_ && cancel_()) || now() > sweep.deadline.to_answer; };
  try {
    const std::optional<Solution> checked = sanitized_.beside(solution, is_late);
    if (!checked) {
      sanitizers_note_ = note::NotSanitized{};
      return std::nullopt;
    }
    const Swept swept = run_sweep(
        *checked, sweep, slots_, [](std::uint64_t) {}, is_late);
    sanitized_cases += swept.tally.measures.cases;
    throw_if(cancel_);
    if (!swept.failed) return std::nullopt;
    sweep.from = swept.failed->index + 1;
    Confirmation confirmed = confirm(*checked, sweep.cases, *swept.failed, slots_, cancel_);
    confirmed.is_sanitized = true;
    const Verdict verdict = confirmed.found.run.verdict();
    if (verdict == Verdict::RTE || verdict == Verdict::WA) return confirmed;
    sanitizers_note_ = note::NotSanitized{swept.failed->run.verdict()};
  } catch (const Cancelled&) {
    throw_if(cancel_);
  }
  return std::nullopt;
}

// A crash gets their report in place of a bare signal, and a function's wrong answer a note.
void Grader::ask_the_sanitizers(Counterexample& found, const std::string& file) {
  const Verdict verdict = found.run.verdict();
  if (verdict != Verdict::RTE && (verdict != Verdict::WA || !solution.is_function())) return;
  try {
    const std::optional<Solution> checked = sanitized_.beside(solution, cancel_);
    if (!checked) return;
    const Slots::Held slot(slots_, 1, cancel_);
    Run run = run_watched(*checked, found.calls, cancel_);
    name_the_line(run, file);
    auto* ended = run.judgement.reason.as<reason::Ended>();
    if (run.verdict() != Verdict::RTE || ended == nullptr || ended->place.empty()) return;
    if (verdict == Verdict::WA) {
      found.run.judgement.note = say(Says::crashes_sanitized, report_of(*ended));
      return;
    }
    auto* plain = found.run.judgement.reason.as<reason::Ended>();
    if (plain != nullptr && ended->error_line.empty()) {
      plain->place = ended->place;  // of an abort they know only the line
      return;
    }
    if (plain != nullptr) ended->end = plain->end;
    found.run = std::move(run);
  } catch (const Cancelled&) {
    return;  // the failure stands without it
  }
}

// A bare signal says nothing of its line.
CrashSite Grader::crash_site(const Confirmation& failure, const Result& result) const {
  const Run& run = failure.found.run;
  const bool is_bare = run.verdict() == Verdict::RTE && !failure.is_sanitized &&
                       !result.expectation && lines_named(run.errors, result.file).empty();
  try {
    return {result.file, is_bare ? sanitized_.beside(solution, cancel_) : std::nullopt};
  } catch (const Cancelled&) {
    return {result.file};
  }
}

Run Grader::run_alone(const Case& test) {
  const Slots::Held held(slots_, slots_.count(), cancel_);
  advance(0);
  Run run = run_watched(solution, {&test, 1}, cancel_);
  tally_.count(test, run, false);
  return run;
}

void Grader::conclude(const std::optional<Confirmation>& failure, const Settings& settings,
                      Result& result) {
  tally_.measures.wall_seconds = result.measures.wall_seconds;
  result.measures = tally_.measures;
  result.by_case = std::move(tally_.by_case);
  std::ranges::move(tally_.notes(), std::back_inserter(result.notes));
  if (memory_grows_) result.notes.emplace_back(say(Says::memory_grows));
  if (sanitizers_note_) result.notes.push_back(*sanitizers_note_);
  if (!failure) {
    if (result.reach == Reach::whole && tally_.is_too_thin())
      result.judgement = {Verdict::JE, reason::TooFewCases{}};
    return;
  }

  // It is of an output that passed, and would be taken for one on the counterexample.
  if (result.searched)
    std::erase_if(result.notes, [](const Note& note) { return note.is<note::OnlyDiffers>(); });
  Counterexample smallest = failure->found;
  if (settings.shrink && failure->repeats && !smallest.calls.empty()) {
    show_(Activity::shrinking, 0, 0);
    smallest = shrink(failure->is_sanitized ? sanitized_.beside(solution, {}).value() : solution,
                      std::move(smallest), crash_site(*failure, result),
                      failure->oracle ? failure->oracle.get() : solution.problem.oracle.get(),
                      slots_, cancel_);
  }
  if (failure->is_sanitized || solution.problem.build.sanitize) {
    name_the_line(smallest.run, result.file);
  } else if (!smallest.calls.empty() && !result.expectation) {
    ask_the_sanitizers(smallest, result.file);
  }
  result.judgement = smallest.run.judgement;
  // A case that passed in the plain build has failed after all.
  for (CaseResult& each : result.by_case) {
    if (!smallest.calls.empty() && each.name == smallest.calls.back().name)
      each.judgement = result.judgement;
  }
  if (smallest.calls.empty()) {
    if (!failure->repeats) result.notes.emplace_back(say(Says::failed_once));
    return;
  }
  const Problem& problem = solution.problem;
  result.failure = failure_of(problem, *failure, smallest);
  if (result.judgement.verdict == Verdict::JE) return;
  if (is_limit(result.judgement.verdict) && smallest.calls.size() == 1 &&
      tally_.largest.amount > 0) {
    result.failure->largest_passed = tally_.largest;
  }
  if (!settings.save) return;
  // A stored case that is invalid would give false verdicts for good.
  if (result.is_only_possible()) {
    result.notes.emplace_back(say(Says::not_saved));
  } else {
    result.failure->saved_as =
        problem.save(result.failure->unchecked.empty() ? smallest.calls : failure->found.calls);
  }
}

}  // namespace gauntlet
