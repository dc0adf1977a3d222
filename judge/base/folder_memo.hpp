// What is worked out from the names in a folder, kept until an entry comes or goes. Without it, a
// folder of N sources would be searched N times.
#pragma once

#include <memory>
#include <mutex>

#include "judge/base/files.hpp"

namespace gauntlet {

// When each of some folders last changed. Add a folder before listing it.
class FolderStamps {
 public:
  void add(const fs::path& folder) {
    // A second change within one tick of the file system's clock would leave the same time.
    constexpr std::chrono::milliseconds kTick(20);
    const fs::file_time_type time = times_.emplace_back(folder, time_of(folder)).second;
    const fs::file_time_type present = fs::file_time_type::clock::now();
    is_settled_ = is_settled_ && (time < present - kTick || time > present + kTick);
  }

  bool are_current() const {
    for (const auto& [folder, time] : times_) {
      if (time_of(folder) != time) return false;
    }
    return is_settled_;
  }

 private:
  static fs::file_time_type time_of(const fs::path& folder) {
    std::error_code absent;
    return fs::last_write_time(folder, absent);
  }

  std::vector<std::pair<fs::path, fs::file_time_type>> times_;
  bool is_settled_ = true;
};

// It may be used from several threads at once.
template <class Index>
class FolderMemo {
 public:
  // `make` is given FolderStamps, to which it adds any other folder that it lists.
  template <class Make>
  std::shared_ptr<const Index> get(const fs::path& folder, const Make& make) {
    constexpr std::size_t kMostFolders = 64;
    const std::lock_guard lock(mutex_);
    const std::pair key(fs::current_path(), folder);
    const auto found = kept_.find(key);
    if (found != kept_.end() && found->second.stamps.are_current()) return found->second.index;
    if (kept_.size() == kMostFolders) kept_.clear();
    Kept fresh;
    fresh.stamps.add(folder);
    fresh.index = std::make_shared<const Index>(make(fresh.stamps));
    return (kept_[key] = std::move(fresh)).index;
  }

 private:
  struct Kept {
    FolderStamps stamps;
    std::shared_ptr<const Index> index;
  };

  std::mutex mutex_;
  std::map<std::pair<fs::path, fs::path>, Kept> kept_;
};

}  // namespace gauntlet
