// The libFuzzer target for statements, cases and literals. docs/statements.md has the command.
#include <cstdint>
#include <cstdlib>

#include "tests/read/soundness.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (!gauntlet::is_read_soundly({reinterpret_cast<const char*>(data), size})) std::abort();
  return 0;
}
