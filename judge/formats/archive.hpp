// A zip archive's files, unpacked in the cache.
#pragma once

#include <optional>

#include "judge/base/files.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"

namespace gauntlet {

inline constexpr std::int64_t kMaxArchiveBytes = 2048 * kMiB;  // unpacked
inline constexpr std::int64_t kMaxArchiveEntries = 50'000;

// A file named .zip or .kpp.
bool is_archive(const fs::path& path);

// Returns its folder, which lasts as long as this process. Throws a UsageError for one that is
// damaged or past a limit, or that has a path or a link that leaves it. Its list of entries is
// checked before anything is written.
fs::path unpack(const fs::path& path, const Cancel& cancel);

// The folder of the problem in an archive, below any that only wrap it. Any other path is returned
// as it is.
fs::path unpacked_problem(const fs::path& path, const Cancel& cancel = {});

// The name and the first mebibyte of the shallowest file that has one of these names. Nothing else
// is unpacked.
std::optional<std::pair<std::string, std::string>> file_in_archive(const fs::path& archive,
                                                                   const Words& names);

}  // namespace gauntlet
