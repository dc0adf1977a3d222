// One submission, from its file to its result; and a list of them, as events.
#pragma once

#include "judge/grading/grading.hpp"
#include "judge/grading/parallel.hpp"

namespace gauntlet {

enum class Extent : std::uint8_t {
  first_failure,
  first_limit,  // every case, up to the first that takes too much time or memory
  every_case,
};

struct Method {
  Extent extent = Extent::first_failure;
  bool is_stress = false;
  std::optional<double> seconds;  // for each submission
  // Names those that, once too slow, may get less time for each of many remaining cases.
  std::set<std::string> may_hurry;
};

class Judge {
 public:
  Judge(const Task& task, const CaseSource& cases, Method method)
      : task_(task), cases_(cases), method_(std::move(method)), slots_(task.settings.jobs) {}

  // Judges several at once. Calls `finish` with each result and its position, in order.
  void judge_all(const std::vector<Submission>& submissions,
                 const std::function<void(std::size_t, Result&)>& finish);
  void emit(const Event& event);
  // Emits Started, calls `work`, and emits Finished with what the events in between come to.
  int report(Started started, const std::function<void()>& work);

 private:
  class Hearing;

  const Task& task_;
  const CaseSource& cases_;
  Method method_;
  Slots slots_;
  std::mutex sink_mutex_;
  int exit_status_ = 0;
};

}  // namespace gauntlet
