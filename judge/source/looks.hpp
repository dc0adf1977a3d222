// Which language a text seems to be in, whatever its file is called.
#pragma once

#include "judge/language/language.hpp"

namespace gauntlet {

// Null unless it has none of the usual phrases of `claimed`, and some of another language's.
const Language* looks_like_another(std::string_view text, const Language& claimed);

}  // namespace gauntlet
