// Reading the JSON of a command or a route.
#pragma once

#include "tests/support/gauntlet.hpp"
#include "tests/web/served.hpp"

namespace support {

using Types = std::map<std::string, json::value_t>;

inline void expect_fields(const json& object, const Types& types) {
  for (const auto& [name, type] : types) {
    ASSERT_TRUE(object.contains(name)) << name << " in " << object;
    EXPECT_EQ(object[name].type(), type) << name << " in " << object;
  }
}

inline json json_of(const Words& arguments, int status, const Setting& setting = {}) {
  const Ended run = gauntlet(arguments + Words{"--format", "json"}, setting);
  EXPECT_EQ(run.status, status) << run.err;
  return json::parse(run.out);
}

// The last line of a reply that holds a JSON object.
inline json last_object(const gauntlet::test::Response& response) {
  EXPECT_EQ(response.status, 200);
  const std::size_t start = response.text.rfind("\n{") + 1;
  return json::parse(response.text.substr(start, response.text.find('\n', start) - start));
}

}  // namespace support
