// Many layouts fit a few small samples. Each step has a cost that says how seldom problem setters
// write it, and a best-first search finds the cheapest steps that read all the samples. A value
// that no length accounts for costs most, so a[n] beats three scalars where n happens to be 3.
#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "checker/read/samples/steps.hpp"

namespace gauntlet::guess {
namespace {

constexpr int kMaxCost = 240;              // less than "any lines of anything"
constexpr std::size_t kLongSample = 1000;  // lines
constexpr int kMaxScalars = 8;
constexpr std::size_t kMaxDepth = 2;
constexpr std::size_t kMaxKindsOfQuery = 6;
// These bound the time and memory on samples that nothing fits.
constexpr std::size_t kMaxDrafts = 100'000;
constexpr std::int64_t kMaxLinesRead = 5'000'000;
constexpr std::int64_t kPasses = 20;  // over all the samples, besides

struct Draft {
  Steps steps;
  std::vector<Position> positions;  // one for each sample
  // The first step of the repeat that is open, if any, and the positions before it.
  std::size_t resume = 0;
  std::vector<Position> before;
};

// What the next step may build on.
struct Scope {
  std::vector<std::size_t> open;  // the repeats that have no end yet
  std::vector<int> variables;
  std::set<int> used;  // as a length
  int counter = -1;
  int next_variable = 0;
  bool is_in_tests = false;  // the outer repeat is over the first line's only number
};

Scope scope_of(const Steps& steps) {
  Scope scope;
  for (std::size_t at = 0; at < steps.size(); ++at) {
    const Step& step = steps[at];
    if (step.count) scope.used.insert({step.count->x, step.count->y});
    for (int k = 0; k < step.scalars; ++k) scope.variables.push_back(step.variable + k);
    if (step.is == Step::Is::repeat) scope.open.push_back(at);
    if (step.is == Step::Is::end) {
      std::erase_if(scope.variables,
                    [&](int id) { return id > steps[scope.open.back()].variable; });
      scope.open.pop_back();
    }
    scope.next_variable = step.variable + step.scalars + (step.is == Step::Is::repeat ? 1 : 0);
  }
  if (!scope.open.empty()) scope.counter = steps[scope.open.back()].variable;
  if (!scope.open.empty() && scope.open[0] == 1 && steps[0].scalars == 1 && !steps[0].count) {
    const Count rounds = steps[1].count.value_or(Count{});
    scope.is_in_tests = rounds.is == Count::Is::plus && rounds.number == 0;
  }
  // Within a test, their number counts nothing.
  if (scope.is_in_tests && steps.size() > 2) std::erase(scope.variables, 0);
  return scope;
}

// Lengths come before the other numbers, and each is first used in the order of its appearance.
std::vector<std::pair<Count, int>> counts_in(const Scope& scope) {
  using enum Count::Is;
  std::vector<std::pair<Count, int>> counts;
  int unused_before = 0;
  for (const int x : scope.variables) {
    const bool is_used = scope.used.contains(x);
    const int cost = is_used ? 4 + unused_before : 2 * unused_before++;
    counts.insert(counts.end(), {{{plus, x}, cost},
                                 {{plus, x, -1, -1}, cost + 9},
                                 {{plus, x, -1, 1}, cost + 24},
                                 {{times, x, -1, 2}, cost + 22},
                                 {{times, x, -1, 3}, cost + 30},
                                 {{power_of_two, x}, cost + 28},
                                 {{power_of_two, x, -1, -1}, cost + 36}});
    for (const int y : scope.variables) {
      if (x < y) counts.insert(counts.end(), {{{sum, x, y}, 36}, {{product, x, y}, 36}});
    }
    if (scope.counter > x) {
      counts.insert(counts.end(), {{{difference, x, scope.counter}, 24},
                                   {{difference, x, scope.counter, 1}, 24}});
    }
  }
  if (scope.counter >= 0) counts.push_back({{plus, scope.counter}, 24});
  return counts;
}

class Search {
 public:
  explicit Search(const std::vector<Sample>& samples) : samples_(samples) {
    for (const Sample& sample : samples) lines_read_ -= kPasses * std::ssize(sample);
  }

