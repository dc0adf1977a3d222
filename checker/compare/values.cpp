// Lists whose order is free are sorted and then merged; what is left over is the difference.
#include "checker/compare/values.hpp"

#include <algorithm>
#include <cmath>
#include <compare>
#include <numeric>

namespace gauntlet {
namespace {

using Indexes = std::vector<std::size_t>;

bool are_close(double got, double expected, double tolerance) {
  if (!std::isfinite(got) || !std::isfinite(expected)) {
    return got == expected || (std::isnan(got) && std::isnan(expected));
  }
  return std::abs(got - expected) <= tolerance * std::max(1.0, std::abs(expected));
}

// A total order if the tolerance is zero. A long double holds every integer exactly.
std::weak_ordering order_of(const Value& a, const Value& b, double tolerance) {
  if (a.is<std::int64_t>() && b.is<std::int64_t>()) return a.integer() <=> b.integer();
  if (a.is_number() && b.is_number()) {
    if (tolerance > 0 && are_close(a.real(), b.real(), tolerance)) {
      return std::weak_ordering::equivalent;
    }
    if (std::isnan(a.real()) || std::isnan(b.real())) {
      return std::isnan(a.real()) <=> std::isnan(b.real());
    }
    const auto exact = [](const Value& number) {
      return number.is<double>() ? static_cast<long double>(number.real()) : number.integer();
    };
    return (exact(a) > exact(b)) <=> (exact(a) < exact(b));
  }
  if (a.held.index() != b.held.index()) return a.held.index() <=> b.held.index();
  if (a.is<bool>()) return a.truth() <=> b.truth();
  if (a.is<std::string>()) return a.text() <=> b.text();
  if (a.is_null()) return std::weak_ordering::equivalent;
  return std::lexicographical_compare_three_way(
      a.items().begin(), a.items().end(), b.items().begin(), b.items().end(),
      [&](const Value& x, const Value& y) { return order_of(x, y, tolerance); });
}

bool comes_before(const Value& a, const Value& b) { return std::is_lt(order_of(a, b, 0)); }

Indexes sorted_indexes(const Values& values) {
  Indexes indexes(values.size());
  std::iota(indexes.begin(), indexes.end(), 0);
  std::stable_sort(indexes.begin(), indexes.end(), [&](std::size_t a, std::size_t b) {
    return comes_before(values[a], values[b]);
  });
  return indexes;
}

Values with_sorted_lists(Values values) {
  for (Value& value : values) {
    if (value.is<Values>()) std::sort(value.items().begin(), value.items().end(), comes_before);
  }
  return values;
}

std::size_t count_distinct(Values values) {
  std::sort(values.begin(), values.end(), comes_before);
  return std::unique(values.begin(), values.end()) - values.begin();
}

std::optional<ValueDifference> unmatched(const Values& got, const Values& expected,
                                         double tolerance) {
  const Indexes given = sorted_indexes(got);
  const Indexes wanted = sorted_indexes(expected);
  Indexes extra;
  Indexes missing;
  for (auto g = given.begin(), w = wanted.begin(); g != given.end() || w != wanted.end();) {
    const auto order = g == given.end()    ? std::weak_ordering::greater
                       : w == wanted.end() ? std::weak_ordering::less
                                           : order_of(got[*g], expected[*w], tolerance);
    if (std::is_lt(order)) extra.push_back(*g);
    if (std::is_gt(order)) missing.push_back(*w);
    if (std::is_lteq(order)) ++g;
    if (std::is_gteq(order)) ++w;
  }
  // Rows that start with nearly equal reals may sort differently on the two sides.
  constexpr std::size_t kMaxPairsRetried = 1 << 16;
  if (extra.size() * missing.size() <= kMaxPairsRetried) {
    std::erase_if(extra, [&](std::size_t g) {
      const auto match = std::find_if(missing.begin(), missing.end(), [&](std::size_t w) {
        return std::is_eq(order_of(got[g], expected[w], tolerance));
      });
      if (match == missing.end()) return false;
      missing.erase(match);
      return true;
    });
  }
  if (!extra.empty()) return {{ValueDifference::Kind::extra, {std::ranges::min(extra)}}};
  if (!missing.empty()) return {{ValueDifference::Kind::missing, {std::ranges::min(missing)}}};
  return std::nullopt;
}

std::optional<ValueDifference> difference_of(const Value& got, const Value& expected,
                                             const ValueComparison& how) {
  if (!got.is<Values>() || !expected.is<Values>()) {
    if (std::is_eq(order_of(got, expected, how.tolerance))) return std::nullopt;
    return ValueDifference{};
  }
  const Values& given = got.items();
  const Values& wanted = expected.items();
  if (how.any_order && how.any_inner_order) {
    return unmatched(with_sorted_lists(given), with_sorted_lists(wanted), how.tolerance);
  }
  if (how.any_order) return unmatched(given, wanted, how.tolerance);
  const std::size_t shared = std::min(given.size(), wanted.size());
  for (std::size_t at = 0; at < shared; ++at) {
    if (auto found = difference_of(given[at], wanted[at], {how.tolerance, how.any_inner_order})) {
      found->path.insert(found->path.begin(), at);
      return found;
    }
  }
  if (given.size() > shared) return {{ValueDifference::Kind::extra, {shared}}};
  if (wanted.size() > shared) return {{ValueDifference::Kind::missing, {shared}}};
  return std::nullopt;
}

}  // namespace

std::optional<ValueDifference> compare_values(const Value& got, const Value& expected,
                                              const ValueComparison& comparison) {
  auto found = difference_of(got, expected, comparison);
  // The rest only gives hints, and sorts for them.
  constexpr std::size_t kLongestHinted = 100'000;
  if (!found || !got.is<Values>() || !expected.is<Values>() ||
      got.items().size() != expected.items().size() || got.items().size() > kLongestHinted)
    return found;
  const double tolerance = comparison.tolerance;
  found->equal_in_any_order =
      !difference_of(got, expected, {tolerance, true, comparison.any_inner_order});
  // Where expected lists differ only in their order, as permutations do, that order is not free.
  found->equal_in_any_inner_order =
      !found->equal_in_any_order && !difference_of(got, expected, {tolerance, true, true}) &&
      count_distinct(with_sorted_lists(expected.items())) == count_distinct(expected.items());
  return found;
}

}  // namespace gauntlet
