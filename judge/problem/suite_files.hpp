// Generated cases on disk. A hidden list in each folder names the generated files, and another has
// their digests. Any other file is the user's, and stays; so does a case that the user has edited.
#pragma once

#include <set>

#include "judge/base/files.hpp"
#include "judge/problem/reason.hpp"

namespace gauntlet {

inline constexpr char kSuiteList[] = ".generated";

// The files of each folder, by its path below some root. One without a list is given one.
using SuiteFiles = std::map<std::string, Files>;

// The names on a folder's list.
std::set<std::string> generated_in(const fs::path& folder);

// Replaces each folder's generated files in one step, and writes a new suite whole. `summary` says
// what the suite is.
Finding write_suite(const fs::path& root, SuiteFiles suite, const std::string& summary,
                    const Cancel& cancel);

// Names each file that writing would change.
std::vector<Finding> check_suite(const fs::path& root, SuiteFiles suite,
                                 const std::string& summary);

}  // namespace gauntlet
