// The libFuzzer target for contest statements. docs/contest-statements.md has the command.
#include <cstdint>

#include "checker/read/input/input.hpp"
#include "checker/spec/layout.hpp"
#include "judge/base/errors.hpp"

// A text is refused with a message, or read; and a layout that is read fits every sample. Any other
// exception escapes.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gauntlet;
  std::optional<ContestStatement> statement;
  try {
    statement = read_contest_statement({reinterpret_cast<const char*>(data), size});
  } catch (const UsageError&) {
  }
  const std::string layout = statement ? read_input_format(*statement).layout : "";
  if (layout.empty()) return 0;
  for (const ContestSample& sample : statement->samples)
    read_input(parse_layout(layout), sample.input);
  return 0;
}
