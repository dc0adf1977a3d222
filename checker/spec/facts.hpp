// Plain checks of what constraints say of a number, a string or a list of calls.
#pragma once

#include <string_view>

#include "checker/spec/value.hpp"

namespace gauntlet::facts {

bool is_prime(std::int64_t number);
bool is_balanced(std::string_view text);
bool has_decimals(double number, int most);
bool is_stocked(const Values& calls, std::string_view effects);

}  // namespace gauntlet::facts
