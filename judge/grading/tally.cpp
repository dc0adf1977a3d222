#include "judge/grading/tally.hpp"

namespace gauntlet {
namespace {

// Three significant digits, so that a plot of any number of cases stays small.
std::uint64_t size_class(std::uint64_t size) {
  return size < 10'000 ? size : size_class(size / 100) * 100;
}

template <class Number>
void raise(Number& most, const Number& value) {
  most = std::max(most, value);
}

}  // namespace

void Tally::count(const Case& test, const Run& run, bool keep) {
  measures.cases += test.tests;
  raise(measures.slowest_seconds, {run.cpu_seconds});
  raise(measures.peak_bytes, run.peak_bytes);
  time(test.size, run.cpu_seconds);
  const bool is_checked = test.answer || run.transcript;  // an interactor needs no answer
  unchecked += is_checked ? 0 : test.tests;
  undecided += run.judgement.reason.is<reason::Undecided>() ? test.tests : 0;
  if (run.verdict() == Verdict::AC) pass(test.size, is_checked);
  take_note(run);
  if (!keep) return;
  by_case.push_back({test.name, run.judgement, run.cpu_seconds, test.group});
  if (!is_checked) by_case.back().unchecked_output = run.output.head(kMaxShownBytes);
}

void Tally::take_note(const Run& run) {
  if (!note && run.verdict() == Verdict::AC) note = run.judgement.note;
}

void Tally::time(const Size& size, double seconds) {
  raise(measures.timings[size_class(size.amount)], seconds);
}

void Tally::append(Tally later) {
  measures.cases += later.measures.cases;
  raise(measures.slowest_seconds, later.measures.slowest_seconds);
  raise(measures.peak_bytes, later.measures.peak_bytes);
  for (const auto& [size, seconds] : later.measures.timings) raise(measures.timings[size], seconds);
  std::ranges::move(later.by_case, std::back_inserter(by_case));
  unchecked += later.unchecked;
  undecided += later.undecided;
  for (const auto& [gap, count] : later.gaps) gaps[gap] += count;
  if (!note) note = std::move(later.note);
  pass(later.largest, false);
  pass(later.largest_compared, true);
}

bool Tally::is_too_thin() const {
  // A strict validator leaves fair cases. A reference that nearly always fails is itself at fault,
  // unless it has answered many: few drawn inputs may have the answer that is promised.
  constexpr std::uint64_t kMostUnansweredPerCase = 9, kManyAnswers = 200;
  const std::uint64_t answered = measures.cases - unchecked;
  const std::uint64_t unanswered = gaps.contains(Gap::unanswered) ? gaps.at(Gap::unanswered) : 0;
  return (measures.cases == 0 && !gaps.empty()) ||
         (answered < kManyAnswers && unanswered > kMostUnansweredPerCase * answered);
}

std::vector<Note> Tally::notes() const {
  std::vector<Note> notes;
  if (note) notes.push_back(*note);
  if (unchecked > 0) notes.emplace_back(note::Unchecked{unchecked});
  if (undecided > 1) notes.emplace_back(say(Says::undecided, count_of(undecided, "case")));
  for (const auto& [gap, count] : gaps) {
    if (gap == Gap::invalid)
      notes.emplace_back(say(Says::cases_invalid, count_of(count, "drawn case")));
    if (gap == Gap::unanswered)
      notes.emplace_back(say(Says::cases_unanswered, count_of(count, "drawn case")));
  }
  return notes;
}

}  // namespace gauntlet
