// Finding a program's statement among the files beside it.
#pragma once

#include "checker/read/contest/contest.hpp"
#include "judge/problem/problem.hpp"

namespace gauntlet {

// The extensions of a statement, the best first: markup, then plain text, then a PDF.
inline const Words kStatementForms = {".html", ".htm", ".md", ".markdown",
                                      ".tex",  ".txt", "",    ".pdf"};

struct FoundContest {
  fs::path path;  // empty for a text that was pasted
  std::string text;
  ContestStatement statement;
  bool is_the_folders = false;  // it is not named after the source
};

// Nothing if it is no contest statement. A PDF is read by pdftotext, confined, and TeX with its
// inputs. Throws a UsageError that says why a file cannot be read.
std::optional<FoundContest> read_contest_file(
    const fs::path& file, const std::map<std::string, std::string>& constants = {});

// The statement that is named after the source, or else the folder's only one, unless that is for
// another source. The source need not exist, and may be the statement itself. Adds a remark for
// each file that may be the statement and is not used.
std::optional<FoundContest> find_contest(const fs::path& folder, const fs::path& source,
                                         std::vector<Finding>& remarks);

}  // namespace gauntlet
