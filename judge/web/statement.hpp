#pragma once

#include <string>

namespace gauntlet::web {

// Renders Markdown, and shows LaTeX as its source. A package is a stranger's work, so HTML in the
// statement stays text.
std::string statement_html(const std::string& statement);

}  // namespace gauntlet::web
