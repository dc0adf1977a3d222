#include "judge/language/trace.hpp"

#include <fmt/format.h>

#include "judge/language/recipe.hpp"
#include "judge/process/run.hpp"

namespace gauntlet {
namespace {

// Code that the linker has dropped is listed as if it began at 0.
constexpr std::int64_t kLowestAddress = 0x200000;

Words objdump_lines(const Program& program, const Words& options, const Cancel& cancel) {
  const std::string tool = find_on_path("objdump");
  if (tool.empty()) throw JudgeError("objdump is not installed");
  const Outcome outcome =
      run({{.arguments = Words{tool} + options + Words{program.pattern.arguments.at(0)},
            .readable = program.pattern.readable + folders_of_tool(tool),
            .confinement = program.pattern.confinement,
            .limits = {.cpu_seconds = 20, .output_bytes = 128 * kMiB}}},
          cancel);
  if (!outcome.execution.succeeded()) throw JudgeError("objdump failed: " + outcome.errors);
  return split(outcome.output.text(), "\n");
}

std::int64_t address_in(const std::string& text) { return std::strtoll(text.c_str(), nullptr, 16); }

// A block starts with its call of the tracer, and its point is where that call returns to. What
// comes before a function's first block has the point 0.
std::map<std::int64_t, std::int64_t> blocks_in(const Words& disassembly) {
  std::map<std::int64_t, std::int64_t> points;
  for (std::size_t at = 0; at + 1 < disassembly.size(); ++at) {
    const std::string& line = disassembly[at];
    if (line.ends_with(">:")) points[address_in(line)] = 0;
    if (line.ends_with("<__sanitizer_cov_trace_pc>"))
      points[address_in(line)] = address_in(disassembly[at + 1]);
  }
  return points;
}

}  // namespace

TraceMap map_machine_code(const Program& program, const Cancel& cancel) {
  std::map<std::int64_t, int> lines;  // from each address on; 0 in another file
  for (const std::string& row : objdump_lines(program, {"--dwarf=decodedline", "-w"}, cancel)) {
    const Words words = split(row);  // the file, the line or "-" at a function's end, the address
    if (words.size() < 3 || address_in(words[2]) < kLowestAddress) continue;
    const int line = fs::path(words[0]).stem() == kWorkName ? std::atoi(words[1].c_str()) : 0;
    if (words[1] != "-" || !lines.contains(address_in(words[2])))
      lines[address_in(words[2])] = line;
  }
  std::vector<std::int64_t> bounds;
  for (const auto& [address, line] : lines) {
    if ((line > 0) == (bounds.size() % 2 == 0)) bounds.push_back(address);
  }
  if (bounds.empty()) throw JudgeError("its build has no table of lines");
  const auto points = [program, lines, first = bounds.front(), last = bounds.back()] {
    const auto blocks = blocks_in(
        objdump_lines(program,
                      {"-d", "--no-show-raw-insn", fmt::format("--start-address={}", first),
                       fmt::format("--stop-address={}", last)},
                      {}));
    std::multimap<int, std::int64_t> found;
    for (const auto& [address, line] : lines) {
      const auto next = blocks.upper_bound(address);
      if (line > 0 && next != blocks.begin() && std::prev(next)->second != 0)
        found.emplace(line, std::prev(next)->second);
    }
    return found;
  };
  return {fmt::format(" {}", fmt::join(bounds, " ")), points};
}

TraceMap map_python(const Program& program, const Cancel& /*cancel*/) {
  std::multimap<int, std::int64_t> points;
  const fs::path folder = program.pattern.readable.back();
  for (const std::string& line : split(read_file(folder / "gauntlet/lines.txt")))
    points.emplace(std::stoi(line), std::stoi(line));
  return {"", [points] { return points; }};
}

}  // namespace gauntlet
