#include "judge/base/files.hpp"

#include <algorithm>

#include "judge/base/folder.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {

Descriptor open_to_read(const fs::path& path) {
  Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw UsageError("cannot read " + path.string() + ": " + std::strerror(errno));
  return file;
}

std::string read_up_to(int fd, std::size_t limit) {
  std::string bytes;
  char buffer[1 << 16];
  while (bytes.size() < limit) {
    const std::size_t wanted = std::min(sizeof buffer, limit - bytes.size());
    const ssize_t size = checked(TEMP_FAILURE_RETRY(::read(fd, buffer, wanted)), "read");
    if (size == 0) break;
    bytes.append(buffer, size);
  }
  return bytes;
}

std::string read_file(const fs::path& path, std::size_t limit) {
  std::string bytes;
  try {
    bytes = read_up_to(path == "-" ? STDIN_FILENO : open_to_read(path).get(), limit + 1);
  } catch (const JudgeError&) {
    throw UsageError("cannot read " + path.string() + ": " + std::strerror(errno));
  }
  if (bytes.size() > limit) {
    throw UsageError(path.string() + " is larger than the limit of " + format_bytes(limit));
  }
  return bytes;
}

void write_all(int fd, std::string_view bytes, const std::string& name) {
  while (!bytes.empty()) {
    const ssize_t written = TEMP_FAILURE_RETRY(::write(fd, bytes.data(), bytes.size()));
    const bool is_limited = written < 0 && errno == EFBIG;
    bytes.remove_prefix(checked(
        written, "write " + name + (is_limited ? " within the size that `ulimit -f` allows" : "")));
  }
}

void write_file(const fs::path& path, std::string_view bytes) {
  std::error_code reported_by_open;
  fs::create_directories(path.parent_path(), reported_by_open);
  const Descriptor file(
      checked(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666),
              "write " + path.string()));
  write_all(file.get(), bytes, path);
}

void replace_file(const fs::path& path, std::string_view bytes) {
  const fs::path draft = path.parent_path() / (".draft-" + std::to_string(::gettid()));
  try {
    write_file(draft, bytes);
    checked(::rename(draft.c_str(), path.c_str()), "write " + path.string());
  } catch (const JudgeError&) {
    ::unlink(draft.c_str());
    throw;
  }
}

void publish_files(const fs::path& folder, const Files& files, const Cancel& cancel) {
  const fs::path whole = (fs::absolute(folder).lexically_normal() / "").parent_path();
  const bool exists = fs::exists(whole);
  const fs::path draft =
      (exists ? whole : whole.parent_path()) / (".draft-" + std::to_string(::gettid()));
  remove_folder(draft);
  std::error_code error;
  fs::create_directories(draft, error);
  if (error) throw UsageError("cannot make " + folder.string() + ": " + error.message());
  try {
    for (const auto& [name, bytes] : files) {
      throw_if(cancel);
      write_file(draft / name, bytes);
    }
    if (!exists) return fs::rename(draft, whole);
    const std::vector<fs::path> entries(fs::directory_iterator(draft), {});
    for (const fs::path& entry : entries) fs::rename(entry, whole / entry.filename());
  } catch (...) {
    remove_folder(draft);
    throw;
  }
  remove_folder(draft);
}

bool is_within(const fs::path& path, const fs::path& folder) {
  std::error_code error;
  const fs::path relative = fs::relative(path, folder, error);
  return !error && !relative.empty() && *relative.begin() != "..";
}

std::vector<fs::directory_entry> entries_of(const fs::path& folder) {
  std::vector<fs::directory_entry> entries;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (!entry.path().filename().native().starts_with('.')) entries.push_back(entry);
  }
  if (error && error != std::errc::no_such_file_or_directory) {
    throw UsageError("cannot read " + folder.string() + ": " + error.message());
  }
  std::ranges::sort(
      entries, {}, [](const fs::directory_entry& entry) -> auto& { return entry.path().native(); });
  return entries;
}

std::vector<fs::path> list_folder(const fs::path& folder) {
  const std::vector<fs::directory_entry> entries = entries_of(folder);
  return {entries.begin(), entries.end()};
}

std::vector<fs::path> list_files(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : entries_of(folder)) {
    std::error_code dangling;
    if (entry.is_regular_file(dangling)) {
      files.push_back(entry);
    } else if (!entry.is_symlink() && entry.is_directory()) {
      std::ranges::move(list_files(entry), std::back_inserter(files));
    }
  }
  return files;
}

}  // namespace gauntlet
