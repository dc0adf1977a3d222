#include "judge/web/run.hpp"

#include <atomic>
#include <future>
#include <mutex>

#include "judge/grading/shown_run.hpp"
#include "judge/stress/oracle.hpp"
#include "judge/web/samples.hpp"

namespace gauntlet::web {
namespace {

constexpr std::chrono::milliseconds kHeartbeat(100);

using Tell = std::function<void(const Progress&)>;

// A typed case that is a stored one has that one's answer, and is not run twice.
std::vector<Case> cases_to_run(const Problem& problem, const Order& order) {
  const bool takes_samples = order.action == Action::test;
  std::vector<Case> samples =
      takes_samples ? samples_of(problem, order.problem.is_package) : std::vector<Case>();
  const std::string& typed = order.need.typed;
  if (trim(typed).empty() && !samples.empty()) return samples;
  if (trim(typed).empty() && takes_samples)
    throw UsageError("There is nothing to run: type a case, or give the problem a sample.");
  std::vector<Case> cases;
  for (Case& test : typed_cases(problem, "your case", typed, order.need.cancel)) {
    const auto is_same = [&](const Case& stored) {
      return stored.input.size() <= test.input.size() + 2 &&
             trim(stored.input.text()) == trim(test.input.text());
    };
    if (std::ranges::any_of(samples, is_same)) continue;
    const auto stored = std::ranges::find_if(problem.tests, is_same);
    if (!test.answer && stored != problem.tests.end()) test.answer = stored->answer;
    cases.push_back(std::move(test));
  }
  cases.insert(cases.end(), samples.begin(), samples.end());
  return cases;
}

// Each case runs once, and what is shown of it is that run.
void run_each(const Task& task, const Problem& problem, const Order& order, Ending& ending) {
  for (const Case& test : cases_to_run(problem, order)) {
    ending.findings.clear();
    run_once(task, problem, order.need.solution, {&test, 1});
    throw_if(task.cancel);
    Result& result = ending.results.back();
    if (!result.failure && !result.passing_run) return;  // it was not built
    result.by_case = {{test.name, result.judgement}};
  }
}

void search(const Task& task, Problem& problem, const Order& order, Ending& ending) {
  ending.terms = problem.space->terms();
  if (!ending.terms && !problem.function) {
    throw UsageError(
        "The layout of this problem's input is not known. Type it under "
        "Layout, as in: n m; a[n]; repeat m { u v }");
  }
  std::optional<ShownRun> slowest;
  const auto keep = [&](const Result&, const Case& test) {
    slowest = shown_run(problem, test, {});
    return "";
  };
  if (order.action == Action::stress) {
    stress(task, problem, {order.need.solution},
           {.seconds = kStressSeconds, .reference = order.reference});
  } else {
    find_slowest(task, problem, {order.need.solution}, {}, keep);
  }
  throw_if(task.cancel);
  Result& result = ending.results.back();
  if (!result.failure) result.passing_run = slowest;
}

Ending grade(const Order& order, const Tell& tell) {
  Ending ending;
  const Task task{order.settings,
                  [&](const Event& event) {
                    if (const auto* progress = std::get_if<Progress>(&event)) tell(*progress);
                    if (const auto* each = std::get_if<Result>(&event))
                      ending.results.push_back(*each);
                    if (const auto* each = std::get_if<Finding>(&event))
                      ending.findings.push_back(*each);
                  },
                  order.need.cancel};
  std::unique_ptr<Problem> problem;
  try {
    problem = order.problem.open(order.need);
  } catch (const UsageError&) {
    throw;
  } catch (const std::runtime_error&) {
    // What is wrong with the code or the problem has a verdict, which grading knows.
    const auto fail = [fault = std::current_exception()]() -> std::shared_ptr<const Problem> {
      std::rethrow_exception(fault);
    };
    submit(task, nullptr, {{order.need.solution, fail}});
    return ending;
  }
  if (order.reference && order.action < Action::stress) {
    Limits limits = kReferenceLimits;
    limits.cpu_seconds = std::max(kStressSeconds, problem->limits.cpu_seconds.value_or(0));
    use_reference(*problem, *order.reference, limits, task.cancel);
  }
  if (order.action == Action::submit) {
    submit(task, problem.get(), entrants_for(*problem, {order.need.solution}));
  } else if (order.action >= Action::stress) {
    search(task, *problem, order, ending);
  } else {
    run_each(task, *problem, order, ending);
  }
  return ending;
}

}  // namespace

Action action_named(const std::string& name) {
  const Words names = {"run", "test", "submit", "stress", "slowest"};
  if (!is_among(name, names))
    throw UsageError("the action must be run, submit or stress, or else test or slowest");
  return static_cast<Action>(std::ranges::find(names, name) - names.begin());
}

void run_order(Order order, const std::function<bool(const Update&)>& tell, const Cancel& stop) {
  std::mutex guard;
  Progress latest;
  std::atomic<bool> abandoned = false;
  const Tell keep = [&](const Progress& progress) {
    const std::lock_guard lock(guard);
    latest = progress;
  };
  const auto kept = [&] {
    const std::lock_guard lock(guard);
    return latest;
  };
  order.need.cancel = [&] { return abandoned || (stop && stop()); };

  // Grading has a thread of its own, so that the heart beats on while a case hangs.
  std::future<Ending> ending = std::async(std::launch::async, [&] { return grade(order, keep); });
  do {
    if (!abandoned && !tell(kept())) abandoned = true;
  } while (ending.wait_for(kHeartbeat) != std::future_status::ready);

  if (order.need.cancel()) {
    tell(RunError{"The server was stopped."});
    return;
  }
  try {
    tell(ending.get());
  } catch (const std::exception& error) {
    tell(RunError{error.what()});
  }
}

}  // namespace gauntlet::web
