// What the formats of whole packages have in common.
#pragma once

#include "judge/problem/reference.hpp"

namespace gauntlet {

// A link could otherwise make any of the user's files a test case, and show it in a report. These
// throw a UsageError.
void refuse_outside_links(const fs::path& path, const fs::path& root);
// The file that a package's own description names, which need not exist.
fs::path path_within(const fs::path& root, const std::string& name);

// Adds what `fault_in` finds in each case, or else that all of them are as `claim` says.
void audit_cases(const std::vector<Case>& cases, const std::string& subject, Remark claim,
                 const std::function<std::string(const Case&)>& fault_in,
                 std::vector<Finding>& findings);

// The model solution comes first.
std::vector<ReferenceSource> accepted_solutions(const Jury& jury);

// Writes to the last of the problem's case folders whose validators take the case. Refers to the
// problem.
Saver package_saver(const Problem& problem);

}  // namespace gauntlet
