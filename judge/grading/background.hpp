// Something slow, such as a second build, that is made beside other work and may never be needed.
#pragma once

#include <atomic>
#include <future>

#include "judge/base/errors.hpp"

namespace gauntlet {

template <class Made>
class Background {
 public:
  explicit Background(std::function<Made(const Cancel&)> make) : make_(std::move(make)) {}
  ~Background() { is_dropped_ = true; }

  void start() const {
    std::call_once(started_, [this] {
      made_ = std::async(std::launch::async, make_, Cancel([this] { return is_dropped_.load(); }));
    });
  }

  bool is_ready() const {
    start();
    return made_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }

  // A wait that is cancelled leaves the work going.
  const Made& get(const Cancel& cancel) const {
    for (; !is_ready(); made_.wait_for(std::chrono::milliseconds(kCancelPollMs))) throw_if(cancel);
    return made_.get();
  }

 private:
  std::function<Made(const Cancel&)> make_;
  std::atomic<bool> is_dropped_ = false;
  mutable std::once_flag started_;
  mutable std::shared_future<Made> made_;  // last, as its end waits for the work
};

}  // namespace gauntlet
