#include "judge/formats/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>
#include <mutex>

#include "judge/base/text.hpp"
#include "judge/formats/package_parts.hpp"
#include "judge/language/cache.hpp"

namespace gauntlet {
namespace {

class ZipReader {
 public:
  explicit ZipReader(const fs::path& path) : path_(path) {
    ::archive_read_support_format_zip_seekable(zip_.get());
    check(::archive_read_open_fd(zip_.get(), file_.get(), 1 << 16));
  }
  ZipReader(const ZipReader&) = delete;
  ~ZipReader() { ::uselocale(earlier_locale_); }

  // Null after the last.
  archive_entry* next() {
    archive_entry* entry = nullptr;
    const int status = ::archive_read_next_header(zip_.get(), &entry);
    if (status == ARCHIVE_EOF) return nullptr;
    check(status);
    return entry;
  }

  fs::path name_of(archive_entry* entry) const {
    const char* given = ::archive_entry_pathname(entry);
    if (given == nullptr) refuse("has a name that is not valid UTF-8");
    const fs::path name = given;
    if (name.is_absolute() || std::ranges::count(name, "..") > 0)
      refuse("has the path \"" + name.string() + "\", which leaves its folder");
    return name.lexically_normal();
  }

  // No more is written than the list of entries has declared.
  void copy_to(const fs::path& target, std::int64_t declared, const Cancel& cancel) {
    write_file(target, "");
    const Descriptor file(
        checked(::open(target.c_str(), O_WRONLY | O_CLOEXEC), "write " + target.string()));
    std::string chunk(1 << 16, 0);
    while (const la_ssize_t size = ::archive_read_data(zip_.get(), chunk.data(), chunk.size())) {
      if (size < 0) check(ARCHIVE_FATAL);
      if ((declared -= size) < 0) refuse("is damaged: a file is longer than it says");
      write_all(file.get(), std::string_view(chunk).substr(0, size), target);
      throw_if(cancel);
    }
  }

  std::string head(std::size_t limit) {
    std::string bytes(limit, 0);
    const la_ssize_t size = ::archive_read_data(zip_.get(), bytes.data(), limit);
    if (size < 0) check(ARCHIVE_FATAL);
    return bytes.substr(0, size);
  }

  [[noreturn]] void refuse(const std::string& reason) const {
    throw UsageError("the archive " + path_.string() + " " + reason);
  }

 private:
  void check(int status) const {
    if (status >= ARCHIVE_WARN) return;
    const char* reason = ::archive_error_string(zip_.get());
    refuse(std::string("cannot be read as a zip file: ") +
           (reason != nullptr ? reason : "it is damaged"));
  }

  // libarchive gives names in the encoding of the thread's locale.
  static locale_t utf8_locale() {
    static const locale_t kLocale = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return kLocale;
  }

  fs::path path_;
  Descriptor file_ = open_to_read(path_);
  std::unique_ptr<archive, int (*)(archive*)> zip_{::archive_read_new(), ::archive_read_free};
  locale_t earlier_locale_ = ::uselocale(utf8_locale());
};

void check_entries(const fs::path& path) {
  ZipReader zip(path);
  std::int64_t bytes = 0, entries = 0;
  while (archive_entry* entry = zip.next()) {
    zip.name_of(entry);
    if (::archive_entry_is_encrypted(entry) != 0) zip.refuse("is encrypted");
    if (++entries > kMaxArchiveEntries)
      zip.refuse("has more than the limit of " + count_of(kMaxArchiveEntries, "file"));
    const std::int64_t size = ::archive_entry_size(entry);
    if (size < 0 || size > kMaxArchiveBytes - bytes)
      zip.refuse("unpacks to more than the limit of " + format_bytes(kMaxArchiveBytes));
    bytes += size;
  }
}

// Links come last, and none is made inside another, so that nothing is written through one.
void extract(const fs::path& path, const fs::path& folder, const Cancel& cancel) {
  ZipReader zip(path);
  std::map<fs::path, fs::path> links;
  try {
    fs::create_directories(folder);
    while (archive_entry* entry = zip.next()) {
      const fs::path name = zip.name_of(entry);
      if (name.empty() || *name.begin() == "__MACOSX") continue;
      if (const char* target = ::archive_entry_symlink(entry)) {
        links[folder / name] = target;
        fs::create_directories((folder / name).parent_path());
      } else if (::archive_entry_filetype(entry) == AE_IFDIR) {
        fs::create_directories(folder / name);
      } else {
        zip.copy_to(folder / name, ::archive_entry_size(entry), cancel);
      }
    }
    for (const auto& [link, target] : links) fs::create_symlink(target, link);
  } catch (const fs::filesystem_error& error) {
    zip.refuse("cannot be unpacked: " + error.path1().filename().string() + ": " +
               error.code().message());
  }
  for (const auto& [link, target] : links) {
    try {
      refuse_outside_links(link, folder);
    } catch (const UsageError&) {
      zip.refuse("has the link " + link.lexically_relative(folder).string() +
                 ", which is broken or leaves its folder");
    }
  }
}

}  // namespace

bool is_archive(const fs::path& path) {
  std::error_code absent;
  return is_one_of(lower_case(path.extension().native()), {".zip", ".kpp"}) &&
         fs::is_regular_file(path, absent);
}

fs::path unpack(const fs::path& path, const Cancel& cancel) {
  struct Unpacked {
    fs::path folder;
    std::shared_ptr<Descriptor> lease;
  };
  static std::mutex mutex;
  static std::map<std::tuple<fs::path, fs::file_time_type, std::uintmax_t>, Unpacked> known;
  const std::lock_guard lock(mutex);
  std::error_code reported_when_read;
  Unpacked& files = known[{fs::absolute(path), fs::last_write_time(path, reported_when_read),
                           fs::file_size(path, reported_when_read)}];
  if (files.lease) return files.folder;
  check_entries(path);
  const fs::path name = path.stem().native().starts_with('.') ? "archive" : path.stem();
  const std::string key = digest({"archive", name, digest_of_file(path)});
  const auto fill = [&](const fs::path& folder) { extract(path, folder / name, cancel); };
  files = {cache_folder(key) / name, cached(key, fill, cancel)};
  return files.folder;
}

fs::path unpacked_problem(const fs::path& path, const Cancel& cancel) {
  if (!is_archive(path)) return path;
  fs::path folder = unpack(path, cancel);
  for (auto entries = list_folder(folder);
       entries.size() == 1 && fs::is_directory(fs::symlink_status(entries[0])) &&
       !fs::exists(folder / ".cph");
       entries = list_folder(folder)) {
    folder = entries[0];
  }
  return folder;
}

std::optional<std::pair<std::string, std::string>> file_in_archive(const fs::path& archive,
                                                                   const Words& names) {
  ZipReader zip(archive);
  std::optional<std::pair<std::string, std::string>> found;
  std::pair<std::ptrdiff_t, std::ptrdiff_t> best;  // its depth, and its place among the names
  while (archive_entry* entry = zip.next()) {
    const fs::path path = zip.name_of(entry);
    const std::pair rank(std::ranges::count(path.native(), '/'),
                         std::ranges::find(names, path.filename().native()) - names.begin());
    if (rank.second == std::ssize(names) || (found && rank >= best)) continue;
    best = rank;
    found = {path.filename(), zip.head(kMiB)};
  }
  return found;
}

}  // namespace gauntlet
