// Inputs that chance seldom draws, each aimed at a kind of bug. All obey the plan's rules, and the
// same arguments give the same input. A function that draws returns false if it finds none.
#pragma once

#include "generators/values/values.hpp"

namespace gauntlet::aim {

struct Request {
  const values::Plan& plan;
  values::Caps caps;
  std::uint64_t seed = 0;
};

// The first rows have every size at its largest, and one extreme throughout. In the next 49, each
// extreme of any size, number or list meets each extreme of any other.
inline constexpr std::uint64_t kPlainRows = 11, kCrossedRows = kPlainRows + 49;
bool draw_extremes(const Request& request, std::uint64_t row, Values& input);
// Each list has a pattern of its own, such as a valley, and each number a place in its range. One
// seed gives the same at all sizes.
bool draw_pattern(const Request& request, Values& input);
// Extremes with the outermost size, a count of tests, at its limit. The tests share the caps.
bool draw_most_tests(const Request& request, std::uint64_t row, Values& input);

// Numbers at which a solution may change its ways: the powers of two and of ten, and the constants
// of a text.
class Landmarks {
 public:
  explicit Landmarks(std::string_view text);

  // Those above `least` that a size or a count may be, the likeliest first.
  std::vector<std::int64_t> sizes(std::int64_t least, std::int64_t most) const;
  // An input with values at and beside them.
  bool draw_values(const Request& request, Values& input) const;
  // One with that many elements, or equal ones, or different ones, or nearly so. The first variant
  // has just so many equal ones, and one other.
  static bool draw_count(const Request& request, std::int64_t count, bool is_first, Values& input);

 private:
  std::vector<std::int64_t> constants_;
};

// The numbers of a source or a statement, with 1e9+7, 1 << 20 and 2*10^5 worked out.
std::vector<std::int64_t> constants_in(std::string_view text);

// The known worst cases of hash tables, quicksorts, trial division and searches of graphs that this
// plan has room for. With a solution's language, and its text and its statement's, only those that
// can harm it.
std::vector<std::string_view> worst_cases(const values::Plan& plan, std::string_view language = {},
                                          std::string_view text = {});
// Later turns have the other arguments at their extremes.
bool draw_worst(const Request& request, std::string_view name, Values& input,
                std::uint64_t turn = 0);

// Edits that may turn a comparison which a solution made. Each gives a valid input or none.
// The seed counts through the places that could change.
// A number or a character that is `from` becomes `to`.
std::optional<Values> with_number(const Request& request, Values input, std::int64_t from,
                                  std::int64_t to);
// Any number changes by so much, for an operand that is a sum or a difference.
std::optional<Values> with_step(const Request& request, Values input, std::int64_t step);
std::optional<Values> with_text(const Request& request, Values input, const std::string& from,
                                const std::string& to);

}  // namespace gauntlet::aim
