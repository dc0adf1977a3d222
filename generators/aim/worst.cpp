// The known worst cases. Those of lists and numbers are drawn in place; those of graphs replace
// drawn edges.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "checker/spec/facts.hpp"
#include "generators/aim/aim.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::aim {
namespace {

using Keys = std::vector<std::int64_t>;

// A shorter list takes no time even if it takes quadratic time. A search of paths may be
// exponential.
constexpr std::int64_t kLeastKeys = 5000, kLeastEdges = 40;

// libstdc++'s tables have these sizes, and a number is its own hash.
constexpr std::int64_t kBuckets[] = {541, 1109, 2357, 5087, 10273, 20753, 42043, 85229, 172933};

// Other keys grow the table to the size at which the longest chain is walked the most often.
Keys one_bucket(std::int64_t count, std::int64_t most) {
  Keys best;
  std::int64_t best_steps = 0;
  for (const std::int64_t buckets : kBuckets) {
    const std::int64_t others = buckets / 2, chain = std::min(most / buckets, others - 1);
    if (chain * (count - others) <= best_steps) continue;
    best_steps = chain * (count - others);
    best.resize(count);
    for (std::int64_t at = 0; at < count; ++at)
      best[at] = at < others ? at + 1 : ((at - others) % chain + 1) * buckets;
  }
  return best;
}

Keys sums_in_one_bucket(std::int64_t count, std::int64_t most) {
  const auto* past = std::ranges::upper_bound(kBuckets, std::min(count, most));
  return past == kBuckets ? Keys() : Keys(count, past[-1]);
}

// Java's HashMap folds a hash's upper half onto its lower.
Keys one_bin(std::int64_t count, std::int64_t most) {
  const std::int64_t different = std::min<std::int64_t>(most / 0x10001, 0x7FFF);
  Keys keys(different == 0 ? 0 : count);
  for (std::int64_t at = 0; at < std::ssize(keys); ++at) keys[at] = (at % different + 1) * 0x10001;
  return keys;
}

// CPython's tables use open addressing. Small keys take the first `taken` slots that one more key
// probes, `run` neighbours at a time, and then that key comes again and again.
Keys long_probe(std::int64_t count, std::int64_t slots, std::int64_t taken, std::int64_t run) {
  const std::int64_t victim = slots + 1;
  std::vector<bool> is_taken(slots);
  Keys keys;
  for (std::int64_t slot = 1, perturb = victim; std::ssize(keys) < taken;) {
    for (std::int64_t at = slot; at < slot + (slot + run <= slots ? run : 1); ++at) {
      if (!is_taken[at]) keys.push_back(at == 0 ? slots : at);
      is_taken[at] = true;
    }
    perturb >>= 5;
    slot = (5 * slot + 1 + perturb) % slots;
  }
  keys.resize(count, victim);
  return keys;
}

// A dict doubles when two thirds are full.
Keys dict_probe(std::int64_t count, std::int64_t most) {
  std::int64_t slots = 8;
  while (2 * slots < most && slots < count) slots *= 2;
  return long_probe(count, slots, std::clamp(count / 2, slots / 3 + 1, slots * 3 / 5), 1);
}

// A set grows fourfold when three fifths are full, until it has 2^17 slots.
Keys set_probe(std::int64_t count, std::int64_t most) {
  std::int64_t slots = 8;
  while (4 * slots < most && slots < count && slots < 1 << 17) slots *= 4;
  return long_probe(count, slots, std::min(count / 2 + slots / 16, slots / 2), 10);
}

// The middle element is the greatest, at each level.
Keys against_the_middle(std::int64_t count, std::int64_t /*most*/) {
  Keys keys(count);
  std::iota(keys.begin(), keys.end(), 1);
  for (std::int64_t at = 2; at < count; ++at) std::swap(keys[at], keys[at / 2]);
  return keys;
}

// Musser's sequence, against the median of the first, the middle and the last.
Keys against_the_median(std::int64_t count, std::int64_t /*most*/) {
  const std::int64_t half = count / 4 * 2;
  Keys keys(count);
  std::iota(keys.begin(), keys.end(), 1);
  for (std::int64_t nth = 1; nth <= half; ++nth) {
    keys[nth - 1] = nth % 2 == 1 ? nth : half + nth - 1;
    keys[half + nth - 1] = 2 * nth;
  }
  return keys;
}

// Each of these is the largest of its kind up to a number of at least 4.
std::int64_t prime_up_to(std::int64_t most) {
  while (!facts::is_prime(most)) --most;
  return most;
}

std::int64_t square_of_a_prime_up_to(std::int64_t most) {
  const std::int64_t root = prime_up_to(static_cast<std::int64_t>(std::sqrt(Number(most))));
  return root * root;
}

// A multiple of the largest superior highly composite number.
std::int64_t many_divisors_up_to(std::int64_t most) {
  std::int64_t product = 1;
  for (const int factor :
       {2, 3, 2, 5, 2, 3, 7, 2, 11, 13, 2, 3, 5, 17, 19, 2, 23, 7, 29, 3, 31, 2, 37, 41}) {
    if (product > most / factor) break;
    product *= factor;
  }
  return most / product * product;
}

struct Edge {
  std::int64_t from, to;
  std::int64_t weight;  // above the least
};
struct GraphRoom {
  std::int64_t vertices, edges, weight;
};
using Edges = std::vector<Edge>;

// A path in order, and then ever longer steps along it, which make exponentially many ways.
Edges band(GraphRoom room) {
  Edges edges;
  for (std::int64_t step = 1; step < room.vertices && std::ssize(edges) < room.edges; ++step) {
    for (std::int64_t from = 0; from + step < room.vertices; ++from)
      edges.push_back({from, from + step, step == 1 ? 0 : room.weight});
  }
  return edges;
}

// Each round of Bellman and Ford's method gets one edge further.
Edges band_backwards(GraphRoom room) {
  Edges edges = band(room);
  std::reverse(edges.begin(), edges.begin() + std::min(std::ssize(edges), room.edges));
  return edges;
}

// Each vertex of a path offers a hub a shorter way, and the hub has many neighbours to tell. That
// is quadratic for a queue, and for a heap whose stale entries are not skipped.
Edges hub(GraphRoom room) {
  const std::int64_t centre =
      std::min({room.edges - room.vertices + 2, room.vertices / 2, room.weight / 3});
  if (centre < kLeastEdges) return {};
  Edges edges;
  for (std::int64_t at = 0; at < centre; ++at) {
    edges.push_back({at, centre, 3 * (centre - at)});
    if (at + 1 < centre) edges.push_back({at, at + 1, 0});
  }
  for (std::int64_t leaf = centre + 1; leaf < room.vertices; ++leaf)
    edges.push_back({centre, leaf, room.weight});
  for (const Edge& edge : band({room.vertices - centre - 1, room.edges - std::ssize(edges), 0}))
    edges.push_back({centre + 1 + edge.from, centre + 1 + edge.to, room.weight});
  return edges;
}

struct WorstCase {
  std::string_view name;
  std::string_view language;                            // that it harms; empty: any
  Keys (*keys)(std::int64_t count, std::int64_t most);  // from 1; none if there is no room
  Edges (*edges)(GraphRoom) = nullptr;
  bool has_fewer_vertices = false;  // so that there are edges to spare
  std::int64_t (*number)(std::int64_t most) = nullptr;
};

constexpr WorstCase kWorstCases[] = {
    {"keys that collide in unordered_map", "cpp", one_bucket},
    {"sums that collide in unordered_map", "cpp", sums_in_one_bucket},
    {"keys that collide in HashMap", "java", one_bin},
    {"keys that collide in dict", "python", dict_probe},
    {"keys that collide in set", "python", set_probe},
    {"against a pivot in the middle", "", against_the_middle},
    {"against the median of three", "", against_the_median},
    {"a path in order", "", nullptr, band},
    {"a path in reverse order", "", nullptr, band_backwards},
    {"a ladder", "", nullptr, band, true},
    {"a hub that is reached ever sooner", "", nullptr, hub, true},
    {.name = "large primes", .number = prime_up_to},
    {.name = "squares of primes", .number = square_of_a_prime_up_to},
    {.name = "numbers with many divisors", .number = many_divisors_up_to}};

struct AtTheWorst : values::Aim {
  AtTheWorst(const WorstCase& its_case, std::uint64_t its_turn) : worst(its_case), turn(its_turn) {}

