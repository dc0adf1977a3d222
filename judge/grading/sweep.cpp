#include "judge/grading/sweep.hpp"

#include <numeric>

#include "checker/spec/wire.hpp"
#include "judge/base/clock.hpp"
#include "judge/base/frames.hpp"
#include "judge/grading/runner.hpp"

namespace gauntlet {
namespace {

constexpr std::uint64_t kProgramBlock = 4;
constexpr std::uint64_t kFunctionBlock = 160;
// Short blocks first share out a short run; long ones later pay for starting a process.
constexpr std::uint64_t kLongBlocks[] = {2048, 16384, 65536};
constexpr std::uint64_t kBlocksOfEachLength = 8;

// A batch fits a pipe's buffer, and ends soon enough to show progress.
constexpr std::size_t kBatchBytes = 48 << 10;
constexpr double kBatchSeconds = 0.02;

bool is_batched(const Solution& solution, const Sweep& sweep) {
  return solution.is_function() && sweep.pace >= Pace::batched;
}

std::uint64_t block_start(std::uint64_t block, const Solution& solution, const Sweep& sweep) {
  if (sweep.block == 1) return sweep.from + block;
  if (!is_batched(solution, sweep)) {
    return sweep.from + block * (solution.is_function() ? kFunctionBlock : kProgramBlock);
  }
  std::uint64_t start = sweep.from;
  if (sweep.block > 0) return start + block * sweep.block;
  for (const std::uint64_t& length : kLongBlocks) {
    const bool is_longest = &length == std::end(kLongBlocks) - 1;
    const std::uint64_t blocks = is_longest ? block : std::min(block, kBlocksOfEachLength);
    start += blocks * length;
    block -= blocks;
  }
  return start;
}

struct Block {
  const Solution& solution;
  const Sweep& sweep;
  std::uint64_t begin;
  std::uint64_t end;
  const std::function<void(std::uint64_t)>& advance;
  const Cancel& cancel;
  Swept swept;
  // The cases before this one run whatever the time: the first, and those of a batch that has
  // begun.
  std::uint64_t pending = sweep.from + (sweep.spares_the_first ? 1 : 0);
  // How the process of a batch ended, and the first of that batch's cases.
  std::optional<Run> batch_end;
  std::uint64_t batch_began_at = 0;
  double batch_seconds = 0;  // of those cases, one by one

  bool goes_on(std::uint64_t index) const {
    return !swept.failed && (index < pending || now() < sweep.deadline.to_begin);
  }

  Cancel cancel_for(std::uint64_t index) const {
    if (index < pending) return cancel;
    return [this] { return (cancel && cancel()) || now() > sweep.deadline.to_answer; };
  }

  bool passes_over(const Case& test, const Run& run) const {
    return run.verdict() == Verdict::AC || sweep.known.contains(run.verdict()) ||
           (sweep.excuses && sweep.excuses(test, run));
  }

  void finish(Runner& runner) {
    Run last;
    runner.executor().finish(last);
    std::int64_t& peak = swept.tally.measures.peak_bytes;
    peak = std::max(peak, last.peak_bytes);
  }

  void run_one(Runner& runner, std::uint64_t index, std::uint64_t process_began_at) {
    const CaseOrGap found = sweep.cases.at(index, cancel_for(index));
    const Case* test = std::get_if<Case>(&found);
    const bool is_of_the_batch = index >= batch_began_at && index < pending;
    if (test == nullptr) {
      // The batch may have ended on just this case, which does not count.
      if (is_of_the_batch && std::get<Gap>(found) != Gap::undrawn) batch_end.reset();
      return void(++swept.tally.gaps[std::get<Gap>(found)]);
    }
    Run run = runner.run(*test, cancel);
    if (run.verdict() != Verdict::AC) batch_end.reset();
    if (is_of_the_batch) batch_seconds += run.cpu_seconds;
    if (passes_over(*test, run)) {
      swept.tally.count(*test, run, sweep.pace == Pace::recorded);
    } else {
      swept.failed = {index, process_began_at, std::move(run)};
    }
  }

  // A batch may pass a limit that none of its cases does, so only a crash counts, or a time far
  // beyond that of its cases together.
  bool batch_failed_by_chance() const {
    return batch_end && (batch_end->verdict() == Verdict::RTE ||
                         (batch_end->verdict() == Verdict::TLE &&
                          is_far_within(batch_seconds, solution.limits)));
  }

  void run_one_by_one(std::uint64_t already_told) {
    Runner runner(solution);
    std::uint64_t process_began_at = begin;
    for (std::uint64_t index = begin; index < end && goes_on(index); ++index) {
      if (runner.executor().is_fresh()) process_began_at = index;
      const std::uint64_t before = swept.tally.measures.cases;
      try {
        run_one(runner, index, process_began_at);
      } catch (const ProblemFault& fault) {
        swept.failed = {index, index, {{Verdict::JE, fault.what()}}};
      }
      if (index - begin >= already_told) advance(swept.tally.measures.cases - before);
      if (index + 1 == pending && !swept.failed && batch_failed_by_chance())
        swept.failed = {index, begin, std::move(*batch_end), true};
    }
    finish(runner);
  }

