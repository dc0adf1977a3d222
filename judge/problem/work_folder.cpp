#include "judge/problem/work_folder.hpp"

#include <cstdlib>

#include "judge/base/folder.hpp"

namespace gauntlet {

// Sizes on disk are whole blocks.
constexpr std::int64_t kBlockSlack = 8192;

WorkFolder::~WorkFolder() {
  if (!path_.empty()) remove_folder(path_);
}

void WorkFolder::enter(Command& command) {
  if (path_.empty()) {
    std::string path = fs::absolute(fs::temp_directory_path()) / "gauntlet-work-XXXXXX";
    checked(::mkdtemp(path.data()) == nullptr ? -1 : 0, "make a working folder (set TMPDIR)");
    path_ = std::move(path);
  }
  command.directory = path_;
}

void WorkFolder::enter_with(const fs::path& files, Command& command) {
  if (files.empty()) return;
  enter(command);
  for (const fs::path& file : list_files(files)) {
    const fs::path copy = path_ / file.lexically_relative(files);
    fs::create_directories(copy.parent_path());
    fs::remove(copy);
    fs::copy_file(file, copy);
    command.limits.disk_bytes += static_cast<std::int64_t>(fs::file_size(copy)) + kBlockSlack;
  }
}

void WorkFolder::enter_with(const std::string& name, const Data& bytes, Command& command) {
  enter(command);
  const fs::path path = fs::path(path_) / name;
  fs::remove_all(path);  // an earlier process may have left a link there
  const Descriptor file(checked(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666),
                                "write " + name));
  DataReader reader(bytes);
  for (std::string_view some; !(some = reader.take_some()).empty();)
    write_all(file.get(), some, path);
  command.limits.disk_bytes += static_cast<std::int64_t>(bytes.size()) + kBlockSlack;
}

std::optional<Data> WorkFolder::file_named(const std::string& name) const {
  const fs::path path = fs::path(path_) / name;
  if (!fs::is_regular_file(fs::symlink_status(path))) return std::nullopt;
  Data bytes;
  bytes.append(Data::from_file(path).text());
  return bytes;
}

}  // namespace gauntlet
