// The page's files, and CodeMirror's from the system's package.
#pragma once

#include "judge/web/http.hpp"

namespace gauntlet::web {

// By its path below the token; the empty path is the page itself.
Reply asset(const std::string& path);

bool has_codemirror();

}  // namespace gauntlet::web
