// From a folder or a source to a Problem, in whichever format it is. It is as its files have it:
// see add_users_parts, and its own make_ready and obstacles.
#pragma once

#include "judge/formats/opening.hpp"
#include "judge/formats/packages.hpp"

namespace gauntlet {

// These throw a UsageError that names what is unreadable or unsupported, a ProblemFault where the
// problem's own programs fail, and Unjudgeable. `typed` is the case that the user brings, if any.

// A package or a folder of samples, for programs.
std::unique_ptr<Problem> open_folder(const fs::path& folder, const Opening& opening);

// Whether a submission is a function, and the folder is no package: its problem there then takes
// its signature from the source, and is that submission's alone.
bool is_function_for(const fs::path& folder, const Submission& submission, const Opening& opening);

// The problem in the folder, for that submission. An empty folder means beside it.
std::unique_ptr<Problem> open_for(const Submission& submission, const fs::path& folder,
                                  const std::string& typed, const Opening& opening);

// The problem of a statement, or of the samples that a solution of that path would have. No
// solution is needed: a function's signature comes from one that lies there, or else from the
// examples.
std::unique_ptr<Problem> open_without_solution(const fs::path& path, const Opening& opening);

// Whether a statement lies beside it, even if the source cannot be made out.
bool has_statement_for(const Submission& submission);
// Whether it is a package, or has samples of its own.
bool holds_a_problem(const fs::path& folder);
bool has_contest_beside(const fs::path& source);
// Whether a program has cases beside it, or lies in a package.
bool has_cases_beside(const fs::path& source);

}  // namespace gauntlet
