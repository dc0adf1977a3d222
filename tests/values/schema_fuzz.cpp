// A libFuzzer target for both parsers. The first line is a layout and the others are constraints,
// which are also read as a function's statement.
#include <cstdlib>

#include "judge/base/text.hpp"
#include "tests/values/fuzzing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const gauntlet::Words lines = gauntlet::split({reinterpret_cast<const char*>(data), size}, "\n");
  if (lines.empty()) return 0;
  if (!gauntlet::survives_program(lines[0], {lines.begin() + 1, lines.end()})) std::abort();
  if (!gauntlet::survives_statement(lines)) std::abort();
  return 0;
}
