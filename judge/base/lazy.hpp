#pragma once

#include <atomic>
#include <mutex>
#include <optional>

namespace gauntlet {

// Works something out when it is first needed, once for all threads.
template <class Held>
class Lazy {
 public:
  template <class Make>
  const Held& get(const Make& make) const {
    if (is_made_) return *held_;
    const std::lock_guard lock(mutex_);
    if (!held_) held_.emplace(make());
    is_made_ = true;
    return *held_;
  }

 private:
  mutable std::mutex mutex_;
  mutable std::atomic<bool> is_made_ = false;
  mutable std::optional<Held> held_;
};

}  // namespace gauntlet
