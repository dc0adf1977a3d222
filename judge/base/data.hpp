// Bytes that may be too many to hold: a case, an answer, a program's output.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "judge/base/descriptor.hpp"

namespace gauntlet {

class Data {
 public:
  Data() = default;
  explicit Data(std::string text) : text_(std::move(text)), size_(text_.size()) {}
  static Data from_file(const std::filesystem::path& path);
  // Without a byte-order mark, and with LF for each CRLF or lone CR. A file is converted each time
  // that it is opened, so that any number of them take no room.
  Data as_unix_text() const { return converted(false); }
  // The same, and its last line is ended too.
  Data as_unix_lines() const { return converted(true); }

  std::size_t size() const { return size_; }
  // Empty unless the bytes are a file of the user's.
  std::string path() const { return is_converted_ ? "" : path_; }
  // Past a mebibyte, the bytes move to a nameless file.
  void append(std::string_view bytes);
  // A new, read-only descriptor at the first byte.
  Descriptor open() const;
  std::string slice(std::size_t offset, std::size_t limit) const;
  std::string head(std::size_t limit) const { return slice(0, limit); }
  std::string text() const { return head(size_); }

 private:
  friend class DataReader;

  Data converted(bool ends_last_line) const;

  std::string text_;
  std::size_t size_ = 0;
  std::string path_;
  bool is_converted_ = false;
  bool ends_last_line_ = false;
  std::shared_ptr<Descriptor> spool_;
};

// Reads Data a byte at a time, in constant memory.
class DataReader {
 public:
  explicit DataReader(const Data& data);
  static constexpr int kEnd = -1;
  int peek() { return rest_.empty() && !refill() ? kEnd : static_cast<unsigned char>(rest_[0]); }
  void skip() { rest_.remove_prefix(1); }
  // The next bytes, which last until the next call; none at the end.
  std::string_view take_some() { return peek() == kEnd ? "" : std::exchange(rest_, {}); }
  // Returns how many bytes it skipped.
  std::size_t skip_prefix(std::string_view prefix);

 private:
  bool refill();

  Descriptor file_;
  std::string buffer_;
  std::string_view rest_;
};

// /dev/null, open for reading and writing.
int null_device();

}  // namespace gauntlet
