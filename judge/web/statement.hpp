// A statement is a stranger's work: it cannot run script, and reads no file outside its own folder.
#pragma once

#include "judge/problem/problem.hpp"

namespace gauntlet::web {

// Of a function's statement or a contest's.
struct Gist {
  std::string title;
  std::size_t examples = 0;
  std::size_t constraints = 0;  // lines
  std::string first_call;       // empty unless it is a function's
};
// Throws a UsageError for a text past the limits of a statement.
Gist gist_of(const std::string& statement);

// Its limits, its text and its samples, with a link to any PDF. Formulas stay TeX, in <x-equation>.
// The files beside it have their addresses below `route`.
std::string statement_html(const Problem& problem, std::vector<Case> samples,
                           const std::string& route);

}  // namespace gauntlet::web
