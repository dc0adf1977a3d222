#include "judge/grading/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <thread>
#include <vector>

namespace gauntlet {

Slots::Held::Held(Slots& slots, int count, const Cancel& cancel) : slots_(slots), count_(count) {
  std::unique_lock lock(slots.mutex_);
  const auto place = slots.waiting_.insert(slots.waiting_.end(), this);
  bool cancelled = false;
  while ((slots.waiting_.front() != this || slots.free_ < count) && !cancelled) {
    slots.changed_.wait_for(lock, std::chrono::milliseconds(kCancelPollMs));
    cancelled = cancel && cancel();
  }
  slots.waiting_.erase(place);
  slots.changed_.notify_all();
  if (cancelled) throw Cancelled();
  slots.free_ -= count;
}

Slots::Held::~Held() {
  const std::lock_guard lock(slots_.mutex_);
  slots_.free_ += count_;
  slots_.changed_.notify_all();
}

void in_order(std::uint64_t count, int jobs,
              const std::function<Piece(std::uint64_t, const Cancel&)>& work,
              const Cancel& cancel) {
  std::atomic<std::uint64_t> next = 0;
  std::atomic<std::uint64_t> end = count;
  std::mutex mutex;
  std::map<std::uint64_t, Piece> done;
  std::uint64_t committed = 0;
  std::exception_ptr failure;

  const auto finish = [&](std::uint64_t index, Piece piece) {
    const std::lock_guard lock(mutex);
    if (piece.is_last) end = std::min(end.load(), index + 1);
    done.emplace(index, std::move(piece));
    try {
      for (; committed < end && done.contains(committed); ++committed) {
        done.extract(committed).mapped().commit();
      }
    } catch (...) {
      failure = std::current_exception();
      end = 0;
    }
  };
  const auto worker = [&] {
    for (std::uint64_t index = 0; (index = next++) < end;) {
      try {
        finish(index, work(index, [&] { return index >= end || (cancel && cancel()); }));
      } catch (...) {
        finish(index,
               {[error = std::current_exception()] { std::rethrow_exception(error); }, true});
      }
    }
  };
  {
    std::vector<std::jthread> threads;
    while (threads.size() + 1 < std::min<std::uint64_t>(jobs, count)) threads.emplace_back(worker);
    worker();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace gauntlet
