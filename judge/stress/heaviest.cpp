#include "judge/stress/heaviest.hpp"

#include <map>

namespace gauntlet {
namespace {

constexpr std::int64_t kScoutedSize = 200, kGrowth = 4;
// Of kGrowth times the size, n log n takes five times the work, and n^2 sixteen.
constexpr std::uint64_t kLeastRatio = 7;
constexpr std::uint64_t kWorkOfABatch = 2 * kMostTracedWork;
constexpr std::size_t kGrown = 4;

class Scout {
 public:
  Scout(DrawingContext context, std::vector<std::string_view> worst_names, Subject& subject)
      : context_(std::move(context)), worst_names_(std::move(worst_names)), subject_(subject) {}

  std::optional<Made> make(std::uint64_t index, Values& input, const Cancel& cancel) {
    Tracer* tracer = subject_.tracer(cancel);
    std::unique_lock lock(mutex_);
    if (tracer != nullptr && !found_.contains(index))
      found_.emplace(index, heaviest_of_batch(index, *tracer, cancel));
    const std::optional<std::uint64_t> pattern = found_[index];
    lock.unlock();
    if (!pattern || !draw(*pattern, values::kMostElements, input)) return std::nullopt;
    return Made{"the most work"};
  }

 private:
  bool draw(std::uint64_t pattern, std::int64_t size, Values& input) const {
    const aim::Request request{
        *context_.space->plan, {size}, derive_seed(context_.seed + 4, pattern)};
    const std::uint64_t nth = pattern / 4, names = worst_names_.size();
    input.clear();
    return (pattern % 4 == 3 && names > 0 &&
            aim::draw_worst(request, worst_names_[nth % names], input, nth / names)) ||
           aim::draw_pattern(request, input);
  }

  std::optional<std::uint64_t> heaviest_of_batch(std::uint64_t batch, Tracer& tracer,
                                                 const Cancel& cancel) {
    const auto work_at = [&](std::uint64_t pattern, std::int64_t size) -> std::uint64_t {
      Values input;
      if (!draw(pattern, size, input)) return 0;
      return tracer.run(context_.space->case_of("", input), kMostTracedWork, cancel).work;
    };
    // A program in Python takes long to start.
    const std::uint64_t count =
        subject_.solution.is_function() || subject_.solution.program.is_native ? 96 : 24;
    const std::int64_t size =
        std::min(kScoutedSize, values::largest_size(*context_.space->plan) / kGrowth);
    std::multimap<std::uint64_t, std::uint64_t, std::greater<>> by_work;
    for (std::uint64_t nth = 0, total = 0; nth < count && total < kWorkOfABatch; ++nth)
      total += by_work.emplace(work_at(batch * count + nth, size), batch * count + nth)->first;
    std::optional<std::uint64_t> heaviest;
    std::uint64_t most = 0;
    std::size_t grown = 0;
    for (const auto& [work, pattern] : by_work) {
      const std::uint64_t more = work >= kMostTracedWork ? work : work_at(pattern, size * kGrowth);
      if (more >= kMostTracedWork) return pattern;
      if (more > most && more > kLeastRatio * work) heaviest = pattern, most = more;
      if (++grown == kGrown) break;
    }
    return heaviest;
  }

  DrawingContext context_;
  std::vector<std::string_view> worst_names_;
  Subject& subject_;
  std::mutex mutex_;
  std::map<std::uint64_t, std::optional<std::uint64_t>> found_;  // the pattern of each batch
};

}  // namespace

InputKind heaviest_kind(const DrawingContext& context, std::vector<std::string_view> worst_names,
                        Subject& subject) {
  return std::bind_front(&Scout::make,
                         std::make_shared<Scout>(context, std::move(worst_names), subject));
}

}  // namespace gauntlet