  // Equal bytes accept at once, and all others go to the Checker. Returns how many cases passed.
  std::uint64_t check_batch(std::uint64_t first, const Batch& batch, std::string_view frames) {
    if (frames == batch.answers) return batch.positions.size();
    std::string_view requests = batch.requests;
    std::string_view answers = batch.answers;
    std::uint64_t passed = 0;
    for (const std::uint32_t position : batch.positions) {
      const std::string_view request = take_frame(requests).value();
      const std::string_view got = take_frame(frames).value();
      const std::optional<std::string_view> answer = take_frame(answers);
      if (answer ? got != *answer : !got.starts_with(static_cast<char>(wire::Status::value))) {
        const CaseOrGap found =
            sweep.cases.unpack(first + position, request, answer.value_or(""), cancel);
        const Case* test = std::get_if<Case>(&found);
        if (test == nullptr) {
          ++swept.tally.gaps[std::get<Gap>(found)];
          continue;
        }
        Run run = judged(run_from_frame(got, solution.problem.function->signature), solution, *test,
                         cancel);
        swept.tally.take_note(run);
        if (!passes_over(*test, run)) {
          swept.failed = {first + position, begin, std::move(run)};
          break;
        }
        swept.tally.undecided += run.judgement.reason.is<reason::Undecided>();
      }
      ++passed;
    }
    return passed;
  }

  void time_sample(Runner& timer, std::uint64_t index) {
    const CaseOrGap found = sweep.cases.at(index, cancel);
    if (const Case* test = std::get_if<Case>(&found)) {
      swept.tally.time(test->size, timer.run(*test, cancel).cpu_seconds);
    }
  }

  // Returns false if the cases need a closer look. A batch within the limits for one case shows
  // that each of its cases is.
  bool run_in_batches() {
    Runner runner(solution);
    Runner timer(solution);
    Batch batch;
    std::vector<std::uint64_t> indexes;
    std::uint64_t length = 16;
    for (std::uint64_t first = begin; first < end && goes_on(first); first += indexes.size()) {
      indexes.resize(std::min(length, end - first));
      std::iota(indexes.begin(), indexes.end(), first);
      batch.clear();
      const double began = now();
      if (!sweep.cases.pack(indexes, batch, cancel_for(first))) return false;
      pending = first + indexes.size();
      BatchRun ran = runner.executor().run_batch(batch, cancel).value();
      if (ran.end) {
        batch_end = std::move(ran.end);
        batch_began_at = first;
        return false;
      }
      const double room = std::min(
          {8.0, kBatchSeconds / (now() - began), 1.0 * kBatchBytes / (batch.requests.size() + 1)});
      length = std::max<std::uint64_t>(1, length * room);

      const std::uint64_t passed = check_batch(first, batch, ran.frames);
      swept.tally.measures.cases += passed;
      if (batch.answers.empty()) swept.tally.unchecked += passed;
      advance(passed);
      if (swept.failed) break;
      swept.tally.pass(batch.largest, !batch.answers.empty());
      if (sweep.pace == Pace::sampled) {
        for (const std::uint64_t index : {first, first + batch.largest_at})
          time_sample(timer, index);
      }
    }
    finish(runner);
    return true;
  }

  void run() {
    try {
      if (is_batched(solution, sweep) && run_in_batches()) return;
    } catch (const ProblemFault&) {
      // Taken one by one, the cases show which of them it came from.
    }
    run_one_by_one(std::exchange(swept, {}).tally.measures.cases);
  }
};

}  // namespace

Swept run_sweep(const Solution& solution, const Sweep& sweep, Slots& slots,
                const std::function<void(std::uint64_t)>& advance, const Cancel& cancel) {
  const std::uint64_t size = sweep.cases.size();
  std::uint64_t blocks = 1;  // at least as many as there are
  while (block_start(blocks, solution, sweep) < size) blocks *= 2;
  Swept total;
  const auto work = [&](std::uint64_t index, const Cancel& dropped) -> Piece {
    const std::uint64_t begin = block_start(index, solution, sweep);
    const std::uint64_t end = std::min(block_start(index + 1, solution, sweep), size);
    Block block{solution, sweep, begin, end, advance, dropped};
    if (begin >= size || !block.goes_on(begin) || (cancel && cancel())) return {[] {}, true};
    try {
      const Slots::Held slot(slots, 1, dropped);
      block.run();
    } catch (const Cancelled&) {
      block.swept.failed.reset();  // what it had passed still counts, unless it is dropped
    }
    const bool is_last = block.swept.failed.has_value();
    return {[&total, swept = std::move(block.swept)] {
              total.tally.append(swept.tally);
              total.failed = swept.failed;
            },
            is_last};
  };
  in_order(blocks, slots.count(), work, cancel);
  return total;
}

}  // namespace gauntlet
