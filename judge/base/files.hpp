// Whole files, with errors that name them.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/descriptor.hpp"

namespace gauntlet {

namespace fs = std::filesystem;

Descriptor open_to_read(const fs::path& path);
std::string read_up_to(int fd, std::size_t limit);
// "-" is standard input. A file longer than the limit is refused without reading the rest.
std::string read_file(const fs::path& path, std::size_t limit = 16 << 20);

void write_all(int fd, std::string_view bytes, const std::string& name);
// Makes missing folders.
void write_file(const fs::path& path, std::string_view bytes);
// Readers see the old file or the new one, never a part.
void replace_file(const fs::path& path, std::string_view bytes);

// Contents by relative path.
using Files = std::map<std::string, std::string>;
// Writes them out of sight first, so that they appear all at once, or not at all. The folder must
// be missing, or have none of the names that their paths start with.
void publish_files(const fs::path& folder, const Files& files, const Cancel& cancel);

// Whether it is that folder or lies below it, once links are followed.
bool is_within(const fs::path& path, const fs::path& folder);

// In text order, without hidden entries. A folder that does not exist is empty.
std::vector<fs::path> list_folder(const fs::path& folder);
// The same, and each knows its type already, which saves asking for it.
std::vector<fs::directory_entry> entries_of(const fs::path& folder);
// The same for the files at any depth. Links to folders are not entered.
std::vector<fs::path> list_files(const fs::path& folder);

}  // namespace gauntlet
