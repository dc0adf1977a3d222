// Checkers, interactors and validators that are called as testlib's are. Each exits with 0 to
// accept. The first two exit with 1 or 2 to reject, and any other end is never the solution's
// fault.
#pragma once

#include "judge/formats/opening.hpp"
#include "judge/formats/tool.hpp"

namespace gauntlet {

// The name, among a group's output validators, of further arguments for a checker.
inline constexpr char kTestlibChecker[] = "testlib checker";

// What the number means that a checker gives with exit status 7.
enum class TestlibPoints : std::uint8_t { not_allowed, points, percent };

std::unique_ptr<Checker> testlib_checker(Tool tool,
                                         TestlibPoints points = TestlibPoints::not_allowed);
// What it writes to its output file stands for the solution's output, and goes to `then` if that
// is not null and the case has an answer.
Interactor testlib_interactor(Tool tool, std::shared_ptr<const Checker> then,
                              TestlibPoints points = TestlibPoints::not_allowed);

// Those that the user names.
void add_testlib_programs(Problem& problem, const Opening& opening);

}  // namespace gauntlet
