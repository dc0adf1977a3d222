// Finds the problems in a folder, before there is a solution to any of them.
#pragma once

#include "judge/base/files.hpp"

namespace gauntlet {

struct FoundProblem {
  std::string title;
  // A package; or else a solution with this path would have the problem beside it.
  fs::path path;
  bool is_package = false;
  fs::path statement;         // may be empty
  bool is_commented = false;  // the path is a source, with the statement in a comment at its top
  std::vector<fs::path> other_paths;  // of solutions that have the same samples
};

// At any depth, in text order. What cannot be read is listed too, to fail when it is opened.
std::vector<FoundProblem> problems_below(const fs::path& folder);

// The heading that a statement starts with; empty if it has none.
std::string title_in(std::string_view statement);

// The folder's own statement, such as a README or a PDF; empty if it has none.
fs::path statement_file_in(const fs::path& folder);

}  // namespace gauntlet