  std::int64_t size(int slot, std::int64_t drawn, const values::Domain& /*domain*/) override {
    if (first_size < 0) first_size = slot;
    return worst.has_fewer_vertices && slot == first_size ? drawn / 2 : drawn;
  }

  void values(int /*slot*/, const values::Domain& domain, std::span<std::int64_t> drawn) override {
    if (worst.edges != nullptr) {
      // A search starts at the first vertex, and ends at the last.
      for (std::int64_t& number : drawn) number = domain.any(random);
      if (turn % 3 != 0) std::ranges::sort(drawn);
      if (turn % 3 == 2) std::ranges::reverse(drawn);
      if (drawn.size() == 1) drawn[0] = lone_numbers++ == 0 ? domain.lo : domain.hi;
      return;
    }
    const std::int64_t count = std::ssize(drawn);
    const bool is_wide = domain.width() >= 1000 && domain.hi >= 100 && !domain.choices;
    if (worst.number != nullptr && is_wide) return fill_with_numbers(domain, drawn);
    // Such as the rank to select, or the length of a window.
    if (count == 1 && turn % 3 != 0) drawn[0] = turn % 3 == 1 ? domain.lo : domain.hi;
    if (worst.keys == nullptr || count < kLeastKeys || !is_wide) return;
    const Keys keys = worst.keys(count, std::max<std::int64_t>(domain.hi, 1));
    // Only the order matters to a sort, so its keys are spread over whatever values there are.
    const auto spread = [&](__int128 key) { return domain.lo + key * domain.width() / count; };
    for (std::size_t at = 0; at < keys.size(); ++at)
      drawn[at] = domain.clamped(worst.language.empty() ? spread(keys[at]) : keys[at]);
    has_keys = has_keys || !keys.empty();
  }

