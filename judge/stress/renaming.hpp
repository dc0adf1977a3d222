// A user's layout may be the statement's with other names, and the statement's rules still hold.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace gauntlet {

using Renaming = std::map<std::string, std::string, std::less<>>;

// Empty unless the two layouts differ in nothing but their names and spacing.
Renaming renaming_between(std::string_view layout, std::string_view other);
std::string renamed(std::string_view rule, const Renaming& renaming);

}  // namespace gauntlet
