#include "checker/spec/json_string.hpp"

#include <nlohmann/json.hpp>

namespace gauntlet {

std::string to_json_string(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::optional<std::string> from_json_string(const std::string& quoted) {
  const auto parsed = nlohmann::json::parse(quoted, nullptr, false);
  return parsed.is_string() ? std::optional(parsed.get<std::string>()) : std::nullopt;
}

}  // namespace gauntlet
