// The problems that the local page offers.
#pragma once

#include "judge/cli/options.hpp"
#include "judge/web/site.hpp"

namespace gauntlet {

web::Listing safe_walk_listing(const ProblemOptions& options);
web::Listing pasted_listing(const ProblemOptions& options);
// What --problem names.
web::Listing named_listing(const ProblemOptions& options);
std::vector<web::Listing> listings_below(const fs::path& folder, const ProblemOptions& usual);

}  // namespace gauntlet
