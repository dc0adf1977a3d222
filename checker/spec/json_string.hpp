// Strings between JSON's quotes.
#pragma once

#include <optional>
#include <string>

namespace gauntlet {

// A byte that is no UTF-8 becomes U+FFFD.
std::string to_json_string(const std::string& text);
// Absent if it is anything else.
std::optional<std::string> from_json_string(const std::string& quoted);

}  // namespace gauntlet