  std::optional<Steps> cheapest() {
    queue_.emplace(0, Draft{.positions = std::vector<Position>(samples_.size())});
    while (!queue_.empty() && queue_.size() < kMaxDrafts && lines_read_ < kMaxLinesRead) {
      const auto next = queue_.extract(queue_.begin());
      Draft& draft = next.mapped();
      const Scope scope = scope_of(draft.steps);
      if (scope.open.empty() && !draft.steps.empty() && is_at_the_end(draft)) return draft.steps;
      if (scope.open.empty() && !is_new(draft, scope)) continue;
      if (scope.open.empty()) draft.resume = draft.steps.size();
      if (scope.open.empty()) draft.before = draft.positions;
      offer_lines(draft, scope, next.key());
      offer_repeats(draft, scope, next.key());
    }
    return std::nullopt;
  }

 private:
  // Of a second line in each round. A problem with several tests in an input seldom needs a second
  // sample, and no list in a test is as long as their number.
  int cost_of_tests(const Step& first_line) const {
    return (samples_.size() == 1 ? 0 : 12) +
           (first_line.count && first_line.count->x == 0 ? 24 : 0);
  }

  bool is_at_the_end(const Draft& draft) const {
    return std::ranges::equal(draft.positions, samples_, {}, &Position::line, &Sample::size);
  }

  bool is_always_as_wide(const Draft& draft, int width) const {
    return std::ranges::equal(draft.positions, samples_,
                              [&](const Position& position, const Sample& sample) {
                                return position.is_skipping || position.line == sample.size() ||
                                       std::ssize(sample[position.line]) == width;
                              });
  }

  // A dearer way to the same lines, with no more variables, leads nowhere else.
  bool is_new(const Draft& draft, const Scope& scope) {
    std::vector<std::size_t> key = {scope.variables.size()};
    for (const Position& position : draft.positions) key.push_back(position.line);
    return seen_.insert(key).second;
  }

  // Queries start with one of a few small numbers or words, which decides how many values follow.
  bool are_queries_sound(const Steps& steps) {
    std::map<std::string_view, std::size_t> sizes;
    std::set<std::size_t> different;
    bool sound = true;
    for (const Sample& sample : samples_) {
      watch_all(steps, sample, [&](std::size_t step, const Tokens& tokens, const Variables&) {
        ++lines_read_;
        if (step != steps.size() - 2 || !sound) return;
        const std::int64_t tag = integer_in(tokens[0]).value_or(0);
        sound &= sizes.emplace(tokens[0], tokens.size()).first->second == tokens.size() &&
                 tag >= 0 && tag <= 9 && tokens.size() <= kMaxScalars &&
                 integer_in(tokens[0]).has_value() == integer_in(sizes.begin()->first).has_value();
        sound &= sizes.size() <= kMaxKindsOfQuery;
        different.insert(tokens.size());
      });
    }
    return sound && different.size() > 1;
  }

  // Whether a place in the repeat that was just closed holds numbers and also words.
  bool mixes_types(const Steps& steps, std::size_t repeat) {
    std::map<std::pair<std::size_t, int>, std::set<bool>> are_numbers;
    for (const Sample& sample : samples_) {
      if (sample.size() > kLongSample) continue;
      watch_all(steps, sample, [&](std::size_t step, const Tokens& tokens, const Variables&) {
        ++lines_read_;
        for (int at = 0; step > repeat && at < steps[step].scalars; ++at) {
          are_numbers[{step, at}].insert(std::isdigit(tokens[at].back() & 0xff) != 0);
        }
      });
    }
    return std::ranges::any_of(are_numbers,
                               [](const auto& place) { return place.second.size() > 1; });
  }

  void offer(const Draft& draft, const Step& step, int cost) {
    if (cost > kMaxCost) return;
    Draft longer{draft.steps, draft.before, draft.resume, draft.before};
    longer.steps.push_back(step);
    for (std::size_t at = 0; at < samples_.size(); ++at) {
      constexpr int kLinesToStart = 40;
      Position& position = longer.positions[at];
      const bool fits = run(longer.steps, draft.resume, samples_[at], position);
      lines_read_ +=
          kLinesToStart + static_cast<std::int64_t>(position.line - draft.before[at].line);
      if (!fits) return;
    }
    if (std::ranges::all_of(longer.positions, &Position::is_skipping)) return;
    const bool ends_queries = step.is == Step::Is::end && draft.steps.back().is == Step::Is::query;
    if (ends_queries && !are_queries_sound(longer.steps)) return;
    if (step.is == Step::Is::end && mixes_types(longer.steps, draft.resume)) cost += 40;
    queue_.emplace(cost, std::move(longer));
  }

