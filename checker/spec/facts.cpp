#include "checker/spec/facts.hpp"

#include <algorithm>
#include <cmath>

namespace gauntlet::facts {

bool is_prime(std::int64_t number) {
  // Miller and Rabin's test, which these bases make exact for 64 bits.
  constexpr std::int64_t kBases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  if (number < 2) return false;
  for (const std::int64_t base : kBases) {
    if (number % base == 0) return number == base;
  }
  if (number < 41 * 41) return true;
  const auto times = [&](std::int64_t a, std::int64_t b) {
    return static_cast<std::int64_t>(static_cast<__int128>(a) * b % number);
  };
  std::int64_t odd = number - 1;
  while (odd % 2 == 0) odd /= 2;
  return std::ranges::all_of(kBases, [&](std::int64_t base) {
    std::int64_t power = 1;
    for (std::int64_t left = odd; left > 0; left /= 2, base = times(base, base)) {
      if (left % 2 == 1) power = times(power, base);
    }
    if (power == 1) return true;
    for (std::int64_t done = odd; done != number - 1; done *= 2, power = times(power, power)) {
      if (power == number - 1) return true;
    }
    return false;
  });
}

bool is_balanced(std::string_view text) {
  int open = 0;
  for (const char c : text) {
    open += (c == '(') - (c == ')');
    if (open < 0) return false;
  }
  return open == 0;
}

bool has_decimals(double number, int most) {
  const double scale = std::pow(10.0, most);
  return std::fabs(number * scale) > 0x1p52 || std::round(number * scale) / scale == number;
}

bool is_stocked(const Values& calls, std::string_view effects) {
  int held = 0;
  for (const Value& call : calls) {
    const auto method = std::ranges::find(call.items(), false, &Value::is_null);
    const char effect = effects.at(method - call.items().begin());
    if (held == 0 && (effect == '-' || effect == '?')) return false;
    held += (effect == '+') - (effect == '-');
  }
  return true;
}

}  // namespace gauntlet::facts
