// Which of the files beside a function is its statement.
#pragma once

#include "checker/read/leetcode/statement.hpp"
#include "judge/source/source.hpp"

namespace gauntlet {

struct FoundStatement {
  fs::path path;  // the source's own, for a comment
  Statement statement;
  bool is_the_folders = false;  // as a README is, and not one of several problems there
};

// A contest statement has no examples. Throws a UsageError that names the file.
Statement read_statement_file(const fs::path& file);

// In this order: a file with the source's stem; a comment at its top; a README or the like; the one
// other text whose examples fit it. Throws a UsageError where several fit, or one cannot be read.
std::optional<FoundStatement> find_statement(const fs::path& folder, const fs::path& path,
                                             const Source& source, const std::string& function);

// Whether any text in the folder has examples.
bool has_statement(const fs::path& folder);

}  // namespace gauntlet
