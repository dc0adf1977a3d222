// A statement in LaTeX, as the classes of problemtools, BAPCtools and Polygon have it.
#pragma once

#include "judge/base/files.hpp"

namespace gauntlet {

// The plain file of that relative name; empty if there is none, or it lies outside the folder.
fs::path file_inside(const fs::path& folder, const fs::path& name);

// The part that its readers are meant to see: with each \input filled in from the folder, which may
// be empty, and without what a jury hides: comments, branches that are not taken, and the argument
// of a macro that is defined as nothing. The constants are for the inputs. Throws a UsageError if
// those are too long.
std::string visible_latex(std::string_view source, const fs::path& folder,
                          const std::map<std::string, std::string>& constants);

// Sets headings, lists, fonts and formulas, and leaves any other command as it is written. Samples
// and limits are in hidden elements.
std::string latex_to_html(std::string_view visible);

}  // namespace gauntlet
