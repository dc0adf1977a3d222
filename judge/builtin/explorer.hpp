// What the web page's grid explorer asks of Safe Walk. Bad input is a UsageError.
#pragma once

#include <cstdint>
#include <string>

namespace gauntlet {

// A case of that family, as text, at the least health that survives it.
std::string family_case(const std::string& family, int rows, int columns, std::uint64_t seed);

// The typed case and its 0-1 BFS, as a JSON object. Cells are numbered row by row. A step holds
// only what it changes, as whole states would take megabytes: the cell popped, and those pushed.
std::string search_json(const std::string& text);

}  // namespace gauntlet