  void offer_lines(const Draft& draft, const Scope& scope, int cost) {
    using enum Step::Is;
    if (!draft.steps.empty() && draft.steps.back().is == query) return;
    std::size_t at = 0;
    while (at < samples_.size() &&
           (draft.positions[at].is_skipping || draft.positions[at].line == samples_[at].size())) {
      ++at;
    }
    if (at == samples_.size()) return;
    const int width = static_cast<int>(samples_[at][draft.positions[at].line].size());
    const int id = scope.next_variable;
    const bool is_first_in_repeat = !draft.steps.empty() && draft.steps.back().is == repeat;
    // A second line in a repeat is rare, unless the repeat is over whole tests.
    const bool is_in_test = scope.is_in_tests && scope.open.size() == 1;
    if (!scope.open.empty() && !is_first_in_repeat && !is_in_test) cost += 12;
    if (is_in_test && draft.steps.size() == 3) cost += cost_of_tests(draft.steps[2]);

    const bool is_usual =
        is_first_in_repeat || (is_in_test && (width == 1 || width == draft.steps[2].scalars));
    const int per_scalar = is_usual ? 4 : draft.steps.empty() ? 2 : 12;
    if (width <= kMaxScalars) offer(draft, {line, width, {}, id}, cost + 4 + per_scalar * width);
    offer(draft, {line, 0, Count{Count::Is::number, -1, -1, width}, id}, cost + 60);
    offer(draft, {line, 0, Count{}, id}, cost + 110);
    // A list that is equally short in every sample is probably none.
    if (width <= 4 && samples_.size() > 1 && is_always_as_wide(draft, width)) cost += 13;
    for (const auto& [count, extra] : counts_in(scope)) {
      const auto size = count.value(draft.positions[at].variables);
      if (size == width || size == 0) offer(draft, {line, 0, count, id}, cost + 11 + extra);
      if (size == width - 1) offer(draft, {line, 1, count, id}, cost + 45 + extra);
    }
    for (int scalars = 1; scalars <= std::min(width, 3); ++scalars) {
      const Count own{Count::Is::plus, id + scalars - 1};
      offer(draft, {line, scalars, own, id}, cost + 18 + 6 * scalars);
    }
    if (is_first_in_repeat) offer(draft, {query, 0, {}, id}, cost + 40);
  }

  void offer_repeats(const Draft& draft, const Scope& scope, int cost) {
    using enum Step::Is;
    const int id = scope.next_variable;
    if (!draft.steps.empty() && draft.steps.back().is == repeat) return;
    if (!scope.open.empty()) offer(draft, {end, 0, {}, id}, cost);
    const std::size_t depth = scope.open.size() - (scope.is_in_tests ? 1 : 0);
    if (depth == kMaxDepth) return;
    if (!draft.steps.empty() && draft.steps.back().is == query) return;
    cost += depth == 0 ? 2 : 14;
    if (scope.is_in_tests && draft.steps.size() == 3) cost += cost_of_tests(draft.steps[2]);
    for (const auto& [count, extra] : counts_in(scope)) {
      if (count.x != scope.counter) offer(draft, {repeat, 0, count, id}, cost + extra);
    }
    if (!scope.open.empty()) return;
    const auto left = static_cast<std::int64_t>(samples_[0].size() - draft.positions[0].line);
    if (left > 2) offer(draft, {repeat, 0, Count{Count::Is::number, -1, -1, left}, id}, cost + 56);
    offer(draft, {repeat, 0, Count{}, id}, cost + 130);
  }

  const std::vector<Sample>& samples_;
  std::multimap<int, Draft> queue_;  // by cost, and then by age
  std::set<std::vector<std::size_t>> seen_;
  std::int64_t lines_read_ = 0;
};

}  // namespace

std::optional<Steps> find_steps(const std::vector<Sample>& samples) {
  return Search(samples).cheapest();
}

}  // namespace gauntlet::guess
