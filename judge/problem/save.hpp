// Keeping counterexamples as NAME.in and NAME.ans, named so that a sequence of calls runs in order.
#pragma once

#include <functional>
#include <span>

#include "judge/base/files.hpp"
#include "judge/problem/case.hpp"

namespace gauntlet {

// Returns the path of the last call's input.
using Saver = std::function<std::string(std::span<const Case>)>;

// For a folder of regression cases, which many may add to: named by size and content.
Saver saver_in(const fs::path& folder);
// For a person's own folder: PREFIXcounterexample-1 and so on.
Saver saver_beside(const fs::path& folder, const std::string& prefix);

// Replaces only a file that this function wrote, and that is as it was. Otherwise "a.x.txt" becomes
// "a-2.x.txt". Returns the path.
fs::path write_own_file(const fs::path& path, std::string_view bytes);

}  // namespace gauntlet