  // By turns all equal, and as different as the upper half of the range allows.
  void fill_with_numbers(const values::Domain& domain, std::span<std::int64_t> drawn) {
    constexpr std::size_t kMostDifferent = 2000;
    Keys pool = {worst.number(domain.hi)};
    while (turn % 2 == 1 && pool.size() < std::min(drawn.size(), kMostDifferent) &&
           pool.back() > domain.hi / 2)
      pool.push_back(worst.number(pool.back() - 1));
    for (std::size_t at = 0; at < drawn.size(); ++at)
      drawn[at] = domain.clamped(pool[at % pool.size()]);
    has_keys = true;
  }

  const WorstCase& worst;
  std::uint64_t turn;
  Random random{1};
  int first_size = -1;
  int lone_numbers = 0;
  bool has_keys = false;
};

// The first long list of rows that start with two integers.
Values* rows_in(Values& list) {
  const auto is_row = [](const Value& row) {
    return row.is<Values>() && row.items().size() >= 2 && row.items().size() <= 4 &&
           std::ranges::all_of(row.items(), &Value::is<std::int64_t>);
  };
  if (std::ssize(list) >= kLeastEdges && std::ranges::all_of(list, is_row)) return &list;
  for (Value& part : list) {
    if (Values* rows = part.is<Values>() ? rows_in(part.items()) : nullptr) return rows;
  }
  return nullptr;
}

bool replace_edges(const Spec& spec, const WorstCase& worst, Values& input) {
  Values* rows = rows_in(input);
  if (rows == nullptr) return false;
  const auto range_of = [&](std::size_t column) {
    const auto cell = [&](const Value& row) {
      return row.items()[std::min(column, row.items().size() - 1)].integer();
    };
    const auto [least, most] = std::ranges::minmax_element(*rows, {}, cell);
    return std::pair(cell(*least), cell(*most));
  };
  std::int64_t first = std::min(range_of(0).first, range_of(1).first);
  std::int64_t last = std::max(range_of(0).second, range_of(1).second);
  if (const std::vector<InputGraph> graphs = graphs_in(spec, input); !graphs.empty())
    std::tie(first, last) = std::pair(graphs[0].first, graphs[0].last);
  if (first < 0 || last > values::kMostElements) return false;
  const auto [lightest, heaviest] = range_of(2);
  // A weight of 1 is nearly always allowed, though chance may not have drawn it.
  const std::int64_t least = lightest > heaviest / 8 ? lightest : 1;
  const Edges edges = worst.edges({last - first + 1, std::ssize(*rows), heaviest - least});
  if (edges.size() < rows->size()) return false;
  for (std::size_t at = 0; at < rows->size(); ++at) {
    Values& row = (*rows)[at].items();
    row[0].held = first + edges[at].from;
    row[1].held = first + edges[at].to;
    if (row.size() > 2) row[2].held = least + edges[at].weight;
  }
  return obeys(spec, input);
}

}  // namespace

bool draw_worst(const Request& request, std::string_view name, Values& input, std::uint64_t turn) {
  const WorstCase& worst = *std::ranges::find(kWorstCases, name, &WorstCase::name);
  AtTheWorst aim(worst, turn);
  if (!values::draw_shape(request.plan, 0, request.caps, request.seed, input, &aim)) return false;
  return worst.edges == nullptr ? aim.has_keys
                                : replace_edges(values::spec_of(request.plan), worst, input);
}

std::vector<std::string_view> worst_cases(const values::Plan& plan, std::string_view language,
                                          std::string_view text) {
  Values input;
  const bool has_rows = values::draw_shape(plan, 0, {4 * kLeastEdges}, 0, input) && rows_in(input);
  const bool is_long = values::has_lists(plan) && values::largest_size(plan) >= kLeastKeys;
  const std::string words = lower_case(text);
  const bool has_divisors =
      text.empty() || std::ranges::any_of(split("prime divis divid factor gcd lcm sqrt"),
                                          [&](auto& word) { return contains(words, word); });
  std::vector<std::string_view> names;
  for (const WorstCase& worst : kWorstCases) {
    const bool harms = language.empty() || worst.language.empty() || worst.language == language;
    if (harms && (worst.keys != nullptr    ? is_long
                  : worst.edges != nullptr ? has_rows
                                           : has_divisors))
      names.push_back(worst.name);
  }
  return names;
}

}  // namespace gauntlet::aim
