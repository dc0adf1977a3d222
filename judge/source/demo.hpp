// A saved function often comes with a main, tests and earlier attempts, which need the rest of its
// author's project. They are overwritten with spaces, so that all else keeps its line and column.
#pragma once

#include <string>

#include "judge/source/omission.hpp"
#include "judge/source/shape.hpp"

namespace gauntlet {

// Not for Python, whose launcher passes over statements as it runs them.
std::string without_demos(const std::string& text, Syntax syntax, const Shape& shape,
                          Omissions& omissions);

}  // namespace gauntlet
