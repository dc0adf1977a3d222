#include "judge/base/data.hpp"

#include <sys/mman.h>

#include "judge/base/files.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"

namespace gauntlet {
namespace {

Descriptor memory_file(std::string_view bytes) {
  Descriptor file(
      checked(::memfd_create("data", MFD_CLOEXEC | MFD_ALLOW_SEALING), "make a memory file"));
  write_all(file.get(), bytes, "a memory file");
  return file;
}

// Landlock does not govern memory files, so only seals keep a solution from writing to one.
void seal(int fd) {
  ::fcntl(fd, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL);
}

constexpr std::size_t kKeptFileBytes = 512;

// Returns whether that changed anything.
template <class Keep>
bool convert(const Data& text, bool ends_last_line, const Keep& keep) {
  DataReader reader(text);
  bool is_changed = reader.skip_prefix(kByteOrderMark) > 0;
  char last = '\n';
  for (std::string_view rest; !(rest = reader.take_some()).empty();) {
    if (std::exchange(last, rest.back()) == '\r' && rest[0] == '\n') rest.remove_prefix(1);
    std::string chunk;
    for (std::size_t at = 0; (at = rest.find('\r')) != rest.npos; is_changed = true) {
      chunk.append(rest.substr(0, at)) += '\n';
      rest.remove_prefix(at + (rest.substr(at).starts_with("\r\n") ? 2 : 1));
    }
    keep(chunk);
    keep(rest);
  }
  if (!ends_last_line || last == '\n' || last == '\r') return is_changed;
  keep("\n");
  return true;
}

}  // namespace

Data Data::converted(bool ends_last_line) const {
  Data result;
  const auto count = [&](std::string_view bytes) { result.size_ += bytes.size(); };
  if (!convert(*this, ends_last_line, count)) return *this;
  if (path_.empty()) {
    result = {};
    convert(*this, ends_last_line, [&](std::string_view bytes) { result.append(bytes); });
    return result;
  }
  result.path_ = path_;
  result.is_converted_ = true;
  result.ends_last_line_ = ends_last_line;
  return result;
}

Data Data::from_file(const std::filesystem::path& path) {
  std::error_code error;
  Data data;
  data.size_ = fs::file_size(path, error);
  if (error) throw UsageError("cannot read " + path.string() + ": " + error.message());
  data.path_ = fs::absolute(path);
  // A case is looked at several times, and opening a small one costs more than keeping it.
  if (data.size_ <= kKeptFileBytes) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (file) data.text_ = read_up_to(file.get(), data.size_);
  }
  return data;
}

void Data::append(std::string_view bytes) {
  size_ += bytes.size();
  if (!spool_ && size_ > kMiB) {
    spool_ = std::make_shared<Descriptor>(memory_file(std::exchange(text_, {})));
  }
  if (spool_) return write_all(spool_->get(), bytes, "a memory file");
  text_ += bytes;
}

Descriptor Data::open() const {
  if (is_converted_) {
    Data copy;
    convert(from_file(path_), ends_last_line_, [&](std::string_view bytes) { copy.append(bytes); });
    return copy.open();
  }
  if (!path_.empty()) return open_to_read(path_);
  if (spool_) {
    seal(spool_->get());
    return open_to_read("/proc/self/fd/" + std::to_string(spool_->get()));
  }
  Descriptor file = memory_file(text_);
  seal(file.get());
  ::lseek(file.get(), 0, SEEK_SET);
  return file;
}

std::string Data::slice(std::size_t offset, std::size_t limit) const {
  if (text_.size() == size_) return text_.substr(std::min(offset, size_), limit);
  const Descriptor file = open();
  ::lseek(file.get(), static_cast<off_t>(offset), SEEK_SET);
  return read_up_to(file.get(), limit);
}

DataReader::DataReader(const Data& data) {
  if (data.text_.size() == data.size_) {
    rest_ = data.text_;
  } else {
    file_ = data.open();
  }
}

std::size_t DataReader::skip_prefix(std::string_view prefix) {
  if (peek() == kEnd || !rest_.starts_with(prefix)) return 0;
  rest_.remove_prefix(prefix.size());
  return prefix.size();
}

bool DataReader::refill() {
  if (!file_) return false;
  buffer_ = read_up_to(file_.get(), 1 << 16);
  rest_ = buffer_;
  return !rest_.empty();
}

int null_device() {
  static const int fd = checked(::open("/dev/null", O_RDWR | O_CLOEXEC), "open /dev/null");
  return fd;
}

}  // namespace gauntlet
