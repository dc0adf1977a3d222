// What editors' extensions keep of a problem: cph's .cph/.SOURCE_HASH.prob, each a JSON object, and
// CompetiTest's STEM.testcases, in MessagePack, and .competitest.lua.
#pragma once

#include "judge/problem/problem.hpp"

namespace gauntlet {

// Those of the source with this file name; by default, of the folder's only problem.
std::vector<fs::path> editor_files(const fs::path& folder, const std::string& source = {});

// Adds its cases, and takes its title, limits and checker. Refers to the problem.
void add_editor_cases(Problem& problem, const fs::path& file);

}  // namespace gauntlet
